# Diagnostics about a folder's settings, the files that a file names, and armies.
file-outside: "{{ key }} may name a file only inside {{ folder }}."
file-outside.hint: "Move the file there, or put a zalp.yaml, even an empty one, in a folder that holds both{{ '; or pass it with --rules' if key == 'rules' }}."
file-missing: "there is no YAML file \"{{ value }}\", counting from this file's folder."
file-missing.hint: Check the name, which should end in .yaml.
named-by-settings: those rules are in force because these settings name them.
named-by-settings.hint: --no-rules leaves them out.
settings-link: this link leads out of its folder, so it was not read.
settings-link.hint: Put the settings themselves here.
rules-and-none: give --rules or --no-rules, not both.
is-army: this is an army list, not a scenario.
is-army.hint: "zalp roster prints its card, and a scenario takes it with sides: {SIDE: {army: FILE}}."
army-inline: a scenario without a folder can't name an army file.
army-inline.hint: Write the units themselves under units.
army-same-id: "two armies would each have a unit \"{{ unit }}\"."
army-same-id.hint: Give one of them another id.
army-other-side: "\"{{ unit }}\" is already a unit of the army of \"{{ side }}\"."
army-other-side.hint: To add to that unit, leave out side. For a new unit, choose another id.
army-twins: "more than one army has a unit \"{{ word }}\"."
army-twins.hint: "Put the side first: {{ choices|join(', ') }}."
army-unplaced: "some of this army has no place on the table: {{ units|join(', ') }}."
army-unplaced.hint: "Place each under units, as in {{ units[0] }}: {at: [12, 6]}."
no-army: this file has no units, so there is no card to print.
no-army.hint: Name an army list or a scenario.

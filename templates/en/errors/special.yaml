# Diagnostics about special rules.
never-applies: "{% if whole %}the conditions of \"{{ rule }}\" can never all hold.{% else %}\"{{ key }}\" never comes into play while the conditions of \"{{ rule }}\" hold.{% endif %}"
never-applies.hint: Look for conditions that rule each other out, such as a type with a formation or an action that it lacks, or a target where there is no shot or fight.
does-nothing: "\"{{ key }}\" changes nothing."
does-nothing.hint: Give it add, set, forbid or allow; or with after, add, set, test, retreat or roll.
rule-id-taken: "\"{{ key }}\" already names a roll, a reading or another rule."
rule-id-taken.hint: Give this one another id.
not-after: "a rule with after takes no \"{{ key }}\" here."
not-after.hint: "It changes the unit's state, with: {{ choices|join(', ') }}. Put the rest in a rule of its own."
needs-after: "\"{{ key }}\" is something that happens, so it needs a trigger."
needs-after.hint: "Add, for instance, after: marker."
fixed-figure: "\"{{ key }}\" is settled before the game, so it can't depend on anything in play."
fixed-figure.hint: Leave out once, and keep only conditions on the unit's type, arm, side and traits.
special-points: a special rule holds for every unit, so it has no points.
special-points.hint: Move it under traits, or change the types' points.
table-faces: this table must have each face from 1 to 6 once.
table-faces.hint: "Write 3-6: {} for the faces that do nothing."
unknown-given: "no special rule in force asks about \"{{ word }}\"."
unknown-given.hint: "{{ say('errors.choices', suggestion=suggestion, choices=choices) or 'Are the rules that need it missing?' }}"
whose-roll: a turn's dice must each name the unit that rolls.
whose-roll.hint: "Write {{ key }}.UNIT, with its id."
kind.die: the face of one die, from 1 to 6
kind.name: an id without a dot
kind.either: a word, a list of words, or the keys that zalp schema describes
kind.count: a number of dice, models or half
kind.faces-span: a face or a span of faces, such as 6 or 1-2
ruled-side: "a special rule is for the side \"{{ other }}\", and so wouldn't apply to \"{{ word }}\"."
ruled-side.hint: Spell both alike or, if they are different sides, give this one a name that is less like it.

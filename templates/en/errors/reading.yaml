# Diagnostics about YAML and single values.
encoding: this file is not UTF-8. It may be Windows-1251 or another old encoding.
encoding.hint: Open it in your editor and save as UTF-8.
empty: this file is empty.
empty.hint: zalp new prints a scenario to start from.
control: "there is an invisible control character here ({{ code }})."
control.hint: Delete it. If this is a Word file, save it as plain text in UTF-8.
documents: a second YAML document starts here.
documents.hint: Keep one scenario to a file, or remove the --- line above.
tab: there is a tab here, and YAML is indented with spaces only.
tab.hint: Replace each tab with spaces.
fence: this is a Markdown code fence, not YAML.
fence.hint: Delete the lines of backticks around the scenario.
bullet: this list item starts with a dash or a bullet from a word processor.
bullet.hint: Type a plain hyphen and a space.
colon: a colon inside a text needs quotes around the text.
colon.hint: "Write, for instance, title: \"Kolin: the last charge\". If this is a new key, start it on a new line."
indent: this line is not indented like its neighbours.
indent.hint: Line it up with the keys or items beside it, and check that the line above has its colon.
no-colon: this line needs a colon and a space after its key.
no-colon.hint: "Write key: value."
quote: the quoted text that starts here doesn't end properly.
quote.hint: Close the quote. Inside double quotes, write \" for an inch mark and \\ for a backslash.
bracket: "the bracket opened here isn't closed, or a comma is missing (noticed on line {{ line }})."
bracket.hint: Close every [ and {{ '{' }}, and put commas between entries.
syntax: this isn't valid YAML.
syntax.hint: If this is a text with special characters, put all of it in single quotes.
alias: "there is no anchor &{{ name }} above this *{{ name }}."
alias.hint: Define the anchor first. If this is text that starts with *, put it in quotes.
anchor: "& starts an anchor and * an alias, and the name after it may have only letters, digits, - and _."
anchor.hint: Put a space after the name. If this is text that starts with & or *, put it in quotes.
escape: a \u or \U code in this text is not a whole character.
escape.hint: Type the character itself. An emoji's code is one \U with eight digits, not two \u codes.
bare-key: "\"{{ key }}\" has no value here, so it would count as left out."
bare-key.hint: "{% if flag %}Write {{ key }}: true or {{ key }}: false.{% else %}Add a colon and a value, or remove it. If it is the rest of a text with a comma in it, put that text in quotes.{% endif %}"
tag: YAML tags are not allowed.
tag.hint: Remove it. If this is text that starts with !, put it in quotes.
repeated: "\"{{ key }}\" is given twice{{ ', first on line ' ~ line if line }}."
repeated.hint: Keep one of them.
comma: "inside {{ '{ }' }} a comma ends the value of \"{{ key }}\", so the digits after it would be lost."
comma.hint: "Write a decimal with a point, 10.5, and dice in square brackets, [4, 3]."
too-many: "stopping after {{ limit }} errors."
limit: >-
  this is past the limit of {{ limit }} {{ {'bytes': 'MB for such a file', 'nesting': 'levels of nesting',
  'values': 'values in a file, counting each alias in full', 'entries': 'entries here', 'actions': 'actions',
  'points': 'terrain points', 'work': 'for units times actions and turns'}[what] }}.
limit.hint: The limits are far above any real game. Split the battle, or look for a mistake.
web-limit: "this is more than the page will replay: {{ limit }} at most for {{ {'actions': 'actions and turns', 'models': 'models in one unit on a table', 'points': 'terrain points', 'units': 'units'}[what] }}."
web-limit.hint: Use zalp run on the command line.
too-slow: this scenario takes longer than the page allows.
too-slow.hint: Use zalp run on the command line.
newer-format: "this is format {{ found }}, and this Zalp reads up to format {{ known }}."
newer-format.hint: Upgrade Zalp.

expected: "{% if value %}\"{{ value }}\" won't do{{ ' for ' ~ key if key }}{% else %}this won't do{{ ' for ' ~ key if key }}{% endif %}."
expected.hint: "Give {{ say('errors.kind.' ~ kind) }}."
kind.boolean: true or false
kind.integer: a whole number
kind.version: the whole number 1
kind.number: a number, such as 2 or 0.5
kind.degrees: degrees, such as 90
kind.inches: a distance, such as 12 or 12.5
kind.reach: a distance, such as 18, or none
kind.face: the lowest face that hits, such as 5 or 5+
kind.accuracy: the lowest face that hits, such as 5 or 5+, or none
kind.faces: the faces rolled, such as [6, 5, 1]
kind.handful: "the faces rolled, such as [6, 5, 1], {hits: 7} or {casualties: 2}"
kind.test: two faces, such as [4, 3], or their sum from 2 to 12
kind.percent: a share from 1% to 100%
kind.id: an id made of letters, digits, spaces, - and _. Anything else can go in name
kind.string: plain text
kind.prose: plain text
kind.text: "a text, or one for each language: {en: …, ru: …}"
kind.language: a two-letter language code, such as en or ru
kind.word: one keyword
kind.colour: a colour such as green, or a code such as "#2b5f3a"
kind.illegal: false, or a rule id that zalp rules lists
kind.point: two numbers in square brackets, such as [10.5, 20], with a point in any decimal
kind.goal: a unit's id, an objective's id, nearest, or [x, y]
kind.array: a list, in square brackets or one item to a line after a hyphen
kind.list: one value, or a list of them
kind.object: "keys and values, written as key: value"
kind.key: a plain word as the key
kind.unique: each number only once
kind.officer: a name, or true
kind.rules: a file's name, or the changes themselves
kind.steps: a step's number, or a span such as 2-4
kind.other: a value that zalp schema describes for this key
face: "a die has no face {{ value }}."
face.hint: Faces go from 1 to 6, with a space or a comma between them.
faces-or-hits: "\"{{ key }}: {{ value }}\" could mean a face or the number of hits."
faces-or-hits.hint: "List every face, as in [6, 5, 1], or write {hits: 7} with the number of hits."
least: "{{ key }} is too small."
least.hint: The least is {{ bound }}.
most: "{{ key }} is too large."
most.hint: The most is {{ bound }}.
fewest-entries: "{{ key }} has too few entries."
fewest-entries.hint: Give at least {{ bound }}.
most-entries: "{{ key }} has too many entries."
most-entries.hint: Give at most {{ bound }}.
longest: "{{ key }} is too long."
longest.hint: Keep it within {{ bound }} characters.
missing: "\"{{ key }}\" is missing here."
missing.hint: "Add {{ key }}{{ ': [] if nothing is played yet' if key in ('turns', 'ходы') else ' with a value' }}."
unknown-key: "\"{{ word }}\" is not a key that belongs here."
unknown-key.hint: >-
  {% if bare and ':' in word %}Put a space after the colon.{% elif bare and not suggestion %}If it is the rest of a text with a comma in it,
  put that text in quotes.{% else %}{{ say('errors.guess', letter=letter, suggestion=suggestion, choices=choices) }}{% endif %}
not-for-action: "this action takes no \"{{ key }}\"."
not-for-action.hint: "Its keys are: {{ choices|join(', ') }}."
unknown-word: "\"{{ word }}\" is not known{{ ' as ' ~ key if key != word }}."
unknown-word.hint: &guess "{{ say('errors.guess', letter=letter, suggestion=suggestion, choices=choices) }}"
unknown-unit: "there is no unit \"{{ word }}\"."
unknown-unit.hint: *guess
unknown-side: "no unit is on the side \"{{ word }}\"."
unknown-side.hint: *guess
look-alike: "\"{{ word }}\" has a {{ say('errors.letter', letter=letter) }} that only looks like a {{ 'Cyrillic' if letter.isascii() else 'Latin' }} letter."
look-alike.hint: Retype the id in one alphabet.
officer-or-none: "is \"{{ value }}\" an officer's name, or does it mean that there is none?"
officer-or-none.hint: "Write officer: false or officer: true. If it really is his name, write it as {en: …}."
empty-claim: "{% if whole %}the claim of \"{{ party }}\" says nothing.{% else %}\"{{ key }}\" is left empty in the claim of \"{{ party }}\".{% endif %}"
empty-claim.hint: "{% if whole %}Write what this party says, such as casualties: 2,{% else %}Fill it in,{% endif %} or remove it."
stray-side: "the side \"{{ word }}\" has only this unit and takes no turn. It would be the enemy of all the others."
stray-side.hint: "If the unit belongs to one of them, write that: {{ choices|join(', ') }}. If it really is a side of its own, list it under sides."
similar-sides: "the side \"{{ word }}\" is very like \"{{ suggestion }}\", but would be its enemy."
similar-sides.hint: Spell both alike. If they really are two sides, list both under sides.

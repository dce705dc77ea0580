# Diagnostics. CODE is the cause and CODE.hint the way out.
choices: "{% if suggestion %}Did you mean \"{{ suggestion }}\"?{% elif choices %}Use one of: {{ choices[:30]|join(', ') }}{{ ', …' if choices|length > 30 }}.{% endif %}"
letter: "{{ 'Latin' if letter.isascii() else 'Cyrillic' }} \"{{ letter }}\""
guess: >-
  {% if letter %}It has a {{ say('errors.letter', letter=letter) }} that only looks like the letter in "{{ suggestion }}". Retype it.{% else %}{{ say('errors.choices', suggestion=suggestion, choices=choices) }}{% endif %}
why: >-
  {{ {'ENOENT': 'there is no such file or folder', 'EACCES': 'permission is denied', 'EISDIR': 'it is a folder',
  'ENOTDIR': 'part of the path is not a folder', 'ENOSPC': 'the disk is full', 'EROFS': 'the disk is read-only'}.get(errno, reason) }}

unreadable: "can't be read: {{ say('errors.why', errno=errno, reason=reason) }}."
unwritable: "can't be written: {{ say('errors.why', errno=errno, reason=reason) }}."
own-input: this is one of the command's own input files, so nothing was written.
own-input.hint: Give the output another name.
exists: this file already exists, so nothing was written.
exists.hint: Give the new file another name.
ending: "its ending doesn't name a format."
ending.hint: "End it in {{ endings|join(', ') }}, or give --format."
not-svg: a map is an SVG picture, so its file must end in .svg.
seed: "a seed is a text of 1 to {{ limit }} characters."
no-output: a PDF needs a file to go in.
no-output.hint: Add -o report.pdf.
no-pdf: >-
  {% if libraries %}PDF output needs the Pango library, which WeasyPrint could not load: see "Install" in the README.{% else %}PDF output
  needs the pdf extra. In Zalp's folder, run: pip install ".[pdf]"{% endif %}
no-serve: "The judge's page needs the serve extra. In Zalp's folder, run: pip install \".[serve]\""
no-port: "can't listen on {{ host }}, port {{ port }}: {{ reason }}."
no-port.hint: Try another --port.
no-scenarios: there is no scenario in this folder.
no-scenarios.hint: Scenarios are files that end in .yaml or .yml.
link-outside: this link leads out of the folder, so it was not read.
link-outside.hint: Name the file on the command line to check it.
language: "there is no language \"{{ word }}\"."
language.hint: "Use one of: {{ choices|join(', ') }}."
unknown-rule: "there is no rule \"{{ word }}\"."
unknown-rule.hint: "{% if suggestion %}Did you mean \"{{ suggestion }}\"? {% endif %}zalp rules lists them all."
template: "this template failed: {{ reason }}"
phrases: a phrase file maps each key to a text, or to a list of texts.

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
kind.inches: inches, such as 12 or 12.5
kind.reach: inches, such as 18, or none
kind.face: the lowest face that hits, such as 5 or 5+
kind.accuracy: the lowest face that hits, such as 5 or 5+, or none
kind.faces: the faces rolled, such as [6, 5, 1]
kind.handful: "the faces rolled, such as [6, 5, 1], or {hits: 7}"
kind.test: two faces, such as [4, 3], or their sum from 2 to 12
kind.order: two faces, such as [4, 3], their sum from 2 to 12, pass or fail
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
faces-and-hits: both the faces and a number of hits are given.
faces-and-hits.hint: Clear one of them.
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
missing.hint: "Add {{ key }}{{ ': [] if nothing is played yet' if key == 'turns' else ' with a value' }}."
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
similar-sides: "the side \"{{ word }}\" is very like \"{{ suggestion }}\", but would be its enemy."
similar-sides.hint: Spell both alike. If they really are two sides, list both under sides.

rules-inline: a scenario without a folder can't name a rules file.
rules-inline.hint: Write the changes themselves under rules.
rules-outside: a scenario may read a rules file only in its own folder.
rules-outside.hint: Move the file beside the scenario, or pass it with --rules.
rules-missing: "there is no YAML file \"{{ value }}\" beside this scenario."
rules-missing.hint: Check the name, which should end in .yaml.
circular: based_on goes round in a circle.
circular.hint: Base one of these on a built-in entry.
incomplete: "\"{{ word }}\" is new, and lacks {{ lacking|listed }}."
incomplete.hint: "{% if suggestion %}Did you mean \"{{ suggestion }}\"? If not, add{% else %}Add{% endif %} based_on, or give every value."
range-without-accuracy: a unit with a range needs an accuracy too.
range-without-accuracy.hint: Give both, or make both none.

no-formation: "the type {{ type }} has no formation \"{{ word }}\"."
no-formation.hint: "It has: {{ choices|join(', ') }}."
too-many-models: "that is more models than the unit's size, {{ size }}."
too-many-models.hint: Set size as well if the unit is larger.
permanent-marker: "with {{ models }} of {{ size }} models, a unit has the permanent marker."
permanent-marker.hint: Count it in markers, or leave markers out.
two-officers: "this side already has an officer, with \"{{ unit }}\"."
two-officers.hint: A side has one officer at most.
not-a-friend: "\"{{ unit }}\" is an enemy, and near lists friends."
not-a-friend.hint: Remove it, or check the two sides.
near-conflict: "this unit is also said to be near \"{{ unit }}\", which holds the officer."
near-conflict.hint: Change near_officer or near, so that they agree.
needs-table: "\"{{ key }}\" needs a table."
needs-table.hint: Add table, or state range and distance instead.
measured: "with a table, \"{{ key }}\" is measured, not stated."
measured.hint: Remove it.
no-range: without a table, this action needs a range.
no-range.hint: "Add, for instance, range: 10."
nearest-target: "target: nearest needs a table and an adaptive script."
nearest-target.hint: "Name the target, or add a table and script: adaptive."
either: "\"{{ key }}\" and \"{{ other }}\" can't both be given."
either.hint: Keep one of them.
distance-on-table: on a table, distance only limits a move that has towards.
distance-on-table.hint: "Write forward: 6, to: [x, y], or towards."
no-destination: this move doesn't say where to.
no-destination.hint: Give to, forward, back, left, right, towards or facing.
same-roll: "\"{{ key }}\" is the same roll as \"{{ other }}\"."
same-roll.hint: Keep one of them.
turn-id: "turn {{ turn }} has this id too, so the two would share their seeded dice."
turn-id.hint: Give one of them another id.

no-place: on a table, every unit needs a place.
no-place.hint: "Add at: [x, y], or positions."
positions-count: "positions lists {{ count|count('model') }}."
positions-count.hint: Leave models out, or make the two agree.
off-table: "model {{ model }}, at [{{ at|join(', ') }}], is not wholly on the table."
off-table.hint: Move the unit further from the edge.
point-off-table: "this point is off the table, which is {{ size[0] }} by {{ size[1] }}."
point-off-table.hint: Points are [x, y] in inches from the lower left corner.
overlap: "this unit overlaps \"{{ unit }}\"."
overlap.hint: Move one of them. Twelve models are 6" wide in close order, and 11" in open order.
own-overlap: "models {{ first }} and {{ second }} overlap."
own-overlap.hint: Keep their centres at least one base apart.
in-impassable: "this unit stands in impassable terrain ({{ type }})."
in-impassable.hint: Move it clear.
wrong-shape: "a {{ type }} is {{ 'a line' if shape == 'line' else 'an area' }}."
wrong-shape.hint: Give its points under {{ shape }}.
bad-line: this line has no length.
bad-line.hint: Give two different points.
bad-area: this outline crosses itself or encloses nothing.
bad-area.hint: List the corners in order, going round the edge.
objective-id: a unit already has this id.
objective-id.hint: Give the objective another.

misfit: >-
  the recorded "{{ key }}" ({{ rolled|count('hit' if hits else 'die') }}) doesn't fit every way that play can go:
  "{{ unit }}" may have {{ dice|count('die') }} to roll here.
misfit.hint: Remove this roll, or record the earlier ones that decide it.
budget: "exact odds for this script would take more than {{ budget }} million steps of work."
budget.hint: Use zalp simulate, which has no such limit, or raise --budget.
not-json: this isn't valid JSON.
not-json.hint: A record is what zalp run --format json prints.
not-record: this isn't a Zalp record.
not-record.hint: A record is what zalp run --format json prints.
no-such-step: "there is no such step: the replay has {{ steps }}."
no-such-step.hint: Steps are the actions played, counted from 1.
nothing-to-draw: there is no table and no action, so there is nothing to draw.

marker-broken: this marker is not complete.
marker-broken.hint: "Write <!-- zalp: FILE.yaml --> on one line, and <!-- /zalp --> after it."
marker-unclosed: this region is never closed.
marker-unclosed.hint: Add <!-- /zalp --> where the example should end.
marker-unopened: no region is open here.
marker-unopened.hint: "Add <!-- zalp: FILE.yaml --> above it, or remove it."
marker-subject: this marker doesn't name a scenario.
marker-subject.hint: "Write a path that ends in .yaml, then any options, such as lang=ru ids=yes."
marker-option: "the option \"{{ word }}\" is unknown, or given twice."
marker-option.hint: "The options are: {{ choices|join(', ') }}."
example-missing: "there is no file \"{{ value }}\"."
example-missing.hint: The path is relative to this document.
example-unusable: this region can't be filled, for the reasons below.
example-empty: nothing is left to tell in this example.
example-empty.hint: Choose other steps, or drop book_only if a supplement decides the first of them.
hand-edited: this region has text that Zalp didn't write.
hand-edited.hint: Move that text outside the markers, or overwrite it with --force.

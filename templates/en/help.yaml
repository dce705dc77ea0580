# --help: COMMAND, COMMAND.OPTION, and option.OPTION for any command that has no wording of its own. Plain text, not Jinja.
zalp: |-
  Replay an 18th-century wargame from YAML, and tell it as a story.

  To begin: zalp new -o volley.yaml, then zalp run volley.yaml.

  Exit status: 0 with no finding, 1 with findings, 2 if the input can't be used or the output can't be written.
option.help: Show this message and exit.
option.version: Show the version and exit.
option.lang: "The language to write in. Default: zalp.yaml's, or en."
option.rules: A file of your own rules, laid over the built-in ones.
option.no-rules: Leave out the rules that zalp.yaml names.
option.templates: A folder of your own templates and phrases.
option.format: "Default: text."
option.output: Write to this file. Its ending picks the format.
option.seed: Use this seed in place of the file's.
option.workers: "How many of the computer's cores to use. Default: all."

run: |-
  Replay a scenario and print the after-action report.

  The json format is the record, which zalp verify checks, or with --story each sentence and its facts.
run.odds: Give each roll's exact chance.
run.watch: Run again whenever the file is saved.
run.story: Give the story alone, without the turns and their working.
run.orders: Print the game as a scenario with every order, a commander's too, to edit.

check: Replay files and folders, and list whatever is wrong in them.
check.junit: Also write the results as JUnit XML, for automated testing.
check.coverage: Name the rules that no scenario exercises.

judge: |-
  Rule on a dispute, or list an event's rulings.

  PATH is a dispute, a record, or a folder of them, whose rulings are listed by rule.
judge.working: Add every die and sum, with the rule for each.

verify: Replay a JSON record and name the first difference.
verify.rules: "Also say whether the record was made under these rules. Default: zalp.yaml's."

serve: Serve the judge's page, for rulings without YAML.
serve.host: Use 0.0.0.0 to let phones on your network in.
serve.port: "The number at the end of the page's address. 0 picks a free one."

map: |-
  Draw the set-up or one action as SVG.

  Without a table, it draws a schematic of the first shot.
map.step: "Draw this action, counting from 1. Default: 0, the set-up."
map.whole: Show the whole table, not only the part where the action is.
map.numbers: Number the models, as an action's key "remove" counts them.
map.output: Write to this .svg file.

odds: |-
  Work out the exact odds of every way that a script can end.

  It pays no heed to seed or expect, and skips orders that turn out illegal.
odds.budget: How much work to allow before giving up, in millions of steps.

simulate: Play many games, and count each side's wins and losses.
simulate.games: How many games to play, on the seeds from 1 up.
simulate.compare: Play the same games again under this file of rules, and say whom it helps.

find: Find the lowest seed that gives what the file expects.
find.tries: Give up after this seed.

roster: |-
  Print the card of each army, or of each side in a scenario.

  It exits 1 if one is over the limit, or has figures that nothing pays for.
roster.points: "The most that an army may cost. Default: zalp.yaml's."

book: |-
  Fill in or update the examples of a Markdown rulebook.

  An example is the region between these markers, and options follow the path:
    <!-- zalp: volley.yaml lang=ru steps=1-2 ids=yes diagram=yes book_only=yes -->
    <!-- /zalp -->

  A figure inside a sentence is typed like one of these:
    {zalp: fire_dice noun=dice}  {zalp: grenadiers.range}  {zalp: volley.yaml casualties}

  A document keeps its --lang, --rules and --templates until you, or its folder's zalp.yaml, give others.
book.check: "Change nothing: print the difference, and exit 1 if there is one."
book.output: Write the finished chapter to this .pdf or .html file, and leave the document as it is.
book.force: Overwrite regions and diagrams that were edited by hand.
book.no-rules: Use the built-in rules, whatever zalp.yaml or the document says.
book.no-templates: Use the built-in templates, whatever the document last had.

rules: |-
  Print the rule reference, or one part of it.

  ID is a rule (fire.dice), a chapter (cover), a reading (volley-range), or one of readings, types, formations, terrain, special and traits. The json format is the whole ruleset in force.
rules.open: List every reading, inference and supplement as a question.
rules.changes: Print only what the overlay changes, as a handout.
rules.only-one: Give only one of ID, --open and --changes.

new: Print a commented scenario to start from.
new.output: Write to this file, which must not exist yet.

schema: Print a JSON Schema, for completion in an editor.
schema.output: Write to this file.

# click's own messages. These must stay as click words them, for that is how each is recognised.
click.usage: "Usage:"
click.options: Options
click.commands: Commands
click.usage.options: "[OPTIONS]"
click.usage.command: COMMAND [ARGS]...
click.default: "default: {default}"
click.aborted: Aborted!
click.error: "Error: {message}"
click.try: Try '{command} {option}' for help.
click.no-command: Missing command.
click.no-argument: Missing argument
click.no-option: Missing option
click.unknown-command: No such command {name!r}.
click.unknown-option: No such option {name!r}.
click.unknown-option.older: "No such option: {name}"
click.suggestion: Did you mean {possibility}?
click.suggestions: "(Did you mean one of: {possibilities}?)"
click.suggestions.older: "(Possible options: {possibilities})"
click.extra: Got unexpected extra argument ({args})
click.extras: Got unexpected extra arguments ({args})
click.needs-value: Option {name!r} requires an argument.
click.takes-none: Option {name!r} does not take a value.
click.invalid: "Invalid value: {message}"
click.invalid-for: "Invalid value for {param_hint}: {message}"
click.choices: "{value!r} is not one of {choices}."
click.number: "{value!r} is not a valid {number_type}."
click.range: "{value} is not in the range {range}."

# The frame of the after-action report.
kind.report: After-action report
kind.sheet: Judge's ruling
kind.event: An event's rulings
kind.odds: The odds
kind.roster: Roster
kind.handout: Handout
kind.rules: Rule reference
untitled: An engagement
forces: The forces
force: "{{ side }}, {{ points|count('point') }}"
turn: "{{ 'Round ' ~ round if round else 'Turn ' ~ turn }}: {{ side }}"
working: The working
unfold: Show all working
outcome: The outcome
so-far: The position so far
findings: Findings
assumptions: Assumed, as the script doesn't say
fingerprint: Fingerprint {{ fingerprint }}
column.unit: Unit
column.type: Type
column.models: Models
column.notes: Notes
column.lost: Lost
column.markers: Markers
column.state: State
column.step: Step
column.working: Working
column.result: Result
column.rule: Rule
models-of: "{{ models }}{% if models != size %} of {{ size }}{% endif %}"

dice.none: No roll was called for.
dice.recorded: The dice are those that the players rolled.
dice.seeded: All dice are seeded, from seed {{ seed }}.
dice.mixed: Dice marked "seeded" come from seed {{ seed }}; the players rolled the rest.

lapsed: "{{ 'Orders' if reasons|length > 1 else 'An order' }} lapsed: {{ reasons|join('; ') }}."
lapse: "{{ reason }} ({{ rule }})"
planned: "The plan, made beforehand, had read:"
stopped: The replay stops here, where play left the rules.
result.field: "{{ side.nom }} held the field, with no enemy left on it."
result.objectives: "On objectives{{ mark }} the day went to {{ side.nom }}."
result.drawn: "On objectives{{ mark }} neither side had the better of it."
objective.held: "{{ side }} held {{ place }}."
objective.disputed: "Both sides still contested {{ place }}."
objective.empty: "Nobody held {{ place }}."
losses: >-
  {{ side }} lost {% if lost %}{{ lost }} of {{ of|count('model') }}{% else %}no models{% endif %}{% if fled %}{{ ' in action, and ' ~ fled }}
  {{ 'more ' if lost }}fled{% endif %}{{ '; the officer did not come back' if officer }}.

due.test: >-
  Next to roll: the {{ say('words.roll.' ~ roll) }} for {{ unit }}, on two dice.
  {% if least is none %}It can't be passed.{% elif least == 2 %}It can't be failed.{% else %}{{ 'The officer survives' if roll == 'officer' else 'It passes' }}
  on {{ least }} or more, a chance of {{ share|percent }}.{% endif %}{% if key %} Record it under dice as "{{ key }}".{% endif %}
due.hits: >-
  Next to roll: {{ dice|count('die') }} for {{ unit }}, hitting on {{ need|num }}+, with {{ per_model|count('hit') }} to remove a model
  from {{ target }}. The chance of at least one casualty is {{ share|percent }}.{% if key %} Record them under dice as "{{ key }}".{% endif %}

place: "{{ 'round ' ~ round if round else 'turn ' ~ turn }}{% if unit %}, {{ unit }}, {{ action }}{% endif %}"
finding: "{{ place|cap }}{% if line %} (line {{ line }}){% endif %}: {{ text }}"
finding.illegal: "illegal: {{ reason }} ({{ rule }}, {{ basis }})."
finding.mismatch: "{{ key }}: expected {{ expected }}, {{ 'ruled ' ~ ruled if ruled is not none else 'but this action has no such result' }}."
finding.uncalled-roll: dice are recorded for "{{ key }}", but the rules called for no such roll.
finding.missing-roll: 'the roll "{{ key }}" is missing, and there is no seed. {{ due }}'

assumed.who: "{{ name }}{% if turns %} ({{ 'round' if rounds else 'turn' }}{{ 's' if turns|length > 1 }} {{ turns|join(', ') }}){% endif %}"
assumed.order: "the order test was passed: {{ whom }}."
assumed.cover: "the target was in the open (cover): {{ whom }}."
assumed.in_arc: "the target was in the arc of fire (in_arc): {{ whom }}."
assumed.nearest: "the volley's target was the nearest enemy (nearest): {{ whom }}."
assumed.distance: "the move was no longer than allowed (distance): {{ whom }}."
assumed.near_officer: "no officer was within {{ n.officer_range|inches }} (near_officer): {{ whom }}."
assumed.near: "these friends were over {{ n.friends_range|inches }} apart (near): {{ whom }}."
assumed.range: "the range was short (range): {{ whom }}."
assumed.range.outside: "the exact distance (range) brought in no special rule: {{ whom }}."
assumed.roll: "a roll that wasn't noted went quietly, with no loss and no failure: {{ whom }}."

legend.supplement: "{{ mark }} marks a supplement: Zalp's own rule, standing in for a chapter of the rulebook that it lacks."
legend.reading: "{{ mark }} {{ switch }} is a reading of a doubtful passage, here taken to mean: {{ meaning }}"
legend.profiles: The figures for each unit type are a supplement{{ ', changed by house rules' if house }}.
legend.house: "{{ mark }} marks a house rule, changed by {{ overlays|listed }}."
legend.settled: "{{ mark }} {{ switch }} is a doubtful passage, which the rules in force settle thus: {{ meaning }}"
overlays: "Rules changed by: {{ overlays|join(', ') }}."
own-rules: the scenario itself

due.table: 'Next to roll: one die for {{ unit }}, under the rule “{{ name }}”.{% if key %} Record it under dice as "{{ key }}".{% endif %}'
assumed.aspect: "the target was faced from the front (aspect): {{ whom }}."
assumed.given: "these conditions didn't hold (given): {{ whom }}."
assumed.in: "the unit wasn't in this terrain (in): {{ whom }}."

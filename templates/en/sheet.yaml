# The judge's ruling sheet. A party is a side's name if `is_side`, and otherwise plain text.
title: "Ruling{{ ': ' ~ title if title }}"
seed: "Dice not written down come from seed {{ seed }}."

# What the judge says aloud.
answer.nothing: The script has no action to rule on.
party: "{{ party }}{{ ' (' ~ place ~ ')' if place }}"
upheld: "{{ party }} {{ party.agree('is') if is_side else 'is' }} right{{ ' (' ~ place ~ ')' if place }}"
upheld.several: "{{ parties|listed }} are right"
overruled: "{{ party }} {{ party.agree('is') if is_side else 'is' }} wrong{{ ' (' ~ place ~ ')' if place }}"
overruled.several: nobody is right
measure: "Measure again. Up to {{ boundary|inches }}: {{ within }} Beyond: {{ beyond }}"
check: "Check first: {{ checks|join('; ') }}."
as-written: "As written: {{ answer }}"
as-read: "as the rules are read here, {{ verdict }}"
as-given: "on the facts as given and assumed, {{ verdict }}"
otherwise: "{{ premises|join(', or ') }}: {{ outcome }}"
so-far: "So far: {{ answer }}"
claims.overruled: "Overruled: {{ claims|join('; ') }}."
claims.open: "Open: {{ claims|join('; ') }}."
claim: >-
  {{ party }}{{ ', ' ~ place if place }} ({{ (said if overruled else said + facts)|join('; ') }}){{
  ', even with ' ~ facts|listed if facts and overruled }}{{ ', as play stopped before that action' if unreached }}
decision: "{{ 'Decided by ' ~ by if by else 'The judge decided' }}{{ ' (' ~ place ~ ')' if place }}: {{ text }}"

outcome.illegal: "not allowed: {{ reason }}"
outcome.slip: "played as noted, but against the rules: {{ reason }}"
outcome.order: "{{ unit }} {{ unit.agree('fails|fail') }} the order test, so nothing happens and the activation is spent"
outcome.allowed: "the {{ action }} {{ 'for' if action.startswith(('umpire', 'morale', 'start')) else 'by' }} {{ unit }} is allowed"
outcome.lost: >-
  {% if unit %}{{ unit }} {{ unit.agree('loses|lose') }} {{ lost|count('model') if lost else 'no model' }}{% else %}{{
  say('sheet.is.casualties', value=lost) }}{% endif %}
outcome.trigger: "the rule “{{ name }}” applies to {{ unit }}"
outcome.rally.pass: "{{ unit }} {{ unit.agree('passes|pass') }} the rally test"
outcome.rally.fail: "{{ unit }} {{ unit.agree('fails|fail') }} the rally test"
outcome.rally.panic: "{{ unit }} {{ unit.agree('panics|panic') }} in the rally test"
outcome.state: >-
  {% if not brief %}{{ unit }} {{ unit.agree('has|have' if left else 'is|are') }} {% endif %}{{ status }}{% if markers %},
  {{ markers|count('marker') }}{{ (' for' if markers == 1 else ', one for') ~ ' half strength' if halved }}{% endif %}{{
  ', retreating ' ~ back|inches if back }}

roll.test: >-
  Roll the {{ say('words.roll.' ~ roll) }} for {{ unit }}: two dice, {% if least is none %}which can't pass{% elif least == 2 %}which
  can't fail{% else %}needing {{ least }} ({{ share|percent }}){% endif %}.
roll.hits: >-
  Roll {{ dice|count('die') }} for {{ unit }}, hitting on {{ need|num }}+. It takes {{ per_model|count('hit') }} to remove a model
  from {{ target }} ({{ share|percent }} for at least one).
roll.table: "Roll one die for {{ unit }}, under the rule “{{ name }}”."
roll-again: The dice don't count; the unit may roll again.
record: "In the file: dice: { {{- key }}: …}"
friends: >-
  Any other friend within {{ n.friends_range|inches }} of the loss must test morale too{% if ours %}, by Zalp's own rule{% endif %}.

# Cautions.
supplement: "Zalp's own {{ 'rules decide' if rules|length > 1 else 'rule decides' }} this ({{ rules|join('; ') }}): check the full rulebook."
house: "A house rule decides this: {{ rules|listed }}. That is not the book's ruling."
inferred: "This rests on Zalp's inference, which the book doesn't spell out: {{ clause }}"
reported: "This rests on the outcome as reported, not on dice: {{ rolls|listed }}."
unnoted: A roll that nobody noted is taken as uneventful, so this is only as good as the notes.
slip: "{{ place|cap }}: {{ text }}"
boundary.short: "On the boundary: short range ends at {{ at|inches }}. Measure with care."
boundary.limit: "On the boundary: the limit is {{ at|inches }}. Measure with care."
boundary.special: "On the boundary: a special rule turns at {{ at|inches }}. Measure with care."
boundary.rival: The two enemies are almost equally near. Measure with care.
slip.illegal: "Play left the rules at {{ place }}: {{ reason }}."
slip.missing-roll: "Skipped: the {{ roll }} ({{ place }})."
slip.uncalled-roll: "Not called for, and so ignored: {{ roll }} ({{ place }})."
slip.mismatch: "The file expects otherwise at {{ place }}: {{ expected }}. {{ 'Ruled: ' ~ ruled if ruled else 'There is no such result' }}."
right-rule: "The rule that it breaks is another: {{ rule }}."
sources: "See {{ sections|join(', ') }}."
figures: Unit figures are Zalp's{% if house %}, with house rules{% endif %}.

# What would change the ruling.
firm: No other reading{% if disputed %}, assumption or party's version{% else %} or assumption{% endif %} changes this.
firmness: What would change it
untested: "There are too many doubts to try every combination; those furthest from the dispute went untested."
check.facts: "what {{ party }} {{ party.agree('says|say') if is_side else 'says' }} ({{ facts|join('; ') }})"
check.cover: "what cover {{ unit }} had"
check.in_arc: "whether {{ other }} stood in the arc"
check.nearest: "whether any enemy stood nearer than {{ other }}"
check.order: "whether {{ unit }} passed the order test"
check.distance: "how far {{ unit }} moved"
check.near_officer: "whether the officer was within {{ n.officer_range|inches }} of {{ unit }}"
check.near: "whether {{ other }} stood within {{ n.friends_range|inches }} of {{ unit }}"
check.aspect: "which side of {{ unit }} was struck"
check.given: "whether “{{ other }}” held"
check.in: "whether {{ unit }} stood in the {{ other }}"
check.range: "whether the range was short or long"
if.range: at long range
if.reading: "under the other reading ({{ meaning.rstrip('.') }})"
if.facts: "as {{ party }} {{ party.agree('has|have') if is_side else 'has' }} it ({{ facts|join('; ') }})"
if.cover: "with {{ cover }} for {{ unit }}"
if.hidden: "with {{ unit }} wholly hidden"
if.in_arc: "with {{ other }} outside the arc"
if.nearest: "with another enemy nearer than {{ other }}"
if.order: "had {{ unit }} failed the order test"
if.distance: "had {{ unit }} gone further than allowed"
if.near_officer: "with the officer within {{ n.officer_range|inches }} of {{ unit }}"
if.near: "with {{ other }} within {{ n.friends_range|inches }} of {{ unit }}"
if.aspect: "with {{ unit }} taken in the {{ value }}"
if.given: "if “{{ other }}” held"
if.in: "with {{ unit }} in the {{ other }}"
then.ends: play would end at an earlier point
then.illegal: the move would not be allowed
then.other-dice: that needs dice that nobody rolled
then.nothing: nothing happens
then.unrolled: "{{ 'later ' if later }}that needs dice that nobody rolled, the {{ say('words.roll.' ~ roll) }} for {{ unit }}"
then.faces: "what was noted for the {{ say('words.roll.' ~ roll) }} says nothing about that; it takes the faces"

# The facts.
facts: Facts
facts.unit: >-
  {{ name }}: {{ type }}, {{ models|count('model') if models == size else models ~ ' of ' ~ size|count('model') }}, {{ formation }},
  {{ markers|count('marker') if markers else 'no markers' }}{{ (' (permanent)' if markers == 1 else ' (one permanent)') if permanent }}{{
  ', ' ~ notes|join(', ') if notes }}.
facts.action: "{{ action|cap }}{{ ': ' ~ facts|join(', ') if facts }}."
facts.measured: "{{ range|inches }} measured"
facts.special: "special rule “{{ name }}”{{ ' (' ~ effect ~ ')' if effect }}"
facts.assumed: "Assumed: {{ facts|join('; ') }}."
assumed.order: "{{ unit }} passed the order test"
assumed.cover: "no cover for {{ unit }}"
assumed.in_arc: "{{ other }} in the arc"
assumed.nearest: "no enemy nearer than {{ other }}"
assumed.distance: "{{ unit }} moved no further than allowed"
assumed.near_officer: "no officer near {{ unit }}"
assumed.near: "{{ other }} over {{ n.friends_range|inches }} from {{ unit }}"
assumed.aspect: "{{ unit }} faced from the front"
assumed.given: "no “{{ other }}”"
assumed.in: "{{ unit }} not in the {{ other }}"
assumed.range: "{{ 'no special rule for the exact distance' if other else 'short range' }}"
assumed.roll: "nothing came of the {{ other }} for {{ unit }}"
sum.hits: >-
  {{ unit|cap ~ ': ' if unit }}{{ dice|count('die') }} on {{ need|num }}+{{ ' (' ~ skill ~ '+, ' ~ terms|join(', ') ~ ')' if terms }}:
  {{ hits|count('hit') }}{{ ', ' ~ per_model ~ ' a model' if per_model }}{{ ' (' ~ costs|join(', ') ~ ')' if costs }}.
sum.test: >-
  {{ label }}{{ ' for ' ~ unit if unit }}: {{ ([rolled] + terms)|join(', ') }}{{ ' = ' ~ total|num if rolled != total|string }},
  needs {{ needs }}.
sum.table: "“{{ name|cap }}”: {{ face }}."
state: The units now
seeded: "To check a seeded roll, take the SHA-256 of its text and read the faces as the manual shows:"
seeded.roll: "{{ text }} → {{ faces|join(' ') }}"

# One key of a claim, a result or a party's facts. `text` is `value` in words.
given: "{{ 'no ' if not held }}“{{ name }}”"
at_least: "{{ clause }} or more"
at_most: "{{ clause }} at most"
is: "{{ label }}: {{ text }}"
is.illegal: "{{ 'the action is allowed' if not value else 'not allowed' if value is true else 'against the rule on ' ~ text }}"
is.order: "{{ 'no order test' if value == 'none' else 'order ' ~ text }}"
is.morale: "{{ {'pass': 'morale passes', 'fail': 'morale fails'}.get(value, 'no morale test') }}"
is.rally: "{{ {'pass': 'rally passed', 'fail': 'rally failed', 'panic': 'panic'}.get(value, 'no rally test') }}"
is.reaction: "{{ 'no reaction test' if value == 'none' else 'reaction test ' ~ text }}"
is.distance: "{{ text }}"
is.officer: "{{ 'no officer test' if value == 'none' else 'the officer ' ~ text }}"
is.range: "{{ text ~ ' range' if value is string else 'range ' ~ text }}"
is.cover: "{{ text }}"
is.dice: "{{ value|count('die') }}"
is.need: "hitting on {{ text }}+"
is.hits: "{{ value|count('hit') }}"
is.hits_per_model: "{{ value|count('hit') }} a model"
is.casualties: "{{ value|count('casualty') if value else 'no casualties' }}"
is.modifier: "{{ value|signed }} to hit"
is.in_arc: "{{ 'in' if value else 'outside' }} the arc"
is.nearest: "{{ 'not ' if not value }}the nearest enemy"
is.near_officer: "{{ 'officer near' if value else 'no officer near' }}"
is.near: "{{ 'near ' ~ text if value else 'no friend near' }}"
is.given: "{{ text }}"
is.formation: "{{ text }}"
unit: "{{ clause }} for {{ unit }}"
unit.models: "{{ unit }} {{ unit.agree('has|have') }} {{ value|count('model') }}"
unit.markers: "{{ unit }} {{ unit.agree('has|have') }} {{ value|count('marker') if value else 'no markers' }}"
unit.status: "{{ unit }} {{ unit.agree('is|are') }} {{ text }}"
unit.officer: "the officer is {{ 'not ' if not value }}with {{ unit }}"
unit.near_officer: "{{ 'the officer' if value else 'no officer' }} near {{ unit }}"
unit.retreated: "{{ unit }} {{ unit.agree('retreats|retreat') ~ ' ' ~ text if value else unit.agree('does|do') ~ ' not retreat' }}"

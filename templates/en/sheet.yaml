# The judge's ruling sheet.
title: "Ruling{{ ': ' ~ title if title }}"
decision: "{{ 'Decided by ' ~ by if by else 'The judge decided' }}: {{ text }}"
claims: The claims
play: Where play stands
firmness: How firm this is

answer.nothing: The script has no action to rule on.
answer.illegal: "not allowed ({{ action }}): {{ reason }}"
answer.order: "{{ unit }} failed the order test, so nothing happens and the activation is spent"
answer.allowed: "the {{ action }} {{ 'for' if action.startswith('umpire') else 'by' }} {{ unit }} is allowed"
answer.hits: "{{ unit }} scored {{ hits|count('hit') }}, removing {{ lost|count('model') if lost else 'no model' }} from {{ target }}"
answer.officer.survives: "the officer{{ ' with ' ~ unit if unit }} survives"
answer.officer.falls: "the officer{{ ' with ' ~ unit if unit }} falls"
answer.morale.pass: "the morale test{{ ' for ' ~ unit if unit }} is passed"
answer.morale.fail: "the morale test{{ ' for ' ~ unit if unit }} is failed"
answer.rally.pass: "the rally test for {{ unit }} is passed"
answer.rally.fail: "the rally test for {{ unit }} is failed"
answer.rally.panic: "the rally test for {{ unit }} ends in panic"
answer.state: >-
  that leaves {{ unit }} {{ status }}{{ ', with ' ~ markers|count('marker') if markers }}{{ ', retreating ' ~ back|inches if back }}
answer.due: "the {{ say('words.roll.' ~ roll) }} must still be rolled"

rule: "{{ title }} ({{ rule }})"
supplement: >-
  A supplement decides this: {{ rules|listed }}. {{ 'These rules are' if rules|length > 1 else 'That rule is' }} Zalp's own,
  not the book's. Look it up in the full rulebook before you rule.
inferred: "This rests on Zalp's inference, which the book doesn't spell out: {{ clause }}"
depends.facts: "The parties disagree on a fact that changes the outcome: check it on the table."
depends.reading: Another reading of the book gives another outcome; see below.

verdict: "{{ party }}: {{ verdict }}.{{ ' ' ~ details|join('; ')|cap ~ '.' if details }}"
difference: >-
  {{ key }}: claimed {{ stated }}, {% if open %}which waits on a roll{% elif ruled is none %}but there is no such
  result{% else %}ruled {{ ruled }}{% endif %}
unreached: play stopped before this action
own-facts: "On this party's own facts ({{ facts|join('; ') }}) the claim would be {{ verdict }}."

no-departure: Play kept to the rules.
departure: "Play first left the rules at {{ place }}: {{ text }}"
broke: "{{ reason }} ({{ rule }}, {{ source }})."
skipped: "the {{ say('words.roll.' ~ roll) }} for {{ unit }} was skipped."
state: The right state of the units
state.before-removal: The units now; casualties come off after the officer test
nothing-due: Nothing remains to be rolled for these units.
friends: "Any other friend within {{ n.friends_range|inches }} of the loss must test morale too (morale.friends{{ mark }})."
roll-again: The dice as rolled don't count. The unit has not been activated, and may roll again with the right number.

firm: No other reading, assumed fact or party's version changes this outcome, alone or together.
untested: "There are too many doubts to try every combination; those furthest from the dispute went untested."
assumed: "Assumed: {{ lines|join(' ') }}"
if.reading: "Under the other reading, {{ switch }}: {{ value }} ({{ meaning.rstrip('.') }})"
if.facts: "On the facts as {{ party }} gives them ({{ facts|join('; ') }})"
if.cover: "With {{ cover }} for {{ unit }}"
if.in_arc: "With {{ other }} outside the arc"
if.nearest: "With another enemy nearer than {{ other }}"
if.order: "Had {{ unit }} failed the order test"
if.near_officer: "With the officer within {{ n.officer_range|inches }} of {{ unit }}"
if.near: "With {{ other }} within {{ n.friends_range|inches }} of {{ unit }}"
then.ends: play would end at an earlier point.
then.other-dice: That needs dice that nobody rolled.
then.unrolled: "That needs dice that nobody rolled. {{ due }}"
then.claims: "The claims would stand thus: {{ verdicts|join('; ') }}."

check: "Check first: {{ checks|join('; ') }}."
check.facts: "what {{ party }} says ({{ facts|join('; ') }})"
check.cover: "what cover {{ unit }} had"
check.in_arc: "whether {{ other }} stood in the arc"
check.nearest: "whether any enemy stood nearer than {{ other }}"
check.order: "whether {{ unit }} passed the order test"
check.distance: "how far {{ unit }} moved"
check.near_officer: "whether the officer was within {{ n.officer_range|inches }} of {{ unit }}"
check.near: "whether {{ other }} stood within {{ n.friends_range|inches }} of {{ unit }}"
as-written: "On the facts as written: {{ answer }}"
hangs: That holds on the facts as written, until they are checked.
right-rule: "The rule that it breaks is {{ rule }} ({{ source }})."
house: "A house rule decides this: {{ rules|listed }}. That is not the book's ruling."
if.distance: "Had {{ unit }} gone further than allowed"
if.hidden: "With {{ unit }} wholly hidden"
then.illegal: the move would not be allowed.
then.faces: "what was noted for the {{ say('words.roll.' ~ roll) }} says nothing about that; it takes the faces."

answer.reaction.pass: "the reaction test{{ ' for ' ~ unit if unit }} is passed"
answer.reaction.fail: "the reaction test{{ ' for ' ~ unit if unit }} is failed"
answer.trigger: "the rule “{{ name }}” applies to {{ unit }}"
check.aspect: "which side of {{ unit }} was struck"
check.given: "whether “{{ other }}” held"
check.in: "whether {{ unit }} stood in the {{ other }}"
if.aspect: "With {{ unit }} taken in the {{ value }}"
if.given: "If “{{ other }}” held"
if.in: "With {{ unit }} in the {{ other }}"

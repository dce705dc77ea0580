# The wording of a special rule, put together from its conditions and effects.
sentence: >-
  {% if after %}{{ after }}{{ ', if ' ~ when|listed if when }}: {% elif when %}if {{ when|listed }}: {% endif %}{{ effects|join('; ') }}.{{ ' Once a game for each unit.' if once }}
label: it has no effect of its own, but other rules may ask for it.
points: "Cost: {{ points|signed }} {{ points|form('point') }}."
unit: "the unit {{ clauses|listed }}"
the-unit: the unit
each-unit: each of its units
target: "the enemy {{ clauses|listed }}"
not: "{{ 'not all of these hold (' ~ clauses|join('; ') ~ ')' if clauses[1:] else 'it is not so that ' ~ clauses[0] }}"
or: "{{ values[:-1]|join(', ') ~ ' or ' if values|length > 1 }}{{ values[-1] }}"

if.action: "{{ 'is not' if no else 'is' }} {{ say('special.or', values=values) }}"
if.type: "{{ 'is not' if no else 'is' }} {{ say('special.or', values=values) }}"
if.arm: "{{ 'is not' if no else 'is' }} {{ say('special.or', values=values) }}"
if.side: "{{ 'is not' if no else 'is' }} on the side of {{ say('special.or', values=values|map('cap')|list) }}"
if.trait: "{{ 'lacks' if no else 'has' }} the trait {{ say('special.or', values=values) }}"
if.formation: "{{ 'is not' if no else 'is' }} in {{ say('special.or', values=values) }}"
if.status: "{{ 'is not' if no else 'is' }} {{ say('special.or', values=values) }}"
if.officer: "{{ 'is not' if no else 'is' }} {{ say('special.or', values=values) }}"
if.in: "{{ 'does not stand' if no else 'stands' }} in terrain of the kind {{ say('special.or', values=values) }}"
if.cover: "{{ 'is not' if no else 'is' }} {{ say('special.or', values=values) }}"
if.aspect: "{{ 'is not' if no else 'is' }} taken in the {{ say('special.or', values=values) }}"
if.range: "the range {{ 'is not' if no else 'is' }} {{ say('special.or', values=values) }}"
if.round: "it {{ 'is not' if no else 'is' }} {{ say('special.or', values=values) }}"
if.given: "the condition “{{ values|join('” or “') }}” {{ 'does not hold' if no else 'holds' }}"
ranges: >-
  {% if low %}{{ 'over' if over else 'at least' }} {{ low|inches }}{{ ' and ' if high is not false }}{% endif %}{% if high is not false %}{{ 'under' if under else 'at most' }} {{ high|inches }}{% elif not low %}any{% endif %}
rounds: "{% if last == first %}round {{ first }}{% elif last %}one of rounds {{ first }} to {{ last }}{% else %}round {{ first }} or later{% endif %}"

action.fire: firing
action.volley: giving a volley
action.skirmish: skirmishing
action.move: moving
action.reform: changing formation
action.attack: attacking
action.rally: rallying
action.morale: tested by the umpire
action.enter: entering
action.leave: marching off
action.adjust: adjusted by the umpire
action.evade: evading
action.counter-charge: counter-charging
action.follow-up: following up
action.defend: being attacked
action.under-fire: under fire
verb.fire: fire
verb.volley: give a volley
verb.skirmish: skirmish
verb.move: move
verb.reform: change formation
verb.attack: attack
verb.enter: enter
verb.leave: march off
verb.rally: rally
verb.evade: evade
verb.counter-charge: counter-charge
verb.follow-up: follow up
arm.infantry: infantry
arm.cavalry: cavalry
arm.artillery: artillery
status.steady: steady
status.disordered: disordered
status.broken: broken
status.reserve: in reserve
status.left: off the table
status.routed: routed
status.destroyed: destroyed
officer.with: led by an officer
officer.without: without an officer
officer.near: within an officer's reach
cover.none: in the open
cover.light: in light cover
cover.hard: in hard cover
aspect.front: front
aspect.flank: flank
aspect.rear: rear

after.marker: when the unit gains a marker
after.hit: when the unit is hit
after.retreat: when the unit retreats
after.officer-lost: when a side loses an officer
after.half-force: when a loss leaves a side with half its models or fewer
after.order-2: when the unit's order dice show two ones
after.order-12: when the unit's order dice show two sixes
after.turn-start: at the start of the unit's turn

forbid: "{{ it }} may not {{ say('special.or', values=actions) }}"
allow: "{{ it }} may {{ say('special.or', values=actions) }}"
add.speed: "{{ value|inches if value < 0 else '+' ~ value|inches }} to speed"
add.range: "{{ value|inches if value < 0 else '+' ~ value|inches }} to range"
add.accuracy: "{{ value|signed }} to the face needed when shooting"
add.fighting: "{{ value|signed }} to the face needed in a fight"
add.discipline: "{{ value|signed }} discipline"
add.hit: "{{ value|signed }} to hit when shooting"
add.fight_hit: "{{ value|signed }} to hit in a fight"
add.dice: "{{ value|signed }} {{ value|form('die') }} when shooting"
add.fight_dice: "{{ value|signed }} {{ value|form('die') }} in a fight"
add.cover: "the target's cover counts {{ 'one step' if value|abs == 1 else 'two steps' }} {{ 'better' if value > 0 else 'worse' }}"
add.hits_per_model: "it takes {{ value|abs|count('hit') }} {{ 'more' if value > 0 else 'less' }} to remove one of its models"
add.order: "{{ value|signed }} to order tests"
add.morale: "{{ value|signed }} to morale tests"
add.rally: "{{ value|signed }} to rally tests"
add.size: "{{ value|abs|count('model') }} {{ 'more' if value > 0 else 'fewer' }}"
add.formations: "{{ it }} may also form {{ value }}"
add.markers: "{{ it }} {{ 'gains' if value > 0 else 'sheds' }} {{ value|abs|count('marker') }}"
add.models: "{{ it }} loses {{ value|abs|count('model') }}"
set.speed: speed {{ value|inches }}
set.range: "{{ it ~ ' cannot shoot' if value == 'none' else 'range ' ~ value|inches }}"
set.accuracy: "{{ it }} {{ 'cannot shoot' if value == 'none' else it.agree('hits') ~ ' on ' ~ value ~ '+ when shooting' }}"
set.fighting: "{{ it }} {{ it.agree('hits') }} on {{ value }}+ in a fight"
set.discipline: discipline {{ value|signed }}
set.hit: its own modifiers to hit when shooting come to {{ value|signed }}
set.fight_hit: its own modifiers to hit in a fight come to {{ value|signed }}
dice: "{{ {'models': 'one die for each model', 'half': 'half its dice'}.get(value) or value|count('die') }}"
set.dice: "{{ it }} {{ it.agree('shoots') }} with {{ say('special.dice', value=value) }}"
set.fight_dice: "{{ it }} {{ it.agree('fights') }} with {{ say('special.dice', value=value) }}"
set.cover: "the target counts {{ say('words.cover.' ~ value) }}"
set.over: "{{ it }} {{ it.agree('shoots') }} over {{ {'none': 'no other unit', 'friends': it.their ~ ' friends', 'below': 'units that are not on high ground', 'all': 'any other unit'}[value] }}"
set.hits_per_model: "it takes {{ value|count('hit') }} to remove one of its models"
set.order: discipline and markers count as {{ value|signed }} in order tests
set.morale: discipline, markers and losses count as {{ value|signed }} in morale tests
set.rally: discipline and markers count as {{ value|signed }} in rally tests
set.size: "{{ value|count('model') }} at full strength"
set.formations: its formations are {{ value }}
set.skirmishes: "{{ it }} may {{ '' if value else 'not ' }}skirmish"
set.cover_in_open: "{{ it }} has {{ 'light' if value else 'no' }} cover in the open"
set.markers: "{{ it }} is left with {{ value|count('marker') if value else 'no marker but the permanent one' }}"
set.formation: "{{ it }} goes into {{ value }}"
retreat: "{{ it }} retreats"
test.morale: "{{ it }} tests its morale"
test.rally: "{{ it }} takes a rally test"
roll: "throw a die ({{ rows|join('; ') }})"
row: "{{ faces }}: {{ effects|listed or 'nothing happens' }}"

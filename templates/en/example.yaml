# Worked examples for a rulebook. Each phrase is a sentence without its full stop.
# `who` is the unit, or a pronoun if the last sentence was about it. A list's variant goes by the example's lesson.
heading: "Example:"
house: "this example uses the house {{ 'rules' if rules|length > 1 else 'rule' }} “{{ rules[:-1]|join('”, “') }}{{ '” and “' if rules|length > 1 }}{{ rules[-1] }}”"

# An example opens with the rule that it shows.
lesson.special: here is the rule “{{ name }}” at work
lesson.attack.evade: some troops need not wait for a charge
lesson.attack.counter-charge: a charge may be met with a charge
lesson.attack.follow-up: a winning attack may be pressed home
lesson.cover.cavalry: hard cover does less for horsemen
lesson.cover.artillery: hard cover is worth less against guns
lesson.cover.hidden: a partly hidden unit has hard cover at any distance from it
lesson.cover.single: two kinds of cover don't add up
lesson.cover.distant: hard cover must be close to count in full
lesson.cover.disputed: a doubtful case gives light cover
lesson.cover.contact: one model at the obstacle is enough to give cover
lesson.cover.open: some troops find cover even in the open
lesson.cover.majority: terrain gives cover when it screens most of a unit
lesson.light: cover raises the hits that a model takes
lesson.hard: hard cover raises the hits that a model takes
lesson.officer: an officer shares his unit's danger
lesson.square: a square is the answer to cavalry
lesson.mounted: cavalry has the better of foot that isn't in square
lesson.defended: cover helps the defender in a fight
lesson.attack.fight: in a fight both sides strike before anyone is removed
lesson.volley.accuracy: a volley hits more easily than ordinary fire
lesson.skirmish.fire: skirmishing lets a unit both shoot and move
lesson.rally.panic: a very bad rally makes matters worse
lesson.rally.fail: a unit that fails to rally gives ground
lesson.rally.permanent: no rally removes the permanent marker
lesson.rally.pass: one good rally clears a unit's markers
lesson.disorder.permanent: heavy losses leave a mark that never goes
lesson.disordered: disorder weakens a unit's fire
lesson.order: an order is not always carried out
lesson.reform: a change of formation takes a unit's whole activation
lesson.removal: the owner chooses which models to remove
lesson.long: range decides how many hits remove a model
lesson.short: a shot is settled in two steps, hits and then casualties
lesson.morale: a unit's nerve can be put to the test
lesson.move: a unit may use all of its move, or only part
lesson.adjust: the umpire may set a unit's state by hand

refused: "here the order ({{ action }}) is not allowed: {{ reason }}"
away: "{{ ', ' ~ range|inches ~ ' away' if range is not none else ' at ' ~ band ~ ' range' if band }}"
fire:
  - "{{ who }} {{ who.agree('fires') }} at {{ target }}{{ away }}"
  - "{{ 'suppose that ' if who == unit }}{{ who }} {{ who.agree('shoots') }} at {{ target }}{{ away }}"
  - "{{ who }} {{ who.agree('takes') }} aim at {{ target }}{{ away }}"
volley:
  - "{{ who }} {{ who.agree('fires') }} a volley at {{ target }}{{ away }}"
  - "{{ who }} {{ who.agree('volleys') }} at {{ target }}{{ away }}"
skirmish: "{{ who }} {{ who.agree('skirmishes') }} with {{ target }}{{ away }}"
attack:
  - "{{ who }} {{ who.agree('charges') }} {{ target }}{{ away if range != 0 }}"
  - "{{ who }} {{ who.agree('attacks') }} {{ target }}{{ away if range != 0 }}"
cover: >-
  {% if clauses|length == 1 and why in ('light', 'hard') %}{{ unit }} {{ unit.agree('is') }} in {{ cover }}{% else %}{{ unit }}
  {{ unit.agree('has') }} {{ cover }}: {{ clauses|join('; ') }}{% endif %}
struck: >-
  {{ 'being disordered, ' if disordered and rule == 'fire.dice' }}{{ who }} {{ who.agree('rolls') }}
  {{ dice|count('die') }}{{ ' because of ' ~ who.their ~ ' disorder' if disordered and rule == 'attack.fight' }}, needing
  {{ need|num }}+{% if terms %} ({{ skill }}+ before {{ 'the ' if terms[0] == 'volley' }}{{ terms|listed }}){% endif %}{% if faces %}, and {{ who.agree('gets') }} {{ faces|join(', ') }}:{% else %}, and {{ who.agree('scores') }}{% endif %}
  {{ say('words.spelt', n=hits) }} {{ hits|form('hit') }}
# What a model takes: the first of the terms, and then whatever alters it.
base.short: at short range
base.long: at long range
base.melee: in a fight
base.special: under the rule “{{ name }}”
base.special-set: under the rule “{{ name }}”
extra.light: "{{ cover or 'light cover' }}"
extra.hard: "{{ cover or 'hard cover' }}"
extra.defended: "{{ cover or 'the cover' }}"
extra.mounted: being mounted
extra.square: the square
extra.special: the rule “{{ name }}”
extra.special-set: the rule “{{ name }}”
felled: >-
  {{ base }} {{ say('words.spelt', n=least) }} {{ 'hit removes' if least == 1 else 'hits remove' }} a model{% if extras %}; {{ extras|listed }}
  {{ 'make' if extras|length > 1 or (extras[0] == cover and cover.plural) else 'makes' }} it {{ say('words.spelt', n=hits_per_model) }}{% endif %}{{ '. So' if extras else ', so' }}
  {{ unit }} {{ unit.agree('loses') }} {{ say('words.spelt', n=casualties) ~ ' ' ~ casualties|form('model') if casualties else 'nobody' }}
term.casualties: "{{ value|signed }} for casualties"
term.markers: "{{ value|signed }} for disorder"
term.discipline: "{{ value|signed }} for discipline"
term.formation: "{{ value|signed }} for {{ formation }}"
term.officer: "{{ value|signed }} for the officer"
term.special: "{{ value|signed }} for {{ name }}"
term.special-set: "{{ value|signed }} in all for {{ name }}"
test: >-
  {% if cause == 'morale.friends' %}being close by, {{ who }} must test morale too, and {{ who.agree('rolls') }}{% else %}for
  {{ who.their }} {{ say('words.roll.' ~ test) }}, {{ who }} {{ who.agree('rolls') }}{% endif %}
  {{ throw.faces|join(' + ') if throw.faces else throw.score }}{% if terms %}; with {{ terms|listed }} that makes {{ total|num }}{% elif throw.faces %}, making {{ total|num }}{% endif %}.
  {{ {'pass': 'That reaches the ' ~ needs ~ ' needed', 'fail': 'That is short of the ' ~ needs ~ ' needed', 'panic': 'That is so far short of the ' ~ needs ~ ' needed that it is a panic'}[outcome] }}{{ ', so ' ~ who.they ~ ' ' ~ who.agree('does') ~ ' nothing' if test == 'order' and outcome == 'fail' }}
officer: "before any model comes off, {{ officer.nom }} tests: on {{ throw.faces|join(' + ') if throw.faces else throw.score }} {{ officer.they }} {{ outcome }}"
half: "down to {{ left }} of {{ size|count('model') }}, {{ who }} {{ who.agree('takes') }} a permanent marker and {{ who.agree('routs') if fled else who.agree('is') ~ ' ' ~ status }}"
cleared: "{{ 'every marker but the permanent one comes off' if markers else 'all the markers come off' }}, and {{ who }} {{ who.agree('does') }} nothing more this turn"
marked: "{{ who }} now {{ who.agree('has') }} {{ say('words.spelt', n=markers) }} {{ markers|form('marker') }} and {{ who.agree('routs') if fled else who.agree('is') ~ ' ' ~ status }}"
retreated: "{{ 'having failed to win the fight, ' if cause == 'attack.result' }}{{ who }} must retreat {{ full|inches }}{{ ', but there is room for only ' ~ distance|inches if 0 < distance < full else ', but there is no room' if distance < full }}"
moved: "{{ who }} may move up to {{ limit|inches }}{% if distance is not none and distance != limit %}, and the player settles for {{ distance|inches }}{% endif %}"
drew-off: "{{ who }} {{ who.agree('draws') ~ ' off ' ~ distance|inches if distance else who.agree('gets') ~ ' no further away' }}"
fell-short: "{{ who }} {{ who.agree('follows') ~ ' for ' ~ distance|inches ~ ' but ' if distance }}{{ who.agree('falls') }} short, so there is no fight"
reformed: "{{ who }} {{ who.agree('forms') }} {{ into }}"
adjusted: "the umpire's ruling leaves {{ unit }} {{ changes|listed }}"
officerlost: "{{ officer.nom }} leaves play with {{ who.acc }}"
told: >-
  {% if test == 'officer' %}{{ officer.nom }} {{ told }}{% else %}{{ who }} {{ who.agree('passes' if told == 'pass' else 'fails') }}
  {{ who.their }} {{ say('words.roll.' ~ test) }}{{ ' so badly that it ends in ' ~ told if told not in ('pass', 'fail') }}{% endif %}
told-loss: "{{ unit }} {{ unit.agree('loses') }} {{ say('words.spelt', n=casualties) ~ ' ' ~ casualties|form('model') if casualties else 'nobody' }}"
crossed: "{{ who }} {{ who.agree('comes') ~ ' onto' if entering else who.agree('marches') ~ ' off' }} the table"

applied: "the rule “{{ name }}” applies to {{ unit }}: {{ effect }}"
trigger: "the rule “{{ name }}” now applies to {{ unit }}"
tabled: "the die shows {{ face }}{{ ', and nothing happens' if idle }}"
removed: "{{ who }} {{ who.agree('loses') }} {{ say('words.spelt', n=casualties) }} {{ casualties|form('model') }}"
evade: "that lets {{ who.acc }} evade"
pursuit: "{{ unit }} {{ unit.agree('comes') }} on"
attack.follow-up: "with no order test, {{ who }} {{ who.agree('follows') }} up against {{ target }}{{ away }}"

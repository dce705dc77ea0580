# The arithmetic beside the story, and the reasons why an action is not allowed.
label.illegal: Illegal
label.order: Order
label.range: Range
label.cover: Cover
label.hit: To hit
label.casualties: Casualties
label.officer: Officer
label.half: Half size
label.morale: Morale
label.rally: Rally
label.fight: Result
label.umpire: Umpire

not-allowed: no effect
to-roll: still to roll
seeded: seeded
sum: "{{ score }} on the dice"
total: "{{ total|num }}, needs {{ needs }}: {{ outcome }}"
officer: "{{ total }}, falls on {{ needs - 1 }}{{ ' or less' if needs > 3 }}: {{ outcome }}"
order.assumed: not recorded, so assumed
order.recorded: as recorded
outcome.pass: passed
outcome.fail: failed
outcome.panic: panic
outcome.collapse: collapse
outcome.survives: survives
outcome.falls: falls
term.casualties: "{{ value|signed }} {{ value|form('casualty') }}"
term.markers: "{{ value|signed }} {{ value|form('marker') }}"
term.discipline: "{{ value|signed }} discipline"
term.formation: "{{ value|signed }} {{ formation }}"
term.officer: "{{ value|signed }} officer"

range: >-
  {{ range|inches }}{% if measured is not none and measured != range %} as stated ({{ measured|inches }} measured){% endif %}
  of {{ limit|inches }}{% if exposed and exposed|length < of %}, to the {{ exposed|length }} of {{ of }} models in the field of fire{% endif %}
in-range: in range
in-reach: in reach

aim: >-
  {{ dice|count('die') }}{% if rule == 'skirmish.fire' %} (skirmishing{{ ', disordered' if disordered }}){% elif disordered %} (disordered){% endif %},
  {{ skill }}+{% if terms %}, {{ terms|listed }} {{ 'make' if terms|length > 1 else 'makes' }} it {{ need|num }}+{% endif %}
aim.volley: volley
aim.unit: the unit's {{ value|signed }}
aim.shot: this shot's {{ value|signed }}
costs: "{{ costs|join(', ') }}: {{ hits_per_model|count('hit') }} a model"
cost.short: short range {{ value }}
cost.long: long range {{ value }}
cost.light: light cover +{{ value }}
cost.hard: hard cover +{{ value }}
cost.melee: hand to hand {{ value }}
cost.defended: defending cover +{{ value }}
cost.mounted: horse against foot +{{ value }}
cost.square: square against horse +{{ value }}
lost: "{{ lost|count('model') if lost else 'none' }}{{ ', all there were' if capped }}"
left: >-
  {{ left }} left{% if models %} (off: no. {{ models|join(', ') }}{% if chosen and chosen|length != casualties %};
  the owner named {{ chosen|length }}{% endif %}){% endif %}
half: "{{ models }} of {{ size }} left: a permanent marker"
markers: "{{ markers|count('marker') if markers else 'no markers' }}, {{ status }}"
officer-lost: the officer is lost too
retreat: "retreats {{ distance|inches }}{% if distance < full %} of {{ full|inches }}, blocked{% endif %}"
beaten: "lost {{ lost }} to {{ dealt }}{{ ', and a tie goes to the defender' if lost == dealt }}"
moved: >-
  moves {% if distance is none %}up to{% else %}{{ distance|inches }}{% if cost != distance %}, counting as
  {{ cost|inches }} in rough ground,{% endif %} of{% endif %} {{ limit|inches }}
state: "{{ models|count('model') }}, {{ markers|count('marker') }}, {{ status }}"
set.models: with {{ value|count('model') }}
set.markers: with {{ value|count('marker') if value else 'no markers' }}
set.formation: in {{ value }}
set.officer: "{{ 'with an officer' if value else 'without an officer' }}"
set.officer_from: "with the officer from {{ value }}"
set.near_officer: "{{ 'near the officer' if value else 'too far from the officer' }}"
set.near: "{{ 'near ' ~ value|listed if value else 'with no friend near' }}"
set.at: "at the point [{{ value|join(', ') }}]"
set.facing: facing {{ value }}°
odds.test: "{{ 'survives' if officer else 'passes' }}: {{ share|percent }}"
odds.hits: "{{ hits ~ ' or more hits' if hits else 'no hits' }}: {{ share|percent }}"

cover.none: stated to be in the open
cover.light: stated as light
cover.hard: stated as hard
cover.behind-hard: well back from its hard cover, so light
cover.disputed: a doubtful case, so light
cover.partly-hidden: partly hidden by hard cover, so hard
cover.hidden: hidden by hard cover
cover.most: "{{ 'all' if count == of > 2 else count ~ ' of' }} {{ of|count('model') }} {{ 'is' if count == 1 else 'are' }} {{ where }}"
cover.far: "{{ 'all' if count == of > 2 else count ~ ' of' }} {{ of|count('model') }} {{ 'is' if count == 1 else 'are' }} {{ where }}, but {{ distance|inches }} from {{ terrain.them }}, so light"
cover.half: "exactly half, {{ count }} of {{ of }} models, {{ 'is' if count == 1 else 'are' }} {{ where }}, which is a doubtful case"
cover.few: "{% if count %}only {{ count }} of {{ of }} models {{ 'is' if count == 1 else 'are' }} {{ where }}{% else %}nothing screens the unit{% endif %}"
cover.touching: >-
  {{ count|count('model') }} {% if stance == 'in' %}{{ 'is' if count == 1 else 'are' }} {{ where }}{% else %}{{ 'touches' if count == 1 else 'touch' }}
  {{ terrain }}{{ ', with the unit on the far side' if stance == 'behind' }}{% endif %}
cover.out-of-sight: "{{ count }} of {{ of|count('model') }} {{ 'is' if count == 1 else 'are' }} out of sight {{ where }}"
cover.few-out-of-sight: "only {{ count }} of {{ of }} {{ 'is' if count == 1 else 'are' }} wholly out of sight, too few for hard cover"
cover.best: only the best cover counts
cover.cavalry: hard counts as light for cavalry
cover.artillery: hard counts as light against artillery
cover.open: troops of this type have light cover in the open
cover.overruled: "{{ clause }} (measured: {{ measured }})"

refused.other-side: "it is the other side's turn, not a turn for {{ unit }}"
refused.gone: "{{ unit }} had already left play"
refused.twice: "{{ unit }} had already been activated this turn"
refused.broken: "being broken, {{ unit }} must rally and may do nothing else"
refused.neglected: "the turn ended without the rally that {{ unit }}, being broken, had to attempt"
refused.steady: "{{ unit }} had no marker to rally from"
refused.type: "{{ unit }} may not skirmish, being {{ type }}"
refused.formation: "{{ 'a volley needs ' ~ volleying|join(' or ') if volleying else 'no formation may volley' }}, and {{ unit }} stood in {{ formation }}"
refused.arm: "only infantry may volley, which rules out {{ unit }} ({{ type }})"
refused.no-formation: "{{ unit }} may not form {{ formation }}, being {{ type }}"
refused.guns: "artillery may not attack, which rules out {{ unit }}"
refused.square: "{{ unit }} stood in square, and a square may not attack"
refused.long: >-
  {{ unit }} may move {{ limit|inches }} here, not {{ distance|inches }}{% if cost != distance %}
  ({{ cost|inches }} with the rough ground){% endif %}
refused.contact: "the move would bring {{ unit }} into contact with {{ other }}"
refused.too-close: "{{ unit }} would end too close to {{ other }}"
refused.overlap: "{{ unit }} would end on top of {{ other }}"
refused.through: "{{ unit }} would have to pass through {{ other }}"
refused.edge: "{{ unit }} would leave the table"
refused.impassable: "{{ unit }} can't enter {{ terrain }}"
refused.no-goal: "the unit that {{ unit }} had to move towards had left the table"
refused.nowhere: "with no model on the table, {{ unit }} must be given a place (at)"
refused.no-enemy: "{{ unit }} had no enemy left"
refused.friend: "{{ unit }} and {{ target }} are on the same side"
refused.target-gone: "{{ target }}, the target of {{ unit }}, had already left play"
refused.out-of-reach: >-
  {{ unit }} can charge {{ limit|inches }}, and the distance to {{ target }} is {{ distance|inches }}{% if cost != distance %}
  ({{ cost|inches }} with the rough ground){% endif %}
refused.unarmed: "{{ unit }} can't shoot"
refused.far: "the range from {{ unit }} to {{ target }} is {{ range|inches }}, and the limit is {{ limit|inches }}"
refused.hidden: "{{ unit }} can't see {{ target }}, wholly hidden by {{ terrain or 'hard cover' }}"
refused.blocked: "every line of sight from {{ unit }} to {{ target }} is blocked{{ ', by ' ~ blockers|listed if blockers }}"
refused.arc: "{{ target }} stood outside the front arc of {{ unit }}"
refused.not-nearest: "a volley must go at the nearest enemy ahead of {{ unit }}, and another stood nearer than {{ target }}"
refused.rival: >-
  a volley must go at the nearest enemy ahead of {{ unit }}, and {{ rival }} stood nearer than {{ target }},
  {{ rival_range|inches }} against {{ range|inches }}
refused.dice: "{{ unit }}{{ ', with ' ~ markers|count('marker') ~ ',' if markers }} must roll {{ dice|count('die') }}, not {{ rolled }}"
refused.hits: "{{ unit }}{{ ', with ' ~ markers|count('marker') ~ ',' if markers }} must roll {{ dice|count('die') }}, which can't score {{ rolled }} hits"
refused.no-model: "there is no model {{ model }} in {{ target }} to remove"
refused.not-exposed: "model {{ model }} of {{ target }} is outside the field of fire, and those inside it go first"

label.special: Special
label.reaction: Reaction
term.special: "{{ value|signed }} {{ name }}"
term.special-set: "{{ value|signed }} in all for {{ name }}"
aim.special: "{{ name }} {{ value|signed }}"
aim.special-set: "{{ name }} {{ value|signed }}"
cost.special: "{{ name }} {{ value|signed }}"
cost.special-set: "{{ name }} {{ value }}"
cover.special: "{{ name }} makes it {{ say('words.cover.' ~ cover) }}"
cover.met: the two meet halfway, so neither has cover
phase.evade: shoots if it can, and moves away
phase.pursuit: comes on
tabled: "the die shows {{ face }}{{ ', and nothing happens' if idle }}"
set.ground: "in {{ value|listed or 'the open' }}"
set.spent: "with {{ value|listed or 'nothing' }} used up"
refused.forbidden: "under the rule “{{ special }}”, {{ unit }} may not {{ action }}"
refused.no-reaction: "no rule lets {{ unit }} {{ action }}"
refused.reserve: "{{ absentee }} had not yet come onto the table"
refused.left: "{{ absentee }} had already marched off"
refused.present: "{{ unit }} had already come onto the table"
refused.no-room: "there is no room along that edge for {{ unit }}"
refused.no-officer: "there was no officer with {{ unit }}"
refused.far-band: "{{ target }} stood at long range, and the limit for {{ unit }} is {{ limit|inches }}"
refused.too-few: "{{ unit }} had only {{ models|count('model') }} left, and can't have lost {{ lost }}"
refused.needless: "{{ unit }} took a morale test that no rule called for"
refused.outcome: >-
  {% if told is number %}{{ unit }} could remove {{ best|count('model') ~ ' at most' if best else 'no model' }} here, not {{ told }}{% else %}no
  roll in the {{ say('words.roll.' ~ roll) }} for {{ unit }} could give “{{ say('played.told.' ~ told) }}”{% endif %}
refused.reaction-broken: "being broken, {{ unit }} may not {{ action }}"

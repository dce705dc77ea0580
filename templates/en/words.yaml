# Single words and small pieces. Plural forms are separated by |.
and: and
decimal-point: "."
model: model|models
hit: hit|hits
die: die|dice
marker: marker|markers
point: point|points
casualty: casualty|casualties
game: game|games
headcount: man|men
round: round|rounds
time: time|times
unit: unit|units
seed: seed|seeds
example: example|examples
scenario: scenario|scenarios
ruleset: ruleset|rulesets
army: army|armies
settings-file: settings file|settings files
man.infantry: man|men
man.cavalry: rider|riders
man.artillery: gunner|gunners
men.infantry: men
men.cavalry: riders
men.artillery: gunners
men: "{{ say('words.spelt', n=n) }} {{ n|form('man.' ~ arm) }}"
spelt: "{{ n|spelt('cardinal') }}"

# A name inside a sentence. An id that is one plain lower-case word takes "the", as does a name for a body of troops.
mention: >-
  {% if name.startswith('The ') %}the {{ name[4:] }}{% elif (not named and name|length > 2 and name.isascii()
  and name.isalpha() and name.islower()) or name|common %}the {{ name }}{% else %}{{ name }}{% endif %}
# A side's or an officer's.
proper: "{{ 'the ' ~ name[4:] if name.startswith('The ') else name }}"
# A unit whose name another unit shares.
namesake: "{% if id %}{{ name }} ({{ id }}){% else %}{{ side.possessive }} {{ name.removeprefix('the ') }}{% endif %}"
piece: "{% if name %}{{ say('words.mention', name=name, named=true) }}{% else %}the {{ kind }}{% endif %}"
stance.behind: behind {{ place }}
stance.in: "{{ place.at if place.at.startswith('on ') else 'in ' ~ place }}"
stance.by: covered by {{ place }}
goal-unit: "{{ unit }}"
goal-place: "{{ place }}"
goal-nearest: the nearest enemy
nearest-enemy: the nearest enemy
the-officer: the officer
# What stands before a name that can't be declined. English has no need of them.
noun.infantry: unit
noun.cavalry: unit
noun.artillery: gun
noun.unit: unit
noun.side: side
noun.officer: officer
noun.place: position

action.fire: fire
action.volley: volley
action.skirmish: skirmish
action.move: move
action.reform: change of formation
action.attack: attack
action.rally: rally
action.adjust: umpire's adjustment
action.enter: entry
action.leave: marching off

type.line-infantry: line infantry
type.grenadiers: grenadiers
type.light-infantry: light infantry
type.skirmishers: skirmishers
type.irregular-cavalry: irregular cavalry
type.light-cavalry: light cavalry
type.heavy-cavalry: heavy cavalry
type.light-artillery: light artillery
type.medium-artillery: medium artillery
type.heavy-artillery: heavy artillery

formation.open: open order
formation.close: close order
formation.square: square
formation.column: column
into.open: open order
into.close: close order
into.square: square
into.column: column
into.other: "{{ name }}"

terrain.hedge: hedge
terrain.fence: fence
terrain.wall: wall
terrain.earthwork: earthwork
terrain.wood: wood
terrain.building: building
terrain.marsh: marsh
terrain.water: water
terrain.road: road
terrain.bridge: bridge
terrain.hill: hill
terrain.stream: stream
arm.infantry: infantry
arm.cavalry: cavalry
arm.artillery: artillery
centimetres: "{{ value|num }} cm"

cover.none: no cover
cover.light: light cover
cover.hard: hard cover
cover.behind-hard: well behind hard cover
cover.disputed: doubtful cover
cover.partly-hidden: partly hidden
cover.hidden: wholly hidden

status.steady: steady
status.disordered: disordered
status.broken: broken
status.routed: routed
status.destroyed: destroyed
status.reserve: in reserve
status.left: marched off
edge.north: north
edge.east: east
edge.south: south
edge.west: west

officer.present: with the officer
officer.fallen: officer fallen
officer.lost: officer lost
fate.survives: survives
fate.falls: falls
fate.lost: lost with the unit

basis.book: book
basis.reading: reading
basis.supplement: supplement
basis.house: house rule

verdict.upheld: upheld
verdict.overruled: overruled
verdict.open: open

roll.order: order test
roll.fire: fire dice
roll.fight: fight dice
roll.officer: officer test
roll.morale: morale test
roll.rally: rally test

key.illegal: rule broken
key.order: order test
key.morale: morale test
key.rally: rally test
key.total: rally total
key.range: range
key.cover: cover
key.dice: dice
key.need: face that hits
key.hits: hits
key.hits_per_model: hits a model
key.casualties: casualties
key.officer: officer
key.models: models
key.markers: markers
key.formation: formation
key.status: state
key.retreated: retreat
key.near_officer: near the officer
key.near: near
key.at: place
key.target: target
key.modifier: modifier
key.in_arc: in the arc
key.nearest: the nearest enemy
key.distance: distance
key.shoot: shot
key.remove: models removed
key.to: destination
key.towards: towards
key.facing: facing
key.face: facing
key.forward: forward
key.back: back
key.left: left
key.right: right

value.true: "yes"
value.false: "no"
value.none: none
value.pass: passed
value.fail: failed
value.panic: panic
value.survives: survives
value.falls: falls
value.before: before the move
value.after: after the move
value.front: front
value.all-round: all round
value.ranks: ranks
value.files: files
value.hollow: hollow square
value.line: line
value.area: area
value.light: light
value.hard: hard

action.morale: morale test
action.turn-start: start of the turn
roll.reaction: reaction test
roll.table: die for a special rule
key.reaction: reaction
key.aspect: side struck
key.given: conditions
key.in: stands in
key.spent: already used
value.flank: flank
value.rear: rear
value.evade: evade
value.counter-charge: counter-charge
value.infantry: infantry
value.cavalry: cavalry
value.artillery: artillery

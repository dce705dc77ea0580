# The rule reference. n holds the ruleset's numbers. ID.inferred is the clause that the book doesn't spell out.
title: The rules
introduction: Each rule is the book's, cited by its section heading; a reading of a doubtful passage; or a supplement of Zalp's own, for chapters that it lacks. A clause marked † is an inference. The wording here is Zalp's.
source: "({{ say('words.basis.' ~ basis)|cap }}{{ ': «' ~ citation ~ '»' if citation }})"
value: "{{ value }}{{ ' (in force)' if chosen }}: {{ meaning }}"
ask.title: Questions to settle
ask.introduction: "With the full rulebook to hand, answer these in an overlay: pick each reading, put in the real numbers, and mark each confirmed rule under sources with basis: book and your citation, or inferred: false."
ask.reading: "{{ text }} Which is right?"
ask.inference: "{{ name }}. {{ text }} Does the book agree?"
ask.supplement: "{{ name }}. {{ text }} What does the book say?"
chapter.fire: Shooting
chapter.cover: Cover
chapter.skirmish: Skirmishing
chapter.reform: Re-forming
chapter.volley: Volleys
chapter.disorder: Disorder
chapter.rally: Rallying
chapter.turn: The turn
chapter.order: Orders
chapter.officer: Officers
chapter.morale: Morale
chapter.retreat: Retreat
chapter.move: Movement
chapter.attack: Attacks
chapter.unit: Units
chapter.table: The table
chapter.readings: Readings
chapter.types: Unit types
chapter.formations: Formations
chapter.terrain: Terrain
chapter.inferences: Inferences
chapter.supplements: Supplements
column.size: Size
column.speed: Speed
column.range: Range
column.accuracy: Accuracy
column.fighting: Fighting
column.discipline: Discipline
column.points: Points
column.formations: Formations
column.arc: Arc
column.speed_factor: Speed factor
column.test_bonus: Test bonus
column.layout: Layout
column.shape: Shape
column.cover: Cover
column.blocks_sight: Blocks sight
column.base: Base
column.high: High ground
column.spans: Crosses lines
column.rough: Rough
column.impassable: Impassable

fire.dice.title: number of dice
fire.dice: "A unit shoots with {{ n.fire_dice }} dice, or with {{ n.disordered_dice }} if it has any disorder marker, the permanent one included. How many models it has doesn't matter."

fire.hit.title: hits
fire.hit: A die hits when its face, with any modifiers, reaches the unit's accuracy.
fire.hit.inferred: "A unit's modifier and a shot's are added together. Nothing is automatic: a 1 can hit and a 6 can miss."

fire.casualties.title: casualties
fire.casualties: "Up to and including {{ n.short_range|inches }}, every {{ n.short_range_hits }} hits remove a model; beyond that it takes {{ n.long_range_hits }}. Light cover adds {{ n.light_cover_hits }} to the hits needed, and hard cover {{ n.hard_cover_hits }}."
fire.casualties.inferred: Spare hits are lost, and a unit can't lose more models than it has.

fire.removal.title: which models go
fire.removal: The target's owner takes off the casualties. Models that the shooters can bear on go first.

fire.officer.title: an officer under fire
fire.officer: When a unit that holds an officer takes casualties, he is tested for before any model comes off.

fire.morale.title: morale after a shot
fire.morale: A target that lost models tests its morale, and that ends the shooters' activation.
fire.morale.inferred: A skirmisher's move may still follow.

fire.target.title: a valid target
fire.target: The target must be an enemy that is still in play.

fire.range.title: range
fire.range: The unit must be able to shoot, and the target must be within its range.

fire.arc.title: arc of fire
fire.arc: "The target must be in the formation's arc. A front arc spreads {{ n.front_arc|num }}° to each side."

fire.sight.title: line of sight
fire.sight: At least one line of sight must be clear of other units and of terrain that blocks sight.

cover.hidden.title: out of sight
cover.hidden: A unit that hard cover hides completely can't be shot at. One that is partly hidden can, and has hard cover however far back it stands.
cover.hidden.inferred: Artillery can't shoot at a hidden unit either.

cover.majority.title: most models screened
cover.majority: Terrain gives cover if it screens over half of the target from over half of the shooters.

cover.contact.title: touching the obstacle
cover.contact: A unit also has cover when one of its bases touches the obstacle and the obstacle lies between it and the shooters.

cover.disputed.title: doubtful cover
cover.disputed: When it is too close to call, the unit has light cover.

cover.distant.title: far behind hard cover
cover.distant: Hard cover counts only as light for a unit that stands well back from it.

cover.reach.title: how near hard cover must be
cover.reach: "A unit is close to hard cover when some model is within {{ n.hard_cover_reach|inches }} of the terrain that screens it."

cover.single.title: one cover only
cover.single: Light and hard cover never add up.
cover.single.inferred: The better of them counts.

cover.cavalry.title: cavalry in cover
cover.cavalry: Hard cover gives cavalry only light cover.

cover.artillery.title: cover against artillery
cover.artillery: Against artillery, hard cover counts as light. Light cover stays light.

cover.open.title: cover in the open
cover.open: "{{ 'Against shooting, ' ~ covered|listed ~ ' have light cover even in the open, in any formation.' if covered else 'No type of unit has cover in the open.' }}"

skirmish.who.title: who may skirmish
skirmish.who: "{{ 'Only ' ~ skirmishers|listed if skirmishers else 'No type of unit' }} may skirmish."

skirmish.move.title: the skirmish move
skirmish.move: "The unit may go up to {{ n.skirmish_move|percent }} of its move in any direction, but never into contact."

skirmish.fire.title: the skirmish shot
skirmish.fire: "The shot has {{ n.skirmish_dice }} dice. The unit takes it at the start of its move or at the end, never on the way."
skirmish.fire.inferred: Either the shot or the move may be left out.

reform.order.title: changing formation
reform.order: Any unit may spend its activation on a new formation, provided that the order test succeeds.

reform.formation.title: formations allowed
reform.formation: Each unit type has its own list of formations, and may use no other.

volley.formation.title: who may volley
volley.formation: "{{ 'A volley needs ' ~ volleying|join(' or ') if volleying else 'No formation may volley' }}."
volley.formation.inferred: "Only infantry may volley{{ ', and a square is not close order' if say('words.formation.square') not in volleying|default([]) }}."

volley.target.title: a volley's target
volley.target: Of the enemies ahead of the unit, only the closest may be given a volley.

volley.accuracy.title: a volley's accuracy
volley.accuracy: "A volley needs {{ n.volley_bonus }} less on each die to hit."

volley.range.title: a volley's range
volley.range: "Whether a volley may go beyond {{ n.short_range|inches }} depends on the reading volley-range."

disorder.states.title: disorder markers
disorder.states: "With no marker a unit is steady, {{ 'with 1 disordered, ' if n.broken_markers > 1 }}with {{ n.broken_markers }} broken. At {{ n.routed_markers }} it routs and leaves play."
disorder.states.inferred: Markers don't change its formation.

disorder.permanent.title: the half-strength marker
disorder.permanent: "Once it is down to {{ n.half_strength|percent }} of its original strength, a unit carries a marker that it can never lose. That marker counts like any other."
disorder.permanent.inferred: It can itself rout the unit.

rally.who.title: who may rally
rally.who: A unit with a marker may try to rally.
rally.who.inferred: It needs no order test first.

rally.compulsory.title: compulsory rally
rally.compulsory: Rallying is the only thing that a broken unit may do in its turn, and it has to try.

rally.test.title: the rally test
rally.test: "Roll two dice. Take off {{ n.marker_penalty }} for each marker. Add the unit's discipline, {{ 'its bonus for ' ~ steadying|join(' or ') ~ ', ' if steadying }}and {{ n.officer_bonus }} within {{ n.officer_range|inches }} of the officer's unit. A total of {{ n.rally_pass }} or more passes."

rally.pass.title: a passed rally
rally.pass: Every marker but the permanent one goes. The unit does nothing more this turn.

rally.fail.title: a failed rally
rally.fail: "On a failing total above {{ n.rally_panic }}, the markers stay and the unit retreats."

rally.panic.title: panic
rally.panic: "On a total of {{ n.rally_panic }} the unit gains {{ n.rally_panic_markers|count('marker') }} and retreats, or routs if it then has {{ n.routed_markers }}. For lower totals see the reading rally-panic."

turn.side.title: whose turn it is
turn.side: A turn belongs to one side. Enemy units, and those that have left the field, can't act in it.

turn.once.title: one activation a turn
turn.once: Each unit gets one activation in a turn, even if the order then fails.

turn.adjust.title: the umpire's hand
turn.adjust: Where these rules fall silent, the umpire may set any unit's state. That uses no activation and causes no test.

turn.victory.title: who wins
turn.victory: >-
  The scenario says what scores. The side with the most points wins, and a tie for the most is a draw. A round ends when the side that
  began is about to act again, or when the game does. Models that fled are lost; those in reserve or marched off are not.

order.test.title: the order test
order.test: "Before any action but a rally, roll as for a rally test. On {{ n.order_pass }} or more the unit acts; otherwise nothing happens."

officer.test.title: the officer test
officer.test: "Roll two dice: he falls on {{ n.officer_falls }} or less, and his bonus ends at once. If his unit leaves play, so does he. A side may have several, whose bonuses don't add up."

morale.test.title: the morale test
morale.test: "Roll as for a rally test, less {{ n.casualty_penalty }} for each model lost in this action. {{ n.morale_pass }} or more passes. A failure brings {{ n.morale_fail_markers|count('marker') }}, or {{ n.morale_collapse_markers }} on a total of {{ n.morale_collapse }} or less. If failing leaves the unit broken, it also retreats."

morale.friends.title: friends' morale
morale.friends: "The loss of a whole unit, by fire or by flight, or the fall of an officer shakes all friends up to {{ n.friends_range|inches }} away. They test morale in file order, and any that flee shake their own neighbours. No unit tests twice in one action."

retreat.move.title: retreat
retreat.move: "The unit goes {{ n.retreat_move|percent }} of its speed straight away from the cause, or else from the nearest enemy, without turning or re-forming. It goes through friends but can't end on one. Enemies, impassable terrain and the table's edge halt it."

move.distance.title: how far a unit moves
move.distance: "A unit moves up to its speed times its formation's factor, measured along its centre's straight path. Each {{ 'centimetre' if metric else 'inch' }} of rough ground costs {{ n.rough_cost|num }}, and crossing a rough line counts as {{ n.base|inches }} of it. Where areas overlap, the one listed later decides, and a road or a bridge also crosses the lines listed before it. The unit may end facing any way. Closing up after losses doesn't shift it sideways."

move.clear.title: a clear path
move.clear: "A unit may not pass through enemies or impassable terrain, leave the table, or end on another unit or within {{ n.enemy_gap|inches }} of an enemy. Re-forming obeys this too."

move.enter.title: reserves
move.enter: A unit in reserve comes on with an order. Its centre ends within one move of the edge, by a clear path. Until then it can neither act nor be harmed.

move.leave.title: marching off
move.leave: A unit whose centre is within one move of an edge, by a clear path, may be ordered off the table. It doesn't come back, and it is no loss.

attack.who.title: who may attack
attack.who: "Artillery may not attack{{ ', nor may a unit in ' ~ squares|join(' or ') if squares }}."

attack.reach.title: an attack's reach
attack.reach: The target must be an enemy in play, within the attacker's move. On a table the attacker goes straight to contact, with cover judged from where it started. Cover in the open doesn't count.

attack.fight.title: the fight
attack.fight: "Both units roll {{ n.fight_dice }} dice, or {{ n.disordered_fight_dice }} with a marker, hitting on their fighting value. A model takes {{ n.fight_hits }} hits: {{ n.fight_cover_hits }} more for a defender in cover, {{ n.fight_cavalry_hits }} more for cavalry fighting foot or guns not in square, {{ n.fight_square_hits }} more for a square fighting cavalry. Officer tests, removal and morale follow as for a shot, the defender first."

attack.result.title: who gives way
attack.result: A fight that has not already driven off or finished either unit is lost by the side with more casualties, which retreats. The defender wins a draw.

unit.profile.title: unit types
unit.profile: The figures for each unit type and formation. Only who may skirmish, who has cover in the open and which formations help a rally come from the two rulebook pages.

table.measure.title: measuring on a table
table.measure: "Bases are circles {{ n.base|inches }} across unless a unit has its own size, and distances run between their nearest edges. A model is screened when cover lies between it and most of the shooters. Shooters ignore the whole length of a wall or hedge within {{ n.own_cover_reach|inches }} of them, unless it is as near the target; the other sides of an enclosure still count. They also ignore an area that they stand in, unless the target does too. Touching terrain covers a unit only if most of it is across the line, or in the area or beyond its near edge."

table.objective.title: objectives
table.objective: "An objective is held by the only side with a base within {{ n.objective_range|inches }} of it when play ends."

rally-panic: The book gives a result for a rally total of 2, and none for less.
rally-panic.two-or-less: a total below {{ n.rally_panic }} is a panic too.
rally-panic.exactly-two: a total below {{ n.rally_panic }} is a plain failure.

disordered-skirmish: Skirmishing and disorder each cut a shot's dice; the book doesn't say what both do together.
disordered-skirmish.six-dice: "a skirmisher with a marker still rolls {{ [n.skirmish_dice, n.disordered_dice]|min }} dice."
disordered-skirmish.three-dice: "a skirmisher with a marker rolls {{ n.disordered_skirmish_dice }} dice."

volley-range: The book describes the volley as short-range fire, but lists no range among its conditions.
volley-range.any: a volley may go as far as the unit can shoot.
volley-range.short: "a volley may go no further than {{ n.short_range|inches }}."

half-strength-marker: The book doesn't say when a new permanent marker is placed.
half-strength-marker.before-morale: the half-strength marker is placed first, and so weighs on the morale test that follows.
half-strength-marker.after-morale: the new half-strength marker is placed after the morale test, before any retreat.

officer-own-unit: The book gives a bonus near the officer's unit, and doesn't mention that unit itself.
officer-own-unit.counts: the officer's own unit has his bonus.
officer-own-unit.excluded: the officer's own unit has no bonus from him.

partly-hidden: The book gives hard cover to a partly hidden unit, without saying how large a part.
partly-hidden.most-models: most of the models must be out of sight for hard cover.
partly-hidden.any-model: one model out of sight is enough for hard cover.

attack.evade.title: evading
attack.evade: "If a special rule allows it, a unit that isn't broken may try to evade an attack whose order has passed. It takes an order test, which uses no activation. If it passes, it shoots as in a skirmish, if it can, and goes half its speed straight away. The attacker fights only if it has stood its ground and can still reach; if it can't, it follows as far as it may."

attack.counter-charge.title: counter-charging
attack.counter-charge: "If a special rule allows it, a unit that isn't broken may take an order test to meet an attack halfway. Then neither has cover, and special rules count both as attacking."

attack.follow-up.title: following up
attack.follow-up: "If a special rule allows it, a unit whose attack drove its enemy back or out of play may at once attack again, with no order test. It may do so once a turn, and not if it is broken."

changes: Changes to the rules
changes.note: Everything else is played as usual.
measure: "Each inch of the usual rules is {{ per_inch|inches }} here."
no-changes: Nothing is changed.
entry-changes: "{{ name }}{{ ' (new)' if new }}. {{ figures|join('; ')|cap }}."
chapter.changed: Changed rules
chapter.special: Special rules
chapter.traits: Traits
column.arm: Arm
column.skirmishes: May skirmish
column.cover_in_open: Cover in the open
column.traits: Traits
column.lines: Lines
column.gap: Gap
column.volleys: May volley
column.square: Fights as a square

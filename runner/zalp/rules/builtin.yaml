# The built-in ruleset. A scenario's `rules` and the --rules option overlay any part of it.
# schemas/ruleset.schema.json describes every key. Distances are inches.
format: 1

readings:
  rally-panic: two-or-less
  disordered-skirmish: six-dice
  volley-range: any
  half-strength-marker: before-morale
  officer-own-unit: counts
  partly-hidden: most-models

numbers:
  fire_dice: 12
  disordered_dice: 6
  skirmish_dice: 6
  disordered_skirmish_dice: 3
  short_range: 12
  short_range_hits: 2
  long_range_hits: 3
  light_cover_hits: 1
  hard_cover_hits: 2
  hard_cover_reach: 1
  volley_bonus: 1
  skirmish_move: 0.5
  broken_markers: 2
  routed_markers: 3
  half_strength: 0.5
  marker_penalty: 1
  officer_bonus: 1
  officer_range: 12
  rally_pass: 6
  rally_panic: 2
  rally_panic_markers: 1
  order_pass: 6
  officer_falls: 2
  morale_pass: 6
  morale_collapse: 2
  morale_fail_markers: 1
  morale_collapse_markers: 2
  casualty_penalty: 1
  friends_range: 12
  retreat_move: 0.5
  rough_cost: 2
  enemy_gap: 1
  fight_dice: 12
  disordered_fight_dice: 6
  fight_hits: 2
  fight_cover_hits: 1
  fight_cavalry_hits: 1
  fight_square_hits: 1
  front_arc: 45
  base: 1
  touch: 0.05
  own_cover_reach: 1
  objective_range: 3

types:
  line-infantry: &foot
    {arm: infantry, size: 12, speed: 6, range: 18, accuracy: 5, fighting: 6, discipline: 0, points: 4,
     formations: [open, close, square, column], skirmishes: false, cover_in_open: false}
  grenadiers: {<<: *foot, fighting: 5, discipline: 1, points: 6}
  light-infantry: {<<: *foot, speed: 8, points: 6, skirmishes: true, cover_in_open: true}
  skirmishers:
    {<<: *foot, size: 6, speed: 8, range: 12, points: 2, formations: [open, column],
     skirmishes: true, cover_in_open: true}
  light-cavalry: &horse
    {arm: cavalry, size: 6, speed: 12, range: 12, accuracy: 5, fighting: 6, discipline: 0, points: 4,
     formations: [open, close, column], skirmishes: true, cover_in_open: false}
  irregular-cavalry: {<<: *horse, discipline: -1, points: 3, formations: [open, column]}
  heavy-cavalry:
    {<<: *horse, speed: 10, range: none, accuracy: none, fighting: 5, discipline: 1, points: 6, skirmishes: false}
  light-artillery: &gun
    {arm: artillery, size: 4, speed: 4, range: 24, accuracy: 5, fighting: 6, discipline: 0, points: 4,
     formations: [open, column], skirmishes: false, cover_in_open: true}
  medium-artillery: {<<: *gun, speed: 3, range: 36, points: 6}
  heavy-artillery: {<<: *gun, speed: 2, range: 48, points: 8}

formations:
  open: {arc: all-round, speed_factor: 1, layout: ranks, lines: 2, gap: 1, test_bonus: 0, volleys: false, square: false}
  close: {arc: front, speed_factor: 1, layout: ranks, lines: 2, gap: 0, test_bonus: 1, volleys: true, square: false}
  square: {arc: all-round, speed_factor: 0.5, layout: hollow, lines: 1, gap: 0, test_bonus: 1, volleys: false, square: true}
  column: {arc: front, speed_factor: 1.5, layout: files, lines: 2, gap: 0, test_bonus: 0, volleys: false, square: false}

terrain:
  hedge: &hedge {shape: line, cover: light, blocks_sight: false, rough: false, impassable: false}
  fence: *hedge
  wall: &wall {<<: *hedge, cover: hard}
  earthwork: *wall
  wood: &wood {shape: area, cover: light, blocks_sight: false, rough: true, impassable: false}
  building: {<<: *wood, cover: hard, blocks_sight: true}
  marsh: {<<: *wood, cover: none}
  water: {<<: *wood, cover: none, rough: false, impassable: true}
  road: &road {<<: *wood, cover: none, rough: false, spans: true}
  bridge: *road
  hill: {<<: *wood, cover: none, rough: false, high: true}
  stream: {<<: *hedge, cover: none, rough: true}

# Whose rule each one is. `inferred` marks a book rule with a clause that we worked out ourselves.
sources:
  fire.dice: {basis: book, citation: &dice Расчет результатов стрельбы}
  fire.hit: {basis: book, citation: *dice, inferred: true}
  fire.casualties: {basis: book, citation: &losses Удаление потерь, inferred: true}
  fire.removal: {basis: book, citation: *losses}
  fire.officer: {basis: book, citation: *losses}
  fire.morale: {basis: book, citation: Завершение стрельбы, inferred: true}
  fire.target: &ours {basis: supplement}
  fire.range: *ours
  fire.arc: *ours
  fire.sight: *ours
  cover.hidden: {basis: book, citation: &ground Как ландшафт влияет на стрельбу, inferred: true}
  cover.majority: {basis: book, citation: *ground}
  cover.contact: {basis: book, citation: *ground}
  cover.disputed: {basis: book, citation: *ground}
  cover.distant: {basis: book, citation: *ground}
  cover.reach: *ours
  cover.single: {basis: book, citation: *ground, inferred: true}
  cover.cavalry: {basis: book, citation: *ground}
  cover.artillery: {basis: book, citation: *losses}
  cover.open: {basis: book, citation: *losses}
  skirmish.who: &skirmish {basis: book, citation: "Действие: перестрелка"}
  skirmish.move: *skirmish
  skirmish.fire: {<<: *skirmish, inferred: true}
  reform.order: {basis: book, citation: "Действие: перестроение"}
  reform.formation: *ours
  volley.formation: {basis: book, citation: &volley "Действие: залп", inferred: true}
  volley.target: {basis: book, citation: *volley}
  volley.accuracy: {basis: book, citation: *volley}
  volley.range: {basis: reading, citation: *volley}
  disorder.states: {basis: book, citation: &rally "Действие: сбор", inferred: true}
  disorder.permanent: {basis: book, citation: &test Тест на сбор, inferred: true}
  rally.who: {basis: book, citation: *rally, inferred: true}
  rally.compulsory: {basis: book, citation: *rally}
  rally.test: {basis: book, citation: *test}
  rally.pass: {basis: book, citation: *test}
  rally.fail: {basis: book, citation: *test}
  rally.panic: {basis: book, citation: *test}
  turn.side: *ours
  turn.once: *ours
  turn.adjust: *ours
  turn.victory: *ours
  order.test: *ours
  officer.test: *ours
  morale.test: *ours
  morale.friends: *ours
  retreat.move: *ours
  move.distance: *ours
  move.clear: *ours
  move.enter: *ours
  move.leave: *ours
  attack.who: *ours
  attack.reach: *ours
  attack.fight: *ours
  attack.result: *ours
  attack.evade: *ours
  attack.counter-charge: *ours
  attack.follow-up: *ours
  unit.profile: *ours
  table.measure: *ours
  table.objective: *ours

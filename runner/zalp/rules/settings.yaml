# The settings of the ruleset that each rule is made of. An overlay that changes one makes that rule a house rule.
fire.dice: [numbers.fire_dice, numbers.disordered_dice]
skirmish.fire: [numbers.disordered_dice, numbers.skirmish_dice, numbers.disordered_skirmish_dice]
fire.casualties: [numbers.short_range, numbers.short_range_hits, numbers.long_range_hits, numbers.light_cover_hits,
  numbers.hard_cover_hits]
volley.range: [numbers.short_range]
cover.reach: [numbers.hard_cover_reach]
volley.accuracy: [numbers.volley_bonus]
skirmish.move: [numbers.skirmish_move]
disorder.states: [numbers.broken_markers, numbers.routed_markers]
disorder.permanent: [numbers.half_strength]
order.test: [numbers.marker_penalty, numbers.officer_bonus, numbers.officer_range, numbers.order_pass,
  formations.test_bonus]
morale.test: [numbers.marker_penalty, numbers.officer_bonus, numbers.officer_range, numbers.morale_pass,
  numbers.morale_collapse, numbers.morale_fail_markers, numbers.morale_collapse_markers, numbers.casualty_penalty,
  formations.test_bonus]
rally.test: [numbers.marker_penalty, numbers.officer_bonus, numbers.officer_range, numbers.rally_pass,
  formations.test_bonus]
rally.panic: [numbers.rally_panic, numbers.rally_panic_markers, numbers.retreat_move]
rally.fail: [numbers.rally_panic, numbers.retreat_move]
officer.test: [numbers.officer_falls]
morale.friends: [numbers.friends_range]
retreat.move: [numbers.retreat_move]
move.distance: [numbers.rough_cost, terrain.rough, terrain.spans]
move.clear: [numbers.enemy_gap, terrain.impassable, terrain.spans]
attack.fight: [numbers.fight_dice, numbers.disordered_fight_dice, numbers.fight_hits, numbers.fight_cover_hits,
  numbers.fight_cavalry_hits, numbers.fight_square_hits, formations.square]
fire.arc: [numbers.front_arc, formations.arc]
table.measure: [numbers.base, numbers.touch, numbers.own_cover_reach, terrain.shape, terrain.cover,
  terrain.blocks_sight, terrain.high, types.base]
table.objective: [numbers.objective_range]
unit.profile: [types.arm, types.size, types.speed, types.range, types.accuracy, types.fighting, types.discipline,
  types.points, types.traits, formations.speed_factor, formations.layout, formations.lines, formations.gap]
skirmish.who: [types.skirmishes]
cover.open: [types.cover_in_open]
reform.formation: [types.formations]
volley.formation: [formations.volleys]
attack.who: [formations.square]

# Diagnostics about what a scenario or a ruleset says.
rules-inline: a scenario without a folder can't name a rules file.
rules-inline.hint: Write the changes themselves under rules.
circular: based_on goes round in a circle.
circular.hint: Base one of these on a built-in entry.
incomplete: "\"{{ word }}\" is new, and lacks {{ lacking|listed }}."
incomplete.hint: "{% if suggestion %}Did you mean \"{{ suggestion }}\"? If not, add{% else %}Add{% endif %} based_on, or give every value."
range-without-accuracy: a unit with a range needs an accuracy too.
range-without-accuracy.hint: Give both, or make both none.

no-formation: "the type {{ type }} has no formation \"{{ word }}\"."
no-formation.hint: "It has: {{ choices|join(', ') }}."
too-many-models: "that is more models than the unit's size, {{ size }}."
too-many-models.hint: Set size as well if the unit is larger.
permanent-marker: "with {{ models }} of {{ size }} models, a unit has the permanent marker."
permanent-marker.hint: Count it in markers, or leave markers out.
not-a-friend: "\"{{ unit }}\" is an enemy, and near lists friends."
not-a-friend.hint: Remove it, or check the two sides.
near-conflict: "this unit is also said to be near \"{{ unit }}\", which holds the officer."
near-conflict.hint: Change near_officer or near, so that they agree.
needs-table: "\"{{ key }}\" needs a table."
needs-table.hint: Add table, or state range and distance instead.
measured: "with a table, \"{{ key }}\" is measured, not stated."
measured.hint: Remove it.
no-range: without a table, this action needs a range.
no-range.hint: "Add, for instance, range: 10."
nearest-target: "target: nearest needs a table and an adaptive script."
nearest-target.hint: "Name the target, or add a table and script: adaptive."
either: "\"{{ key }}\" and \"{{ other }}\" can't both be given."
either.hint: Keep one of them.
distance-on-table: on a table, distance only limits a move that has towards.
distance-on-table.hint: "Write forward: 6, to: [x, y], or towards."
no-destination: this move doesn't say where to.
no-destination.hint: Give to, forward, back, left, right, towards or facing.
order-passed: "this order passed its test, so it needs \"{{ key }}\"."
order-passed.hint: Only an order that failed may leave out where it was going, or at whom.
whose-fact: "\"{{ key }}\" could be about \"{{ unit }}\" or \"{{ target }}\"."
whose-fact.hint: "Name the unit: units: {{ '{' ~ target ~ ': {' ~ key ~ ': …}}' }}."
same-roll: "\"{{ key }}\" is the same roll as \"{{ other }}\"."
same-roll.hint: Keep one of them.
turn-id: "turn {{ turn }} has this id too, so the two would share their seeded dice."
turn-id.hint: Give one of them another id.

no-place: on a table, every unit needs a place.
no-place.hint: "Add at: [x, y], or positions."
positions-count: "positions lists {{ count|count('model') }}."
positions-count.hint: Leave models out, or make the two agree.
off-table: "model {{ model }}, at [{{ at|join(', ') }}], is not wholly on the table."
off-table.hint: Move the unit further from the edge.
point-off-table: "this point is off the table, which is {{ size[0] }} by {{ size[1] }}."
point-off-table.hint: Points are [x, y], measured from the lower left corner.
overlap: "this unit overlaps \"{{ unit }}\"."
overlap.hint: Move one of them. Twelve models are 6 bases wide in close order, and 11 in open order.
own-overlap: "models {{ first }} and {{ second }} overlap."
own-overlap.hint: Keep their centres at least one base apart.
in-impassable: "this unit stands in impassable terrain ({{ type }})."
in-impassable.hint: Move it clear.
wrong-shape: "a {{ type }} is {{ 'a line' if shape == 'line' else 'an area' }}."
wrong-shape.hint: Give its points under {{ shape }}.
bad-line: this line has no length.
bad-line.hint: Give two different points.
bad-area: this outline crosses itself or encloses nothing.
bad-area.hint: List the corners in order, going round the edge.
objective-id: a unit already has this id.
objective-id.hint: Give the objective another.

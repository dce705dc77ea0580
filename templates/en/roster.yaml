# Army cards, and a unit's figures wherever they are told.
title: Army lists
introduction: "The sign {{ mark }} marks a figure that isn't the type's own, or a cost that the list sets for itself."
file: "From {{ file }}."
total: "Total: {{ points|count('point') }}{% if limit is not none %}, with {{ limit }} allowed{% endif %}."
over: "Over the limit of {{ limit }} by {{ over|count('point') }}."
unpaid: "Nothing pays for {{ figures|listed }} in \"{{ unit }}\". Give it a trait that does, or points of its own."
better: "{{ own }} (in place of {{ standard }})"

figure.size: size
figure.speed: speed
figure.range: range
figure.accuracy: accuracy
figure.fighting: fighting
figure.discipline: discipline
figure.modifier: shooting modifier
value.size: "{{ value }}"
value.speed: "{{ value|inches }}"
value.range: "{{ value|inches }}"
value.accuracy: "{{ value }}+"
value.fighting: "{{ value }}+"
value.discipline: "{{ value|signed if value else 0 }}"
value.modifier: "{{ value|signed if value else 0 }}"

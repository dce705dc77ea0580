# Diagrams and charts.
set-up: The set-up
after-turn: After turn {{ turn }}
turns: "{% if first == last %}Turn {{ first }}{% else %}Turns {{ first }} to {{ last }}{% endif %}"
after-round: After round {{ round }}
during-round: During round {{ round }}
rounds: "{% if first == last %}Round {{ first }}{% else %}Rounds {{ first }} to {{ last }}{% endif %}"
schematic: A schematic, not to scale
table: "A table {{ size[0]|num }} by {{ size[1]|num }} {{ 'cm' if metric else 'inches' }}. {{ places|join('; ')|cap }}."
stands: "{{ name }} at {{ at[0]|num }}, {{ at[1]|num }}"
unit-of: "{{ unit }} ({{ side }})"
distance.measured: "{{ length|inches }}"
distance.stated: "{{ length|inches }} as stated"
distance.officer: "{{ length|inches }} of {{ reach|inches }}"
distance.officer-near: within {{ reach|inches }}
balked: order failed
key.infantry: foot
key.cavalry: horse
key.artillery: guns
key.move: move
key.charge: charge
key.retreat: retreat
key.shot: fire
key.ruler: distance
key.command: within {{ reach|inches }} of the officer
key.routed: routed
key.moved: earlier position
key.fallen: casualty
key.screened: screened model
key.marker: disorder marker
key.officer: officer
key.arc: arc of fire
key.objective: objective
start: start
strength: Strength
strength.caption: Models left as the game went on, not counting those who fled
strength.side: "{{ side }}: {{ first }} to {{ last }}"
stepper: The battle, step by step
links: "On the map:"
slider: Step
previous: Previous
next: Next
keys: The arrow keys work too.

# Diagrams and charts.
set-up: The set-up
after-turn: After turn {{ turn }}
turns: "{% if first == last %}Turn {{ first }}{% else %}Turns {{ first }} to {{ last }}{% endif %}"
schematic: A schematic, not to scale
table: "A table {{ size[0]|num }} by {{ size[1]|num }} {{ 'cm' if metric else 'inches' }}. {{ places|join('; ')|cap }}."
stands: "{{ name }} at {{ at[0]|num }}, {{ at[1]|num }}"
key.moved: earlier position
key.fallen: casualty
key.screened: screened model
key.marker: disorder marker
key.officer: officer
key.arc: arc of fire
key.objective: objective
start: start
strength: Strength by turn
strength.caption: Models in play at the end of each turn
strength.side: "{{ side }}: {{ first }} to {{ last }}"
stepper: The battle, step by step
previous: Previous
next: Next
keys: The arrow keys work too.

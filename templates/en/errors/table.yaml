# Units of length.
other-unit: "this distance is in {{ 'centimetres, but the rules measure in inches' if written == 'cm' else 'inches, but the rules measure in centimetres' }}. Which is meant?"
other-unit.hint: "{{ 'Give it in inches, or put measure: {unit: cm} in the rules.' if written == 'cm' else 'Give it in centimetres, such as 30 or 30cm.' }}"
two-measures: "another set of rules in force has a different measure: unit {{ unit }}, per_inch {{ per_inch }}."
two-measures.hint: A game has one measure. Keep it in one place, or make the two agree.

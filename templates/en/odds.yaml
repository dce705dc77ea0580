# Exact odds and simulations.
exact: Exact odds over every roll that the script doesn't record.
simulated: "{{ games|count('game') }}, on seeds 1 to {{ games }}."
status: Final state
models: Models left, {{ mean|num(2) }} on average
officers: Officers
objectives: Objectives
nobody: nobody
share: "{{ share|percent(1) }} ({{ low|num(1) }}–{{ high|num(1) }})"
change: "{{ '+' if points > 0 }}{{ points|num(1) }}{{ ' !' if clear }}"
as-written: As written
difference: Change, points
games: Games worth replaying
out-of-action: Models out of action. See any game with zalp run --seed.
seed: Seed
typical: Typical
best: Best for {{ side }}
lapsed: >-
  Orders that lapsed: {{ shares[0] }}{% if shares|length > 1 %}, or {{ shares[1] }} with {{ overlay }}{% endif %}.{% if strict %}
  The script is strict, so zalp run stops at such an order; make it adaptive to see these games to the end.{% endif %}
intervals: >-
  In brackets: the 95% confidence interval (Wilson).{% if compared %} Both columns use the same seeds,
  and ! marks a change where their intervals don't overlap.{% endif %}
basis: "{% if rules %}These figures rest in part on supplements, Zalp's own rules, such as {{ rules|listed }}.{% else %}These figures rest on the ruleset in force.{% endif %}"
house: "House rules in force: {{ rules|listed }}."

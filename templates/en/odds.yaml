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
difference: Change, % points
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
again: The same seeds are played with each side moving first.
pooled: "All {{ games|count('game') }}"
first: "When {{ side }} moves first"
rest: "Everything below is from the games in which {{ side }} moves first, as the file has it."
usual-victory: >-
  The scenario has no victory conditions. So the winner is the side that {% if objectives %}holds more objectives at the end or,
  if that is even, {% endif %}has lost the smaller share of its models.
losses: Losses
mean-lost: Models fallen or fled, on average
lost: "{{ mean|num(1) }} ± {{ margin|num(1) }} of {{ models }}"
unit-status: "{{ unit|cap }}: final state"
unit-models: "{{ unit|cap }}: models left, {{ means[0]|num(2) }} on average{% if means|length > 1 %}, or {{ means[1]|num(2) }} with {{ overlay }}{% endif %}"
games-with: "With {{ overlay }}. Give zalp run those rules too."
commanded: Zalp's commander gave the orders that the script leaves out. Players who know the scenario may do better.
verdict.wins: >-
  {{ overlay }} {{ 'helps' if after > before else 'hurts' }} {{ side }}, which wins {{ after|percent(1) }} of games instead of {{ before|percent(1) }}:
  a {{ 'gain' if after > before else 'fall' }} of between {{ (least * 100)|num(1) }} and {{ (most * 100)|num(1) }} percentage points.
verdict.unclear-wins: >-
  These games can't tell whether {{ overlay }} helps either side: a change of up to {{ (most * 100)|num(1) }} percentage points
  in a side's wins could be chance. More games (-n) would narrow that.
verdict.losses: >-
  {{ overlay }} {{ 'helps' if after < before else 'hurts' }} {{ side }}, whose average loss in models goes from {{ before|num(2) }} to {{ after|num(2) }}.
verdict.unclear-losses: >-
  These games can't tell whether {{ overlay }} helps either side: a change of up to {{ most|num(2) }} in a side's average loss of models
  could be chance. More games (-n) would narrow that.
orders: Every order of one game. With this seed, and any rules that you gave it from outside, it plays the same again.

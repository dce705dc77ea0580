# A game as it was played: outcomes in place of dice, slips, and the score.
dice.notes: From the players' notes. Zalp rolled no dice.
dice.recorded: As the players recorded it. Where they gave an outcome, no dice are shown.
dice.mixed: Dice marked "seeded" come from seed {{ seed }}; the other dice and outcomes are as the players recorded them.
commanded: "Zalp gave the orders for {{ sides|listed }}."
told.pass: passed
told.fail: failed
told.collapse: collapse
told.broken: broken
told.routed: routed
told.panic: panic
told.survives: survives
told.falls: falls
band: "{{ band ~ ', as recorded' if band else 'not recorded' }}{% if measured is not none %} ({{ measured|inches }} measured){% endif %}"
photo: "[Picture: {{ name }}]"
often: "{{ times }} cases, each of which is in the record"
beyond: too far
crossed: >-
  {{ 'comes on' if entering else 'marches off' }}{{ ' by the ' ~ edge ~ ' edge' if edge }}{% if distance is not none %},
  {{ distance|inches }} of {{ limit|inches }}{% endif %}

question: "{{ reason }}. Is the unit misnamed, or is an earlier line wrong or missing? This line is left out."
the-end: the end of the game
forgot: "No rally was rolled for {{ unit }}."
slips: Slips that were played on
slip: "{{ place|cap }}: {{ reason }} ({{ rule }}). {{ should }}"
should.other: That order should not have been allowed.
should.formation: It should have been ordinary fire, without the volley's bonus.
should.arm: It should have been ordinary fire, without the volley's bonus.
should.volley.target: It should have been ordinary fire, or a volley at the nearest enemy ahead.
should.volley.range: It should have been ordinary fire, without the volley's bonus.
should.skirmish.who: It should have either moved or fired.
should.long: "It should have stopped after {{ limit|inches }}."
should.out-of-reach: There should have been no fight.
should.fire.range: There should have been no shot.
should.twice: It should have waited for its next turn.
should.other-side: It should have waited for its own side's turn.
should.rally.compulsory: It should have rolled to rally, and done nothing else.
should.neglected: A rally should have been rolled.
should.dice: "It should have been {{ dice|count('die') }}."
should.hits: "It should have been {{ dice|count('die') }}."
should.needless: There should have been no test.
should.no-reaction: It should have stood and fought.
should.reaction-broken: It should have stood and fought.
should.outcome: >-
  {% if told is number %}The loss should have been {{ best ~ ' at most' if best else 'none' }}{% elif best == 2 and told != 'pass' %}It
  should have gone better{% else %}It should have {{ 'failed' if best == 1 else 'gone worse' }}{% endif %}.

who-wins: Who wins
draw: a draw
on-points: "{{ side ~ ' won' if side else 'The game was drawn' }} on points, {{ score|join(' to ') }}."
agreed: "The players agreed {{ 'that ' ~ side ~ ' had won' if side else 'on a draw' }}{{ ' (' ~ by ~ ')' if by }}."
by.concession: by concession
by.agreement: ""
by.time: time had run out
by.points: on points
column.side: Side
column.for: Scored for
column.points: Points
award.end: "{{ place|cap }}, held at the end"
award.each-round: "{{ place|cap }}, held for {{ rounds }} {{ 'round' if rounds == 1 else 'rounds' }}"
award.most-rounds: "{{ place|cap }}, held longest: {{ rounds }} {{ 'round' if rounds == 1 else 'rounds' }}"
award.losses: "Losses under {{ share|num }}%: {{ lost|count('model') if lost else 'none' }}"
award.fewest: "The smallest share of losses: {{ lost|count('model') if lost else 'none' }}"
award.left: "Marched off: {{ unit or count ~ (' unit' if count == 1 else ' units') }}"

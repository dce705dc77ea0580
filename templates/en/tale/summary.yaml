# What a story says of the whole game. `side` is the winner, and `others` are clauses about the places that it lacks.
# `ruin` is what defeat cost the loser, and `mainstay` the place that gave most of the winning score. `sole` is the winner's
# only award. Any of these may be empty.
verdict.field:
  - "{{ side }} won outright: after {{ rounds|spelt('rounds') }} {{ enemy }} had not a unit left on the field."
  - "The day went to {{ side }}, for at the end of it there was no enemy left to dispute the field."
verdict.field.drawn: Nobody won, for after {{ rounds|spelt('rounds') }} neither side had a unit left on the field.
verdict.objectives:
  - "{{ side }} held {{ place }}{{ ',' if ' and ' in place.nom }} and won the day{{ ', ' ~ ruin if ruin }}{% if others %}; {{ others|listed }}{% endif %}."
  - "{{ side }} ended the day in possession of {{ place }}, and so won it{{ ', ' ~ ruin if ruin }}{% if others %}; {{ others|listed }}{% endif %}."
verdict.objectives.drawn:
  - "Neither side could claim the day{% if others %}: at the end {{ others|listed }}{% endif %}."
  - "{{ rounds|spelt('rounds') }} settled nothing{% if others %}, for at the close {{ others|listed }}{% endif %}."
verdict.none.drawn:
  - >-
    {% if tenor == 'massacre' and ahead %}In {{ rounds|spelt('rounds') }} {{ ahead }} all but destroyed the enemy.
    {% elif tenor == 'bloodless' %}Nothing came of {{ rounds|spelt('rounds') }} in the field.
    {% else %}After {{ rounds|spelt('rounds') }} neither side had driven the other from the field{% if ahead %}, but {{ ahead }} had come off much the better{% endif %}.{% endif %}
  - >-
    {% if ahead %}{{ ahead }} had {{ 'very much' if tenor == 'massacre' }} the better of {{ rounds|spelt('rounds') }} of fighting, without clearing the field
    {% else %}The action lasted {{ rounds|spelt('rounds') }} and ended with no decision{% endif %}.
verdict.unfinished.drawn: The account breaks off in the {{ rounds|spelt('ordinal') }} round, with the game unfinished.
verdict.score:
  - "{{ side }} won on points, {{ score|join(' to ') }}{{ ', thanks above all to ' ~ mainstay if mainstay else ', by ' ~ sole if sole }}{{ ', ' ~ ruin if ruin }}."
  - "{{ side }} took the game {{ score|join(' to ') }}{{ ', chiefly by holding ' ~ mainstay if mainstay else ' by ' ~ sole if sole }}{{ ', ' ~ ruin if ruin }}."
verdict.score.drawn: "After {{ rounds|spelt('rounds') }} the game was drawn on points, {{ score|join(' to ') }}."
verdict.agreed: >-
  {% if way == 'concession' %}{{ side }} won when {{ enemy }} conceded, in the {{ rounds|spelt('ordinal') }} round.
  {% else %}{{ 'Time ran out after' if way == 'time' else 'After' }} {{ rounds|spelt('rounds') }}{{ ', and' if way == 'time' }}
  the players gave the game to {{ side }}{{ ' on points' if way == 'points' else ' (' ~ by ~ ')' if by and not way }}.{% endif %}
verdict.agreed.drawn: >-
  {{ 'Time ran out after' if way == 'time' else 'After' }} {{ rounds|spelt('rounds') }}{{ ', and' if way == 'time' }}
  the players called it a draw{{ ' (' ~ by ~ ')' if by and not way }}.
place.held: "{{ side }} {{ 'held' if first }} {{ place }}"
place.disputed: "{{ place }} {{ place.agree('was') }} still in dispute"
place.empty: nobody held {{ place }}
ruin.army: >-
  while {{ 'every one' if count == of else count|spelt('cardinal') }} of {{ side.possessive }} {{ of|spelt('cardinal') }} units
  {{ {'fled': 'fled the field', 'destroyed': 'perished', 'both': 'perished or fled'}[how] }}
ruin.destroyed: while {{ side }} lost {{ unit }} to the last man
ruin.fled: while {{ side }} saw {{ unit }} run from the field

scoring:
  - "{{ side }} earned {{ points|spelt('cardinal') }} {{ points|form('point') }} by {{ awards|listed }}."
  - "{{ side.possessive }} {{ points|spelt('cardinal') }} {{ points|form('point') }} came from {{ awards|listed }}."
handover:
  - "{{ place }} changed hands in the {{ round|spelt('ordinal') }} round, passing from {{ enemy }} to {{ side }} for good."
  - "In the {{ round|spelt('ordinal') }} round {{ side }} took {{ place }} from {{ enemy }}, and did not give {{ place.them }} up."
award.end: "{{ 'still' if again }} holding {{ place.acc }} at the end"
award.each-round: holding {{ place.acc }} for {{ rounds|spelt('rounds') }}
award.most-rounds: holding {{ place.acc }} the longest
award.losses: keeping losses under {{ share|num }}%
award.left: "marching {{ unit or count|spelt('cardinal') ~ ' ' ~ count|form('unit') }} off the field"
award.fewest-losses: suffering less in proportion

losses: "{{ parts|join(', ') }}."
losses.first: "the day cost {{ side }} {{ lost|count('headcount') }} out of {{ of }}"
losses.first.all: "the day cost {{ side }} every man of {{ of }}"
losses.next: "and {{ side }} {{ lost }} out of {{ of }}"
losses.next.all: "while {{ side }} lost all {{ of }}"
losses.next.none: "while {{ side }} did not lose a man"
flight: "{{ parts|join(', ') }}."
flight.first: >-
  {% if count == of %}{{ side.possessive }} whole force{% else %}{{ count|spelt('cardinal') }} of {{ side.possessive }}
  {{ of|spelt('cardinal') }} units{% endif %} ran
flight.next: "{{ 'and so did' if same else 'as did' }} {{ count|spelt('cardinal') }} of {{ side.possessive }}"
tide:
  - "The tide turned in the {{ round|spelt('ordinal') }} round, when {{ side.possessive }} losses overtook {{ enemy.possessive }}, counting those who ran."
  - "Going into the {{ round|spelt('ordinal') }} round {{ enemy }} had suffered more, but then the tide turned for good."
worst-round:
  - "The worst of it for {{ side }} was the {{ round|spelt('ordinal') }} round, when {{ lost|spelt('men') }} fell or fled{% if units %} and {{ units }} went out of the fight{% endif %}."
  - "The heaviest blow to {{ side }} came in the {{ round|spelt('ordinal') }} round{% if units %}, with the loss of {{ units }}{% endif %}: {{ lost|spelt('men') }} {{ 'in all' if units }} fell or fled."

array:
  - "{{ side }} drew up with {% for wing in wings %}{{ 'and' if loop.last }} {{ wing.units }} {{ wing.where }}{{ ',' if not loop.last }} {% endfor %}{{ reserve }}."
  - "{{ side }} had {% for wing in wings %}{{ 'and' if loop.last }} {{ wing.units }} {{ wing.where }}{{ ',' if not loop.last }} {% endfor %}{{ reserve }}."
array.listed: ["{{ side }} brought {{ units }} {{ reserve }}.", "{{ side }} took the field with {{ units }} {{ reserve }}."]
array.counted: ["{{ side }} brought {{ count|spelt('cardinal') }} units.", "{{ side }} began with {{ count|spelt('cardinal') }} units on the field."]
array.reserve: "; {{ units }} waited in reserve"
wing.left: on the left
wing.centre: in the centre
wing.right: on the right
advance: ["It was {{ side }} that went forward in strength.", "{{ side }} did most of the advancing."]
advance.both: [Both lines went forward., Both sides advanced.]
lull.opening.marches: "The first {{ 'round' if rounds == 1 else rounds|spelt('rounds') }} went in marching."
lull.opening.noise: "The {{ 'fighting' if charges else 'firing' }} of the first {{ 'round' if rounds == 1 else rounds|spelt('rounds') }} hurt nobody."
lull.opening.nothing: "Nothing came of the first {{ 'round' if rounds == 1 else rounds|spelt('rounds') }}."
lull.later.marches: "There was a pause {{ span }}, with marching and no fighting."
lull.later.noise: "{{ span }} not a man fell, for all the {{ 'fighting' if charges else 'firing' }}."
lull.later.nothing: "{{ span }} there was no fighting at all."
lull.whole.marches: The whole day went in marching, and not a shot was fired.
lull.whole.noise: >-
  {% if shots %}The troops opened fire {{ shots|spelt('times') }}{{ ' and' if charges }}{% else %}The troops{% endif %}
  {% if charges %}came to blows {{ charges|spelt('times') }}{% endif %}, and not a man fell.
lull.whole.nothing: Nobody marched, and nobody fired.
first-blood:
  - "{{ unit }} drew first blood {{ when }}, at the expense of {{ target }}."
  - "The first loss of the day came {{ when }}, when {{ unit }} hit {{ target }}."

departure: ["{{ when }} {{ unit }} marched off the field.", "{{ when }} {{ unit }} left the field under orders."]
mention.staunch:
  - "{{ unit }} faced {{ count|spelt('cardinal') }} morale tests and failed none{% if of %}, and {{ unit.agree('was') }} still there at the end, {{ of|spelt('men') }} strong{% endif %}."
  - "Through it all {{ unit }} passed {{ count|spelt('cardinal') }} morale tests out of {{ count|spelt('cardinal') }}{{ ', and had ' ~ of|spelt('men') ~ ' left at the close' if of }}."
mention.deadliest:
  - "Nobody did more harm than {{ unit }}: {{ 'all' if count == of else (count if of > 20 else count|spelt('cardinal')) ~ ' of' }} the enemy's {{ of|spelt('cardinal') }} casualties were {{ unit.their }} work."
  - "The honours go to {{ unit }}, with {{ 'all' if count == of else (count if of > 20 else count|spelt('cardinal')) ~ ' of' }} the enemy's {{ of|spelt('cardinal') }} casualties."
mention.futile:
  - "{{ unit }} fired {{ count|spelt('times') }} and never brought down a man."
  - "{{ unit }} opened fire {{ count|spelt('times') }} with nothing to show for it."
mention.idle: ["{{ unit }} never came into action.", "{{ unit }} took no part in the fighting."]
mention.unscathed: ["{{ unit }} fought and came through without losing a man.", "{{ unit }} had {{ unit.their }} share of the fighting, and not one casualty."]
mention.brunt:
  - "{{ unit }} bore the brunt, with {{ 'all' if count == of else (count if of > 20 else count|spelt('cardinal')) ~ ' of' }} {{ side.possessive }} {{ of|spelt('cardinal') }} casualties{{ {'destroyed': ', and perished to a man', 'fled': ', before running'}.get(fate, '') }}."
  - "Nobody suffered more than {{ unit }}, {{ 'who' if unit.plural else 'which' }} {{ 'fell to the last man' if fate == 'destroyed' else 'lost ' ~ count|spelt('men') }}{{ ' and ran' if fate == 'fled' }}."
mention.brunt.known: "{{ unit }} had borne the brunt, with {{ 'all' if count == of else (count if of > 20 else count|spelt('cardinal')) ~ ' of' }} {{ side.possessive }} {{ of|spelt('cardinal') }} casualties."
powder:
  - "Much powder was wasted: the troops opened fire {{ of }} times, and {{ count }} times nobody fell."
  - "Of the {{ of }} times that a unit fired, {{ count }} were to no effect."
remnant: "At the close {{ parts|join('; ') }}."
remnant.first: "{{ side }} had {{ of|spelt('cardinal') }} {{ of|form('unit') }} on the field, {{ say('tale.remnant.steady', count=count, of=of) }}"
remnant.next: "{{ side }} had {{ of|spelt('cardinal') }}, {{ say('tale.remnant.steady', count=count, of=of) }}"
remnant.steady: >-
  {% if of == 1 %}{{ 'in good order' if count else 'and that one shaken' }}
  {% elif count in (0, of) %}{{ 'both' if of == 2 else 'all' }} {{ 'in good order' if count else 'of them shaken' }}
  {% else %}{{ count|spelt('cardinal') }} of them in good order{% endif %}
friction:
  - "{{ side.possessive }} orders miscarried {{ count|spelt('times') }}, and {{ enemy.possessive }} {{ 'only' if of }} {{ of|spelt('times') }}."
  - "{{ side }} saw {{ count|spelt('cardinal') }} orders come to nothing, against {{ of|spelt('cardinal') if of else 'none' }} for {{ enemy }}."

# `side` is the winner or, without one, the side with fewer men fallen or fled.
judgement.bloodless: [Everyone who had marched out could march home again., It can hardly be called a battle.]
judgement.massacre: ["It was less a battle than a massacre.", "For {{ enemy }} it was not a defeat so much as a slaughter."]
judgement.slight: [Neither side was much the worse for the day., It was a brush rather than a battle.]
judgement.dear:
  - "{{ side }} paid dearly for the victory, with more men fallen or fled than the loser."
  - "It was a victory, but counting the fallen and the fled, it cost {{ side }} more than defeat cost {{ enemy }}."
judgement.nerve:
  - "{{ side }} had no advantage in the killing, but showed the steadier nerve: fewer of the winner's men ran."
  - "The winner bled no less than the loser; it was in the number who ran that the two differed."
judgement.cheap: ["{{ side }} could hardly have asked for a cheaper victory.", "It was a one-sided affair, and {{ side }} came out of it lightly."]
judgement.hard: ["The victory was hard earned, and {{ side }} had the gaps in the ranks to show for it.", "It was a hard-won day, and it left the winner badly mauled."]
judgement.fair: ["All in all, {{ side }} had not paid too dearly for the day.", "It was a sound victory, at a price that {{ side }} could bear."]
judgement.edge: ["If losses are the measure, {{ side }} had much the better of it.", "Of the two, {{ enemy }} had far more to regret."]
judgement.bloody: ["Both sides were badly mauled, and neither had much to show for it.", "It was a bloody day, and the cost was shared."]
judgement.even: [There was little to choose between the two sides., "All told, neither side had much to boast of."]
gist.heaviest:
  - "The hardest fighting was here, and it accounts for {{ lost }} of the day's {{ of }} casualties."
  - "Nowhere was the fighting more costly."
gist.horse: [This was above all a cavalry fight., Here it was horse against horse.]
gist.gain: ["Here things went {{ side.possessive }} way.", "This part of the fight belonged to {{ side }}."]
gist.fire: [Here it never came to cold steel., This was a matter of powder and shot.]

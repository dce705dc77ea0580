# The sentences of a story's episodes. `when` and `reach` may be empty, and `unit` may be a pronoun.
heading: "{{ where }}"
heading.left: on {{ side.possessive }} left
heading.centre: in the centre
heading.right: on {{ side.possessive }} right
heading.place: "{{ where ~ ',' if where }} at {{ place }}"
heading.units: "{{ unit }}{% if target %} and {{ target }}{% endif %}"
heading.closing: The reckoning
heading.rest: The rest of the field
heading.only: The course of the day

# After its first mention in an episode, a unit goes by one of these nouns if no other unit's name has it.
short: the {{ noun }}
short-nouns: >-
  grenadiers musketeers fusiliers jaegers jägers skirmishers pandours janissaries highlanders hussars dragoons cuirassiers
  carabineers cossacks uhlans lancers gunners militia garrison picket battery howitzer guards guardsmen riflemen

when.round: in the {{ round|spelt('ordinal') }} round
when.last: in the last round
when.soon: [a round later, then, in the next round]
when.meanwhile: [meanwhile, in the meantime]
when.same: in that same round
when.still: also in the {{ round|spelt('ordinal') }} round
span: >-
  {% if since == round %}in the {{ round|spelt('ordinal') }} round
  {% elif since + 1 == round %}in the {{ since|spelt('ordinal') }} and {{ round|spelt('ordinal') }} rounds
  {% else %}from the {{ since|spelt('ordinal') }} round to the {{ round|spelt('ordinal') }}{% endif %}
until: by the {{ round|spelt('ordinal') }} round
until.same: by then
reach.point-blank: [at point-blank range, at a few paces]
reach.close: [at close range, at short range]
reach.long: [at long range, at a distance]

# `by` shot at `unit`, which lost `lost` men and has `left`. `more` is true if the reader has heard of other losses.
source: >-
  {% if weapon == 'volley' %}{{ 'a volley' if shots == 1 else shots|spelt('cardinal') ~ ' volleys' }}
  {% else %}{{ 'a shot' if weapon == 'gun' else 'fire' }}{% endif %} from {{ by }}
source.again: "{{ {'volley': 'a fresh volley', 'gun': 'a fresh shot'}.get(weapon, 'more of the same fire') }}"
fire.one.loss:
  - "{{ when }} {{ source }} {{ reach }} cost {{ unit.acc }} {{ men }}."
  - "{{ when }} {{ unit }} lost {{ men }} to {{ source }}."
  - "{{ when }} {{ by }} fired on {{ unit.acc }} {{ reach }} and brought down {{ men }}."
fire.one.weak:
  - "{{ when }} {{ source }} cut {{ unit.acc }} down to {{ left|spelt('men') }}."
  - "{{ when }} {{ unit }} lost {{ men }} to {{ source }} and {{ unit.agree('was') }} down to {{ left|spelt('cardinal') }}."
fire.one.grave:
  - "{{ when }} {{ source }} {{ reach }} cost {{ unit.acc }} {{ men }}, and {{ unit.they }} {{ fate }}."
  - "{{ when }} {{ unit }} lost {{ men }} to {{ source }} and {{ fate }}."
  - "{{ when }} {{ by }} {{ 'poured a volley' if weapon == 'volley' else 'fired' }} into {{ unit.acc }} {{ reach }}; {{ men }} fell, and {{ 'the rest' if left > 1 else 'the survivor' }} {{ fate }}."
fire.one.destroyed:
  - "{{ when }} {{ source }} {{ reach }} finished {{ unit.acc }} off."
  - "{{ when }} the last of {{ unit.acc }} fell to {{ source }}."
fire.several.loss:
  - "{{ when }} {{ source }} cost {{ unit.acc }} {{ men }}."
  - "{{ when }} {{ unit }} came under fire from {{ by }} and lost {{ men }}."
  - "{{ when }} {{ by }} felled {{ lost|spelt('cardinal') }} {{ 'more' if more }} of {{ unit.possessive }} men."
fire.several.weak:
  - "{{ when }} {{ source }} cut {{ unit.acc }} down to {{ left|spelt('men') }}."
fire.several.grave:
  - "{{ when }} {{ source }} took {{ men }} from {{ unit.acc }}, and {{ unit.they }} {{ fate }}."
  - "{{ when }} {{ unit }} came under fire from {{ by }}, lost {{ men }} and {{ fate }}."
fire.several.destroyed:
  - "{{ when }} {{ by }} shot down all that was left of {{ unit.acc }}."
fire.long.loss:
  - "{{ until }} {{ source }} had cost {{ unit.acc }} {{ men }}."
  - "{{ when }} {{ unit }} lost {{ men }} to {{ source }}."
  - "{{ by }} picked away at {{ unit.acc }} {{ reach }}, and {{ until }} had brought down {{ men }}."
fire.long.weak:
  - "{{ source }} {{ 'had by then worn' if same else 'wore' }} {{ unit.acc }} down to {{ left|spelt('men') }} {{ until if not same }}."
  - "{{ when }} {{ unit }} lost {{ men }} to {{ source }}, which left {{ left|spelt('cardinal') }} standing."
fire.long.grave:
  - "{{ source }} took {{ men }} from {{ unit.acc }}, and {{ when }} {{ unit.they }} {{ fate }}."
  - "{{ unit }} lost {{ men }} to {{ source }}, and {{ when }} {{ unit.they }} {{ fate }}."
fire.long.destroyed:
  - "{{ source }} thinned {{ unit.acc }} until, {{ when }}, there was nobody left."
  - "{{ unit }} stayed under fire from {{ by }} until the last man fell, {{ when }}."

# `unit` lost `lost` men, and `target` lost `dealt`, which is no fewer.
duel.harmless: "{{ when }} {{ unit }} and {{ target }} blazed away at each other without hitting a man."
duel.even:
  - "{{ when }} {{ unit }} and {{ target }} traded fire {{ reach }}, at a cost of {{ lost|spelt('men') }} each."
  - "{{ when }} {{ unit }} and {{ target }} shot it out and lost {{ lost|spelt('men') }} apiece."
duel.uneven:
  - "{{ when }} {{ unit }} exchanged fire with {{ target }} {{ reach }} and had the better of it, felling {{ dealt|spelt('men') }} for the loss of {{ lost|spelt('cardinal') }}."
  - "{{ when }} a firefight {{ reach }} cost {{ target }} {{ dealt|spelt('men') }} and {{ unit }} {{ lost|spelt('cardinal') }}."
duel.one-sided:
  - "{{ when }} {{ unit }} and {{ target }} traded fire {{ reach }}, but only {{ target }} suffered by it, losing {{ dealt|spelt('men') }}."
  - "{{ when }} {{ target }} fired on {{ unit }} to no effect, and lost {{ dealt|spelt('men') }} to the reply."

# A charge is put together from who went in (`lead`), how (`went`), the losses (`toll`) and the result.
lead: "{{ when }} {{ unit }}"
lead.weak:
  - "{{ unit }} had only {{ had|spelt('men') }} left, but {{ when }}"
  - "{{ when }}, though down to {{ had|spelt('men') }}, {{ unit }}"
lead.even-so: ["even so, {{ when }} {{ unit }}", "yet {{ when }} {{ unit }}"]
went.first: ["charged {{ target }}", "went in against {{ target }}", "closed with {{ target }}"]
went.first.cavalry: ["rode at {{ target }}", "charged {{ target }}", "fell upon {{ target }}"]
went.back: ["charged {{ target }} in {{ unit.their }} turn", "struck back at {{ target }}"]
went.again:
  - "charged {{ target }} {{ 'again' if nth == 2 else 'for the ' ~ nth|spelt('ordinal') ~ ' time' }}"
  - "went at {{ target }} a {{ nth|spelt('ordinal') }} time"
went.often: "charged {{ target }} {{ times|spelt('times') }}"
went.met: "{{ went }}, {{ unit.agree('was') }} met halfway by a counter-charge"
cost.none: [with no loss on either side, though nobody fell]
cost.even: ["each side losing {{ lost|spelt('men') }}", "at a cost of {{ lost|spelt('men') }} to each side"]
cost.both: ["killing {{ dealt|spelt('men') }} and losing {{ lost|spelt('cardinal') }}", "at a cost of {{ lost|spelt('men') }} against the enemy's {{ dealt|spelt('cardinal') }}"]
cost.dealt: ["killing {{ dealt|spelt('men') }} without loss", "cutting down {{ dealt|spelt('men') }}"]
cost.lost: ["leaving {{ lost|spelt('men') }} on the ground", "with the loss of {{ lost|spelt('men') }}"]
toll.none: drew no blood
toll.even: ["killed {{ lost|spelt('men') }} for the loss of as many"]
toll.both: ["killed {{ dealt|spelt('men') }} for the loss of {{ lost|spelt('cardinal') }}"]
toll.dealt: ["cut down {{ dealt|spelt('men') }}", "killed {{ dealt|spelt('men') }} without loss"]
toll.lost: ["lost {{ lost|spelt('men') }}"]
charge.won:
  - "{{ lead }} {{ went }} and {{ 'each time' if often else 'this time' if reversal }} drove {{ target.them }} back, {{ toll }}."
  - "{{ lead }} {{ went }} and {{ 'each time' if often else 'this time' if reversal }} forced {{ target.them }} to give ground, {{ toll }}."
charge.repulsed:
  - "{{ lead }} {{ went }} and {{ unit.agree('was') }} thrown back {{ 'each time' if often }}, {{ toll }}."
  - "{{ lead }} {{ went }}, only to be beaten off {{ 'each time' if often }}, {{ toll }}."
charge.locked: "{{ lead }} {{ went }} and stayed locked with {{ target.them }}, {{ toll }}."
charge.parted: "{{ lead }} {{ went }}, and both recoiled, {{ toll }}."
charge.broke:
  - "{{ lead }} {{ went }} and {{ toll }}; {{ 'this time' if reversal }} the defenders {{ their_fate }}."
  - "{{ lead }} {{ went }} and {{ toll }}, and {{ 'this time' if reversal else 'at that' }} {{ defender }} {{ their_fate }}."
  - "{{ lead }} {{ went }} and {{ toll }}. {{ 'This time ' ~ defender if reversal else defender|cap }} {{ their_fate }}."
charge.wiped:
  - "{{ lead }} {{ went }} and left not a man standing{% if lost %}, at a cost of {{ lost|spelt('cardinal') }} of {{ unit.their }} own{% endif %}."
  - "{{ lead }} {{ went }} and made an end of {{ target.them }}{% if lost %}, losing {{ lost|spelt('men') }}{% endif %}."
charge.failed:
  - "{{ lead }} {{ went }}, {{ toll }} and {{ fate }}."
  - "{{ lead }} {{ went }}, and it went badly: {{ unit.they }} {{ toll }} and {{ fate }}."
charge.spent: "{{ lead }} {{ went }} and {{ unit.agree('was') }} wiped out{% if dealt %}, taking {{ dealt|spelt('cardinal') }} of the enemy with {{ unit.them }}{% endif %}."
charge.ruinous:
  - "{{ lead }} {{ went }}, and neither side could stand it: the attackers {{ fate }}, while {{ target }} {{ their_fate }}."

# What became of a unit. Each follows its name. `delay` is the rounds until its rally or its flight.
fate.broke: [broke, gave way, broke ranks]
fate.broke.artillery: [gave way, broke]
fate.fled: [fled the field, took to flight, ran for good]
fate.destroyed: [perished to the last man]
fate.rallied:
  - "{{ fate }}, {{ 'but soon rallied' if delay < 2 else 'not to rally until ' ~ delay|spelt('rounds') ~ ' later' }}"
  - "{{ fate }}, {{ 'though not for long' if delay < 2 else 'taking ' ~ delay|spelt('rounds') ~ ' to recover' }}"
  - "{{ fate }}, {{ 'but quickly recovered' if delay < 2 else 'and rallied only after ' ~ delay|spelt('rounds') }}"
fate.unrallied:
  - "{{ fate }}, failed to rally and fled the field"
  - "{{ fate }}, {{ 'soon' if delay < 2 else 'in the end' }} to quit the field altogether"
fate.fled.artillery: [quit the field, went out of the fight for good]
fate.rallied.artillery: "{{ fate }}, but {{ 'the crew' if not unit.plural }} {{ 'soon' if delay < 2 else 'later' }} rallied"
fate.unrallied.artillery: "{{ fate }}, {{ 'soon' if delay < 2 else 'in the end' }} to quit the field altogether"
fate.broke-again: "broke {{ 'again' if nth == 2 else 'for the ' ~ nth|spelt('ordinal') ~ ' time' }}"
fate.fled-first: "fled, the first of the day to do so"

shock.flight:
  - "{{ when }} the flight of {{ friend }} was too much for {{ unit }}, and {{ unit.they }} {{ fate }}."
  - "{{ when }}, seeing {{ friend }} run, {{ unit }} {{ fate }}."
shock.destruction:
  - "{{ when }} the destruction of {{ friend }} was too much for {{ unit }}, and {{ unit.they }} {{ fate }}."
  - "{{ when }}, seeing {{ friend }} wiped out, {{ unit }} {{ fate }}."
shock.officer: "{{ when }}, at the fall of {{ officer }}, {{ unit }} {{ fate }}."
shock.seen: ["At the sight {{ unit }} {{ fate }}.", "That was too much for {{ unit }}, and {{ unit.they }} {{ fate }}."]
shock.too: "{{ unit }}, too, {{ fate }}."
shock.next: "{{ unit }} caught the same fright and {{ fate }}."
shock.rally:
  - "{{ when }} an attempt to rally {{ unit.acc }} ended in panic, and {{ unit.they }} {{ fate }}."
  - "{{ when }} {{ unit }} would not be rallied, and {{ fate }}."
shock.other: "{{ when }} {{ unit }} {{ fate }}."

act.rallied: ["{{ when }} {{ unit }} {{ 'soon' if not when }} rallied.", "{{ unit }} {{ unit.agree('was') }} brought back to order {{ when }}."]
act.balked:
  - "{{ when }} {{ unit }} {{ unit.agree('was') }} ordered to charge {{ target }}, and would not."
  - "{{ when }} the order came to charge {{ target }}, but {{ unit }} did not stir."
act.balked.often: "{{ times|spelt('times') }} {{ unit }} {{ unit.agree('was') }} ordered to charge {{ target }}, and would not go."
act.evaded: ["{{ when }} {{ unit }} slipped away from a charge by {{ target }}."]
act.entered: ["{{ when }} {{ unit }} came up from the reserve.", "{{ when }} {{ unit }} reached the field."]

officer.fell: ["{{ officer }} fell there {{ when }}.", "{{ when }} {{ officer }} was among the fallen."]
officer.fled: ["{{ officer }} was swept away in the rout.", "The fugitives carried {{ officer }} off with them."]
officer.destroyed: ["{{ officer }} was lost with {{ unit.acc }}.", "{{ officer }} shared the fate of his men."]
officer.unnamed: "{{ officer|replace('the', unit.their, 1) }}"
taking.arrived:
  - "{{ when }} {{ unit }} {{ 'secured' if last else 'reached' }} {{ place }}{% if not last %}, and {{ side }} held it from then on{% endif %}."
  - "{{ unit }} took {{ place }} {{ when }}{% if not last %}, and it was not contested after that{% endif %}."
taking.cleared:
  - "{{ when }} {{ unit }} {{ unit.agree('was') }} left in possession of {{ place }}{% if not last %}, and {{ side }} kept it to the end{% endif %}."

# The turn-by-turn account. A list holds variants, used in turn. KEY.cavalry or KEY.artillery replaces KEY for that arm.
# Every variant must be true whenever its key is used: of one man or of twelve, and with no cause that the dice don't give.
idle: Nothing stirred.
refused: "The rules did not allow the next order ({{ action }}): {{ reason }}."
adjust:
  - "The umpire's ruling left {{ unit }} {{ changes|listed }}."
  - "The umpire stepped in, and left {{ unit }} {{ changes|listed }}."

unmoved.fire:
  - "{{ unit }} {{ unit.agree('was') }} ordered to fire on {{ target }}, but no shot came."
  - "{{ unit }} let the chance of a shot at {{ target }} go by."
  - "Ordered to fire on {{ target }}, {{ unit }} did nothing."
  - "Not a shot came from {{ unit }}."
  - "{{ unit }} failed to open fire."
  - "{{ unit }} had {{ unit.their }} orders to fire, and never carried them out."
unmoved.fire.artillery:
  - "{{ unit }} stayed silent."
  - "{{ unit }} {{ unit.agree('was') }} to fire on {{ target }}, but never did."
  - "No round came from {{ unit }}."
  - "{{ unit }} stood idle, for all {{ unit.their }} orders."
unmoved.attack:
  - "{{ unit }} {{ unit.agree('was') }} ordered to charge {{ target }}, but would not go in."
  - "{{ unit }} hung back from charging {{ target }}."
  - "The order to close with {{ target }} was lost on {{ unit }}."
unmoved.move:
  - "{{ unit }} failed to act on {{ unit.their }} orders."
  - "{{ unit }} stayed where {{ unit.they }} {{ unit.agree('was') }}, orders or no."
  - "The order to {{ unit }} came to nothing."
  - "{{ unit }} did not stir."
  - "{{ unit }} lost the turn."

move:
  - "{{ unit }} marched {{ distance|inches }}."
  - "{{ unit }} covered {{ distance|inches }}."
  - "{{ unit }} shifted {{ unit.their }} ground by {{ distance|inches }}."
  - "A march of {{ distance|inches }} brought {{ unit }} to a new position."
move.cavalry:
  - "{{ unit }} rode {{ distance|inches }}."
  - "{{ unit }} covered {{ distance|inches }}."
  - "A ride of {{ distance|inches }} brought {{ unit }} to a new position."
move.artillery:
  - "{{ unit }} moved {{ distance|inches }}."
  - "{{ unit }} shifted {{ unit.their }} position by {{ distance|inches }}."
move.towards:
  - "{{ unit }} advanced {{ distance|inches }} towards {{ goal }}."
  - "Making for {{ goal }}, {{ unit }} covered {{ distance|inches }}."
  - "{{ unit }} moved {{ distance|inches }} in the direction of {{ goal }}."
  - "{{ unit }} headed for {{ goal }} and made {{ distance|inches }}."
move.rough:
  - "{{ unit }} made {{ distance|inches }}, with bad ground to cross."
  - "{{ unit }} covered {{ distance|inches }} of hard going."
move.some:
  - "{{ unit }} moved off."
  - "{{ unit }} changed ground."
move.none:
  - "{{ unit }} got no nearer to {{ goal or unit.their ~ ' goal' }}."
  - "{{ unit }} gained no ground."
move.turn:
  - "{{ unit }} wheeled on the spot."
  - "{{ unit }} changed front."
move.stay: "{{ unit }} kept {{ unit.their }} place."
enter: "{{ unit }} came onto the field{{ ' from the ' ~ edge if edge }}."
leave: "{{ unit }} marched off{{ ' to the ' ~ edge if edge else ' the field' }}."
move.skirmish:
  - "{{ unit }} skirmished across {{ distance|inches }} of ground."
  - "{{ unit }} darted {{ distance|inches }} to a new spot."
  - "{{ unit }} slipped {{ distance|inches }} across the field."
move.skirmish.cavalry:
  - "{{ unit }} skirmished across {{ distance|inches }} of ground."
  - "{{ unit }} spurred {{ distance|inches }} to a new spot."
  - "{{ unit }} rode {{ distance|inches }} across the field."
move.after:
  - "Then {{ unit }} moved {{ distance|inches }}."
  - "Having fired, {{ unit }} shifted {{ distance|inches }}."
reform:
  - "{{ unit }} formed {{ into }}."
  - "{{ unit }} went into {{ into }}."
  - "{{ unit }} changed {{ unit.their }} formation to {{ into }}."

at: "{{ ' at ' ~ range|inches if range is not none else ' at ' ~ band ~ ' range' if band }}"
about-to-fire: "{{ unit }} made ready to {{ 'give ' ~ target ~ ' a volley' if volley else 'fire on ' ~ target }}{{ at }}."
fire:
  - "{{ unit }} opened fire on {{ target }}{{ at }}."
  - "{{ unit }} engaged {{ target }}{{ at }}."
  - "{{ target }} came under fire from {{ unit }}{{ at }}."
  - "{{ unit }} took aim at {{ target }} and fired{{ at }}."
fire.cavalry:
  - "{{ unit }} fired from the saddle on {{ target }}{{ at }}."
  - "{{ unit }} engaged {{ target }}{{ at }}."
fire.artillery:
  - "{{ unit }} fired a round on {{ target }}{{ at }}."
  - "{{ unit }} opened on {{ target }}{{ at }}."
  - "{{ target }} came under fire from {{ unit }}{{ at }}."
  - "{{ unit }} cannonaded {{ target }}{{ at }}."
fire.long:
  - "{{ unit }} tried a long shot on {{ target }}{{ at }}."
  - "It was a long way, but {{ unit }} fired on {{ target }}{{ at }}."
  - "{{ target }} came under distant fire from {{ unit }}{{ at }}."
volley:
  - "{{ unit }} gave {{ target }} a volley{{ at }}."
  - "Make ready, present, fire: {{ unit }} loosed a volley on {{ target }}{{ at }}."
  - "{{ target }} drew a volley from {{ unit }}{{ at }}."
  - "{{ unit }} levelled and volleyed on {{ target }}{{ at }}."
point-blank:
  - "{{ unit }} {{ 'volleyed' if volley else 'fired' }} point-blank into {{ target }},{{ at }}."
  - "With only {{ range|inches }} to spare, {{ unit }} {{ 'gave ' ~ target ~ ' a volley' if volley else 'fired on ' ~ target }}."
point-blank.artillery: "{{ unit }} gave {{ target }} canister{{ at }}."
ragged:
  - "In disorder, {{ unit }} got off {{ 'a ragged volley' if volley else 'some ragged fire' }} against {{ target }}{{ at }}."
  - "{{ unit }} managed only a thin {{ 'volley' if volley else 'fire' }} against {{ target }}{{ at }}."
  - "Disordered as {{ unit.they }} {{ unit.agree('was') }}, {{ unit }} {{ 'volleyed' if volley else 'fired' }} on {{ target }}{{ at }}."
ragged.artillery:
  - "Though in disorder, {{ unit }} got off a round against {{ target }}{{ at }}."
  - "{{ unit }}, in disorder, managed only a weak fire against {{ target }}{{ at }}."
skirmish:
  - "{{ unit }} skirmished with {{ target }}{{ at }}."
  - "{{ unit }} peppered {{ target }}{{ at }}."
  - "Scattered fire from {{ unit }} sought out {{ target }}{{ at }}."
skirmish.after:
  - "From there {{ unit.they }} fired on {{ target }}{{ at }}."
  - "{{ unit.they }} then peppered {{ target }}{{ at }}."
  - "Scattered fire on {{ target }} followed{{ ',' ~ at if at }}."

effect.miss:
  - "The fire went wide."
  - "It made smoke and nothing else."
  - "There was not a single hit."
effect.none:
  - "Nobody fell."
  - "It came close, but did no harm."
  - "{{ who }} lost no one."
  - "Nobody was the worse for it."
effect.cover.none:
  - "{{ cover or 'The cover' }} took all of it."
  - "But for {{ cover or 'the cover' }} it would have drawn blood."
  - "{{ where or 'In cover' }}, {{ who }} lost nobody."
effect.cover.some:
  - "{{ cover or 'The cover' }} took some of it, but {{ lost }} fell."
  - "Even {{ where or 'in cover' }}, {{ who }} lost {{ lost }}."
  - "It cost {{ lost }}, and would have cost more without {{ cover or 'the cover' }}."
effect.open.none:
  - "{{ who }} made a hard mark, and nobody fell."
  - "Against so hard a mark it did no harm."
effect.open.some:
  - "Hard as the mark was to hit, {{ lost }} fell."
  - "{{ who }} made a hard mark, but still lost {{ lost }}."
effect.light:
  - "{{ lost }} fell."
  - "It brought down {{ lost }}."
  - "{{ who }} lost {{ lost }}."
  - "The toll was {{ lost }}."
  - "{{ lost }} went down."
effect.heavy:
  - "It told heavily: {{ lost }} fell."
  - "{{ who }} lost {{ lost }} at a stroke."
  - "It struck home and swept away {{ lost }}."
effect.all:
  - "Nobody was left standing."
  - "That was the end of {{ unit }}."
effect.unhurt:
  - "Nobody fell."
  - "{{ who }} lost no one."
effect.unrecorded: No loss was noted.

attack:
  - "{{ unit }} went at {{ target }} with the bayonet{{ across }}."
  - "{{ unit }} charged {{ target }}{{ across }}."
  - "{{ unit }} rushed {{ target }}{{ across }}."
attack.cavalry:
  - "{{ unit }} charged {{ target }}{{ across }}."
  - "{{ unit }} rode straight at {{ target }}{{ across }}."
  - "{{ unit }} swept down on {{ target }}{{ across }}."
across: "{{ ' from ' ~ range|inches if range }}"
attack.artillery: "{{ unit }} attacked {{ target }}{{ across }}."
attack.contact: "Already at arm's length, {{ unit }} fell on {{ target }}."
fight.defended:
  - "{{ unit }} fought {{ where or 'from cover' }}."
  - "The ground favoured the defence."
fight.square: "{{ unit }} met the horses in square."
fight.both:
  - "In the press {{ target }} lost {{ dealt }} and {{ unit }} {{ taken }}."
  - "{{ who }} cut down {{ dealt }}, and paid with {{ taken }} of {{ unit.their }} own."
  - "It was hot work: the defence lost {{ dealt }}, the attack {{ taken }}."
fight.even:
  - "Each side lost {{ dealt }}."
  - "Blow answered blow, and {{ dealt }} fell on either side."
fight.dealt:
  - "{{ who }} cut down {{ dealt }} and lost nobody."
  - "{{ target }} lost {{ dealt }} without taking one in return."
fight.taken:
  - "It went badly: {{ who }} lost {{ taken }} and felled nobody."
  - "{{ target }} brought down {{ taken }} for no loss."
fight.bloodless:
  - "Steel clashed, but no one fell."
  - "Neither side lost a man."
fight.destroyed: "Nothing remained of {{ unit }}."
fight.beaten:
  - "Having had the worst of it, {{ who }} {{ back }}."
  - "{{ who }} lost the fight and {{ back }}."
fight.tie: "With nothing gained, {{ who }} {{ back }}."

officer.survives:
  - "{{ officer.nom }} came through unhurt."
  - "{{ officer.nom }} was not among the fallen."
  - "Luck was with {{ officer.nom }}."
officer.falls:
  - "{{ officer.nom }} was killed."
  - "Among the fallen lay {{ officer.nom }}."
officer.lost: "{{ officer.nom }} was lost with the last of {{ officer.their }} {{ men }}."
officer.fled: "{{ officer.nom }} was swept away in the flight."

back: "{% if not distance and full %}found no room to fall back{% elif not distance %}could not fall back{% else %}fell back {{ distance|inches }}{% if distance < full %}, as far as there was room{% endif %}{% endif %}"
halved: "down to {{ survivors }} of {{ say('words.spelt', n=size) }}, "
half: "Down to {{ survivors }} of {{ say('words.spelt', n=size) }}, {{ unit }} {{ unit.agree('was') }} now {{ status }}."
# What `rest` is, unless the unit has to be named.
rest: [the rest, the survivors, the others]
nerve.held:
  - "{{ lead }}{{ rest }} stood firm."
  - "{{ lead }}{{ rest }} held steady."
  - "{{ lead }}{{ rest }} kept good order."
  - "{{ lead }}{{ rest }} took it without wavering."
nerve.held-disordered:
  - "{{ lead }}{{ rest }} {{ 'fell into disorder, but did not give way' if newly else 'held on, though still in disorder' }}."
  - "{{ lead }}{{ rest }} kept {{ rest.their }} nerve, {{ 'but not ' ~ rest.their ~ ' order' if newly else 'disordered as ' ~ rest.they ~ ' ' ~ rest.agree('was') }}."
nerve.held-broken: "{{ lead }}{{ rest }} did not run, though {{ 'now' if newly else 'still' }} broken."
nerve.shaken:
  - "{{ lead }}{{ rest }} wavered{{ ' and fell into disorder' if newly }}."
  - "{{ lead }}{{ rest }} {{ rest.agree('was') }} shaken{{ ' into disorder' if newly }}."
  - "{{ lead }}{{ rest }} faltered{{ ' and lost ' ~ rest.their ~ ' order' if newly }}."
nerve.broken:
  - "{{ lead }}{{ rest }} {{ 'broke' if newly else 'gave way' }} and {{ back }}."
  - "{{ lead }}{{ rest }} could bear no more, and {{ back }}, broken."
nerve.routed:
  - "{{ lead }}{{ rest }} fled the field."
  - "{{ lead }}{{ rest }} ran, and did not stop."
  - "{{ lead }}{{ rest }} took to {{ rest.their }} heels for good."
named.held:
  - "{{ lead }}{{ unit }} kept good order."
  - "{{ lead }}{{ unit }} bore it well."
  - "{{ lead }}{{ unit }} did not lose heart."
named.held-disordered:
  - "{{ lead }}{{ unit }} kept {{ unit.their }} nerve, {{ 'but fell into' if newly else 'though still in' }} disorder."
  - "{{ lead }}{{ unit }} {{ unit.agree('was') }} {{ 'now' if newly else 'still' }} in disorder, but did not lose heart."
named.held-broken: "{{ lead }}{{ unit }} hung on, though {{ 'now' if newly else 'still' }} broken."
named.shaken:
  - "{{ lead }}{{ unit }} {{ 'fell into disorder' if newly else 'wavered' }}."
  - "{{ lead }}{{ unit }} faltered{{ ' and lost ' ~ unit.their ~ ' order' if newly }}."
named.broken:
  - "{{ lead }}{{ unit }} {{ 'broke' if newly else 'gave way' }} and {{ back }}."
  - "{{ lead }}{{ unit }} lost heart and {{ back }}, broken."
named.routed:
  - "{{ lead }}{{ unit }} fled the field."
  - "{{ lead }}{{ unit }} ran for good."
alarm:
  - "The {{ 'flight' if fled else 'destruction' }} of {{ unit }} tested the nerve of the troops nearby."
  - "Word of {{ unit.possessive }} {{ 'flight' if fled else 'end' }} ran along the line."
alarm.officer:
  - "The death of {{ officer.nom }} tested the nerve of the troops nearby."
  - "Word of {{ officer.possessive }} death ran along the line."
friends.held:
  - "{{ neighbours }} kept {{ neighbours.their }} nerve."
  - "{{ neighbours }} {{ neighbours.agree('was') }} none the worse for it."

rally.instead:
  - "Being broken, {{ unit }} had to rally before anything else."
  - "{{ unit }} {{ unit.agree('was') }} broken, so {{ unit.their }} orders had to wait."
rally.due: "It was time for {{ who.acc }} to try to rally."
rally.pass:
  - "{{ who }} rallied."
  - "{{ who }} took heart and rallied."
  - "{{ who }} pulled {{ who.agree('itself') }} together."
rally.pass.cavalry:
  - "{{ who }} rallied."
  - "{{ who }} reined in and rallied."
rally.pass.led:
  - "{{ officer.nom }} rallied {{ who.acc }}."
  - "{{ who }} rallied around {{ officer.nom }}."
rally.permanent:
  - "Nothing could make good the losses, though, and one marker stayed."
  - "Too few were left to shed the last marker."
rally.fail:
  - "{{ who }} would not rally, and {{ back }}."
  - "{{ who }} failed to rally and {{ back }}."
rally.panic:
  - "The attempt to rally {{ who.acc }} ended in panic, and {{ unit.they }} {{ back }}."
  - "Far from rallying, {{ who }} panicked and {{ back }}."
rally.rout:
  - "The attempt to rally {{ who.acc }} ended in panic, and {{ unit.they }} fled the field."
  - "Far from rallying, {{ who }} panicked and ran for good."

morale: "The umpire called on {{ unit }} for a test of morale."
special: "For {{ unit }}, the {{ 'rules' if rules|length > 1 else 'rule' }} “{{ rules|join('” and “') }}” came into play."
trigger: "Then the rule “{{ rule }}” came into play for {{ unit }}."
trigger.idle: "The rule “{{ rule }}” called for a throw for {{ unit }}, and nothing came of it."
trigger.loss: "It cost {{ unit }} {{ lost }}."
trigger.state: "{{ 'It put ' ~ unit ~ ' to flight' if fled else 'It left ' ~ unit ~ ' ' ~ status }}."
trigger.retreat: "{{ unit }} {{ back }}."
attack.evade.pass: "As {{ attacker }} came on, {{ unit }} made ready to slip away."
attack.evade.fail: "{{ unit }} tried to slip away from {{ attacker }}, and failed."
attack.counter-charge.pass: "{{ unit }} charged out to meet {{ attacker }}."
attack.counter-charge.fail: "{{ unit }} failed to charge out against {{ attacker }}."
attack.away: "{{ unit }} {{ 'drew off ' ~ distance|inches if distance else 'got no further away' }}."
attack.short: "{{ unit }} {{ 'followed for ' ~ distance|inches ~ ', and ' if distance }}fell short."
attack.caught: "{{ unit }} caught {{ target }} all the same."
attack.follow-up: "{{ unit }} followed up at once against {{ target }}."

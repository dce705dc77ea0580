# The narrative. A list holds variants, used in turn. KEY.cavalry or KEY.artillery replaces KEY for that arm.
# A name may be singular or plural, so it never takes "was", "its" or "their".
idle: Nothing stirred.
refused: "The rules did not allow the next order ({{ action }}): {{ reason }}."
adjust:
  - "The umpire stepped in and set matters straight for {{ unit }}."
  - "The umpire's hand fell on {{ unit }}."

unmoved.fire:
  - "{{ unit }} had {{ target }} in view, but the word to fire never came."
  - "The order to fire went unheard in the din, and {{ unit }} let the moment pass."
  - "{{ unit }} fumbled with cartridge and ramrod, and {{ target }} went unharmed."
  - "Smoke hung so thick before {{ unit }} that nobody would give the word."
  - "Ordered to fire on {{ target }}, {{ unit }} hesitated too long."
  - "Not a shot came from {{ unit }}, for all the shouting."
  - "{{ unit }} stood with loaded arms and did nothing."
unmoved.fire.artillery:
  - "{{ unit }} could not get the piece laid in time."
  - "The match went out, and {{ unit }} stayed silent."
  - "{{ unit }} waited for a clearer mark and never fired."
  - "Powder was slow in coming up to {{ unit }}, and the gun stood idle."
unmoved.attack:
  - "The charge was sounded, but {{ unit }} would not go in."
  - "{{ unit }} took one look at {{ target }} and hung back."
  - "The order to close with {{ target }} found no takers among {{ unit }}."
unmoved.move:
  - "{{ unit }} stayed put, waiting for clearer orders."
  - "The order never reached {{ unit }}."
  - "{{ unit }} made a muddle of the order and went nowhere."
  - "No amount of shouting would stir {{ unit }}."
  - "{{ unit }} lost the turn in dressing ranks."
  - "The messenger to {{ unit }} went astray."

move:
  - "{{ unit }} marched {{ distance|inches }}."
  - "{{ unit }} stepped off and covered {{ distance|inches }}."
  - "To the tap of the drum, {{ unit }} moved {{ distance|inches }}."
  - "{{ unit }} shifted ground by {{ distance|inches }}."
  - "A march of {{ distance|inches }} brought {{ unit }} to a new position."
  - "{{ unit }} tramped {{ distance|inches }} across the field."
move.cavalry:
  - "{{ unit }} trotted {{ distance|inches }}."
  - "{{ unit }} cantered {{ distance|inches }} across the field."
  - "With a jingle of harness, {{ unit }} rode {{ distance|inches }}."
move.artillery:
  - "{{ unit }} manhandled the gun {{ distance|inches }}."
  - "Heaving on the drag-ropes, {{ unit }} made {{ distance|inches }}."
move.towards:
  - "{{ unit }} advanced {{ distance|inches }} towards {{ goal }}."
  - "{{ unit }} pressed on {{ distance|inches }}, making for {{ goal }}."
  - "Another {{ distance|inches }} of ground passed under {{ unit }} on the way to {{ goal }}."
  - "{{ unit }} drew {{ distance|inches }} nearer to {{ goal }}."
  - "{{ unit }} bore down on {{ goal }}, gaining {{ distance|inches }}."
move.rough:
  - "{{ unit }} struggled {{ distance|inches }} over bad ground."
  - "Broken ground held {{ unit }} to {{ distance|inches }}."
move.some:
  - "{{ unit }} moved off."
  - "{{ unit }} changed ground."
move.none:
  - "{{ unit }} could get no nearer to {{ goal or 'the goal' }}."
  - "{{ unit }} halted, with no room to go further."
move.turn:
  - "{{ unit }} wheeled on the spot."
  - "{{ unit }} changed front."
move.skirmish:
  - "{{ unit }} slipped {{ distance|inches }} across the field in loose knots."
  - "{{ unit }} darted {{ distance|inches }} to a new spot."
  - "{{ unit }} worked {{ distance|inches }} over the ground by twos and threes."
  - "{{ unit }} stole {{ distance|inches }} across the field."
move.skirmish.cavalry:
  - "{{ unit }} swirled {{ distance|inches }} across the field."
  - "{{ unit }} spurred {{ distance|inches }} in a loose swarm."
  - "{{ unit }} circled {{ distance|inches }} at a canter."
move.after:
  - "Then {{ unit }} slipped {{ distance|inches }} away."
  - "Without waiting for an answer, {{ unit }} moved {{ distance|inches }}."
reform:
  - "{{ unit }} formed {{ into }}."
  - "At the word of command {{ unit }} went into {{ into }}."
  - "The sergeants chivvied {{ unit }} into {{ into }}."

about-to-fire: "{{ unit }} made ready to {{ 'give ' ~ target ~ ' a volley' if volley else 'fire on ' ~ target }} at {{ range|inches }}."
unmeasured:
  - "{{ unit }} {{ 'volleyed at' if volley else 'fired on' }} {{ target }}{{ ' at ' ~ band ~ ' range' if band }}."
  - "{{ unit }} {{ 'gave ' ~ target ~ ' a volley' if volley else 'shot at ' ~ target }}{{ ' from ' ~ band ~ ' range' if band }}."
unmeasured.about: "{{ unit }} made ready to {{ 'volley at' if volley else 'fire on' }} {{ target }}{{ ' at ' ~ band ~ ' range' if band }}."
unmeasured.attack: ["{{ unit }} charged {{ target }}.", "{{ unit }} fell on {{ target }}."]
effect.unhurt: [Nobody fell., It cost them nothing.]
enter: "{{ unit }} came onto the field{{ ' from the ' ~ edge if edge }}."
leave: "{{ unit }} marched off{{ ' to the ' ~ edge if edge }}."
fire:
  - "{{ unit }} opened fire on {{ target }} at {{ range|inches }}."
  - "At {{ range|inches }}, {{ unit }} let fly at {{ target }}."
  - "{{ unit }} poured musketry into {{ target }} from {{ range|inches }}."
  - "Fire rippled along the front of {{ unit }}, {{ range|inches }} from {{ target }}."
  - "{{ unit }} took aim at {{ target }}, {{ range|inches }} off, and fired."
fire.cavalry:
  - "{{ unit }} fired from the saddle at {{ target }}, {{ range|inches }} off."
  - "Carbines cracked as {{ unit }} engaged {{ target }} at {{ range|inches }}."
fire.artillery:
  - "{{ unit }} sent a round at {{ target }}, {{ range|inches }} away."
  - "{{ unit }} laid the piece on {{ target }} at {{ range|inches }} and fired."
  - "A ball from {{ unit }} went bounding {{ range|inches }} towards {{ target }}."
  - "{{ unit }} thundered at {{ target }} across {{ range|inches }} of open air."
  - "Sponge, ram, match: {{ unit }} fired on {{ target }} at {{ range|inches }}."
fire.long:
  - "{{ unit }} tried a long shot at {{ target }}, {{ range|inches }} away."
  - "From {{ range|inches }}, a long way for a musket, {{ unit }} fired on {{ target }}."
  - "{{ unit }} aimed high and fired at {{ target }} across {{ range|inches }}."
  - "Distant fire from {{ unit }} reached out {{ range|inches }} for {{ target }}."
volley:
  - "{{ unit }} dressed ranks and gave {{ target }} a volley at {{ range|inches }}."
  - "Make ready, present, fire: {{ unit }} loosed a volley at {{ target }} from {{ range|inches }}."
  - "A volley crashed out from {{ unit }}, with {{ target }} {{ range|inches }} away."
  - "{{ unit }} levelled as one man and volleyed at {{ target }} across {{ range|inches }}."
  - "At {{ range|inches }} the whole front of {{ unit }} blazed at {{ target }}."
point-blank:
  - "{{ unit }} {{ 'volleyed' if volley else 'fired' }} into the very faces of {{ target }}, at {{ range|inches }}."
  - "With only {{ range|inches }} to spare, {{ unit }} gave {{ target }} {{ 'a volley' if volley else 'every barrel' }}."
point-blank.artillery: "{{ unit }} gave {{ target }} canister at {{ range|inches }}."
ragged:
  - "Still in disorder, {{ unit }} got off {{ 'a ragged volley' if volley else 'a few ragged shots' }} at {{ target }}, {{ range|inches }} away."
  - "{{ unit }} managed a thin {{ 'volley' if volley else 'fire' }} against {{ target }} at {{ range|inches }}."
  - "Those of {{ unit }} who still had the heart for it {{ 'volleyed at' if volley else 'fired on' }} {{ target }} from {{ range|inches }}."
skirmish:
  - "{{ unit }} sniped at {{ target }} from {{ range|inches }}."
  - "{{ unit }} peppered {{ target }} at {{ range|inches }}."
  - "Scattered shots from {{ unit }} sought out {{ target }} at {{ range|inches }}."
skirmish.after:
  - "From there the {{ men }} sniped at {{ target }}, {{ range|inches }} off."
  - "The {{ men }} then peppered {{ target }} at {{ range|inches }}."
  - "A spatter of shots followed, at {{ target }} {{ range|inches }} away."
  - "At {{ range|inches }} the {{ men }} picked marks among {{ target }} and fired."

effect.miss:
  - "Every shot went wide."
  - "It made a great deal of smoke and nothing else."
  - "Not one ball found a mark."
effect.none:
  - "A few hats were holed, but nobody fell."
  - "It came close enough to be heard, and did no harm."
  - "The ranks stood untouched."
  - "It kicked up some dirt and hurt no one."
  - "Nobody was the worse for it."
effect.cover.none:
  - "{{ cover or 'The cover' }} took all of it."
  - "But for {{ cover or 'the cover' }} it would have drawn blood."
  - "The {{ men }} kept low behind {{ cover or 'cover' }} and lost nobody."
effect.cover.some:
  - "{{ cover or 'The cover' }} took much of it, but {{ lost }} fell."
  - "Even with {{ cover or 'cover' }} in the way, {{ lost }} went down."
  - "It cost {{ lost }}, and would have cost more without {{ cover or 'the cover' }}."
effect.open.none:
  - "It was a hard mark to hit, and nobody fell."
  - "Every fold in the ground was put to use, and no one was hurt."
effect.open.some:
  - "Hard as the mark was to hit, {{ lost }} fell."
  - "Most of it passed harmlessly by, but {{ lost }} went down."
effect.light:
  - "{{ lost }} fell."
  - "It brought down {{ lost }}."
  - "When the smoke thinned, {{ lost }} lay on the ground."
  - "{{ lost }} dropped out of the ranks."
  - "The toll was {{ lost }}."
  - "{{ lost }} went down."
effect.heavy:
  - "It tore a gap in the ranks: {{ lost }} fell."
  - "The effect was dreadful, with {{ lost }} down at a stroke."
  - "It struck home and swept away {{ lost }}."
effect.all:
  - "Nobody was left standing."
  - "That was the end of {{ unit }}."

attack:
  - "{{ unit }} went at {{ target }} with the bayonet across {{ range|inches }}."
  - "With a cheer, {{ unit }} charged {{ target }} from {{ range|inches }}."
  - "{{ unit }} covered the last {{ range|inches }} at a run and fell on {{ target }}."
attack.cavalry:
  - "The trumpets sounded, and {{ unit }} charged {{ target }} across {{ range|inches }}."
  - "{{ unit }} put in the spurs and rode {{ range|inches }} straight at {{ target }}."
  - "Blades out, {{ unit }} swept down on {{ target }} from {{ range|inches }}."
attack.contact: "Already at arm's length, {{ unit }} fell on {{ target }}."
fight.defended:
  - "The defenders had cover to fight from."
  - "The ground favoured the defence."
fight.square: "A square of bayonets met the horses."
fight.both:
  - "In the press the defenders lost {{ dealt }} and the attackers {{ taken }}."
  - "The attackers cut down {{ dealt }}, and paid with {{ taken }}."
  - "It was hot work: {{ dealt }} fell among the defenders, {{ taken }} among the attackers."
fight.even:
  - "Each side lost {{ dealt }}."
  - "Blow answered blow, and {{ dealt }} fell on either side."
fight.dealt:
  - "The attackers cut down {{ dealt }} and lost nobody."
  - "The defenders lost {{ dealt }} without taking one in return."
fight.taken:
  - "It went badly: the attackers lost {{ taken }} and felled nobody."
  - "The defenders were ready, and brought down {{ taken }} for no loss."
fight.bloodless:
  - "There was much clashing of steel, and no one fell."
  - "Neither side could land a blow."
fight.destroyed: "Nothing remained of {{ unit }}."
fight.beaten:
  - "Having had the worst of it, {{ unit }} {{ back }}."
  - "{{ unit }} gave up the struggle and {{ back }}."
fight.tie: "With nothing gained, {{ unit }} {{ back }}."

officer.survives:
  - "{{ officer }} came through unhurt."
  - "{{ officer }} escaped with a torn coat."
  - "{{ officer }} never flinched."
  - "Luck stayed with {{ officer }}."
officer.falls:
  - "{{ officer }} fell in the thick of it."
  - "Among the fallen lay {{ officer }}."
officer.lost: "{{ officer }} was lost along with the rest."

back: "{% if not distance and full %}found no room to fall back{% else %}fell back {{ distance|inches }}{% if distance < full %}, as far as there was room{% endif %}{% endif %}"
halved: "with half the unit gone, "
half: "{{ unit }} now stood at half strength or less."
nerve.held:
  - "{{ lead }}the rest closed up and stood."
  - "{{ lead }}the survivors held steady."
  - "{{ lead }}nobody gave an inch."
  - "{{ lead }}the {{ men }} took it without wavering."
  - "{{ lead }}the ranks held."
nerve.held-broken: "{{ lead }}the rest clung to the spot, though in no state to fight."
nerve.shaken:
  - "{{ lead }}the rest wavered and fell into disorder."
  - "{{ lead }}the ranks began to come apart."
  - "{{ lead }}confusion spread among the {{ men }}."
  - "{{ lead }}order began to slip."
nerve.broken:
  - "{{ lead }}the rest broke and {{ back }}."
  - "{{ lead }}it was more than the {{ men }} could bear: they broke and {{ back }}."
  - "{{ lead }}the survivors gave way and {{ back }}, broken."
nerve.routed:
  - "{{ lead }}the rest threw down their arms and fled the field."
  - "{{ lead }}the survivors ran, and did not stop."
  - "{{ lead }}panic took the {{ men }}, and {{ unit }} streamed off the field."
named.held:
  - "{{ lead }}{{ unit }} kept good order."
  - "{{ lead }}{{ unit }} bore it well."
  - "{{ lead }}{{ unit }} did not lose heart."
named.held-broken: "{{ lead }}{{ unit }} hung on, though in no state to fight."
named.shaken:
  - "{{ lead }}{{ unit }} fell into disorder."
  - "{{ lead }}{{ unit }} began to waver."
named.broken:
  - "{{ lead }}{{ unit }} broke and {{ back }}."
  - "{{ lead }}{{ unit }} gave way and {{ back }}, broken."
named.routed:
  - "{{ lead }}{{ unit }} fled the field."
  - "{{ lead }}{{ unit }} dissolved in flight."
alarm:
  - "The fate of {{ unit }} was plain to the troops nearby."
  - "Word of what had befallen {{ unit }} ran along the line."
  - "The neighbours of {{ unit }} had seen it all."
friends.held:
  - "{{ friends|listed }} stood firm."
  - "It did not shake {{ friends|listed }}."

rally.instead:
  - "There could be no thought of orders until the {{ men }} were in hand."
  - "The plan would have to wait."
  - "First the {{ men }} had to be stopped from running."
rally.due: "It was time for {{ unit }} to try to rally."
rally.pass:
  - "{{ unit }} rallied and re-formed the ranks."
  - "The sergeants brought {{ unit }} back to order."
  - "{{ unit }} took heart and rallied."
  - "The drums beat the assembly, and {{ unit }} rallied."
rally.pass.cavalry:
  - "{{ unit }} rallied to the trumpet."
  - "{{ unit }} reined in and rallied."
rally.pass.led:
  - "{{ officer }} strode among the {{ men }}, and {{ unit }} rallied."
  - "{{ unit }} rallied around {{ officer }}."
rally.permanent:
  - "Nothing could make good the losses, though, and one marker stayed."
  - "Too few were left to shed the last marker."
rally.fail:
  - "{{ unit }} would not rally, and {{ back }}."
  - "Threats and pleading were wasted on {{ unit }}: the {{ men }} {{ back }}."
  - "{{ unit }} failed to rally and {{ back }}."
rally.panic:
  - "The attempt to rally {{ unit }} ended in panic, and the {{ men }} {{ back }}."
  - "Far from rallying, {{ unit }} panicked and {{ back }}."
rally.rout:
  - "The attempt to rally {{ unit }} ended in panic, and the {{ men }} fled the field."
  - "{{ unit }} would hear no more orders, and ran for good."

morale: "The umpire called on {{ unit }} for a test of morale."
special: "For {{ unit }}, the {{ 'rules' if rules|length > 1 else 'rule' }} “{{ rules|join('” and “') }}” came into play."
trigger: "Then the rule “{{ rule }}” came into play for {{ unit }}."
trigger.idle: "The rule “{{ rule }}” called for a throw for {{ unit }}, and nothing came of it."
trigger.loss: "It cost {{ unit }} {{ lost }}."
trigger.state: "It left {{ unit }} {{ status }}."
trigger.retreat: "{{ unit }} {{ back }}."
attack.evade.pass: "As {{ attacker }} came on, {{ unit }} made ready to slip away."
attack.evade.fail: "{{ unit }} tried to slip away from {{ attacker }}, and failed."
attack.counter-charge.pass: "{{ unit }} charged out to meet {{ attacker }}."
attack.counter-charge.fail: "{{ unit }} failed to charge out against {{ attacker }}."
attack.away: "{{ unit }} drew off {{ distance|inches }}."
attack.short: "{{ unit }} followed for {{ distance|inches }}, and fell short."
attack.caught: "{{ unit }} caught {{ target }} all the same."
attack.follow-up: "{{ unit }} followed up at once against {{ target }}."

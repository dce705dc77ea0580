# INVENTED HOUSE RULES. None of this is the rulebook's, or any real club's. It shows what a ruleset can say,
# and club-examples/ has a scenario for each rule. For centimetres, see centimetres.yaml.
name: {en: Invented club rules, ru: Выдуманные клубные правила}

types:
  howitzer:
    {based_on: medium-artillery, name: {en: howitzer, ru: гаубица}, traits: [lobbed]}
  light-artillery: {formations: &gun-drill [open, limbered]}
  medium-artillery: {formations: *gun-drill}
  heavy-artillery: {formations: *gun-drill}

formations:
  limbered: {based_on: column, speed_factor: 2, name: {en: limbered order, ru: на передках}}

terrain:
  wall: {impassable: [artillery]}
  wood: {rough: [close, square, column, limbered]}

special:
  first-fire:
    name: {en: first fire, ru: первый выстрел}
    when: {action: [fire, volley], unit: {type: [line-infantry, grenadiers]}}
    once: true
    add: {hit: 1}
  flank-fire:
    name: {en: flank fire, ru: фланговый огонь}
    when: {aspect: [flank, rear], target: {formation: close}}
    add: {hit: 1}
  evasion:
    name: {en: giving ground, ru: уход от удара}
    when: {unit: {type: [skirmishers, irregular-cavalry]}}
    allow: [evade]
  counter-charge:
    name: {en: meeting a charge, ru: встречный удар}
    when: {unit: {arm: cavalry}, target: {arm: cavalry}}
    allow: [counter-charge]
  pursuit:
    name: {en: hot pursuit, ru: преследование}
    when: {unit: {type: heavy-cavalry}}
    allow: [follow-up]
  blunder:
    name: {en: the blunder, ru: путаница}
    after: order-2
    roll:
      1-2: {add: {markers: 1}}
      3-4: {retreat: true}
      5-6: {}
  inspiration:
    name: {en: inspiration, ru: воодушевление}
    after: order-12
    when: {unit: {status: disordered}}
    add: {markers: -1}
  force-morale:
    name: {en: force morale, ru: дух армии}
    after: half-force
    once: true
    test: morale
  shaken-ranks:
    name: {en: shaken ranks, ru: расстроенные ряды}
    after: marker
    when: {unit: {formation: close}}
    set: {formation: open}
  on-the-limber:
    name: {en: on the limber, ru: орудие на передке}
    when: {unit: {formation: limbered}}
    forbid: [fire]
  high-ground:
    name: {en: high ground, ru: батарея на высоте}
    when: {unit: {arm: artillery, in: hill}}
    set: {over: below}
  dead-ground:
    name: {en: dead ground, ru: мёртвая зона}
    when: {unit: {trait: lobbed}, range: {under: 12}}
    forbid: [fire]

traits:
  green: {name: {en: green troops, ru: новобранцы}, points: -1, add: {discipline: -1}}
  veteran: {name: {en: veterans, ru: ветераны}, points: 2, add: {discipline: 1}}
  timid: {name: {en: timid troops, ru: робкие}, points: -1, add: {morale: -1}, forbid: [attack]}
  sharpshooters: {name: {en: sharpshooters, ru: меткие стрелки}, points: 4, set: {range: 24, accuracy: 4}}
  lobbed: {name: {en: lobbed shells, ru: навесной огонь}, points: 1, set: {over: friends}}

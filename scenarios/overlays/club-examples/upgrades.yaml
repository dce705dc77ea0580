title: {en: Four kinds of troops, ru: Четыре особенности}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  recruits: {side: russia, type: line-infantry, name: {en: The recruits, ru: Рекруты}, traits: [green]}
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, traits: [veteran]}
  militia: {side: russia, type: line-infantry, name: {en: The militia, ru: Ополченцы}, traits: [timid]}
  jaegers: {side: russia, type: skirmishers, name: {en: The jaegers, ru: Егеря}, traits: [sharpshooters]}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - {unit: recruits, action: move, distance: 6, dice: {order: [3, 3]},
         expect: {order: fail}}
      - {unit: musketeers, action: move, distance: 6, dice: {order: [3, 2]},
         expect: {order: pass}}
      - {unit: militia, action: attack, target: fusiliers, range: 4,
         expect: {illegal: timid}}
      - {unit: jaegers, action: skirmish, target: fusiliers, range: 20, dice: {fire: [6, 4, 4, 3, 2, 1], morale: [4, 4]},
         expect: {need: 4, casualties: 1}}

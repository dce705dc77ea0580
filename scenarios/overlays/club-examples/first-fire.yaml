title: {en: First fire, ru: Первый выстрел}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - {unit: musketeers, action: fire, target: fusiliers, range: 9, dice: {fire: [6, 5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1], morale: [5, 4]},
         expect: {need: 4, casualties: 2}}
  - side: russia
    actions:
      - {unit: musketeers, action: fire, target: fusiliers, range: 9, dice: {fire: [6, 5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1], morale: [5, 4]},
         expect: {need: 5, casualties: 1}}

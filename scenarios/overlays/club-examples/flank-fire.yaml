title: {en: Flank fire, ru: Фланговый огонь}
table: {size: [36, 36]}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  jaegers: {side: russia, type: light-infantry, name: {en: The jaegers, ru: Егеря}, formation: close, at: [10, 18], facing: 90}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [22, 18]}
turns:
  - side: russia
    actions:
      - {unit: jaegers, action: fire, target: fusiliers, dice: {fire: [6, 5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1], morale: [5, 4]},
         expect: {need: 4, casualties: 2}}

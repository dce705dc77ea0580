title: {en: Close order lost, ru: Потеря сомкнутого строя}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  jaegers: {side: russia, type: light-infantry, name: {en: The jaegers, ru: Егеря}}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close}
turns:
  - side: russia
    actions:
      - {unit: jaegers, action: fire, target: fusiliers, range: 9, aspect: front, dice: {fire: {hits: 4}, morale: [3, 3]},
         expect: {units: {fusiliers: {markers: 1, formation: open}}}}

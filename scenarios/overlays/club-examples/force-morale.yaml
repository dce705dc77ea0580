title: {en: Half the force lost, ru: Потеряна половина армии}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  jaegers: {side: russia, type: light-infantry, name: {en: The jaegers, ru: Егеря}}
  picket: {side: prussia, type: line-infantry, name: {en: The picket, ru: Пикет}, models: 2, near: []}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - {unit: jaegers, action: fire, target: picket, range: 8, dice: {fire: {hits: 4}, morale.fusiliers: [2, 3]},
         expect: {units: {picket: {status: destroyed}, fusiliers: {morale: fail, markers: 1}}}}

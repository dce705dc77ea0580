title: {en: Evading, ru: Уклонение}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  pandours: {side: prussia, type: skirmishers, name: {en: The pandours, ru: Пандуры}}
turns:
  - side: russia
    actions:
      # They go back 4", so a charge of 6" falls short of 9".
      - {unit: musketeers, action: attack, target: pandours, range: 5, reaction: evade,
         dice: {reaction: [4, 4], fire.pandours: [6, 5, 4, 3, 2, 1], morale.musketeers: [5, 5]},
         expect: {reaction: pass, units: {musketeers: {models: 11}, pandours: {models: 6}}}}

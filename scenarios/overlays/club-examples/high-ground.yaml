title: {en: A gun on a hill, ru: Пушка на холме}
table:
  size: [36, 36]
  terrain: [{type: hill, area: [[13, 1], [23, 1], [23, 8], [13, 8]]}]
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  gun: {side: russia, type: light-artillery, name: {en: The gun, ru: Пушка}, at: [18, 5]}
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, at: [18, 12]}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [18, 26], facing: 180}
turns:
  - side: russia
    actions:
      - {unit: gun, action: fire, target: fusiliers, dice: {fire: {hits: 3}, morale: [4, 4]},
         expect: {illegal: false, casualties: 1}}

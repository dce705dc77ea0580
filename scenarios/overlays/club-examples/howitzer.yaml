title: {en: A howitzer behind its own line, ru: Гаубица за своей линией}
table: {size: [36, 36]}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  howitzer: {side: russia, type: howitzer, name: {en: The howitzer, ru: Гаубица}, at: [18, 4]}
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, at: [18, 9]}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [18, 26], facing: 180}
  hussars: {side: prussia, type: light-cavalry, name: {en: The hussars, ru: Гусары}, at: [6, 4], facing: 90}
turns:
  - side: russia
    actions:
      - {unit: howitzer, action: fire, target: hussars,
         expect: {illegal: dead-ground}}
      - {unit: howitzer, action: fire, target: fusiliers, dice: {fire: {hits: 3}, morale: [4, 4]},
         expect: {illegal: false, casualties: 1}}

title:
  en: Light infantry in the open
  ru: Лёгкая пехота в чистом поле
table:
  size: [36, 30]
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers:
    {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close, at: [18, 5.5]}
  freikorps:
    {side: prussia, type: light-infantry, name: {en: The free company, ru: Вольная рота}, formation: open, at: [18, 18], facing: 180}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: freikorps
        dice: {fire: [6, 6, 6, 5, 5, 5, 4, 3, 3, 2, 1, 1], morale: [5, 5]}
        expect: {cover: light, hits_per_model: 3, casualties: 2}

title:
  en: Most of the unit behind a hedge
  ru: Большинство за изгородью
table:
  size: [36, 30]
  terrain:
    - {type: hedge, line: [[10, 16.5], [19, 16.5]]}
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers:
    {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close, at: [18, 5.5]}
  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [18, 18.5], facing: 180}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        dice: {fire: [6, 6, 6, 5, 5, 5, 4, 3, 3, 2, 1, 1], morale: [5, 5]}
        expect: {range: 11, cover: light, hits_per_model: 3, casualties: 2}

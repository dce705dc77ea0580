title:
  en: A few models out of sight are not enough
  ru: Нескольких скрытых моделей мало
rules:
  readings: {partly-hidden: most-models}
table:
  size: [36, 30]
  terrain:
    - {type: building, area: [[10, 13], [16.9, 13], [16.9, 16.3], [10, 16.3]]}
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
        expect: {cover: none, casualties: 3}

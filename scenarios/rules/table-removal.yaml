title:
  en: The owner picks the casualties
  ru: Потери выбирает владелец
table:
  size: [36, 30]
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers:
    {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close, at: [18, 5.5]}
  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [28, 14.5], facing: 180}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        remove: [1, 2]
        expect: {illegal: fire.removal}
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        remove: [6, 11, 12]
        dice: {fire: [6, 6, 6, 5, 5, 5, 4, 3, 3, 2, 1, 1], morale: [5, 5]}
        expect: {casualties: 3, units: {fusiliers: {models: 9}}}

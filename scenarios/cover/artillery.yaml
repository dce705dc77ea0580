title:
  en: A gun against an earthwork
  ru: Пушка против вала
table:
  size: [36, 30]
  terrain:
    - {type: earthwork, line: [[11, 19.5], [25, 19.5]]}
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  gun: {side: russia, type: light-artillery, name: {en: The regimental gun, ru: Полковая пушка}, at: [18, 5]}
  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [18, 20.5], facing: 180}
turns:
  - side: russia
    actions:
      - unit: gun
        action: fire
        target: fusiliers
        dice: {fire: [6, 6, 6, 5, 5, 5, 4, 3, 3, 2, 1, 1], morale: [5, 5]}
        expect: {cover: light, hits_per_model: 4, casualties: 1}

title:
  en: Peering round the barn
  ru: Из-за угла амбара
table:
  size: [36, 30]
  terrain:
    - {type: building, name: {en: The barn, ru: Амбар}, area: [[10, 12], [19.8, 12], [19.8, 15.5], [10, 15.5]]}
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
        expect: {cover: hard, hits_per_model: 4, casualties: 1}

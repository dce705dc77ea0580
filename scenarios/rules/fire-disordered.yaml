title:
  en: Firing in disorder
  ru: Стрельба в расстройстве
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, markers: 1}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 8
        dice: {fire: [6, 4, 4, 3, 2, 1]}
        expect: {dice: 6, hits: 1, casualties: 0, morale: none}

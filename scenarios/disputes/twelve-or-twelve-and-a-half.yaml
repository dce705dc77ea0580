title:
  en: 12" or 12.5"?
  ru: 12" или 12,5"?
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, near_officer: false}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 12
        cover: none
        dice: {order: pass, fire: [6, 6, 6, 5, 5, 5, 4, 3, 3, 2, 1, 1], morale: [4, 4]}
        claims:
          Russia: {casualties: 3, morale: fail}
          Prussia: {casualties: 2, morale: pass, facts: {range: 12.5}}
        expect: {casualties: 3, morale: fail}

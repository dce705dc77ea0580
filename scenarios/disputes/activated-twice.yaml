title:
  en: A unit activated twice
  ru: Две активации за ход
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, near_officer: false}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: move
        distance: 6
        dice: {order: [2, 2]}
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 10
        dice: {order: [5, 4], fire: [6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 1, 1]}
        claims:
          Russia: {illegal: false}
          Prussia: {illegal: turn.once}
        expect: {illegal: turn.once}

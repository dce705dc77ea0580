title:
  en: An officer under fire
  ru: Офицер под огнём
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, officer: {en: Captain von Arnim, ru: Капитан фон Арним}, near: [reserve]}
  reserve: {side: prussia, type: line-infantry, name: {en: The reserve, ru: Резерв}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 10
        dice: {fire: [6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 1, 1], officer: [1, 1], morale: [4, 3], morale.reserve: [3, 3]}
        expect:
          casualties: 2
          officer: falls
          units: {fusiliers: {markers: 1, officer: false}, reserve: {morale: pass}}

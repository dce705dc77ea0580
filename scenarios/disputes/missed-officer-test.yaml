title:
  en: A missed officer test
  ru: Забытый тест офицера
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, officer: {en: Captain von Arnim, ru: Капитан фон Арним}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 10
        cover: none
        dice: {order: pass, fire: [6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 1, 1], morale: [4, 3]}
        claims:
          Russia: {morale: fail}
          Prussia: {morale: pass}
        expect: {casualties: 2}

title:
  en: A volley across the church wall
  ru: Залп у церковной ограды
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, models: 8}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: volley
        target: fusiliers
        range: 9
        cover: hard
        dice: {order: [4, 3], fire: [6, 6, 5, 5, 4, 4, 4, 4, 3, 2, 1, 1], morale: [3, 4]}
        expect:
          need: 4
          hits: 8
          casualties: 2
          units: {fusiliers: {models: 6, markers: 2, status: broken, retreated: 3}}

title:
  en: Twelve dice with a marker
  ru: Двенадцать кубиков при маркере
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
        range: 10
        cover: none
        dice: {order: pass, fire: [6, 6, 6, 5, 5, 5, 4, 3, 3, 2, 1, 1]}
        claims:
          Russia: {casualties: 3}
          Prussia: {illegal: fire.dice}
        expect: {illegal: fire.dice}

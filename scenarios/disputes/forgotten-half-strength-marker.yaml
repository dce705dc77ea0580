title:
  en: A forgotten half-strength marker
  ru: Забытый перманентный маркер
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, models: 8, near_officer: false}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 10
        cover: none
        dice: {order: pass, fire: [6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 1, 1], morale: [5, 4]}
        claims:
          Russia: {units: {fusiliers: {markers: 1}}}
          Prussia: {units: {fusiliers: {markers: 0}}}
        expect: {morale: pass, units: {fusiliers: {models: 6, markers: 1}}}

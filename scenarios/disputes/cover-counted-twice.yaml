title:
  en: Cover counted twice
  ru: Укрытие посчитано дважды
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  freikorps: {side: prussia, type: light-infantry, name: {en: The free company, ru: Вольная рота}, near_officer: false}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: freikorps
        range: 10
        cover: [light, hard]
        dice: {order: pass, fire: [6, 6, 6, 6, 5, 5, 5, 5, 4, 3, 2, 1], morale: [5, 4]}
        claims:
          Russia: {hits_per_model: 4, casualties: 2}
          Prussia: {hits_per_model: 5, casualties: 1}
        expect: {cover: hard, casualties: 2}

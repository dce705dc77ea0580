title:
  en: Disordered skirmishers keep six dice
  ru: В расстройстве всё те же шесть кубиков
rules:
  readings: {disordered-skirmish: six-dice}
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  jaegers: {side: russia, type: light-infantry, name: {en: The jaegers, ru: Егеря}, markers: 1}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - unit: jaegers
        action: skirmish
        target: fusiliers
        range: 9
        dice: {fire: [6, 5, 3, 3, 2, 1], morale: [4, 4]}
        expect: {dice: 6, hits: 2, casualties: 1}

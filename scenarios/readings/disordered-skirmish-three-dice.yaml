title:
  en: Disordered skirmishers roll three dice
  ru: В расстройстве три кубика
rules:
  readings: {disordered-skirmish: three-dice}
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
        dice: {fire: [6, 5, 3], morale: [4, 4]}
        expect: {dice: 3, hits: 2, casualties: 1}

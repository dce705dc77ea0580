title:
  en: The new marker waits for the morale test
  ru: Новый маркер ждёт конца теста
rules:
  readings: {half-strength-marker: after-morale}
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, models: 8}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 10
        dice: {fire: [6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 1, 1], morale: [4, 4]}
        expect: {casualties: 2, morale: pass, units: {fusiliers: {markers: 1, retreated: 0}}}

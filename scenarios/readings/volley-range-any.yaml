title:
  en: A volley at long range
  ru: Залп на дальней дистанции
rules:
  readings: {volley-range: any}
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: volley
        target: fusiliers
        range: 15
        dice: {fire: [6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 1, 1], morale: [5, 4]}
        expect: {need: 4, hits: 7, casualties: 2}

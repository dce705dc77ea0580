title:
  en: The officer doesn't help his own unit
  ru: Своему отряду офицер не помогает
rules:
  readings: {officer-own-unit: excluded}
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, markers: 1, officer: true}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: rally
        dice: {rally: [3, 3]}
        expect: {rally: fail, total: 5}

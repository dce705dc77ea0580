title:
  en: The officer helps his own unit
  ru: Офицер помогает своему отряду
rules:
  readings: {officer-own-unit: counts}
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
        expect: {rally: pass, total: 6}

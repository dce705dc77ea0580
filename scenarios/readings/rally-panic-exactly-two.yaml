title:
  en: A rally total of 1 is a plain failure
  ru: Итог сбора 1 — обычный провал
rules:
  readings: {rally-panic: exactly-two}
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, markers: 1}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: rally
        dice: {rally: [1, 1]}
        expect: {rally: fail, total: 1, units: {musketeers: {markers: 1, retreated: 3}}}

title:
  en: A rally total of 1 is a panic
  ru: Итог сбора 1 — паника
rules:
  readings: {rally-panic: two-or-less}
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
        expect: {rally: panic, total: 1, units: {musketeers: {markers: 2, retreated: 3}}}

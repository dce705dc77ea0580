title:
  en: The marker that never goes
  ru: Маркер, который не снять
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, models: 6, markers: 2}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: rally
        dice: {rally: [5, 4]}
        expect: {rally: pass, total: 7, units: {musketeers: {markers: 1, status: disordered}}}

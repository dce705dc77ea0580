title:
  en: Orders and movement
  ru: Приказы и движение
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: column}
  cossacks: {side: russia, type: irregular-cavalry, name: {en: The Cossacks, ru: Казаки}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: move
        distance: 9
        dice: {order: [3, 3]}
        expect: {illegal: false, order: pass}
      - unit: cossacks
        action: move
        distance: 12
        dice: {order: [3, 3]}
        expect: {order: fail}
      - unit: musketeers
        action: adjust
        set: {models: 6}
        note: {en: Half the company is sent to guard the baggage., ru: Полроты отправлено охранять обоз.}
        expect: {units: {musketeers: {models: 6, markers: 1}}}

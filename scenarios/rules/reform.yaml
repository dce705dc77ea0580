title:
  en: Forming square
  ru: В каре!
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  cossacks: {side: russia, type: irregular-cavalry, name: {en: The Cossacks, ru: Казаки}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: reform
        formation: square
        dice: {order: [4, 2]}
        expect: {order: pass, units: {musketeers: {formation: square}}}
      - unit: cossacks
        action: reform
        formation: square
        expect: {illegal: reform.formation}

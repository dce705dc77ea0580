title:
  en: Horse against a square
  ru: Конница против каре
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: square}
  cuirassiers: {side: prussia, type: heavy-cavalry, name: {en: The cuirassiers, ru: Кирасиры}}
turns:
  - side: prussia
    actions:
      - unit: cuirassiers
        action: attack
        target: musketeers
        range: 8
        dice:
          fight: [6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 1, 1]
          fight.musketeers: [6, 6, 6, 6, 5, 4, 3, 3, 2, 2, 1, 1]
          morale: [4, 3]
          morale.cuirassiers: [4, 4]
        expect:
          hits_per_model: 3
          casualties: 1
          units: {cuirassiers: {models: 4, retreated: 5}, musketeers: {models: 11, retreated: 0}}
  - side: russia
    actions:
      - unit: musketeers
        action: attack
        target: cuirassiers
        range: 3
        expect: {illegal: attack.who}

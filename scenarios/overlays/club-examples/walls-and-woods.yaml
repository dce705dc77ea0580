title: {en: Walls and woods, ru: Стены и лес}
table:
  size: [42, 24]
  terrain:
    - {type: wall, line: [[1, 9], [11, 9]]}
    - {type: wood, area: [[13, 4], [38, 4], [38, 20], [13, 20]]}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  gun: {side: russia, type: light-artillery, name: {en: The gun, ru: Пушка}, at: [6, 6]}
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close, at: [18, 8]}
  fusiliers: {side: russia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, at: [30, 8]}
turns:
  - side: russia
    actions:
      - {unit: gun, action: move, forward: 4,
         expect: {illegal: move.clear}}
      - {unit: musketeers, action: move, forward: 6,
         expect: {illegal: move.distance}}
      - {unit: fusiliers, action: move, forward: 6, dice: {order: [4, 3]},
         expect: {illegal: false}}

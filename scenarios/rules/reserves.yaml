title: {en: "A reserve arrives, and a convoy gets away", ru: "Резерв подходит, обоз уходит"}
table: {size: [36, 24]}
units:
  musketeers: {side: prussia, type: line-infantry, name: {en: Musketeers, ru: Мушкетёры}, at: [10, 19]}
  hussars: {side: prussia, type: light-cavalry, name: {en: Hussars, ru: Гусары}, reserve: true}
  fusiliers: {side: austria, type: line-infantry, name: {en: Fusiliers, ru: Фузилёры}, at: [10, 4]}
victory:
  - {left: musketeers, edge: north, points: 2}
turns:
  - side: prussia
    actions:
      # Light cavalry move 12", and this is 13" from the edge.
      - {unit: hussars, action: enter, edge: east, at: [23, 10], expect: {illegal: move.enter}}
      - {unit: hussars, action: enter, edge: east, at: [26, 10], dice: {order: [4, 3]}, expect: {units: {hussars: {status: steady}}}}
      - {unit: musketeers, action: leave, dice: {order: [5, 2]}, expect: {units: {musketeers: {status: left, models: 12}}}}
expect: {winner: prussia, score: {prussia: 2, austria: 0}}

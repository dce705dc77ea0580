title: Казаки уходят от кирасир
sides:
  russia: {name: Россия, colour: green}
  prussia: {name: Пруссия, colour: blue}
table: {size: [30, 18]}
units:
  cuirassiers: {side: prussia, type: heavy-cavalry, name: Кирасиры, at: [5, 9], facing: 90}
  cossacks: {side: russia, type: irregular-cavalry, name: Казаки, at: [16, 9], facing: 270}
turns:
  - side: prussia
    actions:
      - unit: cuirassiers
        action: attack
        target: cossacks
        reaction: evade
        dice: {order: [4, 4], reaction: [5, 4], fire.cossacks: [6, 4, 3, 3, 2, 1]}

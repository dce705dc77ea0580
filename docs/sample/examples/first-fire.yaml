title: Первый выстрел во фланг
sides:
  russia: {name: Россия, colour: green}
  prussia: {name: Пруссия, colour: blue}
table: {size: [24, 18]}
units:
  grenadiers: {side: russia, type: grenadiers, name: Гренадеры, formation: close, at: [6, 9], facing: 90}
  fusiliers: {side: prussia, type: line-infantry, name: Фузилёры, formation: close, traits: [green], at: [17, 9], facing: 0}
turns:
  - side: russia
    actions:
      - unit: grenadiers
        action: fire
        target: fusiliers
        dice: {order: [4, 3], fire: [6, 5, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1], morale: [4, 3]}

title: Гаубица бьёт через свою пехоту
sides:
  russia: {name: Россия, colour: green}
  prussia: {name: Пруссия, colour: blue}
table: {size: [30, 18]}
units:
  howitzer: {side: russia, type: howitzer, name: Единорог, at: [4, 9], facing: 90}
  musketeers: {side: russia, type: line-infantry, name: Мушкетёры, formation: close, at: [12, 9], facing: 90}
  fusiliers: {side: prussia, type: line-infantry, name: Фузилёры, formation: close, at: [25, 9], facing: 270}
turns:
  - side: russia
    actions:
      - unit: howitzer
        action: fire
        target: fusiliers
        dice: {order: [5, 2], fire: [6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1], morale: [5, 4]}

title: {en: A limbered gun, ru: Орудие на передке}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  gun: {side: russia, type: light-artillery, name: {en: The gun, ru: Пушка}, formation: limbered}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - {unit: gun, action: fire, target: fusiliers, range: 20,
         expect: {illegal: on-the-limber}}
      - {unit: gun, action: move, distance: 8, dice: {order: [4, 3]},
         expect: {illegal: false}}

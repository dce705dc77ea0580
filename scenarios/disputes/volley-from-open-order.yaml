title:
  en: A volley from open order
  ru: Залп из рассыпного строя
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: open}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: volley
        target: fusiliers
        range: 9
        dice: {order: pass, fire: [6, 6, 6, 5, 5, 5, 4, 3, 3, 2, 1, 1]}
        claims:
          Russia: {need: 4}
          Prussia: {illegal: volley.formation}
        expect: {illegal: volley.formation}

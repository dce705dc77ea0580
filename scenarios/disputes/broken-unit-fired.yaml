title:
  en: A broken unit that fired
  ru: Разбитый отряд стреляет
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, markers: 2}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 10
        dice: {order: [5, 5], fire: [6, 6, 5, 5, 2, 1]}
        claims:
          Russia: {casualties: 2}
          Prussia: {illegal: rally.compulsory}
        expect: {illegal: rally.compulsory}

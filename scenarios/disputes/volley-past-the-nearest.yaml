title:
  en: A volley past the nearest enemy
  ru: Залп мимо ближайшего
table:
  size: [36, 30]
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers:
    {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close, at: [18, 5.5]}
  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [16, 16.5], facing: 180}
  hussars:
    {side: prussia, type: light-cavalry, name: {en: The hussars, ru: Гусары}, formation: close, at: [25, 14], facing: 180}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: volley
        target: fusiliers
        dice: {order: pass, fire: [6, 6, 6, 5, 5, 5, 4, 3, 3, 2, 1, 1]}
        claims:
          Russia: {casualties: 3}
          Prussia: {illegal: volley.target}
        expect: {illegal: volley.target}

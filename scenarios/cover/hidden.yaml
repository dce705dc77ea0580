title:
  en: Out of sight behind a barn
  ru: За амбаром не видно
table:
  size: [36, 30]
  terrain:
    - {type: building, name: {en: The barn, ru: Амбар}, area: [[13, 11], [23, 11], [23, 15], [13, 15]]}
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers:
    {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close, at: [18, 5.5]}
  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [18, 18.5], facing: 180}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        expect: {illegal: cover.hidden}

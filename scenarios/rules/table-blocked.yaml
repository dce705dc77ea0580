title:
  en: Friends in the way
  ru: Свои на линии огня
table:
  size: [36, 30]
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers:
    {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close, at: [18, 5.5]}
  grenadiers: {side: russia, type: grenadiers, name: {en: The grenadiers, ru: Гренадеры}, at: [18, 11]}
  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [18, 18.5], facing: 180}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        expect: {illegal: fire.sight}
      - unit: grenadiers
        action: move
        forward: 5
        expect: {illegal: move.clear}

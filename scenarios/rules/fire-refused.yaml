title:
  en: Shots that may not be taken
  ru: Недопустимые выстрелы
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close}
  grenadiers: {side: russia, type: grenadiers, name: {en: The grenadiers, ru: Гренадеры}}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: grenadiers
        range: 6
        expect: {illegal: fire.target}
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 19
        expect: {illegal: fire.range}
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 10
        in_arc: false
        expect: {illegal: fire.arc}
      - unit: fusiliers
        action: fire
        target: musketeers
        range: 10
        expect: {illegal: turn.side}

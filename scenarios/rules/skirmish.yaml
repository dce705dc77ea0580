title:
  en: Shoot and slip away
  ru: Выстрелить и отойти
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  jaegers: {side: russia, type: light-infantry, name: {en: The jaegers, ru: Егеря}}
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: skirmish
        target: fusiliers
        range: 10
        expect: {illegal: skirmish.who}
      - unit: jaegers
        action: skirmish
        target: fusiliers
        range: 10
        distance: 5
        expect: {illegal: skirmish.move}
      - unit: jaegers
        action: skirmish
        target: fusiliers
        range: 10
        distance: 4
        shoot: before
        dice: {fire: [6, 5, 5, 3, 2, 1], morale: [5, 3]}
        expect: {dice: 6, hits: 3, casualties: 1}

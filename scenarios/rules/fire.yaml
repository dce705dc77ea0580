title:
  en: Short range and long
  ru: Ближняя и дальняя дистанция
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  grenadiers: {side: russia, type: grenadiers, name: {en: The grenadiers, ru: Гренадеры}}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - unit: musketeers
        action: fire
        target: fusiliers
        range: 12
        dice: {fire: [6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 1, 1], morale: [5, 4]}
        expect: {dice: 12, need: 5, hits: 5, hits_per_model: 2, casualties: 2, morale: pass}
      - unit: grenadiers
        action: fire
        target: fusiliers
        range: 15
        dice: {fire: [6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 1, 1], morale: [4, 4]}
        expect: {hits: 5, hits_per_model: 3, casualties: 1, units: {fusiliers: {models: 9}}}

title:
  en: A broken unit that never rallied
  ru: Разбитый отряд не собирали
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, markers: 2}
  grenadiers: {side: russia, type: grenadiers, name: {en: The grenadiers, ru: Гренадеры}, near_officer: false}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    expect: {illegal: rally.compulsory}
    actions:
      - unit: grenadiers
        action: move
        distance: 6
        dice: {order: [4, 4]}
  - side: prussia

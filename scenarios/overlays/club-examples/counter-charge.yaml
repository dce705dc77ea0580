title: {en: A counter-charge, ru: Контратака}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  dragoons: {side: russia, type: light-cavalry, name: {en: The dragoons, ru: Драгуны}}
  hussars: {side: prussia, type: light-cavalry, name: {en: The hussars, ru: Гусары}}
turns:
  - side: russia
    actions:
      # The hussars leave their cover, so two hits remove one of them.
      - {unit: dragoons, action: attack, target: hussars, range: 10, cover: light, reaction: counter-charge,
         dice: {reaction: [4, 3], fight: {hits: 2}, fight.hussars: {hits: 1}, morale: [5, 4]},
         expect: {cover: none, casualties: 1, units: {hussars: {retreated: 6}}}}

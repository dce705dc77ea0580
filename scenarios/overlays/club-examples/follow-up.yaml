title: {en: A follow-up, ru: Развитие атаки}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  cuirassiers: {side: russia, type: heavy-cavalry, name: {en: The cuirassiers, ru: Кирасиры}}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - side: russia
    actions:
      - {unit: cuirassiers, action: attack, target: fusiliers, range: 8,
         dice: {fight: {hits: 4}, fight.fusiliers: {hits: 2}, morale: [5, 4]},
         expect: {units: {fusiliers: {models: 10, retreated: 3}}}}
      - {unit: cuirassiers, action: attack, target: fusiliers, range: 3,
         dice: {fight: {hits: 4}, fight.fusiliers: {hits: 1}, morale: [5, 4]},
         expect: {illegal: false, units: {fusiliers: {models: 8}}}}
      - {unit: cuirassiers, action: attack, target: fusiliers, range: 3,
         expect: {illegal: turn.once}}

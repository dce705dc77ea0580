title: {en: Double one and double six, ru: Две единицы и две шестёрки}
sides: {russia: {name: {en: Russia, ru: Россия}}, prussia: {name: {en: Prussia, ru: Пруссия}}}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  grenadiers: {side: russia, type: grenadiers, name: {en: The grenadiers, ru: Гренадеры}, markers: 1}
turns:
  - side: russia
    actions:
      - {unit: musketeers, action: move, dice: {order: [1, 1], blunder: 2},
         expect: {order: fail, units: {musketeers: {markers: 1}}}}
      - {unit: grenadiers, action: move, distance: 6, dice: {order: [6, 6]},
         expect: {units: {grenadiers: {markers: 0}}}}

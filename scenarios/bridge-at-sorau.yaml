title: {en: The bridge at Sorau, ru: Мост у Зорау}
description:
  en: >-
    A Russian detachment must seize the bridge and get its Cossacks away to the north, before the Prussian outpost's
    supports come up. Nobody has written an order: both sides are played by Zalp's commander. An invented action.
  ru: >-
    Русскому отряду нужно захватить мост и пропустить казаков на север, пока к прусской заставе не подошли
    подкрепления. Ни один приказ не записан: за обе стороны играет командир Zalp. Бой вымышленный.
seed: 1
rounds: 8
first: russia

sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green, commander: auto}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue, commander: auto}

table:
  size: [60, 48]
  terrain:
    - {type: water, name: {en: The river, ru: Река}, area: [[0, 22], [44, 22], [44, 26], [0, 26]]}
    - {type: marsh, name: {en: The ford, ru: Брод}, area: [[44, 22], [60, 22], [60, 26], [44, 26]]}
    - {type: bridge, area: [[22, 21], [26, 21], [26, 27], [22, 27]]}
    - {type: building, name: {en: The toll house, ru: Сторожка}, area: [[31, 30], [36, 30], [36, 34], [31, 34]]}
    - {type: wall, line: [[10, 30], [20, 30]]}
    - {type: hedge, line: [[26, 18], [36, 18]]}
    - {type: wood, area: [[4, 10], [13, 9], [15, 18], [5, 19]]}
  objectives:
    bridge: {at: [24, 24], name: {en: The bridge, ru: Мост}}

victory:
  - {hold: bridge, points: 3}
  - {left: cossacks, edge: north, side: russia, points: 2}
  - {fewest_losses: true, points: 2}

units:
  grenadiers:
    {side: russia, type: grenadiers, name: {en: The grenadiers, ru: Гренадеры}, formation: close, at: [26, 4],
     officer: {en: Major Tolbuzin, ru: Майор Толбузин}}
  narva: {side: russia, type: line-infantry, name: {en: The Narva foot, ru: Нарвцы}, formation: close, at: [35, 4]}
  pandours: {side: russia, type: skirmishers, name: {en: The pandours, ru: Пандуры}, at: [10, 5]}
  gun: {side: russia, type: light-artillery, name: {en: The gun, ru: Пушка}, at: [18, 8]}
  cossacks:
    {side: russia, type: irregular-cavalry, name: {en: The Cossacks, ru: Казаки}, at: [50, 4], goal: {leave: north}}

  outpost:
    {side: prussia, type: line-infantry, name: {en: The outpost, ru: Застава}, formation: close, at: [15, 32], facing: 180}
  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [25, 44], facing: 180,
     officer: {en: Captain von Rohr, ru: Капитан фон Рор}, goal: {hold: bridge}}
  jaegers: {side: prussia, type: light-infantry, name: {en: The jaegers, ru: Егеря}, at: [36, 40], facing: 180}
  hussars:
    {side: prussia, type: light-cavalry, name: {en: The hussars, ru: Гусары}, at: [12, 44], facing: 180, goal: {attack: cossacks}}

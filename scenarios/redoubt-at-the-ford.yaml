title: {en: The redoubt at the ford, ru: Редут у брода}
description:
  en: >-
    Moldavia, 1770. A Russian detachment must take the earthwork that guards the only ford, with Ottoman horse
    loose on the plain. An invented action.
  ru: >-
    Молдавия, 1770 год. Русскому отряду нужно взять укрепление у единственного брода, а по степи рыщет турецкая
    конница. Бой вымышленный.
seed: 196
script: adaptive

rules:
  types:
    sipahis: {based_on: irregular-cavalry, name: {en: feudal horse, ru: поместная конница}, fighting: 5, points: 4}

sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  ottomans: {name: {en: The Porte, ru: Порта}, colour: red}

table:
  size: [72, 48]
  terrain:
    - {type: water, name: {en: The river, ru: Река}, area: [[0, 43], [31, 44], [31, 48], [0, 48]]}
    - {type: water, name: {en: The river, ru: Река}, area: [[41, 44], [72, 42], [72, 48], [41, 48]]}
    - {type: earthwork, name: {en: The redoubt, ru: Редут}, line: [[26, 37], [28, 32], [44, 32], [46, 37]]}
    - {type: wood, name: {en: The orchard, ru: Сад}, area: [[8, 22], [18, 21], [20, 30], [10, 32]]}
    - {type: building, name: {en: The inn, ru: Корчма}, area: [[60, 17], [66, 17], [66, 21], [60, 21]]}
    - {type: marsh, area: [[52, 36], [62, 37], [63, 42], [51, 43]]}
  objectives:
    ford: {at: [36, 36], name: {en: The ford road, ru: Дорога к броду}}

units:
  grenadiers:
    {side: russia, type: grenadiers, name: {en: The grenadiers, ru: Гренадеры}, formation: column, at: [33, 5],
     officer: {en: Brigadier Ozerov, ru: Бригадир Озеров}}
  azov: {side: russia, type: line-infantry, name: {en: The Azov foot, ru: Азовцы}, formation: close, at: [41, 8]}
  jaegers: {side: russia, type: light-infantry, name: {en: The jaegers, ru: Егеря}, at: [15, 9]}
  carabineers: {side: russia, type: heavy-cavalry, name: {en: The carabineers, ru: Карабинеры}, formation: close, at: [54, 5]}
  battery: {side: russia, type: medium-artillery, name: {en: The battery, ru: Батарея}, at: [26, 7]}

  janissaries:
    {side: ottomans, type: line-infantry, name: {en: The janissaries, ru: Янычары}, formation: close, at: [34, 33], facing: 180,
     officer: {en: Yusuf Agha, ru: Юсуф-ага}}
  levy: {side: ottomans, type: line-infantry, name: {en: The levy, ru: Ополчение}, formation: close, at: [36, 40], facing: 180, discipline: -1}
  arnauts: {side: ottomans, type: skirmishers, name: {en: The Arnauts, ru: Арнауты}, at: [14, 27], facing: 180}
  sipahis: {side: ottomans, type: sipahis, name: {en: The sipahis, ru: Сипахи}, at: [56, 31], facing: 200}
  tatars: {side: ottomans, type: irregular-cavalry, name: {en: The Tatars, ru: Татары}, at: [66, 30], facing: 200}
  topchu: {side: ottomans, type: medium-artillery, name: {en: The topchu gunners, ru: Топчи}, at: [41, 33.6], facing: 180}

turns:
  - side: russia
    actions:
      - {unit: grenadiers, action: move, forward: 9}
      - {unit: azov, action: move, forward: 6}
      - {unit: jaegers, action: move, forward: 6}
      - &battery {unit: battery, action: fire, target: janissaries}
  - side: ottomans
    actions:
      - {unit: sipahis, action: move, towards: azov, distance: 9}
      - {unit: tatars, action: move, to: [57, 26], face: carabineers}
      - &arnauts {unit: arnauts, action: fire, target: nearest}
      - &topchu {unit: topchu, action: fire, target: nearest}
  - side: russia
    note: {en: Dust on the right means horsemen., ru: Пыль справа — это конница.}
    actions:
      - {unit: azov, action: reform, formation: square}
      - {unit: grenadiers, action: reform, formation: close}
      - {unit: carabineers, action: move, forward: 8}
      - &jaegers {unit: jaegers, action: fire, target: nearest}
      - *battery
  - side: ottomans
    actions:
      - &sipahis {unit: sipahis, action: attack, target: nearest}
      - &tatars {unit: tatars, action: skirmish, towards: nearest, distance: 3, target: nearest}
      - *arnauts
      - *topchu
  - side: russia
    actions:
      - &carabineers {unit: carabineers, action: attack, target: nearest}
      - &azov {unit: azov, action: fire, target: nearest}
      - &advance {unit: grenadiers, action: move, towards: janissaries}
      - *jaegers
      - *battery
  - side: ottomans
    actions: &defence
      - {unit: janissaries, action: volley, target: nearest}
      - *sipahis
      - *tatars
      - *arnauts
      - *topchu
  - side: russia
    actions:
      - *advance
      - *carabineers
      - *azov
      - {unit: jaegers, action: skirmish, towards: [22, 26], target: nearest}
      - {unit: battery, action: fire, target: topchu}
  - {side: ottomans, actions: *defence}
  - side: russia
    note: {en: Ozerov orders the assault., ru: Озеров командует штурм.}
    actions:
      - &storm {unit: grenadiers, action: attack, target: janissaries}
      - {unit: azov, action: reform, formation: close}
      - {unit: carabineers, action: move, towards: topchu}
      - *jaegers
      - {unit: battery, action: fire, target: topchu}
  - side: ottomans
    actions:
      - {unit: janissaries, action: fire, target: nearest}
      - {unit: levy, action: move, towards: ford}
      - *tatars
      - *topchu
  - side: russia
    actions:
      - *storm
      - {unit: azov, action: move, towards: ford}
      - *carabineers
      - {unit: jaegers, action: move, towards: ford}
      - {unit: battery, action: fire, target: nearest}
  - side: ottomans
    actions: &last_stand
      - {unit: janissaries, action: fire, target: nearest}
      - {unit: levy, action: volley, target: nearest}
      - *topchu
  - side: russia
    actions:
      - {unit: grenadiers, action: move, towards: ford}
      - {unit: azov, action: volley, target: nearest}
      - *carabineers
      - *jaegers
      - {unit: battery, action: fire, target: nearest}
  - {side: ottomans, actions: *last_stand}

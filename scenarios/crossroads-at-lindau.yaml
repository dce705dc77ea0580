title: {en: The crossroads at Lindau, ru: Перекрёсток у Линдау}
description:
  en: >-
    Two advance guards meet at a hamlet that each was told to find empty. Whoever holds the churchyard and the
    farm at dusk has the road. An invented action.
  ru: >-
    Два авангарда сходятся у деревушки, которую каждому обещали пустой. Кто к сумеркам удержит погост и хутор,
    за тем и дорога. Бой вымышленный.
seed: 107
script: adaptive

sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}

table:
  size: [72, 48]
  terrain:
    - {type: building, name: {en: The church, ru: Кирха}, area: [[44, 33], [50, 33], [50, 37], [44, 37]]}
    - {type: wall, name: {en: The churchyard wall, ru: Ограда}, line: [[30, 32], [30, 28], [43, 28]]}
    - {type: hedge, line: [[14, 21], [27, 21]]}
    - {type: wood, name: {en: The beech wood, ru: Буковая роща}, area: [[2, 24], [10, 22], [13, 29], [10, 36], [3, 35]]}
    - {type: marsh, area: [[62, 3], [70, 2], [71, 11], [65, 12]]}
    - {type: water, name: {en: The pond, ru: Пруд}, area: [[3, 40], [9, 39], [12, 43], [8, 46], [3, 45]]}
  objectives:
    churchyard: {at: [36, 31], name: {en: The churchyard, ru: Погост}}
    farm: {at: [21, 18], name: {en: The farm, ru: Хутор}}

units:
  grenadiers:
    {side: russia, type: grenadiers, name: {en: The grenadiers, ru: Гренадеры}, formation: close, at: [38, 5],
     officer: {en: Colonel Belsky, ru: Полковник Бельский}}
  murom: {side: russia, type: line-infantry, name: {en: The Murom foot, ru: Муромцы}, formation: close, at: [30, 5]}
  pskov: {side: russia, type: line-infantry, name: {en: The Pskov foot, ru: Псковичи}, formation: close, at: [21, 8]}
  pandours: {side: russia, type: skirmishers, name: {en: The pandours, ru: Пандуры}, at: [8, 10]}
  cossacks: {side: russia, type: irregular-cavalry, name: {en: The Cossacks, ru: Казаки}, at: [57, 6]}
  unicorn: {side: russia, type: medium-artillery, name: {en: The unicorn, ru: Единорог}, at: [47, 9]}

  fusiliers:
    {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}, formation: close, at: [36, 41], facing: 180,
     officer: {en: Major von Lindach, ru: Майор фон Линдах}}
  musketeers: {side: prussia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}, formation: close, at: [24, 42], facing: 180}
  jaegers: {side: prussia, type: light-infantry, name: {en: The jaegers, ru: Егеря}, at: [16, 37], facing: 180}
  hussars: {side: prussia, type: light-cavalry, name: {en: The black hussars, ru: Чёрные гусары}, at: [62, 42], facing: 180}
  picket: {side: prussia, type: skirmishers, name: {en: The picket, ru: Пикет}, at: [47, 35], facing: 180}
  gun: {side: prussia, type: light-artillery, name: {en: The three-pounder, ru: Трёхфунтовка}, at: [54, 33], facing: 200}

turns:
  - side: russia
    actions:
      - {unit: grenadiers, action: move, forward: 6}
      - {unit: murom, action: move, forward: 6}
      - {unit: pskov, action: move, forward: 6}
      - {unit: pandours, action: move, forward: 8}
      - {unit: cossacks, action: move, forward: 10}
      - &unicorn {unit: unicorn, action: fire, target: nearest}
  - side: prussia
    actions:
      - {unit: fusiliers, action: move, forward: 6}
      - {unit: musketeers, action: move, forward: 6}
      - {unit: jaegers, action: move, forward: 4}
      - {unit: hussars, action: move, forward: 10}
      - &gun {unit: gun, action: fire, target: nearest}
  - side: russia
    actions:
      - {unit: grenadiers, action: move, forward: 4}
      - {unit: murom, action: move, forward: 4}
      - {unit: pskov, action: move, towards: [21, 20], facing: 0}
      - &pandours {unit: pandours, action: skirmish, towards: nearest, distance: 2, target: nearest}
      - {unit: cossacks, action: skirmish, forward: 5, target: nearest}
      - *unicorn
  - side: prussia
    actions:
      - {unit: fusiliers, action: move, towards: [36, 29], facing: 180}
      - {unit: musketeers, action: move, forward: 5}
      - &jaegers {unit: jaegers, action: fire, target: nearest}
      - &hussars {unit: hussars, action: attack, target: nearest}
      - *gun
  - side: russia
    note: {en: The lines are within musket shot., ru: Линии сходятся на ружейный выстрел.}
    actions: &russian_volleys
      - {unit: grenadiers, action: volley, target: nearest}
      - &murom {unit: murom, action: volley, target: nearest}
      - &pskov {unit: pskov, action: volley, target: nearest}
      - *pandours
      - &cossacks {unit: cossacks, action: fire, target: nearest}
      - *unicorn
  - side: prussia
    actions: &prussian_volleys
      - {unit: fusiliers, action: volley, target: nearest}
      - {unit: musketeers, action: volley, target: nearest}
      - *jaegers
      - *hussars
      - *gun
  - {side: russia, actions: *russian_volleys}
  - side: prussia
    actions:
      - {unit: fusiliers, action: volley, target: nearest}
      - {unit: musketeers, action: volley, target: nearest}
      - *jaegers
      - {unit: hussars, action: move, towards: unicorn}
      - {unit: picket, action: move, towards: [47, 28]}
      - *gun
  - side: russia
    note: {en: Belsky tires of musketry., ru: Бельскому надоедает пальба.}
    actions:
      - {unit: grenadiers, action: move, towards: churchyard}
      - *murom
      - *pskov
      - *cossacks
      - *unicorn
  - side: prussia
    actions:
      - {unit: fusiliers, action: volley, target: nearest}
      - {unit: musketeers, action: volley, target: nearest}
      - *jaegers
      - *hussars
      - &picket {unit: picket, action: fire, target: nearest}
      - *gun
  - side: russia
    actions:
      - {unit: grenadiers, action: move, towards: churchyard}
      - {unit: murom, action: move, towards: churchyard}
      - *pskov
      - *pandours
      - *unicorn
  - {side: prussia, actions: *prussian_volleys}
  - side: russia
    actions:
      - {unit: grenadiers, action: attack, target: nearest}
      - *murom
      - *pskov
      - *cossacks
      - *unicorn
  - side: prussia
    actions:
      - {unit: fusiliers, action: fire, target: nearest}
      - {unit: musketeers, action: move, towards: churchyard}
      - *jaegers
      - *picket
      - *gun
  - side: russia
    note: {en: Dusk is falling., ru: Смеркается.}
    actions:
      - {unit: grenadiers, action: move, towards: churchyard}
      - {unit: murom, action: move, towards: churchyard}
      - {unit: pskov, action: move, towards: farm}
      - *pandours
      - *unicorn
  - side: prussia
    actions:
      - {unit: fusiliers, action: move, towards: churchyard}
      - {unit: musketeers, action: fire, target: nearest}
      - *jaegers
      - *picket
      - *gun

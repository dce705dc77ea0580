title: {en: The mill at Kremmin, ru: Дело у Кремминской мельницы}
description:
  en: >-
    Pomerania, August 1758. The army is out of flour, and the only mill for ten miles has Prussians in it.
    Major Rtishchev is told to be back by supper. An invented action, at 24 points a side.
  ru: >-
    Померания, август 1758 года. У армии вышла мука, а на единственной в округе мельнице сидят пруссаки.
    Майору Ртищеву велено управиться до ужина. Бой вымышленный, по 24 очка на сторону.
seed: 805
script: adaptive

sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}

units:
  grenadiers:
    side: russia
    type: grenadiers
    name: {en: The Ladoga grenadiers, ru: Ладожские гренадеры}
    formation: column
    officer: {en: Major Rtishchev, ru: Майор Ртищев}
    near: [musketeers, fusiliers]
  musketeers: {side: russia, type: line-infantry, name: {en: The Vyatka musketeers, ru: Вятские мушкетёры}, formation: close, near: [fusiliers]}
  fusiliers: {side: russia, type: line-infantry, name: {en: The Uglich company, ru: Угличская рота}, formation: close}
  dragoons: {side: russia, type: light-cavalry, name: {en: The Tver dragoons, ru: Тверские драгуны}, near: [], near_officer: false}
  pandours: {side: russia, type: skirmishers, name: {en: The pandours, ru: Пандуры}, near: [], near_officer: false}
  unicorn: {side: russia, type: light-artillery, name: {en: The unicorn howitzer, ru: Единорог}, near: [], near_officer: false}

  garrison:
    side: prussia
    type: line-infantry
    name: {en: The mill garrison, ru: Гарнизон мельницы}
    formation: close
    officer: {en: Captain von Arnim, ru: Капитан фон Арним}
    near: [militia, gun]
  militia: {side: prussia, type: line-infantry, name: {en: The Stettin militia, ru: Штеттинская милиция}, formation: close, discipline: -1}
  jaegers: {side: prussia, type: light-infantry, name: {en: The foresters, ru: Лесничие}, near: [], near_officer: false}
  cuirassiers: {side: prussia, type: heavy-cavalry, name: {en: The cuirassiers, ru: Кирасиры}, near: [], near_officer: false}
  gun: {side: prussia, type: light-artillery, name: {en: The three-pounder, ru: Трёхфунтовка}}

turns:
  - side: russia
    note:
      en: The Russians come down the causeway with the sun behind them.
      ru: Русские спускаются по гати, солнце у них за спиной.
    actions:
      - {unit: grenadiers, action: move, distance: 9}
      - {unit: musketeers, action: move, distance: 6}
      - {unit: fusiliers, action: move, distance: 6}
      - {unit: unicorn, action: fire, target: garrison, range: 23, cover: hard}
  - side: prussia
    actions:
      - {unit: jaegers, action: move, distance: 8}
      - {unit: militia, action: move, distance: 4}
      - {unit: gun, action: fire, target: grenadiers, range: 20, cover: none}
  - side: russia
    actions:
      - {unit: musketeers, action: move, distance: 6}
      - {unit: fusiliers, action: move, distance: 6}
      - {unit: grenadiers, action: reform, formation: close}
      - {unit: pandours, action: skirmish, distance: 4, target: jaegers, range: 11, cover: light}
      - {unit: unicorn, action: fire, target: militia, range: 19, cover: none}
  - side: prussia
    note:
      en: The foresters have reached the alders by the millpond.
      ru: Лесничие добрались до ольшаника у пруда.
    actions:
      - {unit: jaegers, action: fire, target: pandours, range: 11, cover: none}
      - {unit: militia, action: volley, target: fusiliers, range: 11, cover: none, in_arc: true, nearest: true}
      - {unit: gun, action: fire, target: musketeers, range: 16, cover: none}
      - {unit: cuirassiers, action: move, distance: 10}
  - side: russia
    actions:
      - {unit: fusiliers, action: volley, target: militia, range: 11, cover: none, in_arc: true, nearest: true}
      - {unit: musketeers, action: volley, target: militia, range: 12, cover: none, in_arc: true, nearest: true}
      - {unit: grenadiers, action: move, distance: 6}
      - {unit: dragoons, action: skirmish, distance: 6, target: cuirassiers, range: 9, cover: none}
  - side: prussia
    note:
      en: Von Arnim has been saving his horse for this.
      ru: Для этой минуты фон Арним и берёг конницу.
    actions:
      - {unit: cuirassiers, action: attack, target: dragoons, range: 9, cover: none}
      - {unit: garrison, action: volley, target: grenadiers, range: 12, cover: none, in_arc: true, nearest: true}
      - {unit: jaegers, action: skirmish, target: fusiliers, range: 12, cover: none, shoot: before, distance: 4}
  - side: russia
    actions:
      - {unit: grenadiers, action: move, distance: 6}
      - {unit: unicorn, action: fire, target: garrison, range: 23, cover: hard}
      - {unit: musketeers, action: fire, target: gun, range: 12, cover: none, in_arc: true}
      - {unit: pandours, action: skirmish, target: cuirassiers, range: 10, cover: none}
  - side: prussia
    actions:
      - {unit: garrison, action: volley, target: grenadiers, range: 6, cover: none, in_arc: true, nearest: true}
      - {unit: gun, action: fire, target: musketeers, range: 12, cover: none}
      - {unit: cuirassiers, action: move, distance: 10}
  - side: russia
    note:
      en: Six inches of open ground lie between the grenadiers and the mill wall.
      ru: От гренадер до мельничной ограды шесть дюймов чистого поля.
    actions:
      - {unit: grenadiers, action: attack, target: garrison, range: 6, cover: hard}
      - {unit: fusiliers, action: reform, formation: square}
      - {unit: musketeers, action: volley, target: gun, range: 12, cover: none, in_arc: true, nearest: true}
  - side: prussia
    actions:
      - {unit: cuirassiers, action: attack, target: fusiliers, range: 7, cover: none}
      - {unit: jaegers, action: fire, target: musketeers, range: 14, cover: none}
      - {unit: garrison, action: fire, target: grenadiers, range: 3, cover: none, in_arc: true}
  - side: russia
    note:
      en: The light is going, and supper with it.
      ru: Смеркается, и ужин всё дальше.
    actions:
      - {unit: unicorn, action: fire, target: garrison, range: 24, cover: behind-hard}
      - {unit: musketeers, action: volley, target: garrison, range: 10, cover: behind-hard, in_arc: true, nearest: true}
      - {unit: fusiliers, action: fire, target: cuirassiers, range: 5, cover: none}
      - {unit: grenadiers, action: attack, target: garrison, range: 3, cover: none}
  - side: prussia
    actions:
      - {unit: jaegers, action: skirmish, target: grenadiers, range: 12, cover: none, shoot: before, distance: 4}

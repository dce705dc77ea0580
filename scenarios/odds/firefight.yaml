title: {en: A firefight at ten inches, ru: Перестрелка на десяти дюймах}
description:
  en: Two equal battalions trade fire for 24 turns. How much is the first shot worth?
  ru: Два равных батальона 24 хода обмениваются огнём. Много ли даёт первый выстрел?
seed: 1
script: adaptive
sides:
  russia: {name: {en: Russia, ru: Россия}, colour: green}
  prussia: {name: {en: Prussia, ru: Пруссия}, colour: blue}
units:
  musketeers: {side: russia, type: line-infantry, name: {en: The musketeers, ru: Мушкетёры}}
  fusiliers: {side: prussia, type: line-infantry, name: {en: The fusiliers, ru: Фузилёры}}
turns:
  - &russia
    side: russia
    actions: [{unit: musketeers, action: fire, target: fusiliers, range: 10}]
  - &prussia
    side: prussia
    actions: [{unit: fusiliers, action: fire, target: musketeers, range: 10}]
  - *russia
  - *prussia
  - *russia
  - *prussia
  - *russia
  - *prussia
  - *russia
  - *prussia
  - *russia
  - *prussia
  - *russia
  - *prussia
  - *russia
  - *prussia
  - *russia
  - *prussia
  - *russia
  - *prussia
  - *russia
  - *prussia
  - *russia
  - *prussia

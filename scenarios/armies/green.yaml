# An invented list of 24 points. Try: zalp roster green.yaml blue.yaml --points 24
name: {en: The green column, ru: Зелёная колонна}
units:
  grenadiers:
    type: grenadiers
    name: {en: Grenadier company, ru: Гренадерская рота}
    formation: close
    officer: {en: Major Ozerov, ru: майор Озеров}
  musketeers: {type: line-infantry, name: {en: Musketeers, ru: Мушкетёры}, formation: close}
  recruits: {type: line-infantry, name: {en: Recruits, ru: Рекруты}, discipline: -1, points: 3}
  cossacks: {type: irregular-cavalry, name: {en: Cossacks, ru: Казаки}}
  gun: {type: heavy-artillery, name: {en: Heavy gun, ru: Тяжёлая пушка}}

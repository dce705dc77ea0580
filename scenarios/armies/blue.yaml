# An invented list of 24 points. Its riflemen shoot better than their type, so they give their own cost.
name: {en: The blue vanguard, ru: Синий авангард}
units:
  guard:
    type: grenadiers
    name: {en: Guard company, ru: Гвардейская рота}
    formation: close
    officer: {en: Captain von Arnim, ru: капитан фон Арним}
  fusiliers: {type: line-infantry, name: {en: Fusiliers, ru: Фузилёры}, formation: close}
  riflemen: {type: skirmishers, name: {en: Riflemen, ru: Егеря}, range: 18, accuracy: 4, points: 4}
  cuirassiers: {type: heavy-cavalry, name: {en: Cuirassiers, ru: Кирасиры}}
  cannon: {type: light-artillery, name: {en: Three-pounder, ru: Трёхфунтовая пушка}}

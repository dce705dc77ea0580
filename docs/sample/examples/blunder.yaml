title: Приказ перепутан
units:
  musketeers: {side: russia, type: line-infantry, name: Мушкетёры, formation: close}
  fusiliers: {side: prussia, type: line-infantry, name: Фузилёры}
turns:
  - side: russia
    actions:
      - {unit: musketeers, action: volley, target: fusiliers, range: 10, dice: {order: [1, 1], blunder: 2}}

# Бой на столе. Попробуйте:  zalp run ЭТОТ-ФАЙЛ --lang ru -o отчёт.html   и   zalp map ЭТОТ-ФАЙЛ --lang ru -o схема.svg
title: Изгородь у брода
seed: 1                     # зерно, любой текст; другое зерно — другая партия
script: adaptive            # план боя: разбитые собираются, невыполнимые приказы отпадают

sides:
  россия: {colour: green}
  пруссия: {colour: blue}

table:                      # дюймы от левого нижнего угла
  size: [48, 36]
  terrain:
    - {type: изгородь, line: [[14, 24], [34, 24]]}
    - {type: лес, area: [[2, 14], [10, 12], [11, 22], [3, 23]]}
  objectives:
    брод: {at: [24, 27]}

units:                      # at — центр отряда; facing 0 — фронтом вверх по столу, 180 — вниз
  гренадеры: {side: россия, type: гренадеры, formation: сомкнутый строй, at: [22, 5], officer: Майор Ртищев}
  казаки: {side: россия, type: иррегулярная кавалерия, at: [38, 5]}
  мушкетёры: {side: пруссия, type: линейная пехота, formation: сомкнутый строй, at: [24, 25], facing: 180}

turns:
  - side: россия
    actions:
      - {unit: гренадеры, action: движение, forward: 6}
      - {unit: казаки, action: движение, towards: мушкетёры}
  - side: пруссия
    actions:
      - {unit: мушкетёры, action: залп, target: nearest}
  - side: россия
    actions:
      - {unit: гренадеры, action: залп, target: nearest}
      - {unit: казаки, action: перестрелка, target: мушкетёры, shoot: before, back: 4}

# Две армии и стол. Приказы отдаёт Zalp. Попробуйте:
#   zalp run ЭТОТ-ФАЙЛ --lang ru -o отчёт.html    одна партия со схемами
#   zalp simulate ЭТОТ-ФАЙЛ --lang ru -n 100      равны ли шансы?
#   zalp run ЭТОТ-ФАЙЛ --lang ru --orders         приказы этой партии, для правки
title: Изгородь у брода
seed: 1                     # зерно, любой текст; другое зерно — другая партия
rounds: 8

sides:                      # начинает первая
  россия: {colour: green, commander: auto}
  пруссия: {colour: blue, commander: auto}

table:                      # дюймы от левого нижнего угла
  size: [48, 36]
  terrain:
    - {type: изгородь, line: [[18, 16], [31, 16]]}
    - {type: лес, area: [[2, 14], [10, 12], [11, 22], [3, 23]]}
  objectives:
    брод: {at: [24, 18]}

victory:                    # очки за брод и за наименьшие потери
  - {hold: брод, points: 2}
  - {fewest_losses: true, points: 1}

units:                      # at — центр отряда; facing 0 — фронтом вверх по столу, 180 — вниз
  гренадеры: {side: россия, type: гренадеры, formation: сомкнутый строй, at: [26, 3], officer: Майор Ртищев, goal: {hold: брод}}
  ополченцы: {side: россия, type: линейная пехота, at: [14, 3]}
  казаки: {side: россия, type: иррегулярная кавалерия, at: [40, 3]}
  мушкетёры: {side: пруссия, type: линейная пехота, formation: сомкнутый строй, at: [26, 33], facing: 180, officer: true}
  фузилёры: {side: пруссия, type: линейная пехота, at: [14, 33], facing: 180}
  гусары: {side: пруссия, type: лёгкая кавалерия, at: [40, 33], facing: 180}

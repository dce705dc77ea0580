# Two armies and a table. Zalp gives the orders. Try:
#   zalp run THIS-FILE -o report.html     one game, with maps
#   zalp simulate THIS-FILE -n 100        is it fair?
#   zalp run THIS-FILE --orders           that game's orders, to edit
title: The hedge by the ford
seed: 1                     # any text; change it for another game
rounds: 8

sides:                      # the first one begins
  russia: {colour: green, commander: auto}
  prussia: {colour: blue, commander: auto}

table:                      # inches, from the lower left corner
  size: [48, 36]
  terrain:
    - {type: hedge, line: [[18, 16], [31, 16]]}
    - {type: wood, area: [[2, 14], [10, 12], [11, 22], [3, 23]]}
  objectives:
    ford: {at: [24, 18]}

victory:
  - {hold: ford, points: 2}
  - {fewest_losses: true, points: 1}

units:                      # at is the centre; facing 0 looks up the table, 180 down it
  grenadiers: {side: russia, type: grenadiers, formation: close, at: [26, 3], officer: Major Rtishchev, goal: {hold: ford}}
  militia: {side: russia, type: line-infantry, at: [14, 3]}
  cossacks: {side: russia, type: irregular-cavalry, at: [40, 3]}
  musketeers: {side: prussia, type: line-infantry, formation: close, at: [26, 33], facing: 180, officer: true}
  fusiliers: {side: prussia, type: line-infantry, at: [14, 33], facing: 180}
  hussars: {side: prussia, type: light-cavalry, at: [40, 33], facing: 180}

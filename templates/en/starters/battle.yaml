# A battle on a table. Try:  zalp run THIS-FILE -o report.html   and   zalp map THIS-FILE -o map.svg
title: The hedge by the ford
seed: 1                     # any text; change it for another game
script: adaptive            # a plan: broken units rally, and impossible orders lapse

sides:
  russia: {colour: green}
  prussia: {colour: blue}

table:                      # inches, from the lower left corner
  size: [48, 36]
  terrain:
    - {type: hedge, line: [[14, 24], [34, 24]]}
    - {type: wood, area: [[2, 14], [10, 12], [11, 22], [3, 23]]}
  objectives:
    ford: {at: [24, 27]}

units:                      # at is the centre; facing 0 looks up the table, 180 down it
  grenadiers: {side: russia, type: grenadiers, formation: close, at: [22, 5], officer: Major Rtishchev}
  cossacks: {side: russia, type: irregular-cavalry, at: [38, 5]}
  musketeers: {side: prussia, type: line-infantry, formation: close, at: [24, 25], facing: 180}

turns:
  - side: russia
    actions:
      - {unit: grenadiers, action: move, forward: 6}
      - {unit: cossacks, action: move, towards: musketeers}
  - side: prussia
    actions:
      - {unit: musketeers, action: volley, target: nearest}
  - side: russia
    actions:
      - {unit: grenadiers, action: volley, target: nearest}
      - {unit: cossacks, action: skirmish, target: musketeers, shoot: before, back: 4}

# A dispute. Try:  zalp judge THIS-FILE
# There is no seed, so Zalp rolls nothing: it stops and says which roll is due.
title: Two models or three?

units:                      # the units as they stood before the action
  musketeers: {side: prussia, type: line-infantry, markers: 0}
  jaegers: {side: austria, type: light-infantry, models: 10, near_officer: false}

turns:
  - side: prussia
    actions:
      - unit: musketeers
        action: fire
        target: jaegers
        range: 10
        cover: none         # what the players see; the rules do the rest
        dice:
          order: pass
          fire: {hits: 6}   # or the faces: 6 6 5 5 5 5 4 3 3 2 1 1
          # morale: [4, 3]  # add it once it is rolled
        claims:             # what each party says the result is
          Prussian player: {casualties: 3}
          Austrian player: {casualties: 2}
          # A party who disputes a fact:  {casualties: 1, facts: {range: 12.5}}

# A worked example. Try:  zalp run THIS-FILE   and   zalp check THIS-FILE
title: A volley across the church wall

units:                      # by id; zalp rules types lists the types
  musketeers: {side: prussia, type: line-infantry, formation: close, officer: Captain von Arnim}
  fusiliers: {side: austria, type: line-infantry, models: 8}

turns:
  - side: prussia
    actions:
      - unit: musketeers
        action: volley      # or fire, skirmish, move, reform, attack, rally
        target: fusiliers
        range: 9            # inches
        cover: hard         # or none, light, behind-hard, disputed, partly-hidden, hidden
        dice:               # the dice as rolled; with a seed at the top, any may be left out
          order: [4, 3]
          fire: [6, 6, 5, 5, 4, 4, 4, 4, 3, 2, 1, 1]
          morale: [3, 4]
        expect:             # optional: zalp check fails if the rules say otherwise
          hits: 8
          casualties: 2
          units: {fusiliers: {models: 6, markers: 2, status: broken}}

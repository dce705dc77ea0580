# Last night's game, from your notes. Try:  zalp run THIS-FILE
# Keep the spaces at the start of each line as they are here. Text after a # is ignored.
title: A fight for the ford
script: notes               # Zalp rolls nothing, and a rule that you broke becomes a footnote

units:                      # a short name for each, then its side and type (see: zalp rules types)
  grenadiers: {side: russia, type: grenadiers, formation: close, officer: Major Lanskoy}
  gun: {side: russia, type: light-artillery}
  cossacks: {side: russia, type: irregular-cavalry, reserve: true}
  fusiliers: {side: prussia, type: line-infantry}
  hussars: {side: prussia, type: light-cavalry}

turns:
  - side: russia
    actions:                # who, what, and what came of it
      - grenadiers move
      - gun fire fusiliers long, lost 1, ok       # the target's loss, then its morale
  - side: prussia
    actions:
      - fusiliers failed                          # they failed their order test
      - hussars charge gun, lost 2, own 1, broke
  - side: russia
    # picture: ford.jpg                           # a photo in this folder
    actions:
      - gun rally passed
      - cossacks enter
      - grenadiers volley fusiliers, lost 3, failed

result: {winner: russia, by: concession}          # or winner: draw

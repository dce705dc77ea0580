# Diagnostics about commanders, goals and rounds.
commander-table: a commander needs a table, to see where everyone stands.
commander-table.hint: Add table, and give each unit its place with at. zalp new battle shows how.
commander-notes: notes tell what happened, so a commander can't add orders to them.
commander-notes.hint: "Leave out the commander, or write script: adaptive."
commander-rounds: "\"{{ side }}\" has a commander, but no turn to play."
commander-rounds.hint: "Say how long the game lasts, as in rounds: 8."
first-written: "the written turns begin with \"{{ side }}\"."
first-written.hint: Leave out first, or change the order of the turns.
goal-friend: "\"{{ unit }}\" is on the same side."
goal-friend.hint: Name an enemy unit.
rounds-limit: "so many rounds could take {{ orders }} orders, and the limit for these armies and this table is {{ limit }}."
rounds-limit.hint: Play fewer rounds, or with fewer units.
odds-commanded: exact odds can't follow a commander, whose orders change with every roll.
odds-commanded.hint: Use zalp simulate, which gives each side's chance of winning.
orders-alone: --orders writes a scenario, so it takes no option that shapes a report.
orders-alone.hint: Give it only --seed, --rules, --lang and -o.

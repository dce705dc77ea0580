test-or-outcome: "\"{{ key }}\" takes two faces, such as [4, 3], their sum from 2 to 12, or an outcome."
test-or-outcome.hint: "The outcomes are {{ outcomes|listed }}."
band-in-attack: short and long are ranges for shooting.
band-in-attack.hint: Give the distance of the charge. Notes may leave it out.
reserved-word: "\"{{ word }}\" has a meaning of its own here, and is also an id in this scenario."
reserved-word.hint: Give that side or unit another id.
unknown-objective: "there is no objective \"{{ word }}\"."
unknown-objective.hint: "{% if suggestion %}Did you mean \"{{ suggestion }}\"?{% else %}On a table it goes under objectives. Without one, name it in victory, with hold.{% endif %}"
no-victory: "nothing in this scenario decides \"{{ key }}\"."
no-victory.hint: Add victory or result.
who-holds: "with no table, Zalp can't tell who holds \"{{ word }}\"."
who-holds.hint: "In the turn when it changes hands, write holds: {{ '{' ~ word ~ ': SIDE}' }}. A side of nobody leaves it empty."
no-way-to-score: this doesn't say what scores.
no-way-to-score.hint: Add hold, losses_under, fewest_losses or left.
only-with: "\"{{ key }}\" goes only with \"{{ other }}\"."
only-with.hint: Remove it.
of-an-action: "\"{{ key }}\" belongs to one action, not to the end of the game."
of-an-action.hint: Move it to that action's expect.
misfit-outcome: "the outcome recorded for \"{{ key }}\" is impossible in some of the ways that play can go."
misfit-outcome.hint: Remove it, or record the earlier rolls that decide it.
photo-missing: "there is no picture \"{{ value }}\", counting from this file's folder."
photo-missing.hint: Check the name, which should end in .jpg, .png, .webp or .gif.
photo-kind: "\"{{ value }}\" can't be read as a picture."
photo-kind.hint: Save it as JPEG, PNG, WebP or GIF, of at most 80 megapixels.
which-edge: "the score depends on the edge that this unit leaves by. Which was it?"
which-edge.hint: "Add north, east, south or west to the line, or edge: north to the long form."

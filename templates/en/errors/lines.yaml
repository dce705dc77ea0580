# Diagnostics about one-line actions.
line-length: "{{ 'this action has no words in it' if empty else 'this line is longer than ' ~ limit ~ ' characters' }}."
line-length.hint: "{{ 'Name a unit and what it does, or remove the line.' if empty else 'Write it in the long form.' }}"
line-no-action: "{% if ended %}the line ends without saying what the unit does.{% else %}\"{{ word }}\" is not an action.{% endif %}"
line-no-action.hint: >-
  {% if suggestion %}Did you mean "{{ suggestion }}"?{% else %}After the unit, write one of: {{ choices|join(', ') }}; or just failed, for its order.
  {{- ' Inside [ ] a comma ends the line, so put each action after its own hyphen.' if ended }}{% endif %}
line-word: "\"{{ word }}\" means nothing at this point in the line."
line-word.hint: "{% if suggestion %}Did you mean \"{{ suggestion }}\"? {% endif %}For a remark of your own, put note before it."
line-two-ways: "from \"{{ word }}\" on, the line can be read in two ways."
line-two-ways.hint: Name each unit by its id, with hyphens for its spaces. Put a comma between particulars, and a word before each number, as in range 2.
line-twice: "\"{{ word }}\" says again, and differently, what the line has already said."
line-twice.hint: Keep one of them. If it is about another unit, put that unit's name before it.
line-number: "it isn't clear what {{ word }} is here."
line-number.hint: "Put a word before it: range, distance, lost, hits, morale, order or modifier, for instance."
line-range-or-face: "{{ word }} could be the range or the first of the dice."
line-range-or-face.hint: "Put a comma and a space after the range or, if there is none, after the target. Between faces, put only spaces."
line-no-number: "\"{{ word }}\" needs a number after it."
line-no-number.hint: "{{ 'A place takes two, as in to 10 20.' if place else 'Write it in figures.' }}"
line-no-value: "the line doesn't go on to say anything of \"{{ word }}\"."
line-no-value.hint: Add the value or the outcome after it, or remove it.
line-no-losses: "\"{{ word }}\" tells of a shot or a fight, and this line has none."
line-no-losses.hint: Name the target. To change a unit outright, use adjust.
line-which-test: "it isn't clear which test \"{{ word }}\" is about."
line-which-test.hint: "Name the test, as in order failed, morale failed or evade failed; or put the target's morale after its losses. Another unit's order needs a line of its own."
line-whose-test: "both units were in the fight, so \"{{ word }}\" could be about either."
line-whose-test.hint: "Put {{ unit }} or {{ target }} before it."
line-whose-dice: "it isn't clear who dealt these blows and who took them."
line-whose-dice.hint: "Write lost 2 for the target's loss, and own 1 for an attacker's. For a unit's own dice, write its name, then fire or fight, then hits 3."
line-evaded: "the attacker could have lost these to the parting shot or in the fight."
line-evaded.hint: "Write {{ target }} fire killed 1, or {{ target }} fight killed 1."
line-shared: "several units act on this line, so \"{{ word }}\" could be about each or about them all."
line-shared.hint: Give each unit a line of its own.
line-passive: "after \"{{ word }}\" comes the unit that did it, but a line must begin with that one."
line-passive.hint: "Turn the line round, as in: guard fires at narva."

# Records and folders given to zalp judge.
record-altered: this record was altered after it was made, so it gets no ruling.
record-altered.hint: zalp verify names the first difference.
record-newer: this record was made with newer rules and gives another result here, so it gets no ruling.
record-newer.hint: Upgrade Zalp.
record-corrected: the rules were corrected since this record was made, so the ruling given here is not the one that it holds.
record-corrected.hint: zalp verify names the correction.
record-seed: a record keeps its own dice, so it takes no --seed.
other-rules: "this game was played under other rules than the event's (first difference: {{ where }})."
other-rules.hint: Its own sheet follows its own rules, and the event's list leaves it out.
needs-faulty: this is left out, as a file that it needs has a fault.
no-rulings: there is no dispute and no ruling in this folder.
no-rulings.hint: Zalp looks for .yaml files with claims or a decision, and for .json records.
one-dispute: "{{ option }} is for one dispute, and this is a folder."

# What the commands print, other than pages.
interrupted: Interrupted.
watching: Watching {{ file }}. Ctrl-C stops.
serving: The judge's page is at {{ url }} (Ctrl-C stops it).
serving.open: Anyone who can reach this address can use the page.
progress.check: Checking
progress.simulate: Playing
progress.find: Searching

check.summary: >-
  {{ (passed + failed + unusable)|count('scenario') }}: {{ passed }} passed, {{ failed }} failed{{ ', ' ~ unusable ~ ' unusable' if unusable }}{% for number, kind in [(ruleset, 'ruleset'), (army, 'army'), (settings, 'settings-file')] if number %}{{ '; also' if loop.first else ',' }} {{ number|count(kind) }}{% endfor %}.
check.covered: Every rule is exercised by some scenario.
check.uncovered: "Rules that no scenario exercises ({{ rules|length }} of {{ of }}):"

verify.consistent: >-
  The record is consistent: its rolls, results and state follow from its inputs. Fingerprint {{ fingerprint }}.
  That doesn't prove that the dice were honest.
verify.ruling: It holds a ruling, and the verdicts were checked too.
verify.replay: "It is only a replay: it holds no ruling on any claim."
verify.correction.settled-first: "The correction: a claim about an action that didn't happen is upheld if it rightly calls it illegal, or gives its range, cover or dice."
verify.correction.left-open: "The correction: a claim stays open while it hangs on a disputed or assumed fact."
verify.correction.firmness: "The correction: every assumption is reversed, doubts are tried together, and a count of hits, a pass or a fail isn't reused under other numbers."
verify.correction.retreat: "The correction: a retreat passes through friends."
verify.correction.in-front: "The correction: a unit that stands in front of a wood or a building gains no cover by touching it."
verify.correction.own-wall: "The correction: a wall or hedge that the shooters line gives no cover to a distant enemy."
verify.correction.closed-ranks: "The correction: a unit that closes its ranks after losses doesn't shift sideways."
verify.correction.later-area: "The correction: where areas overlap, the one listed later decides movement."
verify.correction.idle-settings: "The correction: every setting of terrain and formations counts, such as rough on a wall."
verify.same-rules: "It was made under the event's rules ({{ rules }})."
verify.other-rules: "It was made under other rules than the event's ({{ rules }}). First difference: {{ where }}."
verify.altered: This record was altered after it was made.
verify.corrected: >-
  The rules were corrected since this record was made (revision {{ revision }}, now {{ current }}).
  Its inputs are intact, but they now give another result.
verify.newer: >-
  This record was made with newer rules (revision {{ revision }}; this Zalp has {{ current }}) and gives another result here.
  Upgrade Zalp to check it.
verify.shape: "First difference: {{ where }} is missing, or holds something that no record can."
verify.input: "First difference: {{ where }} is not what was sealed."
verify.fingerprint: "First difference: the fingerprint is not that of the inputs."
verify.unusable: "First difference: {{ where }} is not a usable scenario."
verify.result: "First difference: {{ where }} is {{ recorded or 'absent' }} in the record, and {{ replayed or 'absent' }} on replay."

find.none: "No seed from 1 to {{ tried }} meets every expectation."
find.fixed: No seed can meet every expectation, as the obstacle comes before any seeded roll.
find.obstacle: "The obstacle: {{ finding }}"
find.alone: "{{ reached|count('seed') }} got that far, and none got past it. It may be impossible; if it is only rare, raise --tries."
find.together: "{{ reached|count('seed') }} got that far. Some met this expectation, but never together with the action's others."

book.fresh: "{{ file }}: {{ regions|count('example') }}, up to date."
book.updated: "{{ file }}: {{ regions|count('example') }}, updated."
book.stale: "Out of date. To refresh, run: {{ command }}"
book.diagram: "{{ file }}: this diagram is missing or out of date."
book.unchanged: Nothing was changed.

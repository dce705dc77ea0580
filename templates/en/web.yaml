# The judge's page. The form offers each action that has a name here.
title: "Zalp: the judge's page"
tab.form: Dispute
tab.paste: Paste YAML
action: Action
action.fire: Fire
action.volley: Volley
action.skirmish: Skirmish
action.move: Move
action.reform: Re-form
action.attack: Attack
action.rally: Rally
action.morale: Morale test
actor: Acting unit
target: Target
facts: The facts
party: "What player {{ name }} says"
decision: The judge's decision
name.actor: The acting unit
name.target: The target
name.first: The acting side
name.second: The other side
name.rest: The rest of the side
more.unit: Name, size and figures
more.facts: Modifier
more.party: Other claims and facts, and a name
rule: Give the ruling
change: Change the facts
decide: Put it on the sheet
new: New dispute
changed: Something has changed since this ruling. Ask for it again.
download.scenario: Download the scenario
download.record: Download the record
notice.turn-start: >-
  Enter the acting unit as it stood when its turn began. Zalp first plays what happens then: {{ rules|listed }}.

# A field is labelled by label.DEFINITION.KEY, by label.KEY, or else as the sheet labels its key.
label.type: Type
label.side: Side
label.markers: Markers, counting the half-strength one
label.models: Models left
label.officer: The officer is with it
label.near_officer: "Officer within {{ n.officer_range|inches }}?"
label.traits: Traits
label.halved: A loss leaves its side at half strength or less
label.name: Name
label.size: Starting size
label.accuracy: Shots hit on
label.fighting: Blows hit on
label.discipline: Discipline
label.speed: "Speed, {{ 'cm' if metric else 'inches' }}"
label.unit.range: "Weapon's range, {{ 'cm' if metric else 'inches' }}"
label.range: "Range, {{ 'cm' if metric else 'inches' }}"
label.distance: "Moved, {{ 'cm' if metric else 'inches' }}"
label.retreated: "Retreat, {{ 'cm' if metric else 'inches' }}"
label.facts.formation: New formation
label.in_arc: In the arc of fire?
label.nearest: The nearest enemy?
label.modifier: Modifier to each die
label.round: Round
label.illegal: The action is
label.claim.officer: The officer's test
label.claim.cover: Cover that counts
label.claim.dice: Dice due
label.hits_per_model: Hits to remove a model
label.theirs: "{{ label }} (their version)"
label.party: The player's name
label.by: Judge
label.text: Decision
about.changes: "{{ unit }}, before: {{ label[0]|lower }}{{ label[1:] }}"
about.unitResult: "{{ unit }}, after: {{ label[0]|lower }}{{ label[1:] }}"
blank: not checked
blank.models: all
blank.side: another
blank.reaction: none
blank.shoot: not said
blank.claim: —
value.illegal.true: not allowed
value.illegal.false: allowed
value.morale.none: no test
value.officer.none: no test
value.cover.behind-hard: well behind hard cover
value.in.nothing: open ground
hint.permanent: It is at half strength, so one of these is the permanent marker.
hint.no-shot: Leave it empty if there was no shot.

rolls: Dice
roll.whose: "{{ roll }} for {{ unit }}"
roll.sum: "{{ count }}"
roll.hits: "{{ count|count('hit') }}"
roll.casualties: "enemy loses {{ count }}"
roll.assumed: taken as passed
roll.by-faces: by the faces
roll.faces: The faces
roll.erase: Erase the last die
roll.use-faces: Use these faces
roll.unseen: Nobody saw the dice
roll.undo: Undo
roll.spare: not called for now
roll.lapsed: "What you entered ({{ said }}) was for other numbers."
due.sum: Tap the sum of the two dice.
due.face: Tap the face.
due.hits: "Tap the number of hits: {{ ask.dice|count('die') }}, on {{ ask.need|num }}+."

mistakes: No ruling yet. Check what is marked below.
error.other: This can't be used here.
error.missing: This is needed.
error.no-range: This is needed.
error.order-passed: The order was passed, so this is needed.
error.unknown-word: Choose one of these.
error.expected: >-
  {{ {'inches': 'Give a distance, such as 12 or 12.5.', 'reach': 'Give a distance, such as 18.', 'integer': 'Give a whole number.',
  'face': 'Give a face, from 2 to 6.', 'accuracy': 'Give a face, from 2 to 6.'}.get(kind) or say('web.error.other') }}
error.least: "The least is {{ bound|num }}."
error.most: "The most is {{ bound|num }}."
error.longest: "Keep it within {{ bound }} characters."
error.other-unit: "These rules measure in {{ 'centimetres' if metric else 'inches' }}."
error.too-many-models: "The unit has {{ size }} at full strength. If it is larger, give its starting size."
error.permanent-marker: At half strength a unit has the permanent marker, so count that one too.
error.no-formation: This type of unit has no such formation.
error.range-without-accuracy: A unit that shoots needs both a range and a face to hit on.
error.same-name: The two players need different names.
error.faces: Give each die as a digit from 1 to 6.
error.faces-count: "This roll has {{ dice|count('die') }}. Give the face of each."
error.faces-and-score: Give the faces or the result, not both.

paste: A scenario in YAML
starters: "Or start from an example:"
starter.dispute: A dispute
starter.example: A volley
starter.battle: A battle
starter.notes: Notes of a game
show.report: Show the report
show.ruling: Show the ruling
line: "Line {{ line }}"
unread: "That is far more than the {{ limit }} KB that this page will read. Go back to find your text."

# The judge's page.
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
action.enter: Enter
action.leave: Leave
actor: Acting unit
target: Target
name.actor: The acting unit
name.target: The target
type: Type
formation: Formation
markers: Markers
models: Models left
all: all
officer: Officer
officer.far: "none within {{ n.officer_range|inches }}"
officer.near: "within {{ n.officer_range|inches }}"
officer.with: with this unit
unchecked: not checked
new-formation: New formation
distance: "{{ 'Centimetres' if metric else 'Inches' }} moved"
range: "Range, {{ 'cm' if metric else 'inches' }}"
cover: Cover
in_arc: In the arc?
nearest: The nearest enemy?
dice: Dice
faces: Faces rolled
erase: Erase the last die
hits: Or the number of hits
order: Order test, 2d6 sum
passed: passed
more: Names, sizes and modifiers
name: name
size: Starting size
modifier: Modifier to each die
rule: Give the ruling
change: Change the facts
due.sum: Tap the sum of the two dice.
due.hits: Tap the number of hits.
download.scenario: Download the scenario
download.record: Download the record
paste: A scenario in YAML
show.report: Show the report
show.ruling: Show the ruling
too-large: "That is more than the {{ limit }} KB that this page accepts. Use zalp run on the command line."

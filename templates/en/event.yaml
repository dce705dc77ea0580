# The list of an event's rulings.
title: "Rulings: {{ name }}"
introduction: "The event's rulings, by the rule that each is about: {{ rulings }} in all, {{ decided }} with a judge's decision."
problems: Files to look at
rule: "{{ title }} ({{ source }})"
no-rule: Other matters
case: "“{{ title }}”"
doubted: Another reading or fact would change this; see its sheet.
files: "{{ files|join(', ') }}; fingerprint {{ fingerprint }}."
games: "Not listed, as nothing in them is disputed: {{ files|join(', ') }}."

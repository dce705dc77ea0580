# Worked examples for a rulebook. Each phrase is a sentence without its full stop.
heading: "Example:"
refused: "the order ({{ action }}) is not allowed: {{ reason }}"
fire: "fire from {{ unit }} is aimed at {{ target }}, {{ range|inches }} away"
volley: "a volley from {{ unit }} is aimed at {{ target }}, {{ range|inches }} away"
skirmish: "skirmish fire from {{ unit }} is aimed at {{ target }}, {{ range|inches }} away"
attack: "an attack by {{ unit }} goes in against {{ target }}, {{ range|inches }} away"
cover: "{% if clauses|length == 1 and why in ('light', 'hard') %}the target is in {{ cover }}{% else %}the target has {{ cover }}: {{ clauses|join('; ') }}{% endif %}"
struck: >-
  {{ 'for ' ~ unit ~ ' the player rolls' if named else 'the player rolls' }} {{ dice|count('die') }}{{ ', as the unit has a marker' if disordered and rule != 'skirmish.fire' }}, hitting on
  {{ need|num }}+{% if terms %} ({{ skill }}+ before {{ 'the ' if terms[0] == 'volley' }}{{ terms|listed }}){% endif %}{% if faces %}, and gets {{ faces|join(', ') }}:{% else %}, and scores{% endif %}
  {{ hits|count('hit') }}
felled: >-
  a model takes {{ hits_per_model|count('hit') }} ({{ costs|join(', ') }}), so {{ casualties|count('model') if casualties else 'no model' }}
  {{ 'are' if casualties > 1 else 'is' }} removed from {{ unit }}
test: >-
  the {{ say('words.roll.' ~ test) }} for {{ unit }} {% if total is none %}fails{% else %}is {{ throw.faces|join(' + ') if throw.faces else throw.score }}{{ ', ' ~ terms|join(', ') if terms }}:
  a total of {{ total|num }} against the {{ needs }} needed, {{ {'pass': 'a pass', 'fail': 'a failure', 'panic': 'a panic'}[outcome] }}{% endif %}
officer: "the officer with {{ unit }} tests first, rolls {{ throw.faces|join(' + ') if throw.faces else throw.score }} and {{ outcome }}"
half: "at half strength or less the unit takes a permanent marker, which makes {{ markers }}: it is {{ status }}"
cleared: "{{ 'every marker but the permanent one is removed' if markers else 'all markers are removed' }}, and the unit does nothing more this turn"
marked: "the unit now has {{ markers|count('marker') }} and is {{ status }}"
retreated: "{{ unit }} must retreat {{ distance|inches }}"
moved: "{{ unit }} may move up to {{ limit|inches }}{% if distance is not none and distance != limit %}, and the player settles for {{ distance|inches }}{% endif %}"
reformed: "the new formation of {{ unit }} is {{ formation }}"
adjusted: "the umpire leaves {{ unit }} with {{ models|count('model') }} and {{ markers|count('marker') }}"
officerlost: the officer is lost with the unit
told: "the {{ say('words.roll.' ~ test) }} for {{ unit }} ends in “{{ say('played.told.' ~ told) }}”"
told-loss: "{{ casualties|count('model') if casualties else 'no model' }} {{ 'are' if casualties > 1 else 'is' }} removed from {{ unit }}"
unmeasured: "{{ 'an attack by' if action == 'attack' else 'a volley from' if action == 'volley' else 'fire from' }} {{ unit }} is aimed at {{ target }}{{ ', at ' ~ band ~ ' range' if band }}"
crossed: "the player {{ 'brings ' ~ unit ~ ' onto' if entering else 'marches ' ~ unit ~ ' off' }} the table"

applied: "the rule “{{ name }}” applies to {{ unit }}: {{ effect }}"
trigger: "the rule “{{ name }}” now applies to {{ unit }}"
tabled: "the die shows {{ face }}{{ ', and nothing happens' if idle }}"
removed: "{{ casualties|count('model') }} {{ 'are' if casualties > 1 else 'is' }} removed from {{ unit }}"
evade: "that lets {{ unit }} evade"
pursuit: "the attack by {{ unit }} goes on"
attack.follow-up: "with no order test, a follow-up by {{ unit }} goes in against {{ target }}, {{ range|inches }} away"

# Примеры для книги правил. Каждая фраза — предложение без точки.
heading: "Пример:"
refused: "приказ ({{ action }}) недопустим: {{ reason }}"
fire: "отряд {{ unit }} стреляет по подразделению {{ target }} с дистанции {{ range|inches }}"
volley: "отряд {{ unit }} даёт залп по подразделению {{ target }} с дистанции {{ range|inches }}"
skirmish: "отряд {{ unit }} ведёт перестрелку с подразделением {{ target }} на дистанции {{ range|inches }}"
attack: "отряд {{ unit }} атакует подразделение {{ target }} с расстояния {{ range|inches }}"
cover: "{% if clauses|length == 1 and why in ('light', 'hard') %}у цели {{ cover }}{% else %}{{ 'цель' if cover == 'без укрытия' else 'у цели' }} {{ cover }}: {{ clauses|join('; ') }}{% endif %}"
struck: >-
  {{ 'за отряд ' ~ unit ~ ' ' if named }}игрок бросает {{ dice|count('die') }}{{ ', так как у отряда есть маркер расстройства' if disordered and rule != 'skirmish.fire' }};
  {% if terms %}меткость {{ skill }}+, а {{ terms|listed }} —{% else %}попадание на{% endif %} {{ need|num }}+. {% if faces %}Выпадает {{ faces|join(', ') }} — это{% else %}Выходит{% endif %}
  {{ hits|count('hit') }}
felled: >-
  на одну модель нужно {{ hits_per_model|count('hit') }} ({{ costs|join(', ') }}), поэтому отряд {{ unit }}
  {{ 'теряет ' ~ casualties|count('model') if casualties else 'потерь не несёт' }}
test: >-
  {{ say('words.roll.' ~ test) }} у отряда {{ unit }}{% if total is none %} провален{% else %}:
  {{ throw.faces|join(' + ') if throw.faces else throw.score }}{{ ', ' ~ terms|join(', ') if terms }}, итого {{ total|num }} при нужных {{ needs }} —
  {{ {'pass': 'успех', 'fail': 'провал', 'panic': 'паника'}[outcome] }}{% endif %}
officer: "сначала проверяют офицера отряда {{ unit }}: выпадает {{ throw.faces|join(' + ') if throw.faces else throw.score }}, он {{ 'гибнет' if outcome == 'falls' else 'выживает' }}"
half: "осталось не больше половины состава, и подразделение получает перманентный маркер; всего маркеров {{ markers }}, оно {{ status }}"
cleared: "{{ 'снимаются все маркеры, кроме перманентного' if markers else 'все маркеры снимаются' }}, и в этот ход отряд больше не действует"
marked: "теперь у подразделения {{ markers|count('marker') }}, оно {{ status }}"
retreated: "отряд {{ unit }} отступает на {{ distance|inches }}"
moved: "отряд {{ unit }} может пройти до {{ limit|inches }}{% if distance is not none %} и проходит {{ distance|inches }}{% endif %}"
reformed: "новое построение отряда {{ unit }} — {{ formation }}"
adjusted: "посредник оставляет отряду {{ unit }} {{ models|count('model') }} и {{ markers|count('marker') }}"
officerlost: офицер потерян вместе с отрядом
told: "{{ say('words.roll.' ~ test) }} для {{ unit.gen }}: {{ say('played.told.' ~ told) }}"
told-loss: "потери {{ unit.gen }}: {{ casualties|count('model') if casualties else 'ни одной модели' }}"
unmeasured: "цель {{ 'атаки' if action == 'attack' else 'залпа' if action == 'volley' else 'стрельбы' }} {{ unit.gen }} — {{ target }}{{ {'short': ', дистанция ближняя', 'long': ', дистанция дальняя'}[band] if band }}"
crossed: "игрок {{ 'выводит ' ~ unit.acc ~ ' на стол' if entering else 'уводит ' ~ unit.acc ~ ' со стола' }}"

applied: "для отряда {{ unit }} действует правило «{{ name }}»: {{ effect }}"
trigger: "для отряда {{ unit }} срабатывает правило «{{ name }}»"
tabled: "на кубике выпадает {{ face }}{{ ', и ничего не происходит' if idle }}"
removed: "отряд {{ unit }} теряет {{ casualties|count('model') }}"
evade: "отряд {{ unit }} уклоняется"
pursuit: "отряд {{ unit }} продолжает атаку"
attack.follow-up: "отряд {{ unit }} без теста на выполнение приказа развивает атаку на отряд {{ target }}, до которого {{ range|inches }}"

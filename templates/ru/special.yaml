# Формулировка особого правила, собранная из его условий и действий.
sentence: >-
  {% if after %}{{ after }}{{ (' и при этом ' if after.startswith('когда') else ', если ') ~ when|join(', а ') if when }}: {% elif when %}если {{ when|join(', а ') }}: {% endif %}{{ effects|join('; ') }}.{{ ' Для каждого подразделения — раз за игру.' if once }}
label: само по себе ничего не меняет, но на него могут ссылаться другие правила.
points: "Цена: {{ points|signed }} {{ points|form('point') }}."
unit: "подразделение {{ clauses|listed }}"
the-unit: подразделение|подразделения|подразделению|подразделение|подразделением|подразделении
each-unit: каждое её подразделение|каждого её подразделения|каждому её подразделению|каждое её подразделение|каждым её подразделением|каждом её подразделении
target: "противник {{ clauses|listed }}"
not: "{{ 'нарушено хотя бы одно из условий (' ~ clauses|join('; ') ~ ')' if clauses[1:] else 'неверно, что ' ~ clauses[0] }}"
or: "{% if no %}не {{ values|join(' и не ') }}{% else %}{{ values[:-1]|join(', ') ~ ' или ' if values|length > 1 }}{{ values[-1] }}{% endif %}"
quoted: "«{{ values|join('» или «') }}»"

if.action: "{{ say('special.or', values=values, no=no) }}"
if.type: "{{ 'не ' if no }}относится к типу {{ say('special.quoted', values=values) }}"
if.arm: "{{ 'не ' if no }}относится к {{ values|join(' или ') }}"
if.side: "{{ 'не ' if no }}принадлежит стороне {{ say('special.quoted', values=values|map('cap')|list) }}"
if.trait: "{{ 'не имеет особенности' if no else 'имеет особенность' }} {{ say('special.quoted', values=values) }}"
if.formation: "{{ 'не ' if no }}стоит в построении {{ say('special.quoted', values=values) }}"
if.status: "{{ 'не ' if no }}находится в состоянии {{ say('special.quoted', values=values) }}"
if.officer: "{{ 'не ' if no }}действует {{ values|join(' или ') }}"
if.in: "{{ 'не ' if no }}занимает местность {{ say('special.quoted', values=values) }}"
if.cover: "{{ 'не ' if no }}находится {{ values|join(' или ') }}"
if.aspect: "{{ 'не ' if no }}подставляет {{ values|join(' или ') }}"
if.range: "{{ 'неверно, что ' if no }}дистанция {{ values|join(' или ') }}"
if.round: "идёт {{ 'не ' if no }}{{ values|join(' или ') }}"
if.given: "{{ 'не ' if no }}выполнено условие {{ say('special.quoted', values=values) }}"
ranges: >-
  {% if low %}{{ 'больше' if over else 'не меньше' }} {{ low|inches }}{{ ' и ' if high is not false }}{% endif %}{% if high is not false %}{{ 'меньше' if under else 'не больше' }} {{ high|inches }}{% elif not low %}любая{% endif %}
rounds: "{% if last == first %}{{ first }}-й раунд{% elif last %}раунд с {{ first }}-го по {{ last }}-й{% else %}{{ first }}-й или более поздний раунд{% endif %}"

action.fire: стреляет
action.volley: даёт залп
action.skirmish: ведёт перестрелку
action.move: движется
action.reform: перестраивается
action.attack: атакует
action.rally: проходит сбор
action.morale: проверяет боевой дух по слову посредника
action.enter: выходит на стол
action.leave: уходит со стола
action.adjust: получает поправку посредника
action.evade: уклоняется
action.counter-charge: контратакует
action.follow-up: развивает атаку
action.defend: обороняется
action.under-fire: находится под огнём
verb.fire: стрелять
verb.volley: давать залп
verb.skirmish: вести перестрелку
verb.move: двигаться
verb.reform: перестраиваться
verb.attack: атаковать
verb.enter: выходить на стол
verb.leave: уходить со стола
verb.rally: проходить сбор
verb.evade: уклоняться
verb.counter-charge: контратаковать
verb.follow-up: развивать атаку
arm.infantry: пехоте
arm.cavalry: кавалерии
arm.artillery: артиллерии
status.steady: в порядке
status.disordered: дезорганизовано
status.broken: разбито
status.reserve: в резерве
status.left: ушло со стола
status.routed: бежало
status.destroyed: уничтожено
officer.with: с офицером
officer.without: без офицера
officer.near: рядом с офицером
cover.none: на открытой местности
cover.light: в лёгком укрытии
cover.hard: в прочном укрытии
aspect.front: фронт
aspect.flank: фланг
aspect.rear: тыл

after.marker: когда подразделение получает маркер расстройства
after.hit: когда в подразделение попадают
after.retreat: когда подразделение отступает
after.officer-lost: когда сторона теряет офицера
after.half-force: когда после потерь у стороны остаётся половина моделей или меньше
after.order-2: когда на приказ подразделению выпадают две единицы
after.order-12: когда на приказ подразделению выпадают две шестёрки
after.turn-start: в начале своего хода

forbid: "{{ it }} не может {{ actions|join(' и ') }}"
allow: "{{ it }} {{ it.agree('может|могут') }} {{ actions|listed }}"
add.speed: "{{ value|inches if value < 0 else '+' ~ value|inches }} к скорости"
add.range: "{{ value|inches if value < 0 else '+' ~ value|inches }} к дальности стрельбы"
add.accuracy: "{{ value|signed }} к значению меткости"
add.fighting: "{{ value|signed }} к значению, нужному для попадания в рукопашной"
add.discipline: "{{ value|signed }} к дисциплине"
add.hit: "{{ value|signed }} к броску на попадание при стрельбе"
add.fight_hit: "{{ value|signed }} к броску на попадание в рукопашной"
add.dice: "{{ value|signed }} {{ value|form('die') }} при стрельбе"
add.fight_dice: "{{ value|signed }} {{ value|form('die') }} в рукопашной"
add.cover: "укрытие цели {{ 'лучше' if value > 0 else 'хуже' }} на {{ 'одну ступень' if value|abs == 1 else 'две ступени' }}"
add.hits_per_model: "чтобы удалить его модель, нужно на {{ value|abs|count('hit') }} {{ 'больше' if value > 0 else 'меньше' }}"
add.order: "{{ value|signed }} к тесту на выполнение приказа"
add.morale: "{{ value|signed }} к проверке боевого духа"
add.rally: "{{ value|signed }} к тесту на сбор"
add.size: "на {{ value|abs|count('model') }} {{ 'больше' if value > 0 else 'меньше' }}"
add.formations: "{{ it.dat }} доступно ещё и построение «{{ value }}»"
add.markers: "{{ it }} {{ 'получает' if value > 0 else 'сбрасывает' }} {{ value|abs|count('marker') }}"
add.models: "{{ it }} теряет {{ value|abs|count('model') }}"
set.speed: скорость {{ value|inches }}
set.range: "{{ it ~ ' не ' ~ it.agree('стреляет|стреляют') if value == 'none' else 'дальность стрельбы ' ~ value|inches }}"
set.accuracy: "{{ it ~ ' не ' ~ it.agree('стреляет|стреляют') if value == 'none' else 'меткость ' ~ value ~ '+' }}"
set.fighting: в рукопашной {{ it }} {{ it.agree('попадает|попадают') }} на {{ value }}+
set.discipline: дисциплина {{ value|signed }}
set.hit: его собственные поправки к стрельбе равны {{ value|signed }}
set.fight_hit: его собственные поправки в рукопашной равны {{ value|signed }}
dice: "{{ {'models': 'по кубику за модель', 'half': 'половину кубиков'}.get(value) or value|count('die') }}"
set.dice: "при стрельбе {{ it }} {{ it.agree('бросает|бросают') }} {{ say('special.dice', value=value) }}"
set.fight_dice: "в рукопашной {{ it }} {{ it.agree('бросает|бросают') }} {{ say('special.dice', value=value) }}"
set.cover: "цель считается стоящей {{ say('special.cover.' ~ value) }}"
set.over: >-
  {{ it }} {{ 'не ' if value == 'none' }}{{ it.agree('стреляет|стреляют') }} поверх
  {{ {'none': 'других отрядов', 'friends': 'своих', 'below': 'отрядов, стоящих ниже', 'all': 'любых отрядов'}[value] }}
set.hits_per_model: "чтобы удалить его модель, нужно {{ value|count('hit') }}"
set.order: в тесте на выполнение приказа дисциплина и маркеры вместе дают {{ value|signed }}
set.morale: в проверке боевого духа дисциплина, маркеры и потери вместе дают {{ value|signed }}
set.rally: в тесте на сбор дисциплина и маркеры вместе дают {{ value|signed }}
set.size: "моделей в полном составе: {{ value }}"
set.formations: "его построения: {{ value }}"
set.skirmishes: "{{ it }} {{ '' if value else 'не ' }}может вести перестрелку"
set.cover_in_open: "на открытой местности у него {{ 'лёгкое укрытие' if value else 'нет укрытия' }}"
set.markers: "{{ 'у него остаётся ' ~ value|count('marker') if value else 'оно сбрасывает все маркеры, кроме перманентного' }}"
set.formation: "{{ it }} переходит в построение «{{ value }}»"
retreat: "{{ it }} отступает"
test.morale: "{{ it }} проверяет боевой дух"
test.rally: "{{ it }} проходит тест на сбор"
roll: "бросьте кубик ({{ rows|join('; ') }})"
row: "{{ faces }} — {{ effects|listed or 'ничего не происходит' }}"

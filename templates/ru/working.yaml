# Расчёты рядом с рассказом и причины, по которым действие недопустимо.
label.illegal: Нарушение
label.order: Приказ
label.range: Дистанция
label.cover: Укрытие
label.hit: Попадания
label.casualties: Потери
label.officer: Офицер
label.half: Половина
label.morale: Боевой дух
label.rally: Сбор
label.fight: Исход
label.umpire: Посредник

not-allowed: не засчитано
to-roll: бросок ещё не сделан
seeded: по зерну
sum: на кубиках {{ score }}
total: "{{ total|num }}, нужно {{ needs }}: {{ outcome }}"
officer: "{{ total }}, гибнет на {{ needs - 1 }}{{ ' и меньше' if needs > 3 }}: {{ outcome }}"
order.assumed: не записан, принят по умолчанию
order.recorded: по записи
outcome.pass: пройден
outcome.fail: провален
outcome.panic: паника
outcome.collapse: крах
outcome.survives: выживает
outcome.falls: гибнет
term.casualties: "{{ value|signed }} за потери"
term.markers: "{{ value|signed }} за {{ 'маркер' if value == -1 else 'маркеры' }}"
term.discipline: "{{ value|signed }} за дисциплину"
term.formation: "{{ value|signed }} ({{ formation }})"
term.officer: "{{ value|signed }} за офицера"

range: >-
  {{ range|inches }}{% if measured is not none and measured != range %} по записи (измерено {{ measured|inches }}){% endif %}
  из {{ limit|inches }}{% if exposed and exposed|length < of %}; моделей в зоне поражения: {{ exposed|length }} из {{ of }}{% endif %}
in-range: цель досягаема
in-reach: цель досягаема

aim: >-
  {{ dice|count('die') }}{% if rule == 'skirmish.fire' %} (перестрелка{{ ', расстройство' if disordered }}){% elif disordered %} (расстройство){% endif %},
  {{ 'рукопашная' if rule == 'attack.fight' else 'меткость' }} {{ skill }}+{% if terms %}, {{ terms|listed }} — {{ need|num }}+{% endif %}
aim.volley: с залпом
aim.unit: с поправкой отряда {{ value|signed }}
aim.shot: с поправкой выстрела {{ value|signed }}
costs: "{{ costs|join(', ') }}: {{ hits_per_model|count('hit') }} на модель"
cost.short: ближняя дистанция {{ value }}
cost.long: дальняя дистанция {{ value }}
cost.light: лёгкое укрытие +{{ value }}
cost.hard: прочное укрытие +{{ value }}
cost.melee: рукопашная {{ value }}
cost.defended: оборона в укрытии +{{ value }}
cost.mounted: конница против пеших +{{ value }}
cost.square: каре против конницы +{{ value }}
lost: "{{ lost|count('model') if lost else 'нет' }}{{ ', больше не было' if capped }}"
left: >-
  остаётся {{ left }}{% if models %} ({{ 'сняты модели' if models|length > 1 else 'снята модель' }} № {{ models|join(', ') }}{% if chosen and chosen|length != casualties %};
  владелец назвал {{ chosen|length }}{% endif %}){% endif %}
half: "остаётся {{ models }} из {{ size }}: перманентный маркер"
markers: "{{ markers|count('marker') if markers else 'маркеров нет' }}, {{ status }}"
officer-lost: офицер потерян
retreat: "отступление на {{ distance|inches }}{% if distance < full %} из {{ full|inches }}, путь закрыт{% endif %}"
beaten: "потери {{ lost }} против {{ dealt }}{{ ', при равенстве уступает атакующий' if lost == dealt }}"
moved: >-
  {% if distance is none %}путь не больше{% else %}пройдено {{ distance|inches }}{% if cost != distance %} (по трудной местности
  это {{ cost|inches }}){% endif %} из{% endif %} {{ limit|inches }}
state: "{{ models|count('model') }}, {{ markers|count('marker') }}, {{ status }}"
set.models: "моделей — {{ value }}"
set.markers: "маркеров — {{ value }}"
set.formation: "построение — {{ value }}"
set.officer: "{{ 'с офицером' if value else 'без офицера' }}"
set.officer_from: "офицер переходит от {{ value.gen }}"
set.near_officer: "{{ 'рядом с офицером' if value else 'вдали от офицера' }}"
set.near: "{{ 'рядом ' ~ value|map(attribute='nom')|listed if value else 'соседей нет' }}"
set.at: "в точке [{{ value|join(', ') }}]"
set.facing: фронт {{ value|num }}°
odds.test: "{{ 'шанс выжить' if officer else 'шанс пройти' }}: {{ share|percent }}"
odds.hits: "{{ hits|count('hit') ~ ' или больше' if hits else 'ни одного попадания' }}: {{ share|percent }}"

cover.none: по записи цель на открытой местности
cover.light: по записи лёгкое
cover.hard: по записи прочное
cover.behind-hard: цель за прочным укрытием, но поодаль, значит, оно лёгкое
cover.disputed: случай спорный, значит, укрытие лёгкое
cover.partly-hidden: цель частично скрыта прочным укрытием
cover.hidden: цель скрыта прочным укрытием
cover.most: "{{ where }} {{ count }} из {{ of|count('model.genitive') }}"
cover.far: "{{ where }} {{ count }} из {{ of|count('model.genitive') }}, но {{ terrain.they.gen|after('до') }} {{ distance|inches }}, значит, укрытие лёгкое"
cover.half: "{{ where }} ровно половина, {{ count }} из {{ of|count('model.genitive') }}, случай спорный"
cover.few: "{% if count %}{{ where }} лишь {{ count }} из {{ of|count('model.genitive') }}{% else %}цель ничто не закрывает{% endif %}"
cover.touching: >-
  {% if stance == 'in' %}{{ where }} {{ count|count('model') }}{% else %}вплотную {{ terrain.dat|after('к') }}
  {{ count|count('model') }}{{ ', и цель по другую сторону от стрелков' if stance == 'behind' }}{% endif %}
cover.out-of-sight: "{{ where }} совсем не видно {{ count }} из {{ of|count('model.genitive') }}"
cover.few-out-of-sight: "совсем не видно лишь {{ count }} из {{ of }}, для прочного укрытия этого мало"
cover.best: учитывается только лучшее укрытие
cover.cavalry: для кавалерии прочное считается лёгким
cover.artillery: против артиллерии прочное считается лёгким
cover.open: у таких войск лёгкое укрытие есть и на открытой местности
cover.overruled: "{{ clause }} (по измерению: {{ measured }})"

refused.other-side: "сейчас ход другой стороны, а не {{ unit.gen }}"
refused.gone: "{{ unit.nom }} уже {{ unit.agree('выбыл') }} из игры"
refused.twice: "{{ unit.nom }} в этот ход уже {{ unit.agree('действовал') }}"
refused.broken: "{{ unit.nom }} {{ unit.agree('разбит') }} и {{ unit.agree('обязан') }} пройти тест на сбор, ничего другого {{ unit.they.dat }} нельзя"
refused.neglected: "ход закончился, а {{ unit.nom }} так и не {{ unit.agree('попытался') }} собраться, хотя для разбитых сбор обязателен"
refused.steady: "у {{ unit.gen }} нет маркеров, сбор {{ unit.they.dat }} не нужен"
refused.type: "{{ unit.dat }} ({{ type }}) перестрелка недоступна"
refused.formation: "{{ 'залп возможен только в построении «' ~ volleying|join('» или «') ~ '»' if volleying else 'залп невозможен ни в каком построении' }}, а у {{ unit.gen }} {{ formation }}"
refused.arm: "залпом стреляет только пехота, а {{ unit.nom }} — {{ type }}"
refused.no-formation: "{{ unit.dat }} ({{ type }}) недоступно такое построение: {{ formation }}"
refused.guns: "{{ unit.nom }} — артиллерия, а она не атакует"
refused.square: "{{ unit.nom }} {{ unit.agree('стоит|стоят') }} в каре, а каре не атакует"
refused.long: >-
  {{ unit.nom }} {{ unit.agree('может|могут') }} пройти {{ limit|inches }}, а не {{ distance|inches }}{% if cost != distance %}
  (по трудной местности это {{ cost|inches }}){% endif %}
refused.contact: "{{ unit.nom }} {{ unit.agree('вошёл') }} бы в контакт {{ other.ins|after('с') }}"
refused.too-close: "{{ unit.nom }} {{ unit.agree('встал') }} бы слишком близко {{ other.dat|after('к') }}"
refused.overlap: "{{ unit.nom }} {{ unit.agree('встал') }} бы на место {{ other.gen }}"
refused.through: "{{ unit.dat }} пришлось бы пройти сквозь {{ other.acc }}"
refused.edge: "{{ unit.nom }} {{ unit.agree('вышел') }} бы за край стола"
refused.impassable: "{{ unit.dat }} не пройти через {{ terrain.acc }}"
refused.no-goal: "того, к кому {{ unit.agree('шёл') }} {{ unit.nom }}, уже нет на столе"
refused.nowhere: "у {{ unit.gen }} нет моделей на столе, {{ unit.they.dat }} нужно указать место (at)"
refused.no-enemy: "у {{ unit.gen }} не осталось противников"
refused.friend: "{{ unit.nom }} и {{ target.nom }} на одной стороне"
refused.target-gone: "{{ target.nom }}, цель {{ unit.gen }}, уже {{ target.agree('выбыл') }} из игры"
refused.out-of-reach: >-
  {{ unit.nom }} {{ unit.agree('атакует|атакуют') }} на {{ limit|inches }}, а до {{ target.gen }} {{ distance|inches }}{% if cost != distance %}
  (по трудной местности это {{ cost|inches }}){% endif %}
refused.unarmed: "{{ unit.nom }} не {{ unit.agree('может|могут') }} стрелять"
refused.far: "от {{ unit.gen }} до {{ target.gen }} {{ range|inches }}, а предел — {{ limit|inches }}"
refused.hidden: "{{ target.nom }} полностью {{ target.agree('скрыт') }} от {{ unit.gen }} {{ terrain.ins if terrain else 'прочным укрытием' }}"
refused.blocked: "все линии огня от {{ unit.gen }} {{ target.dat|after('к') }} закрыты{{ ' ' ~ blockers|map(attribute='ins')|listed if blockers }}"
refused.arc: "{{ target.nom }} вне сектора стрельбы {{ unit.gen }}"
refused.not-nearest: "залп {{ unit.gen }} возможен только по ближайшему противнику перед фронтом, а это не {{ target.nom }}"
refused.rival: >-
  залп {{ unit.gen }} возможен только по ближайшему противнику перед фронтом, а {{ rival.nom }} ближе, чем
  {{ target.nom }}: {{ rival_range|inches }} против {{ range|inches }}
refused.dice: "{{ unit.nom }}{{ ' (' ~ markers|count('marker') ~ ')' if markers }} {{ unit.agree('бросает|бросают') }} {{ dice|count('die') }}, а не {{ rolled }}"
refused.hits: "{{ unit.nom }}{{ ' (' ~ markers|count('marker') ~ ')' if markers }} {{ unit.agree('бросает|бросают') }} {{ dice|count('die') }}, а записано {{ rolled|count('hit') }}"
refused.no-model: "у {{ target.gen }} нет модели № {{ model }}"
refused.not-exposed: "у {{ target.gen }} модель № {{ model }} вне зоны поражения, а первыми удаляют тех, кто в ней"

label.special: Особое
label.reaction: Реакция
term.special: "{{ value|signed }} ({{ name }})"
term.special-set: "всего {{ value|signed }} ({{ name }})"
aim.special: с правилом «{{ name }}» {{ value|signed }}
aim.special-set: с правилом «{{ name }}» {{ value|signed }}
cost.special: "{{ name }} {{ value|signed }}"
cost.special-set: "{{ name }} {{ value }}"
cover.special: "по правилу «{{ name }}» цель считается стоящей {{ say('special.cover.' ~ cover) }}"
cover.met: противники сходятся на полпути, и укрытия нет ни у кого
phase.evade: выстрел, если он возможен, и отход
phase.pursuit: атака продолжается
tabled: "выпадает {{ face }}{{ ', ничего не происходит' if idle }}"
set.ground: "местность: {{ value|listed or 'открытая' }}"
set.spent: "использовано: {{ value|listed or 'ничего' }}"
refused.forbidden: "по правилу «{{ special }}» {{ unit.dat }} нельзя {{ action }}"
refused.no-reaction: "ни одно правило не позволяет {{ unit.dat }} {{ action }}"
refused.reserve: "{{ absentee.gen }} ещё не было на столе"
refused.left: "{{ absentee.gen }} уже не было на столе"
refused.present: "{{ unit.nom }} уже на столе"
refused.no-room: "у этого края нет места для {{ unit.gen }}"
refused.no-officer: "у {{ unit.gen }} не было офицера"
refused.far-band: "до {{ target.gen }} дальняя дистанция, а предел для {{ unit.gen }} — {{ limit|inches }}"
refused.too-few: "у {{ unit.gen }} лишь {{ models|count('model') }}, а потерь записано {{ lost }}"
refused.needless: "для {{ unit.gen }} провели проверку боевого духа, которой правила не требовали"
refused.outcome: >-
  {% if told is number %}бросок {{ unit.gen }} здесь мог снять моделей не больше {{ best }}, а записано {{ told }}{% else %}{{ say('words.roll.' ~ roll) }}
  для {{ unit.gen }} ни при каком броске не даёт исхода «{{ say('played.told.' ~ told) }}»{% endif %}
refused.reaction-broken: "{{ unit.nom }} {{ unit.agree('разбит') }}, и {{ unit.they.dat }} нельзя {{ action }}"

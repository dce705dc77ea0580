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
  остаётся {{ left }}{% if models %} (сняты № {{ models|join(', ') }}{% if chosen and chosen|length != casualties %};
  владелец назвал {{ chosen|length }}{% endif %}){% endif %}
half: "остаётся {{ models }} из {{ size }}: перманентный маркер"
markers: "{{ markers|count('marker') if markers else 'маркеров нет' }}, {{ status }}"
officer-lost: офицер потерян
retreat: "отступает на {{ distance|inches }}{% if distance < full %} из {{ full|inches }}, путь закрыт{% endif %}"
beaten: "потери {{ lost }} против {{ dealt }}{{ ', при равенстве уступает атакующий' if lost == dealt }}"
moved: >-
  проходит {% if distance is none %}не больше{% else %}{{ distance|inches }}{% if cost != distance %} (по трудной местности
  это {{ cost|inches }}){% endif %} из{% endif %} {{ limit|inches }}
state: "{{ models|count('model') }}, {{ markers|count('marker') }}, {{ status }}"
set.models: "моделей: {{ value }}"
set.markers: "маркеров: {{ value }}"
set.formation: "{{ value }}"
set.officer: "{{ 'с офицером' if value else 'без офицера' }}"
set.officer_from: "офицер переходит сюда; прежде: {{ value }}"
set.near_officer: "{{ 'рядом с офицером' if value else 'вдали от офицера' }}"
set.near: "соседи: {{ value|listed or 'нет' }}"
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
cover.most: "за укрытием ({{ terrain }}) {{ count }} из {{ of|count('model.genitive') }}"
cover.far: "за укрытием ({{ terrain }}) {{ count }} из {{ of|count('model.genitive') }}, но до него {{ distance|inches }}, значит, оно лёгкое"
cover.half: "за укрытием ({{ terrain }}) ровно половина, {{ count }} из {{ of|count('model.genitive') }}, случай спорный"
cover.few: "{% if count %}за укрытием ({{ terrain }}) лишь {{ count }} из {{ of|count('model.genitive') }}{% else %}цель ничто не закрывает{% endif %}"
cover.touching: "в контакте с укрытием ({{ terrain }}) {{ count|count('model') }}, а отряд по другую сторону от стрелков"
cover.out-of-sight: "за укрытием ({{ terrain }}) совсем не видно {{ count }} из {{ of|count('model.genitive') }}"
cover.few-out-of-sight: "совсем не видно лишь {{ count }} из {{ of }}, для прочного укрытия этого мало"
cover.best: учитывается только лучшее укрытие
cover.cavalry: для кавалерии прочное считается лёгким
cover.artillery: против артиллерии прочное считается лёгким
cover.open: у таких войск лёгкое укрытие есть и на открытой местности
cover.overruled: "{{ clause }} (по измерению: {{ measured }})"

refused.other-side: "сейчас ход другой стороны, а не отряда {{ unit }}"
refused.gone: "отряд {{ unit }} уже выбыл из игры"
refused.twice: "отряд {{ unit }} в этот ход уже активирован"
refused.broken: "подразделение {{ unit }} разбито и обязано пройти тест на сбор, ничего другого ему нельзя"
refused.neglected: "ход закончился, а разбитое подразделение {{ unit }} не прошло обязательный тест на сбор"
refused.steady: "у отряда {{ unit }} нет маркеров, сбор ему не нужен"
refused.type: "отряду {{ unit }} ({{ type }}) перестрелка недоступна"
refused.formation: "для залпа нужен сомкнутый строй, а у отряда {{ unit }} {{ formation }}"
refused.arm: "залпом стреляет только пехота, а отряд {{ unit }} — {{ type }}"
refused.no-formation: "отряду {{ unit }} ({{ type }}) недоступно такое построение: {{ formation }}"
refused.guns: "отряд {{ unit }} — артиллерия, а она не атакует"
refused.square: "отряд {{ unit }} стоит в каре, а каре не атакует"
refused.long: >-
  отряд {{ unit }} может пройти {{ limit|inches }}, а не {{ distance|inches }}{% if cost != distance %}
  (по трудной местности это {{ cost|inches }}){% endif %}
refused.contact: "отряд {{ unit }} вошёл бы в контакт с отрядом {{ other }}"
refused.too-close: "отряд {{ unit }} встал бы слишком близко к отряду {{ other }}"
refused.overlap: "отряд {{ unit }} встал бы на место отряда {{ other }}"
refused.through: "отряду {{ unit }} пришлось бы пройти сквозь отряд {{ other }}"
refused.edge: "отряд {{ unit }} вышел бы за край стола"
refused.impassable: "на пути отряда {{ unit }} непроходимая местность ({{ terrain }})"
refused.no-goal: "того, к кому шёл отряд {{ unit }}, уже нет на столе"
refused.nowhere: "у отряда {{ unit }} нет моделей на столе, ему нужно указать место (at)"
refused.no-enemy: "у отряда {{ unit }} не осталось противников"
refused.friend: "отряды {{ unit }} и {{ target }} на одной стороне"
refused.target-gone: "отряд {{ target }}, цель отряда {{ unit }}, уже выбыл из игры"
refused.out-of-reach: >-
  отряд {{ unit }} атакует на {{ limit|inches }}, а до отряда {{ target }} {{ distance|inches }}{% if cost != distance %}
  (по трудной местности это {{ cost|inches }}){% endif %}
refused.unarmed: "отряд {{ unit }} не умеет стрелять"
refused.far: "от отряда {{ unit }} до отряда {{ target }} {{ range|inches }}, а предел — {{ limit|inches }}"
refused.hidden: "отряд {{ target }} полностью скрыт от отряда {{ unit }} прочным укрытием{{ ' (' ~ terrain ~ ')' if terrain }}"
refused.blocked: "все линии огня от отряда {{ unit }} к отряду {{ target }} закрыты{{ ' (на пути ' ~ blockers|listed ~ ')' if blockers }}"
refused.arc: "отряд {{ target }} вне сектора стрельбы отряда {{ unit }}"
refused.not-nearest: "залп отряда {{ unit }} возможен только по ближайшему противнику перед фронтом, а отряд {{ target }} не ближайший"
refused.rival: >-
  залп отряда {{ unit }} возможен только по ближайшему противнику перед фронтом, а отряд {{ rival }} ближе отряда
  {{ target }}: {{ rival_range|inches }} против {{ range|inches }}
refused.dice: "отряд {{ unit }}{{ ' (' ~ markers|count('marker') ~ ')' if markers }} бросает {{ dice|count('die') }}, а не {{ rolled }}"
refused.hits: "отряд {{ unit }}{{ ' (' ~ markers|count('marker') ~ ')' if markers }} бросает {{ dice|count('die') }}, а записано {{ rolled|count('hit') }}"
refused.no-model: "в отряде {{ target }} нет модели № {{ model }}"
refused.not-exposed: "модель № {{ model }} отряда {{ target }} вне зоны поражения, а первыми удаляют тех, кто в ней"

label.special: Особое
label.reaction: Реакция
term.special: "{{ value|signed }} ({{ name }})"
term.special-set: "всего {{ value|signed }} ({{ name }})"
aim.special: с правилом «{{ name }}» {{ value|signed }}
aim.special-set: с правилом «{{ name }}» {{ value|signed }}
cost.special: "{{ name }} {{ value|signed }}"
cost.special-set: "{{ name }} {{ value }}"
cover.special: "по правилу «{{ name }}» цель считается стоящей {{ say('special.cover.' ~ cover) }}"
cover.met: отряды сходятся на полпути, и укрытия нет ни у одного
phase.evade: стреляет, если может, и отходит
phase.pursuit: продолжает атаку
tabled: "выпадает {{ face }}{{ ', ничего не происходит' if idle }}"
set.ground: "местность: {{ value|listed or 'открытая' }}"
set.spent: "использовано: {{ value|listed or 'ничего' }}"
refused.forbidden: "по правилу «{{ special }}» отряду {{ unit }} нельзя {{ action }}"
refused.no-reaction: "ни одно правило не позволяет отряду {{ unit }} {{ action }}"
refused.reserve: "{{ absentee.gen }} ещё не было на столе"
refused.left: "{{ absentee.gen }} уже не было на столе"
refused.present: "{{ unit }} уже на столе"
refused.no-room: "у этого края нет места для {{ unit.gen }}"
refused.no-officer: "у {{ unit.gen }} не было офицера"
refused.far-band: "до {{ target.gen }} дальняя дистанция, а предел для {{ unit.gen }} — {{ limit|inches }}"
refused.too-few: "у {{ unit.gen }} оставалось моделей: {{ models }}, а потерь записано {{ lost }}"
refused.needless: "для {{ unit.gen }} провели проверку боевого духа, которой правила не требовали"
refused.outcome: >-
  {% if told is number %}бросок {{ unit.gen }} здесь мог снять моделей не больше {{ best }}, а записано {{ told }}{% else %}{{ say('words.roll.' ~ roll) }}
  для {{ unit.gen }} ни при каком броске не даёт исхода «{{ say('played.told.' ~ told) }}»{% endif %}
refused.reaction-broken: "отряд {{ unit }} разбит, и ему нельзя {{ action }}"

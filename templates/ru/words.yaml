# Отдельные слова и обороты. Формы числа разделены знаком |.
and: и
decimal-point: ","
model: модель|модели|моделей
model.genitive: модели|моделей|моделей
hit: попадание|попадания|попаданий
die: кубик|кубика|кубиков
marker: маркер|маркера|маркеров
point: очко|очка|очков
casualty: потеря|потери|потерь
game: партия|партии|партий
headcount: человек|человека|человек
round: раунд|раунда|раундов
time: раз|раза|раз
unit: отряд|отряда|отрядов
seed: зерно|зерна|зёрен
example: пример|примера|примеров
scenario: сценарий|сценария|сценариев
ruleset: набор правил|набора правил|наборов правил
army: армия|армии|армий
settings-file: файл настроек|файла настроек|файлов настроек
# Винительный падеж: «теряет двух солдат».
man.infantry: солдата|солдат|солдат
man.cavalry: всадника|всадников|всадников
man.artillery: канонира|канониров|канониров
men.infantry: солдаты
men.cavalry: всадники
men.artillery: канониры
men: >-
  {% if n <= 12 %}{{ 'ноль одного двух трёх четырёх пять шесть семь восемь девять десять одиннадцать двенадцать'.split()[n] }}
  {{ n|form('man.' ~ arm) }}{% else %}{{ n }} {{ n|form('person') }}{% endif %}
person: человека|человека|человек
# Винительный падеж неодушевлённых; noun — ключ слова, от рода которого зависят «один» и «два».
spelt: >-
  {% set own = {'model': 'одну две', 'hit': 'одно два'}.get(noun|default(''), 'один два')
  %}{{ ('ноль ' ~ own ~ ' три четыре пять шесть семь восемь девять десять одиннадцать двенадцать').split()[n] if n <= 12 else n }}

# Имя как есть, без склонения.
mention: "{% if name.startswith('«') and name.endswith('»') %}{{ name }}{% else %}«{{ name|replace('«', '„')|replace('»', '“') }}»{% endif %}"
proper: "{{ say('words.mention', name=name, named=true) }}"
# Отряд, имя которого носит ещё один.
namesake: "{% if id %}{{ name }} ({{ id }}){% else %}{{ name }} {{ side.gen }}{% endif %}"
piece: "{% if name %}{{ say('words.mention', name=name, named=true) }}{% else %}{{ kind }}{% endif %}"
stance.behind: за {{ place.ins }}
stance.in: "{{ place.at }}"
stance.by: под прикрытием {{ place.gen }}
goal-unit: отряду {{ unit }}
goal-place: позиции {{ place }}
goal-nearest: ближайшему противнику
nearest-enemy: ближайший противник
the-officer: офицер
# Эти слова склоняются вместо имени, которое склонить не удалось.
noun.infantry: отряд
noun.cavalry: отряд
noun.artillery: орудие
noun.unit: отряд
noun.side: сторона
noun.officer: офицер
noun.place: позиция

action.fire: стрельба
action.volley: залп
action.skirmish: перестрелка
action.move: движение
action.reform: перестроение
action.attack: атака
action.rally: сбор
action.adjust: поправка посредника
action.enter: выход на стол
action.leave: уход со стола

type.line-infantry: линейная пехота
type.grenadiers: гренадеры
type.light-infantry: лёгкая пехота
type.skirmishers: застрельщики
type.irregular-cavalry: иррегулярная кавалерия
type.light-cavalry: лёгкая кавалерия
type.heavy-cavalry: тяжёлая кавалерия
type.light-artillery: лёгкая артиллерия
type.medium-artillery: средняя артиллерия
type.heavy-artillery: тяжёлая артиллерия

formation.open: рассыпной строй
formation.close: сомкнутый строй
formation.square: каре
formation.column: колонна
into.open: в рассыпной строй
into.close: в сомкнутый строй
into.square: в каре
into.column: в колонну
into.other: в строй «{{ name }}»

terrain.hedge: изгородь
terrain.fence: забор
terrain.wall: стена
terrain.earthwork: вал
terrain.wood: лес
terrain.building: здание
terrain.marsh: болото
terrain.water: вода
terrain.road: дорога
terrain.bridge: мост
terrain.hill: холм
terrain.stream: ручей
arm.infantry: пехота
arm.cavalry: кавалерия
arm.artillery: артиллерия
centimetres: "{{ value|num }} см"

cover.none: без укрытия
cover.light: лёгкое укрытие
cover.hard: прочное укрытие
cover.behind-hard: поодаль за прочным укрытием
cover.disputed: спорное укрытие
cover.partly-hidden: цель частично скрыта
cover.hidden: цель полностью скрыта

# Без имени состояние согласуется со словом «подразделение».
status.steady: в порядке
status.disordered: "{{ unit.agree('дезорганизован') if unit is defined else 'дезорганизовано' }}"
status.broken: "{{ unit.agree('разбит') if unit is defined else 'разбито' }}"
status.routed: "{{ unit.agree('бежал') if unit is defined else 'бежало' }}"
status.destroyed: "{{ unit.agree('уничтожен') if unit is defined else 'уничтожено' }}"
status.reserve: в резерве
status.left: "{{ unit.agree('ушёл') if unit is defined else 'ушло' }} со стола"
edge.north: север
edge.east: восток
edge.south: юг
edge.west: запад

officer.present: с офицером
officer.fallen: офицер убит
officer.lost: офицер потерян
fate.survives: выживает
fate.falls: убит
fate.lost: потерян вместе с отрядом

basis.book: книга
basis.reading: толкование
basis.supplement: дополнение
basis.house: домашнее правило

verdict.upheld: подтверждено
verdict.overruled: отклонено
verdict.open: не решено

roll.order: тест на выполнение приказа
roll.fire: бросок на стрельбу
roll.fight: бросок в рукопашной
roll.officer: тест на выживание офицера
roll.morale: тест боевого духа
roll.rally: тест на сбор

key.illegal: нарушенное правило
key.order: тест на выполнение приказа
key.morale: тест боевого духа
key.rally: тест на сбор
key.total: итог теста на сбор
key.range: дистанция
key.cover: укрытие
key.dice: кубики
key.need: попадание на
key.hits: попадания
key.hits_per_model: попаданий на модель
key.casualties: потери
key.officer: офицер
key.models: модели
key.markers: маркеры
key.formation: строй
key.status: состояние
key.retreated: отступление
key.near_officer: рядом с офицером
key.near: рядом
key.at: место
key.target: цель
key.modifier: модификатор
key.in_arc: в секторе стрельбы
key.nearest: ближайший противник
key.distance: расстояние
key.shoot: выстрел
key.remove: удалённые модели
key.to: куда
key.towards: в сторону
key.facing: фронт
key.face: фронт
key.forward: вперёд
key.back: назад
key.left: влево
key.right: вправо

value.true: да
value.false: нет
value.none: нет
value.pass: пройден
value.fail: провален
value.panic: паника
value.survives: выживает
value.falls: убит
value.before: до движения
value.after: после движения
value.front: по фронту
value.all-round: круговой
value.ranks: шеренги
value.files: ряды
value.hollow: полый квадрат
value.line: линия
value.area: область
value.light: лёгкое
value.hard: прочное

action.morale: проверка боевого духа
action.turn-start: начало хода
roll.reaction: тест на реакцию
roll.table: бросок по особому правилу
key.reaction: реакция
key.aspect: сторона удара
key.given: условия
key.in: местность
key.spent: уже использовано
value.flank: во фланг
value.rear: с тыла
value.evade: уклонение
value.counter-charge: контратака
value.infantry: пехота
value.cavalry: кавалерия
value.artillery: артиллерия

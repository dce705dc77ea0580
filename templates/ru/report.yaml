# Обрамление отчёта о бое.
kind.report: Реляция
kind.sheet: Решение судьи
kind.event: Решения турнира
kind.odds: Шансы
kind.roster: Роспись
kind.handout: Памятка
kind.rules: Справочник правил
untitled: Стычка
forces: Силы сторон
force: "{{ side }}, {{ points|count('point') }}"
turn: "{{ 'Раунд ' ~ round if round else 'Ход ' ~ turn }}: {{ side }}"
working: Расчёт
unfold: Показать все расчёты
outcome: Итог
so-far: Положение на этот момент
findings: Замечания
assumptions: Допущения там, где сценарий молчит
fingerprint: Отпечаток {{ fingerprint }}
column.unit: Подразделение
column.type: Тип
column.models: Модели
column.notes: Примечания
column.lost: Потери
column.markers: Маркеры
column.state: Состояние
column.step: Шаг
column.working: Расчёт
column.result: Результат
column.rule: Правило
models-of: "{{ models }}{% if models != size %} из {{ size }}{% endif %}"

dice.none: Бросков правила не потребовали.
dice.recorded: Кубики записаны так, как их бросили игроки.
dice.seeded: Все кубики получены по зерну {{ seed }}.
dice.mixed: Кубики с пометкой «по зерну» получены по зерну {{ seed }}, остальные бросили игроки.

lapsed: "{{ 'Отпали приказы' if reasons|length > 1 else 'Отпал приказ' }}: {{ reasons|join('; ') }}."
lapse: "{{ reason }} ({{ rule }})"
planned: "В плане, составленном заранее, стояло:"
stopped: "Здесь разбор останавливается: игра разошлась с правилами."
result.field: "Поле боя осталось за {{ side.ins }}: противников на нём больше не было."
result.objectives: "По захваченным позициям{{ mark }} верх {{ side.agree('взял') }} {{ side.nom }}."
result.drawn: "По захваченным позициям{{ mark }} перевеса не было ни у кого."
objective.held: "{{ side.nom }} {{ side.agree('удержал') }} {{ place.acc }}."
objective.disputed: "За {{ place.acc }} всё ещё шёл бой."
objective.empty: "{{ place.acc }} не занял никто."
losses: >-
  {% if lost %}{{ side.nom }} {{ side.agree('потерял') }} {{ lost }} из {{ of|count('model.genitive') }}{% else %}У {{ side.gen }} потерь не было{% endif %}{% if fled %};
  {{ 'ещё ' if lost }}{{ fled|count('model') }} — в бегстве{% endif %}{{ '; офицер из боя не вернулся' if officer }}.

due.test: >-
  Следующий бросок: {{ say('words.roll.' ~ roll) }}, два кубика за {{ unit.acc }}.
  {% if least is none %}Пройти его невозможно.{% elif least == 2 %}Провалить его невозможно.{% else %}{{ 'Офицер выживает' if roll == 'officer' else 'Тест пройден' }}
  при {{ least }} и больше, шанс {{ share|percent }}.{% endif %}{% if key %} Запишите его в dice как «{{ key }}».{% endif %}
due.hits: >-
  Следующий бросок: {{ dice|count('die') }} за {{ unit.acc }}, попадание на {{ need|num }}+; чтобы удалить модель {{ target.gen }},
  нужно {{ per_model|count('hit') }}. Шанс нанести хотя бы одну потерю — {{ share|percent }}.{% if key %} Запишите его в dice как «{{ key }}».{% endif %}

place: "{{ 'раунд ' ~ round if round else 'ход ' ~ turn }}{% if unit %}, {{ unit }}, {{ action }}{% endif %}"
finding: "{{ place|cap }}{% if line %} (строка {{ line }}){% endif %}: {{ text }}"
finding.illegal: "нарушение: {{ reason }} ({{ rule }}, {{ basis }})."
finding.mismatch: "{{ key }}: ожидалось {{ expected }}, {{ 'по правилам ' ~ ruled if ruled is not none else 'но у этого действия нет такого результата' }}."
finding.uncalled-roll: записан бросок «{{ key }}», но правила его не требовали.
finding.missing-roll: "не хватает броска «{{ key }}», а зерна нет. {{ due }}"

assumed.who: "{{ name }}{% if turns %} ({{ 'раунд' if rounds else 'ход' }}{{ 'ы' if turns|length > 1 }} {{ turns|join(', ') }}){% endif %}"
assumed.order: "тест на выполнение приказа пройден: {{ whom }}."
assumed.cover: "цель на открытой местности (cover): {{ whom }}."
assumed.in_arc: "цель в секторе стрельбы (in_arc): {{ whom }}."
assumed.nearest: "цель залпа — ближайший противник (nearest): {{ whom }}."
assumed.distance: "движение не длиннее дозволенного (distance): {{ whom }}."
assumed.near_officer: "в пределах {{ n.officer_range|inches }} нет офицера (near_officer): {{ whom }}."
assumed.near: "между этими отрядами больше {{ n.friends_range|inches }} (near): {{ whom }}."
assumed.range: "дистанция ближняя (range): {{ whom }}."
assumed.range.outside: "точная дистанция (range) не включала особых правил: {{ whom }}."
assumed.roll: "незаписанный бросок прошёл без потерь и провалов: {{ whom }}."

legend.supplement: "Знаком {{ mark }} отмечено дополнение: собственное правило Zalp взамен главы книги, которой у нас нет."
legend.reading: "{{ mark }} {{ switch }} — толкование неясного места; здесь принято так: {{ meaning }}"
legend.profiles: Характеристики типов войск — дополнение{{ ', изменённое домашними правилами' if house }}.
legend.house: "Знаком {{ mark }} отмечено домашнее правило; источник поправок: {{ overlays|listed }}."
legend.settled: "{{ mark }} {{ switch }} — неясное место, которое в действующих правилах решено так: {{ meaning }}"
overlays: "Поправки к правилам: {{ overlays|join(', ') }}."
own-rules: сам сценарий

due.table: "Следующий бросок: один кубик за {{ unit.acc }} по правилу «{{ name }}».{% if key %} Запишите его в dice как «{{ key }}».{% endif %}"
assumed.aspect: "удар пришёлся с фронта (aspect): {{ whom }}."
assumed.given: "эти условия не выполнены (given): {{ whom }}."
assumed.in: "отряд не занимал такую местность (in): {{ whom }}."

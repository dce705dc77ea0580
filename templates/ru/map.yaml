# Схемы и графики.
set-up: Расстановка
after-turn: После хода {{ turn }}
turns: "{% if first == last %}Ход {{ first }}{% else %}Ходы {{ first }}–{{ last }}{% endif %}"
after-round: После раунда {{ round }}
during-round: Посреди раунда {{ round }}
rounds: "{% if first == last %}Раунд {{ first }}{% else %}Раунды {{ first }}–{{ last }}{% endif %}"
schematic: Схема не в масштабе
table: "Стол {{ size[0]|num }} на {{ size[1]|num }} {{ 'см' if metric else 'дюймов' }}. {{ places|join('; ')|cap }}."
stands: "{{ name }} в точке ({{ at[0]|num }}; {{ at[1]|num }})"
unit-of: "{{ unit }} ({{ side }})"
distance.measured: "{{ length|inches }}"
distance.stated: "заявлено {{ length|inches }}"
distance.officer: "{{ length|inches }} из {{ reach|inches }}"
distance.officer-near: не дальше {{ reach|inches }}
balked: приказ не выполнен
key.infantry: пехота
key.cavalry: кавалерия
key.artillery: артиллерия
key.move: движение
key.charge: атака
key.retreat: отступление
key.shot: огонь
key.ruler: расстояние
key.command: до {{ reach|inches }} от офицера
key.routed: бегство
key.moved: прежнее место
key.fallen: потеря
key.screened: модель за укрытием
key.marker: маркер расстройства
key.officer: офицер
key.arc: сектор стрельбы
key.objective: ключевая позиция
start: начало
strength: Численность
strength.caption: Сколько моделей оставалось по ходу игры, не считая бежавших
strength.side: "{{ side }}: с {{ first }} до {{ last }}"
stepper: Бой шаг за шагом
links: "На схеме:"
slider: Шаг
previous: Назад
next: Вперёд
keys: Можно листать клавишами со стрелками.

# Схемы и графики.
set-up: Расстановка
after-turn: После хода {{ turn }}
turns: "{% if first == last %}Ход {{ first }}{% else %}Ходы {{ first }}–{{ last }}{% endif %}"
schematic: Схема не в масштабе
table: "Стол {{ size[0]|num }} на {{ size[1]|num }} {{ 'см' if metric else 'дюймов' }}. {{ places|join('; ')|cap }}."
stands: "{{ name }} в точке ({{ at[0]|num }}; {{ at[1]|num }})"
key.moved: прежнее место
key.fallen: потеря
key.screened: модель за укрытием
key.marker: маркер расстройства
key.officer: офицер
key.arc: сектор стрельбы
key.objective: ключевая позиция
start: начало
strength: Численность по ходам
strength.caption: Модели в игре к концу каждого хода
strength.side: "{{ side }}: с {{ first }} до {{ last }}"
stepper: Бой шаг за шагом
previous: Назад
next: Вперёд
keys: Можно листать клавишами со стрелками.

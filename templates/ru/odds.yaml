# Точные шансы и моделирование.
exact: Точные шансы по всем броскам, которых нет в записи.
simulated: "{{ games|count('game') }}, зёрна от 1 до {{ games }}."
status: Состояние в конце
models: Осталось моделей, в среднем {{ mean|num(2) }}
officers: Офицеры
objectives: Ключевые позиции
nobody: никто
share: "{{ share|percent(1) }} ({{ low|num(1) }}–{{ high|num(1) }})"
change: "{{ '+' if points > 0 }}{{ points|num(1) }}{{ ' !' if clear }}"
as-written: Как в сценарии
difference: Разница, п. п.
games: Партии, которые стоит посмотреть
out-of-action: Выбыло моделей. Любую партию покажет zalp run --seed.
seed: Зерно
typical: Типичная
best: Лучшая для {{ side.gen }}
lapsed: >-
  Отпавших приказов: {{ shares[0] }}{% if shares|length > 1 %}, а с {{ overlay }} — {{ shares[1] }}{% endif %}.{% if strict %}
  Сценарий строгий, и zalp run на таком приказе остановится; чтобы досмотреть эти партии, укажите script: adaptive.{% endif %}
intervals: >-
  В скобках — 95-процентный доверительный интервал (по Уилсону).{% if compared %} В обоих столбцах одни и те же зёрна;
  знак ! стоит там, где интервалы не пересекаются.{% endif %}
basis: "{% if rules %}Эти числа отчасти опираются на дополнения, собственные правила Zalp, например {{ rules|listed }}.{% else %}Эти числа опираются на действующий набор правил.{% endif %}"
house: "Действуют домашние правила: {{ rules|listed }}."

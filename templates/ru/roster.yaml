# Карточки армий и показатели подразделения везде, где они названы.
title: Списки армий
introduction: "Знаком {{ mark }} отмечен показатель не такой, как у типа, или цена, назначенная в самом списке."
file: "Из файла {{ file }}."
total: "Итого: {{ points|count('point') }}{% if limit is not none %} при пределе {{ limit }}{% endif %}."
over: "Предел ({{ limit }}) превышен на {{ over|count('point') }}."
unpaid: "У подразделения «{{ unit }}» ничем не оплачено: {{ figures|listed }}. Дайте ему подходящее свойство или укажите цену в points."
better: "{{ own }} (вместо {{ standard }})"

figure.size: состав
figure.speed: ход
figure.range: дальность
figure.accuracy: меткость
figure.fighting: рукопашная
figure.discipline: дисциплина
figure.modifier: поправка к стрельбе
value.size: "{{ value }}"
value.speed: "{{ value|inches }}"
value.range: "{{ value|inches }}"
value.accuracy: "{{ value }}+"
value.fighting: "{{ value }}+"
value.discipline: "{{ value|signed if value else 0 }}"
value.modifier: "{{ value|signed if value else 0 }}"

# Ошибки в содержании сценария или правил.
rules-inline: сценарий без папки не может ссылаться на файл правил.
rules-inline.hint: Запишите сами изменения в rules.
circular: ссылки based_on замыкаются в круг.
circular.hint: Возьмите за основу одну из встроенных записей.
incomplete: "запись «{{ word }}» новая, и в ней не хватает: {{ lacking|join(', ') }}."
incomplete.hint: "{% if suggestion %}Возможно, имелось в виду «{{ suggestion }}». Если нет, добавьте{% else %}Добавьте{% endif %} based_on или задайте все значения."
range-without-accuracy: подразделению с дальностью стрельбы нужна и меткость.
range-without-accuracy.hint: Задайте и range, и accuracy или укажите для обеих none.

no-formation: "у типа {{ type }} нет построения «{{ word }}»."
no-formation.hint: "Есть такие: {{ choices|join(', ') }}."
too-many-models: "моделей больше, чем начальная численность ({{ size }})."
too-many-models.hint: Если подразделение крупнее, задайте и size.
permanent-marker: "при численности {{ models }} из {{ size }} у подразделения есть перманентный маркер."
permanent-marker.hint: Учтите его в markers или не указывайте markers.
not-a-friend: "подразделение «{{ unit }}» — противник, а в near перечисляют своих."
not-a-friend.hint: Уберите его или проверьте стороны.
near-conflict: "сказано также, что это подразделение рядом с подразделением «{{ unit }}», где находится офицер."
near-conflict.hint: Согласуйте near_officer и near.
needs-table: "для ключа «{{ key }}» нужен стол."
needs-table.hint: Добавьте table или укажите вместо этого range и distance.
measured: "когда есть стол, «{{ key }}» измеряется, а не задаётся."
measured.hint: Уберите этот ключ.
no-range: без стола этому действию нужна дистанция.
no-range.hint: "Добавьте, например, range: 10."
nearest-target: "для target: nearest нужны стол и адаптивный сценарий."
nearest-target.hint: "Назовите цель или добавьте table и script: adaptive."
either: "нельзя задать сразу «{{ key }}» и «{{ other }}»."
either.hint: Оставьте что-то одно.
distance-on-table: на столе distance лишь ограничивает движение с towards.
distance-on-table.hint: "Напишите forward: 6, to: [x, y] или towards."
no-destination: не сказано, куда двигаться.
no-destination.hint: Укажите to, forward, back, left, right, towards или facing.
order-passed: "тест на выполнение приказа пройден, поэтому нужен ключ «{{ key }}»."
order-passed.hint: Не указывать, куда идёт отряд или кто его цель, можно только у проваленного приказа.
whose-fact: "«{{ key }}» может относиться и к «{{ unit }}», и к «{{ target }}»."
whose-fact.hint: "Назовите отряд: units: {{ '{' ~ target ~ ': {' ~ key ~ ': …}}' }}."
same-roll: "«{{ key }}» — тот же бросок, что и «{{ other }}»."
same-roll.hint: Оставьте один.
turn-id: "такой же идентификатор у хода {{ turn }}, и кубики по зерну у них совпали бы."
turn-id.hint: Дайте одному из ходов другой id.

no-place: на столе каждому подразделению нужно место.
no-place.hint: "Добавьте at: [x, y] или positions."
positions-count: "в positions указано: {{ count|count('model') }}."
positions-count.hint: Не указывайте models или согласуйте числа.
off-table: "модель № {{ model }} в точке [{{ at|join(', ') }}] не помещается на столе."
off-table.hint: Отодвиньте подразделение от края.
point-off-table: "эта точка за пределами стола размером {{ size[0] }} на {{ size[1] }}."
point-off-table.hint: Точка — это [x, y], считая от левого нижнего угла.
overlap: "это подразделение накладывается на «{{ unit }}»."
overlap.hint: Сдвиньте одно из них. Двенадцать моделей занимают по фронту 6 подставок в сомкнутом строю и 11 в рассыпном.
own-overlap: "модели № {{ first }} и № {{ second }} накладываются друг на друга."
own-overlap.hint: Между центрами должно быть не меньше ширины подставки.
in-impassable: "это подразделение стоит на непроходимой местности ({{ type }})."
in-impassable.hint: Сдвиньте его.
wrong-shape: "{{ type }} — это {{ 'линия' if shape == 'line' else 'область' }}."
wrong-shape.hint: Укажите точки в {{ shape }}.
bad-line: у этой линии нет длины.
bad-line.hint: Укажите две разные точки.
bad-area: этот контур пересекает сам себя или ничего не охватывает.
bad-area.hint: Перечислите углы по порядку обхода.
objective-id: такой идентификатор уже есть у подразделения.
objective-id.hint: Дайте позиции другой.

# Сообщения об ошибках. КОД — причина, КОД.hint — как исправить.
choices: "{% if suggestion %}Возможно, имелось в виду «{{ suggestion }}».{% elif choices %}Допустимо: {{ choices[:30]|join(', ') }}{{ ', …' if choices|length > 30 }}.{% endif %}"
letter: "{{ 'латинская' if letter.isascii() else 'кириллическая' }} буква «{{ letter }}»"
guess: >-
  {% if letter %}Здесь {{ say('errors.letter', letter=letter) }}, она лишь похожа на букву в «{{ suggestion }}». Наберите заново.{% else %}{{ say('errors.choices', suggestion=suggestion, choices=choices) }}{% endif %}
why: >-
  {{ {'ENOENT': 'нет такого файла или папки', 'EACCES': 'нет прав доступа', 'EISDIR': 'это папка',
  'ENOTDIR': 'часть пути — не папка', 'ENOSPC': 'на диске нет места', 'EROFS': 'диск только для чтения'}.get(errno, 'системная ошибка ' ~ errno) }}

unreadable: "не удаётся прочитать: {{ say('errors.why', errno=errno, reason=reason) }}."
unwritable: "не удаётся записать: {{ say('errors.why', errno=errno, reason=reason) }}."
own-input: это один из входных файлов команды, поэтому ничего не записано.
own-input.hint: Дайте выходному файлу другое имя.
exists: такой файл уже есть, поэтому ничего не записано.
exists.hint: Дайте новому файлу другое имя.
ending: по расширению не понять, какой нужен формат.
ending.hint: "Используйте {{ endings|join(', ') }} или укажите --format."
not-svg: схема — это рисунок SVG, и расширение у файла должно быть .svg.
seed: "зерно — это текст длиной от 1 до {{ limit }} знаков."
no-output: для PDF нужен файл.
no-output.hint: Добавьте -o report.pdf.
no-pdf: >-
  {% if libraries %}Для PDF нужна библиотека Pango, а WeasyPrint не смог её загрузить: см. раздел «Install» в README.{% else %}Для PDF нужен
  компонент pdf. Выполните в папке Zalp: pip install ".[pdf]"{% endif %}
no-serve: "Для страницы судьи нужен компонент serve. Выполните в папке Zalp: pip install \".[serve]\""
no-port: "не удаётся открыть порт {{ port }} по адресу {{ host }} ({{ reason }})."
no-port.hint: Укажите другой --port.
no-scenarios: в этой папке нет сценариев.
no-scenarios.hint: Сценарии — это файлы с расширением .yaml или .yml.
link-outside: эта ссылка ведёт за пределы папки, поэтому файл не прочитан.
link-outside.hint: Чтобы проверить его, укажите его в командной строке.
language: "нет языка «{{ word }}»."
language.hint: "Допустимо: {{ choices|join(', ') }}."
unknown-rule: "нет правила «{{ word }}»."
unknown-rule.hint: "{% if suggestion %}Возможно, имелось в виду «{{ suggestion }}». {% endif %}Полный список выводит zalp rules."
template: "ошибка в шаблоне: {{ reason }}"
phrases: в файле фраз каждому ключу отвечает текст или список текстов.

encoding: файл не в кодировке UTF-8. Возможно, это Windows-1251 или другая старая кодировка.
encoding.hint: Откройте его в редакторе и сохраните как UTF-8.
empty: файл пуст.
empty.hint: Заготовку сценария выводит zalp new.
control: "здесь невидимый управляющий символ ({{ code }})."
control.hint: Удалите его. Если это файл Word, сохраните его как обычный текст в UTF-8.
documents: здесь начинается второй документ YAML.
documents.hint: Оставьте в файле один сценарий или уберите строку --- выше.
tab: здесь табуляция, а отступы в YAML делают только пробелами.
tab.hint: Замените каждую табуляцию пробелами.
fence: это ограда блока кода из Markdown, а не YAML.
fence.hint: Удалите строки с обратными апострофами вокруг сценария.
bullet: этот пункт начинается с тире или маркера из текстового редактора.
bullet.hint: Поставьте обычный дефис и пробел.
colon: текст с двоеточием нужно взять в кавычки.
colon.hint: "Например, title: \"Колин: последняя атака\". Если это новый ключ, начните его с новой строки."
indent: отступ этой строки не такой, как у соседних.
indent.hint: Выровняйте её по соседним ключам или пунктам и проверьте двоеточие в строке выше.
no-colon: после ключа в этой строке нужны двоеточие и пробел.
no-colon.hint: "Пишите так: ключ: значение."
quote: текст в кавычках, начатый здесь, не закончен как следует.
quote.hint: Закройте кавычку. Внутри двойных кавычек знак дюйма пишут как \", а обратную косую черту как \\.
bracket: "открытая здесь скобка не закрыта или пропущена запятая (замечено в строке {{ line }})."
bracket.hint: Закройте все [ и {{ '{' }} и поставьте запятые между элементами.
syntax: это не читается как YAML.
syntax.hint: Если это текст с особыми знаками, возьмите его целиком в одинарные кавычки.
alias: "выше ссылки *{{ name }} нет якоря &{{ name }}."
alias.hint: Сначала задайте якорь. Если это текст, который начинается со звёздочки, возьмите его в кавычки.
tag: теги YAML не допускаются.
tag.hint: Уберите тег. Если это текст, который начинается с «!», возьмите его в кавычки.
repeated: "ключ «{{ key }}» задан дважды{{ ', впервые в строке ' ~ line if line }}."
repeated.hint: Оставьте один.
comma: "внутри {{ '{ }' }} запятая заканчивает значение «{{ key }}», и цифры после неё пропали бы."
comma.hint: "Дробь пишите с точкой, 10.5, а кубики в квадратных скобках, [4, 3]."
too-many: "показаны первые {{ limit }} ошибок."
limit: >-
  превышен предел: {{ limit }} {{ {'bytes': 'МБ для такого файла', 'nesting': 'уровня вложенности',
  'values': 'значений в файле, считая каждую ссылку полностью', 'entries': 'элементов в этом месте', 'actions': 'действий',
  'points': 'точек ландшафта', 'work': 'для числа отрядов, умноженного на число действий и ходов'}[what] }}.
limit.hint: Пределы намного выше нужд настоящей игры. Разделите бой на части или поищите ошибку.
web-limit: "для этой страницы сценарий слишком велик: {{ {'actions': 'действий и ходов', 'models': 'моделей в одном отряде на столе', 'points': 'точек ландшафта', 'units': 'отрядов'}[what] }} может быть не больше {{ limit }}."
web-limit.hint: Воспользуйтесь командой zalp run.
too-slow: этот сценарий считается дольше, чем позволяет страница.
too-slow.hint: Воспользуйтесь командой zalp run.
newer-format: "это формат {{ found }}, а эта версия Zalp читает форматы до {{ known }} включительно."
newer-format.hint: Обновите Zalp.

expected: "{% if value %}значение «{{ value }}»{% else %}это значение{% endif %} не подходит{{ ' для ' ~ key if key }}."
expected.hint: "Укажите {{ say('errors.kind.' ~ kind) }}."
kind.boolean: true или false (да или нет)
kind.integer: целое число
kind.version: целое число 1
kind.number: число, например 2 или 0.5
kind.degrees: градусы, например 90
kind.inches: дюймы, например 12 или 12.5
kind.reach: дюймы, например 18, или none
kind.face: наименьшую грань, дающую попадание, например 5 или 5+
kind.accuracy: наименьшую грань, дающую попадание, например 5 или 5+, либо none
kind.faces: выпавшие грани, например [6, 5, 1]
kind.handful: "выпавшие грани, например [6, 5, 1], или {hits: 7}"
kind.test: две грани, например [4, 3], или их сумму от 2 до 12
kind.order: две грани, например [4, 3], их сумму от 2 до 12, pass или fail
kind.id: идентификатор из букв, цифр, пробелов, - и _. Всё прочее можно написать в name
kind.string: обычный текст
kind.prose: обычный текст
kind.text: "текст или по тексту на каждый язык: {en: …, ru: …}"
kind.language: двухбуквенный код языка, например en или ru
kind.word: одно ключевое слово
kind.colour: цвет, например green, или код вида "#2b5f3a"
kind.illegal: false или идентификатор правила из списка zalp rules
kind.point: два числа в квадратных скобках, например [10.5, 20]; дроби пишите с точкой
kind.goal: идентификатор отряда или позиции, nearest или [x, y]
kind.array: список в квадратных скобках или по пункту в строке после дефиса
kind.list: одно значение или список
kind.object: "ключи и значения в виде ключ: значение"
kind.key: в качестве ключа обычное слово
kind.unique: каждый номер только один раз
kind.officer: имя или true
kind.rules: имя файла или сами изменения
kind.steps: номер шага или промежуток, например 2-4
kind.other: значение, которое zalp schema описывает для этого ключа
face: "у кубика нет грани {{ value }}."
face.hint: Грани бывают от 1 до 6, между ними ставят пробел или запятую.
faces-or-hits: "запись «{{ key }}: {{ value }}» может означать и грань, и число попаданий."
faces-or-hits.hint: "Перечислите все грани, например [6, 5, 1], или укажите число попаданий так: {hits: 7}."
faces-and-hits: заданы и грани, и число попаданий.
faces-and-hits.hint: Оставьте что-то одно.
least: "значение {{ key }} слишком мало."
least.hint: Наименьшее — {{ bound }}.
most: "значение {{ key }} слишком велико."
most.hint: Наибольшее — {{ bound }}.
fewest-entries: "в {{ key }} слишком мало элементов."
fewest-entries.hint: Нужно не меньше {{ bound }}.
most-entries: "в {{ key }} слишком много элементов."
most-entries.hint: Нужно не больше {{ bound }}.
longest: "значение {{ key }} слишком длинное."
longest.hint: "Наибольшее число знаков: {{ bound }}."
missing: "здесь не хватает ключа «{{ key }}»."
missing.hint: "Добавьте {{ key }}{{ ': [], если ходов пока нет' if key == 'turns' else ' со значением' }}."
unknown-key: "ключа «{{ word }}» здесь быть не может."
unknown-key.hint: >-
  {% if bare and ':' in word %}Поставьте пробел после двоеточия.{% elif bare and not suggestion %}Если это продолжение текста с запятой,
  возьмите весь текст в кавычки.{% else %}{{ say('errors.guess', letter=letter, suggestion=suggestion, choices=choices) }}{% endif %}
not-for-action: "у этого действия не бывает ключа «{{ key }}»."
not-for-action.hint: "Его ключи: {{ choices|join(', ') }}."
unknown-word: "неизвестное значение «{{ word }}»{{ ' для ' ~ key if key != word }}."
unknown-word.hint: &guess "{{ say('errors.guess', letter=letter, suggestion=suggestion, choices=choices) }}"
unknown-unit: "нет подразделения «{{ word }}»."
unknown-unit.hint: *guess
unknown-side: "у стороны «{{ word }}» нет ни одного подразделения."
unknown-side.hint: *guess
look-alike: "в «{{ word }}» есть {{ say('errors.letter', letter=letter) }}, лишь похожая на {{ 'кириллическую' if letter.isascii() else 'латинскую' }}."
look-alike.hint: Наберите идентификатор заново, одним алфавитом.
similar-sides: "сторона «{{ word }}» очень похожа на «{{ suggestion }}», но оказалась бы её противником."
similar-sides.hint: Напишите их одинаково. Если это и правда две стороны, перечислите обе в sides.

rules-inline: сценарий без папки не может ссылаться на файл правил.
rules-inline.hint: Запишите сами изменения в rules.
rules-outside: сценарий может читать файл правил только из своей папки.
rules-outside.hint: Положите файл рядом со сценарием или передайте его через --rules.
rules-missing: "рядом со сценарием нет файла YAML «{{ value }}»."
rules-missing.hint: Проверьте имя, оно должно кончаться на .yaml.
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
two-officers: "у этой стороны уже есть офицер, в подразделении «{{ unit }}»."
two-officers.hint: Офицер у стороны может быть только один.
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
point-off-table.hint: Точка — это [x, y] в дюймах от левого нижнего угла.
overlap: "это подразделение накладывается на «{{ unit }}»."
overlap.hint: Сдвиньте одно из них. Двенадцать моделей занимают 6" в сомкнутом строю и 11" в рассыпном.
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

misfit: >-
  записанный бросок «{{ key }}» ({{ rolled|count('hit' if hits else 'die') }}) подходит не при всяком ходе игры:
  у отряда «{{ unit }}» здесь может оказаться {{ dice|count('die') }}.
misfit.hint: Уберите этот бросок или запишите предыдущие, от которых он зависит.
budget: "точный расчёт этого сценария потребовал бы больше {{ budget }} млн шагов."
budget.hint: Воспользуйтесь zalp simulate, где такого предела нет, или увеличьте --budget.
not-json: это не читается как JSON.
not-json.hint: Протокол выводит команда zalp run --format json.
not-record: это не протокол Zalp.
not-record.hint: Протокол выводит команда zalp run --format json.
no-such-step: "такого шага нет: всего их {{ steps }}."
no-such-step.hint: Шаги — это сыгранные действия, счёт идёт с 1.
nothing-to-draw: нет ни стола, ни действий, рисовать нечего.

marker-broken: эта метка не дописана.
marker-broken.hint: "Напишите в одну строку <!-- zalp: ФАЙЛ.yaml -->, а после неё <!-- /zalp -->."
marker-unclosed: эта вставка не закрыта.
marker-unclosed.hint: Добавьте <!-- /zalp --> там, где пример кончается.
marker-unopened: здесь нет открытой вставки.
marker-unopened.hint: "Добавьте выше <!-- zalp: ФАЙЛ.yaml --> или уберите метку."
marker-subject: в метке не назван сценарий.
marker-subject.hint: "Напишите путь с расширением .yaml, затем параметры, например lang=ru ids=yes."
marker-option: "параметр «{{ word }}» неизвестен или задан дважды."
marker-option.hint: "Параметры: {{ choices|join(', ') }}."
example-missing: "нет файла «{{ value }}»."
example-missing.hint: Путь отсчитывается от этого документа.
example-unusable: эту вставку не удаётся заполнить, причины ниже.
example-empty: в этом примере нечего рассказывать.
example-empty.hint: Выберите другие шаги или уберите book_only, если первый из них решает дополнение.
hand-edited: в этой вставке есть текст, который написал не Zalp.
hand-edited.hint: Вынесите его за метки или перезапишите с помощью --force.

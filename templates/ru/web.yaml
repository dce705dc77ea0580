# Страница судьи. Форма предлагает каждое действие, у которого здесь есть название.
title: "Zalp: страница судьи"
tab.form: Спор
tab.paste: Вставить YAML
action: Действие
action.fire: Стрельба
action.volley: Залп
action.skirmish: Перестрелка
action.move: Движение
action.reform: Перестроение
action.attack: Атака
action.rally: Сбор
action.morale: Боевой дух
actor: Кто действует
target: Цель
facts: Обстоятельства
party: "Что говорит игрок {{ name }}"
decision: Решение судьи
name.actor: Действующий отряд
name.target: Цель
name.first: Действующая сторона
name.second: Противник
name.rest: Остальные силы
more.unit: Название, численность, показатели
more.facts: Поправка
more.party: Другие заявления и факты, имя
rule: Вынести решение
change: Изменить данные
decide: Внести в протокол
new: Новый спор
changed: После этого решения данные изменились. Вынесите его заново.
download.scenario: Скачать сценарий
download.record: Скачать протокол
notice.turn-start: >-
  Опишите действующий отряд таким, каким он был в начале хода. Сначала Zalp разыграет то, что происходит тогда: {{ rules|listed }}.

# Подпись поля — label.ОПРЕДЕЛЕНИЕ.КЛЮЧ, label.КЛЮЧ или та же, что у этого ключа в решении.
label.type: Тип
label.side: Сторона
label.markers: Маркеры, включая постоянный
label.models: Осталось моделей
label.officer: Офицер в этом отряде
label.near_officer: "Офицер в пределах {{ n.officer_range|inches }}?"
label.traits: Особенности
label.halved: С потерей у его стороны останется не больше половины
label.name: Название
label.size: Начальная численность
label.accuracy: Меткость
label.fighting: Попадание в рукопашной
label.discipline: Дисциплина
label.speed: "Скорость, {{ 'см' if metric else 'дюймы' }}"
label.unit.range: "Дальность оружия, {{ 'см' if metric else 'дюймы' }}"
label.range: "Дистанция, {{ 'см' if metric else 'дюймы' }}"
label.distance: "Пройдено, {{ 'см' if metric else 'дюймы' }}"
label.retreated: "Отступление, {{ 'см' if metric else 'дюймы' }}"
label.facts.formation: Новый строй
label.in_arc: В секторе стрельбы?
label.nearest: Ближайший противник?
label.modifier: Поправка к каждому кубику
label.round: Раунд
label.illegal: Действие
label.claim.officer: Тест офицера
label.claim.cover: Засчитанное укрытие
label.claim.dice: Положено кубиков
label.hits_per_model: Попаданий на модель
label.theirs: "{{ label }} (по словам игрока)"
label.party: Имя игрока
label.by: Судья
label.text: Решение
about.changes: "{{ unit }}, до: {{ label[0]|lower }}{{ label[1:] }}"
about.unitResult: "{{ unit }}, после: {{ label[0]|lower }}{{ label[1:] }}"
blank: не проверяли
blank.models: все
blank.side: другая
blank.reaction: нет
blank.shoot: не указано
blank.claim: —
value.illegal.true: запрещено
value.illegal.false: разрешено
value.morale.none: без теста
value.officer.none: без теста
value.cover.behind-hard: поодаль за прочным
value.in.nothing: открытая
hint.permanent: Осталось не больше половины состава, поэтому один из маркеров постоянный.
hint.no-shot: Если выстрела не было, оставьте пустым.

rolls: Кубики
roll.whose: "{{ roll }} за {{ unit.acc }}"
roll.sum: "{{ count }}"
roll.hits: "{{ count|count('hit') }}"
roll.casualties: "враг теряет {{ count }}"
roll.assumed: считаем пройденным
roll.by-faces: по граням
roll.faces: Выпавшие грани
roll.erase: Стереть последний кубик
roll.use-faces: Принять эти грани
roll.unseen: Кубиков никто не видел
roll.undo: Отменить
roll.spare: сейчас не требуется
roll.lapsed: "Введённое ({{ said }}) относилось к другим условиям."
due.sum: Нажмите сумму двух кубиков.
due.face: Нажмите выпавшую грань.
due.hits: "Нажмите число попаданий: {{ ask.dice|count('die') }}, на {{ ask.need|num }}+."

mistakes: Решения пока нет. Проверьте отмеченное ниже.
error.other: Здесь это не подходит.
error.missing: Это нужно указать.
error.no-range: Это нужно указать.
error.order-passed: Приказ прошёл, поэтому это нужно указать.
error.unknown-word: Выберите один из вариантов.
error.expected: >-
  {{ {'inches': 'Укажите расстояние, например 12 или 12,5.', 'reach': 'Укажите расстояние, например 18.', 'integer': 'Укажите целое число.',
  'face': 'Укажите грань от 2 до 6.', 'accuracy': 'Укажите грань от 2 до 6.'}.get(kind) or say('web.error.other') }}
error.least: "Не меньше {{ bound|num }}."
error.most: "Не больше {{ bound|num }}."
error.longest: "Знаков должно быть не больше {{ bound }}."
error.other-unit: "По этим правилам измеряют в {{ 'сантиметрах' if metric else 'дюймах' }}."
error.too-many-models: "Полный состав отряда — {{ size }}. Если он больше, укажите начальную численность."
error.permanent-marker: При половине состава у отряда есть постоянный маркер. Учтите и его.
error.no-formation: У отрядов этого типа нет такого строя.
error.range-without-accuracy: Стреляющему отряду нужны и дальность, и меткость.
error.same-name: Имена игроков должны различаться.
error.faces: Запишите каждый кубик цифрой от 1 до 6.
error.faces-count: "В этом броске {{ dice|count('die') }}. Укажите грань каждого."
error.faces-and-score: Укажите либо грани, либо итог.

paste: Сценарий в формате YAML
starters: "Или начните с примера:"
starter.dispute: Спор
starter.example: Залп
starter.battle: Сражение
starter.notes: Заметки о партии
show.report: Показать реляцию
show.ruling: Показать решение
line: "Строка {{ line }}"
unread: "Это намного больше {{ limit }} КБ, которые читает страница. Вернитесь назад: ваш текст остался там."

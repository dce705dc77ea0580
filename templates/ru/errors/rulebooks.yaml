# Ошибки в областях книги правил.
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

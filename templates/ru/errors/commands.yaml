# Ошибки в файлах, параметрах и командах. КОД — причина, КОД.hint — как исправить.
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
other-kind: >-
  такой файл уже есть, и это не {{ {'page': 'отчёт', 'record': 'протокол', 'odds': 'расчёт шансов в JSON', 'ruleset': 'набор правил',
  'story': 'рассказ в JSON', 'event': 'список решений в JSON', 'roster': 'список армий в JSON', 'schema': 'файл JSON Schema', 'map': 'рисунок', 'junit': 'файл JUnit', 'starter': 'сценарий'}[kind] }}, созданный Zalp, поэтому ничего не записано.
other-kind.hint: "{% if kind == 'junit' %}После --junit стоит имя выходного файла, например --junit results.xml. {% endif %}Дайте выходному файлу другое имя или сначала удалите этот."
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
  компонент pdf. Выполните в папке Zalp: {{ say('errors.install', extra='pdf') }}{% endif %}
no-serve: "Для страницы судьи нужен компонент serve. Выполните в папке Zalp: {{ say('errors.install', extra='serve') }}"
install: pipx install --force ".[pdf,serve]" (а если Zalp стоит в виртуальном окружении, то в нём pip install ".[{{ extra }}]")
worker-lost: Один из рабочих процессов был остановлен, не закончив работу, поэтому результата нет.
worker-lost.hint: Если не хватило памяти, уменьшите --workers.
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

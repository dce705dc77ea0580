# Лист с решением судьи.
title: "Решение{{ ': ' ~ title if title }}"
decision: "Решение судьи{{ ' (' ~ by ~ ')' if by }}: {{ text }}"
claims: Утверждения сторон
play: Положение в игре
firmness: Насколько твёрдо решение

answer.nothing: В сценарии нет действий, решать нечего.
answer.illegal: "действие ({{ action }}) недопустимо: {{ reason }}"
answer.order: "отряд {{ unit }} проваливает тест на выполнение приказа: ничего не происходит, активация потрачена"
answer.allowed: "действие отряда {{ unit }} ({{ action }}) допустимо"
answer.hits: "у отряда {{ unit }} {{ hits|count('hit') }}, отряд {{ target }} {{ 'теряет ' ~ lost|count('model') if lost else 'потерь не несёт' }}"
answer.officer.survives: "офицер{{ ' отряда ' ~ unit if unit }} выживает"
answer.officer.falls: "офицер{{ ' отряда ' ~ unit if unit }} гибнет"
answer.morale.pass: "тест боевого духа{{ ' отряда ' ~ unit if unit }} пройден"
answer.morale.fail: "тест боевого духа{{ ' отряда ' ~ unit if unit }} провален"
answer.rally.pass: "тест на сбор отряда {{ unit }} пройден"
answer.rally.fail: "тест на сбор отряда {{ unit }} провален"
answer.rally.panic: "тест на сбор отряда {{ unit }} кончается паникой"
answer.state: >-
  подразделение {{ unit }} {{ status }}{{ ' (' ~ markers|count('marker') ~ ')' if markers }}{{ ' и отступает на ' ~ back|inches if back }}
answer.due: "остаётся {{ say('words.roll.' ~ roll) }}"

rule: "{{ title }} ({{ rule }})"
supplement: >-
  Дело решает дополнение: {{ rules|listed }}. {{ 'Это правила' if rules|length > 1 else 'Это правило' }} Zalp, а не книги.
  Прежде чем объявлять решение, сверьтесь с полной книгой правил.
inferred: "Решение опирается на вывод Zalp, которого в книге прямо нет. {{ clause }}"
depends.facts: "Стороны расходятся в факте, от которого зависит исход: проверьте его на столе."
depends.reading: При другом толковании книги исход иной, см. ниже.

verdict: "{{ party }}: {{ verdict }}.{{ ' ' ~ details|join('; ')|cap ~ '.' if details }}"
difference: >-
  {{ key }}: заявлено — {{ stated }}, {% if open %}это зависит от броска{% elif ruled is none %}но такого результата
  нет{% else %}по правилам — {{ ruled }}{% endif %}
unreached: до этого действия игра не дошла
own-facts: "При фактах в изложении этой стороны ({{ facts|join('; ') }}) было бы: {{ verdict }}."

no-departure: Игра шла по правилам.
departure: "Первое отступление от правил — {{ place }}: {{ text }}"
broke: "{{ reason }} ({{ rule }}, {{ source }})."
skipped: "пропущен {{ say('words.roll.' ~ roll) }} (отряд {{ unit }})."
state: Верное состояние подразделений
state.before-removal: Подразделения сейчас; потери снимают после теста офицера
nothing-due: За эти подразделения больше бросать не нужно.
friends: "Остальные свои отряды в пределах {{ n.friends_range|inches }} от места потери тоже проверяют боевой дух (morale.friends{{ mark }})."
roll-again: Брошенные кубики не в счёт. Отряд не активирован и может бросить заново столько, сколько положено.

firm: Ни другое толкование, ни иное допущение, ни версия стороны исхода не меняют — ни порознь, ни вместе.
untested: "Сомнений слишком много, чтобы перебрать все сочетания; самые далёкие от спора не проверены."
assumed: "Допущения. {{ lines|join(' ') }}"
if.reading: "При другом толковании, {{ switch }}: {{ value }} ({{ meaning.rstrip('.') }})"
if.facts: "В изложении стороны «{{ party }}» ({{ facts|join('; ') }})"
if.cover: "Если у отряда {{ unit }} {{ cover }}"
if.in_arc: "Если отряд {{ other }} вне сектора стрельбы"
if.nearest: "Если есть противник ближе отряда {{ other }}"
if.order: "Если отряд {{ unit }} провалил приказ"
if.near_officer: "Если в {{ n.officer_range|inches }} от отряда {{ unit }} есть офицер"
if.near: "Если отряд {{ other }} в {{ n.friends_range|inches }} от отряда {{ unit }}"
then.ends: игра закончилась бы раньше.
then.other-dice: Для этого нужны кубики, которых никто не бросал.
then.unrolled: "Для этого нужны кубики, которых никто не бросал. {{ due }}"
then.claims: "Утверждения сторон тогда: {{ verdicts|join('; ') }}."

check: "Сначала проверьте: {{ checks|join('; ') }}."
check.facts: "слова стороны «{{ party }}» ({{ facts|join('; ') }})"
check.cover: "какое укрытие было у отряда {{ unit }}"
check.in_arc: "был ли отряд {{ other }} в секторе стрельбы"
check.nearest: "не было ли противника ближе отряда {{ other }}"
check.order: "прошёл ли отряд {{ unit }} тест на выполнение приказа"
check.distance: "сколько прошёл отряд {{ unit }}"
check.near_officer: "был ли офицер в {{ n.officer_range|inches }} от отряда {{ unit }}"
check.near: "был ли отряд {{ other }} в {{ n.friends_range|inches }} от отряда {{ unit }}"
as-written: "По записанным фактам. {{ answer }}"
hangs: По записанным фактам это верно, но их нужно проверить.
right-rule: "Нарушено правило {{ rule }} ({{ source }})."
house: "Дело решает домашнее правило: {{ rules|listed }}. В книге сказано иначе или не сказано вовсе."
if.distance: "Если отряд {{ unit }} прошёл больше дозволенного"
if.hidden: "Если отряд {{ unit }} полностью скрыт"
then.illegal: движение было бы недопустимо.
then.faces: "по записанному итогу ({{ say('words.roll.' ~ roll) }}) судить нельзя, нужны сами кубики."

answer.reaction.pass: "тест на реакцию{{ ' отряда ' ~ unit if unit }} пройден"
answer.reaction.fail: "тест на реакцию{{ ' отряда ' ~ unit if unit }} провален"
answer.trigger: "для отряда {{ unit }} срабатывает правило «{{ name }}»"
check.aspect: "с какой стороны пришёлся удар по отряду {{ unit }}"
check.given: "выполнено ли условие «{{ other }}»"
check.in: "занимал ли отряд {{ unit }} местность «{{ other }}»"
if.aspect: "Если отряд {{ unit }} принял удар {{ say('special.aspect.' ~ value) }}"
if.given: "Если выполнено условие «{{ other }}»"
if.in: "Если отряд {{ unit }} занимал местность «{{ other }}»"

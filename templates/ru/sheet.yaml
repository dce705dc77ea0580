# Лист с решением судьи. Если is_side, party — имя стороны и склоняется; иначе это просто текст.
title: "Решение{{ ': ' ~ title if title }}"
seed: "Незаписанные кубики получены по зерну {{ seed }}."

# Что судья говорит вслух.
answer.nothing: В сценарии нет действий, решать нечего.
party: "{{ party.nom if is_side else party }}{{ ' (' ~ place ~ ')' if place }}"
upheld: >-
  {{ party.agree('прав|права|право|правы') ~ ' ' ~ party.nom if is_side else 'права сторона «' ~ party ~ '»' }}{{ ' (' ~ place ~ ')' if place }}
upheld.several: "правы {{ parties|listed }}"
overruled: "не {{ say('sheet.upheld', party=party, is_side=is_side, place=place) }}"
overruled.several: не прав никто
measure: "Измерьте ещё раз. До {{ boundary|inches }} включительно: {{ within }} Дальше: {{ beyond }}"
check: "Сначала проверьте: {{ checks|join('; ') }}."
as-written: "Если всё как записано: {{ answer }}"
as-read: "при принятом толковании {{ verdict }}"
as-given: "при записанных фактах и допущениях {{ verdict }}"
otherwise: "{{ premises|join(' или ') }}: {{ outcome }}"
so-far: "Пока что {{ answer }}"
claims.overruled: "Отклонено: {{ claims|join('; ') }}."
claims.open: "Не решено: {{ claims|join('; ') }}."
claim: >-
  {{ party }}{{ ', ' ~ place if place }} ({{ (said if overruled else said + facts)|join('; ') }}){{
  ', даже если ' ~ facts|listed if facts and overruled }}{{ ', до этого действия игра не дошла' if unreached }}
decision: "Решение судьи{{ ' (' ~ [by, place]|select|join('; ') ~ ')' if by or place }}: {{ text }}"

outcome.illegal: "так нельзя: {{ reason }}"
outcome.slip: "сыграно по записи, но против правил: {{ reason }}"
outcome.order: "{{ unit.nom }} не {{ unit.agree('выполняет|выполняют') }} приказ: ничего не происходит, активация потрачена"
outcome.allowed: "{{ action }} {{ unit.gen }} — по правилам"
outcome.lost: >-
  {% if not unit %}{{ say('sheet.is.casualties', value=lost) }}{% elif lost %}{{ unit.nom }} {{ unit.agree('теряет|теряют') }}
  {{ lost|count('model') }}{% else %}{{ unit.gen|after('у') }} потерь нет{% endif %}
outcome.trigger: "для {{ unit.gen }} срабатывает правило «{{ name }}»"
outcome.rally.pass: "{{ unit.nom }} {{ unit.agree('проходит|проходят') }} тест на сбор"
outcome.rally.fail: "{{ unit.nom }} {{ unit.agree('проваливает|проваливают') }} тест на сбор"
outcome.rally.panic: "при тесте на сбор {{ unit.nom }} {{ unit.agree('впадает|впадают') }} в панику"
outcome.state: >-
  {% if not brief %}{{ unit.nom }} {% endif %}{{ status }}{% if markers %},
  {{ markers|count('marker') }}{{ (' за' if markers == 1 else ', один за') ~ ' потерю половины' if halved }}{% endif %}{{
  ', отход на ' ~ back|inches if back }}

roll.test: >-
  Бросьте {{ say('words.roll.' ~ roll) }} за {{ unit.acc }}: два кубика, {% if least is none %}пройти невозможно{% elif least == 2 %}провалить
  невозможно{% else %}нужно {{ least }} ({{ share|percent }}){% endif %}.
roll.hits: >-
  Бросьте {{ dice|count('die') }} за {{ unit.acc }}, попадание на {{ need|num }}+. На одну модель {{ target.gen }} нужно
  {{ per_model|count('hit') }} (шанс снять хотя бы одну — {{ share|percent }}).
roll.table: "Бросьте один кубик за {{ unit.acc }} по правилу «{{ name }}»."
roll-again: Кубики не в счёт, можно бросить заново.
record: "В файле: dice: { {{- key }}: …}"
friends: "Остальные свои подразделения в пределах {{ n.friends_range|inches }} от места потери тоже проверяют боевой дух{{ ' (правило Zalp)' if ours }}."

# Предупреждения.
supplement: "{{ 'Решают правила' if rules|length > 1 else 'Решает правило' }} Zalp ({{ rules|join('; ') }}): сверьтесь с полной книгой."
house: "Решает домашнее правило, а не книга: {{ rules|listed }}."
inferred: "Решение опирается на вывод Zalp, которого в книге прямо нет. {{ clause }}"
reported: "Решение опирается на итог со слов игроков, а не на кубики: {{ rolls|listed }}."
unnoted: "Незаписанный бросок принят как прошедший без последствий: решение верно, лишь если верны записи."
slip: "{{ place|cap }}: {{ text }}"
boundary.short: "На самой границе: ближняя дистанция кончается на {{ at|inches }}. Измерьте точно."
boundary.limit: "На самой границе: предел — {{ at|inches }}. Измерьте точно."
boundary.special: "На самой границе: для особого правила важен рубеж {{ at|inches }}. Измерьте точно."
boundary.rival: До обоих противников почти поровну. Измерьте точно.
slip.illegal: "Отступление от правил ({{ place }}): {{ reason }}."
slip.missing-roll: "Пропущен {{ roll }} ({{ place }})."
slip.uncalled-roll: "Лишний бросок не учтён: {{ roll }} ({{ place }})."
slip.mismatch: "В файле ожидается другое ({{ place }}): {{ expected }}. {{ 'По правилам: ' ~ ruled if ruled else 'Такого результата нет' }}."
right-rule: "Нарушено другое правило: {{ rule }}."
sources: "См. {{ sections|join(', ') }}."
figures: "Характеристики войск — от Zalp{{ ', с домашними поправками' if house }}."

# Что изменило бы решение.
firm: Другие толкования{% if disputed %}, допущения и версии сторон{% else %} и допущения{% endif %} этого не меняют.
firmness: Что изменило бы решение
untested: "Сомнений слишком много, чтобы перебрать все сочетания; самые далёкие от спора не проверены."
check.facts: "слова {{ party.gen if is_side else 'стороны «' ~ party ~ '»' }} ({{ facts|join('; ') }})"
check.cover: "какое укрытие было у {{ unit.gen }}"
check.in_arc: "{{ other.agree('был|была|было|были') }} ли {{ other.nom }} в секторе стрельбы"
check.nearest: "не было ли противника ближе {{ other.gen }}"
check.order: "{{ unit.agree('прошёл|прошла|прошло|прошли') }} ли {{ unit.nom }} тест на выполнение приказа"
check.distance: "сколько {{ unit.agree('прошёл|прошла|прошло|прошли') }} {{ unit.nom }}"
check.near_officer: "был ли офицер в {{ n.officer_range|inches }} от {{ unit.gen }}"
check.near: "{{ other.agree('был|была|было|были') }} ли {{ other.nom }} в {{ n.friends_range|inches }} от {{ unit.gen }}"
check.aspect: "с какой стороны пришёлся удар по {{ unit.dat }}"
check.given: "выполнено ли условие «{{ other }}»"
check.in: "{{ unit.agree('занимал|занимала|занимало|занимали') }} ли {{ unit.nom }} местность «{{ other }}»"
check.range: "ближней или дальней была дистанция"
if.range: на дальней дистанции
if.reading: "при другом толковании ({{ meaning.rstrip('.') }})"
if.facts: "по словам {{ party.gen if is_side else 'стороны «' ~ party ~ '»' }} ({{ facts|join('; ') }})"
if.cover: "если у {{ unit.gen }} {{ cover }}"
if.hidden: "если {{ unit.gen }} совсем не видно"
if.in_arc: "если {{ other.nom }} вне сектора стрельбы"
if.nearest: "если есть противник ближе {{ other.gen }}"
if.order: "если приказ {{ unit.dat }} не выполнен"
if.distance: "если {{ unit.nom }} {{ unit.agree('прошёл|прошла|прошло|прошли') }} больше дозволенного"
if.near_officer: "если в {{ n.officer_range|inches }} от {{ unit.gen }} есть офицер"
if.near: "если {{ other.nom }} в {{ n.friends_range|inches }} от {{ unit.gen }}"
if.aspect: "если удар по {{ unit.dat }} пришёлся {{ say('special.aspect.' ~ value) }}"
if.given: "если выполнено условие «{{ other }}»"
if.in: "если {{ unit.nom }} {{ unit.agree('занимает|занимают') }} местность «{{ other }}»"
then.ends: игра закончилась бы раньше
then.illegal: движение было бы недопустимо
then.other-dice: для этого нужны кубики, которых никто не бросал
then.nothing: ничего не происходит
then.unrolled: "{{ 'позже ' if later }}нужен {{ say('words.roll.' ~ roll) }} за {{ unit.acc }}, а его никто не бросал"
then.faces: "по записанному итогу ({{ say('words.roll.' ~ roll) }}) судить нельзя, нужны сами кубики"

# Факты.
facts: Факты
facts.unit: >-
  {{ name }}: {{ type }}, {{ models|count('model') if models == size else models ~ ' из ' ~ size|count('model.genitive') }}, {{ formation }},
  {{ markers|count('marker') if markers else 'без маркеров' }}{{ (' (перманентный)' if markers == 1 else ' (один перманентный)') if permanent }}{{
  ', ' ~ notes|join(', ') if notes }}.
facts.action: "{{ action|cap }}{{ ': ' ~ facts|join(', ') if facts }}."
facts.measured: "по измерению {{ range|inches }}"
facts.special: "особое правило «{{ name }}»{{ ' (' ~ effect ~ ')' if effect }}"
facts.assumed: "Допущения: {{ facts|join('; ') }}."
assumed.order: "приказ {{ unit.dat }} выполнен"
assumed.cover: "{{ unit.nom }} без укрытия"
assumed.in_arc: "{{ other.nom }} в секторе стрельбы"
assumed.nearest: "ближе {{ other.gen }} противника нет"
assumed.distance: "движение {{ unit.gen }} не длиннее дозволенного"
assumed.near_officer: "возле {{ unit.gen }} нет офицера"
assumed.near: "{{ other.nom }} дальше {{ n.friends_range|inches }} от {{ unit.gen }}"
assumed.aspect: "удар по {{ unit.dat }} пришёлся с фронта"
assumed.given: "условие «{{ other }}» не выполнено"
assumed.in: "{{ unit.nom }} вне местности «{{ other }}»"
assumed.range: "{{ 'точная дистанция особых правил не вводит' if other else 'ближняя дистанция' }}"
assumed.roll: "{{ other }} за {{ unit.acc }} — без последствий"
sum.hits: >-
  {{ unit.nom|cap ~ ': ' if unit }}{{ dice|count('die') }} на {{ need|num }}+{{ ' (' ~ skill ~ '+ ' ~ terms|listed ~ ')' if terms }}:
  {{ hits|count('hit') }}{{ ', ' ~ per_model ~ ' на модель' if per_model }}{{ ' (' ~ costs|join(', ') ~ ')' if costs }}.
sum.test: >-
  {{ label }}{{ ' ' ~ unit.gen if unit }}: {{ ([rolled] + terms)|join(', ') }}{{ ' = ' ~ total|num if rolled != total|string }},
  нужно {{ needs }}.
sum.table: "«{{ name|cap }}»: {{ face }}."
state: Подразделения сейчас
seeded: "Чтобы проверить бросок по зерну, возьмите SHA-256 от его строки и прочтите грани, как показано в руководстве:"
seeded.roll: "{{ text }} → {{ faces|join(' ') }}"

# Один пункт утверждения, результата или версии стороны. text — это value словами.
given: "{{ 'условие' if held else 'нет условия' }} «{{ name }}»"
at_least: "{{ clause }} или больше"
at_most: "{{ clause }} или меньше"
is: "{{ label }}: {{ text }}"
is.illegal: "{{ 'всё по правилам' if not value else 'так нельзя' if value is true else 'нарушено правило «' ~ text ~ '»' }}"
is.order: "{{ {'pass': 'приказ выполнен', 'fail': 'приказ не выполнен'}.get(value, 'приказ без теста') }}"
is.morale: "{{ 'боевой дух не проверяется' if value == 'none' else 'тест боевого духа ' ~ text }}"
is.rally: "{{ {'pass': 'сбор удался', 'fail': 'сбор не удался', 'panic': 'паника'}.get(value, 'теста на сбор нет') }}"
is.reaction: "{{ 'теста на реакцию нет' if value == 'none' else 'тест на реакцию ' ~ text }}"
is.distance: "{{ text }}"
is.officer: "{{ 'теста за офицера нет' if value == 'none' else 'офицер ' ~ text }}"
is.range: "{{ {'short': 'ближняя дистанция', 'long': 'дальняя дистанция'}.get(value, 'дистанция ' ~ text) }}"
is.cover: "{{ text }}"
is.dice: "{{ value|count('die') }}"
is.need: "попадание на {{ text }}+"
is.hits: "{{ value|count('hit') }}"
is.hits_per_model: "{{ value|count('hit') }} на модель"
is.casualties: "{{ value|count('casualty') if value else 'потерь нет' }}"
is.modifier: "{{ value|signed }} к попаданию"
is.in_arc: "{{ 'в секторе' if value else 'вне сектора' }} стрельбы"
is.nearest: "{{ 'не ' if not value }}ближайший противник"
is.near_officer: "{{ 'офицер рядом' if value else 'офицер далеко' }}"
is.near: "{{ 'рядом: ' ~ text if value else 'своих рядом нет' }}"
is.given: "{{ text }}"
is.formation: "{{ text }}"
unit: "у {{ unit.gen }} {{ clause }}"
unit.models: "у {{ unit.gen }} {{ value|count('model') }}"
unit.markers: "у {{ unit.gen }} {{ value|count('marker') if value else 'нет маркеров' }}"
unit.status: "{{ unit.nom }} {{ text }}"
unit.officer: "{{ unit.nom }} {{ 'с офицером' if value else 'без офицера' }}"
unit.near_officer: "возле {{ unit.gen }} {{ 'есть офицер' if value else 'нет офицера' }}"
unit.retreated: "{{ unit.nom }} {{ 'не ' if not value }}{{ unit.agree('отступает|отступают') }}{{ ' на ' ~ text if value }}"

# Что рассказ говорит обо всей партии. `side` — победитель, `others` — фразы о позициях, которые достались не ему.
# `ruin` — чего стоило поражение, `mainstay` — позиция, давшая победителю большую часть очков, `sole` — его
# единственная награда. Любое из них бывает пустым.
verdict.field:
  - "Поле осталось {{ side.ins|after('за') }}: через {{ rounds|spelt('rounds') }} {{ enemy.gen|after('у') }} на нём не было уже никого."
  - "{{ side.agree('Победил') }} {{ side.nom }}: к концу боя оспаривать поле стало некому."
verdict.field.drawn: "Победителя нет: через {{ rounds|spelt('rounds') }} на поле не осталось ни тех, ни других."
verdict.objectives:
  - "{{ side.nom }} {{ side.agree('оставил') }} за собой {{ place.acc }} и {{ side.agree('выиграл') }} бой{{ ', ' ~ ruin if ruin }}{% if others %}; {{ others|join(', а ') }}{% endif %}."
  - "{{ side.agree('Победил') }} {{ side.nom }}: {{ side.they.ins|after('за') }} {{ place.agree('остался') }} {{ place.nom }}{{ ', ' ~ ruin if ruin }}{% if others %}; {{ others|join(', а ') }}{% endif %}."
verdict.objectives.drawn:
  - "Победа не досталась никому{% if others %}: {{ others|join(', а ') }}{% endif %}."
  - "Бой длился {{ rounds|spelt('rounds') }} и ничего не решил{% if others %}: {{ others|join(', а ') }}{% endif %}."
verdict.none.drawn:
  - >-
    {% if tenor == 'massacre' and ahead %}За {{ rounds|spelt('rounds') }} {{ ahead.nom }} почти {{ ahead.agree('истребил') }} противника.
    {% elif tenor == 'bloodless' %}Войска провели в поле {{ rounds|spelt('rounds') }}, и ничего из этого не вышло.
    {% else %}За {{ rounds|spelt('rounds') }} ни одна сторона не прогнала другую с поля{% if ahead %}, но {{ ahead.nom }} {{ ahead.agree('пострадал') }} куда меньше{% endif %}.{% endif %}
  - >-
    {% if tenor == 'massacre' and ahead %}За {{ rounds|spelt('rounds') }} {{ ahead.nom }} {{ ahead.agree('разгромил') }} противника, хотя поля и не {{ ahead.agree('очистил') }}
    {% else %}Дело длилось {{ rounds|spelt('rounds') }} и осталось нерешённым{% if ahead %}, хотя перевес был на стороне {{ ahead.gen }}{% endif %}{% endif %}.
verdict.unfinished.drawn: "Запись обрывается {{ rounds|spelt('ordinal.prep')|after('в') }} раунде: партия не доиграна."
verdict.score:
  - "{{ side.nom }} {{ side.agree('победил') }} со счётом {{ score|join(':') }}{{ ', прежде всего благодаря ' ~ mainstay.dat if mainstay else ', получив очки ' ~ sole if sole }}{{ ', ' ~ ruin if ruin }}."
  - "{{ side.nom }} {{ side.agree('выиграл') }} со счётом {{ score|join(':') }}{{ ', набрав большую часть очков за ' ~ mainstay.acc if mainstay else ', получив очки ' ~ sole if sole }}{{ ', ' ~ ruin if ruin }}."
verdict.score.drawn: "Бой длился {{ rounds|spelt('rounds') }} и кончился вничью, {{ score|join(':') }}."
verdict.agreed: >-
  {% if way == 'concession' %}{{ side.agree('Победил') }} {{ side.nom }}: {{ rounds|spelt('ordinal.prep')|after('в') }} раунде
  {{ enemy.nom }} {{ enemy.agree('признал') }} поражение.
  {% else %}Сыграв {{ rounds|spelt('rounds') }}, игроки отдали победу {{ side.dat }}
  {{ ': время вышло' if way == 'time' else 'по очкам' if way == 'points' else '(' ~ by ~ ')' if by and not way }}.{% endif %}
verdict.agreed.drawn: >-
  Сыграв {{ rounds|spelt('rounds') }}, игроки сошлись на ничьей
  {{ ': время вышло' if way == 'time' else '(' ~ by ~ ')' if by and not way }}.
place.held: "{{ place.nom }} {{ place.agree('достался') if first else '—' }} {{ side.dat }}"
place.disputed: "спор за {{ place.acc }} так и не был решён"
place.empty: "{{ place.nom }} {{ place.agree('остался') }} {{ place.agree('ничьим|ничьей|ничьим|ничьими') }}"
ruin.army: >-
  а {{ side.gen|after('у') }} из {{ of|spelt('of') }} отрядов
  {{ {'fled': 'бежали с поля', 'destroyed': 'полегли', 'both': 'полегли или бежали'}[how] }} {{ 'все' if count == of else count|spelt('cardinal') }}
ruin.destroyed: а {{ side.gen|after('у') }} до последнего человека {{ unit.agree('полёг') }} {{ unit.nom }}
ruin.fled: а {{ side.gen|after('у') }} {{ unit.agree('бежал') }} с поля {{ unit.nom }}

scoring:
  - "{{ side.nom }} {{ side.agree('получил') }} {{ points|count('point') }} {{ awards|listed }}."
  - "{{ side.dat }} начислили {{ points|count('point') }} {{ awards|listed }}."
handover:
  - "{{ round|spelt('ordinal.prep')|after('в') }} раунде {{ place.nom }} {{ place.agree('перешёл') }} {{ enemy.gen|after('от') }} {{ side.dat|after('к') }}, и уже насовсем."
  - "{{ round|spelt('ordinal.prep')|after('в') }} раунде {{ side.nom }} {{ side.agree('отнял') }} {{ place.acc }} {{ enemy.gen|after('у') }} и больше не {{ side.agree('отдал') }}."
award.end: за контроль {{ place.ins|after('над') }} в конце боя
award.each-round: за удержание {{ place.gen }} в течение {{ rounds|spelt('of') }} {{ 'раунда' if rounds == 1 else 'раундов' }}
award.most-rounds: за самое долгое удержание {{ place.gen }}
award.losses: за потери меньше {{ share|num }}%
award.left: "за вывод с поля {{ unit.gen if unit else count|spelt('of') ~ (' отряда' if count == 1 else ' отрядов') }}"
award.fewest-losses: за меньшую долю потерь

losses: "{{ parts|join(', ') }}."
losses.first: "{{ side.nom }} {{ side.agree('потерял') }} {{ lost }} {{ 'человека' if lost % 10 == 1 and lost % 100 != 11 else lost|form('headcount') }} из {{ of }}"
losses.first.all: "{{ side.nom }} {{ side.agree('потерял') }} всех, {{ of }} из {{ of }}"
losses.next: "{{ side.nom }} — {{ lost }} из {{ of }}"
losses.next.all: "{{ side.nom }} — всех, {{ of }} из {{ of }}"
losses.next.none: "а {{ side.nom }} не {{ side.agree('потерял') }} никого"
flight: "{{ parts|join(', ') }}."
flight.first: >-
  {% if count == of %}всё войско {{ side.gen }} бежало{% else %}из {{ of|spelt('of') }} отрядов {{ side.gen }}
  {{ 'бежал' if count == 1 else 'бежали' }} {{ count|spelt('cardinal') }}{% endif %}
flight.next: "{{ side.gen|after('у') }} — {{ 'тоже' if same }} {{ count|spelt('cardinal') }}"
tide:
  - "Перелом наступил {{ round|spelt('ordinal.prep')|after('в') }} раунде: перед ним хуже приходилось {{ enemy.dat }}, а после — уже {{ side.dat }}."
  - "{{ round|spelt('ordinal.dat')|after('к') }} раунду хуже приходилось {{ enemy.dat }}, но тут счастье переменилось, и уже окончательно."
worst-round:
  - "Тяжелее всего {{ side.dat }} дался {{ round|spelt('ordinal') }} раунд{% if units %}, когда из боя {{ units.agree('выбыл') }} {{ units.nom }}{% endif %}: считая бежавших, он стоил {{ lost|spelt('men.of') }}."
  - "Самый тяжёлый удар {{ side.nom }} {{ side.agree('получил') }} {{ round|spelt('ordinal.prep')|after('в') }} раунде, когда {% if units %}{{ side.agree('остался') }} без {{ units.gen }} и {% endif %}{{ side.agree('лишился') }}, считая бежавших, {{ lost|spelt('men.of') }}."

array:
  - "{{ side.nom }} {{ side.agree('поставил') }} {% for wing in wings %}{{ wing.where }} {{ '—' if not loop.first }} {{ wing.units.acc }}{{ ',' if not loop.last }} {% endfor %}{{ reserve }}."
  - "{{ side.gen|after('у') }} {% for wing in wings %}{{ wing.where }} {{ wing.units.agree('стоял') if loop.first else '—' }} {{ wing.units.nom }}{{ ',' if not loop.last }} {% endfor %}{{ reserve }}."
array.listed: ["{{ side.nom }} {{ side.agree('вывел') }} в поле {{ units.acc }} {{ reserve }}.", "{{ side.gen|after('у') }} в строю {{ units.agree('был') }} {{ units.nom }} {{ reserve }}."]
array.counted:
  - "{{ side.nom }} {{ side.agree('вывел') }} в поле {{ count|spelt('cardinal') }} {{ count|form('unit') }}."
  - "{{ side.nom }} {{ side.agree('начал') }} бой, имея {{ count|spelt('cardinal') }} {{ count|form('unit') }}."
array.reserve: "; в резерве {{ units.agree('ждал') }} {{ units.nom }}"
wing.left: слева
wing.centre: в центре
wing.right: справа
advance: ["Наступление {{ side.agree('повёл|повела|повело|повели') }} {{ side.nom }}.", "{{ side.agree('Наступал') }} в основном {{ side.nom }}."]
advance.both: [Обе линии двинулись вперёд., Наступали обе стороны.]
lull.opening.marches: "{{ 'Первый раунд ушёл' if rounds == 1 else 'Первые ' ~ rounds|spelt('rounds') ~ ' ушли' }} на марши."
lull.opening.noise: "{{ 'В первом раунде' if rounds == 1 else 'За первые ' ~ rounds|spelt('rounds') }} {{ 'в стычках никто не пострадал' if charges else 'пальба никого не задела' }}."
lull.opening.nothing: "{{ 'Первый раунд прошёл' if rounds == 1 else 'Первые ' ~ rounds|spelt('rounds') ~ ' прошли' }} впустую."
lull.later.marches: "{{ span }} было затишье: войска маршировали, но не дрались."
lull.later.noise: "{{ span }}, несмотря на {{ 'стычки' if charges else 'пальбу' }}, не пал ни один человек."
lull.later.nothing: "{{ span }} боя не было вовсе."
lull.whole.marches: Весь день ушёл на марши, и не прозвучало ни единого выстрела.
lull.whole.noise: >-
  Войска {% if shots %}{{ shots|spelt('times') }} открывали огонь{{ ' и' if charges }}{% endif %}
  {% if charges %}{{ charges|spelt('times') }} сходились врукопашную{% endif %}, но не пал ни один человек.
lull.whole.nothing: Не было ни маршей, ни выстрелов.
first-blood:
  - "{{ target.agree('Первым|Первой|Первым|Первыми') }} {{ target.agree('понёс|понесла|понесло|понесли') }} потери {{ target.nom }}: {{ when }} {{ target.they.dat|after('по') }} {{ unit.agree('ударил') }} {{ unit.nom }}."
  - "Счёт потерям {{ when }} {{ unit.agree('открыл') }} {{ unit.nom }}, ударив {{ target.dat|after('по') }}."

departure:
  - "{{ when }} {{ unit.nom }} {{ unit.agree('ушёл') }} с поля по приказу."
  - "{{ when }} с поля {{ unit.agree('был') }} {{ unit.agree('выведен') }} {{ unit.nom }}."
mention.staunch:
  - "За весь бой {{ unit.nom }} {{ count|spelt('times') }} {{ unit.agree('проходил') }} проверку боевого духа и ни разу не {{ unit.agree('дрогнул') }}{% if of %}, хотя под конец в строю {{ of|spelt('men.left') }}{% endif %}."
  - "Из {{ count|spelt('of') }} проверок боевого духа {{ unit.nom }} не {{ unit.agree('провалил') }} ни одной{% if of %}, а ведь под конец в строю {{ of|spelt('men.left') }}{% endif %}."
mention.deadliest:
  - "Наибольший урон {{ unit.agree('нанёс|нанесла|нанесло|нанесли') }} {{ unit.nom }}: {{ 'все потери противника — на ' ~ unit.their ~ ' счету' if count == of else 'из ' ~ of|spelt('men.of') ~ ', потерянных противником, на ' ~ unit.their ~ ' счету ' ~ (count if of > 20 else count|spelt('cardinal')) }}."
  - "Больше всех {{ unit.agree('отличился') }} {{ unit.nom }}: {{ 'все потери противника — ' ~ unit.their ~ ' работа' if count == of else unit.they ~ ' ' ~ unit.agree('вывел') ~ ' из строя ' ~ count|spelt('men') }}."
mention.futile:
  - "{{ unit.nom }} {{ unit.agree('стрелял') }} {{ count|spelt('times') }} и никого не {{ unit.agree('уложил') }}."
  - "{{ unit.nom }} {{ count|spelt('times') }} {{ unit.agree('открывал') }} огонь, и всё без толку."
mention.idle: ["{{ unit.nom }} в дело так и не {{ unit.agree('вступил') }}.", "{{ unit.dat }} драться не довелось."]
mention.unscathed:
  - "{{ unit.nom }} {{ unit.agree('побывал') }} в деле и не {{ unit.agree('потерял') }} ни одного человека."
  - "Без потерь {{ unit.agree('вышел') }} из боя {{ unit.nom }}."
mention.brunt:
  - >-
    Больше всех досталось {{ unit.dat }}: {% if fate == 'destroyed' %}{{ unit.they }} {{ unit.agree('полёг') }} до последнего человека
    {% else %}{{ unit.they }} {{ unit.agree('потерял') }} {{ count|spelt('men') }} {{ 'и ' ~ unit.agree('бежал') if fate == 'fled' }}{% endif %}.
  - >-
    Главная тяжесть боя легла на {{ unit.acc }}: {% if fate == 'destroyed' %}в {{ unit.their }} рядах не осталось никого
    {% else %}{{ unit.they }} {{ unit.agree('лишился') }} {{ count|spelt('men.of') }} {{ 'и ' ~ unit.agree('бежал') if fate == 'fled' }}{% endif %}.
mention.brunt.known: >-
  {{ unit.dat }} и досталось больше всех: {% if count == of %}других потерь {{ side.gen|after('у') }} не было
  {% else %}из {{ of|spelt('men.of') }}, потерянных {{ side.ins }}, на {{ unit.their }} долю приходится {{ count if of > 20 else count|spelt('cardinal') }}{% endif %}.
powder:
  - "Немало пороха ушло впустую: огонь открывали {{ of|count('time') }}, и {{ count|count('time') }} он никого не задел."
  - "Стреляли {{ of|count('time') }}, из них {{ count }} — без всякого толку."
remnant: "К концу боя {{ parts|join('; ') }}."
remnant.first: "{{ side.gen|after('у') }} на поле {{ 'оставался' if of == 1 else 'оставалось' }} {{ of|spelt('cardinal') }} {{ of|form('unit') }}, {{ say('tale.remnant.steady', count=count, of=of) }}"
remnant.next: "{{ side.gen|after('у') }} — {{ of|spelt('cardinal') }}, {{ say('tale.remnant.steady', count=count, of=of) }}"
remnant.steady: >-
  {% if of == 1 %}{{ 'в полном порядке' if count else 'да и тот расстроенный' }}
  {% elif count in (0, of) %}и {{ 'оба' if of == 2 else 'все' }} {{ 'в порядке' if count else 'расстроенные' }}
  {% else %}из них в порядке {{ count|spelt('cardinal') }}{% endif %}
friction:
  - "{{ side.gen|after('у') }} приказы срывались {{ count|spelt('times') }}, {{ enemy.gen|after('у') }} — {{ 'лишь' if of }} {{ of|spelt('times') }}."
  - "Войска {{ side.gen }} {{ count|spelt('times') }} не исполнили приказа, войска {{ enemy.gen }} — {{ 'только' if of }} {{ of|spelt('times') }}."

# `side` — победитель, а если его нет, то сторона, у которой меньше потерь, считая бежавших.
judgement.bloodless: ["Все, кто вышел в поле, вернулись с него целыми.", Боем это назвать трудно.]
judgement.massacre: ["Это был не столько бой, сколько бойня.", "Для {{ enemy.gen }} день кончился настоящим побоищем."]
judgement.slight: [Ни одна сторона всерьёз не пострадала., "Вышла скорее стычка, чем бой."]
judgement.dear:
  - "Победа обошлась {{ side.dat }} дорого: считая бежавших, {{ side.they }} {{ side.agree('потерял') }} больше, чем побеждённые."
  - "Если считать и павших, и бежавших, победа стоила {{ side.dat }} дороже, чем {{ enemy.dat }} поражение."
judgement.nerve:
  - "Крови {{ side.nom }} {{ side.agree('потерял') }} не меньше противника, зато {{ side.agree('выказал') }} больше стойкости."
  - "Потерь у победителя не меньше, чем у побеждённого, зато меньше беглецов."
judgement.cheap: ["Победа досталась {{ side.dat }} малой кровью.", "Бой вышел неравным, и {{ side.nom }} {{ side.agree('отделался') }} сравнительно легко."]
judgement.hard: ["Победа далась {{ side.dat }} тяжело, и ряды победителей сильно поредели.", "День выдался трудный, и победителю тоже крепко досталось."]
judgement.fair: ["За победу {{ side.nom }} {{ side.agree('заплатил') }} умеренную цену.", "В общем, победа досталась {{ side.dat }} не слишком дорого."]
judgement.edge: ["Если судить по потерям, перевес явно на стороне {{ side.gen }}.", "Сожалеть об этом дне куда больше причин {{ enemy.gen|after('у') }}."]
judgement.bloody: ["Обеим сторонам крепко досталось, а похвалиться нечем ни той, ни другой.", "День вышел кровавый, и заплатили за него обе стороны."]
judgement.even: [Противники стоили друг друга., Похвастать перевесом не может никто.]
gist.heaviest:
  - "Здесь было жарче всего: из {{ of|spelt('men.of') }}, потерянных за день, на эту часть боя приходится {{ lost if of > 20 else lost|spelt('cardinal') }}."
  - "Нигде потери не были так велики, как здесь."
gist.horse: [Здесь дралась прежде всего конница., Тут конница сошлась с конницей.]
gist.gain: ["Здесь дело шло в пользу {{ side.gen }}.", "Тут верх {{ side.agree('взял') }} {{ side.nom }}."]
gist.fire: [Здесь до рукопашной не дошло., Тут всё решал огонь.]

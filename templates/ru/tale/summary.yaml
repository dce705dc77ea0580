# Что рассказ говорит обо всей партии. `side` — победитель, `others` — фразы о позициях, которые достались не ему.
verdict.field:
  - "Поле осталось {{ side.ins|after('за') }}: через {{ rounds|spelt('rounds') }} {{ enemy.gen|after('у') }} на нём не было уже никого."
  - "{{ side.agree('Победил') }} {{ side.nom }}: к концу боя оспаривать поле стало некому."
verdict.field.drawn: "Победителя нет: через {{ rounds|spelt('rounds') }} на поле не осталось ни тех, ни других."
verdict.objectives:
  - "{{ side.nom }} {{ side.agree('выиграл') }} бой, оставив за собой {{ place.acc }}{% if others %}; {{ others|join(', а ') }}{% endif %}."
  - "После {{ rounds|spelt('of') }} {{ 'раунда' if rounds == 1 else 'раундов' }} {{ place.nom }}, а {{ place.they.ins|after('с') }} и победа, остались {{ side.ins|after('за') }}{% if others %}; {{ others|join(', а ') }}{% endif %}."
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
  - "{{ side.nom }} {{ side.agree('выиграл') }} по очкам, {{ score|join(':') }}; бой длился {{ rounds|spelt('rounds') }}."
  - "После {{ rounds|spelt('of') }} {{ 'раунда' if rounds == 1 else 'раундов' }} подсчёт очков отдал победу {{ side.dat }}, {{ score|join(':') }}."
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

scoring:
  - "{{ side.nom }} {{ side.agree('набрал') }} {{ points|count('point') }} {{ awards|listed }}."
  - "{{ side.dat }} {{ 'досталось' if points|form('point') != 'очка' else 'достались' }} {{ points|count('point') }} — {{ awards|listed }}."
scoring.winner: "Свои очки победитель получил {{ awards|listed }}."
handover:
  - "{{ round|spelt('ordinal.prep')|after('в') }} раунде {{ place.nom }} {{ place.agree('перешёл') }} {{ enemy.gen|after('от') }} {{ side.dat|after('к') }}, и уже насовсем."
  - "{{ round|spelt('ordinal.prep')|after('в') }} раунде {{ side.nom }} {{ side.agree('отнял') }} {{ place.acc }} {{ enemy.gen|after('у') }} и больше не {{ side.agree('отдал') }}."
award.end: "{{ place.acc|after('за') }} в конце боя"
award.each-round: за удержание {{ place.gen }} в течение {{ rounds|spelt('of') }} {{ 'раунда' if rounds == 1 else 'раундов' }}
award.most-rounds: за самое долгое удержание {{ place.gen }}
award.losses: за потери меньше {{ share|num }}%
award.left: "за вывод с поля {{ unit.gen if unit else count|spelt('of') ~ (' отряда' if count == 1 else ' отрядов') }}"
award.fewest-losses: за меньшую долю потерь

losses: "{{ parts|join(', ') }}."
losses.first: "убитых {{ side.gen|after('у') }} — {{ lost }} из {{ of }}"
losses.first.all: "{{ side.gen|after('у') }} пали все, {{ of }} из {{ of }}"
losses.next: "{{ side.gen|after('у') }} — {{ lost }} из {{ of }}"
losses.next.all: "{{ side.gen|after('у') }} — все, {{ of }} из {{ of }}"
losses.next.none: "а {{ side.nom }} не {{ side.agree('потерял') }} никого"
flight: "{{ parts|join(', ') }}."
flight.first: >-
  {% if count == of %}всё войско {{ side.gen }} бежало{% else %}из {{ of|spelt('of') }} отрядов {{ side.gen }}
  {{ 'бежал' if count == 1 else 'бежали' }} {{ count|spelt('cardinal') }}{% endif %}
flight.next: "{{ side.gen|after('у') }} — {{ 'тоже' if same }} {{ count|spelt('cardinal') }}"
tide:
  - "Перелом наступил {{ round|spelt('ordinal.prep')|after('в') }} раунде: перед ним убитых и бежавших было больше {{ enemy.gen|after('у') }}, а после — уже {{ side.gen|after('у') }}."
  - "{{ round|spelt('ordinal.dat')|after('к') }} раунду хуже приходилось {{ enemy.dat }}, но тут счастье переменилось, и уже окончательно."
worst-round:
  - "Тяжелее всего {{ side.dat }} дался {{ round|spelt('ordinal') }} раунд{% if units %}, когда из боя {{ units.agree('выбыл') }} {{ units.nom }}{% endif %}: убитыми и бежавшими он стоил {{ lost|spelt('men.of') }}."
  - "Самый тяжёлый удар {{ side.nom }} {{ side.agree('получил') }} {{ round|spelt('ordinal.prep')|after('в') }} раунде, потеряв убитыми и бежавшими {{ lost|spelt('men') }}{% if units %} и оставшись без {{ units.gen }}{% endif %}."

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
advance: ["Главными силами {{ side.agree('наступал') }} только {{ side.nom }}.", "{{ side.agree('Наступал') }} в основном {{ side.nom }}."]
advance.both: [Обе линии двинулись вперёд., Наступали обе стороны.]
lull.opening.marches: "{{ 'Первый раунд ушёл' if rounds == 1 else 'Первые ' ~ rounds|spelt('rounds') ~ ' ушли' }} на марши."
lull.opening.noise: "{{ 'В первом раунде' if rounds == 1 else 'Первые ' ~ rounds|spelt('rounds') }} {{ 'стычки никому не вредили' if charges else 'пальба никому не вредила' }}."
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
  - "{{ target.agree('Первым|Первой|Первым|Первыми') }} {{ target.agree('пострадал') }} {{ target.nom }}: {{ when }} {{ target.them }} {{ unit.agree('задел') }} {{ unit.nom }}."
  - "Счёт потерям {{ when }} {{ unit.agree('открыл') }} {{ unit.nom }}: досталось {{ target.dat }}."

departure:
  - "{{ when }} {{ unit.nom }} {{ unit.agree('ушёл') }} с поля по приказу."
  - "{{ when }} с поля {{ unit.agree('был') }} {{ unit.agree('выведен') }} {{ unit.nom }}."
mention.staunch:
  - "За весь бой {{ unit.nom }} {{ count|spelt('times') }} {{ unit.agree('проходил') }} проверку боевого духа и ни разу не {{ unit.agree('дрогнул') }}{% if of %}, хотя под конец в строю {{ of|spelt('men.left') }}{% endif %}."
  - "Из {{ count|spelt('of') }} проверок боевого духа {{ unit.nom }} не {{ unit.agree('провалил') }} ни одной{% if of %}, а ведь под конец в строю {{ of|spelt('men.left') }}{% endif %}."
mention.deadliest:
  - "Больше всех {{ unit.agree('навредил') }} противнику {{ unit.nom }}: на {{ unit.their }} счету {{ 'все его потери' if count == of else count ~ ' из ' ~ of ~ ' убитых' }}."
  - "Лучше всех {{ unit.agree('дрался') }} {{ unit.nom }}: {{ 'все потери противника' if count == of else count ~ ' из ' ~ of ~ ' потерь противника' }} — {{ unit.their }} работа."
mention.futile:
  - "{{ unit.nom }} {{ unit.agree('стрелял') }} {{ count|spelt('times') }} и никого не {{ unit.agree('уложил') }}."
  - "{{ unit.nom }} {{ count|spelt('times') }} {{ unit.agree('открывал') }} огонь, и всё без толку."
mention.idle: ["{{ unit.nom }} в дело так и не {{ unit.agree('вступил') }}.", "{{ unit.dat }} драться не довелось."]
mention.brunt:
  - >-
    Больше всех досталось {{ unit.dat }}: {% if fate == 'destroyed' %}{{ unit.they }} {{ unit.agree('полёг') }} до последнего человека
    {% else %}{{ unit.they }} {{ unit.agree('потерял') }} {{ count|spelt('men') }} {{ 'и ' ~ unit.agree('бежал') if fate == 'fled' }}{% endif %}.
  - >-
    Главная тяжесть легла на {{ unit.acc }}: {{ 'все убитые' if count == of else count ~ ' из ' ~ of ~ ' убитых' }}
    {{ side.gen|after('у') }} — из {{ unit.their }} рядов{{ ', и не уцелел никто' if fate == 'destroyed' }}.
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

# `side` — победитель, а если его нет, то сторона, у которой меньше убитых и бежавших.
judgement.bloodless: ["Все, кто вышел в поле, вернулись с него целыми.", Боем это назвать трудно.]
judgement.massacre: ["Это был не столько бой, сколько бойня.", "Для {{ enemy.gen }} день кончился настоящим побоищем."]
judgement.slight: [Ни одна сторона всерьёз не пострадала., "Вышла скорее стычка, чем бой."]
judgement.dear:
  - "Победа обошлась {{ side.dat }} дорого: убитых и бежавших {{ side.they.gen|after('у') }} больше, чем у побеждённых."
  - "Если считать и павших, и бежавших, победа стоила {{ side.dat }} дороже, чем {{ enemy.dat }} поражение."
judgement.nerve:
  - "Крови {{ side.nom }} {{ side.agree('потерял') }} не меньше противника, зато {{ side.agree('выказал') }} больше стойкости."
  - "Убитых у победителя не меньше, чем у побеждённого, зато меньше беглецов."
judgement.cheap: ["Победа досталась {{ side.dat }} малой кровью.", "Бой вышел неравным, и {{ side.nom }} {{ side.agree('отделался') }} сравнительно легко."]
judgement.hard: ["Победа далась {{ side.dat }} тяжело: не меньше трети людей пало или бежало.", "День выдался трудный, и победителю тоже крепко досталось."]
judgement.fair: ["{{ side.nom }} {{ side.agree('заплатил') }} за победу не больше, чем {{ enemy.nom }} за поражение.", "Победа обошлась {{ side.dat }} в умеренную цену."]
judgement.edge: ["Если судить по потерям, перевес явно на стороне {{ side.gen }}.", "Сожалеть об этом дне куда больше причин {{ enemy.gen|after('у') }}."]
judgement.bloody: ["Обеим сторонам крепко досталось, а похвалиться нечем ни той, ни другой.", "День вышел кровавый, и заплатили за него обе стороны."]
judgement.even: [Противники стоили друг друга., Похвастать перевесом не может никто.]
gist.heaviest:
  - "Здесь было жарче всего: на эту часть боя приходится {{ lost }} из {{ of }} убитых."
  - "Нигде потери не были так велики, как здесь."
gist.horse: [Здесь дралась прежде всего конница., Тут конница сошлась с конницей.]
gist.gain: ["Здесь дело шло в пользу {{ side.gen }}.", "Тут верх {{ side.agree('взял') }} {{ side.nom }}."]
gist.fire: [Здесь до рукопашной не дошло., Тут всё решал огонь.]

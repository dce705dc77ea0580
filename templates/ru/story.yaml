# Рассказ ход за ходом. Список — это варианты, они идут по очереди. КЛЮЧ.cavalry или КЛЮЧ.artillery заменяет КЛЮЧ для этого рода войск.
# Каждый вариант должен быть верен всегда: и для одного солдата, и для двенадцати. Причин, которых не дали кубики, не выдумываем.
idle: На поле было тихо.
refused: "Следующий приказ ({{ action }}) правила не допустили: {{ reason }}."
adjust:
  - "Посредник внёс поправку для {{ unit.gen }}: {{ changes|join(', ') }}."
  - "Посредник изменил положение {{ unit.gen }}: {{ changes|join(', ') }}."

unmoved.fire:
  - "{{ unit.dat }} велели стрелять по {{ target.dat }}, но выстрела не последовало."
  - "{{ unit.nom }} {{ unit.agree('упустил') }} случай обстрелять {{ target.acc }}."
  - "Приказа стрелять по {{ target.dat }} {{ unit.nom }} не {{ unit.agree('выполнил') }}."
  - "Со стороны {{ unit.gen }} не раздалось ни выстрела."
  - "{{ unit.nom }} так и не {{ unit.agree('открыл') }} огня."
  - "{{ unit.nom }} {{ unit.agree('получил') }} приказ стрелять, но не {{ unit.agree('исполнил') }} его."
unmoved.fire.artillery:
  - "{{ unit.nom }} {{ unit.agree('промолчал') }}."
  - "{{ unit.nom }} так и не {{ unit.agree('выстрелил') }} по {{ target.dat }}."
  - "Выстрела от {{ unit.gen }} не дождались."
  - "Несмотря на приказ, {{ unit.nom }} {{ unit.agree('молчал') }}."
unmoved.attack:
  - "{{ unit.dat }} велели атаковать {{ target.acc }}, но {{ unit.they }} не {{ unit.agree('тронулся') }} с места."
  - "{{ unit.nom }} так и не {{ unit.agree('пошёл') }} на {{ target.acc }}."
  - "Приказа ударить на {{ target.acc }} {{ unit.nom }} не {{ unit.agree('выполнил') }}."
unmoved.move:
  - "{{ unit.nom }} не {{ unit.agree('выполнил') }} приказа."
  - "Несмотря на приказ, {{ unit.nom }} {{ unit.agree('остался') }} на месте."
  - "Приказ, отданный {{ unit.dat }}, пропал впустую."
  - "{{ unit.nom }} не {{ unit.agree('тронулся') }} с места."
  - "{{ unit.nom }} {{ unit.agree('потерял') }} ход."

move:
  - "{{ unit.nom }} {{ unit.agree('прошёл') }} {{ distance|inches }}."
  - "{{ unit.nom }} {{ unit.agree('передвинулся') }} на {{ distance|inches }}."
  - "Пройдя {{ distance|inches }}, {{ unit.nom }} {{ unit.agree('сменил') }} позицию."
  - "Марш в {{ distance|inches }} вывел {{ unit.acc }} на новое место."
move.cavalry:
  - "{{ unit.nom }} {{ unit.agree('проскакал') }} {{ distance|inches }}."
  - "{{ unit.nom }} {{ unit.agree('переместился') }} на {{ distance|inches }}."
  - "Проехав {{ distance|inches }}, {{ unit.nom }} {{ unit.agree('сменил') }} позицию."
move.artillery:
  - "{{ unit.nom }} {{ unit.agree('переместился') }} на {{ distance|inches }}."
  - "{{ unit.nom }} {{ unit.agree('сменил') }} позицию, сдвинувшись на {{ distance|inches }}."
move.towards:
  - "{{ unit.nom }} {{ unit.agree('продвинулся') }} на {{ distance|inches }} {{ goal.dat|after('к') }}."
  - "Держа путь {{ goal.dat|after('к') }}, {{ unit.nom }} {{ unit.agree('одолел') }} {{ distance|inches }}."
  - "{{ unit.nom }} {{ unit.agree('прошёл') }} {{ distance|inches }} в сторону {{ goal.gen }}."
  - "{{ unit.nom }} {{ unit.agree('двинулся') }} {{ goal.dat|after('к') }} и {{ unit.agree('прошёл') }} {{ distance|inches }}."
move.rough:
  - "По трудной местности {{ unit.nom }} {{ unit.agree('пробрался') }} на {{ distance|inches }}."
  - "{{ unit.nom }} с трудом {{ unit.agree('одолел') }} {{ distance|inches }}."
move.some:
  - "{{ unit.nom }} {{ unit.agree('перешёл') }} на новое место."
  - "{{ unit.nom }} {{ unit.agree('сменил') }} позицию."
move.none:
  - "Ближе {{ (goal.dat if goal else 'цели')|after('к') }} {{ unit.nom }} не {{ unit.agree('подошёл') }}."
  - "{{ unit.nom }} не {{ unit.agree('продвинулся') }} ни на шаг."
move.turn:
  - "{{ unit.nom }} {{ unit.agree('развернулся') }} на месте."
  - "{{ unit.nom }} {{ unit.agree('переменил') }} фронт."
move.stay: "{{ unit.nom }} {{ unit.agree('остался') }} на месте."
enter: "{{ 'с ' ~ say('words.edge.' ~ edge) ~ 'а ' if edge }}на поле {{ unit.agree('вышел') }} {{ unit.nom }}."
leave: "{{ unit.nom }} {{ unit.agree('ушёл') }} с поля{{ ' на ' ~ say('words.edge.' ~ edge) if edge }}."
move.skirmish:
  - "{{ unit.nom }} перебежками {{ unit.agree('прошёл') }} {{ distance|inches }}."
  - "{{ unit.nom }} {{ unit.agree('перебежал') }} на {{ distance|inches }}."
  - "{{ unit.nom }} {{ unit.agree('перебрался') }} на новое место, в {{ distance|inches }} от прежнего."
move.skirmish.cavalry:
  - "{{ unit.nom }} {{ unit.agree('пронёсся') }} по полю на {{ distance|inches }}."
  - "{{ unit.nom }} {{ unit.agree('проскакал') }} {{ distance|inches }}."
  - "{{ unit.nom }} {{ unit.agree('переехал') }} на новое место, в {{ distance|inches }} от прежнего."
move.after:
  - "Затем {{ unit.nom }} {{ unit.agree('переместился') }} на {{ distance|inches }}."
  - "Отстрелявшись, {{ unit.nom }} {{ unit.agree('сдвинулся') }} на {{ distance|inches }}."
reform:
  - "{{ unit.nom }} {{ unit.agree('перестроился') }} {{ into }}."
  - "{{ unit.nom }} {{ unit.agree('встал') }} {{ into }}."
  - "По команде {{ unit.nom }} {{ unit.agree('построился') }} {{ into }}."

at: "{{ ' с ' ~ range|inches if range is not none else {'short': ' с ближней дистанции', 'long': ' с дальней дистанции'}[band] if band }}"
about-to-fire: "{{ unit.nom }} {{ unit.agree('изготовился') }} {{ 'дать залп' if volley else 'открыть огонь' }} по {{ target.dat }}{{ at }}."
fire:
  - "{{ unit.nom }} {{ unit.agree('открыл') }} огонь по {{ target.dat }}{{ at }}."
  - "{{ unit.nom }} {{ unit.agree('обстрелял') }} {{ target.acc }}{{ at }}."
  - "{{ target.nom }} {{ target.agree('попал') }} под огонь {{ unit.gen }}{{ at }}."
  - "{{ unit.nom }} {{ unit.agree('взял') }} на прицел {{ target.acc }} и {{ unit.agree('выстрелил') }}{{ at }}."
  - "По {{ target.dat }}{{ at }} {{ unit.agree('стрелял') }} {{ unit.nom }}."
fire.cavalry:
  - "{{ unit.nom }}, не слезая с седла, {{ unit.agree('обстрелял') }} {{ target.acc }}{{ at }}."
  - "{{ unit.nom }} {{ unit.agree('открыл') }} огонь по {{ target.dat }}{{ at }}."
fire.artillery:
  - "{{ unit.nom }} {{ unit.agree('ударил') }} по {{ target.dat }}{{ at }}."
  - "{{ unit.nom }} {{ unit.agree('открыл') }} огонь по {{ target.dat }}{{ at }}."
  - "{{ target.nom }} {{ target.agree('попал') }} под огонь {{ unit.gen }}{{ at }}."
  - "По {{ target.dat }}{{ at }} {{ unit.agree('выстрелил') }} {{ unit.nom }}."
fire.long:
  - "{{ unit.nom }} {{ unit.agree('попробовал') }} достать {{ target.acc }} издали,{{ at }}."
  - "Было далековато, но {{ unit.nom }} {{ unit.agree('выстрелил') }} по {{ target.dat }}{{ at }}."
  - "{{ target.nom }} {{ target.agree('попал') }} под дальний огонь {{ unit.gen }}{{ at }}."
volley:
  - "{{ unit.nom }} {{ unit.agree('дал') }} залп по {{ target.dat }}{{ at }}."
  - "«Прикладывайся! Пли!» — и {{ unit.nom }} {{ unit.agree('ударил') }} залпом по {{ target.dat }}{{ at }}."
  - "По {{ target.dat }}{{ at }} грянул залп {{ unit.gen }}."
  - "{{ unit.nom }} {{ unit.agree('прицелился') }} и{{ at }} {{ unit.agree('дал') }} залп по {{ target.dat }}."
point-blank:
  - "{{ unit.nom }} {{ unit.agree('дал') ~ ' залп' if volley else unit.agree('выстрелил') }} по {{ target.dat }} в упор,{{ at }}."
  - "До {{ target.gen }} было всего {{ range|inches }}, когда {{ unit.nom }} {{ unit.agree('дал') ~ ' залп' if volley else unit.agree('открыл') ~ ' огонь' }}."
point-blank.artillery: "{{ unit.nom }} {{ unit.agree('встретил') }} {{ target.acc }} картечью{{ at }}."
ragged:
  - "{{ unit.nom }} в расстройстве {{ unit.agree('дал') ~ ' нестройный залп' if volley else 'кое-как ' ~ unit.agree('выстрелил') }} по {{ target.dat }}{{ at }}."
  - "{{ unit.gen }} хватило лишь на жидкий {{ 'залп' if volley else 'огонь' }} по {{ target.dat }}{{ at }}."
  - "Несмотря на расстройство, {{ unit.nom }} {{ unit.agree('дал') ~ ' залп' if volley else unit.agree('открыл') ~ ' огонь' }} по {{ target.dat }}{{ at }}."
ragged.artillery:
  - "Несмотря на расстройство, {{ unit.nom }} {{ unit.agree('выстрелил') }} по {{ target.dat }}{{ at }}."
  - "{{ unit.nom }} {{ unit.agree('бил') }} по {{ target.dat }}{{ at }} вполсилы: сказывалось расстройство."
skirmish:
  - "{{ unit.nom }} {{ unit.agree('завязал') }} перестрелку {{ target.ins|after('с') }}{{ ', стреляя' ~ at if at }}."
  - "{{ unit.nom }} {{ unit.agree('потревожил') }} огнём {{ target.acc }}{{ at }}."
  - "По {{ target.dat }}{{ at }} затрещали редкие выстрелы {{ unit.gen }}."
skirmish.after:
  - "Оттуда {{ unit.they }} {{ unit.agree('обстрелял') }} {{ target.acc }}{{ at }}."
  - "Затем {{ unit.they }} {{ unit.agree('потревожил') }} огнём {{ target.acc }}{{ at }}."
  - "Следом затрещали выстрелы по {{ target.dat }}{{ at }}."

effect.miss:
  - "Всё прошло мимо."
  - "Дыма было много, толку никакого."
  - "Попаданий не было."
effect.none:
  - "Никто не упал."
  - "Легло близко, но все уцелели."
  - "{{ who.nom }} никого не {{ unit.agree('потерял') }}."
  - "Обошлось без потерь."
effect.cover.none:
  - "Всё {{ cover.agree('принял') if cover else 'приняло' }} на себя {{ cover.nom if cover else 'укрытие' }}."
  - "Если бы не {{ cover.nom if cover else 'укрытие' }}, без крови бы не обошлось."
  - "{{ where or 'в укрытии' }} {{ who.nom }} никого не {{ unit.agree('потерял') }}."
effect.cover.some:
  - "{{ cover.nom ~ ' ' ~ cover.agree('выручил') if cover else 'укрытие выручило' }}, но {{ lost }} {{ who.nom }} всё же {{ unit.agree('потерял') }}."
  - "Даже {{ where or 'в укрытии' }} огонь нашёл {{ lost }}."
  - "{{ who.nom }} {{ unit.agree('потерял') }} {{ lost }}, а без {{ cover.gen if cover else 'укрытия' }} {{ unit.agree('потерял') }} бы больше."
effect.open.none:
  - "Цель была трудная, и никто не пострадал."
  - "По такой трудной цели огонь пропал даром."
effect.open.some:
  - "Цель была трудная, и всё же огонь выбил {{ lost }}."
  - "Попасть было непросто, но {{ lost }} {{ who.nom }} {{ unit.agree('потерял') }}."
effect.light:
  - "Огонь выбил {{ lost }}."
  - "{{ who.nom }} {{ unit.agree('потерял') }} {{ lost }}."
  - "Огонь сразил {{ lost }}."
  - "Из строя вынесли {{ lost }}."
  - "Свалило {{ lost }}."
effect.heavy:
  - "Досталось крепко: {{ who.nom }} {{ unit.agree('потерял') }} {{ lost }}."
  - "Разом выбило {{ lost }}."
  - "Огонь лёг точно и скосил {{ lost }}."
effect.all:
  - "На ногах не осталось никого."
  - "{{ unit.gen }} не стало."
effect.unhurt:
  - "Обошлось без потерь."
  - "{{ who.nom }} никого не {{ unit.agree('потерял') }}."
effect.unrecorded: О потерях записей нет.

attack:
  - "{{ unit.nom }}{{ across }} {{ unit.agree('ударил') }} в штыки на {{ target.acc }}."
  - "{{ unit.nom }} {{ unit.agree('атаковал') }} {{ target.acc }}{{ across }}."
  - "{{ unit.nom }}{{ across }} {{ unit.agree('бросился') }} на {{ target.acc }}."
attack.cavalry:
  - "{{ unit.nom }} {{ unit.agree('атаковал') }} {{ target.acc }}{{ across }}."
  - "{{ unit.nom }}{{ across }} {{ unit.agree('понёсся') }} прямо на {{ target.acc }}."
  - "{{ unit.nom }}{{ across }} {{ unit.agree('обрушился') }} на {{ target.acc }}."
across: "{{ ' с ' ~ range|inches if range }}"
attack.artillery: "{{ unit.nom }} {{ unit.agree('атаковал') }} {{ target.acc }}{{ across }}."
attack.contact: "Стоя вплотную, {{ unit.nom }} {{ unit.agree('бросился') }} на {{ target.acc }}."
fight.defended:
  - "{{ unit.nom }} {{ unit.agree('отбивался') }} {{ where or 'в укрытии' }}."
  - "Местность была на стороне обороны."
fight.square: "{{ unit.nom }} {{ unit.agree('встретил') }} конницу в каре."
fight.both:
  - "В свалке {{ target.nom }} {{ target.agree('потерял') }} {{ dealt }}, {{ unit.nom }} — {{ taken }}."
  - "{{ who.nom }} {{ unit.agree('уложил') }} {{ dealt }}, но и {{ unit.agree('сам') }} {{ unit.agree('потерял') }} {{ taken }}."
  - "Дело было жаркое: оборонявшиеся потеряли {{ dealt }}, нападавшие — {{ taken }}."
fight.even:
  - "Каждая сторона потеряла {{ dealt }}."
  - "Удар за удар: и те и другие потеряли {{ dealt }}."
fight.dealt:
  - "{{ who.nom }} {{ unit.agree('уложил') }} {{ dealt }}, не потеряв никого."
  - "{{ target.nom }} {{ target.agree('потерял') }} {{ dealt }} и ничем не {{ target.agree('ответил') }}."
fight.taken:
  - "Вышло скверно: {{ who.nom }} {{ unit.agree('потерял') }} {{ taken }}, не сразив никого."
  - "{{ target.nom }} без потерь {{ target.agree('уложил') }} {{ taken }}."
fight.bloodless:
  - "Звону было много, но никто не упал."
  - "Ни одна сторона не понесла потерь."
fight.destroyed: "От {{ unit.gen }} не осталось никого."
fight.beaten:
  - "Проиграв схватку, {{ who.nom }} {{ back }}."
  - "Схватку {{ who.nom }} {{ unit.agree('проиграл') }} и {{ back }}."
fight.tie: "Ничего не добившись, {{ who.nom }} {{ back }}."

officer.survives:
  - "{{ officer.nom }} {{ officer.agree('уцелел') }}."
  - "{{ officer.acc }} не задело."
  - "{{ officer.dat }} повезло."
officer.falls:
  - "{{ officer.nom }} {{ officer.agree('был') }} {{ officer.agree('убит') }}."
  - "{{ officer.agree('погиб') }} и {{ officer.nom }}."
officer.lost: "С последними из своих людей {{ officer.agree('пропал') }} и {{ officer.nom }}."
officer.fled: "Бегущие увлекли за собой и {{ officer.acc }}."

back: >-
  {% if not distance %}{{ unit.agree('отступил') }} бы, да {{ 'было некуда' if full else 'не ' ~ unit.agree('мог') }}{% else %}{{ unit.agree('отступил') }}
  на {{ distance|inches }}{{ ' — дальше было некуда' if distance < full }}{% endif %}
halved: "сохранив лишь {{ survivors }} из {{ size|spelt('of') }}, "
half: "Сохранив лишь {{ survivors }} из {{ size|spelt('of') }}, {{ unit.nom }} {{ unit.agree('оказался') }} {{ status }}."
# Так звучит rest, если отряд не нужно называть по имени.
rest: [остальные, уцелевшие, оставшиеся]
nerve.held:
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('устоял') }}."
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('держался') }} твёрдо."
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('сохранил') }} порядок."
  - "{{ lead }}{{ rest.nom }} не {{ rest.agree('дрогнул') }}."
nerve.held-disordered:
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('пришёл') ~ ' в расстройство, но ' ~ rest.agree('устоял') if newly else rest.agree('устоял') ~ ', хотя и ' ~ rest.agree('был') ~ ' в расстройстве' }}."
  - "{{ lead }}{{ rest.nom }} не {{ rest.agree('пал') }} духом, хотя порядка {{ 'уже' if newly else 'по-прежнему' }} не было."
nerve.held-broken: "{{ lead }}{{ rest.nom }} не {{ rest.agree('побежал') }}, хотя и {{ rest.agree('был') }} {{ rest.agree('разбит') }}."
nerve.shaken:
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('дрогнул') }}{{ ' и ' ~ rest.agree('пришёл') ~ ' в расстройство' if newly }}."
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('смешался' if newly else 'заколебался') }}."
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('заколебался') }}{{ ', и порядок нарушился' if newly }}."
nerve.broken:
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('оказался') }} {{ rest.agree('разбит') }} и {{ back }}."
  - "{{ lead }}{{ rest.nom }} не {{ rest.agree('выдержал') }} и, {{ rest.agree('разбитый') }}, {{ back }}."
nerve.routed:
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('бежал') }} с поля боя."
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('побежал') }} без оглядки."
  - "{{ lead }}{{ rest.nom }} {{ rest.agree('обратился') }} в бегство."
named.held:
  - "{{ lead }}{{ unit.nom }} {{ unit.agree('сохранил') }} порядок."
  - "{{ lead }}{{ unit.nom }} {{ unit.agree('перенёс') }} это стойко."
  - "{{ lead }}{{ unit.nom }} не {{ unit.agree('пал') }} духом."
named.held-disordered:
  - "{{ lead }}{{ unit.nom }} не {{ unit.agree('пал') }} духом, хотя и {{ unit.agree('пришёл') ~ ' в расстройство' if newly else unit.agree('был') ~ ' в расстройстве' }}."
  - "{{ lead }}{{ unit.nom }} {{ unit.agree('держался') }}, хотя порядка {{ 'уже' if newly else 'по-прежнему' }} не было."
named.held-broken: "{{ lead }}{{ unit.nom }} не {{ unit.agree('побежал') }}, хотя и {{ unit.agree('был') }} {{ unit.agree('разбит') }}."
named.shaken:
  - "{{ lead }}{{ unit.nom }} {{ unit.agree('пришёл') ~ ' в расстройство' if newly else unit.agree('дрогнул') }}."
  - "{{ lead }}{{ unit.nom }} {{ unit.agree('дрогнул') }}{{ ' и ' ~ unit.agree('смешался') if newly }}."
named.broken:
  - "{{ lead }}{{ unit.nom }} {{ unit.agree('оказался') }} {{ unit.agree('разбит') }} и {{ back }}."
  - "{{ lead }}{{ unit.nom }} не {{ unit.agree('выдержал') }} и, {{ unit.agree('разбитый') }}, {{ back }}."
named.routed:
  - "{{ lead }}{{ unit.nom }} {{ unit.agree('бежал') }} с поля боя."
  - "{{ lead }}{{ unit.nom }} {{ unit.agree('обратился') }} в бегство."
alarm:
  - "{{ 'Бегство' if fled else 'Гибель' }} {{ unit.gen }} {{ 'стало' if fled else 'стала' }} испытанием для соседей."
  - "Весть о {{ 'бегстве' if fled else 'гибели' }} {{ unit.gen }} пронеслась по линии."
alarm.officer:
  - "Гибель {{ officer.gen }} стала испытанием для всех, кто стоял рядом."
  - "Весть о гибели {{ officer.gen }} пронеслась по линии."
friends.held:
  - "{{ neighbours.nom }} не {{ neighbours.agree('пал') }} духом."
  - "{{ neighbours.acc }} это не смутило."

rally.instead:
  - "{{ unit.nom }} {{ unit.agree('был') }} {{ unit.agree('разбит') }}, и прежде всего нужен был сбор."
  - "С приказом пришлось подождать: {{ unit.nom }} {{ unit.agree('был') }} {{ unit.agree('разбит') }}."
rally.due: "{{ who.dat }} предстоял тест на сбор."
rally.pass:
  - "{{ who.nom }} {{ who.agree('собрался') }}."
  - "{{ who.acc }} удалось собрать."
  - "{{ who.nom }} {{ who.agree('пришёл') }} в себя."
rally.pass.cavalry:
  - "{{ who.nom }} {{ who.agree('собрался') }}."
  - "{{ who.nom }} {{ who.agree('осадил') }} коней и {{ who.agree('собрался') }}."
rally.pass.led:
  - "{{ officer.nom }} {{ officer.agree('собрал') }} {{ who.acc }}."
  - "{{ who.nom }} {{ who.agree('собрался') }} вокруг {{ officer.gen }}."
rally.permanent:
  - "Но потерь было не вернуть, и перманентный маркер остался."
  - "Людей было слишком мало, чтобы снять последний маркер."
rally.fail:
  - "Собрать {{ who.acc }} не удалось, и {{ unit.they }} {{ back }}."
  - "{{ who.nom }} так и не {{ who.agree('собрался') }} и {{ back }}."
rally.panic:
  - "Сбор обернулся паникой, и {{ who.nom }} {{ back }}."
  - "Вместо сбора {{ who.nom }} {{ who.agree('впал') }} в панику и {{ back }}."
rally.rout:
  - "Сбор обернулся паникой, и {{ who.nom }} {{ who.agree('бежал') }} с поля боя."
  - "Вместо сбора {{ who.nom }} в панике {{ who.agree('покинул') }} поле боя."

morale: "Посредник назначил {{ unit.dat }} проверку боевого духа."
special: "Для {{ unit.gen }} {{ 'действовали правила' if rules|length > 1 else 'действовало правило' }} «{{ rules|join('» и «') }}»."
trigger: "Для {{ unit.gen }} сработало правило «{{ rule }}»."
trigger.idle: "По правилу «{{ rule }}» за {{ unit.acc }} бросили кубик, но всё обошлось."
trigger.loss: "{{ unit.nom }} {{ unit.agree('потерял') }} {{ lost }}."
trigger.state: "В итоге {{ unit.nom }} {{ unit.agree('был') ~ ' ' if not fled }}{{ status }}."
trigger.retreat: "{{ unit.nom }} {{ back }}."
attack.evade.pass: "{{ attacker.nom }} {{ attacker.agree('пошёл') }} в атаку, но {{ unit.nom }} {{ unit.agree('приготовился') }} уклониться."
attack.evade.fail: "{{ unit.nom }} {{ unit.agree('попытался') }} уйти от {{ attacker.gen }}, но не {{ unit.agree('сумел') }}."
attack.counter-charge.pass: "{{ unit.nom }} {{ unit.agree('бросился') }} навстречу {{ attacker.dat }}."
attack.counter-charge.fail: "{{ unit.dat }} не удалось выйти навстречу {{ attacker.dat }}."
attack.away: "{{ unit.nom }} {{ unit.agree('отошёл') ~ ' на ' ~ distance|inches if distance else 'не ' ~ unit.agree('отошёл') ~ ' ни на шаг' }}."
attack.short: "{{ unit.nom }} {{ unit.agree('прошёл') ~ ' следом ' ~ distance|inches ~ ', но ' if distance }}не {{ unit.agree('настиг') }} противника."
attack.caught: "{{ unit.nom }} всё же {{ unit.agree('настиг') }} {{ target.acc }}."
attack.follow-up: "{{ unit.nom }} тут же {{ unit.agree('развил') }} атаку на {{ target.acc }}."

# Фразы для эпизодов рассказа. `when` и `reach` бывают пустыми, а `unit` — местоимением.
heading: "{{ where }}"
heading.left: на левом фланге {{ side.gen }}
heading.centre: в центре
heading.right: на правом фланге {{ side.gen }}
heading.place: "{{ where ~ ',' if where }} у {{ place.gen }}"
heading.units: "{{ unit.nom }}{% if target %} против {{ target.gen }}{% endif %}"
heading.closing: Общий счёт
heading.rest: На остальном поле
heading.only: Ход дела

# После первого упоминания в эпизоде отряд зовётся одним из этих слов, если в имени другого отряда его нет.
short: "{{ noun }}"
short-nouns: >-
  гренадеры мушкетёры фузилёры егеря стрелки пандуры янычары казаки гусары драгуны кирасиры карабинеры уланы рейтары
  милиция ополчение гарнизон пикет пушка батарея гаубица

when.round: "{{ round|spelt('ordinal.prep')|after('в') }} раунде"
when.last: в последнем раунде
when.soon: [затем, раундом позже, в следующем раунде]
when.meanwhile: [тем временем, между тем]
when.same: в том же раунде
when.still: в том же {{ round|spelt('ordinal.prep') }} раунде
span: >-
  {% if since == round %}{{ round|spelt('ordinal.prep')|after('в') }} раунде
  {% elif since + 1 == round %}{{ since|spelt('ordinal.prep')|after('в') }} и {{ round|spelt('ordinal.prep') }} раундах
  {% else %}{{ since|spelt('ordinal.gen')|after('с') }} раунда по {{ round|spelt('ordinal') }}{% endif %}
until: "{{ round|spelt('ordinal.dat')|after('к') }} раунду"
until.same: к тому времени
reach.point-blank: [в упор, почти в упор]
reach.close: [с близкого расстояния, с малой дистанции]
reach.long: [издалека, с дальней дистанции]

# `by` стрелял по `unit`, тот потерял `lost`, осталось `left`. `more` — о других его потерях читатель уже слышал.
source: "{{ ('залп' if weapon == 'volley' else 'выстрел' if weapon == 'gun' else 'огонь') if shots == 1 else 'огонь' }} {{ by.gen }}"
source.again: "{{ {'volley': 'новый залп', 'gun': 'новый выстрел'}.get(weapon, 'тот же огонь') }}"
fire.one.loss:
  - "{{ when }} {{ source }} {{ reach }} стоил {{ unit.dat }} {{ 'ещё' if more }} {{ lost|spelt('men.of') }}."
  - "{{ when }} {{ unit.nom }} {{ unit.agree('попал') }} под {{ 'залп' if weapon == 'volley' else 'огонь' }} {{ by.gen }} и {{ unit.agree('потерял') }} {{ men }}."
  - "{{ when }} {{ by.nom }} {{ by.agree('обстрелял') }} {{ unit.acc }} {{ reach }} и {{ by.agree('уложил') }} {{ men }}."
fire.one.weak:
  - "{{ when }} {{ source }} свалил {{ men }}, и в строю {{ unit.gen|after('у') }} {{ left|spelt('men.left') }}."
  - "{{ when }} {{ unit.nom }} {{ unit.agree('попал') }} под {{ 'залп' if weapon == 'volley' else 'огонь' }} {{ by.gen }}, после чего в строю {{ left|spelt('men.left') }}."
fire.one.grave:
  - "{{ when }} {{ source }} {{ reach }} выбил {{ unit.gen|after('у') }} {{ men }}, и {{ unit.they }} {{ fate }}."
  - "{{ when }} {{ unit.nom }} {{ unit.agree('попал') }} под {{ 'залп' if weapon == 'volley' else 'огонь' }} {{ by.gen }}, {{ unit.agree('потерял') }} {{ men }} и {{ fate }}."
  - "{{ when }} {{ by.nom }} {{ by.agree({'volley': 'дал', 'gun': 'ударил'}.get(weapon, 'открыл')) }} {{ unit.dat|after('по') }} {{ {'volley': 'залп', 'fire': 'огонь'}.get(weapon, '') }} {{ reach }}; потеряв {{ men }}, {{ unit.agree('тот|та|то|те') }} {{ fate }}."
fire.one.destroyed:
  - "{{ when }} {{ source }} {{ reach }} добил {{ unit.acc }}."
  - "{{ when }} {{ source }} не оставил {{ unit.gen|after('от') }} ни одного человека."
fire.several.loss:
  - "{{ when }} {{ by.nom }} {{ by.agree('выбил') }} {{ unit.gen|after('у') }} {{ men }}."
  - "{{ when }} {{ unit.nom }} {{ unit.agree('потерял') }} {{ men }} под огнём {{ by.gen }}."
fire.several.weak:
  - "{{ when }} после огня {{ by.gen }} {{ unit.gen|after('у') }} {{ left|spelt('men.left') }}."
fire.several.grave:
  - "{{ when }} {{ by.nom }} {{ by.agree('выбил') }} {{ unit.gen|after('у') }} {{ men }}, и {{ unit.agree('тот|та|то|те') }} {{ fate }}."
  - "{{ when }} под огнём {{ by.gen }} {{ unit.nom }} {{ unit.agree('потерял') }} {{ men }} и {{ fate }}."
fire.several.destroyed:
  - "{{ when }} {{ by.nom }} {{ by.agree('перебил') }} всех, кто ещё оставался {{ unit.gen|after('у') }} в строю."
fire.long.loss:
  - "{{ until }} {{ source }} стоил {{ unit.dat }} {{ 'ещё' if more }} {{ lost|spelt('men.of') }}."
  - "{{ when }} {{ unit.nom }} {{ unit.agree('потерял') }} {{ men }} под огнём {{ by.gen }}."
  - "{{ by.nom }} {{ by.agree('обстреливал') }} {{ unit.acc }} {{ reach }} и {{ until }} {{ by.agree('выбил') }} {{ men }}."
fire.long.weak:
  - "Под огнём {{ by.gen }} {{ unit.nom }} {{ unit.agree('терял') }} человека за человеком, пока {{ until if not same }} в строю не {{ left|spelt('men.left') }}."
  - "{{ when }} {{ source }} выбил {{ unit.gen|after('у') }} {{ men }}, так что в строю {{ left|spelt('men.left') }}."
fire.long.grave:
  - "{{ source }} стоил {{ unit.dat }} {{ 'ещё' if more }} {{ lost|spelt('men.of') }}, и {{ when }} {{ unit.they }} {{ fate }}."
  - "Потеряв под огнём {{ by.gen }} {{ men }}, {{ unit.nom }} {{ when }} {{ fate }}."
fire.long.destroyed:
  - "{{ source }} косил {{ unit.acc }}, пока {{ when }} в строю не осталось никого."
  - "{{ unit.nom }} {{ unit.agree('оставался') }} под огнём {{ by.gen }}, пока {{ when }} не пал последний человек."

# `unit` потерял `lost`, а `target` — `dealt`, то есть не меньше.
duel.harmless:
  - "{{ when }} {{ unit.nom }} и {{ target.nom }} палили друг в друга, но никого не задели."
duel.even:
  - "{{ when }} {{ unit.nom }} и {{ target.nom }} перестреливались {{ reach }}, и каждой стороне это стоило {{ lost|spelt('men.of') }}."
  - "{{ when }} шла перестрелка {{ unit.gen }} {{ target.ins|after('с') }}, и кончилась она вничью: обе стороны потеряли {{ lost|spelt('men.each') }}."
duel.uneven:
  - "{{ when }} {{ unit.nom }} {{ unit.agree('перестреливался') }} {{ target.ins|after('с') }} {{ reach }} и {{ unit.agree('взял') }} верх: {{ unit.agree('уложил') }} {{ dealt|spelt('men') }}, потеряв {{ lost|spelt('men') }}."
  - "{{ when }} шла перестрелка, которая стоила {{ target.dat }} {{ dealt|spelt('men.of') }}, а {{ unit.dat }} — {{ lost|spelt('of') }}."
duel.one-sided:
  - "{{ when }} {{ unit.nom }} и {{ target.nom }} перестреливались {{ reach }}, но досталось только {{ target.dat }}: {{ target.they }} {{ target.agree('потерял') }} {{ dealt|spelt('men') }}."
  - "{{ when }} {{ target.nom }} без толку {{ target.agree('стрелял') }} по {{ unit.dat }} и от ответного огня {{ target.agree('потерял') }} {{ dealt|spelt('men') }}."

# Атака складывается из того, кто пошёл (`lead`), как (`went`), каковы потери (`toll`) и чем кончилось.
lead: "{{ when }} {{ unit.nom }}"
lead.weak:
  - "{{ when }} {{ unit.nom }}, хотя в строю {{ had|spelt('men.left') }},"
  - "{{ unit.gen|after('у') }} {{ had|spelt('men.left') }}, но {{ when }} {{ unit.they }}"
lead.even-so: ["и всё же {{ when }} {{ unit.nom }}", "тем не менее {{ when }} {{ unit.nom }}"]
went.first:
  - "{{ unit.agree('атаковал') }} {{ target.acc }}"
  - "{{ unit.agree('бросился') }} на {{ target.acc }}"
  - "{{ unit.agree('пошёл') }} врукопашную на {{ target.acc }}"
went.first.cavalry:
  - "{{ unit.agree('налетел') }} на {{ target.acc }}"
  - "{{ unit.agree('атаковал') }} {{ target.acc }}"
  - "{{ unit.agree('обрушился') }} на {{ target.acc }}"
went.back:
  - "{{ unit.agree('сам') }} {{ unit.agree('атаковал') }} {{ target.acc }}"
  - "в свой черёд {{ unit.agree('ударил') }} на {{ target.acc }}"
went.again:
  - "{{ 'снова' if nth == 2 else nth|spelt('ordinal')|after('в') ~ ' раз' }} {{ unit.agree('атаковал') }} {{ target.acc }}"
  - "{{ nth|spelt('ordinal')|after('в') }} раз {{ unit.agree('пошёл') }} на {{ target.acc }}"
went.often: "{{ times|spelt('times') }} {{ unit.agree('атаковал') }} {{ target.acc }}"
went.met: "{{ went }}, на полпути {{ unit.agree('был') }} {{ unit.agree('встречен') }} контратакой"
cost.none: ["; никто при этом не погиб", "; обошлось без потерь"]
cost.even: ["; обе стороны потеряли {{ lost|spelt('men.each') }}", "; схватка стоила каждой стороне {{ lost|spelt('men.of') }}"]
cost.both: [", уложив {{ dealt|spelt('men') }} и потеряв {{ lost|spelt('men') }}", ", потеряв {{ lost|spelt('men') }}; противник лишился {{ dealt|spelt('men.of') }}"]
cost.dealt: [", уложив {{ dealt|spelt('men') }} и никого не потеряв", ", выбив из строя {{ dealt|spelt('men') }}"]
cost.lost: [", оставив на земле {{ lost|spelt('men') }}", ", потеряв {{ lost|spelt('men') }}"]
toll.none: "никого не {{ unit.agree('задел') }}"
toll.even: ["{{ unit.agree('уложил') }} {{ lost|spelt('men') }} ценой таких же потерь"]
toll.both: ["{{ unit.agree('уложил') }} {{ dealt|spelt('men') }} ценой {{ lost|spelt('of') }} {{ 'своего' if lost == 1 else 'своих' }}"]
toll.dealt: ["{{ unit.agree('уложил') }} {{ dealt|spelt('men') }}", "без потерь {{ unit.agree('выбил') }} {{ dealt|spelt('men') }}"]
toll.lost: ["{{ unit.agree('потерял') }} {{ lost|spelt('men') }}"]
charge.won:
  - "{{ lead }} {{ went }} и {{ 'всякий раз' if often else 'на этот раз' if reversal }} {{ unit.agree('отбрасывал' if often else 'отбросил') }} {{ target.them }} {{ toll }}."
  - "{{ lead }} {{ went }} и {{ 'всякий раз' if often else 'теперь уже' if reversal }} {{ unit.agree('заставлял' if often else 'заставил') }} {{ target.them }} попятиться {{ toll }}."
charge.repulsed:
  - "{{ lead }} {{ went }} и {{ 'всякий раз' if often }} {{ unit.agree('откатывался' if often else 'откатился') }} {{ toll }}."
  - "{{ lead }} {{ went }}, однако {{ 'всякий раз' if often }} {{ unit.agree('был') }} {{ unit.agree('отбит') }} {{ toll }}."
charge.locked: "{{ lead }} {{ went }} и {{ unit.agree('завяз|завязла|завязло|завязли') }} в схватке {{ toll }}."
charge.parted: "{{ lead }} {{ went }} и {{ unit.agree('откатился') }}, как и противник {{ toll }}."
charge.broke:
  - "{{ lead }} {{ went }} и {{ toll }}; {{ 'на этот раз' if reversal }} {{ target.agree('тот|та|то|те') }} {{ their_fate }}."
  - "{{ lead }} {{ went }} и {{ toll }}, после чего {{ target.agree('тот|та|то|те') }} {{ their_fate }}."
  - "{{ lead }} {{ went }} и {{ toll }}. {{ 'На этот раз ' ~ defender.nom if reversal else defender.nom|cap }} {{ their_fate }}."
charge.wiped:
  - "{{ lead }} {{ went }} и {{ unit.agree('перебил') }} всех до единого{% if lost %}, потеряв {{ lost|spelt('men') }}{% endif %}."
  - "{{ lead }} {{ went }} и {{ unit.agree('покончил') }} {{ target.they.ins|after('с') }}{% if lost %}, потеряв {{ lost|spelt('men') }}{% endif %}."
charge.failed:
  - "{{ lead }} {{ went }}, {{ toll }} и {{ unit.agree('сам') }} {{ fate }}."
  - "{{ lead }} {{ went }}, и кончилось это плохо: {{ unit.they }} {{ toll }} и {{ fate }}."
charge.spent: "{{ lead }} {{ went }} и {{ unit.agree('полёг') }} до последнего человека{% if dealt %}, уложив {{ dealt|spelt('men') }}{% endif %}."
charge.ruinous:
  - "{{ lead }} {{ went }}, и схватки не выдержал никто: {{ unit.they }} {{ fate }}, а {{ target.nom }} {{ their_fate }}."

# Что стало с отрядом. Эти слова идут после его имени. `delay` — сколько раундов прошло до сбора или бегства.
fate.broke: ["{{ unit.agree('дрогнул') }}", "{{ unit.agree('смешался') }}", "{{ unit.agree('пришёл') }} в смятение"]
fate.broke.artillery: "{{ unit.agree('дрогнул') }}"
fate.fled:
  - "{{ unit.agree('бежал') }} с поля"
  - "{{ unit.agree('обратился') }} в бегство"
  - "{{ unit.agree('пустился') }} бежать"
fate.destroyed: ["{{ unit.agree('полёг') }} до последнего человека"]
fate.rallied:
  - "{{ fate }}, {{ 'но вскоре' if delay < 2 else 'а' }} {{ unit.agree('оправился') }} {{ 'лишь через ' ~ delay|spelt('rounds') if delay > 1 }}"
  - "{{ fate }}, {{ 'но ненадолго' if delay < 2 else 'причём порядок восстановили только через ' ~ delay|spelt('rounds') }}"
  - "{{ fate }}, однако потом {{ unit.agree('собрался') }} с духом"
fate.unrallied:
  - "{{ fate }}, так и не {{ unit.agree('оправился') }} и {{ unit.agree('обратился') }} в бегство"
  - "{{ fate }}, а {{ 'вскоре' if delay < 2 else 'потом' }} и вовсе {{ unit.agree('покинул') }} поле боя"
fate.fled.artillery: ["{{ unit.agree('покинул') }} поле боя", "окончательно {{ unit.agree('вышел') }} из боя"]
fate.rallied.artillery: "{{ fate }}, но {{ 'вскоре' if delay < 2 else 'потом' }} {{ 'их' if unit.plural else 'прислугу' }} удалось собрать"
fate.unrallied.artillery: "{{ fate }}, а {{ 'вскоре' if delay < 2 else 'потом' }} и вовсе {{ unit.agree('покинул') }} поле боя"
fate.broke-again: "{{ 'снова' if nth == 2 else nth|spelt('ordinal')|after('в') ~ ' раз' }} {{ unit.agree('дрогнул') }}"
fate.fled-first: ["{{ unit.agree('первым|первой|первым|первыми') }} в этот день {{ unit.agree('покинул') }} поле боя"]

shock.flight:
  - "{{ when }} паника {{ friend.gen }} передалась {{ unit.dat }}: {{ unit.they }} {{ fate }}."
  - "{{ when }}, видя бегство {{ friend.gen }}, {{ unit.nom }} {{ fate }}."
shock.destruction:
  - "{{ when }} гибель {{ friend.gen }} потрясла {{ unit.acc }}, и {{ unit.agree('тот|та|то|те') }} {{ fate }}."
  - "{{ when }}, видя гибель {{ friend.gen }}, {{ unit.nom }} {{ fate }}."
shock.officer: "{{ when }}, когда пал {{ officer.nom }}, {{ unit.nom }} {{ fate }}."
shock.seen: ["При виде этого {{ unit.nom }} {{ fate }}.", "Это подействовало и на {{ unit.acc }}: {{ unit.they }} {{ fate }}."]
shock.too: "{{ unit.nom }} тоже {{ fate }}."
shock.next: "Страх передался и {{ unit.dat }}: {{ unit.they }} {{ fate }}."
shock.rally:
  - "{{ when }} попытка собрать {{ unit.acc }} обернулась паникой, и {{ unit.they }} {{ fate }}."
  - "{{ when }} {{ unit.acc }} не удалось привести в порядок, и {{ unit.they }} {{ fate }}."
shock.other: "{{ when }} {{ unit.nom }} {{ fate }}."

act.rallied: ["{{ when or 'вскоре' }} {{ unit.nom }} {{ unit.agree('оправился') }}.", "{{ when }} {{ unit.acc }} удалось привести в порядок."]
act.balked:
  - "{{ when }} {{ unit.dat }} приказали атаковать {{ target.acc }}, но атака не состоялась."
  - "{{ when }} {{ unit.nom }} {{ unit.agree('получил') }} приказ атаковать {{ target.acc }}, но не {{ unit.agree('тронулся') }} с места."
act.balked.often: "{{ times|spelt('times') }} {{ unit.dat }} приказывали атаковать {{ target.acc }}, и всё напрасно."
act.evaded: ["{{ when }} {{ unit.nom }} {{ unit.agree('ушёл') }} из-под удара {{ target.gen }}."]
act.entered: ["{{ when }} из резерва {{ unit.agree('подошёл') }} {{ unit.nom }}.", "{{ when }} на поле {{ unit.agree('появился') }} {{ unit.nom }}."]

officer.fell: ["{{ when }} здесь пал {{ officer.nom }}.", "{{ when }} среди павших оказался и {{ officer.nom }}."]
officer.fled: ["Бегущие увлекли за собой и {{ officer.acc }}.", "С беглецами покинул поле и {{ officer.nom }}."]
officer.destroyed: ["Вместе {{ unit.ins|after('с') }} не стало и {{ officer.gen }}.", "{{ officer.nom }} разделил участь своих людей."]
officer.unnamed: "{{ unit.their }} {{ officer }}"
taking.arrived:
  - "{{ when }} {{ unit.nom }} {{ unit.agree('занял') }} {{ place.acc }}{% if not last %}, и {{ side.nom }} {{ side.agree('удержал') }} {{ place.them }} до конца{% endif %}."
  - "{{ when }} {{ unit.nom }} {{ unit.agree('овладел') }} {{ place.ins }}{% if not last %}, и больше {{ place.them }} никто не оспаривал{% endif %}."
taking.cleared:
  - "{{ when }} {{ place.nom }} {{ place.agree('остался') }} {{ unit.ins|after('за') }}{% if not last %}, и уже до конца боя{% endif %}."

# Примеры для книги правил. Каждая фраза — предложение без точки.
# who — это отряд или местоимение, если о нём же было предыдущее предложение. Вариант из списка зависит от темы примера.
heading: "Пример:"
house: "в примере {{ 'действуют домашние правила' if rules|length > 1 else 'действует домашнее правило' }} «{{ rules[:-1]|join('», «') }}{{ '» и «' if rules|length > 1 }}{{ rules[-1] }}»"

# Пример начинается с правила, которое он показывает.
lesson.special: вот как действует правило «{{ name }}»
lesson.attack.evade: не все войска обязаны ждать атаки на месте
lesson.attack.counter-charge: атаку можно встретить атакой
lesson.attack.follow-up: удачную атаку можно развить
lesson.cover.cavalry: всадников прочное укрытие защищает лишь отчасти
lesson.cover.artillery: от пушек прочное укрытие защищает хуже
lesson.cover.hidden: частично скрытая цель получает прочное укрытие, как бы далеко от него ни стояла
lesson.cover.single: два укрытия не складываются
lesson.cover.distant: прочное укрытие действует в полную силу только вблизи
lesson.cover.disputed: в спорном случае укрытие считается лёгким
lesson.cover.contact: для укрытия хватит одной модели вплотную к препятствию
lesson.cover.open: некоторые войска находят укрытие и в чистом поле
lesson.cover.majority: местность даёт укрытие, если заслоняет большую часть моделей
lesson.light: в укрытии на модель нужно больше попаданий
lesson.hard: в прочном укрытии на модель нужно больше попаданий
lesson.officer: офицер рискует вместе со своими людьми
lesson.square: против конницы помогает каре
lesson.mounted: у конницы преимущество перед пешими, если те не в каре
lesson.defended: в рукопашной укрытие помогает обороне
lesson.attack.fight: в рукопашной обе стороны бьют прежде, чем удаляются потери
lesson.volley.accuracy: залпом попасть легче, чем обычным огнём
lesson.skirmish.fire: перестрелка позволяет и выстрелить, и переместиться
lesson.rally.panic: совсем неудачный сбор только ухудшает дело
lesson.rally.fail: кто не сумел собраться, тот отступает
lesson.rally.permanent: перманентный маркер не снять никаким сбором
lesson.rally.pass: один удачный сбор снимает маркеры расстройства
lesson.disorder.permanent: тяжёлые потери оставляют след до конца игры
lesson.disordered: расстройство ослабляет огонь
lesson.order: не всякий приказ выполняется
lesson.reform: перестроение занимает всю активацию
lesson.removal: какие модели удалить, выбирает их владелец
lesson.long: сколько попаданий нужно на модель, зависит от дистанции
lesson.short: при стрельбе сначала считают попадания, а затем потери
lesson.morale: стойкость войск проверяют броском
lesson.move: пройти можно весь ход или только его часть
lesson.adjust: посредник вправе сам изменить положение на столе

refused: "здесь приказ ({{ action }}) недопустим: {{ reason }}"
away: "{{ ' с ' ~ range|inches if range is not none else {'short': ' с ближней дистанции', 'long': ' с дальней дистанции'}[band] if band }}"
fire:
  - "{{ who.nom }} {{ who.agree('стреляет|стреляют') }} по {{ target.dat }}{{ away }}"
  - "{{ 'допустим, ' if who == unit }}{{ who.nom }} {{ who.agree('обстреливает|обстреливают') }} {{ target.acc }}{{ away }}"
  - "{{ who.nom }} {{ who.agree('открывает|открывают') }} огонь по {{ target.dat }}{{ away }}"
volley:
  - "{{ who.nom }} {{ who.agree('даёт|дают') }} залп по {{ target.dat }}{{ away }}"
  - "{{ who.nom }} {{ who.agree('бьёт|бьют') }} залпом по {{ target.dat }}{{ away }}"
skirmish: "{{ who.nom }} {{ who.agree('ведёт|ведут') }} перестрелку {{ target.ins|after('с') }}{{ ', стреляя' ~ away if away }}"
attack:
  - "{{ who.nom }} {{ who.agree('атакует|атакуют') }} {{ target.acc }}{{ away if range != 0 }}"
  - "{{ who.nom }} {{ who.agree('идёт|идут') }} в атаку на {{ target.acc }}{{ away if range != 0 }}"
cover: >-
  {% if cover == say('words.cover.none') %}укрытия у {{ unit.gen }} нет{% else %}у {{ unit.gen }} {{ cover }}{% endif
  %}{{ ': ' ~ clauses|join('; ') if clauses|length > 1 or why not in ('light', 'hard') }}
struck: >-
  {{ 'из-за расстройства ' if disordered and rule != 'skirmish.fire' }}{{ who.nom }} {{ who.agree('бросает|бросают') }} {{ dice|count('die') }}
  и {{ who.agree('попадает|попадают') }} на {% if terms %}{{ skill }}+, а {{ terms|listed }} — на {% endif %}{{ need|num }}+.
  {% if faces %}Выпадает {{ faces|join(', ') }}:{% else %}Итог —{% endif %}
  {{ say('words.spelt', n=hits, noun='hit') ~ ' ' ~ hits|form('hit') if hits else 'ни одного попадания' }}
# Сколько попаданий нужно на модель: первое слагаемое и то, что его меняет.
base.short: на ближней дистанции
base.long: на дальней дистанции
base.melee: в рукопашной
base.special: по правилу «{{ name }}»
base.special-set: по правилу «{{ name }}»
extra.light: "{{ where or 'в лёгком укрытии' }}"
extra.hard: "{{ where or 'в прочном укрытии' }}"
extra.defended: "{{ where or 'в укрытии' }}"
extra.mounted: на всадника
extra.square: в каре
extra.special: по правилу «{{ name }}»
extra.special-set: по правилу «{{ name }}»
felled: >-
  {{ base }} на модель нужно {{ say('words.spelt', n=least, noun='hit') }} {{ least|form('hit') }}{% if extras %}, а {{ extras|listed }} —
  {{ say('words.spelt', n=hits_per_model, noun='hit') }}. Значит,{% else %}, поэтому{% endif %} {{ unit.nom }}
  {{ unit.agree('теряет|теряют') ~ ' ' ~ say('words.spelt', n=casualties, noun='model') ~ ' ' ~ casualties|form('model') if casualties else 'потерь не ' ~ unit.agree('несёт|несут') }}
term.casualties: "{{ value|signed }} за потери"
term.markers: "{{ value|signed }} за расстройство"
term.discipline: "{{ value|signed }} за дисциплину"
term.formation: "{{ value|signed }} за построение ({{ formation }})"
term.officer: "{{ value|signed }} за офицера"
term.special: "{{ value|signed }} по правилу «{{ name }}»"
term.special-set: "всего {{ value|signed }} по правилу «{{ name }}»"
test: >-
  {% if cause == 'morale.friends' %}{{ who.nom }} {{ who.agree('стоит|стоят') }} рядом и тоже {{ who.agree('проверяет|проверяют') }} боевой дух{%
  elif test == 'morale' %}{{ who.nom }} {{ who.agree('проверяет|проверяют') }} боевой дух{% else %}{{ who.nom }} {{ who.agree('бросает|бросают') }}
  {{ say('words.roll.' ~ test) }}{% endif %}: на кубиках
  {{ throw.faces|join(' + ') if throw.faces else throw.score }}{{ ', ' ~ terms|join(', ') if terms }}{% if terms or throw.faces %}, итого {{ total|num }}{% endif %}.
  {{ {'pass': 'Нужно ' ~ needs ~ ', так что тест пройден', 'fail': 'Нужно ' ~ needs ~ ', так что тест провален', 'panic': 'Нужно ' ~ needs ~ ', а столь низкий итог означает панику'}[outcome]
  }}{{ ', и приказ не выполняется' if test == 'order' and outcome == 'fail' }}
officer: >-
  прежде чем удалить модели, бросают за {{ officer.acc }}: выпадает {{ throw.faces|join(' + ') if throw.faces else throw.score }},
  и {{ officer.they }} {{ 'гибнет' if outcome == 'falls' else 'выживает' }}
half: >-
  {{ who.gen|after('у') }} остаётся {{ left }} из {{ size|count('model.genitive') }}, поэтому {{ who.they }}
  {{ who.agree('получает|получают') }} перманентный маркер и {{ who.agree('бежит|бегут') if fled else 'теперь ' ~ status }}
cleared: "{{ 'снимаются все маркеры, кроме перманентного' if markers else 'все маркеры снимаются' }}, и в этот ход {{ who.nom }} больше не {{ who.agree('действует|действуют') }}"
marked: >-
  теперь {{ who.gen|after('у') }} {{ say('words.spelt', n=markers) }} {{ markers|form('marker') }},
  и {{ who.they }} {{ who.agree('бежит|бегут') if fled else status }}
retreated: "{{ 'не выиграв схватку, ' if cause == 'attack.result' }}{{ who.nom }} {{ who.agree('отступает|отступают') }} на {{ distance|inches }}{{ ' вместо ' ~ full|inches ~ ': дальше некуда' if distance < full }}"
moved: "{{ who.nom }} {{ who.agree('может|могут') }} пройти до {{ limit|inches }}{% if distance is not none %}{{ ' и ' ~ who.agree('проходит|проходят') ~ ' все' if distance == limit else ', но игроку хватает' }} {{ distance|inches }}{% endif %}"
drew-off: "{{ who.nom }} {{ who.agree('отходит|отходят') ~ ' на ' ~ distance|inches if distance else 'отойти не ' ~ who.agree('может|могут') }}"
fell-short: "{{ who.nom }} {{ who.agree('проходит|проходят') ~ ' ' ~ distance|inches ~ ', но ' if distance }}противника не {{ who.agree('настигает|настигают') }}, и схватки не будет"
reformed: "{{ who.nom }} {{ who.agree('перестраивается|перестраиваются') }} {{ into }}"
adjusted: "посредник вносит поправку для {{ unit.gen }}: {{ changes|join(', ') }}"
officerlost: "вместе {{ who.ins|after('с') }} из игры выбывает и {{ officer.nom }}"
told: >-
  {% if test == 'officer' %}{{ officer.nom }} {{ 'гибнет' if told == 'falls' else 'выживает' }}{% else %}{{ who.nom }}
  {{ who.agree('проходит|проходят' if told == 'pass' else 'проваливает|проваливают') }}
  {{ say('words.roll.' ~ test) }}{{ ', и это ' ~ say('played.told.' ~ told) if told not in ('pass', 'fail') }}{% endif %}
told-loss: "{{ unit.nom }} {{ unit.agree('теряет|теряют') ~ ' ' ~ say('words.spelt', n=casualties, noun='model') ~ ' ' ~ casualties|form('model') if casualties else 'потерь не ' ~ unit.agree('несёт|несут') }}"
crossed: "{{ who.nom }} {{ who.agree('выходит|выходят') ~ ' на стол' if entering else who.agree('уходит|уходят') ~ ' со стола' }}"

applied: "для {{ unit.gen }} действует правило «{{ name }}»: {{ effect }}"
trigger: "для {{ unit.gen }} срабатывает правило «{{ name }}»"
tabled: "на кубике выпадает {{ face }}{{ ', и ничего не происходит' if idle }}"
removed: "{{ who.nom }} {{ who.agree('теряет|теряют') }} {{ say('words.spelt', n=casualties, noun='model') }} {{ casualties|form('model') }}"
evade: "{{ unit.nom }} {{ unit.agree('уходит|уходят') }} из-под удара"
pursuit: "{{ unit.nom }} {{ unit.agree('продолжает|продолжают') }} атаку"
attack.follow-up: "без теста на выполнение приказа {{ who.nom }} {{ who.agree('развивает|развивают') }} атаку на {{ target.acc }}{{ away }}"

# Сыгранная партия: исходы вместо кубиков, ошибки и счёт.
dice.notes: По заметкам игроков. Zalp кубиков не бросал.
dice.recorded: По записи игроков. Где записан только исход, кубики не показаны.
dice.mixed: Кубики с пометкой «по зерну» получены по зерну {{ seed }}, остальные кубики и исходы записали игроки.
commanded: "Приказы отдавал Zalp: {{ sides|listed }}."
told.pass: успех
told.fail: провал
told.collapse: крах
told.broken: разбито
told.routed: бежало
told.panic: паника
told.survives: уцелел
told.falls: погиб
band: "{{ {'short': 'ближняя', 'long': 'дальняя'}[band] ~ ', по записи' if band else 'не записана' }}{% if measured is not none %} (измерено {{ measured|inches }}){% endif %}"
photo: "[Фото: {{ name }}]"
often: "случаев — {{ times }}, все они есть в протоколе"
beyond: слишком далеко
crossed: >-
  {{ 'выход на стол' if entering else 'уход со стола' }}{{ ', край: ' ~ say('words.edge.' ~ edge) if edge }}{% if distance is not none %},
  {{ distance|inches }} из {{ limit|inches }}{% endif %}

question: "{{ reason }}. Не перепутано ли название? Нет ли ошибки или пропуска выше? Эта строка не учтена."
the-end: конец игры
forgot: "Тест на сбор за {{ unit.acc }} не бросили."
slips: Ошибки, с которыми доиграли
slip: "{{ place|cap }}: {{ reason }} ({{ rule }}). {{ should }}"
should.other: Такой приказ отдавать было нельзя.
should.formation: Следовало стрелять обычным огнём, без бонуса за залп.
should.arm: Следовало стрелять обычным огнём, без бонуса за залп.
should.volley.target: Следовало стрелять обычным огнём или дать залп по ближайшему противнику впереди.
should.volley.range: Следовало стрелять обычным огнём, без бонуса за залп.
should.skirmish.who: Следовало либо двигаться, либо стрелять.
should.long: "Следовало остановиться, пройдя {{ limit|inches }}."
should.out-of-reach: Рукопашной быть не должно.
should.fire.range: Выстрела быть не должно.
should.twice: Следовало ждать следующего хода.
should.other-side: Следовало ждать хода своей стороны.
should.rally.compulsory: Следовало бросить тест на сбор и больше ничего не делать.
should.neglected: Следовало бросить тест на сбор.
should.dice: "Кубиков должно было быть {{ dice }}."
should.hits: "Кубиков должно было быть {{ dice }}."
should.needless: Проверки быть не должно.
should.no-reaction: Следовало принять бой на месте.
should.reaction-broken: Следовало принять бой на месте.
should.outcome: >-
  {% if told is number %}{{ 'Потерь должно было быть не больше ' ~ best if best else 'Потерь быть не должно' }}{% elif best == 2 and told != 'pass' %}Исход
  должен был быть лучше{% else %}{{ 'Тест должен был провалиться' if best == 1 else 'Исход должен был быть хуже' }}{% endif %}.

who-wins: Кто побеждает
draw: ничья
on-points: "{{ 'Победа по очкам за ' ~ side.ins if side else 'Ничья по очкам' }}, {{ score|join(':') }}."
agreed: "Игроки сошлись на {{ 'победе ' ~ side.gen if side else 'ничьей' }}{{ ' (' ~ by ~ ')' if by }}."
by.concession: противник сдался
by.agreement: ""
by.time: вышло время
by.points: по очкам
column.side: Сторона
column.for: За что
column.points: Очки
award.end: "{{ place|cap }}: удержание в конце игры"
award.each-round: "{{ place|cap }}: раундов удержания — {{ rounds }}"
award.most-rounds: "{{ place|cap }}: дольше всех, раундов — {{ rounds }}"
award.losses: "Потери меньше {{ share|num }}%: {{ lost|count('model') if lost else 'их нет' }}"
award.fewest: "Наименьшая доля потерь: {{ lost|count('model') if lost else 'их нет' }}"
award.left: "Ушли со стола: {{ unit or count }}"

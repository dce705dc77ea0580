test-or-outcome: "в «{{ key }}» пишут две грани, например [4, 3], их сумму от 2 до 12 или исход."
test-or-outcome.hint: "Исходы: {{ outcomes|listed }}."
band-in-attack: ближняя и дальняя дистанции бывают только при стрельбе.
band-in-attack.hint: Укажите расстояние атаки. В заметках его можно опустить.
reserved-word: "у слова «{{ word }}» здесь особый смысл, а в сценарии есть такой идентификатор."
reserved-word.hint: Дайте этой стороне или подразделению другой идентификатор.
unknown-objective: "ключевой точки «{{ word }}» нет."
unknown-objective.hint: "{% if suggestion %}Может быть, «{{ suggestion }}»?{% else %}На столе её задают в objectives, а без стола — в victory, ключом hold.{% endif %}"
no-victory: "в сценарии нет ничего, что определяло бы «{{ key }}»."
no-victory.hint: Добавьте victory или result.
who-holds: "без стола Zalp не знает, кто удерживает «{{ word }}»."
who-holds.hint: "В ходе, когда точка меняет хозяина, напишите holds: {{ '{' ~ word ~ ': СТОРОНА}' }}. Если её никто не держит, вместо стороны пишут «никто»."
no-way-to-score: здесь не сказано, за что дают очки.
no-way-to-score.hint: Добавьте hold, losses_under, fewest_losses или left.
only-with: "«{{ key }}» бывает только вместе с «{{ other }}»."
only-with.hint: Уберите этот ключ.
of-an-action: "«{{ key }}» относится к одному действию, а не к концу игры."
of-an-action.hint: Перенесите этот ключ в expect того действия.
misfit-outcome: "исход, записанный для «{{ key }}», возможен не при всяком ходе игры."
misfit-outcome.hint: Уберите его или запишите предыдущие броски, от которых он зависит.
photo-missing: "картинки «{{ value }}» нет, если считать от папки этого файла."
photo-missing.hint: "Проверьте имя: оно должно кончаться на .jpg, .png, .webp или .gif."
photo-kind: "«{{ value }}» не читается как картинка."
photo-kind.hint: Сохраните её как JPEG, PNG, WebP или GIF, не больше 80 мегапикселей.

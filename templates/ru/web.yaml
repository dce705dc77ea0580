# Страница судьи.
title: "Zalp: страница судьи"
tab.form: Спор
tab.paste: Вставить YAML
action: Действие
action.fire: Стрельба
action.volley: Залп
action.skirmish: Перестрелка
action.move: Движение
action.reform: Перестроение
action.attack: Атака
action.rally: Сбор
action.enter: Выход на стол
action.leave: Уход со стола
actor: Кто действует
target: Цель
name.actor: Действующий
name.target: Цель
type: Тип
formation: Построение
markers: Маркеры
models: Осталось моделей
all: все
officer: Офицер
officer.far: "нет в пределах {{ n.officer_range|inches }}"
officer.near: "в пределах {{ n.officer_range|inches }}"
officer.with: в этом отряде
unchecked: не проверяли
new-formation: Новое построение
distance: "Пройдено {{ 'сантиметров' if metric else 'дюймов' }}"
range: "Дистанция, {{ 'см' if metric else 'дюймы' }}"
cover: Укрытие
in_arc: В секторе стрельбы?
nearest: Ближайший противник?
dice: Кубики
faces: Выпавшие грани
erase: Стереть последний кубик
hits: Или число попаданий
order: Приказ, сумма 2d6
passed: пройден
more: Названия, численность, поправки
name: название
size: Начальная численность
modifier: Поправка к каждому кубику
rule: Вынести решение
change: Изменить данные
due.sum: Нажмите сумму двух кубиков.
due.hits: Нажмите число попаданий.
download.scenario: Скачать сценарий
download.record: Скачать протокол
paste: Сценарий в формате YAML
show.report: Показать реляцию
show.ruling: Показать решение
too-large: "Это больше {{ limit }} КБ, которые принимает страница. Воспользуйтесь командой zalp run."

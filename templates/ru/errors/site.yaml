# Ошибки статического сайта: в телефоне и при сборке.
site-table: Эта страница не умеет измерять на столе, поэтому укажите дистанцию и укрытие сами или запустите zalp judge на компьютере.
site-settings: в этом файле настройки папки, а не правила.
site-settings.hint: Откройте файл, который назван в его строке «rules».
site-too-large: Этот файл слишком велик, чтобы быть правилами.
site-differs: Эта версия Zalp выносит не то решение, которое сохранено, поэтому оно не показано.
site-differs.hint: Скачайте протокол, и zalp verify покажет, в чём разница.
site-no-node: Для сборки сайта нужны Node.js и npm.
site-no-node.hint: Установите их (apt install nodejs npm или brew install node) и повторите.
site-tool: "Программа {{ tool }} завершилась с ошибкой, сайт не записан."
site-tool.hint: "Для сборки нужна сеть. Ответ {{ tool }}: {{ said|join(' ') }}"
site-no-settings: ни в этой папке, ни выше нет файла zalp.yaml.
site-no-settings.hint: Укажите сам файл правил.
site-taken: в этой папке лежит что-то другое, поэтому ничего не записано.
site-taken.hint: Укажите новую папку, например make site SITE=build/judge.

# Формы имён.
unknown-name: "имени «{{ word }}» здесь нет, и эти формы нигде не пригодятся."
unknown-name.hint: "{{ say('errors.guess', letter=letter, suggestion=suggestion, choices=[]) if suggestion else 'Напишите имя точно так, как оно задано.' }}"

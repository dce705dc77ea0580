# The forms of names.
unknown-name: "nothing here is called \"{{ word }}\", so these forms would never be used."
unknown-name.hint: "{{ say('errors.guess', letter=letter, suggestion=suggestion, choices=[]) if suggestion else 'Write the name exactly as it is given.' }}"

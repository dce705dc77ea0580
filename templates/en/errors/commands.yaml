# Diagnostics about files, options and commands. CODE is the cause and CODE.hint the way out.
choices: "{% if suggestion %}Did you mean \"{{ suggestion }}\"?{% elif choices %}Use one of: {{ choices[:30]|join(', ') }}{{ ', …' if choices|length > 30 }}.{% endif %}"
letter: "{{ 'Latin' if letter.isascii() else 'Cyrillic' }} \"{{ letter }}\""
guess: >-
  {% if letter %}It has a {{ say('errors.letter', letter=letter) }} that only looks like the letter in "{{ suggestion }}". Retype it.{% else %}{{ say('errors.choices', suggestion=suggestion, choices=choices) }}{% endif %}
why: >-
  {{ {'ENOENT': 'there is no such file or folder', 'EACCES': 'permission is denied', 'EISDIR': 'it is a folder',
  'ENOTDIR': 'part of the path is not a folder', 'ENOSPC': 'the disk is full', 'EROFS': 'the disk is read-only'}.get(errno, reason) }}

unreadable: "can't be read: {{ say('errors.why', errno=errno, reason=reason) }}."
unwritable: "can't be written: {{ say('errors.why', errno=errno, reason=reason) }}."
own-input: this is one of the command's own input files, so nothing was written.
own-input.hint: Give the output another name.
other-kind: >-
  this file exists and isn't {{ {'page': 'a report', 'record': 'a record', 'odds': 'a JSON file of odds', 'ruleset': 'a ruleset',
  'story': 'a JSON story', 'event': 'a JSON list of rulings', 'roster': 'a JSON roster', 'schema': 'a schema', 'map': 'a map', 'junit': 'a JUnit file', 'starter': 'a scenario'}[kind] }} that Zalp wrote, so nothing was written.
other-kind.hint: "{% if kind == 'junit' %}The name after --junit is the file to write, as in --junit results.xml. {% endif %}Give the output another name, or delete the file first."
exists: this file already exists, so nothing was written.
exists.hint: Give the new file another name.
ending: "its ending doesn't name a format."
ending.hint: "End it in {{ endings|join(', ') }}, or give --format."
not-svg: a map is an SVG picture, so its file must end in .svg.
seed: "a seed is a text of 1 to {{ limit }} characters."
no-output: a PDF needs a file to go in.
no-output.hint: Add -o report.pdf.
no-pdf: >-
  {% if libraries %}PDF output needs the Pango library, which WeasyPrint could not load: see "Install" in the README.{% else %}PDF output
  needs the pdf extra. In Zalp's folder, run: {{ say('errors.install', extra='pdf') }}{% endif %}
no-serve: "The judge's page needs the serve extra. In Zalp's folder, run: {{ say('errors.install', extra='serve') }}"
install: pipx install --force ".[pdf,serve]" (or, if Zalp is in a virtual environment, that one's pip install ".[{{ extra }}]")
worker-lost: A worker process was stopped before it had finished, so there is no result.
worker-lost.hint: If the machine ran out of memory, try fewer --workers.
no-port: "can't listen on {{ host }}, port {{ port }}: {{ reason }}."
no-port.hint: Try another --port.
no-scenarios: there is no scenario in this folder.
no-scenarios.hint: Scenarios are files that end in .yaml or .yml.
link-outside: this link leads out of the folder, so it was not read.
link-outside.hint: Name the file on the command line to check it.
language: "there is no language \"{{ word }}\"."
language.hint: "Use one of: {{ choices|join(', ') }}."
unknown-rule: "there is no rule \"{{ word }}\"."
unknown-rule.hint: "{% if suggestion %}Did you mean \"{{ suggestion }}\"? {% endif %}zalp rules lists them all."
template: "this template failed: {{ reason }}"
phrases: a phrase file maps each key to a text, or to a list of texts.

misfit: >-
  the recorded "{{ key }}" ({{ rolled|count('hit' if hits else 'die') }}) doesn't fit every way that play can go:
  "{{ unit }}" may have {{ dice|count('die') }} to roll here.
misfit.hint: Remove this roll, or record the earlier ones that decide it.
budget: "exact odds for this script would take more than {{ budget }} million steps of work."
budget.hint: Use zalp simulate, which has no such limit, or raise --budget.
not-json: this isn't valid JSON.
not-json.hint: A record is what zalp run --format json prints.
not-record: this isn't a Zalp record.
not-record.hint: A record is what zalp run --format json prints.
no-such-step: "there is no such step: the replay has {{ steps }}."
no-such-step.hint: Steps are the actions played, counted from 1.
nothing-to-draw: there is no table and no action, so there is nothing to draw.

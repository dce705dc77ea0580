# Diagnostics about a rulebook's regions.
marker-broken: this looks like a marker, but it is mistyped or not complete.
marker-broken.hint: "Write <!-- zalp: FILE.yaml --> on one line, and <!-- /zalp --> after it. Each has pairs of plain hyphens, which Word turns into dashes. To show a marker as text, put it in backticks."
marker-unclosed: this region is never closed.
marker-unclosed.hint: Add <!-- /zalp --> where the example should end.
marker-unopened: no region is open here.
marker-unopened.hint: "Add <!-- zalp: FILE.yaml --> above it, or remove it."
marker-subject: this marker doesn't name a scenario.
marker-subject.hint: "Write a path that ends in .yaml, then any options, such as lang=ru ids=yes."
marker-option: "the option \"{{ word }}\" is unknown, or given twice."
marker-option.hint: "The options are: {{ choices|join(', ') }}."
example-missing: "there is no file \"{{ value }}\"."
example-missing.hint: The path is relative to this document.
example-unusable: this region can't be filled, for the reasons below.
example-empty: nothing is left to tell in this example.
example-empty.hint: Choose other steps, or drop book_only if a supplement decides the first of them.
hand-edited: this region has text that Zalp didn't write.
hand-edited.hint: Move that text outside the markers, or overwrite it with --force.
diagram-edited: this diagram was changed after Zalp drew it.
diagram-edited.hint: To keep it, rename it and link to it outside the markers. Or overwrite it with --force.
marker-inline-note: "a note written as ^[...] can't hold a region."
marker-inline-note.hint: "Write [^1] here, and put the markers under a line that starts with [^1]:"
saved-meanwhile: this file was saved while Zalp was working, so nothing was written.
saved-meanwhile.hint: Run the command again.
book-both: "--{{ option }} and --no-{{ option }} can't be given together."
book-mixed: "its regions were not all filled with the same --{{ option }}."
book-mixed.hint: "Give --{{ option }}{{ ' or --no-' ~ option if option != 'lang' }} once, and the document will remember it."
book-setting-gone: "it was filled with --{{ option }} \"{{ value }}\", which is no longer there."
book-setting-gone.hint: "That path is relative to the document. Give the new place with --{{ option }}, or do without it with --no-{{ option }}."
book-language: an earlier Zalp filled this document, and its language can't be told.
book-language.hint: Give --lang once, with --templates if you use your own, and the document will remember them.
book-rules: an earlier Zalp filled this document without noting its rules, and the built-in ones would change its numbers.
book-rules.hint: Give --rules FILE once, or --no-rules for the built-in ones, and the document will remember it.
quote-broken: this looks like a quoted figure, but it is mistyped or not complete.
quote-broken.hint: "Write it afresh, as in {{ '{' }}zalp: fire_dice}. To show one as text, put it in backticks."
quote-unknown: "there is no figure \"{{ word }}\"."
quote-unknown.hint: >-
  {% if inside %}Name one of its figures: {{ inside|join(', ') }}.{% elif suggestion %}Did you mean "{{ suggestion }}"?{% else %}Write
  a path such as fire_dice or grenadiers.range, or an example's file and a result such as casualties.{% endif %}
quote-ambiguous: "\"{{ word }}\" could be more than one figure."
quote-ambiguous.hint: "Write {{ choices|join(' or ') }}."
quote-step: "this example has {{ steps }} actions, so the figure could be from any of them."
quote-step.hint: Say which, as in step=1.
quote-no-example: only an example has steps.
quote-no-example.hint: Put its file before the figure, or drop step.
quote-noun: "the forms of \"{{ word }}\" aren't known."
quote-noun.hint: "Use one of {{ choices|join(', ') }}, or give your own forms, as in noun=pace/paces."
quote-forms: this noun has too few or too many forms for the language.
quote-forms.hint: English takes two, as in noun=pace/paces, and Russian three, as in noun=шаг/шага/шагов. The document's language is set by --lang.
quote-not-number: "{{ word }} isn't a number under these rules, so it takes no noun."
quote-edited: this figure has text that Zalp didn't write.
quote-edited.hint: Move that text outside the span, and ask for another form of a word with noun=. Or overwrite it with --force.
picture-outside: "the picture \"{{ value }}\" isn't in this document's folder."
picture-outside.hint: Copy it there, or to a folder inside, and link to the copy. Nothing is fetched from elsewhere.
picture-kind: "\"{{ value }}\" isn't a kind of picture that can be printed."
picture-kind.hint: Save it as SVG, PNG, JPEG, GIF or WebP.
chapter-alone: -o takes one document, and can't be given with --check.
chapter-ending: a chapter's file must end in .pdf or .html.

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

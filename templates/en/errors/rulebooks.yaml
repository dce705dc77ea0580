# Diagnostics about a rulebook's regions.
marker-broken: this marker is not complete.
marker-broken.hint: "Write <!-- zalp: FILE.yaml --> on one line, and <!-- /zalp --> after it."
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

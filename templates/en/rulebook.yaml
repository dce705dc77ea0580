# What `zalp book` remarks on.
unrecorded: "{{ file }}: an earlier Zalp didn't note its rules, so the built-in ones were used. If you filled it with --rules or --templates, run again with them."
diagram-kept: "{{ file }}: kept in case you edited it. The new diagram has another name, so delete this one if you don't need it."

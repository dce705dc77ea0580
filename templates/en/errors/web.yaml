# Diagnostics of the judge's page.
web-size: "this is more than the {{ limit }} KB that the page will read."
web-size.hint: Use zalp run on the command line.
web-busy: the page is busy with other people's scenarios.
web-busy.hint: Press the button again in a moment.

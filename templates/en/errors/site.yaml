# Diagnostics of the static site: on the phone, and in building it.
site-table: This page can't measure on a table, so state the range and cover instead, or use zalp judge on a computer.
site-settings: this file holds a folder's settings, not rules.
site-settings.hint: Open the file that its "rules" line names.
site-too-large: That file is far too large to be rules.
site-differs: This version of Zalp doesn't give the ruling that was kept, so it shows no sheet.
site-differs.hint: Download the record, and zalp verify will say what differs.
site-no-node: Building the site needs Node.js and npm.
site-no-node.hint: Install them (apt install nodejs npm, or brew install node) and try again.
site-tool: "{{ tool }} failed, so no site was written."
site-tool.hint: "The build needs a network. What {{ tool }} said: {{ said|join(' ') }}"
site-no-settings: there is no zalp.yaml in this folder or above it.
site-no-settings.hint: Name the file of rules itself.
site-taken: this folder has other things in it, so nothing was written.
site-taken.hint: Name a new folder, as in make site SITE=build/judge.

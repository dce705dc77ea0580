# The judge's page as a static site.
name: Zalp
built: >-
  The site is in {{ folder }}, with {% if rules %}the rules of {{ rules }}{% else %}the built-in rules{% endif %}.
  A phone downloads {{ first|num(1) }} MB to start, and {{ late|num(1) }} MB more in the background.
  Copy the folder to any web host with https.
no-script: This page needs JavaScript and a recent browser.
loading: Starting Zalp. The first visit downloads it, so that takes longer.
failed: "That didn't work. Reload the page, with a network if you can. Cause:"
updated: The site has been updated, perhaps with other rules. The new version will load with the next page.
tab: Event
keep: Keep this ruling on the phone
rulings: Rulings on this phone
rulings.none: None yet. Each ruling has a button that keeps it here.
entry: "{{ time.strftime('%Y-%m-%d %H:%M') }}, {{ fingerprint }}"
export: Export them all
export.hint: Send the archive to the organiser, who unpacks it into the event's folder. The rulings stay here too.
delete: Delete this ruling
delete.sure: Yes, delete it for good
rules: Rules
rules.built-in: "{{ 'The event’s rules came with the site.' if event else 'Zalp’s built-in rules are in force.' }}"
rules.opened: "The rules in {{ file }} are in force, in place of the site’s."
rules.file: A file of rules from the organiser
rules.open: Use these rules
rules.close: Go back to the site’s rules
network: Without a network
offline: Ready. The page now works with no network, and the browser's menu can add it to the home screen.
online: >-
  Not ready yet. Keep the page open until this line changes. If it doesn't, open the site by its https address in the
  phone's own browser.

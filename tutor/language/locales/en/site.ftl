### The static site.

## What surrounds the tutor on the static site

# What a search engine, or a phone that installs the site, says about it.
site-description = Learn the board game Hive, and find out why a move is or is not legal.
# Beside a bar that shows how much has been downloaded.
site-loading = Getting ready…
site-needs-script = The tutor needs JavaScript. Turn it on, and load this page again.
site-unsupported = This browser cannot run the tutor. Update it, or open this page in a recent Chrome, Firefox or Safari.
site-download-failed = The tutor could not be downloaded. Check your connection, and try again.
site-start-failed = The tutor could not start. Close some other tabs or apps, and try again.
# A button under any of those three.
site-try-again = Try again
site-storage-trouble = This browser is not saving your progress. Export it before you close this page.
# A line at the foot of the screen, and its button.
site-update-ready = A new version is ready.
site-take-update = Update

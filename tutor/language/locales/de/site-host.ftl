site-fault = Im Tutor ist etwas schiefgegangen, darum wurde die Seite neu geöffnet. Dein Fortschritt bleibt erhalten.
site-search-failed = Der Tutor konnte das nicht zu Ende rechnen. Versuch es noch einmal.

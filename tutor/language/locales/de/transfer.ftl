transfer-link = Fortschritt { $can_import ->
    [yes] exportieren oder importieren
   *[no] exportieren
}
transfer-title = { $can_import ->
    [yes] Export und Import
   *[no] Export
}
transfer-about = Dein Fortschritt passt in eine Datei. Heb sie als Sicherung auf, nimm sie auf ein anderes Gerät mit oder gib sie deiner Lehrkraft.
transfer-export = In eine Datei exportieren
transfer-import = Aus einer Datei importieren
transfer-reading = Lese die Datei…
transfer-imported = Dein Fortschritt wurde ersetzt.
transfer-question = Fortschritt ersetzen?
transfer-in-file = In { $name }
transfer-in-copy = Im früheren Fortschritt
transfer-here = Jetzt hier
transfer-holdings = { $lessons } { $lessons ->
    [one] Lektion
   *[other] Lektionen
} geschafft, { GROUPED($answers) } { $answers ->
    [one] Antwort
   *[other] Antworten
} und { GROUPED($games) } { $games ->
    [one] Partie
   *[other] Partien
}.{ $is_used ->
    [yes] { " " }Zuletzt genutzt: { $date }
   *[no] { "" }
}
transfer-what-happens = Beide werden nicht zusammengeführt. Was jetzt hier ist, wird aufbewahrt, und du kannst es zurückholen.
transfer-decline = Nein, alles so lassen
transfer-replace = Ja, { $is_copy ->
    [yes] früheren Fortschritt zurückholen
   *[no] durch die Datei ersetzen
}
transfer-copies = Früheren Fortschritt zurückholen
transfer-copy = Ersetzt: { $date }
transfer-copy-answers = { GROUPED($answers) } { $answers ->
    [one] Antwort
   *[other] Antworten
}
transfer-refused = { $error } Dein Fortschritt wurde nicht verändert.
transfer-file-empty = Diese Datei ist leer.
transfer-file-cut-off = Diese Datei ist unvollständig. Kopiere oder exportiere sie noch einmal.
transfer-file-damaged = Diese Datei ist beschädigt. Kopiere oder exportiere sie noch einmal.
transfer-file-newer = Diese Datei stammt von einem neueren hive-tutor. Aktualisiere diesen, um sie zu importieren.
transfer-file-too-large = Diese Datei überschreitet die Grenze von { $megabytes } MB.
transfer-not-saving = Der Fortschritt lässt sich gerade nicht speichern, darum geht kein Import. Versuch es später noch einmal.
keep-safe-reminder = Sichere deinen Fortschritt
keep-safe-title = Sichern
keep-safe-why = Dein Fortschritt liegt nur in diesem Browser. Der kann ihn löschen, wenn der Platz knapp wird oder du eine Woche nicht da warst.
keep-safe-how = Installierst du den Tutor oder legst ihn auf den Startbildschirm, passiert das seltener. Eine exportierte Datei ist sicher, was der Browser auch tut.
keep-safe-dismiss = Jetzt nicht

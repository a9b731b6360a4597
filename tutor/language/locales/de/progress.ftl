exam-title = Die Regelprüfung
exam-score = { $right } von { $total }
work-own-puzzles = Rätsel deiner Lehrkraft
work-theme = { $theme }: { $count } Rätsel
work-heading-puzzles = Rätsel
work-heading-exam = Prüfung
work-state = { $state ->
    [begun] Begonnen
    [done] Erledigt
    [skipped] Ausgelassen
   *[not_begun] Nicht begonnen
}
work-how-far = { $done } von { $total } erledigt
work-how-well = { $right } von { $tried } auf Anhieb richtig
work-scores = { $count ->
    [1] Ergebnis: { LIST($scores, joiner: "comma") }
   *[other] Ergebnisse der Reihe nach: { LIST($scores, joiner: "comma") }
}
work-far-and-well = { $far } · { $well }
work-ticked = ✓ { $well }
mastery-level = { $level ->
    [shaky] noch wacklig
    [learning] auf gutem Weg
    [mastered] gemeistert
   *[new] noch neu
}
name-advice = Nimm bis zu { $longest } Buchstaben, Ziffern, Leerzeichen, Bindestriche und Apostrophe.
progress-unfit-profile-name = '{ $name }' geht nicht als Profilname.
progress-locked = Der Fortschritt wird nicht gespeichert: Ein anderes Programm sperrt { $path }. Du kannst weitermachen.
progress-from-newer-release = Der Fortschritt wird nicht gespeichert: { $path } stammt von einem neueren hive-tutor und bleibt unberührt. Aktualisiere, um die Datei zu nutzen. Du kannst weitermachen.
progress-unwritable = Der Fortschritt wird nicht gespeichert: { $path } lässt sich nicht schreiben ({ $cause }). Du kannst weitermachen.
progress-damaged = Der Fortschritt wird nicht gespeichert: { $path } lässt sich nicht schreiben (beschädigt). Du kannst weitermachen.
progress-set-aside = Die Fortschrittsdatei war beschädigt. Sie bleibt als { $path } erhalten, und eine neue wird angelegt.
progress-no-such-file = Diese Datei gibt es nicht.
progress-not-a-progress-file = Das ist keine Fortschrittsdatei.
progress-unreadable = Das ist keine Fortschrittsdatei, oder sie ist beschädigt oder stammt von einer neueren Version.
progress-cannot-copy = { $cause }.
progress-class-already-served = Für diese Klasse läuft schon ein anderer hive-tutor. Nutze ihn oder beende ihn erst.
progress-class-folder-unusable = Der Ordner der Klasse ist nicht verwendbar ({ $cause }).
exam-not-stored = Diese Prüfung steht nicht in deinem Fortschritt. Vielleicht gehört sie jemand anderem.
exam-damaged = Diese Prüfung ist beschädigt und lässt sich nicht öffnen.

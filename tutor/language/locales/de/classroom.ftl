class-code = Klassencode
class-register-too-new = Sie stammt von einem neueren hive-tutor. Bitte aktualisieren.
class-register-unusable = Die Klassenliste ist nicht verwendbar ({ $cause }).
class-name-missing = Gib einen Namen an.
class-name-unfit = { $name } geht hier nicht als Name.
class-name-taken = In der Klasse heißt schon jemand { $name }.
class-full = Die Klasse ist voll: Mehr als { $limit } Schüler gehen nicht.
join-heading = Der Klasse beitreten
join-first-name = Vorname
join-initial = Initiale
join-personal-code = Persönlicher Code von deiner Lehrkraft
join-joined-before = Ich war schon einmal dabei
join-submit = Beitreten
join-add-initial = Gib den ersten Buchstaben deines Nachnamens an. Oder, wenn du das bist, deinen persönlichen Code.
join-wrong-class-code = Das ist nicht der Klassencode. Schau auf den Bildschirm deiner Lehrkraft.
join-wrong-personal-code = Diesen persönlichen Code hat niemand. Frag deine Lehrkraft nach deinem.
join-too-many-guesses = Zu viele falsche Codes. Lies den Code noch einmal, warte { $seconds } { $seconds ->
    [one] Sekunde
   *[other] Sekunden
} und versuch es wieder.
join-you-are = Du bist { $name }
join-go-on = Weiter
join-leave = Das Gerät jemand anderem geben
join-coming-back = Um danach zurückzukommen, frag deine Lehrkraft nach deinem persönlichen Code.
join-in-teachers-browser = Dies ist der Browser der Lehrkraft. Ein Beitritt schließt hier ihre Seiten, bis der Link im Terminal erneut geöffnet wird.
join-to-be-saved = Antworten werden hier nicht gespeichert. Als Schüler beitreten
class-lesson-unavailable = Diese Lektion lässt sich gerade nicht öffnen. Sag es deiner Lehrkraft.
class-puzzle-unavailable = Ein Rätsel lässt sich gerade nicht öffnen und fällt weg.
teacher-slips = Codezettel
teacher-slips-note = Diese Seite drucken und zerschneiden. Nicht am Beamer zeigen.
slip-personal-code = Persönlicher Code
slip-how = Wähle „{ $choice }“.
teacher-new-address = Die Adresse dieses Laptops ist jetzt { $address }. Die Schüler brauchen sie und ihre persönlichen Codes.
teacher-slip = Codezettel
teacher-change-personal-code = Code ändern
teacher-removed = Entfernt und zurückgezogen
teacher-nothing-removed = Hier ist nichts.
teacher-just-removed = Entfernt: { $name }
teacher-just-withdrawn = Zurückgezogen: { $work }
teacher-put-back = Zurückholen
teacher-erase = Löschen
teacher-erasure-question = { $name } löschen?
teacher-erasure-result = Name, Antworten und Partien werden gelöscht. Das lässt sich nicht rückgängig machen.
teacher-not-set = Der Auftrag wurde nicht erteilt: Seine Datei ist defekt oder fehlt.
teacher-no-lessons-there = Dort liegt keine Lektionsdatei.
poster-heading = Scanne das Quadrat oder öffne
poster-square = Ein Code zum Scannen
poster-other-addresses = In einem anderen Netz dieses Rechners: { LIST($addresses, joiner: "comma") }
teacher-heading = Deine Klasse
teacher-show-poster = Zugang zeigen
teacher-left-out = Ausgelassen: { $problem }
teacher-nobody = Noch ist niemand beigetreten.
teacher-file-problems = Deine Lektionsdateien haben Probleme
teacher-pupils = Schüler
teacher-needs-help = Wer Hilfe braucht
teacher-nobody-stuck = Niemand hängt fest.
teacher-here = Gerade da: { $count } von { $pupils }
teacher-more = { $count } mehr
teacher-now = Jetzt
teacher-pupil-away = Abwesend
teacher-pupil-choosing = Wählt gerade aus
teacher-pupil-on-page = { $lesson }, Seite { $page } von { $pages }
teacher-pupil-idle = { $activity }, seit { $minutes } { $minutes ->
    [one] Minute
   *[other] Minuten
} inaktiv
teacher-pupil-stuck = Hängt fest: { $count }-mal in Folge falsch
teacher-pupil-unsaved = Die Antworten werden nicht gespeichert
class-troubles = Am häufigsten falsch
teacher-trouble = { $rule }: { $count } von { $pupils } { $pupils ->
    [one] Schüler
   *[other] Schülern
}
class-by-chapter = Erledigte Aufgaben nach Kapitel (%)
teacher-grid-of-chapters = Nach Kapitel
teacher-grid-of-rules = Nach Regel
teacher-column-pupil = Name
teacher-column-exam = Prüfung
teacher-see-mistakes = { $level }: Fehler ansehen
teacher-work-that-is-set = Erteilte Aufträge
teacher-no-work = Es gibt keinen Auftrag.
teacher-work-cannot-open = Für Schüler nicht zu öffnen
teacher-work-done = Erledigt: { $done } von { $pupils }.
teacher-work-missing = Für Schüler nicht zu öffnen: Die Datei ist defekt oder fehlt. Sobald sie repariert ist, geht es wieder.
teacher-column-how-far = Wie weit
teacher-column-how-well = Wie gut
teacher-withdraw = Zurückziehen
teacher-set-work = Auftrag erteilen
teacher-work-to-set = Auftrag
teacher-set-it = Erteilen
teacher-paper = Papier
teacher-sheet-topic = Thema { $number }
teacher-sheet-no-topic = Keines
teacher-sheet-count = Zahl der Fragen
teacher-sheet-rules = Regeln
teacher-sheet-puzzles = Rätsel
teacher-make-sheet = Arbeitsblatt erstellen
teacher-reference-card = Regelkarte
teacher-sheet-not-numbers = Anzahl und Startwert müssen ganze Zahlen sein.
teacher-code-note = Wer beigetreten ist, bleibt auch nach einer Änderung dabei.
teacher-change-code = Code ändern
teacher-personal-code = Persönlicher Code für ein anderes Gerät: { $code }
teacher-lessons-finished = Lektionen beendet oder übersprungen: { $done } von { $total }
teacher-puzzles-solved = Gelöste Rätsel: { $count }
teacher-exam-scores = Prüfung: { LIST($scores, joiner: "comma") }
teacher-recent-mistakes = Letzte Fehler
teacher-see-their-mistakes = Weitere Fehler ansehen
teacher-name = Name
teacher-rename = Umbenennen
teacher-remove = Aus der Klasse entfernen
teacher-back = Zurück zur Klasse
teacher-removal-question = { $name } entfernen?
teacher-removal-result = Die Person wird abgemeldet. Ihre Arbeit bleibt erhalten, und du kannst sie zurückholen.
teacher-removal-no = Behalten
teacher-removal-yes = Entfernen
teacher-mistakes = Fehler
teacher-mistakes-of-pupil = { $name }: { $topic }
teacher-no-mistakes = Es wurde kein Fehler mit seiner Stellung gespeichert.
teacher-mistakes-limit = Gezeigt werden höchstens { $limit }, die häufigsten und neuesten zuerst. Ein Zeichen in der Klassentabelle öffnet die Fehler einer Person zu einer Regel.
pupil-mistake-task-routine = Die Fünf-Schritte-Routine
pupil-mistake-task-judge = { CAPITAL(SIDE($side)) } am Zug: { $move }. Ist das erlaubt?
pupil-mistake-move = { CAPITAL(SIDE($side)) } am Zug: { $move }
pupil-mistake-lift = { CAPITAL(PIECE($piece, case: "acc")) } anheben: { $verdict }
pupil-mistake-is-legal = Es ist erlaubt
pupil-mistake-said-legal = Antwort: erlaubt
pupil-mistake-said-illegal = Antwort: verboten
pupil-mistake-said-rule = Falsche Regel genannt: { $rule }
pupil-mistake-said-legal-or-wrong-rule = „Erlaubt“ geantwortet oder die falsche Regel genannt
pupil-mistake-said-empty = Antwort: Nach dem Anheben ist das Feld leer
pupil-mistake-said-occupied = Antwort: Nach dem Anheben ist das Feld besetzt
pupil-mistake-said-groups = Antwort: Nach dem Anheben { $groups ->
    [one] bleibt { $groups } Gruppe
   *[other] bleiben { $groups } Gruppen
}
pupil-mistake-marked = { $count } { $count ->
    [one] Feld
   *[other] Felder
} markiert.
pupil-mistake-marked-nothing = Nichts markiert.
pupil-mistake-marks-wrong = Falsch (×): { $count }.
pupil-mistake-marks-missed = Übersehen (o): { $count }.
pupil-mistake-missed-landing = Dieses Feld nicht markiert
pupil-mistake-wrong-landing = Dieses Feld markiert
pupil-mistake-pin = { CAPITAL(PIECE($piece, case: "acc")) } { $is_pinned ->
    [yes] nicht markiert
   *[no] markiert
}
pupil-mistake-option = Eine falsche Antwort: { $option }
pupil-mistake-not-kept = Die Antwort selbst wurde nicht gespeichert
pupil-mistake-missed-goal = Erlaubt, löst aber die Aufgabe nicht
pupil-mistake-times = { $count }-mal falsch beantwortet
teacher-project = Die Klasse fragen
projector-heading = Fragen an die Klasse
projector-move = { CAPITAL(SIDE($side)) } am Zug: { $move }
projector-is-it-legal = Ist das erlaubt? Warum?
projector-does-it-work = Schafft dieser Zug das?
projector-is-it-pinned = Ist { PIECE($piece) } gefesselt?
projector-count = { $number } von { $total }
projector-show-answer = Antwort zeigen
projector-next = Nächste Frage
projector-back = Zurück
class-report-exam = Die Prüfung
class-report-score = { $name }: { $score }
class-report-rules = Regeln: { $key }
class-report-trouble = { $rule }: { $pupils } { $pupils ->
    [one] Person
   *[other] Personen
}, { $mistakes } { $mistakes ->
    [one] Fehler
   *[other] Fehler
}
class-report-not-a-pupil = { $name } (kein Schüler)
class-report-work = Auftrag: { $work }
class-report-bad-register = Diese Klassenliste ist nicht lesbar, daher fehlen ihre Aufträge.
class-report-empty = In { $folder } gibt es noch keinen Fortschritt.
class-report-no-files = Dieser Ordner enthält keine { $suffix }-Dateien.
class-report-unknown-lessons = Beendete Lektionen zählen ohne ihre Dateien nicht: { LIST($lessons, joiner: "comma") }. Ergänze --lessons PATH.
class-lessons-left-out = Einige Lektionen der Klasse fehlen. { $problem }

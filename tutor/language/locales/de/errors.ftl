error-at = { $place }: { $cause }
did-you-mean = Meintest du '{ $guess }'?
system-reason = { $code ->
    [ENOENT] Datei oder Ordner nicht gefunden
    [EACCES] Keine Berechtigung
    [EISDIR] Das ist ein Ordner
    [ENOSPC] Kein Speicherplatz mehr frei
   *[other] { $reason }
}
stored-words-lost = Diese Notiz lässt sich nicht anzeigen.

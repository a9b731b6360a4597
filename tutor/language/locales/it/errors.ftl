error-at = { $place }: { $cause }
did-you-mean = Intendevi '{ $guess }'?
system-reason = { $code ->
    [ENOENT] Il file o la cartella non esiste
    [EACCES] Permesso negato
    [EISDIR] È una cartella
    [ENOSPC] Spazio esaurito sul dispositivo
   *[other] { $reason }
}
stored-words-lost = Questa nota non si può mostrare.

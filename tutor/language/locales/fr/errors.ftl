error-at = { $place } : { $cause }
did-you-mean = Voulais-tu dire « { $guess } » ?
system-reason = { $code ->
    [ENOENT] Ce fichier ou dossier n'existe pas
    [EACCES] Permission refusée
    [EISDIR] C'est un dossier
    [ENOSPC] Il n'y a plus de place sur le disque
   *[other] { $reason }
}
stored-words-lost = Cette note ne peut pas être affichée.

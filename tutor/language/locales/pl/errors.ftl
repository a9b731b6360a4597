error-at = { $place }: { $cause }
did-you-mean = Czy chodzi o '{ $guess }'?
system-reason = { $code ->
    [ENOENT] Nie ma takiego pliku ani folderu
    [EACCES] Brak uprawnień
    [EISDIR] To jest folder
    [ENOSPC] Brak miejsca na dysku
   *[other] { $reason }
}
stored-words-lost = Nie można pokazać tej notatki.

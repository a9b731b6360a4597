error-at = { $place }: { $cause }
did-you-mean = Você quis dizer '{ $guess }'?
system-reason =
    { $code ->
        [ENOENT] Arquivo ou pasta inexistente
        [EACCES] Permissão negada
        [EISDIR] É uma pasta
        [ENOSPC] Não há espaço no disco
       *[other] { $reason }
    }
stored-words-lost = Esta nota não pode ser mostrada.

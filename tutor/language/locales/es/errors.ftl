error-at = { $place }: { $cause }
did-you-mean = ¿Quisiste decir '{ $guess }'?
system-reason = { $code ->
    [ENOENT] No existe ese archivo o carpeta
    [EACCES] Permiso denegado
    [EISDIR] Es una carpeta
    [ENOSPC] No queda espacio en el dispositivo
   *[other] { $reason }
}
stored-words-lost = No se puede mostrar esta nota.

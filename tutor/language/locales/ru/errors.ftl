error-at = { $place }: { $cause }
did-you-mean = Может быть, '{ $guess }'?
system-reason = { $code ->
    [ENOENT] Нет такого файла или папки
    [EACCES] Нет доступа
    [EISDIR] Это папка
    [ENOSPC] На диске нет места
   *[other] { $reason }
}
stored-words-lost = Эту заметку не удаётся показать.

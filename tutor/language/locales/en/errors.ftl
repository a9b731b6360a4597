### What any error is made of.

# $place is a file, or a part of one.
error-at = { $place }: { $cause }

did-you-mean = Did you mean '{ $guess }'?

# $reason is the operating system's own wording, such as "Permission denied". To say it in another language, select on
# $code, which is a name such as ENOENT, EACCES, EISDIR or ENOSPC.
system-reason = { $reason }

# This stands in for a note that was stored by another release, or that is damaged.
stored-words-lost = This note cannot be shown.

### Reading and saving files.

## Reading. The file's name stands before each of these.

# $reason is the operating system's, such as "No such file or directory".
file-cannot-be-read = { $reason }.
file-too-large = This is larger than the limit of { $megabytes } MB. Split it into smaller files.
file-not-text = This is not a text file.

archive-no-games = This archive holds no game files ({ LIST($suffixes, joiner: "comma") }).
archive-too-large = Unpacked, this archive is larger than the limit of { $megabytes } MB. Unpack it, and give the folder instead.
archive-unusual = This archive uses an unusual compression. Unpack it, and give the folder instead.

# $detail is in English.
archive-spoilt = This zip archive cannot be read: { $detail }.

## The games of a file

source-is-json = This is JSON, which the tutor does not read. Download the game as PGN, and open that.
source-no-such-game = There is no game { $number }: choose from 1 to { $count }.
source-first-of-several = This is the first of { $count } games. --game N picks another.

# Where a game is, such as "club.zip, game 2, ana.sgf".
source-place = { LIST($parts, joiner: "comma") }

# This is one part of the place above.
source-game-number = game { $number }

## Saving

save-not-a-file = { $path } is not an ordinary file, so it cannot be written.
save-already-there = { $path } already exists.

# $reason is the operating system's, such as "Permission denied".
save-failed = { $path } cannot be written: { $reason }.

### Why another program's engine cannot be the opponent.

engine-command-empty = The engine command is empty.

# $detail is in English.
engine-command-unreadable = The engine command '{ $command }' cannot be read: { $detail }.
engine-not-a-program = The engine '{ $program }' is not a program that can be run.

# $reason is the operating system's, such as "Permission denied".
engine-cannot-start = The engine '{ $command }' cannot be started: { $reason }.
# $seconds is a text, such as "2.5", so write the unit in a form that suits any number.
engine-too-slow = The engine did not answer within { $seconds } seconds.
engine-stopped = The engine stopped running before it answered.
engine-fault = The engine reported a fault: '{ $line }'.
engine-endless = The engine sends lines without end.
engine-not-a-move = The engine answered '{ $answer }', which is not a move.
engine-illegal-move = The engine played '{ $answer }', which is illegal.
engine-refuses-queen-first = The engine cannot take this game: it opens with a Queen, which most engines forbid.
engine-calls-a-draw = The engine calls this game drawn by repetition, by its own count, and will not play on.

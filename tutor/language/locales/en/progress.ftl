### A learner's record, and the work that a teacher sets.

exam-title = The rules exam
# A score in a table or a list of pupils.
exam-score = { $right } of { $total }

## The titles of set work, and the headings that a teacher finds them under.

work-own-puzzles = Your teacher's puzzles
# $theme is a title, such as "Win in two".
work-theme = { $theme }: { $count } puzzles
work-heading-puzzles = Puzzles
work-heading-exam = Exam

## How far a pupil has got with set work, and how well. Each is a short note beside the work's title or the pupil's name.

# Each is said of a lesson, a set of puzzles or an exam.
work-state = { $state ->
    [begun] Begun
    [done] Done
    [skipped] Skipped
   *[not_begun] Not begun
}
work-how-far = { $done } of { $total } done
work-how-well = { $right } of { $tried } right first time
# $scores are an exam's, such as "17 of 20", the earliest first.
work-scores = { $count ->
    [1] scored { LIST($scores, joiner: "comma") }
   *[other] scored { LIST($scores, joiner: "comma") }, in that order
}
# $far is a state or "2 of 5 done". $well is one of the two messages above.
work-far-and-well = { $far } · { $well }
work-ticked = ✓ { $well }

## How well a rule is known. Each is a short note beside the rule's title.

# Each is said of a rule. [learning] lies between [new] and [mastered].
mastery-level = { $level ->
    [shaky] worth another look
    [learning] on the way
    [mastered] mastered
   *[new] not met
}

## Names.

# This follows a sentence which says that the name of a profile or a pupil is unfit.
name-advice = Use up to { $longest } letters, digits, spaces, hyphens and apostrophes.
progress-unfit-profile-name = '{ $name }' cannot be a profile name.

## Trouble with the progress file. $cause is the system's own report, and $path is the file.

progress-locked = Progress is not being saved: { $path } is locked by another program. You can carry on.
progress-from-newer-release = Progress is not being saved: { $path } was written by a newer hive-tutor, so it is left alone. Upgrade to use it. You can carry on.
progress-unwritable = Progress is not being saved: { $path } cannot be written ({ $cause }). You can carry on.
progress-damaged = Progress is not being saved: { $path } cannot be written (it is damaged). You can carry on.
progress-set-aside = The progress file was damaged. It is kept as { $path }, and a new one is begun.

## Errors that follow the name of a file or a folder.

progress-no-such-file = There is no such file.
progress-not-a-progress-file = This is not a progress file.
progress-unreadable = This is not a progress file, or it is damaged, or it is from a newer release.
progress-cannot-copy = { $cause }.
progress-class-already-served = Another hive-tutor is serving this class already. Use that one, or stop it first.
progress-class-folder-unusable = The class's folder cannot be used ({ $cause }).

## A stored exam that cannot be opened.

exam-not-stored = That exam is not in your progress. It may be someone else's.
exam-damaged = That exam is damaged, and cannot be opened.

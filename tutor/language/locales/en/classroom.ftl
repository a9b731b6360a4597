### A class: its register, joining it, the teacher's pages, and what `hive-tutor class` prints.

## The register

# A heading, and the label of the box that the code is typed in.
class-code = Class code
# This and the next follow the name of the register's file.
class-register-too-new = It was written by a newer hive-tutor. Upgrade to use it.
class-register-unusable = The class's register cannot be used ({ $cause }).
class-name-missing = Give a name.
class-name-unfit = { $name } cannot be a name here.
class-name-taken = There is already a pupil called { $name }.
class-full = The class is full: { $limit } pupils is the limit.

## Joining

join-heading = Join the class
# The labels of the form's boxes. An initial is the first letter of a family name.
join-first-name = First name
join-initial = Initial
join-personal-code = Personal code, from your teacher
# Tapping this reveals the box for the personal code.
join-joined-before = I have joined before
# The form's button.
join-submit = Join
join-add-initial = Add the first letter of your family name. Or, if that is you, use your personal code.
join-wrong-class-code = That is not the class code. Look at the teacher's screen.
join-wrong-personal-code = That is nobody's personal code. Ask your teacher for yours.
join-too-many-guesses = { $seconds ->
    [one] Too many wrong codes. Read the code again, wait { $seconds } second, and try once more.
   *[other] Too many wrong codes. Read the code again, wait { $seconds } seconds, and try once more.
}
# The heading, the two buttons and the note that a pupil sees who has joined already.
join-you-are = You are { $name }
join-go-on = Go on
join-leave = Let someone else use this device
join-coming-back = To come back after that, ask your teacher for your personal code.
join-in-teachers-browser = This is the teacher's browser. Joining here closes the teacher's pages, until the link in the terminal is opened again.
# A link on the home screen of the teacher's browser.
join-to-be-saved = Answers here are not saved. Join as a pupil
# A pupil is told one of these when a file of the teacher's is broken or missing.
class-lesson-unavailable = This lesson cannot be opened just now. Tell your teacher.
class-puzzle-unavailable = One puzzle cannot be opened just now, and is left out.

## Slips of paper with each pupil's personal code

# The page's heading, and the button that leads to it.
teacher-slips = Code slips
teacher-slips-note = Print this page, and cut it up. Keep it off the projector.
slip-personal-code = Personal code
# $choice is the text that a pupil taps on the form for joining.
slip-how = Choose “{ $choice }”.
teacher-new-address = This laptop's address is now { $address }. Pupils need it, and their personal codes.

# Two buttons under a pupil's personal code.
teacher-slip = Their slip
teacher-change-personal-code = Change their code

## Removed pupils, withdrawn work and broken files

# The page's heading, and the button that leads to it.
teacher-removed = Removed and withdrawn
teacher-nothing-removed = There is nothing here.
teacher-just-removed = Removed: { $name }
teacher-just-withdrawn = Withdrawn: { $work }
# The buttons that undo a removal, and that delete a removed pupil's data.
teacher-put-back = Put back
teacher-erase = Erase
teacher-erasure-question = Erase { $name }?
teacher-erasure-result = Their name, answers and games are deleted. This cannot be undone.
teacher-not-set = That work was not set: its file is broken or missing.
# This follows the path of a file or a folder.
teacher-no-lessons-there = No lesson file is there.

## The poster, which is projected for pupils to join by

# The address stands under this heading, and a QR code beside it.
poster-heading = Scan the square, or go to
# What a screen reader calls the QR code.
poster-square = A code to scan
poster-other-addresses = On another of this machine's networks: { LIST($addresses, joiner: "comma") }

## The teacher's main page

teacher-heading = Your class
# A button that opens the poster.
teacher-show-poster = Show how to join
# $problem says what is wrong with one of the teacher's lesson files.
teacher-left-out = Left out: { $problem }
teacher-nobody = Nobody has joined yet.
# Tapping this reveals the problems.
teacher-file-problems = Your lesson files have problems
# A link to the list of pupils, and its heading.
teacher-pupils = Pupils
# The heading over the pupils who are stuck, and what stands there if none is.
teacher-needs-help = Who needs help
teacher-nobody-stuck = Nobody is stuck.
# A link to the list of pupils. $count of them are using the tutor just now.
teacher-here = Here now: { $count } of { $pupils }
# A link under a list of pupils or of work that has been cut short.
teacher-more = { $count } more

# The heading over what each pupil is doing. The messages after it stand under a pupil's name.
teacher-now = Now
# It is said of a pupil, whose gender is not known.
teacher-pupil-away = Away
teacher-pupil-choosing = Choosing what to do
teacher-pupil-on-page = { $lesson }, page { $page } of { $pages }
# $activity is the heading of the pupil's screen, or one of the two messages above.
teacher-pupil-idle = { $minutes ->
    [one] { $activity }, idle for { $minutes } minute
   *[other] { $activity }, idle for { $minutes } minutes
}
teacher-pupil-stuck = Stuck: { $count } wrong in a row
teacher-pupil-unsaved = Their answers are not being saved

# The heading over the rules that most pupils have got wrong, and the button for each.
class-troubles = Most often wrong
teacher-trouble = { $pupils ->
    [one] { $rule }: { $count } of { $pupils } pupil
   *[other] { $rule }: { $count } of { $pupils } pupils
}

# The heading of the grid of pupils and chapters, and the link to that grid.
class-by-chapter = Exercises done, by chapter (%)
teacher-grid-of-chapters = By chapter
# The link to the grid of pupils and rules.
teacher-grid-of-rules = By rule
# Two headings of columns.
teacher-column-pupil = Pupil
teacher-column-exam = Exam
# What a screen reader says of a sign in the grid. $level is how well the pupil knows the rule.
teacher-see-mistakes = { $level }: see the mistakes

# The heading over the work that pupils have been given. The messages after it follow a title.
teacher-work-that-is-set = Work that is set
teacher-no-work = No work is set.
teacher-work-cannot-open = Pupils cannot open it
teacher-work-done = Done by { $done } of { $pupils }.
teacher-work-missing = Pupils cannot open it: its file is broken or missing. It comes back when the file is mended.
# Two headings of columns, over "2 of 5 done" and "1 of 2 right first time".
teacher-column-how-far = How far
teacher-column-how-well = How well
# A button that takes a piece of work back.
teacher-withdraw = Withdraw

# The heading, the list's name and the button of the form that gives pupils work.
teacher-set-work = Set work
teacher-work-to-set = Work to set
teacher-set-it = Set it

# The heading of the form that makes sheets to print.
teacher-paper = Paper
# The labels of its lists of topics, the choice that leaves a list unused, and the label of its number.
teacher-sheet-topic = Topic { $number }
teacher-sheet-no-topic = None
teacher-sheet-count = How many questions
# Two headings in each list.
teacher-sheet-rules = Rules
teacher-sheet-puzzles = Puzzles
# Its two buttons.
teacher-make-sheet = Make a worksheet
teacher-reference-card = Reference card
teacher-sheet-not-numbers = The count and the seed must be whole numbers.

# This follows the class code.
teacher-code-note = Pupils who have joined stay in if it changes.
teacher-change-code = Change the code

## The teacher's page about one pupil

teacher-personal-code = Personal code, for another device: { $code }
teacher-lessons-finished = Lessons finished or skipped: { $done } of { $total }
teacher-puzzles-solved = Puzzles solved: { $count }
# Each score reads like "17 of 20". The earliest comes first.
teacher-exam-scores = Exam: { LIST($scores, joiner: "comma") }
teacher-recent-mistakes = Recent mistakes
teacher-see-their-mistakes = See more of their mistakes
# The label of the box with the pupil's name, and its button.
teacher-name = Name
teacher-rename = Rename
teacher-remove = Remove from the class
teacher-back = Back to the class
teacher-removal-question = Remove { $name }?
# "They" is one pupil, whose gender is not known.
teacher-removal-result = They are signed out. Their work is kept, and you can put them back.
teacher-removal-no = Keep them
teacher-removal-yes = Remove them

## Pupils' mistakes

# The page's heading.
teacher-mistakes = Mistakes
# $topic is the heading above, or the title of a rule.
teacher-mistakes-of-pupil = { $name }: { $topic }
teacher-no-mistakes = No mistake has been kept with its position.
teacher-mistakes-limit = At most { $limit } are shown, the commonest and latest first. A sign in the class's grid opens one pupil's for one rule.
# Under each picture stand the task, the pupil's answer, and a verdict.
pupil-mistake-task-routine = The five-step routine
pupil-mistake-task-judge = { SIDE($side) } to move: { $move }. Is it legal?
pupil-mistake-move = { SIDE($side) } to move: { $move }
# $verdict is a headline, such as "That Ant is pinned".
pupil-mistake-lift = Lift { PIECE($piece) }: { $verdict }
pupil-mistake-is-legal = It is legal
# These say what a pupil answered. They name nobody, since they are projected.
pupil-mistake-said-legal = Answered: legal
pupil-mistake-said-illegal = Answered: illegal
# $rule is a rule's title.
pupil-mistake-said-rule = Named the wrong rule: { $rule }
pupil-mistake-said-legal-or-wrong-rule = Answered “legal”, or named the wrong rule
pupil-mistake-said-empty = Answered: the lift leaves its hex empty
pupil-mistake-said-occupied = Answered: the lift leaves its hex occupied
pupil-mistake-said-groups = { $groups ->
    [one] Answered: the lift leaves { $groups } group
   *[other] Answered: the lift leaves { $groups } groups
}
pupil-mistake-marked = { $count ->
    [one] Marked { $count } hex.
   *[other] Marked { $count } hexes.
}
pupil-mistake-marked-nothing = Marked nothing.
# The picture shows the signs that are in brackets.
pupil-mistake-marks-wrong = Wrong (×): { $count }.
pupil-mistake-marks-missed = Missed (o): { $count }.
pupil-mistake-missed-landing = Did not mark this hex
pupil-mistake-wrong-landing = Marked this hex
pupil-mistake-pin = { $is_pinned ->
    [yes] Did not mark { PIECE($piece) }
   *[no] Marked { PIECE($piece) }
}
pupil-mistake-option = A wrong answer: { $option }
pupil-mistake-not-kept = The answer itself was not kept
pupil-mistake-missed-goal = Legal, but it does not do the task
# $count is at least 2.
pupil-mistake-times = Answered wrongly { $count } times

## The projector, which puts mistakes to the class as questions

# A button that opens it, and its heading.
teacher-project = Ask the class
projector-heading = Questions for the class
projector-move = { SIDE($side) } to move: { $move }
# The first two questions follow a move. The second follows its task too.
projector-is-it-legal = Is it legal? Why?
projector-does-it-work = Does this move do it?
projector-is-it-pinned = Is { PIECE($piece) } pinned?
# Which question this is.
projector-count = { $number } of { $total }
# Three buttons.
projector-show-answer = Show the answer
projector-next = Next question
projector-back = Back

## What `hive-tutor class` prints

# The heading over the pupils' scores.
class-report-exam = The exam
class-report-score = { $name }: { $score }
# The heading of the grid of pupils and rules. $key says what each sign means.
class-report-rules = Rules: { $key }
class-report-trouble = { $rule }: { $pupils ->
    [one] { $pupils } pupil
   *[other] { $pupils } pupils
}, { $mistakes ->
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}
# This is the name of a row that is a profile, such as the teacher's own.
class-report-not-a-pupil = { $name } (not a pupil)
# The heading over a piece of work. $work is its title.
class-report-work = Set work: { $work }
class-report-bad-register = This register cannot be read, so its set work is left out.
class-report-empty = There is no progress in { $folder } yet.
class-report-no-files = This folder holds no { $suffix } files.
class-report-unknown-lessons = Finished lessons are not counted without their files: { LIST($lessons, joiner: "comma") }. Add --lessons PATH.
# $problem is a whole sentence.
class-lessons-left-out = Some of the class's lessons are left out. { $problem }

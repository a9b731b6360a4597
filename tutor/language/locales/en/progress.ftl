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

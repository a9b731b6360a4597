### Lessons, practice, the exam and the five-second routine.

## The headings of rounds of practice.

round-plain = Practice
round-today = Today's practice
round-any-rule = Any rule
round-mistakes = Your mistakes
# The puzzles from the user's own files.
round-own = Your own
round-pins = Mark the pins
round-landings = Mark the landings

"""These activities set the learner tasks: lessons, practice, the exam and the five-second routine."""

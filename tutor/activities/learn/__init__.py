"""The activities that set tasks: lessons, practice, the exam and the timed routine."""

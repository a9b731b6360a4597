"""Moves that are typed in the learner's language are put into the tokens that `typed.py` reads."""

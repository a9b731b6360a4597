"""These modules work out what a learner's record adds up to: what is done, what is mastered and what is due."""

"""This package is one learner's record: what it holds, how it is stored, and what it adds up to."""

"""This package finds games in text that people paste, whatever stands round them."""

"""Lesson files, their exercises, and the grading of answers."""

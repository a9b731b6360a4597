"""This module asks a learner's record about set work."""

from tutor.progress.summary.work_progress import WorkState, progress_with


def is_done(work, course, journal):
    return progress_with(work, course, journal).state is WorkState.DONE

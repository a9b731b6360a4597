"""This module says which topics are waiting in today's practice. The first screen asks, so it reads no puzzles."""

from tutor.course.files.contents import Course
from tutor.course.files.lesson import is_built_in
from tutor.progress.record.daily import DAILY_NOTE, is_daily_done
from tutor.progress.record.kept import MISTAKES
from tutor.progress.storage.progress import Progress
from tutor.rules.ids import LEARNABLE


def is_practice_done_today(progress: Progress) -> bool:
    """Return whether the learner has finished today's practice."""
    return is_daily_done(progress.note(DAILY_NOTE), progress.clock())


def topics_due(course: Course, progress: Progress) -> list[str]:
    """Return the topics that are due, leaving out those for which practice has nothing to give."""
    cards = progress.cards()
    now = progress.clock()  # It is read second, since a card that has just been made again may be due from then.
    return [card.topic for card in cards if card.due <= now and _is_offered(card.topic, course, progress)]


def _is_offered(topic: str, course: Course, progress: Progress) -> bool:
    if topic in LEARNABLE:
        return True
    if topic == MISTAKES:
        return bool(progress.mistakes())
    # Every theme has a built-in file of puzzles, which is named after it.
    return any(path.stem == topic and is_built_in(path) for path in course.puzzle_files)

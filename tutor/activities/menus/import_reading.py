"""Reading a file that is to be imported, and saying what a record holds."""

from contextlib import closing
from typing import NamedTuple

from tutor.activities.play.stored_matches import unfinished_matches
from tutor.errors import naming
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.progress import Progress
from tutor.progress.storage.transfer import sound_file
from tutor.search.budget import Budget


class Holdings(NamedTuple):
    """What a record holds, in the terms by which a learner would know it."""

    done: set[str]
    answers: int
    games: int  # This counts the kept games and the unfinished ones.
    last_used: float  # This is the time of the latest answer or game, or 0 if there is none.


class ReadFile(NamedTuple):
    """A file that has been found sound."""

    data: bytes
    holdings: Holdings


def holdings_of(progress: Progress) -> Holdings:
    """Return what a record holds."""
    unfinished = [place.match.begun_at for place in unfinished_matches(progress)]
    last_used = max([progress.last_stored_at(), *unfinished])
    return Holdings(progress.done(), progress.answer_count(), progress.kept_game_count() + len(unfinished), last_used)


def read_file(name: str, data: bytes, _: Budget) -> ReadFile:
    """Check a file, as a search. Raises TutorError, with the file's name, if it cannot be imported."""
    with naming(name):
        sound = sound_file(data)
    with closing(Journal()) as journal:
        journal.replace(sound)
        return ReadFile(sound, holdings_of(journal))

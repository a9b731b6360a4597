"""The ideas of the turning points in the learner's games: how they are stored, and what they add up to.

Each side of a kept game has a note of idea ids. Another review writes the same note again, so it counts nothing twice.
"""

from collections import Counter
from collections.abc import Iterable

from tutor.activities.core.effects import Remember, Write
from tutor.activities.play.kept_games import stored_moves
from tutor.coach.turning.point import MOST_POINTS, TurningIdea, TurningPoint
from tutor.progress.record.kept import game_ideas_note
from tutor.progress.storage.progress import Progress
from tutor.rules.pieces import Colour


def keeping_ideas(progress: Progress, key: str, side: Colour, points: Iterable[TurningPoint]) -> list[Write]:
    """Return the write that stores the ideas of one side's turning points, unless they are stored already."""
    note = game_ideas_note(key, side)
    ids = " ".join(point.idea for point in points if point.idea)
    return [] if progress.note(note) == ids else [Remember(note, ids)]


def idea_totals(progress: Progress) -> Counter[TurningIdea]:
    """Return how often each idea has come up on the learner's own side. Of two that tie, the more recent is first.

    The same moves count once, even if they are kept twice under different players' names.
    """
    ids_by_game: dict[tuple[str, str], list[str]] = {}
    for kept in progress.games():
        if kept.side and (ids := progress.note(game_ideas_note(kept.key, kept.side))):
            ids_by_game.setdefault((stored_moves(kept), kept.side), ids.split()[:MOST_POINTS])
    known = set(TurningIdea)
    return Counter(TurningIdea(idea) for ids in ids_by_game.values() for idea in ids if idea in known)

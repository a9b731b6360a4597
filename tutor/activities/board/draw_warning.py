"""The warning, in any game, that a position has occurred twice and that a third time is a draw."""

from tutor.activities.core.view import Role, Text
from tutor.language.message import Message
from tutor.rules.game import GameState
from tutor.rules.pieces import Colour
from tutor.rules.repetition import DRAWING_COUNT, occurrences


def draw_warning(game: GameState, you: Colour | None) -> list[Text]:
    """Return the warning that is due, if one is. `you` is the learner's side, if they have one.

    The tutor replies at once, so a warning about the learner's own move stays until their next.
    """
    count = len(occurrences(game))
    if count == DRAWING_COUNT - 1:
        words = Message("board-second-time")
    elif count == 1 and game.position.to_move is you and game.previous and _stands_twice(game.previous):
        words = Message("board-second-time-before-reply")
    else:
        return []
    return [] if game.position.result() else [Text(words, Role.PROMPT, lead=Message("board-second-time-lead"))]


def _stands_twice(game: GameState) -> bool:
    return len(occurrences(game)) == DRAWING_COUNT - 1

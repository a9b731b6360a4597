"""What the learner's record keeps from one doubt to the next: the last shape, and the expansions in play."""

from tutor.activities.core.effects import Remember
from tutor.errors import TutorError
from tutor.explainer.doubts.doubt import Doubt
from tutor.explainer.doubts.shapes import format_hexes, parse_shape
from tutor.progress.record.drafts import HasNotes
from tutor.rules.hexes import Hex
from tutor.rules.pieces import GAME_TYPES, GameType

_SHAPE_NOTE = "last-shape"  # Only the last is kept here. Every doubt is whole in its address.
_GAME_TYPE_NOTE = "table-pieces"
GAME_TYPES_BY_NAME = {str(game_type): game_type for game_type in GAME_TYPES}


def last_shape(progress: HasNotes) -> tuple[Hex, ...]:
    """Return the tiles that the learner laid last. There are none if the note is missing or damaged."""
    try:
        return parse_shape(progress.note(_SHAPE_NOTE))
    except TutorError:
        return ()


def usual_game_type(progress: HasNotes) -> GameType | None:
    """Return the type of game that the learner plays at their table, if they have said."""
    return GAME_TYPES_BY_NAME.get(progress.note(_GAME_TYPE_NOTE))


def remembering(before: Doubt, after: Doubt) -> list[Remember]:
    """Return the writes that keep whatever a change to a doubt has shown."""
    writes = []
    if after.tiles != before.tiles:
        writes.append(Remember(_SHAPE_NOTE, format_hexes(after.tiles)))
    if after.game_type != before.game_type:
        writes.append(Remember(_GAME_TYPE_NOTE, str(after.game_type)))
    return writes

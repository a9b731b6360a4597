"""Each function here takes a doubt one step on, or one step back."""

from collections.abc import Iterable

from tutor.errors import TutorError
from tutor.explainer.doubts.doubt import FEWEST_TILES, Doubt, Stage
from tutor.explainer.doubts.questions import facts_of, is_stuck
from tutor.explainer.doubts.shapes import fault_of_shape
from tutor.language.message import Message
from tutor.rules.connectivity import groups
from tutor.rules.hexes import Hex
from tutor.rules.pieces import EXPANSIONS, GameType, Insect

_CLIMBERS = (Insect.BEETLE, Insect.MOSQUITO)


def with_tiles(doubt: Doubt, hexes: Iterable[Hex]) -> Doubt:
    """Return a doubt with one more tile on each of these hexes. Raises TutorError if that is past a limit."""
    tiles = (*doubt.tiles, *hexes)
    if fault := fault_of_shape(tiles):
        raise TutorError(fault)
    return doubt._replace(tiles=tiles)


def without_tile(doubt: Doubt, at: Hex) -> Doubt:
    """Return a doubt with the top tile of a hex taken off, if it has one."""
    tiles = list(reversed(doubt.tiles))
    if at in tiles:
        tiles.remove(at)
    return doubt._replace(tiles=tuple(reversed(tiles)))


def back_at_the_shape(doubt: Doubt) -> Doubt:
    """Return a doubt whose tiles can be changed again."""
    return Doubt(doubt.tiles, game_type=doubt.game_type)


def with_shape_done(doubt: Doubt) -> Doubt:
    """Return a doubt that waits for a piece. Raises TutorError if its tiles are not a hive."""
    shape = back_at_the_shape(doubt)
    if len(shape.heights) < FEWEST_TILES:
        raise TutorError(Message("doubt-too-few-tiles"))
    if len(groups(shape.board())) > 1:
        raise TutorError(Message("doubt-not-one-hive"))
    return shape._replace(stage=Stage.PIECE)


def with_piece(doubt: Doubt, source: Hex | None, target: Hex | None = None) -> Doubt:
    """Return a doubt about the top tile of a hex, or about a new piece. A drag gives its target too."""
    return with_shape_done(doubt)._replace(stage=Stage.INSECT, source=source, target=target)


def possible_insects(doubt: Doubt) -> list[Insect]:
    """Return the insects that the piece may be, where it is."""
    if doubt.source is None:  # The mover's Queen is assumed to be down.
        return [insect for insect in Insect if insect is not Insect.QUEEN]
    is_on_top = doubt.heights[doubt.source] > 1 and not doubt.is_buried
    return list(_CLIMBERS if is_on_top else Insect)


def with_insect(doubt: Doubt, insect: Insect) -> Doubt:
    """Return a doubt whose piece is this insect. An expansion piece shows that its expansion is in play."""
    named = doubt._replace(insect=insect)
    if doubt.game_type is not None and insect in EXPANSIONS:
        named = named._replace(game_type=GameType(doubt.game_type.expansions | {insect}))
    is_complete = named.target is not None or is_stuck(named)
    return named._replace(stage=Stage.FACTS if is_complete else Stage.TARGET)


def with_target(doubt: Doubt, target: Hex) -> Doubt:
    """Return a doubt about the same piece going to this hex, with no question answered yet."""
    return doubt._replace(stage=Stage.FACTS, target=target, answers=())


def with_answer(doubt: Doubt, answer: str) -> Doubt:
    """Return a doubt with an answer to its open question."""
    return doubt._replace(answers=(*_answers_that_count(doubt), answer))


def stepped_back(doubt: Doubt) -> Doubt:
    """Return a doubt without the last thing that was given."""
    match doubt.stage:
        case Stage.SHAPE:
            return doubt._replace(tiles=doubt.tiles[:-1])
        case Stage.PIECE:
            return back_at_the_shape(doubt)
        case Stage.INSECT:
            return with_shape_done(doubt)
        case Stage.FACTS if answers := _answers_that_count(doubt):
            return doubt._replace(answers=answers[:-1])
        case Stage.FACTS if not is_stuck(doubt):
            return doubt._replace(stage=Stage.TARGET, target=None, answers=())
    return with_piece(doubt, doubt.source)


def _answers_that_count(doubt: Doubt) -> tuple[str, ...]:
    return tuple(answer for _, answer in facts_of(doubt).asked)

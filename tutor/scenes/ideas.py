"""The picture of an idea is the board once the move is made, with the pieces and hexes that the words name."""

from tutor.coach.ideas import Idea, MoveEffect
from tutor.language.message import Message
from tutor.rules.hexes import Hex
from tutor.scenes.marks import CHOSEN, FREED, FROZEN, PINNED, REFUSED, mark_piece, move_marks
from tutor.scenes.positions import with_result
from tutor.scenes.scene import Mark, Scene, Tint

LAST_HEX = Mark(Tint.ALARM, "o", Message("legend-last-hex"))
_PIECE_MARKS = {
    MoveEffect.PINS: PINNED,
    MoveEffect.HANGS_ON: PINNED,
    MoveEffect.CUTS_ROUTE: PINNED,
    MoveEffect.TAKES_OVER: PINNED,
    MoveEffect.FREES: FREED,
    MoveEffect.LINKS: FREED,
    MoveEffect.UNLOADS: FREED,
    MoveEffect.FREEZES: FROZEN,
}
_HEX_MARKS = {
    MoveEffect.GATES: REFUSED,
    MoveEffect.BLOCKS: REFUSED,
    MoveEffect.OPENS: Mark(Tint.GOOD, "o", Message("legend-opened")),
    MoveEffect.MOVES_GAP: LAST_HEX,
    MoveEffect.ADMITS: Mark(Tint.ALARM, "o", Message("legend-now-in-reach")),
    MoveEffect.IGNORES: LAST_HEX,
}


def idea_scene(idea: Idea) -> Scene:
    """Return the picture of an idea. Where two marks want one hex, the more particular has it."""
    board = idea.after.board
    marks = _threat_marks(idea)
    if idea.action:
        played = move_marks(idea.position, idea.action)
        marks = played | marks
        marks[idea.action.target] = played[idea.action.target]._replace(tint=Tint.FOCUS)
    marks |= _effect_marks(idea)
    natural = idea.natural
    if natural and natural.proposal.piece and natural.lift and natural.lift.splits:
        marks[board.where[natural.proposal.piece]] = PINNED
    return with_result(Scene(board, marks), idea.after)


def _threat_marks(idea: Idea) -> dict[Hex, Mark]:
    """Return marks on each hex that would end the game, and on the pieces that would fill it."""
    board = idea.after.board
    marks = {}
    for threat in filter(None, (idea.threat, idea.follow_up)):
        if threat.target not in board.stacks:
            marks[threat.target] = LAST_HEX
        for piece in (threat.piece, threat.doer):
            if piece in board.where:
                marks[board.where[piece]] = CHOSEN
    return marks


def _effect_marks(idea: Idea) -> dict[Hex, Mark]:
    """Return marks on what the move does to other pieces and to empty hexes."""
    board = idea.after.board
    moved_to = idea.action.target if idea.action else None
    marks = {}
    for effect, piece, at, carrier in idea.facts:
        if carrier and board.where[carrier] != moved_to:
            marks[board.where[carrier]] = mark_piece(board, carrier)
        if piece and piece in board.where and board.where[piece] != moved_to:
            marks[board.where[piece]] = _PIECE_MARKS.get(effect) or mark_piece(board, piece)
        if at is not None and effect in _HEX_MARKS and at not in board.stacks:
            marks[at] = _HEX_MARKS[effect]
    return marks

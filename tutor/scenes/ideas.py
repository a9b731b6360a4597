"""The picture of an idea: the board once the move is made, with the pieces and hexes that the words name."""

from tutor.coach.ideas import Idea, MoveEffect
from tutor.rules.hexes import Hex
from tutor.scenes import positions
from tutor.scenes.scene import Mark, Scene, Tint

_FREED = Mark(Tint.GOOD, "+", "no longer pinned")
_STOPPED, _LAST_HEX = Mark(Tint.ALARM, "×", "cannot go here"), Mark(Tint.ALARM, "o", "the last hex")
_PIECES = {
    **dict.fromkeys(
        (MoveEffect.PINS, MoveEffect.HANGS_ON, MoveEffect.CUTS_ROUTE, MoveEffect.TAKES_OVER), positions.PINNED
    ),
    **dict.fromkeys((MoveEffect.FREES, MoveEffect.LINKS, MoveEffect.UNLOADS), _FREED),
    MoveEffect.FREEZES: positions.FROZEN,
}
_HEXES = {
    MoveEffect.GATES: _STOPPED,
    MoveEffect.BLOCKS: _STOPPED,
    MoveEffect.OPENS: Mark(Tint.GOOD, "o", "opened"),
    MoveEffect.ADMITS: Mark(Tint.ALARM, "o", "now in reach"),
    MoveEffect.IGNORES: _LAST_HEX,
}


def idea_scene(idea: Idea) -> Scene:
    board, marks = idea.after.board, dict[Hex, Mark]()
    for threat in filter(None, (idea.threat, idea.follow_up)):
        marks |= {} if threat.target in board.stacks else {threat.target: _LAST_HEX}
        marks |= {board.where[one]: positions.CHOSEN for one in (threat.piece, threat.doer) if one in board.where}
    if idea.action:
        marks[idea.action.target] = positions.last_move(idea.action.piece)._replace(tint=Tint.FOCUS)
    for effect, piece, hex_, carrier in idea.facts:
        if carrier and (not idea.action or board.where[carrier] != idea.action.target):
            marks[board.where[carrier]] = positions.mark_piece(board, carrier)
        if piece in board.where and piece and (not idea.action or board.where[piece] != idea.action.target):
            marks[board.where[piece]] = _PIECES.get(effect) or positions.mark_piece(board, piece)
        if hex_ is not None and effect in _HEXES and hex_ not in board.stacks:
            marks[hex_] = _HEXES[effect]
    if idea.natural and (stuck := idea.natural.proposal.piece) and idea.natural.lift and idea.natural.lift.splits:
        marks[board.where[stuck]] = positions.PINNED
    return positions.with_result(Scene(board, marks), idea.after)

"""This module walks a doubt through the routine, once its questions are answered."""

from dataclasses import replace

from tutor.explainer.doubts.doubt import MOVER, Doubt
from tutor.explainer.doubts.questions import Facts, is_surrounded_queen
from tutor.explainer.doubts.stand_ins import is_stand_in
from tutor.explainer.evidence import Finding, Way
from tutor.explainer.fixes import Fixes
from tutor.explainer.movement import MovementCheck
from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import deciding, lift
from tutor.notation.moves import Proposal
from tutor.rules.board import Board
from tutor.rules.connectivity import is_pinned
from tutor.rules.ids import Rule, Step
from tutor.rules.movement import moves_as
from tutor.rules.pieces import FULL, Insect, Piece
from tutor.rules.placement import hex_violation
from tutor.rules.position import Position

_ALIKE_FOR_EVERY_INSECT = (Rule.MUST_MOVE, Rule.OFF_HIVE)


def verdict_on(doubt: Doubt, facts: Facts) -> Verdict:
    """Return the verdict on a board of stand-ins. Its words and pictures must be masked before they are shown.

    It has no fixes and no aftermath, since those need the whole position.
    """
    assert facts.open_question is None
    board = _board_of(doubt, facts)
    game_type = doubt.game_type if doubt.game_type and not doubt.plays_with(Insect.PILLBUG) else FULL
    position = Position(board, game_type, MOVER, facts.last_moved)
    findings = _findings(doubt, facts, position)
    ruling = deciding(findings)
    if ruling.rule is not None:  # If the player has named a carrier, that is the way that they meant.
        ruling = findings[-1]
    is_lifted = doubt.source is not None and ruling.reaches(Step.LIFT)
    return Verdict(
        position=position,
        proposal=Proposal(doubt.piece, doubt.target),
        findings=(ruling,),
        ruling=ruling,
        finding=ruling,
        likeliest=ruling,
        lift=lift(board, doubt.piece) if is_lifted else None,
        alternatives=Fixes(),
        aftermath=None,
    )


def _board_of(doubt: Doubt, facts: Facts) -> Board:
    """Return the board with the pieces that were given. What a Mosquito copies stands on any hex beside it."""
    board = doubt.board(facts.carriers)
    if facts.copied is None or doubt.source is None:
        return board
    model = next(filter(is_stand_in, board.tops_beside(doubt.source)))
    return board.without(model).with_piece(model._replace(insect=facts.copied), board.where[model])


def _findings(doubt: Doubt, facts: Facts, position: Position) -> list[Finding]:
    """Return a finding for the piece's own way, and then one for each carrier that the player has named."""
    if doubt.source is None:
        return [_placing(doubt, facts, position)]
    own = _moving_itself(doubt, position)
    return [own, *(_relocating(doubt, position, carrier) for carrier in facts.carriers.values())]


def _placing(doubt: Doubt, facts: Facts, position: Position) -> Finding:
    target = doubt.target
    assert target is not None
    if facts.touches_opponent:
        return Finding(Way(), Rule.PLACE_BESIDE_OPPONENT, target)
    return Finding(Way(), hex_violation(position, target), target, position.board.stack(target)[-1:])


def _moving_itself(doubt: Doubt, position: Position) -> Finding:
    board = position.board
    piece = doubt.piece
    target = doubt.target
    way = Way(piece.insect)
    if is_surrounded_queen(doubt):
        return Finding(Way(), Rule.GAME_OVER, target, (piece,))
    if board.is_covered(piece):
        return Finding(way, Rule.COVERED, target, board.stacks[board.where[piece]][-1:])
    if doubt.is_theirs:
        return Finding(way, Rule.NOT_YOUR_PIECE, target, (piece,))
    if is_pinned(board, piece):
        return Finding(way, Rule.ONE_HIVE, target)
    if piece == position.last_moved:
        return Finding(way, Rule.FROZEN, target, (piece,))
    insect, *_ = moves_as(board, piece) or [Insect.MOSQUITO]
    finding = MovementCheck(board, piece, Way(insect)).find(target)
    if insect is Insect.MOSQUITO and finding.rule not in _ALIKE_FOR_EVERY_INSECT:
        return replace(finding, rule=Rule.MOSQUITO_NOTHING_TO_COPY, culprits=())
    return finding


def _relocating(doubt: Doubt, position: Position, carrier: Piece) -> Finding:
    piece = doubt.piece
    way = Way(carrier=carrier)
    if piece == position.last_moved:
        return Finding(way, Rule.RELOCATE_JUST_MOVED if doubt.is_theirs else Rule.FROZEN, doubt.target, (piece,))
    if carrier == position.last_moved:
        return Finding(way, Rule.RELOCATE_UNAVAILABLE, doubt.target, (carrier,))
    return MovementCheck(position.board, piece, way).find(doubt.target)

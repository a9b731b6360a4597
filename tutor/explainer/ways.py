"""Trying every way that a proposal could be meant, and choosing the one that decides."""

from tutor.explainer.evidence import Finding, Lift, Way
from tutor.explainer.movement import MovementCheck
from tutor.notation.moves import Proposal
from tutor.rules import placement, turn
from tutor.rules.board import Board
from tutor.rules.connectivity import groups, rings
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.movement import moves_as
from tutor.rules.moves import options
from tutor.rules.pieces import QUEENS, Insect, Piece
from tutor.rules.position import Position


def lift(board: Board, piece: Piece) -> Lift:
    """Take a piece off and trace what is left, starting next to where it stood."""
    source, rest = board.where[piece], board.without(piece)
    parts = groups(rest)
    return Lift(source, rest, rings(rest, min(parts[0], key=source.distance)) if parts else [], parts)


def try_ways(position: Position, proposal: Proposal, *, pinned: bool) -> list[Finding]:
    """A finding for each way tried, the piece's own movement first."""
    piece, target, anchor = proposal
    board = position.board
    if losers := position.surrounded():
        return [Finding(Way(), Rule.GAME_OVER, target, tuple(QUEENS[colour] for colour in losers))]
    if piece is None:
        return [Finding(Way(), Rule.PASS_NOT_ALLOWED if options(position) else None)]
    if not position.game_type.has(piece):
        return [Finding(Way(), Rule.NOT_IN_GAME, target, (piece,))]
    if target is None and anchor is not None:
        return [Finding(Way(), Rule.NO_SUCH_REFERENCE, culprits=(anchor,))]
    if piece not in board.where:
        return [_place(position, piece, target)]

    def attempt(way: Way, violation: Rule | None) -> Finding:
        if violation:
            return Finding(way, violation, target, _culprits(position, piece, way, violation))
        return Finding(way, Rule.ONE_HIVE, target) if pinned else MovementCheck(board, piece, way).find(target)

    beside = [carrier for carrier in turn.carriers(position) if board.where[carrier].distance(board.where[piece]) == 1]
    found = []
    if piece.colour is position.to_move or not beside:
        violation = turn.move_violation(position, piece)
        insects = [] if violation or pinned else moves_as(board, piece)
        found = [attempt(Way(insect), violation) for insect in insects or [piece.insect]]
        if target is not None and any(finding.rule is None for finding in found):
            return found
    return found + [attempt(Way(carrier=one), turn.relocation_violation(position, piece, one)) for one in beside]


def deciding(findings: list[Finding]) -> Finding:
    """The way that works, or else the one that passed the most steps. A tie goes to the piece's own movement."""

    def rank(finding: Finding) -> tuple[bool, int, bool, int]:
        rule, is_relocation = finding.rule, finding.way.carrier is not None
        return (False, 0, is_relocation, 0) if rule is None else (True, -rule.step.order, is_relocation, rule.order)

    return min(findings, key=rank)


def _culprits(position: Position, piece: Piece, way: Way, violation: Rule) -> tuple[Piece, ...]:
    if violation is Rule.COVERED:
        stack = position.board.stacks[position.board.where[piece]]
        return stack[stack.index(piece) + 1 :]
    if violation is Rule.QUEEN_NOT_PLACED:
        return (QUEENS[position.to_move],)
    return (way.carrier,) if violation is Rule.RELOCATE_UNAVAILABLE and way.carrier else (piece,)


def _place(position: Position, piece: Piece, target: Hex | None) -> Finding:
    board = position.board
    if piece.colour is not position.to_move:
        return Finding(Way(), Rule.NOT_YOUR_PIECE, target, (piece,))
    if violation := placement.timing_violation(position, piece):
        return Finding(Way(), violation, target, (Piece(piece.colour, Insect.QUEEN),))
    spots = tuple(board.grid.hexes(placement.placement_hexes(position)))
    if target is None:
        if spots:
            return Finding(Way(), landings=spots)
        target = max(board.border(), key=lambda at: sum(top.colour is piece.colour for top in board.tops_beside(at)))
    violation = placement.hex_violation(position, target)
    culprits = board.stack(target)[-1:]
    if violation is Rule.PLACE_BESIDE_OPPONENT:
        culprits = tuple(top for top in board.tops_beside(target) if top.colour is not piece.colour)
    return Finding(Way(), violation, target, culprits, landings=spots)

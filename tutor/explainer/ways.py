"""This module tries every way in which a proposal could be meant, and chooses the one that decides."""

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
from tutor.rules.pieces import QUEENS, Colour, Piece
from tutor.rules.position import Position


def lift(board: Board, piece: Piece) -> Lift:
    """Take a piece off and trace what is left, starting next to where it stood."""
    source = board.where[piece]
    rest = board.without(piece)
    parts = groups(rest)
    trace = rings(rest, min(parts[0], key=source.distance)) if parts else []
    return Lift(source, rest, trace, parts)


def try_ways(position: Position, proposal: Proposal, *, pinned: bool) -> list[Finding]:
    """Return a finding for each way that is tried, with the piece's own movement first.

    `pinned` is taken on trust, so a caller can set a pin aside by passing False.
    """
    piece, target, anchor = proposal
    if losers := position.surrounded():
        return [Finding(Way(), Rule.GAME_OVER, target, tuple(QUEENS[colour] for colour in losers))]
    if piece is None:
        return [Finding(Way(), Rule.PASS_NOT_ALLOWED if options(position) else None)]
    if not position.game_type.has(piece):
        return [Finding(Way(), Rule.NOT_IN_GAME, target, (piece,))]
    if target is None and anchor is not None:
        return [Finding(Way(), Rule.NO_SUCH_REFERENCE, culprits=(anchor,))]
    if piece not in position.board.where:
        return [_try_placing(position, piece, target)]
    return _try_moving(position, piece, target, pinned=pinned)


def deciding(findings: list[Finding]) -> Finding:
    """Return the way that works, or else the one that passed the most steps. A tie goes to the piece's own movement."""

    def rank(finding: Finding) -> tuple[bool, int, bool, int]:
        is_relocation = finding.way.carrier is not None
        if finding.rule is None:
            return False, 0, is_relocation, 0
        return True, -finding.rule.step.order, is_relocation, finding.rule.order

    return min(findings, key=rank)


def _try_moving(position: Position, piece: Piece, target: Hex | None, *, pinned: bool) -> list[Finding]:
    """Try a piece's own movement, and then a relocation by each carrier that stands beside it."""
    board = position.board

    def attempt(way: Way, violation: Rule | None) -> Finding:
        if violation:
            return Finding(way, violation, target, _culprits(position, piece, way, violation))
        if pinned:
            return Finding(way, Rule.ONE_HIVE, target)
        return MovementCheck(board, piece, way).find(target)

    beside = [carrier for carrier in turn.carriers(position) if board.where[carrier].distance(board.where[piece]) == 1]
    findings = []
    if piece.colour is position.to_move or not beside:
        violation = turn.move_violation(position, piece)
        insects = [] if violation or pinned else moves_as(board, piece)
        findings = [attempt(Way(insect), violation) for insect in insects or [piece.insect]]
        if target is not None and any(finding.rule is None for finding in findings):
            return findings
    for carrier in beside:
        findings.append(attempt(Way(carrier=carrier), turn.relocation_violation(position, piece, carrier)))
    return findings


def _culprits(position: Position, piece: Piece, way: Way, violation: Rule) -> tuple[Piece, ...]:
    """Return the pieces to point at when a piece may not be used now."""
    if violation is Rule.COVERED:
        stack = position.board.stacks[position.board.where[piece]]
        return stack[stack.index(piece) + 1 :]
    if violation is Rule.QUEEN_NOT_PLACED:
        return (QUEENS[position.to_move],)
    if violation is Rule.RELOCATE_UNAVAILABLE and way.carrier:
        return (way.carrier,)
    return (piece,)


def _try_placing(position: Position, piece: Piece, target: Hex | None) -> Finding:
    board = position.board
    if piece.colour is not position.to_move:
        return Finding(Way(), Rule.NOT_YOUR_PIECE, target, (piece,))
    if violation := placement.timing_violation(position, piece):
        return Finding(Way(), violation, target, (QUEENS[piece.colour],))
    open_hexes = tuple(board.grid.hexes(placement.placement_hexes(position)))
    if target is None:
        if open_hexes:
            return Finding(Way(), landings=open_hexes)
        target = _most_tempting_hex(board, piece.colour)
    violation = placement.hex_violation(position, target)
    culprits = board.stack(target)[-1:]
    if violation is Rule.PLACE_BESIDE_OPPONENT:
        culprits = tuple(top for top in board.tops_beside(target) if top.colour is not piece.colour)
    return Finding(Way(), violation, target, culprits, landings=open_hexes)


def _most_tempting_hex(board: Board, colour: Colour) -> Hex:
    """Return the empty hex that touches the most of a colour, to show why a piece can be placed nowhere."""
    return max(board.border(), key=lambda hex_: sum(top.colour is colour for top in board.tops_beside(hex_)))

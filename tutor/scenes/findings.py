"""These scenes make a verdict's point on the board: the piece, and where it goes or what stops it."""

from dataclasses import replace

from tutor.explainer.evidence import Finding
from tutor.explainer.gist import gist
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule, Step
from tutor.rules.moves import relocated_by
from tutor.rules.pieces import Piece
from tutor.rules.position import Position
from tutor.scenes import positions
from tutor.scenes.marks import CARRIER, FREED, LANDING, PINNED, STEP, mark_piece, move_marks, route_marks
from tutor.scenes.refusals import with_refusal
from tutor.scenes.scene import Journey, Mark, Purpose, Scene, Tint

ASKED = Mark(Tint.FOCUS, "?", Message("legend-destination"), purpose=Purpose.DESTINATION)
_CARRIED = Mark(Tint.GROUP_3, "r", Message("legend-by-relocation"))
COPIED = Mark(Tint.GROUP_3, "c", Message("legend-copied"))


def proposed(verdict: Verdict, *, with_target: bool = True) -> Scene:
    """Return a scene of the piece, and of where it is meant to go."""
    board = verdict.position.board
    piece = verdict.proposal.piece
    target = verdict.proposal.target
    marks = {}
    if target and with_target:
        marks[target] = ASKED if piece in board.where else ASKED._replace(ghost=piece)
    if piece is not None and piece in board.where:
        marks[board.where[piece]] = mark_piece(board, piece)
    return Scene(board, marks)


def finding_scene(verdict: Verdict, finding: Finding, *, gates: bool = True) -> Scene:
    """Return one way's evidence. Without `gates`, the picture is of the movement step: blocks are not yet shown."""
    piece = verdict.proposal.piece
    board = verdict.position.board
    rule = finding.rule
    if rule is Rule.GAME_OVER:
        scene = positions.with_result(Scene(board), verdict.position)
        queens = [board.where[queen] for queen in finding.culprits]
        return scene.labelled(queens, Message("label-game-over"), Tint.ALARM)
    if piece is None:
        return fixes_scene(verdict) if rule else _forced_pass_scene(verdict.position)
    if rule is Rule.ONE_HIVE and verdict.lift:
        return positions.grouped(piece, verdict.lift)
    scene = replace(proposed(verdict, with_target=False), is_focused=True).marked(_helper_marks(board, finding, piece))
    if rule is Rule.NO_SUCH_REFERENCE:  # Nothing on the table is at fault.
        return replace(scene, is_focused=False)
    if finding.target is None:
        landings = finding.landings if gates else (*finding.landings, *finding.region)
        return scene.marked(dict.fromkeys(landings, LANDING))
    if rule is None or (not gates and finding.passes(Step.MOVEMENT)):
        end = LANDING._replace(legend="") if gates else ASKED
        return scene.marked(route_marks(finding.route, finding.way.insect) | {finding.target: end})
    return with_refusal(scene, verdict, finding.cause, piece)


def _forced_pass_scene(position: Position) -> Scene:
    """Return a scene of the pins that hold the side to move."""
    board = position.board
    pins = positions.pin_marks(board)
    return Scene(board, {at: mark for at, mark in pins.items() if board.stacks[at][0].colour is position.to_move})


def _helper_marks(board: Board, finding: Finding, piece: Piece) -> dict[Hex, Mark]:
    """Return a mark on the carrier of a relocation, or on the insect that a Mosquito copies."""
    way = finding.way
    if way.carrier:
        return {board.where[way.carrier]: CARRIER}
    if way.insect is None or way.insect is piece.insect or finding.rule is Rule.OCCUPIED:
        return {}
    source = board.where[piece]
    if board.height(source) > 1:  # On top of the hive, a Mosquito moves as a Beetle without copying one.
        return {}
    model = next(top for top in board.tops_beside(source) if top.insect is way.insect)
    return {board.where[model]: COPIED}


def verdict_scene(verdict: Verdict) -> Scene:
    """Return the one picture that best makes the verdict's point."""
    scene = finding_scene(verdict, verdict.meant)
    if verdict.meant.rule is None and verdict.meant.target is None:
        for finding in reversed(verdict.findings):  # The piece's own ways come last, so that they win a shared hex.
            scene = scene.marked(dict.fromkeys(finding.landings, _CARRIED if finding.way.carrier else LANDING))
    return scene


def fixes_scene(verdict: Verdict) -> Scene:
    """Return one move that would free a pinned piece, or do in place of a pass. Otherwise show where a piece can go."""
    board = verdict.position.board
    piece = verdict.proposal.piece
    moves = [move for move in verdict.examples if move]
    if verdict.rule is Rule.ONE_HIVE or piece is None:
        moves = moves[:1]
    marks = {move.target: LANDING._replace(ghost=move.piece if len(moves) == 1 else None) for move in moves}
    if moves and moves[0].piece in board.where:
        marks[board.where[moves[0].piece]] = mark_piece(board, moves[0].piece)
    if verdict.rule is Rule.ONE_HIVE and piece:
        marks[board.where[piece]] = PINNED
    return Scene(board, marks, is_focused=True)


def played_scene(verdict: Verdict, *, knows_pins: bool = True, every_pin: bool = False) -> Scene:
    """Return a legal move once it is made: its route, and the pin that its headline tells of, or else every one."""
    aftermath = verdict.aftermath
    assert aftermath is not None
    move = verdict.proposal.action
    position = verdict.position.after(move)
    board = position.board
    route = verdict.finding.route
    if move and len(relocated_by(verdict.position, move)) > 1:  # Either may have carried it, so it passes over neither.
        route = (route[0], route[-1])
    marks = {at: STEP._replace(tint=Tint.FADED) for at in route if at not in board.stacks}
    if move:
        marks |= move_marks(verdict.position, move)
    if route:
        marks[route[0]] = marks[route[0]]._replace(points_to=route[1])
    affected = (*aftermath.pinned, *aftermath.released) if every_pin else [gist(verdict, knows_pins=knows_pins).about]
    for other in filter(None, affected):
        at = board.where[other]
        is_carrier = at in marks and marks[at].purpose is Purpose.CARRIER
        if every_pin or not is_carrier:
            marks[at] = PINNED if other in aftermath.pinned else FREED
    journey = Journey(move.piece, route) if move and route else None
    return replace(positions.with_result(Scene(board, marks), position), journey=journey)

"""The picture of a refusal shows the one thing that stops a piece."""

from dataclasses import replace
from itertools import pairwise

from tutor.explainer.evidence import Finding, Route
from tutor.explainer.relocations import out_of_reach
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Insect, Piece
from tutor.rules.placement import placement_hexes
from tutor.scenes.marks import CARRIER, LANDING, REFUSED, STEP, can_number, mark_piece, route_marks
from tutor.scenes.scene import Journey, Mark, Purpose, Scene, Stop, Tint

_OBSTACLE = Mark(Tint.ALARM, "#", purpose=Purpose.OBSTACLE)
_GAP = Mark(Tint.PIN, "o")  # The move needs a piece on this hex.
_TOO_FAR = Message("label-too-far")
_TARGET_LABELS = {  # Each labels the hex that was refused.
    Rule.QUEEN_NOT_PLACED: Message("label-not-yet"),
    Rule.QUEEN_FIRST_TURN: Message("label-not-yet"),
    Rule.QUEEN_BY_FOURTH_TURN: Message("label-not-now"),
    Rule.PLACE_APART: Message("label-alone"),
    Rule.OFF_HIVE: Message("label-alone"),
    Rule.MUST_MOVE: Message("label-same-place"),
    Rule.ONE_STEP: _TOO_FAR,
    Rule.MOSQUITO_ON_TOP: _TOO_FAR,
    Rule.RELOCATE_REACH: _TOO_FAR,
    Rule.SPIDER_THREE_STEPS: Message("label-not-three"),
    Rule.GRASSHOPPER_LINE: Message("label-not-in-line"),
    Rule.LADYBUG_ROUTE: Message("label-no-route"),
}
_CULPRIT_LABELS = {  # Each labels the pieces that a refusal points at.
    Rule.NOT_YOUR_PIECE: Message("label-out-of-turn"),
    Rule.FROZEN: Message("label-frozen"),
    Rule.RELOCATE_STACKED: Message("label-on-a-stack"),
    Rule.RELOCATE_JUST_MOVED: Message("label-just-moved"),
    Rule.PLACE_BESIDE_OPPONENT: Message("label-touches"),
    Rule.OCCUPIED: Message("label-taken"),
    Rule.ENCLOSED: Message("label-wall"),
    Rule.MOSQUITO_NOTHING_TO_COPY: Message("label-nothing-to-copy"),
}
_SHOWS_CULPRITS = {*_CULPRIT_LABELS, Rule.COVERED, Rule.RELOCATE_UNAVAILABLE, Rule.PLACE_ON_PIECE}
_SHOWS_LANDINGS = {Rule.ONE_STEP, Rule.MOSQUITO_ON_TOP, Rule.RELOCATE_REACH, Rule.GRASSHOPPER_LINE}


def with_refusal(scene: Scene, verdict: Verdict, finding: Finding, piece: Piece) -> Scene:
    """Return a scene of the chosen piece with the evidence of a finding that refuses it a hex."""
    board = scene.board
    rule = finding.rule
    target = finding.target
    assert rule is not None and target is not None
    refused = REFUSED if piece in board.where else REFUSED._replace(ghost=piece)
    if finding.blocks:
        cross = refused._replace(tint=None) if target in board.stacks else refused
        return _with_block(scene.marked({target: cross}), finding, piece)
    if rule is Rule.NOT_YOUR_PIECE and (attempt := out_of_reach(verdict)):
        far_end = mark_piece(board, piece)._replace(tint=Tint.ALARM) if attempt.is_start else refused
        scene = scene.marked({board.where[attempt.carrier]: CARRIER, attempt.far_end: far_end})
        return scene.labelled([attempt.far_end], _TOO_FAR, Tint.ALARM)
    if rule in _SHOWS_CULPRITS and any(culprit in board.where for culprit in finding.culprits):
        if rule.step is not Step.TURN:
            scene = scene.marked({target: refused})
        return _with_culprits(scene, finding, piece)
    if rule is Rule.GRASSHOPPER_JUMP:
        return _with_jump(scene, finding, {target: refused})
    marks = _alternatives(verdict, finding)
    if rule is Rule.SPIDER_THREE_STEPS:
        refused = refused._replace(legend="")
        if can_number(finding.route):  # The count that the route reaches takes the place of the cross.
            refused = refused._replace(sign=marks[target].sign, purpose=None)
    scene = scene.marked(marks | {target: refused})
    return scene.labelled([target], _TARGET_LABELS[rule], Tint.ALARM) if rule in _TARGET_LABELS else scene


def _alternatives(verdict: Verdict, finding: Finding) -> dict[Hex, Mark]:
    """Return the marks that a refused hex is to be compared with, such as the hexes that the piece can reach."""
    rule = finding.rule
    if rule in _SHOWS_LANDINGS:
        stacks = verdict.position.board.stacks  # A tile gets a tick and no rim, which would outshine the refusal.
        return {at: LANDING._replace(tint=None) if at in stacks else LANDING for at in finding.landings}
    if rule is Rule.SPIDER_THREE_STEPS:
        return route_marks(finding.route, Insect.SPIDER)
    if rule is Rule.LADYBUG_ROUTE and finding.routes:
        nearest_route = route_marks(finding.routes[0], Insect.LADYBUG)
        return {at: mark._replace(tint=Tint.GOOD) for at, mark in nearest_route.items()}
    if rule in (Rule.QUEEN_NOT_PLACED, Rule.QUEEN_BY_FOURTH_TURN):
        position = verdict.position
        for at in position.board.grid.hexes(placement_hexes(position)):
            if at != finding.target:
                return {at: LANDING._replace(legend=Message("legend-queen-could-go"), ghost=finding.culprits[0])}
    return {}


def _with_jump(scene: Scene, finding: Finding, refusal: dict[Hex, Mark]) -> Scene:
    """Return the scene with a Grasshopper's line, as far as its first empty hex."""
    if finding.routes:
        gap = finding.routes[0][-1]
        mark = LANDING
        label = Message("label-stop-here")
        tint = Tint.GOOD
    else:
        gap = finding.route[1]
        mark = _GAP
        label = Message("label-nothing-to-jump")
        tint = Tint.PIN
    jump = route_marks(finding.route[: finding.route.index(gap)], None)
    return scene.marked(jump | {gap: mark} | refusal).labelled([gap], label, tint)


def _with_culprits(scene: Scene, finding: Finding, piece: Piece) -> Scene:
    """Return the scene with the pieces that a refusal points at."""
    board = scene.board
    hexes = [board.where[culprit] for culprit in finding.culprits if culprit in board.where]
    ghost = finding.culprits[0] if finding.rule is Rule.RELOCATE_UNAVAILABLE else None
    marks = dict.fromkeys(hexes, _OBSTACLE._replace(ghost=ghost))
    source = board.where.get(piece)
    if source in marks:  # The piece is stopped where it stands, so its own sign stays.
        marks[source] = mark_piece(board, piece)._replace(tint=Tint.ALARM, ghost=piece)
    return scene.marked(marks).labelled(hexes, _culprit_label(board, finding, piece), Tint.ALARM)


def _culprit_label(board: Board, finding: Finding, piece: Piece) -> Message:
    """Return the label for a refusal's culprits. It names the insect where the one in question may be out of sight."""
    assert finding.rule is not None
    culprit = finding.culprits[0]
    if finding.rule is Rule.COVERED:
        return Message("label-covered", insect=piece.insect)
    if finding.rule is Rule.RELOCATE_UNAVAILABLE:
        if board.is_covered(culprit):
            return Message("label-covered", insect=culprit.insect)
        return Message("label-cannot-relocate")
    if finding.rule is Rule.PLACE_ON_PIECE:
        return Message("label-taken-for-new-piece", insect=piece.insect)
    return _CULPRIT_LABELS[finding.rule]


def _with_block(scene: Scene, finding: Finding, piece: Piece) -> Scene:
    """Return the scene with a route that goes as far as the obstacle that the words name, and no further."""
    block = finding.blocks[0]
    walked = _clear_way(finding, scene.board.where[piece])
    dots = route_marks(walked, None) | {block.source: STEP._replace(points_to=block.target)}
    steps = {at: mark for at, mark in dots.items() if at not in scene.marks}
    flank_mark = _OBSTACLE if block.is_gate else _GAP
    flanks = {at: flank_mark for at in block.flanks if at != finding.target}
    journey = Journey(piece, (*walked, block.target), is_stopped=True) if walked else None
    scene = replace(scene.marked(steps | flanks), journey=journey)
    if block.is_gate:
        return replace(scene, stop=Stop(block.source, block.target))
    if block.target not in scene.marks:  # No bar is drawn, since nothing is in the way. This is the step that fails.
        scene = scene.marked({block.target: STEP._replace(tint=Tint.ALARM)})
    return scene.labelled(block.flanks, Message("label-nothing-to-hold"), Tint.PIN)


def _clear_way(finding: Finding, source: Hex) -> Route:
    """Return the route from a piece's hex up to the first block. It is empty if the piece cannot get even that far."""
    block, *other_blocks = finding.blocks
    if block.source not in finding.route:
        return (source,) if block.source == source else ()
    walked = finding.route[: finding.route.index(block.source) + 1]
    barred_steps = {(other.source, other.target) for other in other_blocks}
    return walked if barred_steps.isdisjoint(pairwise(walked)) else ()

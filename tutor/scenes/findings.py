"""Scenes that make a finding's point on the board: the piece, and the one thing that stops it."""

from dataclasses import replace

from tutor.explainer.evidence import Finding, Route
from tutor.explainer.gist import gist
from tutor.explainer.relocating import out_of_reach
from tutor.explainer.verdict import Verdict
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Insect, Piece
from tutor.rules.placement import placement_hexes
from tutor.scenes import positions
from tutor.scenes.scene import Journey, Mark, Scene, Stop, Tint

LANDING = Mark(Tint.GOOD, "✓", "can go here")
_CARRIED = Mark(Tint.GROUP_3, "r", "only by relocation")
_ASKED = Mark(Tint.FOCUS, "?", "the destination")
REFUSED = Mark(Tint.ALARM, "×", "cannot go here")
_OBSTACLE = Mark(Tint.ALARM, "#")
_CARRIER = Mark(Tint.GROUP_3, "^", "relocates")
_STEP = Mark(Tint.FOCUS, "·")
_CULPRITS = {  # the label for the pieces that a refusal points at
    Rule.NOT_YOUR_PIECE: "out of turn",
    Rule.COVERED: "covered",
    Rule.FROZEN: "frozen",
    Rule.RELOCATE_UNAVAILABLE: "cannot relocate",
    Rule.RELOCATE_STACKED: "on a stack",
    Rule.RELOCATE_JUST_MOVED: "just moved",
    Rule.PLACE_BESIDE_OPPONENT: "touches",
    Rule.PLACE_ON_PIECE: "taken",
    Rule.OCCUPIED: "taken",
    Rule.ENCLOSED: "wall",
    Rule.MOSQUITO_NOTHING_TO_COPY: "nothing to copy",
}
_TARGETS = {  # the same for the hex that was refused
    Rule.QUEEN_NOT_PLACED: "not yet",
    Rule.QUEEN_FIRST_TURN: "not yet",
    Rule.QUEEN_BY_FOURTH_TURN: "not now",
    Rule.PLACE_APART: "alone",
    Rule.OFF_HIVE: "alone",
    Rule.MUST_MOVE: "same place",
    Rule.ONE_STEP: "too far",
    Rule.MOSQUITO_ON_TOP: "too far",
    Rule.RELOCATE_REACH: "too far",
    Rule.SPIDER_THREE_STEPS: "not 3",
    Rule.GRASSHOPPER_LINE: "not in line",
    Rule.LADYBUG_ROUTE: "no route",
}
_SHOWS_LANDINGS = (Rule.ONE_STEP, Rule.MOSQUITO_ON_TOP, Rule.RELOCATE_REACH, Rule.GRASSHOPPER_LINE)


def proposed(verdict: Verdict, *, with_target: bool = True) -> Scene:
    """The piece and where it is meant to go."""
    board, (piece, target, _) = verdict.position.board, verdict.proposal
    marks = {target: _ASKED._replace(ghost=None if piece in board.where else piece)} if target and with_target else {}
    if piece is not None and piece in board.where:
        marks[board.where[piece]] = positions.mark_piece(board, piece)
    return Scene(board, marks)


def route_marks(route: Route, insect: Insect | None) -> dict[Hex, Mark]:
    """Each hex after the start. Only the insects that count their steps have them numbered."""
    is_counted = insect in (Insect.SPIDER, Insect.LADYBUG) and len(route) <= 10
    return {hex_: Mark(Tint.FOCUS, str(index) if is_counted else _STEP.sign) for index, hex_ in enumerate(route[1:], 1)}


def finding_scene(verdict: Verdict, finding: Finding, *, gates: bool = True) -> Scene:
    """One way's evidence. Without `gates`, the picture is of the movement step: blocks are not yet shown."""
    piece, board, rule = verdict.proposal.piece, verdict.position.board, finding.rule
    if rule is Rule.GAME_OVER:
        scene = positions.with_result(Scene(board), verdict.position)
        scene = replace(scene, marks={**scene.marks, **proposed(verdict, with_target=False).marks})
        return scene.labelled([board.where[queen] for queen in finding.culprits], "game over", Tint.ALARM)
    if piece is None:
        own = {
            at: mark
            for at, mark in positions.pin_marks(board).items()
            if board.stacks[at][0].colour is verdict.position.to_move
        }
        return fixes_scene(verdict) if rule else Scene(board, own)
    if rule is Rule.ONE_HIVE and verdict.lift:
        return positions.grouped(piece, verdict.lift)
    scene = replace(proposed(verdict, with_target=False), is_focused=True).marked(_helpers(verdict, finding, piece))
    if finding.target is None:
        return scene.marked(dict.fromkeys(finding.landings if gates else (*finding.landings, *finding.region), LANDING))
    if rule is None or (not gates and finding.passes(Step.MOVEMENT)):
        end = LANDING._replace(legend="") if gates else _ASKED
        return scene.marked(route_marks(finding.route, finding.way.insect) | {finding.target: end})
    return _refusal(verdict, finding.cause, piece, scene)


def _helpers(verdict: Verdict, finding: Finding, piece: Piece) -> dict[Hex, Mark]:
    """The carrier of a relocation, or the insect that a Mosquito copies."""
    (insect, carrier), board = finding.way, verdict.position.board
    if carrier:
        return {board.where[carrier]: _CARRIER}
    if (
        insect
        and insect is not piece.insect
        and board.height(board.where[piece]) == 1
        and finding.rule is not Rule.OCCUPIED
    ):
        model = next(top for top in board.tops_beside(board.where[piece]) if top.insect is insect)
        return {board.where[model]: Mark(Tint.GROUP_3, "c", "copied")}
    return {}


def _refusal(verdict: Verdict, finding: Finding, piece: Piece, scene: Scene) -> Scene:
    board, rule, target = scene.board, finding.rule, finding.target
    assert rule is not None and target is not None
    refused = REFUSED._replace(ghost=None if piece in board.where else piece)
    if finding.blocks:
        return _blocked(
            finding, piece, scene.marked({target: refused._replace(tint=None) if target in board.stacks else refused})
        )
    if rule is Rule.NOT_YOUR_PIECE and (attempt := out_of_reach(verdict)):
        far_end = positions.mark_piece(board, piece)._replace(tint=Tint.ALARM) if attempt.is_start else refused
        scene = scene.marked({board.where[attempt.carrier]: _CARRIER, attempt.far_end: far_end})
        return scene.labelled([attempt.far_end], "too far", Tint.ALARM)
    if rule in _CULPRITS and (hexes := [board.where[one] for one in finding.culprits if one in board.where]):
        return _culprits(finding, piece, hexes, scene if rule.step is Step.TURN else scene.marked({target: refused}))
    if rule is Rule.GRASSHOPPER_JUMP:
        gap = finding.routes[0][-1] if finding.routes else finding.route[1]
        jump = route_marks(finding.route[: finding.route.index(gap)], None)
        scene = scene.marked(jump | {gap: LANDING if finding.routes else Mark(Tint.PIN, "o")} | {target: refused})
        return scene.labelled(
            [gap], "stop here" if finding.routes else "nothing to jump", Tint.GOOD if finding.routes else Tint.PIN
        )
    marks = dict.fromkeys(finding.landings if rule in _SHOWS_LANDINGS else (), LANDING)
    if rule is Rule.SPIDER_THREE_STEPS:
        marks = route_marks(finding.route, Insect.SPIDER)
        refused = refused._replace(sign=marks[target].sign if len(finding.route) <= 10 else refused.sign, legend="")
    if rule is Rule.LADYBUG_ROUTE and finding.routes:  # the nearest route that it does have
        marks = {
            at: mark._replace(tint=Tint.GOOD) for at, mark in route_marks(finding.routes[0], Insect.LADYBUG).items()
        }
    if rule in (Rule.QUEEN_NOT_PLACED, Rule.QUEEN_BY_FOURTH_TURN):
        spots = [at for at in board.grid.hexes(placement_hexes(verdict.position)) if at != target]
        marks = dict.fromkeys(spots[:1], Mark(Tint.GOOD, "✓", "the Queen could go here", finding.culprits[0]))
    scene = scene.marked(marks | {target: refused})
    return scene.labelled([target], _TARGETS[rule], Tint.ALARM) if rule in _TARGETS else scene


def _culprits(finding: Finding, piece: Piece, hexes: list[Hex], scene: Scene) -> Scene:
    assert finding.rule is not None
    board, words, culprit = scene.board, _CULPRITS[finding.rule], finding.culprits[0]
    marks = dict.fromkeys(
        hexes, _OBSTACLE._replace(ghost=culprit if finding.rule is Rule.RELOCATE_UNAVAILABLE else None)
    )
    if (source := board.where.get(piece)) in marks:  # it is stopped where it stands, so its own sign stays
        marks[source] = positions.mark_piece(board, piece)._replace(tint=Tint.ALARM, ghost=piece)
    if finding.rule in (Rule.COVERED, Rule.RELOCATE_UNAVAILABLE):  # the piece that it is about may be out of sight
        about = piece if finding.rule is Rule.COVERED else culprit
        words = f"{about.insect.word} {'covered' if board.is_covered(about) else words}"
    elif finding.rule is Rule.PLACE_ON_PIECE:
        words = f"taken: no new {piece.insect.word}"
    return scene.marked(marks).labelled(hexes, words, Tint.ALARM)


def _blocked(finding: Finding, piece: Piece, scene: Scene) -> Scene:
    """The route goes as far as the obstacle that the words name, and no further."""
    block = finding.blocks[0]
    walked = finding.route[: finding.route.index(block.source) + 1] if finding.route else ()
    steps = {at: mark for at, mark in route_marks(walked, None).items() if at not in scene.marks}
    flanks = dict.fromkeys(block.flanks, _OBSTACLE if block.is_gate else Mark(Tint.PIN, "o"))
    stop = None if block.target == finding.target else Stop(block.source, block.target)
    scene = replace(scene.marked(steps | {at: mark for at, mark in flanks.items() if at != finding.target}), stop=stop)
    scene = replace(scene, journey=Journey(piece, (*(walked or [block.source]), block.target), is_stopped=True))
    return scene.labelled(
        block.flanks, "gate" if block.is_gate else "nothing to hold", Tint.ALARM if block.is_gate else Tint.PIN
    )


def verdict_scene(verdict: Verdict) -> Scene:
    """The one picture that best makes the verdict's point."""
    scene = finding_scene(verdict, verdict.meant)
    if verdict.meant.rule is None and verdict.meant.target is None:
        for finding in reversed(verdict.findings):  # the piece's own ways last, so that they win a shared hex
            scene = scene.marked(dict.fromkeys(finding.landings, _CARRIED if finding.way.carrier else LANDING))
    return scene


def fixes_scene(verdict: Verdict) -> Scene:
    """One move that would free a pinned piece, or do in place of a pass. Otherwise, where the piece can go."""
    board, piece = verdict.position.board, verdict.proposal.piece
    moves = [move for move in verdict.examples if move]
    if verdict.rule is Rule.ONE_HIVE or piece is None:
        moves = moves[:1]
    marks = {move.target: LANDING._replace(ghost=move.piece if len(moves) == 1 else None) for move in moves}
    if moves and moves[0].piece in board.where:
        marks[board.where[moves[0].piece]] = positions.mark_piece(board, moves[0].piece)
    if verdict.rule is Rule.ONE_HIVE and piece:
        marks[board.where[piece]] = positions.PINNED
    return Scene(board, marks, is_focused=True)


def played_scene(verdict: Verdict, *, knows_pins: bool = True, every_pin: bool = False) -> Scene:
    """A legal move once it is made: where it came from, and the pin that its headline tells of, or else every one."""
    position, after, (piece, target, _) = (
        verdict.position.after(verdict.proposal.action),
        verdict.aftermath,
        verdict.proposal,
    )
    assert after is not None
    board, route = position.board, verdict.finding.route
    marks = {at: Mark(Tint.FADED, _STEP.sign) for at in route if at not in board.stacks}
    if piece is not None and target is not None:
        marks[target] = positions.last_move(piece)
    told = (*after.pinned, *after.released) if every_pin else [gist(verdict, knows_pins=knows_pins).about]
    for one in filter(None, told):
        marks[board.where[one]] = positions.PINNED if one in after.pinned else Mark(Tint.GOOD, "+", "no longer pinned")
    journey = Journey(piece, route) if piece and route else None
    return replace(positions.with_result(Scene(board, marks), position), journey=journey)

"""Scenes that make a finding's point on the board."""

from itertools import pairwise

from tutor.explainer.evidence import Finding, Route
from tutor.explainer.verdict import Verdict
from tutor.rules.hexes import ORIGIN, Direction, Hex
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Insect, Piece
from tutor.rules.placement import placement_hexes
from tutor.scenes import positions
from tutor.scenes.scene import Crossing, Mark, Scene, Tint

LANDING = Mark(Tint.GOOD, "✓", "can go", "can go here")
_CULPRITS = {  # a caption and a legend for the pieces that a refusal points at
    Rule.GAME_OVER: ("lost", "surrounded Queen"),
    Rule.NOT_YOUR_PIECE: ("theirs", "the opponent's piece"),
    Rule.COVERED: ("on {piece}", "on top of {piece}"),
    Rule.FROZEN: ("frozen", "frozen: relocated last turn"),
    Rule.RELOCATE_UNAVAILABLE: ("cannot", "{culprit} cannot relocate now"),
    Rule.RELOCATE_STACKED: ("stacked", "on a stack"),
    Rule.RELOCATE_JUST_MOVED: ("moved", "moved last turn"),
    Rule.PLACE_BESIDE_OPPONENT: ("touches", "the opponent's colour"),
    Rule.ENCLOSED: ("wall", "wall"),
    Rule.MOSQUITO_NOTHING_TO_COPY: ("no move", "has no move to copy"),
}
_TARGETS = {  # the same for the hex that was refused
    Rule.NOT_IN_GAME: ("no such", "no {piece} in this game"),
    Rule.QUEEN_NOT_PLACED: ("not yet", "no moves yet"),
    Rule.QUEEN_FIRST_TURN: ("not yet", "no Queen on turn 1"),
    Rule.QUEEN_BY_FOURTH_TURN: ("not now", "turn 4: Queen only"),
    Rule.PLACE_ON_PIECE: ("taken", "taken"),
    Rule.OCCUPIED: ("taken", "taken"),
    Rule.PLACE_APART: ("alone", "touches nothing"),
    Rule.OFF_HIVE: ("alone", "touches nothing"),
    Rule.MUST_MOVE: ("same", "its own hex"),
    Rule.ONE_STEP: ("{far} away", "{far} hexes away"),
    Rule.MOSQUITO_ON_TOP: ("{far} away", "{far} hexes away"),
    Rule.SPIDER_THREE_STEPS: ("not 3", "not 3 slides"),
    Rule.GRASSHOPPER_LINE: ("no line", "not in line"),
    Rule.RELOCATE_REACH: ("too far", "out of reach"),
}
_SHOWS_LANDINGS = (
    *(Rule.PLACE_ON_PIECE, Rule.PLACE_APART, Rule.MUST_MOVE, Rule.OFF_HIVE, Rule.ONE_STEP),
    *(Rule.LADYBUG_ROUTE, Rule.MOSQUITO_ON_TOP, Rule.RELOCATE_REACH),
)


def proposed(explanation: Verdict, *, faded: bool = False) -> Scene:
    """The piece and where it is meant to go."""
    board, (piece, target, _) = explanation.position.board, explanation.proposal
    marks = {}
    if target is not None:
        marks[target] = (
            Mark(Tint.FADED, "", text="·") if faded else Mark(Tint.FOCUS, "?", "here?", "destination", str(piece))
        )
    if piece is not None and piece in board.where:
        marks[board.where[piece]] = positions.mark_piece(board, piece)
    return Scene(board, marks)


def finding_scene(explanation: Verdict, finding: Finding, *, gates: bool = True) -> Scene:
    """One way's evidence. Without `gates`, the picture is of the movement step: blocks are not yet shown."""
    piece, lift, rule = explanation.proposal.piece, explanation.lift, finding.rule
    if piece is None:
        return fixes_scene(explanation) if rule is Rule.PASS_NOT_ALLOWED else _Sketch(explanation, finding).stuck()
    if rule is Rule.ONE_HIVE and lift:
        return positions.grouped(piece, lift)
    return _Sketch(explanation, finding.cause).drawn(piece, gates or finding.barrier is not None)


def fixes_scene(explanation: Verdict) -> Scene:
    """Where the moves that would work end. For a pin, the example's piece is marked too."""
    board, piece = explanation.position.board, explanation.proposal.piece
    moves = [move for move in explanation.examples if move]
    is_pin = explanation.rule is Rule.ONE_HIVE
    caption, legend = ("frees", f"a piece here frees {piece}") if is_pin else ("can go", "a legal move")
    marks = {move.target: Mark(Tint.GOOD, "✓", caption, legend, str(move.piece)) for move in reversed(moves)}
    if moves and moves[0].piece in board.where:
        marks[board.where[moves[0].piece]] = positions.mark_piece(board, moves[0].piece)
    if is_pin and piece:
        marks[board.where[piece]] = positions.PINNED
    return Scene(board, marks)


def played_scene(explanation: Verdict, *, pins: bool = True) -> Scene:
    """A legal move once it is made: its route, and the pins that it made and released."""
    position, after = explanation.position.after(explanation.proposal.action), explanation.aftermath
    assert after is not None
    sketch, where = _Sketch(explanation, explanation.finding), position.board.where
    sketch.route(explanation.finding.route, Tint.GOOD)
    marks = {hex_: mark for hex_, mark in sketch.marks.items() if hex_ not in position.board.stacks}
    if explanation.lift and explanation.lift.source not in position.board.stacks:
        marks[explanation.lift.source] = Mark(Tint.FADED, caption="from", text="·")
    if explanation.proposal.target is not None:
        marks[explanation.proposal.target] = positions.LAST_MOVE
    if pins:
        marks |= {where[piece]: positions.PINNED._replace(legend="now pinned") for piece in after.pinned}
        marks |= {where[piece]: Mark(Tint.GOOD, "+", "freed", "no longer pinned") for piece in after.released}
    marks |= positions.lost_marks(position)
    return Scene(position.board, marks, tuple(sketch.crossings))


class _Sketch:
    """Marks laid down in order, the most telling last."""

    def __init__(self, explanation: Verdict, finding: Finding) -> None:
        self.explanation, self.finding = explanation, finding
        self.board = explanation.position.board
        self.marks: dict[Hex, Mark] = {}
        self.crossings: list[Crossing] = []

    def stuck(self) -> Scene:
        """A pass: forced, or too late."""
        self._culprits(None)
        pins = positions.pin_marks(self.board) if self.finding.rule is None else {}
        mover = self.explanation.position.to_move
        return Scene(
            self.board, self.marks | {at: mark for at, mark in pins.items() if self.board.stacks[at][0].colour is mover}
        )

    def drawn(self, piece: Piece, gates: bool) -> Scene:
        finding, lift = self.finding, self.explanation.lift
        rule = finding.rule if gates or not finding.passes(Step.MOVEMENT) else None
        if lift and finding.reaches(Step.MOVEMENT):
            scene = positions.lifted(piece, lift)
        else:
            scene = Scene(self.board)
            if piece in self.board.where:
                self.marks[self.board.where[piece]] = positions.mark_piece(self.board, piece)
        self._others(piece)
        if finding.target is None or rule in _SHOWS_LANDINGS:
            self.marks |= dict.fromkeys(finding.landings, LANDING)
        if finding.target is None:
            lost = Mark(Tint.ALARM, "×", "blocked", "a gate or lost contact is in the way") if gates else LANDING
            self.marks |= dict.fromkeys(finding.region, lost)
        for route in finding.routes:
            self.route(route, Tint.GOOD)
        self.route(finding.route, Tint.GOOD if rule is None and gates else Tint.FOCUS)
        for route in finding.routes:
            self.marks[route[-1]] = LANDING._replace(text=self._number(route, len(route) - 1))
        self._culprits(piece)
        if finding.target is not None:
            self._target(piece, finding.target, rule, gates)
        if gates:
            self._blocks(scene)
        return Scene(scene.board, {**scene.marks, **self.marks}, tuple(self.crossings))

    def _others(self, piece: Piece) -> None:
        """The carrier of a relocation, the insect that a Mosquito copies, or the Queen's places when she is due."""
        way, board, position = self.finding.way, self.board, self.explanation.position
        if way.carrier:
            self.marks[board.where[way.carrier]] = Mark(Tint.GROUP_C, "^", "carries", f"{way.carrier} relocates")
        elif way.insect and way.insect is not piece.insect and board.height(board.where[piece]) == 1:
            for top in board.tops_beside(board.where[piece]):
                if top.insect is way.insect:
                    self.marks[board.where[top]] = Mark(Tint.GROUP_C, "c", "copied", f"copied {way.insect.word}")
        if self.finding.rule in (Rule.QUEEN_NOT_PLACED, Rule.QUEEN_BY_FOURTH_TURN):
            queen = Mark(Tint.GOOD, "✓", "first", "place the Queen first", str(self.finding.culprits[0]))
            self.marks |= dict.fromkeys(board.grid.hexes(placement_hexes(position)), queen)

    def _number(self, route: Route, index: int) -> str:
        counts = len(route) > 2 or self.finding.way.insect is Insect.SPIDER
        return str(index) if counts and self.finding.way.insect not in (Insect.GRASSHOPPER, None) else ""

    def route(self, route: Route, tint: Tint) -> None:
        self.crossings += [Crossing(source, target, tint) for source, target in pairwise(route)]
        for index, hex_ in enumerate(route[1:-1], 1):
            if number := self._number(route, index):
                self.marks[hex_] = Mark(tint, number) if hex_ in self.board.stacks else Mark(tint, text=number)
            elif self.finding.way.insect is Insect.GRASSHOPPER and hex_ not in self.board.stacks:
                self.marks[hex_] = Mark(Tint.ALARM, "o", "empty", "an empty hex ends a jump")

    def _culprits(self, piece: Piece | None) -> None:
        rule = self.finding.rule
        for culprit in self.finding.culprits if rule in _CULPRITS else ():
            if culprit in self.board.where and rule:
                caption, legend = (words.format(piece=piece, culprit=culprit) for words in _CULPRITS[rule])
                self.marks[self.board.where[culprit]] = positions.mark_piece(
                    self.board, culprit, Mark(Tint.ALARM, "!", caption, legend)
                )
        if rule is Rule.NO_SUCH_REFERENCE:
            absent, aside = self.finding.culprits[0], max(self.board.stacks, key=lambda at: at.column, default=ORIGIN)
            mark = Mark(Tint.ALARM, "?", "absent", f"{absent} is not on the table", str(absent))
            self.marks[aside.step(Direction.EAST, 2)] = mark
        if rule is Rule.PLACE_BESIDE_OPPONENT and self.finding.target:
            target = self.finding.target
            self.crossings += [
                Crossing(target, self.board.where[one], Tint.ALARM, True) for one in self.finding.culprits
            ]

    def _target(self, piece: Piece, target: Hex, rule: Rule | None, gates: bool) -> None:
        route = self.finding.route
        is_counted = route and self.finding.way.insect is Insect.SPIDER
        text = str(len(route) - 1) if is_counted else str(piece)
        if rule is None:
            self.marks[target] = (
                Mark(
                    Tint.GOOD,
                    "✓",
                    f"+ {piece}" if target in self.board.stacks else "legal",
                    f"{piece} lands here",
                    text,
                )
                if gates
                else Mark(Tint.FOCUS, "?", "here?", "destination", text)
            )
        elif rule not in _CULPRITS or not set(self.finding.culprits) & set(self.board.stack(target)):
            far = target.distance(self.board.where.get(piece, target))
            caption, legend = (
                words.format(piece=piece, far=far) for words in _TARGETS.get(rule, ("no", "cannot go here"))
            )
            self.marks[target] = Mark(Tint.ALARM, "×", caption, legend, text)

    def _blocks(self, scene: Scene) -> None:
        for block in self.finding.blocks:
            self.crossings.append(Crossing(block.source, block.target, Tint.ALARM, blocked=True))
            for flank in block.flanks:
                if block.rule is Rule.LOST_CONTACT:
                    self.marks[flank] = Mark(Tint.PIN, "o", "empty", "nothing to slide along")
                else:
                    caption = "gate" if block.rule is Rule.GATE else f"{scene.board.height(flank)} high"
                    self.marks[flank] = Mark(Tint.ALARM, "#", caption, "gate post")

"""Exercises answered by marking hexes: the pins, the landings, a group, a gate."""

from __future__ import annotations

import re
from dataclasses import dataclass

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.moving import in_a_line, say_with_labels, told
from tutor.course.exercises.question import CheckedMarks, Exercise, Feedback, MarkQuestion
from tutor.errors import TutorError, english_suggestion, quoted
from tutor.explainer.gist import lift_gist
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import lift
from tutor.explainer.wording.phrases import capital, counted, sentences
from tutor.language.voice import Voice
from tutor.notation.descriptions import say_place
from tutor.notation.moves import Proposal, parse_piece, parse_piece_on
from tutor.notation.typed import Labels, parse_stored
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.moves import landings
from tutor.rules.pieces import Insect, Piece

FORMS = ("pins", "landings of PIECE", "group of PIECE without PIECE", "gate of MOVE")
_LANDING_RULES = {
    Insect.SPIDER: Rule.SPIDER_THREE_STEPS,
    Insect.GRASSHOPPER: Rule.GRASSHOPPER_JUMP,
    Insect.LADYBUG: Rule.LADYBUG_ROUTE,
}


@dataclass(frozen=True, kw_only=True)
class _Pins(MarkQuestion):
    """Mark every pinned piece."""

    def right(self) -> Feedback:
        pinned = pinned_pieces(self.game.position.board)
        return Feedback(True, "Right", "" if pinned else "No piece is pinned.")

    def correction(self, marks: CheckedMarks) -> Feedback:
        board = self.game.position.board
        piece = board.top(marks.explained)
        if piece is None:
            return Feedback(False, marks.headline, "You marked an empty hex. Only a piece can be pinned.")
        name = capital(self.voice.name(piece))
        if not marks.wrong:
            reason = f"{name} is pinned. {lift_gist(board, piece).sentence}"
        elif board.height(marks.explained) > 1:
            reason = f"{name} is not pinned. It is on a stack, so its hex stays occupied."
        else:
            reason = f"{name} is not pinned. Lift it, and the rest is still one group."
        return Feedback(False, marks.headline, reason, split=piece)


def pins_exercise(game: GameState, labels: Labels) -> Exercise:
    board = game.position.board
    question = _Pins(
        game=game,
        labels=labels,
        prompt="Mark every pinned piece, of both colours",
        wanted=frozenset(board.where[piece] for piece in pinned_pieces(board)),
        idea="Lift each piece in your mind. Does the rest stay in one group?",
    )
    return Exercise(ExerciseKind.PINS, question, Rule.ONE_HIVE)


@dataclass(frozen=True, kw_only=True)
class _Landings(MarkQuestion):
    """Mark every hex where one piece may end this turn."""

    piece: Piece

    def right(self) -> Feedback:
        explanation = explain(self.game, Proposal(self.piece))
        return Feedback(True, "Right", "", explanation)

    def correction(self, marks: CheckedMarks) -> Feedback:
        verdict = explain(self.game, Proposal(self.piece, marks.explained))
        if marks.wrong:
            which = self._point_out(marks.explained) if len(marks.wrong) > 1 else ""
            return Feedback(False, marks.headline, sentences(which, in_a_line(verdict)), verdict, broke=verdict.rule)
        if len(marks.missed) > 1:
            return Feedback(False, marks.headline, "The o shows one of the hexes that you missed.", verdict)
        return Feedback(False, marks.headline, "The o shows the hex that you missed.", verdict)

    def _point_out(self, hex_: Hex) -> str:
        """A sentence that says which of several wrong marks is about to be explained."""
        board = self.game.position.board
        if top := board.top(hex_):
            return f"Look at the one on {self.voice.name(top)}."
        return f"Look at the one {say_place(board, Proposal(self.piece, hex_), self.voice.name)}."


def landings_exercise(game: GameState, labels: Labels, piece: Piece) -> Exercise:
    position = game.position
    is_down = piece in position.board.where
    question = _Landings(
        game=game,
        labels=labels,
        prompt=f"Mark every hex where {Voice.of_mover(position).name(piece)} can {'go' if is_down else 'be placed'}",
        shown=Proposal(piece),
        piece=piece,
        takes_empty_hexes=True,
        wanted=frozenset(position.board.grid.hexes(landings(position, piece))),
        idea="May it be lifted? Then try each way it can go."
        if is_down
        else "Which empty hexes touch only your colour?",
    )
    return Exercise(
        ExerciseKind.LANDINGS, question, _LANDING_RULES.get(piece.insect) if is_down else Rule.PLACE_BESIDE_OPPONENT
    )


@dataclass(frozen=True, kw_only=True)
class GroupQuestion(MarkQuestion):
    """Trace from `start` with `lifted` off the table. The start itself may be marked or not."""

    done: Feedback

    def right(self) -> Feedback:
        return self.done

    def correction(self, marks: CheckedMarks) -> Feedback:
        assert self.lifted is not None and self.start is not None
        board = self.game.position.board.without(self.lifted)
        piece = board.top(marks.explained)
        if piece is None:
            return Feedback(False, marks.headline, "You marked an empty hex. The trace passes only through pieces.")
        name = self.voice.name(piece)
        if marks.wrong:
            reason = f"No chain of shared sides links {name} to {self.voice.name(board.stacks[self.start][-1])} now."
        else:
            reason = f"Shared sides lead on to {name}."
        return Feedback(False, marks.headline, reason, split=self.lifted)


def group_question(
    game: GameState, labels: Labels, lifted: Piece, start: Hex, done: Feedback, lead: str
) -> GroupQuestion:
    left = lift(game.position.board, lifted)
    first = Voice.of_mover(game.position).name(left.board.stacks[start][-1])
    return GroupQuestion(
        game=game,
        labels=labels,
        prompt=f"{lead} Mark every piece still joined to {first}, if any",
        lifted=lifted,
        start=start,
        wanted=frozenset(next(group for group in left.groups if start in group)),
        idea="Mark its neighbours, then their neighbours. Never cross an empty hex.",
        done=done,
    )


def _group_exercise(game: GameState, labels: Labels, member: Piece, lifted: Piece) -> Exercise:
    board = game.position.board
    if member == lifted or board.is_covered(lifted):
        raise TutorError("The piece to lift must be uncovered, and not the piece whose group is asked for.")
    count = len(lift(board, lifted).groups)
    done = Feedback(True, "Right", f"Without it the hive is {counted(count, 'group')}.", split=lifted)
    return Exercise(
        ExerciseKind.GROUP,
        group_question(
            game,
            labels,
            lifted,
            board.where[member],
            done,
            f"{capital(Voice.of_mover(game.position).name(lifted))} is lifted.",
        ),
        Rule.ONE_HIVE,
    )


@dataclass(frozen=True, kw_only=True)
class _Gate(MarkQuestion):
    """Mark the two posts of the gate that stops a move."""

    verdict: Verdict

    def right(self) -> Feedback:
        return Feedback(True, "Right", told(self.verdict).sentence, self.verdict)

    def correction(self, marks: CheckedMarks) -> Feedback:
        return Feedback(False, marks.headline, told(self.verdict).sentence, self.verdict)


def _gate_exercise(game: GameState, labels: Labels, move: Proposal) -> Exercise:
    verdict = explain(game, move)
    if not move.is_action or verdict.rule not in (Rule.GATE, Rule.HEIGHT_GATE):
        raise TutorError(f"No gate blocks that move. {verdict.summary}")
    posts = frozenset(flank for block in verdict.finding.blocks if block.is_gate for flank in block.flanks)
    if len(posts) > 2:
        raise TutorError("More than one gate blocks that move, so the question has no single answer.")
    question = _Gate(
        game=game,
        labels=labels,
        prompt=f"{say_with_labels(game, move, labels)}? A gate stops it. Mark the gate's two posts",
        shown=move,
        wanted=posts,
        idea="For each step, look at the two hexes that touch both its start and its landing.",
        verdict=verdict,
    )
    return Exercise(ExerciseKind.GATE, question, verdict.rule, verdict)


def mark_exercise(game: GameState, labels: Labels, text: str) -> Exercise:
    """The exercise that a `mark` phrase asks for."""
    words = " ".join(text.lower().split())
    if not game.position.board.stacks:
        raise TutorError("There is nothing to mark on an empty table.")
    if words == "pins":
        return pins_exercise(game, labels)
    if found := re.fullmatch(r"landings of (\S+)", words):
        return landings_exercise(game, labels, parse_piece(found[1]))
    if found := re.fullmatch(r"group of (\S+) without (\S+)", words):
        return _group_exercise(game, labels, *(parse_piece_on(game.position.board, name) for name in found.groups()))
    if found := re.fullmatch("gate of (.+)", words):
        return _gate_exercise(game, labels, parse_stored(game.position, found[1], labels))
    advice = english_suggestion(words, FORMS) or f" Write one of: {', '.join(FORMS)}."
    raise TutorError(f"{quoted(text)} is not something to mark.{advice}")

"""The exercises that are answered by marking hexes: the pins, a piece's landings, a group, or the posts of a gate."""

from __future__ import annotations

import re
from dataclasses import dataclass

from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.move_words import in_a_line, movers_gist, phrase_with_labels
from tutor.course.exercises.question import RIGHT, CheckedMarks, Exercise, Feedback, MarkQuestion
from tutor.errors import TutorError, english_suggestion, quoted
from tutor.explainer.gist import lift_gist
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import lift
from tutor.language.catalogue import english
from tutor.language.message import Message, Words, sentences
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

FORMS = ("pins", "landings of PIECE", "group of PIECE without PIECE", "gate of MOVE")  # An author can write these.

# Finding the landings of these insects exercises a rule of their own.
_LANDING_RULES = {
    Insect.SPIDER: Rule.SPIDER_THREE_STEPS,
    Insect.GRASSHOPPER: Rule.GRASSHOPPER_JUMP,
    Insect.LADYBUG: Rule.LADYBUG_ROUTE,
}


@dataclass(frozen=True, kw_only=True)
class _PinsQuestion(MarkQuestion):
    """A question that asks for every pinned piece."""

    def right(self) -> Feedback:
        return Feedback(True, RIGHT, "" if self.wanted else Message("mark-pins-none"))

    def correction(self, marks: CheckedMarks) -> Feedback:
        board = self.game.position.board
        piece = board.top(marks.explained)
        if piece is None:
            return Feedback(False, marks.headline, Message("mark-pins-empty-hex"))
        name = self.voice.name(piece)
        if not marks.wrong:
            reason = sentences(Message("mark-pins-missed", piece=name), lift_gist(board, piece).sentence)
        elif board.height(marks.explained) > 1:
            reason = Message("mark-pins-on-stack", piece=name)
        else:
            reason = Message("mark-pins-free", piece=name)
        return Feedback(False, marks.headline, reason, split=piece)


def pins_exercise(game: GameState, labels: Labels) -> Exercise:
    """Return the exercise of marking every pinned piece."""
    board = game.position.board
    question = _PinsQuestion(
        game=game,
        labels=labels,
        prompt=Message("mark-pins-prompt"),
        wanted=frozenset(board.where[piece] for piece in pinned_pieces(board)),
        idea=Message("mark-pins-hint"),
    )
    return Exercise(ExerciseKind.PINS, question, Rule.ONE_HIVE)


@dataclass(frozen=True, kw_only=True)
class _LandingsQuestion(MarkQuestion):
    """A question that asks for every hex where one piece may end this turn."""

    piece: Piece

    def right(self) -> Feedback:
        return Feedback(True, RIGHT, "", explain(self.game, Proposal(self.piece)))

    def correction(self, marks: CheckedMarks) -> Feedback:
        verdict = explain(self.game, Proposal(self.piece, marks.explained))
        if marks.wrong:
            reason = in_a_line(verdict)
            if len(marks.wrong) > 1:
                reason = sentences(self._point_out(marks.explained), reason)
            return Feedback(False, marks.headline, reason, verdict, broke=verdict.rule)
        if len(marks.missed) > 1:
            return Feedback(False, marks.headline, Message("mark-landings-missed-several"), verdict)
        return Feedback(False, marks.headline, Message("mark-landings-missed-one"), verdict)

    def _point_out(self, marked: Hex) -> Message:
        """Return the sentence that says which of several wrong marks is about to be explained."""
        board = self.game.position.board
        if top := board.top(marked):
            return Message("mark-landings-look-on", piece=self.voice.name(top))
        return Message("mark-landings-look-at", place=say_place(board, Proposal(self.piece, marked), self.voice.name))


def landings_exercise(game: GameState, labels: Labels, piece: Piece) -> Exercise:
    """Return the exercise of marking every hex where a piece can go or, if it is in hand, be placed."""
    position = game.position
    name = Voice.of_mover(position).name(piece)
    if piece in position.board.where:
        prompt = Message("mark-landings-prompt", piece=name)
        idea = Message("mark-landings-hint", insect=piece.insect)
        rule = _LANDING_RULES.get(piece.insect)
    else:
        prompt = Message("mark-placements-prompt", piece=name)
        idea = Message("mark-placements-hint")
        rule = Rule.PLACE_BESIDE_OPPONENT
    question = _LandingsQuestion(
        game=game,
        labels=labels,
        prompt=prompt,
        shown=Proposal(piece),
        piece=piece,
        takes_empty_hexes=True,
        wanted=frozenset(position.board.grid.hexes(landings(position, piece))),
        idea=idea,
    )
    return Exercise(ExerciseKind.LANDINGS, question, rule)


@dataclass(frozen=True, kw_only=True)
class GroupQuestion(MarkQuestion):
    """A question that asks for every piece that is joined to `start`, with `lifted` off the table."""

    if_right: Feedback

    def right(self) -> Feedback:
        return self.if_right

    def correction(self, marks: CheckedMarks) -> Feedback:
        assert self.lifted is not None
        assert self.start is not None
        board = self.game.position.board.without(self.lifted)
        piece = board.top(marks.explained)
        if piece is None:
            return Feedback(False, marks.headline, Message("mark-group-empty-hex"))
        name = self.voice.name(piece)
        if marks.wrong:
            reason = Message("mark-group-not-joined", piece=name, start=self.voice.name(board.stacks[self.start][-1]))
        else:
            reason = Message("mark-group-missed", piece=name)
        return Feedback(False, marks.headline, reason, split=self.lifted)


def group_question(
    game: GameState, labels: Labels, lifted: Piece, start: Hex, if_right: Feedback, lead: Words
) -> GroupQuestion:
    """Return the question of tracing a group from a hex. `lead` is a sentence that stands before the prompt."""
    remainder = lift(game.position.board, lifted)
    first_piece = remainder.board.stacks[start][-1]
    prompt = Message("mark-group-prompt", piece=Voice.of_mover(game.position).name(first_piece))
    return GroupQuestion(
        game=game,
        labels=labels,
        prompt=sentences(lead, prompt),
        lifted=lifted,
        start=start,
        wanted=frozenset(next(group for group in remainder.groups if start in group)),
        idea=Message("mark-group-hint", insect=first_piece.insect),
        if_right=if_right,
    )


def _group_exercise(game: GameState, labels: Labels, member: Piece, lifted: Piece) -> Exercise:
    board = game.position.board
    if member == lifted or board.is_covered(lifted):
        raise TutorError("The piece to lift must be uncovered, and not the piece whose group is asked for.")
    count = Message("mark-group-count", groups=len(lift(board, lifted).groups), insect=lifted.insect)
    if_right = Feedback(True, RIGHT, count, split=lifted)
    lead = Message("mark-group-lifted", piece=Voice.of_mover(game.position).name(lifted))
    question = group_question(game, labels, lifted, board.where[member], if_right, lead)
    return Exercise(ExerciseKind.GROUP, question, Rule.ONE_HIVE)


@dataclass(frozen=True, kw_only=True)
class _GateQuestion(MarkQuestion):
    """A question that asks for the two posts of the gate that stops a move."""

    verdict: Verdict

    def right(self) -> Feedback:
        return Feedback(True, RIGHT, movers_gist(self.verdict).sentence, self.verdict)

    def correction(self, marks: CheckedMarks) -> Feedback:
        return Feedback(False, marks.headline, movers_gist(self.verdict).sentence, self.verdict)


def _gate_exercise(game: GameState, labels: Labels, move: Proposal) -> Exercise:
    verdict = explain(game, move)
    if not move.is_action or verdict.rule not in (Rule.GATE, Rule.HEIGHT_GATE):
        raise TutorError(f"No gate blocks that move. {english(verdict.summary)}")
    posts = frozenset(flank for block in verdict.finding.blocks if block.is_gate for flank in block.flanks)
    if len(posts) > 2:
        raise TutorError("More than one gate blocks that move, so the question has no single answer.")
    question = _GateQuestion(
        game=game,
        labels=labels,
        prompt=Message("mark-gate-prompt", move=phrase_with_labels(game, move, labels)),
        shown=move,
        wanted=posts,
        idea=Message("mark-gate-hint"),
        verdict=verdict,
    )
    return Exercise(ExerciseKind.GATE, question, verdict.rule, verdict)


def mark_exercise(game: GameState, labels: Labels, text: str) -> Exercise:
    """Return the exercise that an author's `mark` phrase asks for. Raises TutorError if it cannot be set."""
    board = game.position.board
    phrase = " ".join(text.lower().split())
    if not board.stacks:
        raise TutorError("There is nothing to mark on an empty table.")
    if phrase == "pins":
        return pins_exercise(game, labels)
    if match := re.fullmatch(r"landings of (\S+)", phrase):  # This matches "landings of ws1".
        return landings_exercise(game, labels, parse_piece(match[1]))
    if match := re.fullmatch(r"group of (\S+) without (\S+)", phrase):  # This matches "group of bq without ws1".
        return _group_exercise(game, labels, parse_piece_on(board, match[1]), parse_piece_on(board, match[2]))
    if match := re.fullmatch("gate of (.+)", phrase):  # This matches "gate of wa1 to x".
        return _gate_exercise(game, labels, parse_stored(game.position, match[1], labels))
    advice = english_suggestion(phrase, FORMS) or f" Write one of: {', '.join(FORMS)}."
    raise TutorError(f"{quoted(text)} is not something to mark.{advice}")

"""Exercises answered on the board: try this move, or find one that meets a goal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tutor.coach import idea_words
from tutor.coach.ideas import Idea
from tutor.course.exercises.condition import Condition
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.question import Answer, Exercise, Feedback, Hint, MoveQuestion, Question
from tutor.explainer.gist import Gist, gist
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.phrases import are, capital, listed, sentences, uncapital
from tutor.language.message import Message, Words
from tutor.language.voice import Voice
from tutor.notation.descriptions import as_label, move_phrase
from tutor.notation.moves import STAR, Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.hexes import ORIGIN
from tutor.rules.ids import Rule
from tutor.rules.moves import legal_actions, relocated_by
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import Action, PieceMove
from tutor.rules.turn import carriers


def phrase_with_labels(game: GameState, proposal: Proposal, labels: Labels, voice: Voice | None = None) -> Message:
    """Return a proposal as a phrase, by the letter of its hex if it has one. By default it is said to the mover."""
    position = game.position
    label = next((label for label, hex_ in labels.items() if hex_ == proposal.target), "")
    is_theirs = proposal.piece is not None and proposal.piece.colour is not position.to_move
    name = (voice or Voice.of_mover(position)).apart
    is_relocation = is_theirs and bool(carriers(position))
    return move_phrase(position.board, proposal, name, is_relocation=is_relocation, label=label)


def say_with_labels(game: GameState, proposal: Proposal, labels: Labels, voice: Voice | None = None) -> Message:
    """Return the same as `phrase_with_labels`, as it stands by itself."""
    return as_label(phrase_with_labels(game, proposal, labels, voice))


def move_hints(question: Question, idea: str, answer: Proposal) -> list[Hint]:
    """The idea, the piece, the hex, and the answer with its walk."""
    where, (piece, target, _) = question.game.position.board.where, answer
    hints = [Hint(idea)]
    if piece is not None:
        name = question.voice.name(piece)
        is_carried = target is not None and relocated_by(question.game.position, PieceMove(piece, target))
        use = f"{'Relocate' if is_carried else 'Use'} {name}."
        hints.append(Hint(use, (where[piece],)) if piece in where else Hint(f"Take {name} from your hand."))
        if target is not None:
            there = "on the star" if target == question.labels.get(STAR) else "where the mark is"
            hints.append(Hint(f"Put {name} {there}.", (target,)))
    words = say_with_labels(question.game, answer, question.labels)
    return [
        *hints,
        Hint(f"The answer: {uncapital(words).rstrip('?')}.", hints[-1].hexes, explain(question.game, answer)),
    ]


def told(verdict: Verdict) -> Gist:
    """The learner is the side to move."""
    return gist(verdict, verdict.position.to_move)


def in_a_line(verdict: Verdict) -> str:
    headline, sentence, *_ = told(verdict)
    return f"{headline}. {sentence}"


def refused(verdict: Verdict) -> Feedback:
    headline, sentence, *_ = told(verdict)
    return Feedback(False, headline, sentence, verdict, broke=verdict.rule)


@dataclass(frozen=True, kw_only=True)
class TryQuestion(MoveQuestion):
    """Propose this very move, legal or not, and watch the routine."""

    move: Proposal

    def _is_it(self, proposal: Proposal) -> bool:
        where, asked, given = self.game.position.board.where, self.move.piece, proposal.piece
        if asked is None or given is None or asked in where or given in where:
            return proposal[:2] == self.move[:2]
        return given[:2] == asked[:2] and (proposal.target == self.move.target or not where)

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, Proposal)
        verdict = explain(self.game, answer)
        headline, sentence, *_ = told(verdict)
        if not self._is_it(answer):
            if verdict.aftermath:
                text = "That is legal, but it is not the move asked for."
            else:
                text = sentences(sentence, "Also, what you tried is not the move asked for.")
            return Feedback(False, "Another move" if verdict.legal else headline, text, verdict)
        return Feedback(
            True, headline, sentence, verdict, game=self.game.after(answer.action) if verdict.aftermath else None
        )

    def solutions(self) -> list[Answer]:
        return [self.move]

    def mistake(self) -> Answer:
        return Proposal() if self.move.piece else Proposal(Piece(self.game.position.to_move, Insect.QUEEN))

    def hints(self, idea: Words) -> list[Hint]:
        return move_hints(self, idea or "Nothing can go wrong here: any move may be tried, legal or not.", self.move)


def try_exercise(game: GameState, labels: Labels, move: Proposal) -> Exercise:
    words = say_with_labels(game, move, labels)
    prompt = f"Try it: {uncapital(words)}" if move.is_action else f"Ask: {uncapital(words)}"
    verdict = explain(game, move)
    return Exercise(
        ExerciseKind.TRY,
        TryQuestion(game=game, labels=labels, prompt=prompt, shown=move, move=move),
        verdict.rule,
        verdict,
    )


@dataclass(frozen=True, kw_only=True)
class GoalQuestion(MoveQuestion):
    """Any legal move that meets every condition passes."""

    conditions: tuple[Condition, ...]

    def shortfall(self, after: GameState) -> str:
        return next(filter(None, (condition.shortfall(after) for condition in self.conditions)), "")

    def idea(self, action: Action) -> Idea:
        """Behind a move that passes."""
        first, *rest = (condition.idea(self.game.position, action) for condition in self.conditions)
        facts = dict.fromkeys(fact for one in (first, *rest) for fact in one.facts)
        return next((one for one in (first, *rest) if one.threat), first)._replace(facts=tuple(facts)[:2])

    def met(self, explanation: Verdict, after: GameState) -> Feedback:
        if after.position.result():
            headline, sentence, *_ = told(explanation)
            return Feedback(True, headline, sentence, explanation, game=after)
        is_about_pins = any(condition.rule is Rule.ONE_HIVE for condition in self.conditions)
        position, action = self.game.position, explanation.proposal.action
        idea = self.idea(action)
        untold = (one.achieved for one in self.conditions if not set(one.idea(position, action).facts) & {*idea.facts})
        words = sentences(idea_words.told(idea, position.to_move), *untold)
        assert explanation.aftermath is not None
        if own := explanation.aftermath.self_pinned if is_about_pins else ():
            words = sentences(words, f"The price: {listed(map(self.voice.name, own))} {are(len(own))} now pinned.")
        return Feedback(
            True,
            "Right",
            words,
            explanation,
            tells_pins=is_about_pins,
            game=after,
            idea=idea if idea.facts and not is_about_pins else None,
        )

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, Proposal)
        explanation = explain(self.game, answer)
        if not explanation.legal:
            return refused(explanation)
        after = self.game.after(answer.action)
        for condition in self.conditions:
            if shortfall := condition.shortfall(after):
                shown = condition.refutation(after)
                return Feedback(
                    False,
                    "Not yet",
                    f"That is legal, but {shortfall}.",
                    explanation,
                    split=shown if isinstance(shown, Piece) and not after.position.board.is_covered(shown) else None,
                    reply=explain(after, Proposal(*shown)) if isinstance(shown, PieceMove) else None,
                    open_hexes=tuple(shown) if isinstance(shown, list) else (),
                )
        return self.met(explanation, after)

    @cached_property
    def _sorted_actions(self) -> tuple[list[Action], list[Action]]:
        good: list[Action] = []
        bad: list[Action] = []
        for action in legal_actions(self.game.position):
            (bad if self.shortfall(self.game.after(action)) else good).append(action)
        return good, bad

    def solutions(self) -> list[Answer]:
        return [Proposal.from_action(action) for action in self._sorted_actions[0]]

    def mistake(self) -> Answer | None:
        if bad := self._sorted_actions[1]:
            return Proposal.from_action(bad[0])
        if not all(condition.is_any_move for condition in self.conditions):
            return None
        board = self.game.position.board
        piece = next(iter(board.where), Piece(self.game.position.to_move.opponent, Insect.ANT))
        return Proposal(piece, board.where.get(piece, ORIGIN))

    def hints(self, idea: Words) -> list[Hint]:
        answers, usual = (
            self._sorted_actions[0],
            "Look at each piece that can move, and at the hand. Any move may be tried.",
        )
        if not answers:
            return [Hint(idea or usual)]
        worked_out = self.idea(answers[0])
        first, *rest = move_hints(
            self, idea or idea_words.hinted(worked_out) or usual, Proposal.from_action(answers[0])
        )
        if not idea and (threat := worked_out.threat):
            first = first._replace(hexes=(threat.target,))
        return [first, *rest]


def goal_prompt(conditions: Sequence[Condition]) -> str:
    groups: list[list[Condition]] = []  # each aim, with those that are said as its endings
    for condition in conditions:
        if condition.ending and groups and groups[-1][0].names_a_piece:
            groups[-1].append(condition)
        else:
            groups.append([condition])
    aims = (
        f"{first.aim} so that it ends {' and '.join(one.ending for one in endings)}" if endings else first.aim
        for first, *endings in groups
    )
    return capital(listed(aims))

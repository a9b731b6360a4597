"""The parts that every exercise is made of: questions, their hints, and the feedback on an answer."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutor.coach.ideas import Idea
from tutor.course.exercises.kinds import ExerciseKind
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Piece
from tutor.search.budget import Budget

Answer = Proposal | int | frozenset[Hex]  # An answer is a move, the index of an option, or the hexes that are marked.

RIGHT = Message("feedback-right")  # This is the usual headline for a right answer.


class Hint(NamedTuple):
    """One rung of a question's ladder of hints, which climbs from the idea to the piece, the hex and the answer."""

    text: Words
    hexes: tuple[Hex, ...] = ()  # These are pointed out on the board.
    explanation: Verdict | None = None  # This can be shown step by step.
    is_answer: bool = False  # If so, the text says that it is the answer, and is not called a hint.


class CheckedMarks(NamedTuple):
    """The marks of a wrong answer, set against the right one."""

    right: frozenset[Hex]
    wrong: frozenset[Hex]
    missed: frozenset[Hex]

    @property
    def explained(self) -> Hex:
        """The one hex whose reason is given is a wrong mark if there is any, and otherwise a missed hex."""
        return min(self.wrong or self.missed)

    @property
    def headline(self) -> Message:
        """The headline says how many marks are wrong, and how many are missing."""
        if not self.wrong:
            return Message("marks-missed", missed=len(self.missed))
        if not self.missed:
            return Message("marks-wrong", wrong=len(self.wrong))
        return Message("marks-wrong-and-missed", wrong=len(self.wrong), missed=len(self.missed))


@dataclass(frozen=True)
class Feedback:
    """What is said of an answer, the evidence for the picture beside it, and where the exercise goes on."""

    correct: bool
    headline: Words  # These few words say how the answer went.
    text: Words  # This may be empty.

    # These fields are the evidence for the picture.
    explanation: Verdict | None = None  # This verdict backs up the text, and can be shown step by step.
    split: Piece | None = None  # This piece is shown lifted, with the groups that it leaves.
    lifted: Piece | None = None  # This piece is shown lifted, and no more.
    marks: CheckedMarks | None = None  # The learner's own marks are drawn over the evidence.
    reply: Verdict | None = None  # The opponent's answer to a move is shown being made.
    prospect: Verdict | None = None  # The opponent's answer is shown unmade: its route, or what stops it.
    open_hexes: tuple[Hex, ...] = ()  # The move should have filled these hexes, or closed them to the opponent.
    pointed: Piece | None = None  # This piece is pointed out once the move is made.
    loose: tuple[Piece, ...] = ()  # These pieces are shown to be unpinned while `split` is lifted.
    tells_pins: bool = False  # If so, the text is about the pins that the move made or released.
    idea: Idea | None = None  # This is what the text says of the move, or of the reply to it.

    # These fields say what follows, and what is recorded.
    game: GameState | None = None  # Play now stands here, if the answer moved it on.
    then: Question | None = None  # This is the next question of the same exercise.
    broke: Rule | None = None  # An illegal answer broke this rule.
    option: str | None = None  # Where the options are not about a move, this is the id of the one picked: "option-…".


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    """One thing that the learner is asked about a position. It can grade an answer, and give hints."""

    game: GameState
    prompt: Words
    labels: Mapping[str, Hex] = field(default_factory=dict)  # The diagram gives these hexes a letter or a star.
    shown: Proposal | None = None  # This move or piece is pointed out on the board.
    lifted: Piece | None = None  # This piece is shown off the table.
    start: Hex | None = None  # A trace starts from this hex.
    traced: frozenset[Hex] = frozenset()  # A finished trace has reached these hexes.
    spotlight: tuple[Piece, ...] = ()  # These pieces are pointed out too.
    budget: Budget | None = None  # This limits any search that grading or hinting takes.

    @property
    def search_plies(self) -> int:
        """Grading searches this many plies deep. Unless it is 0, the screen must not wait for grading."""
        return 0

    @property
    def voice(self) -> Voice:
        """A question speaks to the side that is to move."""
        return Voice.of_mover(self.game.position)

    @property
    def leads_on(self) -> bool:
        """A question leads on if what comes next depends on which right answer is given."""
        return False

    def among(self, met: Collection[Rule]) -> Question | None:
        """Return the question for a learner who has met only these rules, or None if nothing is left to ask."""
        return self

    def check(self) -> None:
        """Raise TutorError if the task is not as its author states it."""
        return

    @abstractmethod
    def grade(self, answer: Answer) -> Feedback:
        """Return the feedback on an answer."""

    @abstractmethod
    def solutions(self) -> list[Answer]:
        """Return every right answer."""

    @abstractmethod
    def mistake(self) -> Answer | None:
        """Return a wrong answer that a learner could give, if there is one."""

    @abstractmethod
    def hints(self, idea: Words) -> list[Hint]:
        """Return the ladder of hints. The author's idea is its first rung, unless that is empty."""


@dataclass(frozen=True, kw_only=True)
class MoveQuestion(Question):
    """A question that is answered by proposing a move."""


class ChoiceOption(NamedTuple):
    """One of the answers that a question offers. Its id is the same in every language."""

    id: str
    label: Words


@dataclass(frozen=True, kw_only=True)
class ChoiceQuestion(Question):
    """A question that is answered by the index of one of its options."""

    options: tuple[ChoiceOption, ...]
    right: int  # This is the index of the right option.
    if_right: Feedback
    if_wrong: Feedback
    ladder: tuple[Hint, ...]  # These are the rungs that come before the answer. The first is the idea.

    def label_of(self, option_id: str) -> Words | None:
        """Return the label of the option with this id, or None if there is no such option."""
        return next((option.label for option in self.options if option.id == option_id), None)

    def grade(self, answer: Answer) -> Feedback:
        return self.if_right if answer == self.right else self.if_wrong

    def solutions(self) -> list[Answer]:
        return [self.right]

    def mistake(self) -> Answer:
        return (self.right + 1) % len(self.options)

    def hints(self, idea: Words) -> list[Hint]:
        usual_idea, *later_rungs = self.ladder
        words = Message("hint-answer-option", option=self.options[self.right].label)
        answer = Hint(words, explanation=self.if_wrong.explanation, is_answer=True)
        return [Hint(idea) if idea else usual_idea, *later_rungs, answer]


@dataclass(frozen=True, kw_only=True)
class MarkQuestion(Question):
    """A question that is answered by marking a set of hexes."""

    wanted: frozenset[Hex]
    idea: Words  # This is the first hint, unless the author gives one.
    takes_empty_hexes: bool = False

    @abstractmethod
    def right(self) -> Feedback:
        """Return the feedback on the right answer."""

    @abstractmethod
    def correction(self, marks: CheckedMarks) -> Feedback:
        """Return the feedback on a wrong answer, which gives the reason for `marks.explained`."""

    @property
    def needed(self) -> frozenset[Hex]:
        """These hexes must be marked. The start of a trace may be marked or not."""
        return self.wanted - {self.start}

    def grade(self, answer: Answer) -> Feedback:
        assert isinstance(answer, frozenset)
        marks = CheckedMarks(right=answer & self.wanted, wrong=answer - self.wanted, missed=self.needed - answer)
        if marks.wrong or marks.missed:
            return replace(self.correction(marks), marks=marks)
        return self.right()

    def solutions(self) -> list[Answer]:
        return [self.wanted]

    def mistake(self) -> Answer:
        stray = frozenset([min(self.game.position.board.border())])
        return self.wanted ^ stray

    def hints(self, idea: Words) -> list[Hint]:
        hexes = tuple(sorted(self.needed))
        ladder = [Hint(idea or self.idea)]
        if not hexes:
            return [*ladder, Hint(Message("hint-nothing-to-mark"), is_answer=True)]
        if len(hexes) > 1:
            ladder.append(Hint(Message("hint-count-to-mark", count=len(hexes))))
            ladder.append(Hint(Message("hint-one-to-mark"), (hexes[0],)))
        return [*ladder, Hint(Message("hint-answer-marked"), hexes, self.right().explanation, is_answer=True)]


@dataclass(frozen=True)
class Exercise:
    """The task that a page sets. Each of its questions but the first is reached through `Feedback.then`."""

    kind: ExerciseKind
    question: Question
    rule: Rule | None = None  # The task exercises this rule, where the task itself settles that.
    verdict: Verdict | None = None  # A task about one move has the verdict on that move.

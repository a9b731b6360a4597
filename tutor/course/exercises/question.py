"""What every exercise is made of."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutor.coach.ideas import Idea
from tutor.explainer.verdict import Verdict
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Piece
from tutor.search.budget import Budget

Answer = Proposal | int | frozenset[Hex]


class Hint(NamedTuple):
    """One rung of the ladder: the idea, the piece, the hex, the answer."""

    text: str
    hexes: tuple[Hex, ...] = ()
    explanation: Verdict | None = None


class CheckedMarks(NamedTuple):
    """The marks of a wrong answer, set against the right one."""

    right: frozenset[Hex]
    wrong: frozenset[Hex]
    missed: frozenset[Hex]

    @property
    def explained(self) -> Hex:
        """The one hex whose reason is given: a wrong mark if there is any, and otherwise a missed hex."""
        return min(self.wrong or self.missed)

    @property
    def headline(self) -> str:
        """How many marks are wrong, and how many are missing."""
        wrong = len(self.wrong)
        missed = len(self.missed)
        if not wrong:
            return f"You missed {missed}"
        if not missed:
            return "1 mark is wrong" if wrong == 1 else f"{wrong} marks are wrong"
        if wrong == 1:
            return f"1 mark is wrong, and you missed {missed}"
        return f"{wrong} marks are wrong, and you missed {missed}"


@dataclass(frozen=True)
class Feedback:
    """What is said of an answer, and the evidence for the picture beside it."""

    correct: bool
    headline: str  # a few words that say how the answer went, or nothing
    text: str
    explanation: Verdict | None = None  # the walk that backs it up
    split: Piece | None = None  # or a piece to show lifted, with the groups that it leaves
    lifted: Piece | None = None  # or one to show lifted, and no more
    marks: CheckedMarks | None = None  # the learner's own, to be drawn over that evidence
    reply: Verdict | None = None  # the opponent's answer to a move, to show being made
    open_hexes: tuple[Hex, ...] = ()  # or the hexes that a move leaves open
    tells_pins: bool = False  # whether the words are about the pins that the move made or released
    idea: Idea | None = None  # what the words say of the move, or of the reply to it
    game: GameState | None = None  # where play now stands, if the answer moved it on
    then: Question | None = None  # the next question of the same exercise
    broke: Rule | None = None  # the rule that an illegal answer broke
    option: str = ""  # the one that was picked, in a quiz


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    game: GameState
    prompt: str
    labels: Mapping[str, Hex] = field(default_factory=dict)
    shown: Proposal | None = None  # a move or piece to point out on the board
    lifted: Piece | None = None  # a piece to show off the table
    start: Hex | None = None  # a hex to trace from
    traced: frozenset[Hex] = frozenset()  # the hexes that a finished trace has reached
    spotlight: tuple[Piece, ...] = ()  # more pieces to point out
    budget: Budget | None = None  # for any search that grading or hinting takes

    @property
    def search_plies(self) -> int:
        """How deep a search grading takes. One of more than a ply is too slow for the screen to wait for."""
        return 0

    @property
    def voice(self) -> Voice:
        return Voice.of_mover(self.game.position)

    def among(self, met: Collection[Rule]) -> Question | None:
        """The question as it may be put to one who has met only these rules. None if nothing is left to ask."""
        return self

    def check(self) -> None:
        """Raise TutorError if the task is not as it is stated."""
        return

    @property
    def leads_on(self) -> bool:
        """Whether what comes next depends on which right answer is given."""
        return False

    @abstractmethod
    def grade(self, answer: Answer) -> Feedback: ...

    @abstractmethod
    def solutions(self) -> list[Answer]:
        """Every right answer."""

    @abstractmethod
    def mistake(self) -> Answer | None:
        """A wrong answer that a learner could give, if there is one."""

    @abstractmethod
    def hints(self, idea: str) -> list[Hint]:
        """The ladder, led by the author's idea if there is one."""


@dataclass(frozen=True, kw_only=True)
class MoveQuestion(Question):
    """Answered by a proposal."""


@dataclass(frozen=True, kw_only=True)
class ChoiceQuestion(Question):
    """Answered by the index of an option."""

    options: tuple[str, ...]
    right: int
    if_right: Feedback
    if_wrong: Feedback
    ladder: tuple[Hint, ...]  # the idea, and the rungs that come before the answer

    def grade(self, answer: Answer) -> Feedback:
        return self.if_right if answer == self.right else self.if_wrong

    def solutions(self) -> list[Answer]:
        return [self.right]

    def mistake(self) -> Answer:
        return (self.right + 1) % len(self.options)

    def hints(self, idea: str) -> list[Hint]:
        answer = Hint(f"The answer: {self.options[self.right]}.", explanation=self.if_wrong.explanation)
        return [Hint(idea) if idea else self.ladder[0], *self.ladder[1:], answer]


@dataclass(frozen=True, kw_only=True)
class MarkQuestion(Question):
    """Answered by a set of hexes."""

    wanted: frozenset[Hex]
    idea: str
    takes_empty_hexes: bool = False
    single: bool = False  # whether choosing one hex answers it

    @abstractmethod
    def right(self) -> Feedback: ...

    @abstractmethod
    def correction(self, marks: CheckedMarks) -> Feedback:
        """The feedback on a wrong answer, which gives the reason for `marks.explained`."""

    @property
    def needed(self) -> frozenset[Hex]:
        """The hexes that must be marked. The start of a trace may be marked or not."""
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
        return stray if self.single else self.wanted ^ stray

    def hints(self, idea: str) -> list[Hint]:
        hexes = tuple(sorted(self.needed))
        if not hexes:
            return [Hint(idea or self.idea), Hint("The answer: there are none. Check with nothing marked.")]
        steps = [Hint(f"There are {len(hexes)} to mark."), Hint("Here is one of them.", hexes[:1])] if hexes[1:] else []
        return [
            Hint(idea or self.idea),
            *steps,
            Hint("The answer is shown on the board.", hexes, self.right().explanation),
        ]


@dataclass(frozen=True)
class Exercise:
    kind: str
    question: Question
    rule: Rule | None = None  # the rule that it exercises, where the task itself settles that
    verdict: Verdict | None = None  # for a task about one move

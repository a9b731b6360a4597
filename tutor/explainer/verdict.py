"""The finished walk through the routine."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from tutor.explainer.evidence import Aftermath, Finding, Lift
from tutor.explainer.wording.outcomes import outcome
from tutor.language.catalogue import english
from tutor.language.formatter import Language
from tutor.language.message import Message, Words, lines
from tutor.notation.descriptions import as_question, move_phrase, say_proposal
from tutor.notation.moves import Proposal, format_action, format_proposal
from tutor.rules.ids import Rule, Step
from tutor.rules.position import Action, PieceMove, Position


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"
    NOT_REACHED = "not-reached"


class Part(NamedTuple):
    """What a step says of one way."""

    finding: Finding
    text: Words


class WalkedStep(NamedTuple):
    id: Step
    status: Status
    parts: tuple[Part, ...]

    @property
    def text(self) -> Words:
        return lines(*(part.text for part in self.parts))


@dataclass(frozen=True)
class Verdict:
    """A proposal's verdict, its steps and their evidence."""

    position: Position
    proposal: Proposal
    rule: Rule | None
    summary: Words
    steps: tuple[WalkedStep, ...]
    findings: tuple[Finding, ...]  # every way that was tried
    finding: Finding  # the one that decides; when a pin is set aside, the one that would
    meant: Finding  # the one that the headline, the summary and the picture follow
    lift: Lift | None
    fixes: tuple[Action, ...]
    examples: tuple[Action, ...]  # the fixes that are fit to show
    advice: Words  # the examples in words
    aftermath: Aftermath | None
    changes: Words  # the aftermath in words

    @property
    def legal(self) -> bool:
        return self.rule is None

    @property
    def said(self) -> Message:
        """The proposal in words, so that the user can see what was understood."""
        return say_proposal(self.position.board, self.proposal)

    @property
    def question(self) -> Message:
        """The proposal in words, put as a question."""
        return as_question(move_phrase(self.position.board, self.proposal), self.proposal)

    @property
    def outcome(self) -> Words:
        """The part of `changes` that is about the game: a result, a repetition or a forced pass."""
        return outcome(self.position.to_move, self.aftermath) if self.aftermath else ""

    @property
    def supposes_free(self) -> bool:
        """Whether the walk set a pin aside, and went on."""
        return self.rule is Rule.ONE_HIVE and self.finding.rule is not Rule.ONE_HIVE

    @property
    def mistake(self) -> Rule | None:
        """The rule that the learner most likely tripped on. It is `rule`, unless they meant another way."""
        return self.rule if self.supposes_free else self.meant.rule

    @property
    def reason(self) -> Words:
        """The words that back up `rule` itself."""
        if self.mistake is self.rule:
            return self.summary
        failed = next(step for step in self.steps if step.status is Status.FAILED)
        return next(part.text for part in failed.parts if part.finding is self.finding)

    def to_dict(self, language: Language | None = None) -> dict[str, Any]:
        text = language.text if language else english
        board, piece, after = self.position.board, self.proposal.piece, self.aftermath
        posts = (sorted(block.flanks) for block in self.finding.blocks if block.is_gate)
        gates = dict.fromkeys(tuple(str(board.top(post)) for post in pair) for pair in posts)
        landings = dict.fromkeys(hex_ for found in self.findings for hex_ in found.landings)
        return {
            "move": format_proposal(board, self.proposal),
            "understood": text(self.said),
            "legal": self.legal,
            "rule": self.rule and self.rule.value,
            "summary": text(self.summary),
            "steps": [
                {"id": step.id.value, "status": step.status.value, "text": text(step.text)} for step in self.steps
            ],
            "groups": [[str(one) for one in group] for group in self.lift.pieces()] if self.lift else [],
            "gates": [] if self.legal else [list(pair) for pair in gates],
            "fixes": [format_action(board, action) for action in self.fixes],
            "landings": [
                format_action(board, PieceMove(piece, hex_)) for hex_ in landings if piece and not self.supposes_free
            ],
            "pins_made": [str(one) for one in after.pinned] if after else [],
            "pins_released": [str(one) for one in after.released] if after else [],
            "repeated_at": list(after.repeated_at) if after else [],
        }

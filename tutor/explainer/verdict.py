"""A `Verdict` is the finished walk through the routine."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tutor.explainer.evidence import Aftermath, Finding, Lift, all_landings
from tutor.explainer.fixes import Fixes
from tutor.explainer.walked_steps import Status, WalkedStep, walk_steps
from tutor.explainer.wording import outcomes
from tutor.explainer.wording.context import WordingContext
from tutor.explainer.wording.summary import summary_of
from tutor.language.catalogue import english
from tutor.language.formatter import Language
from tutor.language.message import Message, Words, sentences
from tutor.notation.descriptions import as_question, move_phrase, say_proposal
from tutor.notation.moves import Proposal, format_action, format_proposal
from tutor.rules.ids import Rule
from tutor.rules.position import Action, PieceMove, Position

__all__ = ["Status", "Verdict"]


@dataclass(frozen=True)
class Verdict:
    """A verdict says whether a proposal is legal, and holds the evidence. Its messages are made when first wanted.

    A piece may have several ways of getting to a hex, and there is a finding for each. Three of them have a role, and
    usually those three are the same one.
    """

    position: Position
    proposal: Proposal
    findings: tuple[Finding, ...]  # There is one for every way that was tried.
    ruling: Finding  # This one gives the verdict its rule.
    finding: Finding  # The steps follow this one. It is the ruling, unless a pin was set aside.
    likeliest: Finding  # This is the way that the learner most likely meant.
    lift: Lift | None  # There is none unless the routine got as far as lifting the piece.
    alternatives: Fixes  # These are the actions that would work instead of a refused one.
    aftermath: Aftermath | None  # Only a legal action has one.

    @property
    def rule(self) -> Rule | None:
        """The rule that the proposal breaks, or None if it is legal."""
        return self.ruling.rule

    @property
    def legal(self) -> bool:
        """Whether the proposal is legal. For a piece that was named alone, it is whether it can go anywhere."""
        return self.rule is None

    @property
    def meant(self) -> Finding:
        """The finding that the headline and the picture follow."""
        return self.likeliest.cause

    @property
    def supposes_free(self) -> bool:
        """Whether the walk set a pin aside, and went on."""
        return self.rule is Rule.ONE_HIVE and self.finding.rule is not Rule.ONE_HIVE

    @property
    def mistake(self) -> Rule | None:
        """The rule that the learner most likely tripped on. It is `rule`, unless they meant another way."""
        return self.rule if self.supposes_free else self.meant.rule

    @property
    def fixes(self) -> tuple[Action, ...]:
        """The legal actions that would put a refused proposal right, with the best first."""
        return self.alternatives.actions

    @property
    def examples(self) -> tuple[Action, ...]:
        """The legal actions that are fit to show after a refusal."""
        return self.alternatives.examples

    @property
    def said(self) -> Message:
        """The proposal in words, so that the user can see what was understood."""
        return say_proposal(self.position.board, self.proposal)

    @property
    def question(self) -> Message:
        """The proposal in words, put as a question."""
        return as_question(move_phrase(self.position.board, self.proposal), self.proposal)

    @cached_property
    def steps(self) -> tuple[WalkedStep, ...]:
        """Every step of the routine, with its status and its words."""
        return walk_steps(self._context(self.finding), self.findings)

    @cached_property
    def summary(self) -> Words:
        """The verdict in a sentence or two, about the way that was most likely meant, and any warning of a draw."""
        return sentences(summary_of(self._context(self.likeliest), self.findings), self.warning)

    @property
    def warning(self) -> Words:
        """The warning that a third time is a draw, if the move brings a position round for the second time."""
        return Message("change-second-time") if self.aftermath and self.aftermath.stands_twice else ""

    @cached_property
    def advice(self) -> Words:
        """The sentences that say what would work instead, if there is anything to say."""
        return outcomes.advice(self._context(self.ruling), self.alternatives)

    @property
    def changes(self) -> Words:
        """The aftermath in words, if there is one."""
        return outcomes.changes(self.position.to_move, self.aftermath) if self.aftermath else ""

    @property
    def outcome(self) -> Words:
        """The part of `changes` that is about the game: a result, a repetition or a forced pass."""
        return outcomes.outcome(self.position.to_move, self.aftermath) if self.aftermath else ""

    @property
    def reason(self) -> Words:
        """The words that back up `rule` itself, even if the learner meant another way."""
        if self.mistake is self.rule:
            return self.summary
        failed = next(step for step in self.steps if step.status is Status.FAILED)
        return next(part.text for part in failed.parts if part.finding is self.finding)

    def landing_moves(self) -> list[str]:
        """Return in notation every move of the piece that the ways tried allow. A pinned piece has none."""
        piece = self.proposal.piece
        if piece is None or self.supposes_free:
            return []
        return [format_action(self.position.board, PieceMove(piece, hex_)) for hex_ in all_landings(self.findings)]

    def to_dict(self, language: Language | None = None) -> dict[str, Any]:
        """Return the object that `why --json` prints.

        `understood`, `summary` and each step's `text` are in the language given, or else in English. Keys, ids and
        notation are the same in every language.
        """
        text = language.text if language else english
        board = self.position.board
        after = self.aftermath
        return {
            "move": format_proposal(board, self.proposal),
            "understood": text(self.said),
            "legal": self.legal,
            "rule": self.rule.value if self.rule else None,
            "summary": text(self.summary),
            "steps": [
                {"id": step.id.value, "status": step.status.value, "text": text(step.text)} for step in self.steps
            ],
            "groups": [[str(piece) for piece in group] for group in self.lift.pieces()] if self.lift else [],
            "gates": [] if self.legal else self._gates(),
            "fixes": [format_action(board, action) for action in self.fixes],
            "landings": self.landing_moves(),
            "pins_made": [str(piece) for piece in after.pinned] if after else [],
            "pins_released": [str(piece) for piece in after.released] if after else [],
            "repeated_at": list(after.repeated_at) if after else [],
        }

    def _gates(self) -> list[list[str]]:
        """Return each gate in the way once, as the codes of its two posts."""
        gates = []
        for block in self.finding.blocks:
            posts = [str(self.position.board.top(flank)) for flank in sorted(block.flanks)]
            if block.is_gate and posts not in gates:
                gates.append(posts)
        return gates

    def _context(self, finding: Finding) -> WordingContext:
        return WordingContext(self.position, self.proposal, finding, self.lift)

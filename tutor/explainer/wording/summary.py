"""The summary gives a verdict in a sentence or two."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.explainer.evidence import Finding, all_landings
from tutor.explainer.intent import could_be_relocation
from tutor.explainer.wording import steps
from tutor.explainer.wording.context import WordingContext
from tutor.explainer.wording.refusals import refusal, whose_turn
from tutor.language.message import Message, Words, sentences
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Insect

_ALIKE_FOR_EVERY_WAY = (
    Rule.QUEEN_NOT_PLACED,
    Rule.QUEEN_BY_FOURTH_TURN,
    Rule.COVERED,
    Rule.FROZEN,
    Rule.ONE_HIVE,
    Rule.MUST_MOVE,
    Rule.OFF_HIVE,
)
_NEEDING_NO_REMINDER = (Rule.GAME_OVER, Rule.NOT_IN_GAME, Rule.NO_SUCH_REFERENCE, Rule.NOT_YOUR_PIECE)


def summary_of(case: WordingContext, findings: Sequence[Finding]) -> Words:
    """Return the summary. The case's finding is the way that was most likely meant, of all those in `findings`."""
    if case.finding.rule is None and not case.is_pinned:
        return _landings(case, findings) if case.is_question else _legal(case)
    is_theirs = case.proposal.piece is not None and case.piece.colour is not case.side
    reminder = whose_turn(case) if is_theirs and case.finding.rule not in _NEEDING_NO_REMINDER else ""
    if case.is_pinned and case.finding.rule is not Rule.ONE_HIVE:
        pin = refusal(case.with_finding(replace(case.finding, rule=Rule.ONE_HIVE)))
        return sentences(reminder, pin, _pin_aside(case, findings))
    if case.is_question and case.finding.target is not None:
        return sentences(reminder, _stuck(case), _refused(case, findings))
    return sentences(reminder, _refused(case, findings))


def _stuck(case: WordingContext) -> Message:
    if case.lift:
        return Message("summary-nowhere-to-go", piece=case.piece)
    return Message("summary-nowhere-to-place", piece=case.piece)


def _pin_aside(case: WordingContext, findings: Sequence[Finding]) -> Words:
    """Return what the later checks found. Freeing a piece changes the hive, so this speaks only of it as it stands."""
    insect = case.piece.insect
    if case.finding.rule:
        return sentences(Message("summary-pin-aside-stopped", insect=insect), _refused(case, findings))
    if case.is_question:
        return Message("summary-pin-aside-landings", count=len(all_landings(findings)), insect=insect)
    return Message("summary-pin-aside-clear")


def _refused(case: WordingContext, findings: Sequence[Finding]) -> Words:
    finding = case.finding
    if finding.rule in _ALIKE_FOR_EVERY_WAY:
        return steps.failed(case)
    if case.is_relocation:
        return steps.failed(case, names_way=finding.reaches(Step.GATES))
    reason = steps.failed(case, names_way=case.is_copying and finding.rule is not Rule.OCCUPIED)
    return sentences(reason, _barred_relocation(case, findings))


def _barred_relocation(case: WordingContext, findings: Sequence[Finding]) -> Words:
    """Return why a relocation is barred, but only if it would otherwise have been the way there."""
    if case.is_question or case.finding.target is None or case.target in case.board.stacks:
        return ""
    for finding in findings:
        if could_be_relocation(case.board, finding) and not finding.passes(Step.TURN):
            return refusal(case.with_finding(finding))
    return ""


def _landings(case: WordingContext, findings: Sequence[Finding]) -> Message:
    count = len(all_landings(findings))
    if case.lift is None:
        return Message("summary-placements", piece=case.piece, count=count)
    if case.is_relocation:
        return Message("summary-relocations", piece=case.piece, count=count)
    if any(finding.way.carrier and finding.rule is None for finding in findings):
        return Message("summary-landings-with-relocations", piece=case.piece, count=count)
    return Message("summary-landings", piece=case.piece, count=count)


def _legal(case: WordingContext) -> Words:
    if case.lift is None:
        return steps.text(Step.PLACEMENT if case.proposal.piece else Step.TURN, case)
    if case.is_relocation:
        return sentences(Message("summary-hive-holds", piece=case.piece), steps.how_it_moves(case))
    return _journey(case)


def _journey(case: WordingContext) -> Message:
    """Return how a piece gets there by its own movement."""
    piece = case.piece
    route = case.finding.route
    board = case.lifted.board
    is_borrowed = case.insect is not piece.insect
    match case.insect:
        case Insect.GRASSHOPPER:
            return Message("summary-jumps", piece=piece, count=len(route) - 2, is_borrowed=is_borrowed)
        case Insect.LADYBUG:
            crossed = tuple(case.top(hex_) for hex_ in route[1:-1])
            return Message("summary-walks-over", piece=piece, crossed=crossed, is_borrowed=is_borrowed)
        case Insect.BEETLE if board.height(route[-1]):
            return Message("summary-steps-onto", piece=piece, below=case.top(route[-1]), is_borrowed=is_borrowed)
        case Insect.BEETLE if board.height(route[0]):
            return Message("summary-steps-down", piece=piece, is_borrowed=is_borrowed)
        case insect:
            return Message("summary-slides", piece=piece, count=len(route) - 1, insect=insect, is_borrowed=is_borrowed)

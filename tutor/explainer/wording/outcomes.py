"""The verdict, what would work instead, and what a move changes."""

from dataclasses import replace

from tutor.explainer.evidence import Aftermath, Finding
from tutor.explainer.wording import steps
from tutor.explainer.wording.case import Case
from tutor.explainer.wording.phrases import an, are, counted, listed, names, sentences
from tutor.explainer.wording.refusals import refusal
from tutor.explainer.wording.status import RESULTS, repetition
from tutor.notation.moves import Proposal, say_proposal
from tutor.rules.board import Board
from tutor.rules.ids import Rule, Step
from tutor.rules.moves import landings, relocated_by, relocations
from tutor.rules.pieces import Colour, Insect
from tutor.rules.position import Action
from tutor.rules.turn import carriers

_QUEEN_RULES = (Rule.QUEEN_NOT_PLACED, Rule.QUEEN_BY_FOURTH_TURN)
_ALIKE_FOR_EVERY_WAY = (*_QUEEN_RULES, Rule.COVERED, Rule.FROZEN, Rule.ONE_HIVE, Rule.MUST_MOVE, Rule.OFF_HIVE)


def summary(case: Case, findings: list[Finding]) -> str:
    if case.is_pinned and case.finding.rule is not Rule.ONE_HIVE:
        pin = refusal(case.with_finding(replace(case.finding, rule=Rule.ONE_HIVE)))
        if case.finding.rule:
            return f"{pin} Even if it were free, this would fail. {_refused(case, findings)}"
        if case.is_question:
            return f"{pin} If it were free, it could go to {counted(_landing_count(findings), 'hex')}."
        return f"{pin} If it were free, the move would be legal."
    if case.finding.rule is None:
        return _landings(case, findings) if case.is_question else _legal(case)
    if case.is_question and case.finding.target is not None:
        stuck = "is not pinned, but has nowhere to go" if case.lift else "cannot be placed anywhere"
        return f"{case.name} {stuck}. {_refused(case, findings)}"
    return _refused(case, findings)


def _refused(case: Case, findings: list[Finding]) -> str:
    rule = case.finding.rule
    words = steps.failed(case)
    if rule in _ALIKE_FOR_EVERY_WAY:
        return words
    if len(findings) > 1:
        return f"{len(findings)} ways were tried, and none works. {case.way_name}: {words}"
    return f"{case.way_name}: {words}" if case.is_copying else words


def _landing_count(findings: list[Finding]) -> int:
    return len({hex_ for finding in findings for hex_ in finding.landings})


def _landings(case: Case, findings: list[Finding]) -> str:
    hexes = counted(_landing_count(findings), "hex")
    if case.lift is None:
        return f"{case.name} can be placed on {hexes}."
    if case.finding.way.carrier:
        return f"{case.name} can be relocated to {hexes}."
    helped = any(finding.way.carrier and finding.rule is None for finding in findings)
    return f"{case.name} is not pinned, and can go to {hexes}{', counting relocations' if helped else ''}."


def _legal(case: Case) -> str:
    if case.lift is None:
        return steps.text(Step.PLACEMENT if case.proposal.piece else Step.TURN, case)
    finding = case.finding
    if finding.way.carrier:
        return f"The hive holds without {case.name}. {steps.how_it_moves(case)}"
    copying = f", as {an(case.insect)}," if case.insect is not case.piece.insect else ""
    return f"{case.name} can leave without splitting the hive, and{copying} {_journey(case)}."


def _journey(case: Case) -> str:
    route, board = case.finding.route, case.lifted.board
    match case.insect:
        case Insect.GRASSHOPPER:
            return f"jumps over {counted(len(route) - 2, 'occupied hex')} to the first empty one"
        case Insect.LADYBUG:
            return f"walks over {names(map(case.top, route[1:3]))}, then steps down"
        case Insect.BEETLE if board.height(route[1]):
            return f"steps onto {case.top(route[1]).name}"
        case Insect.BEETLE if board.height(route[0]):
            return "steps down to the ground"
        case _:
            return f"gets there in {counted(len(route) - 1, 'slide')}"


def say_action(board: Board, action: Action) -> str:
    """An action in words, to stand inside a sentence."""
    words = say_proposal(board, Proposal.from_action(action))
    return words[0].lower() + words[1:]


def advice(case: Case, fixes: list[Action]) -> str:
    """What would work instead. A Pillbug that is asked about, or cannot leave, is not left looking powerless."""
    piece, rule = case.proposal.piece, case.finding.rule
    is_carrier = (
        piece in carriers(case.position) and (case.is_question or rule is Rule.ONE_HIVE) and rule is not Rule.GAME_OVER
    )
    movable = relocations(case.position, case.piece) if is_carrier else {}
    power = (
        f"Without moving, it can {'still' if rule else 'also'} relocate {listed((one.name for one in movable), 'or')}."
        if movable
        else ""
    )
    return sentences(_instead(case, fixes), power)


def _instead(case: Case, fixes: list[Action]) -> str:
    rule, board = case.finding.rule, case.board
    if rule is Rule.ONE_HIVE:
        if not fixes:
            return f"No single move frees {case.name} now."
        example = "" if len(fixes) == 1 else "for example, "
        return f"{counted(len(fixes), 'move')} would free {case.name}: {example}{say_action(board, fixes[0])}."
    if rule is Rule.PASS_NOT_ALLOWED:
        return f"For example, {case.side} can {say_action(board, fixes[0])}."
    if rule in _QUEEN_RULES:
        return f"Place {case.side}'s Queen first."
    if rule is Rule.QUEEN_FIRST_TURN:
        return "Open with any other piece."
    if not fixes:
        return ""
    position, count = case.position, landings(case.position, case.piece).bit_count()
    places = listed(
        (case.place(fix.target) + " (if relocated)" * bool(relocated_by(position, fix)) for fix in fixes if fix), "or"
    )
    return (
        f"{case.name} can go to {count} hexes. The nearest: {places}."
        if count > len(fixes)
        else f"{case.name} can go only {places}."
    )


def changes(mover: Colour, after: Aftermath) -> str:
    """The pins that a move made and released, and what it means for the game."""
    if after.result:
        return RESULTS[after.result]
    theirs = [piece for piece in after.pinned if piece not in after.self_pinned]
    own, released = after.self_pinned, after.released
    return sentences(
        f"{names(theirs)} {are(len(theirs))} now pinned." if theirs else "",
        f"Self-pin: {names(own)} {are(len(own))} now pinned." if own else "",
        f"{names(released)} {are(len(released))} no longer pinned." if released else "",
        "" if after.pinned or released else "No pin was made or released.",
        outcome(mover, after),
    )


def outcome(mover: Colour, after: Aftermath) -> str:
    """What a move means for the game, if anything."""
    if after.result:
        return RESULTS[after.result]
    return sentences(
        repetition(after.repeated_at) if after.repeated_at else "",
        f"{mover.opponent.word} has no legal placement or move, and must pass." if after.must_pass else "",
    )

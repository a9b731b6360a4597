"""The verdict, what would work instead, and what a move changes."""

from dataclasses import replace

from tutor.explainer.evidence import Aftermath, Finding
from tutor.explainer.fixes import Fixes
from tutor.explainer.intent import could_be_relocation
from tutor.explainer.wording import steps
from tutor.explainer.wording.context import WordingContext
from tutor.explainer.wording.phrases import an, are, counted, listed, names, sentences, uncapital
from tutor.explainer.wording.refusals import refusal, whose_turn
from tutor.explainer.wording.status import RESULTS, repetition
from tutor.notation.descriptions import say_proposal
from tutor.notation.moves import Proposal
from tutor.rules.board import Board
from tutor.rules.ids import Rule, Step
from tutor.rules.moves import landings, relocated_by, relocations
from tutor.rules.pieces import Colour, Insect
from tutor.rules.position import Action
from tutor.rules.turn import carriers

_QUEEN_RULES = (Rule.QUEEN_NOT_PLACED, Rule.QUEEN_BY_FOURTH_TURN)
_ALIKE_FOR_EVERY_WAY = (*_QUEEN_RULES, Rule.COVERED, Rule.FROZEN, Rule.ONE_HIVE, Rule.MUST_MOVE, Rule.OFF_HIVE)
_NO_EXAMPLE = (*_QUEEN_RULES, Rule.QUEEN_FIRST_TURN)
_BEFORE_OWNERSHIP = (Rule.GAME_OVER, Rule.NOT_IN_GAME, Rule.NO_SUCH_REFERENCE, Rule.NOT_YOUR_PIECE)


def summary(case: WordingContext, findings: list[Finding]) -> str:
    """The verdict in a sentence or two. The case's finding is the way that was most likely meant."""
    if case.finding.rule is None and not case.is_pinned:
        return _landings(case, findings) if case.is_question else _legal(case)
    piece = case.proposal.piece
    is_theirs = piece is not None and piece.colour is not case.position.to_move
    lead = whose_turn(case) if is_theirs and case.finding.rule not in _BEFORE_OWNERSHIP else ""
    if case.is_pinned and case.finding.rule is not Rule.ONE_HIVE:
        pin = refusal(case.with_finding(replace(case.finding, rule=Rule.ONE_HIVE)))
        return sentences(lead, pin, _pin_aside(case, findings))
    if case.is_question and case.finding.target is not None:
        stuck = "is not pinned, but has nowhere to go" if case.lift else "cannot be placed anywhere"
        return sentences(lead, f"{case.name} {stuck}.", _refused(case, findings))
    return sentences(lead, _refused(case, findings))


def _pin_aside(case: WordingContext, findings: list[Finding]) -> str:
    """Freeing a piece changes the hive, so this speaks only of the hive as it stands."""
    if case.finding.rule:
        return f"The pin aside, something else stops it here too. {_refused(case, findings)}"
    if case.is_question:
        return f"The pin aside, its move leads to {counted(_landing_count(findings), 'hex')} here."
    return "The pin aside, nothing else stops the move here."


def _refused(case: WordingContext, findings: list[Finding]) -> str:
    finding = case.finding
    if finding.rule in _ALIKE_FOR_EVERY_WAY:
        return steps.failed(case)
    if finding.way.carrier:
        return steps.failed(case, way=finding.reaches(Step.GATES))
    # A relocation is mentioned only if it is barred, and would otherwise have been the way there.
    is_open = finding.target is not None and finding.target not in case.board.stacks and not case.is_question
    barred = (one for one in findings if could_be_relocation(case.board, one) and not one.passes(Step.TURN))
    also = next(barred, None) if is_open else None
    words = steps.failed(case, way=case.is_copying and finding.rule is not Rule.OCCUPIED)
    return sentences(words, refusal(case.with_finding(also)) if also else "")


def _landing_count(findings: list[Finding]) -> int:
    return len({hex_ for finding in findings for hex_ in finding.landings})


def _landings(case: WordingContext, findings: list[Finding]) -> str:
    hexes = counted(_landing_count(findings), "hex")
    if case.lift is None:
        return f"{case.name} can be placed on {hexes}."
    if case.finding.way.carrier:
        return f"{case.name} can be relocated to {hexes}."
    helped = any(finding.way.carrier and finding.rule is None for finding in findings)
    return f"{case.name} is not pinned, and can go to {hexes}{', counting relocations' if helped else ''}."


def _legal(case: WordingContext) -> str:
    if case.lift is None:
        return steps.text(Step.PLACEMENT if case.proposal.piece else Step.TURN, case)
    finding = case.finding
    if finding.way.carrier:
        return f"The hive holds without {case.name}. {steps.how_it_moves(case)}"
    copying = f", as {an(case.insect)}," if case.insect is not case.piece.insect else ""
    return f"{case.name} can leave without splitting the hive, and{copying} {_journey(case)}."


def _journey(case: WordingContext) -> str:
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
    return uncapital(say_proposal(board, Proposal.from_action(action)))


def advice(case: WordingContext, fixes: Fixes) -> str:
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
    loss = "But that loses the game, now or next turn." if fixes.all_lose and rule not in _NO_EXAMPLE else ""
    return sentences(_instead(case, fixes), loss, power)


def _instead(case: WordingContext, fixes: Fixes) -> str:
    rule, board, examples = case.finding.rule, case.board, fixes.examples
    if rule is Rule.ONE_HIVE:
        if not examples:
            return f"No single move frees {case.name} now."
        count = len(fixes.actions)
        some, example = ("One move", "") if count == 1 else (f"Any one of {count} moves", "for example, ")
        return f"{some} would free {case.name}: {example}{say_action(board, examples[0])}."
    if rule is Rule.PASS_NOT_ALLOWED:
        return f"For example, {case.side} can {say_action(board, examples[0])}."
    if rule in _QUEEN_RULES:
        return f"Place {case.side}'s Queen first."
    if rule is Rule.QUEEN_FIRST_TURN:
        return "Open with any other piece."
    if not examples:
        return ""
    position, count = case.position, landings(case.position, case.piece).bit_count()
    places = listed(
        (
            case.place(fix.target) + (" (if relocated)" if relocated_by(position, fix) else "")
            for fix in examples
            if fix
        ),
        "or",
    )
    if count == len(examples):
        return f"{case.name} can go only {places}."
    which = "The nearest" if examples == fixes.actions and case.proposal.target else "For example"
    return f"{case.name} can go to {count} hexes. {which}: {places}."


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

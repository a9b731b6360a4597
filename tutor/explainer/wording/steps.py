"""What each step of the routine says."""

from tutor.explainer.wording.context import WordingContext
from tutor.explainer.wording.phrases import an, are, capital, counted, listed, names, sentences
from tutor.explainer.wording.refusals import refusal
from tutor.language.message import Message
from tutor.rules.connectivity import is_pinned
from tutor.rules.ids import FIVE_STEPS, Rule, Step
from tutor.rules.pieces import Insect, Piece
from tutor.rules.turn import carriers, move_violation

NOT_REACHED = "Not reached: the move has already failed."
PLAIN_TITLES = {step: Message("step-title", step=step) for step in Step}  # These headings have no numbers.
TITLES = PLAIN_TITLES | {
    step: Message("step-numbered-title", number=number, step=step) for number, step in enumerate(FIVE_STEPS, 1)
}
CHECKS = {step: Message("step-check", step=step) for step in Step}  # These are the lines of a checklist.
SHORT_CHECKS = {step: Message("step-word", step=step) for step in Step}  # These are one word each.
HOW_IT_MOVES = {
    Insect.QUEEN: "slides one hex",
    Insect.PILLBUG: "slides one hex",
    Insect.SPIDER: "makes exactly three slides",
    Insect.ANT: "makes any number of slides",
    Insect.BEETLE: "takes one step, and may climb",
    Insect.GRASSHOPPER: "jumps straight over pieces to the first empty hex",
    Insect.LADYBUG: "takes two steps on top of the hive, then one down",
    Insect.MOSQUITO: "moves like a piece that it touches",
}
_NAMED_IN_A_GROUP = 3
_STUCK = {Rule.QUEEN_NOT_PLACED: "Waiting for the Queen", Rule.COVERED: "Covered", Rule.FROZEN: "Frozen"}


def skipped(case: WordingContext) -> str:
    if case.proposal.piece is None:
        return "Skipped: a pass moves no piece."
    return "Skipped: a placement lifts nothing, so it cannot split the hive."


def text(step: Step, case: WordingContext, *, label: bool = False) -> str:
    """What a step that was reached says of one way. With `label`, it says which way that is."""
    if step is Step.COUNT_GROUPS:
        return _count_groups(case)
    words = _PASSED[step](case) if case.finding.passes(step) else failed(case)
    if label:
        words = f"{case.way_name}: {words}"
    return f"The pin aside. {words}" if step.order >= Step.MOVEMENT.order and case.is_pinned else words


def failed(case: WordingContext, *, way: bool = False) -> str:
    """The refusal, led by the hex that was tried if the learner named none. With `way`, it names the way."""
    words = f"{case.way_name}: {refusal(case)}" if way else refusal(case)
    if case.is_question and case.finding.target is not None:
        return f"Suppose it went {case.place(case.target)}. {words}"
    return words


def _turn(case: WordingContext) -> str:
    if case.proposal.piece is None:
        return _forced_pass(case)
    if case.piece not in case.board.where:
        return f"It is {case.side}'s turn, and {case.name} is in hand."
    if case.finding.way.carrier:
        return f"It is {case.side}'s turn, and {case.carrier.name} is beside {case.name} and able to relocate."
    return f"It is {case.side}'s turn, {case.side}'s Queen is placed, and nothing is on top of {case.name}."


def _forced_pass(case: WordingContext) -> str:
    position, board = case.position, case.board
    stuck: dict[str, list[Piece]] = {}
    for piece in sorted(piece for piece in board.where if piece.colour is position.to_move):
        violation = move_violation(position, piece)
        reason = _STUCK[violation] if violation else "Pinned" if is_pinned(board, piece) else "With nowhere to go"
        stuck.setdefault(reason, []).append(piece)
    hand = (
        f"Every empty hex beside {case.side} touches {case.other_side}."
        if position.hand(position.to_move)
        else "The hand is empty."
    )
    lists = (
        f"{reason}: {case.side}'s {listed(piece.short_name for piece in pieces)}." for reason, pieces in stuck.items()
    )
    return sentences(f"{case.side} must pass.", hand, *lists, "Nothing can be relocated." if carriers(position) else "")


def _ignore_destination(case: WordingContext) -> str:
    if case.is_question:
        return f"Do not look for a landing yet. First ask whether {case.name} may leave its hex at all."
    return "Put the destination out of mind. No landing can excuse a bad lift."


def _select(case: WordingContext) -> str:
    below = case.lifted.board.stack(case.source)
    if below:
        return f"Look at one hex. {case.name} is the top of a stack, with {names(reversed(below))} under it."
    return f"Look at one hex. {case.name} is alone there, with nothing under it."


def _lift(case: WordingContext) -> str:
    if left := case.lifted.board.top(case.source):
        return f"Take {case.name} off. Its hex stays occupied, because {left.name} is still there."
    return f"Take {case.name} off the table. Its hex is now empty, and an empty hex links nothing."


def _trace(case: WordingContext) -> str:
    lift = case.lifted
    reached, occupied = len(lift.groups[0]), len(lift.board.stacks)
    start = f"Start at {case.top(lift.rings[0][0]).name} and follow shared sides."
    if lift.splits:
        return f"{start} The trace stops after {reached} of the {occupied} occupied hexes."
    return f"{start} The trace reaches every occupied hex."


def _count_groups(case: WordingContext) -> str:
    if not case.is_pinned:
        return f"One group: the hive holds without {case.name}, so it may be lifted."
    parts = []
    for number, pieces in enumerate(case.lifted.pieces(), 1):
        members = names(pieces) if len(pieces) <= _NAMED_IN_A_GROUP else f"{pieces[0].name} and {len(pieces) - 1} more"
        parts.append(f"Group {number}: {members}.")
    return sentences(f"{len(parts)} groups, so stop: {case.name} is alone on a bridge. It is pinned.", *parts)


def _placement(case: WordingContext) -> str:
    if not case.board.stacks:
        return "The table is empty, so the first piece goes anywhere."
    if len(case.board.where) == 1:
        return (
            f"{case.side}'s first piece goes on any hex beside {case.other_side}'s. "
            "Only now may a new piece touch the other colour."
        )
    if case.is_question:
        count = len(case.finding.landings)
        return (
            f"It needs an empty hex that touches {case.side}'s colour and not {case.other_side}'s. "
            f"There {are(count)} {count}."
        )
    return f"The hex is empty, and it touches {case.side}'s colour and not {case.other_side}'s."


def how_it_moves(case: WordingContext) -> str:
    """The way of moving that is being tried, as a sentence."""
    if case.finding.way.carrier:
        copying = ", copying a Pillbug," if case.carrier.insect is Insect.MOSQUITO else ""
        return (
            f"{case.carrier.name}{copying} lifts {case.name} over itself and puts it down on an empty neighbouring hex."
        )
    how = HOW_IT_MOVES[case.insect]
    if case.insect is case.piece.insect:
        return f"{capital(an(case.insect))} {how}."
    if case.board.height(case.source) > 1:
        return f"On top of the hive a Mosquito is a Beetle, which {how}."
    model = next(top for top in case.board.tops_beside(case.source) if top.insect is case.insect)
    return f"It touches {model.name}, so it can copy {an(case.insect)}, which {how}."


def _movement(case: WordingContext) -> str:
    finding = case.finding
    if case.is_question and finding.rule is None:
        reach = counted(len(finding.landings) + len(finding.region), "hex")
        return f"{how_it_moves(case)} That gives {reach} to check."
    if case.is_question:
        return f"{how_it_moves(case)} Gates and contact aside, that leads somewhere."
    return (
        f"{how_it_moves(case)} "
        f"{'That gets there.' if finding.rule is None else 'Gates and contact aside, that gets there.'}"
    )


def _gates(case: WordingContext) -> str:
    finding = case.finding
    if case.insect is Insect.GRASSHOPPER and not finding.way.carrier:
        return "A Grasshopper jumps, so gates and contact do not matter to it."
    if case.is_question:
        lost = (
            f"Gates and contact rule out {counted(len(finding.region), 'hex')}"
            if finding.region
            else "Nothing is in the way"
        )
        return f"{lost}, which leaves {counted(len(finding.landings), 'landing')}."
    subject = "The step" if len(finding.route) == 2 else "Every step"
    if any(case.lifted.board.height(hex_) for hex_ in finding.route):
        return f"{subject} is clear: it never passes between two stacks taller than both its start and its landing."
    return f"{subject} fits through its gap and stays in touch with the hive."


_PASSED = {
    Step.TURN: _turn,
    Step.IGNORE_DESTINATION: _ignore_destination,
    Step.SELECT: _select,
    Step.LIFT: _lift,
    Step.TRACE: _trace,
    Step.PLACEMENT: _placement,
    Step.MOVEMENT: _movement,
    Step.GATES: _gates,
}

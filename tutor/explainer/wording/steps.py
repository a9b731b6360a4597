"""Each step of the routine has a title, and a function here that says what it found."""

from tutor.explainer.wording.context import WordingContext
from tutor.explainer.wording.refusals import refusal
from tutor.language.message import Message, Words, sentences
from tutor.rules.connectivity import is_pinned
from tutor.rules.ids import FIVE_STEPS, Rule, Step
from tutor.rules.pieces import Insect, Piece
from tutor.rules.turn import carriers, move_violation

NOT_REACHED = Message("step-not-reached")
PLAIN_TITLES = {step: Message("step-title", step=step) for step in Step}  # These headings have no numbers.
TITLES = PLAIN_TITLES | {
    step: Message("step-numbered-title", number=number, step=step) for number, step in enumerate(FIVE_STEPS, 1)
}
CHECKS = {step: Message("step-check", step=step) for step in Step}  # These are the lines of a checklist.
SHORT_CHECKS = {step: Message("step-word", step=step) for step in Step}  # These are one word each.
HOW_IT_MOVES = {insect: Message("step-how-it-moves", insect=insect) for insect in Insect}
_MOST_NAMED_IN_A_GROUP = 3


def skipped(case: WordingContext) -> Message:
    """Return why a step about lifting or moving a piece does not apply."""
    if case.proposal.piece is None:
        return Message("step-skipped-for-pass")
    return Message("step-skipped-for-placement")


def text(step: Step, case: WordingContext, *, names_way: bool = False) -> Words:
    """Return what a step that was reached says of one way. With `names_way`, a heading says which way that is."""
    if step is Step.COUNT_GROUPS:
        return _count_groups(case)
    words = _PASSED[step](case) if case.finding.passes(step) else failed(case)
    if names_way:
        words = _under_heading(case, words)
    if case.is_pinned and step.order >= Step.MOVEMENT.order:
        return sentences(Message("step-pin-aside"), words)
    return words


def failed(case: WordingContext, *, names_way: bool = False) -> Words:
    """Return the refusal. If the learner named no hex, the one that was tried for them comes first."""
    words = _under_heading(case, refusal(case)) if names_way else refusal(case)
    if case.is_question and case.finding.target is not None:
        return sentences(Message("step-suppose", place=case.place(case.target), insect=case.piece.insect), words)
    return words


def bare_name(piece: Piece) -> Message:
    """Return a piece's name with no owner, such as "Ant 1"."""
    return Message("step-bare-piece", piece=piece, number=piece.number if piece.is_numbered else 0)


def how_it_moves(case: WordingContext) -> Message:
    """Return a sentence that describes the way of moving that is being tried."""
    if case.is_relocation:
        return Message("step-how-it-is-relocated", carrier=case.carrier, piece=case.piece)
    if case.insect is case.piece.insect:
        return HOW_IT_MOVES[case.insect]
    if not case.is_copying:
        return Message("step-how-it-moves-on-top")
    model = next(top for top in case.board.tops_beside(case.source) if top.insect is case.insect)
    return Message("step-how-it-copies", model=model)


def _under_heading(case: WordingContext, words: Words) -> Message:
    """Return the words under a heading that names the way that is being tried."""
    if case.is_relocation:
        return Message("step-way-relocated", carrier=case.carrier, text=words)
    if case.is_copying:
        return Message("step-way-copying", insect=case.insect, text=words)
    return Message("step-way-own", insect=case.piece.insect, text=words)


def _turn(case: WordingContext) -> Words:
    if case.proposal.piece is None:
        return _forced_pass(case)
    if case.piece not in case.board.where:
        return Message("step-turn-in-hand", side=case.side, piece=case.piece)
    if case.is_relocation:
        return Message("step-turn-carrier", side=case.side, carrier=case.carrier, piece=case.piece)
    return Message("step-turn-free", side=case.side, piece=case.piece)


def _forced_pass(case: WordingContext) -> Words:
    if case.position.hand(case.side):
        hand = Message("step-nowhere-to-place", side=case.side, opponent=case.side.opponent)
    else:
        hand = Message("step-hand-empty")
    return sentences(
        Message("step-must-pass", side=case.side),
        hand,
        *_stuck_pieces(case),
        Message("step-nothing-to-relocate") if carriers(case.position) else "",
    )


def _stuck_pieces(case: WordingContext) -> list[Message]:
    """Return a sentence for each reason why some of the mover's pieces cannot move."""
    names_by_rule: dict[Rule | None, list[Message]] = {}
    for piece in sorted(piece for piece in case.board.where if piece.colour is case.side):
        rule = move_violation(case.position, piece)
        if rule is None and is_pinned(case.board, piece):
            rule = Rule.ONE_HIVE
        names_by_rule.setdefault(rule, []).append(bare_name(piece))
    reasons = []
    for rule, names in names_by_rule.items():
        if rule is None:
            reasons.append(Message("step-pieces-without-landing", side=case.side, pieces=tuple(names)))
        else:
            reasons.append(Message("step-stuck-pieces", rule=rule, side=case.side, pieces=tuple(names)))
    return reasons


def _ignore_destination(case: WordingContext) -> Words:
    if case.is_question:
        return Message("step-ignore-landings", piece=case.piece)
    return Message("step-ignore-destination")


def _select(case: WordingContext) -> Words:
    if below := case.lifted.board.stack(case.source):
        return Message("step-select-on-stack", piece=case.piece, below=tuple(reversed(below)))
    return Message("step-select-alone", piece=case.piece)


def _lift(case: WordingContext) -> Words:
    if below := case.lifted.board.top(case.source):
        return Message("step-lift-from-stack", piece=case.piece, below=below)
    return Message("step-lift-from-table", piece=case.piece)


def _trace(case: WordingContext) -> Words:
    lift = case.lifted
    start = Message("step-trace-start", start=case.top(lift.rings[0][0]))
    if not lift.splits:
        return sentences(start, Message("step-trace-whole"))
    return sentences(start, Message("step-trace-stops", reached=len(lift.groups[0]), occupied=len(lift.board.stacks)))


def _count_groups(case: WordingContext) -> Words:
    if not case.is_pinned:
        return Message("step-one-group", piece=case.piece)
    groups = [_group(number, pieces) for number, pieces in enumerate(case.lifted.pieces(), 1)]
    return sentences(Message("step-several-groups", count=len(groups), piece=case.piece), *groups)


def _group(number: int, pieces: list[Piece]) -> Message:
    if len(pieces) <= _MOST_NAMED_IN_A_GROUP:
        return Message("step-small-group", number=number, pieces=tuple(pieces))
    return Message("step-large-group", number=number, first=pieces[0], others=len(pieces) - 1)


def _placement(case: WordingContext) -> Words:
    side = case.side
    if not case.board.stacks:
        return Message("step-place-first")
    if len(case.board.where) == 1:
        return Message("step-place-second", side=side, opponent=side.opponent)
    if case.is_question:
        count = len(case.finding.landings)
        return Message("step-place-anywhere", side=side, opponent=side.opponent, count=count, insect=case.piece.insect)
    return Message("step-place-there", side=side, opponent=side.opponent)


def _movement(case: WordingContext) -> Words:
    finding = case.finding
    if case.is_question and finding.rule is None:
        reach = Message("step-hexes-to-check", count=len(finding.landings) + len(finding.region))
    elif case.is_question:
        reach = Message("step-leads-somewhere")
    elif finding.rule is None:
        reach = Message("step-gets-there")
    else:
        reach = Message("step-gets-there-but-for-gates")
    return sentences(how_it_moves(case), reach)


def _gates(case: WordingContext) -> Words:
    finding = case.finding
    if case.insect is Insect.GRASSHOPPER and not case.is_relocation:
        return Message("step-gates-jumped")
    if case.is_question and finding.region:
        return Message("step-gates-rule-out", lost=len(finding.region), left=len(finding.landings))
    if case.is_question:
        return Message("step-gates-rule-out-none", left=len(finding.landings))
    if any(case.lifted.board.height(hex_) for hex_ in finding.route):
        return Message("step-gates-clear-on-top", steps=len(finding.route) - 1)
    return Message("step-gates-clear", steps=len(finding.route) - 1)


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

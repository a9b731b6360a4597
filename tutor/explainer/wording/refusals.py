"""For each rule id, its short title and the words for breaking it."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.explainer.wording.context import WordingContext
from tutor.explainer.wording.phrases import an, are, capital, counted, listed, names, sentences
from tutor.language.message import Message
from tutor.rules.connectivity import groups
from tutor.rules.ids import Rule
from tutor.rules.pieces import EXPANSIONS, Insect, Piece
from tutor.rules.turn import carriers

Words = Callable[[WordingContext], str]


class _Refusal(NamedTuple):
    title: str
    words: Words


_REFUSALS: dict[Rule, _Refusal] = {}


def title(rule: Rule) -> Message:
    """Return a rule's name, in a few words."""
    return Message("rule-title", rule=rule)


def refusal(case: WordingContext) -> str:
    """Why this finding's way does not work."""
    assert case.finding.rule is not None
    return _REFUSALS[case.finding.rule].words(case)


def _words(rule: Rule, short: str) -> Callable[[Words], Words]:
    def register(words: Words) -> Words:
        _REFUSALS[rule] = _Refusal(short, words)
        return words

    return register


@_words(Rule.GAME_OVER, "The game is over")
def _game_over(case: WordingContext) -> str:
    queens = case.finding.culprits
    if len(queens) > 1:
        return "Both Queens are surrounded, so the game has ended in a draw. Nobody moves again."
    return (
        f"{queens[0].name} is surrounded on all six sides, so {queens[0].colour.opponent.word} has won. "
        "Nobody moves again."
    )


@_words(Rule.NOT_IN_GAME, "Not in this game")
def _not_in_game(case: WordingContext) -> str:
    insect = case.piece.insect
    if insect in EXPANSIONS and insect not in case.position.game_type.expansions:
        return (
            f"The {insect.word} is an expansion piece, and this game ({case.position.game_type}) is played without it."
        )
    return f"{case.name} does not exist: each side has {counted(insect.copies, insect.word)}."


@_words(Rule.NO_SUCH_REFERENCE, "No such piece to go by")
def _no_such_reference(case: WordingContext) -> str:
    return f"The place for {case.name} is named by {names(case.finding.culprits)}, which is not on the table."


def whose_turn(case: WordingContext) -> str:
    return f"It is {case.side}'s turn, and that is {case.name}."


@_words(Rule.NOT_YOUR_PIECE, "Not your piece")
def _not_your_piece(case: WordingContext) -> str:
    fact = whose_turn(case)
    if case.piece not in case.board.where:
        return f"{fact} You place only from your own hand."
    if Insect.PILLBUG not in case.position.game_type.expansions:
        return f"{fact} You move only your own pieces."
    if any(case.board.where[one].distance(case.source) == 1 for one in carriers(case.position)):
        return f"{fact} You move only your own pieces, and no relocation can end on that hex."
    mosquito = Piece(case.position.to_move, Insect.MOSQUITO)
    if mosquito in case.board.tops_beside(case.source):
        return f"{fact} {mosquito.name} is beside it, but touches no uncovered Pillbug, so it cannot relocate anything."
    return f"{fact} Only a Pillbug's power can shift an opposing piece, and {case.side} has none beside it."


@_words(Rule.PASS_NOT_ALLOWED, "No passing by choice")
def _pass_not_allowed(case: WordingContext) -> str:
    return (
        f"{case.side} still has something legal to do, and so must do it. You pass only when you have no turn at all."
    )


@_words(Rule.QUEEN_NOT_PLACED, "No moves before the Queen")
def _queen_not_placed(case: WordingContext) -> str:
    verb = "be relocated" if case.finding.way.carrier else "move"
    return (
        f"{case.side}'s Queen is still in hand, so {case.name} cannot {verb}. "
        f"Until she is down, {case.side} may only place."
    )


@_words(Rule.COVERED, "Covered")
def _covered(case: WordingContext) -> str:
    above = case.finding.culprits
    return f"{names(above)} {are(len(above))} on top of {case.name}. A covered piece stays where it is."


@_words(Rule.FROZEN, "Frozen for a turn")
def _frozen(case: WordingContext) -> str:
    return (
        f"{case.other_side} relocated {case.name} last turn, so it is frozen: this turn it cannot move or be relocated."
    )


@_words(Rule.RELOCATE_UNAVAILABLE, "It cannot relocate now")
def _relocate_unavailable(case: WordingContext) -> str:
    board, carrier = case.board, case.carrier
    if board.is_covered(carrier):
        reason = f"is covered by {board.stacks[board.where[carrier]][-1].name}"
    elif board.height(board.where[carrier]) > 1:
        reason = "is on top of the hive, where it is only a Beetle"
    else:
        reason = f"is frozen, because {case.other_side} relocated it last turn"
    return f"{carrier.name} {reason}. It cannot relocate {case.name}."


@_words(Rule.RELOCATE_STACKED, "Stacks cannot be relocated")
def _relocate_stacked(case: WordingContext) -> str:
    below = case.board.stacks[case.source][-2]
    return (
        f"{case.name} is on top of {below.name}. {case.carrier.name} can pick up only a piece that is alone on its hex."
    )


@_words(Rule.RELOCATE_JUST_MOVED, "It has just moved")
def _relocate_just_moved(case: WordingContext) -> str:
    return f"{case.name} changed hex last turn, so {case.carrier.name} may not relocate it this turn."


@_words(Rule.QUEEN_FIRST_TURN, "No Queen on turn one")
def _queen_first_turn(case: WordingContext) -> str:
    return f"{case.name} may not be {case.side}'s first piece. She comes in on turn two, three or four."


@_words(Rule.QUEEN_BY_FOURTH_TURN, "Queen by turn four")
def _queen_by_fourth_turn(case: WordingContext) -> str:
    return (
        f"This is {case.side}'s fourth turn and the Queen is still in hand. "
        f"She must be placed now, so {case.name} has to wait."
    )


@_words(Rule.PLACE_ON_PIECE, "No placing on top")
def _place_on_piece(case: WordingContext) -> str:
    even = f", even {an(case.piece.insect)}," if case.piece.insect in (Insect.BEETLE, Insect.MOSQUITO) else ""
    return f"{names(case.finding.culprits)} is on that hex. A new piece{even} must go on an empty one."


@_words(Rule.PLACE_BESIDE_OPPONENT, "No placing beside the opponent")
def _place_beside_opponent(case: WordingContext) -> str:
    board, culprits = case.board, case.finding.culprits
    hides_own = any(p.colour is case.piece.colour for top in culprits for p in board.stacks[board.where[top]])
    return sentences(
        f"That hex touches {names(culprits)}. A new piece may touch only its own colour.",
        "A stack has the colour of its top piece." if hides_own else "",
    )


@_words(Rule.PLACE_APART, "New pieces join the hive")
def _place_apart(case: WordingContext) -> str:
    return f"That hex shares a side with no piece, so {case.name} would be cut off. A new piece must touch the hive."


@_words(Rule.ONE_HIVE, "One Hive")
def _one_hive(case: WordingContext) -> str:
    count = len(case.lifted.groups)
    target = case.proposal.target
    rejoins = target not in (None, case.source) and len(groups(case.board.with_piece(case.piece, target))) == 1
    return sentences(
        f"{case.name} is pinned: lifting it splits the hive into {count} groups.",
        "Landing there would join them again, but the hive may not split even for a moment." if rejoins else "",
    )


@_words(Rule.MUST_MOVE, "A move must go somewhere")
def _must_move(case: WordingContext) -> str:
    return f"{case.name} would end on the hex where it began. A move has to change the piece's hex."


@_words(Rule.OCCUPIED, "The hex is taken")
def _occupied(case: WordingContext) -> str:
    if case.finding.way.carrier:
        rule = "A relocated piece must be put down on an empty hex."
    elif case.piece.insect is Insect.MOSQUITO:
        has_beetle = any(top.insect is Insect.BEETLE for top in case.board.tops_beside(case.source))
        lack = "." if has_beetle else ", and this one touches no uncovered Beetle."
        rule = f"A Mosquito ends on top only by copying a Beetle{lack}"
    elif case.insect is Insect.LADYBUG:
        rule = "A Ladybug crosses the top of the hive, but must come down on an empty hex."
    else:
        rule = f"{capital(an(case.insect))} cannot end on top of another piece."
    return f"{names(case.finding.culprits)} is on that hex. {rule}"


@_words(Rule.OFF_HIVE, "Off the hive")
def _off_hive(case: WordingContext) -> str:
    itself = " Its own old hex will be empty." if case.source.distance(case.target) == 1 else ""
    return f"On that hex {case.name} would touch no other piece.{itself} Every piece must end joined to the hive."


@_words(Rule.ONE_STEP, "One step only")
def _one_step(case: WordingContext) -> str:
    return (
        f"That hex is {case.source.distance(case.target)} hexes from {case.name}. "
        f"{capital(an(case.insect))} moves just one."
    )


@_words(Rule.SPIDER_THREE_STEPS, "Exactly three slides")
def _spider_three_steps(case: WordingContext) -> str:
    if case.finding.barrier:
        return _barrier(case.with_finding(case.finding.barrier))
    return sentences(
        f"{case.name} gets there in {counted(len(case.finding.route) - 1, 'slide')}, not 3.",
        "A Spider makes exactly three slides and never visits a hex twice.",
        "" if case.finding.landings else "Here every route stops short of three.",
    )


def _barrier(case: WordingContext) -> str:
    """Why no number of slides takes a Spider there."""
    if case.finding.rule is Rule.ENCLOSED:
        return _enclosed(case)
    if case.finding.rule is Rule.LOST_CONTACT:
        return f"No number of slides takes {case.name} to that hex without losing touch with the hive."
    if case.is_gated_in:
        return _gate(case)
    return f"No number of slides takes {case.name} to that hex: {_posts(case)} form a gate on the way."


@_words(Rule.ENCLOSED, "Walled off")
def _enclosed(case: WordingContext) -> str:
    wall = f"{counted(len(case.finding.culprits), 'piece')}"
    if case.source in case.finding.region:
        return f"{case.name} is walled in by {wall}. It only slides along the ground, and there is no way out."
    return f"That hex is walled in by {wall}. {case.name} only slides along the ground, and there is no way in."


@_words(Rule.GRASSHOPPER_LINE, "Jumps go straight")
def _grasshopper_line(case: WordingContext) -> str:
    return (
        f"That hex is not on a straight line from {case.name}. "
        "A Grasshopper jumps straight out through one of its six sides."
    )


@_words(Rule.GRASSHOPPER_JUMP, "Over pieces, to the first gap")
def _grasshopper_jump(case: WordingContext) -> str:
    way = case.source.direction_to(case.target)
    if not case.finding.routes:
        return (
            f"The hex {way} of {case.name} is empty, so there is nothing to jump. "
            "A Grasshopper must jump a piece beside it."
        )
    last = case.top(case.finding.routes[0][-2])
    return (
        f"Jumping {way}, {case.name} must land on the first empty hex, just past {last.name}. "
        "It cannot jump an empty hex."
    )


@_words(Rule.LADYBUG_ROUTE, "Two on top, one down")
def _ladybug_route(case: WordingContext) -> str:
    return (
        "A Ladybug takes exactly two steps on top of the hive, then one down. "
        f"No such route takes {case.name} to that hex."
    )


@_words(Rule.MOSQUITO_NOTHING_TO_COPY, "Nothing to copy")
def _mosquito_nothing_to_copy(case: WordingContext) -> str:
    return (
        f"{case.name} touches only {names(case.finding.culprits)}. "
        "A Mosquito has no move of its own, so there is none to copy."
    )


@_words(Rule.MOSQUITO_ON_TOP, "On top it is a Beetle")
def _mosquito_on_top(case: WordingContext) -> str:
    distance = case.source.distance(case.target)
    return (
        f"On top of the hive, {case.name} moves only as a Beetle, whatever it touches. "
        f"That hex is {distance} steps away, not 1."
    )


@_words(Rule.RELOCATE_REACH, "Out of the Pillbug's reach")
def _relocate_reach(case: WordingContext) -> str:
    return (
        f"That hex is not beside {case.carrier.name}, which can put {case.name} down only on an empty hex next to "
        "itself."
    )


def _posts(case: WordingContext) -> str:
    return listed(case.top(post).name for post in sorted(case.finding.blocks[0].flanks))


def _other_ways(case: WordingContext) -> str:
    ways = {Insect.ANT: "route", Insect.SPIDER: "three slides", Insect.LADYBUG: "three steps"}
    if case.finding.way.insect not in ways:
        return ""
    return f"No other {ways[case.insect]} would get there."


@_words(Rule.GATE, "Freedom to Move: gate")
def _gate(case: WordingContext) -> str:
    if case.is_gated_in:
        return f"{case.name} is gated in, and cannot make even one slide: {_posts(case)} leave too narrow a gap."
    return sentences(
        f"{_posts(case)} form a gate: the gap between them is too narrow for {case.name} to slide through.",
        _other_ways(case),
    )


@_words(Rule.HEIGHT_GATE, "Freedom to Move: high gate")
def _height_gate(case: WordingContext) -> str:
    block, height = case.finding.blocks[0], case.lifted.board.height
    left, right = map(height, sorted(block.flanks))
    leg = "" if not case.finding.way.carrier else " up" if block.source == case.source else " down"
    tall = f"both {left} high" if left == right else f"{left} and {right} high"
    return sentences(
        f"Two stacks form a gate: those topped by {_posts(case)}, {tall}.",
        f"With {case.name} lifted, its step{leg} starts at height {height(block.source)}",
        f"and ends at height {height(block.target)}. Both posts are taller.",
        _other_ways(case),
    )


@_words(Rule.LOST_CONTACT, "Stay in contact")
def _lost_contact(case: WordingContext) -> str:
    route = case.finding.route
    which = f"slide {route.index(case.finding.blocks[0].target)}" if len(route) > 2 else "that slide"
    return sentences(
        f"On {which}, {case.name} would lose touch with the hive: "
        "no piece touches both the hex it leaves and the hex it enters.",
        _other_ways(case),
    )

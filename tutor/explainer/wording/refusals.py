"""Each rule has a short title, and a function here that says at full length how a move breaks it."""

from collections.abc import Callable

from tutor.explainer.wording.context import WordingContext
from tutor.language.message import Message, Words, sentences
from tutor.rules.connectivity import groups
from tutor.rules.ids import Rule
from tutor.rules.pieces import EXPANSIONS, Insect, Piece
from tutor.rules.turn import carriers

_Wording = Callable[[WordingContext], Words]
_WORDINGS: dict[Rule, _Wording] = {}


def title(rule: Rule) -> Message:
    """Return a rule's name, in a few words."""
    return Message("rule-title", rule=rule)


def refusal(case: WordingContext) -> Words:
    """Return why the way of this case's finding does not work."""
    assert case.finding.rule is not None
    return _WORDINGS[case.finding.rule](case)


def whose_turn(case: WordingContext) -> Message:
    """Return the reminder that the piece belongs to the side that is not to move."""
    return Message("refusal-whose-turn", side=case.side, piece=case.piece)


def _words_for(rule: Rule) -> Callable[[_Wording], _Wording]:
    """Return a decorator that makes a function the one that `refusal` calls for this rule."""

    def register(wording: _Wording) -> _Wording:
        _WORDINGS[rule] = wording
        return wording

    return register


@_words_for(Rule.GAME_OVER)
def _game_over(case: WordingContext) -> Words:
    queens = case.finding.culprits
    if len(queens) > 1:
        return Message("refusal-game-drawn")
    return Message("refusal-game-won", queen=queens[0], winner=queens[0].colour.opponent)


@_words_for(Rule.NOT_IN_GAME)
def _not_in_game(case: WordingContext) -> Words:
    insect = case.piece.insect
    game_type = case.position.game_type
    if insect in EXPANSIONS and insect not in game_type.expansions:
        return Message("refusal-expansion-not-in-game", insect=insect, game_type=str(game_type))
    return Message("refusal-no-such-piece", piece=case.piece, count=insect.copies)


@_words_for(Rule.NO_SUCH_REFERENCE)
def _no_such_reference(case: WordingContext) -> Words:
    return Message("refusal-no-such-reference", piece=case.piece, anchor=case.finding.culprits[0])


@_words_for(Rule.NOT_YOUR_PIECE)
def _not_your_piece(case: WordingContext) -> Words:
    return sentences(whose_turn(case), _why_not_theirs(case))


def _why_not_theirs(case: WordingContext) -> Message:
    """Return why the side to move cannot play this opposing piece, even by relocating it."""
    if case.piece not in case.board.where:
        return Message("refusal-own-hand-only")
    if Insect.PILLBUG not in case.position.game_type.expansions:
        return Message("refusal-own-pieces-only")
    if any(case.board.where[carrier].distance(case.source) == 1 for carrier in carriers(case.position)):
        return Message("refusal-no-relocation-there")
    mosquito = Piece(case.side, Insect.MOSQUITO)
    if mosquito in case.board.tops_beside(case.source):
        return Message("refusal-mosquito-cannot-relocate", mosquito=mosquito, insect=case.piece.insect)
    return Message("refusal-no-pillbug-beside", side=case.side, insect=case.piece.insect)


@_words_for(Rule.PASS_NOT_ALLOWED)
def _pass_not_allowed(case: WordingContext) -> Words:
    return Message("refusal-pass", side=case.side)


@_words_for(Rule.QUEEN_NOT_PLACED)
def _queen_not_placed(case: WordingContext) -> Words:
    return Message("refusal-queen-not-placed", side=case.side, piece=case.piece, is_relocation=case.is_relocation)


@_words_for(Rule.COVERED)
def _covered(case: WordingContext) -> Words:
    return Message("refusal-covered", above=case.finding.culprits, piece=case.piece)


@_words_for(Rule.FROZEN)
def _frozen(case: WordingContext) -> Words:
    return Message("refusal-frozen", opponent=case.side.opponent, piece=case.piece)


@_words_for(Rule.RELOCATE_UNAVAILABLE)
def _relocate_unavailable(case: WordingContext) -> Words:
    carrier = case.carrier
    stack = case.board.stacks[case.board.where[carrier]]
    if case.board.is_covered(carrier):
        return Message("refusal-carrier-covered", carrier=carrier, top=stack[-1], piece=case.piece)
    if len(stack) > 1:
        return Message("refusal-carrier-on-top", carrier=carrier, piece=case.piece)
    return Message("refusal-carrier-frozen", carrier=carrier, opponent=case.side.opponent, piece=case.piece)


@_words_for(Rule.RELOCATE_STACKED)
def _relocate_stacked(case: WordingContext) -> Words:
    below = case.board.stacks[case.source][-2]
    return Message("refusal-relocate-stacked", piece=case.piece, below=below, carrier=case.carrier)


@_words_for(Rule.RELOCATE_JUST_MOVED)
def _relocate_just_moved(case: WordingContext) -> Words:
    return Message("refusal-relocate-just-moved", piece=case.piece, carrier=case.carrier)


@_words_for(Rule.QUEEN_FIRST_TURN)
def _queen_first_turn(case: WordingContext) -> Words:
    return Message("refusal-queen-first-turn", piece=case.piece, side=case.side)


@_words_for(Rule.QUEEN_BY_FOURTH_TURN)
def _queen_by_fourth_turn(case: WordingContext) -> Words:
    return Message("refusal-queen-by-fourth-turn", piece=case.piece, side=case.side)


@_words_for(Rule.PLACE_ON_PIECE)
def _place_on_piece(case: WordingContext) -> Words:
    taken = Message("refusal-hex-taken", occupant=case.finding.culprits[0])
    if case.piece.insect in (Insect.BEETLE, Insect.MOSQUITO):
        return sentences(taken, Message("refusal-place-climber-on-piece", insect=case.piece.insect))
    return sentences(taken, Message("refusal-place-on-piece"))


@_words_for(Rule.PLACE_BESIDE_OPPONENT)
def _place_beside_opponent(case: WordingContext) -> Words:
    touched = case.finding.culprits
    stacks = [case.board.stacks[case.board.where[top]] for top in touched]
    hides_own_colour = any(piece.colour is case.piece.colour for stack in stacks for piece in stack)
    return sentences(
        Message("refusal-place-beside-opponent", touched=touched),
        Message("refusal-colour-of-stack") if hides_own_colour else "",
    )


@_words_for(Rule.PLACE_APART)
def _place_apart(case: WordingContext) -> Words:
    return Message("refusal-place-apart", piece=case.piece)


@_words_for(Rule.ONE_HIVE)
def _one_hive(case: WordingContext) -> Words:
    pinned = Message("refusal-one-hive", piece=case.piece, count=len(case.lifted.groups))
    target = case.proposal.target
    if target is None or target == case.source:
        return pinned
    rejoins = len(groups(case.board.with_piece(case.piece, target))) == 1
    return sentences(pinned, Message("refusal-rejoining")) if rejoins else pinned


@_words_for(Rule.MUST_MOVE)
def _must_move(case: WordingContext) -> Words:
    return Message("refusal-must-move", piece=case.piece)


@_words_for(Rule.OCCUPIED)
def _occupied(case: WordingContext) -> Words:
    return sentences(Message("refusal-hex-taken", occupant=case.finding.culprits[0]), _why_not_on_top(case))


def _why_not_on_top(case: WordingContext) -> Message:
    if case.is_relocation:
        return Message("refusal-relocated-on-top")
    if case.piece.insect is Insect.MOSQUITO:
        touches_beetle = any(top.insect is Insect.BEETLE for top in case.board.tops_beside(case.source))
        return Message("refusal-mosquito-climbs-as-beetle", touches_beetle=touches_beetle)
    if case.insect is Insect.LADYBUG:
        return Message("refusal-ladybug-comes-down")
    return Message("refusal-cannot-climb", insect=case.insect)


@_words_for(Rule.OFF_HIVE)
def _off_hive(case: WordingContext) -> Words:
    return Message("refusal-off-hive", piece=case.piece, is_beside_old_hex=case.source.distance(case.target) == 1)


@_words_for(Rule.ONE_STEP)
def _one_step(case: WordingContext) -> Words:
    return Message("refusal-one-step", distance=case.source.distance(case.target), piece=case.piece, insect=case.insect)


@_words_for(Rule.SPIDER_THREE_STEPS)
def _spider_three_steps(case: WordingContext) -> Words:
    if case.finding.barrier:
        return _barrier(case.with_finding(case.finding.barrier))
    return sentences(
        Message("refusal-spider-miscounted", piece=case.piece, count=len(case.finding.route) - 1),
        "" if case.finding.landings else Message("refusal-spider-stops-short"),
    )


def _barrier(case: WordingContext) -> Words:
    """Return why no number of slides takes a Spider there."""
    if case.finding.rule is Rule.ENCLOSED:
        return _enclosed(case)
    if case.finding.rule is Rule.LOST_CONTACT:
        return Message("refusal-spider-loses-touch", piece=case.piece)
    if case.is_gated_in:
        return _gate(case)
    return Message("refusal-spider-gated", piece=case.piece, posts=_posts(case))


@_words_for(Rule.ENCLOSED)
def _enclosed(case: WordingContext) -> Words:
    wall = case.finding.culprits
    if case.source in case.finding.region:
        return Message("refusal-walled-in", piece=case.piece, count=len(wall))
    return Message("refusal-walled-out", piece=case.piece, count=len(wall))


@_words_for(Rule.GRASSHOPPER_LINE)
def _grasshopper_line(case: WordingContext) -> Words:
    return Message("refusal-grasshopper-line", piece=case.piece)


@_words_for(Rule.GRASSHOPPER_JUMP)
def _grasshopper_jump(case: WordingContext) -> Words:
    direction = case.source.direction_to(case.target)
    assert direction is not None
    if not case.finding.routes:
        return Message("refusal-nothing-to-jump", direction=direction, piece=case.piece)
    last_jumped = case.top(case.finding.routes[0][-2])
    return Message("refusal-jump-too-long", direction=direction, piece=case.piece, last=last_jumped)


@_words_for(Rule.LADYBUG_ROUTE)
def _ladybug_route(case: WordingContext) -> Words:
    return Message("refusal-ladybug-route", piece=case.piece)


@_words_for(Rule.MOSQUITO_NOTHING_TO_COPY)
def _mosquito_nothing_to_copy(case: WordingContext) -> Words:
    return Message("refusal-nothing-to-copy", piece=case.piece, touched=case.finding.culprits)


@_words_for(Rule.MOSQUITO_ON_TOP)
def _mosquito_on_top(case: WordingContext) -> Words:
    return Message("refusal-mosquito-on-top", piece=case.piece, distance=case.source.distance(case.target))


@_words_for(Rule.RELOCATE_REACH)
def _relocate_reach(case: WordingContext) -> Words:
    return Message("refusal-relocate-reach", carrier=case.carrier, piece=case.piece)


def _posts(case: WordingContext) -> tuple[Piece, ...]:
    """Return the two pieces that make the first gate."""
    return tuple(case.top(post) for post in sorted(case.finding.blocks[0].flanks))


def _no_other_way(case: WordingContext) -> Words:
    """Return that there is no way round, for an insect that has a choice of routes."""
    if case.finding.way.insect in (Insect.ANT, Insect.SPIDER, Insect.LADYBUG):
        return Message("refusal-no-other-way", insect=case.insect)
    return ""


@_words_for(Rule.GATE)
def _gate(case: WordingContext) -> Words:
    if case.is_gated_in:
        return Message("refusal-gated-in", piece=case.piece, posts=_posts(case))
    return sentences(Message("refusal-gate", piece=case.piece, posts=_posts(case)), _no_other_way(case))


@_words_for(Rule.HEIGHT_GATE)
def _height_gate(case: WordingContext) -> Words:
    block = case.finding.blocks[0]
    board = case.lifted.board
    first, second = map(board.height, sorted(block.flanks))
    if first == second:
        stacks = Message("refusal-equal-stacks", posts=_posts(case), height=first)
    else:
        stacks = Message("refusal-unequal-stacks", posts=_posts(case), first=first, second=second)
    start = board.height(block.source)
    end = board.height(block.target)
    if case.is_relocation:
        is_up = block.source == case.source
        step = Message("refusal-relocation-heights", piece=case.piece, start=start, end=end, is_up=is_up)
    else:
        step = Message("refusal-step-heights", piece=case.piece, start=start, end=end)
    return sentences(stacks, step, _no_other_way(case))


@_words_for(Rule.LOST_CONTACT)
def _lost_contact(case: WordingContext) -> Words:
    route = case.finding.route
    if len(route) > 2:
        number = route.index(case.finding.blocks[0].target)
        lost = Message("refusal-lost-contact-on-route", piece=case.piece, number=number)
    else:
        lost = Message("refusal-lost-contact", piece=case.piece)
    return sentences(lost, _no_other_way(case))

"""A refusal at a glance: a headline that names the mistake, and one sentence that the picture proves.

A first lesson may meet any of the base game's, so those use no word that has to be taught, but for "pinned".
"""

from __future__ import annotations

from tutor.explainer.relocating import OutOfReach, could_relocate, out_of_reach
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.phrases import an, capital, listed
from tutor.language.voice import Voice
from tutor.notation.moves import COUNTS
from tutor.rules.ids import Rule, Step
from tutor.rules.pieces import Insect, Piece


def mistake_words(verdict: Verdict, voice: Voice) -> tuple[str, str]:
    """The sentence comes with neither its capital nor its full stop."""
    rule, piece = verdict.meant.rule, verdict.proposal.piece
    assert rule is not None
    if rule is Rule.GAME_OVER:
        queens = verdict.meant.culprits
        who = "both Queens are" if queens[1:] else f"{voice.kind(queens[0])} is"
        return "The game is over", f"{who} surrounded, so nobody moves again"
    if piece is None:
        side = voice.side(verdict.position.to_move)
        return f"{capital(side)} may not pass", f"{side} can still place or move, and so must"
    return {Step.TURN: _turn, Step.PLACEMENT: _placement, Step.GATES: _gates}.get(rule.step, _movement)(
        verdict, voice, piece
    )


def _turn(verdict: Verdict, voice: Voice, piece: Piece) -> tuple[str, str]:
    position, found, that = verdict.position, verdict.meant, f"That {piece.insect.word}"
    mover, board = position.to_move, position.board
    match found.rule:
        case Rule.NOT_IN_GAME:
            return "No such piece in this game", f"this game ({position.game_type}) has no {piece.short_name}"
        case Rule.NO_SUCH_REFERENCE:
            return "That place does not exist", f"it is named by {found.culprits[0].name}, which is not on the table"
        case Rule.NOT_YOUR_PIECE if attempt := out_of_reach(verdict):
            return _out_of_reach(attempt, voice, piece)
        case Rule.NOT_YOUR_PIECE:
            return _out_of_turn(voice, piece), f"it is {mover.word}'s turn"
        case Rule.QUEEN_NOT_PLACED:
            return "The Queen is not placed yet", f"nothing may move until {voice.whose(mover)} Queen is placed"
        case Rule.COVERED:
            return f"{that} is covered", f"{voice.kind(found.culprits[-1])} is on top of it"
        case Rule.FROZEN:
            return f"{that} is frozen", f"{voice.side(mover.opponent)} relocated it last turn"
        case Rule.RELOCATE_STACKED:
            return f"{that} is on a stack", "only a piece that is alone on its hex can be relocated"
        case Rule.RELOCATE_JUST_MOVED:
            return f"{that} has just moved", "the piece that moved last turn cannot be relocated"
    carrier = found.culprits[0]
    is_on_top = board.height(board.where[carrier]) > 1
    state = "covered" if board.is_covered(carrier) else "on top of the hive" if is_on_top else "frozen"
    return f"The {carrier.insect.word} cannot relocate now", f"{voice.kind(carrier)} is {state}"


def _out_of_turn(voice: Voice, piece: Piece) -> str:
    """The headline for a piece of the side that is not to move, which may be the learner's own."""
    if voice.you is None:
        return f"That {piece.insect.word} is {piece.colour.word}'s"
    if voice.you is piece.colour:
        return "Not your turn"
    return f"That {piece.insect.word} is not yours"


def _out_of_reach(attempt: OutOfReach, voice: Voice, piece: Piece) -> tuple[str, str]:
    """A learner who is not the side to move may as well have lost track of the turn, and so is told of both."""
    carrier = voice.kind(attempt.carrier)
    mover = attempt.carrier.colour
    if voice.you is mover and attempt.is_start:
        return f"That {piece.insect.word} is out of reach", f"{carrier} can relocate only a piece that it touches"
    if voice.you is mover:
        return f"Too far from the {attempt.carrier.insect.word}", f"{carrier} can put a piece down only beside itself"
    headline = _out_of_turn(voice, piece)
    if attempt.is_start:
        return headline, f"it is {mover.word}'s turn, and {carrier} can relocate only a piece that it touches"
    return headline, f"it is {mover.word}'s turn, and {carrier} can put a piece down only beside itself"


def relocation_advice(verdict: Verdict, voice: Voice) -> str:
    """What a Pillbug or Mosquito can do instead, when it is pinned or was sent onto a neighbour. Often nothing."""
    board = verdict.position.board
    piece, target, _ = verdict.proposal
    movable = could_relocate(verdict)
    if piece is None or not movable:
        return ""
    neighbour = board.top(target) if target and target.distance(board.where[piece]) == 1 else None
    if neighbour in movable and neighbour:
        return f"It can still relocate {voice.name(neighbour)}: choose that piece first, then where it lands."
    if neighbour:
        return "It can still relocate a different neighbour: choose that piece first, then where it lands."
    return "It can still relocate a neighbour." if verdict.rule is Rule.ONE_HIVE else ""


def _placement(verdict: Verdict, voice: Voice, piece: Piece) -> tuple[str, str]:
    found = verdict.meant
    match found.rule:
        case Rule.QUEEN_FIRST_TURN:
            return "Too soon for the Queen", f"she may not be {voice.whose(piece.colour)} first piece"
        case Rule.QUEEN_BY_FOURTH_TURN:
            return (
                "The Queen cannot wait",
                f"this is {voice.whose(piece.colour)} fourth turn, so she must be placed now",
            )
        case Rule.PLACE_ON_PIECE:
            return "A piece is already there", f"a new piece cannot go on top of {voice.kind(found.culprits[0])}"
        case Rule.PLACE_BESIDE_OPPONENT:
            return (
                f"That touches {voice.whose(piece.colour.opponent)} piece",
                "a new piece may touch only its own colour",
            )
    return "That is too far out", "a new piece must touch the hive"


def _movement(verdict: Verdict, voice: Voice, piece: Piece) -> tuple[str, str]:
    found, board, it = verdict.meant, verdict.position.board, voice.kind(piece)
    insect, source = found.way.insect or piece.insect, board.where[piece]
    mover = an(insect) if insect is piece.insect else f"copying {an(insect)}, it"
    far = source.distance(found.target or source)
    match found.rule:
        case Rule.ONE_HIVE:
            assert verdict.lift is not None
            groups = COUNTS[len(verdict.lift.groups)]
            return f"That {piece.insect.word} is pinned", f"lift it, and the hive is in {groups} groups"
        case Rule.MUST_MOVE:
            return "That goes nowhere", "a piece may not end where it began"
        case Rule.OCCUPIED:
            return "A piece is already there", _why_not_on_top(verdict, voice, piece)
        case Rule.OFF_HIVE:
            return "That leaves the hive", f"there, {it} would touch no other piece"
        case Rule.ONE_STEP:
            return f"Too far for {an(insect)}", f"{mover} takes one step, and that is {far} away"
        case Rule.SPIDER_THREE_STEPS:
            steps = len(found.route) - 1
            return (
                f"Too {'near' if steps < 3 else 'far'} for a Spider",
                f"{mover} takes exactly 3 steps, and that takes {steps}",
            )
        case Rule.ENCLOSED if source in found.region:
            return "There is no way out", f"{it} is walled in, and keeps to the ground"
        case Rule.ENCLOSED:
            return "There is no way in", f"that hole is walled in, and {it} keeps to the ground"
        case Rule.GRASSHOPPER_LINE:
            return "That is not a straight line", f"{mover} jumps straight, out through one of its sides"
        case Rule.GRASSHOPPER_JUMP if found.routes:
            last = voice.kind(board.stacks[found.routes[0][-2]][-1])
            return "That jump is too long", f"{mover} must stop as soon as it can, just past {last}"
        case Rule.GRASSHOPPER_JUMP:
            return "There is nothing to jump", f"{mover} must jump over a piece that it touches"
        case Rule.LADYBUG_ROUTE:
            return "A Ladybug cannot get there", f"{mover} takes exactly two steps on top, then one down"
        case Rule.MOSQUITO_NOTHING_TO_COPY:
            return "There is nothing to copy", f"{it} touches only the other Mosquito"
        case Rule.MOSQUITO_ON_TOP:
            return "Too far from up there", f"on top of the hive a Mosquito takes one step, and that is {far} away"
    carrier = found.culprits[0]
    return f"Too far from the {carrier.insect.word}", f"{voice.kind(carrier)} can put a piece down only beside itself"


def _why_not_on_top(verdict: Verdict, voice: Voice, piece: Piece) -> str:
    if verdict.meant.way.carrier:
        return "a relocated piece must be put down on the table"
    if piece.insect is Insect.MOSQUITO:
        return f"{voice.kind(piece)} touches no Beetle to copy, so it cannot end on top"
    return f"{an(piece.insect)} cannot end on top of {voice.kind(verdict.meant.culprits[0])}"


def _gates(verdict: Verdict, voice: Voice, piece: Piece) -> tuple[str, str]:
    block, it = verdict.meant.blocks[0], voice.kind(piece)
    if not block.is_gate:
        return "That step loses touch", f"on the way, {it} would have no piece to hold on to"
    assert verdict.lift is not None
    first, second = (verdict.lift.board.stacks[post][-1] for post in sorted(block.flanks))
    posts = f"{voice.kind(first)}s" if first[:2] == second[:2] else listed(map(voice.kind, (first, second)))
    if piece[:2] in (first[:2], second[:2]):  # or it would seem to be in its own way
        it, posts = voice.name(piece), listed(map(voice.name, (first, second)))
    if block.rule is Rule.GATE:
        return "That gap is too narrow", f"{it} cannot squeeze between {posts}"
    return "Those stacks are too tall", f"{it} cannot pass between the stacks topped by {posts}"

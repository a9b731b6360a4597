"""The messages here say what follows from a verdict: what would work instead, or what a legal move changes."""

from tutor.explainer.evidence import Aftermath
from tutor.explainer.fixes import Fixes
from tutor.explainer.wording.context import WordingContext
from tutor.explainer.wording.status import RESULTS, repetition
from tutor.language.message import Message, Words, sentences
from tutor.notation.descriptions import move_phrase
from tutor.notation.moves import Proposal
from tutor.rules.board import Board
from tutor.rules.ids import Rule
from tutor.rules.moves import landings, relocated_by, relocations
from tutor.rules.pieces import Colour
from tutor.rules.position import Action, PieceMove
from tutor.rules.turn import carriers

_NEEDING_THE_QUEEN = (Rule.QUEEN_NOT_PLACED, Rule.QUEEN_BY_FOURTH_TURN)
_WITHOUT_EXAMPLE = (*_NEEDING_THE_QUEEN, Rule.QUEEN_FIRST_TURN)


def say_action(board: Board, action: Action) -> Message:
    """Return an action in words that can stand inside a sentence."""
    return move_phrase(board, Proposal.from_action(action))


def advice(case: WordingContext, fixes: Fixes) -> Words:
    """Return what would work instead. The case's finding is the one that decides the verdict."""
    warns_of_loss = fixes.all_lose and case.finding.rule not in _WITHOUT_EXAMPLE
    return sentences(_instead(case, fixes), Message("instead-all-lose") if warns_of_loss else "", _power(case))


def _power(case: WordingContext) -> Words:
    """Return what a Pillbug can relocate, so that one that is asked about or pinned does not look powerless."""
    rule = case.finding.rule
    is_wanted = rule is Rule.ONE_HIVE or (case.is_question and rule is not Rule.GAME_OVER)
    if not is_wanted or case.piece not in carriers(case.position):
        return ""
    movable = tuple(relocations(case.position, case.piece))
    if not movable:
        return ""
    return Message("instead-relocate", movable=movable, is_refused=rule is not None, insect=case.piece.insect)


def _instead(case: WordingContext, fixes: Fixes) -> Words:
    rule = case.finding.rule
    if rule is Rule.ONE_HIVE and not fixes.examples:
        return Message("instead-nothing-frees", piece=case.piece)
    if rule is Rule.ONE_HIVE:
        move = say_action(case.board, fixes.examples[0])
        return Message("instead-freeing-moves", count=len(fixes.actions), piece=case.piece, move=move)
    if rule is Rule.PASS_NOT_ALLOWED:
        return Message("instead-of-passing", side=case.side, move=say_action(case.board, fixes.examples[0]))
    if rule in _NEEDING_THE_QUEEN:
        return Message("instead-place-queen", side=case.side)
    if rule is Rule.QUEEN_FIRST_TURN:
        return Message("instead-other-opening")
    return _other_places(case, fixes) if fixes.examples else ""


def _other_places(case: WordingContext, fixes: Fixes) -> Message:
    count = landings(case.position, case.piece).bit_count()
    places = tuple(_place_of(case, move) for move in fixes.examples if move)
    if count == len(places):
        return Message("instead-only-places", piece=case.piece, places=places)
    if fixes.examples == fixes.actions and case.proposal.target is not None:
        return Message("instead-nearest-places", piece=case.piece, count=count, places=places)
    return Message("instead-some-places", piece=case.piece, count=count, places=places)


def _place_of(case: WordingContext, move: PieceMove) -> Message:
    place = case.place(move.target)
    if relocated_by(case.position, move):
        return Message("instead-place-if-relocated", place=place, insect=move.piece.insect)
    return place


def changes(mover: Colour, after: Aftermath) -> Words:
    """Return the pins that a move made and released, and what the move means for the game."""
    if after.result:
        return RESULTS[after.result]
    theirs = tuple(piece for piece in after.pinned if piece not in after.self_pinned)
    return sentences(
        Message("change-pinned", pieces=theirs) if theirs else "",
        Message("change-self-pinned", pieces=after.self_pinned) if after.self_pinned else "",
        Message("change-released", pieces=after.released) if after.released else "",
        "" if after.pinned or after.released else Message("change-no-pins"),
        outcome(mover, after),
    )


def outcome(mover: Colour, after: Aftermath) -> Words:
    """Return what a move means for the game, if anything: a result, a repetition or a forced pass."""
    if after.result:
        return RESULTS[after.result]
    return sentences(
        repetition(after.repeated_at) if after.repeated_at else "",
        Message("change-must-pass", side=mover.opponent) if after.must_pass else "",
    )

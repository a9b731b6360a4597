"""A gist is a verdict at a glance: a headline, and one sentence. A legal move leads with what it achieved."""

from __future__ import annotations

from typing import NamedTuple

from tutor.explainer.evidence import Aftermath, all_landings
from tutor.explainer.mistakes import Lead, Mistake, relocation_advice
from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import lift
from tutor.explainer.wording.steps import HOW_IT_MOVES
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import QUEENS, Colour, Insect, Piece
from tutor.rules.position import Position, Result
from tutor.rules.wins import prospect

_ROAMERS = (Insect.ANT, Insect.MOSQUITO, Insect.BEETLE)  # A pin on one of these is always worth a headline.
_CROWDED = 4  # With this many neighbours, it matters whether a Queen can leave.


class Gist(NamedTuple):
    """A gist is a headline, which has no full stop, and the sentence that goes under it."""

    headline: Words
    sentence: Words
    is_notable: bool = False  # A legal move is notable if it did more than move.
    about: Piece | None = None  # If the headline tells of a pin, this is the piece.

    @property
    def beforehand(self) -> Words:
        """The headline, for beside the board as it was before the move."""
        return Message("gist-legal-result", headline=self.headline) if self.is_notable else self.headline

    @property
    def headline_sentence(self) -> Message:
        """The headline as a sentence, to stand in a paragraph."""
        return Message("gist-headline-as-sentence", headline=self.headline)

    @property
    def paragraph(self) -> Words:
        """The headline and the sentence as one paragraph."""
        return sentences(self.headline_sentence, self.sentence)


def crowd(position: Position, colour: Colour) -> int | None:
    """Return how many of the six hexes round a side's Queen are filled, or None while she is in hand."""
    open_hexes = position.liberties(colour)
    return None if open_hexes is None else 6 - open_hexes.bit_count()


def result_words(result: Result, voice: Voice) -> Gist:
    """Return the gist of a finished game."""
    if result.winner is None:
        return Gist(Message("gist-draw"), Message("gist-both-surrounded"), is_notable=True)
    loser = result.winner.opponent
    headline = Message("gist-lost") if voice.you is loser else Message("gist-won", side=voice.side(result.winner))
    return Gist(headline, Message("gist-surrounded", queen=voice.kind(QUEENS[loser])), is_notable=True)


def gist(verdict: Verdict, you: Colour | None = None, *, knows_pins: bool = True) -> Gist:
    """Return a verdict at a glance.

    `you` is the learner's side, if they have one. Without `knows_pins`, the word "pinned" is avoided.
    """
    voice = Voice(verdict.position.board, you)
    if verdict.supposes_free:
        return _pin_aside(verdict, voice)
    if verdict.meant.rule:
        return _refused(verdict, voice, knows_pins)
    if verdict.aftermath:
        return _achieved(verdict, verdict.aftermath, voice, knows_pins)
    return _where_it_can_go(verdict, voice)


def _pin_aside(verdict: Verdict, voice: Voice) -> Gist:
    piece = verdict.proposal.piece
    assert piece is not None
    headline = Message("gist-pinned", insect=piece.insect)
    if verdict.meant.rule is None:
        return Gist(headline, Message("gist-pin-aside-clear", insect=piece.insect))
    _, sentence = Mistake(verdict, voice, Lead.PIN_ASIDE).words()
    return Gist(headline, sentence)


def _refused(verdict: Verdict, voice: Voice, knows_pins: bool) -> Gist:
    piece = verdict.proposal.piece
    mover = verdict.position.to_move
    # A refusal to relocate an opposing piece would puzzle somebody who has only lost track of the turn.
    may_be_out_of_turn = piece is not None and piece.colour is not mover and voice.you is not mover
    headline, sentence = Mistake(verdict, voice, Lead.WHOSE_TURN if may_be_out_of_turn else Lead.NONE).words()
    if verdict.meant.rule is Rule.ONE_HIVE and not knows_pins:
        headline = Message("gist-would-split")
    elif piece and verdict.proposal.target is None and verdict.meant.target is not None:
        headline = Message("gist-nowhere-to-go", insect=piece.insect)
    return Gist(headline, sentences(sentence, relocation_advice(verdict, voice)))


def _where_it_can_go(verdict: Verdict, voice: Voice) -> Gist:
    piece = verdict.proposal.piece
    assert piece is not None
    count = len(all_landings(verdict.findings))
    headline = Message("gist-places-to-go", piece=voice.kind(piece), count=count)
    if verdict.lift is None:
        return Gist(headline, Message("gist-places-marked", count=count))
    if carrier := verdict.finding.way.carrier:
        return Gist(headline, Message("gist-can-be-relocated", carrier=voice.kind(carrier), insect=piece.insect))
    return Gist(headline, HOW_IT_MOVES[piece.insect])


def _achieved(verdict: Verdict, changed: Aftermath, voice: Voice, knows_pins: bool) -> Gist:
    """Return the gist of a legal action, which leads with the most important thing that the action did."""
    if changed.result:
        return result_words(changed.result, voice)
    if changed.repeated_at:
        return Gist(Message("gist-repetition"), Message("gist-stood-three-times"), is_notable=True)
    before = verdict.position
    action = verdict.proposal.action
    after = before.after(action)
    enemy = before.to_move.opponent
    filled_before = crowd(before, enemy) or 0
    filled = crowd(after, enemy) or 0
    gaps_left = Message("gist-gaps-left", queen=voice.kind(QUEENS[enemy]), count=6 - filled)
    done = deed(verdict, voice)
    if filled == 5 and filled > filled_before:
        return Gist(gaps_left, done, is_notable=True)
    if changed.must_pass:
        return Gist(Message("gist-must-pass", side=voice.side(enemy)), done, is_notable=True)
    if action is None:
        return Gist(Message("gist-passed", side=voice.side(before.to_move)), Message("gist-nothing-else-to-do"))
    covered = before.board.top(action.target)
    if covered and covered.colour is enemy:
        return Gist(Message("gist-covered", piece=voice.kind(covered)), done, is_notable=True)
    if knows_pins and (news := _pin_news(verdict, changed, after, voice)):
        return news
    if filled > max(filled_before, 1) and QUEENS[enemy] in before.board.where:
        return Gist(gaps_left, done, is_notable=True)
    return Gist(_plain_headline(verdict, voice, action.piece), done)


def _pin_news(verdict: Verdict, changed: Aftermath, after: Position, voice: Voice) -> Gist | None:
    """Return the gist of the first pin that was made or released and that matters, if there is one."""
    piece = next((piece for piece in (*changed.pinned, *changed.released) if _pin_matters(after, piece)), None)
    if piece is None:
        return None
    played = verdict.proposal.piece
    if played and played != piece and played.colour is piece.colour and played.insect is piece.insect:
        voice = voice._replace(is_exact=True)  # Without their numbers, the two would seem to be one piece.
    if piece in changed.pinned:
        headline = Message("gist-now-pinned", piece=voice.kind(piece))
    else:
        headline = Message("gist-no-longer-pinned", piece=voice.kind(piece))
    return Gist(headline, deed(verdict, voice), is_notable=True, about=piece)


def _pin_matters(position: Position, piece: Piece) -> bool:
    if piece.insect is Insect.QUEEN:
        return (crowd(position, piece.colour) or 0) >= _CROWDED
    return piece.insect in _ROAMERS


def _plain_headline(verdict: Verdict, voice: Voice, piece: Piece) -> Message:
    if verdict.finding.way.carrier:
        return Message("gist-relocated", piece=voice.kind(piece))
    if verdict.lift:
        return Message("gist-moved", piece=voice.kind(piece))
    return Message("gist-placed", piece=voice.kind(piece))


def deed(verdict: Verdict, voice: Voice) -> Message:
    """Return a sentence that says what a legal action did."""
    return _deed(verdict, voice, is_reply=False)


def deed_in_reply(verdict: Verdict, voice: Voice) -> Message:
    """Return a sentence that says what a legal action did, and that it was a reply."""
    return _deed(verdict, voice, is_reply=True)


def _deed(verdict: Verdict, voice: Voice, *, is_reply: bool) -> Message:
    piece = verdict.proposal.piece
    side = voice.side(verdict.position.to_move)
    if piece is None:
        return Message("deed-passed", side=side, is_reply=is_reply)
    if verdict.lift is None and piece.insect is Insect.QUEEN:
        return Message("deed-placed-queen", side=side, is_reply=is_reply)
    if verdict.lift is None:
        return Message("deed-placed", side=side, insect=piece.insect, is_reply=is_reply)
    name = voice.kind(piece)
    if carrier := verdict.finding.way.carrier:
        return Message("deed-relocated", carrier=voice.kind(carrier), piece=name, is_reply=is_reply)
    board = verdict.lift.board
    route = verdict.finding.route
    insect = verdict.finding.way.insect or piece.insect
    start_height = board.height(route[0])
    is_copying = insect is not piece.insect and start_height == 0
    if insect is Insect.GRASSHOPPER:
        return Message("deed-jumped", piece=name, count=len(route) - 2, is_copying=is_copying, is_reply=is_reply)
    if insect is Insect.LADYBUG:
        return Message("deed-went-over", piece=name, is_copying=is_copying, is_reply=is_reply)
    below = board.top(route[-1])
    if below and board.height(route[-1]) > start_height:
        return Message("deed-climbed", piece=name, below=voice.kind(below), is_copying=is_copying, is_reply=is_reply)
    if below:
        return Message("deed-stepped-onto", piece=name, below=voice.kind(below), is_reply=is_reply)
    if start_height:
        return Message("deed-came-down", piece=name, is_reply=is_reply)
    landmark = _landmark(board, piece, route[0], route[-1])
    is_like_it = landmark.colour is piece.colour and landmark.insect is piece.insect
    neighbour = voice.name(landmark) if is_like_it else voice.kind(landmark)
    return Message(
        "deed-slid", piece=name, neighbour=neighbour, insect=insect, is_copying=is_copying, is_reply=is_reply
    )


def _landmark(board: Board, piece: Piece, source: Hex, target: Hex) -> Piece:
    """Return the neighbour that best tells where a piece went: a new one, and then a Queen or an opposing piece."""
    old_neighbours = board.tops_beside(source)

    def dullness(other: Piece) -> tuple[bool, ...]:
        is_own = other.colour is piece.colour
        return other in old_neighbours, other.insect is not Insect.QUEEN, is_own, other.insect is piece.insect

    return min(board.tops_beside(target), key=dullness)


def formal_headline(verdict: Verdict) -> Words:
    """Return the headline of an answer that will be read away from the board, perhaps to settle a dispute."""
    glance = gist(verdict)
    is_question = not verdict.proposal.is_action and verdict.proposal.anchor is None
    if glance.is_notable or is_question:
        return glance.beforehand
    return Message("gist-ruling", headline=glance.headline, is_legal=verdict.legal)


def formal_paragraph(verdict: Verdict) -> Words:
    """Return the formal headline and the gist's sentence as one paragraph."""
    return Gist(formal_headline(verdict), gist(verdict).sentence).paragraph


def what_works(verdict: Verdict, you: Colour | None = None) -> Words:
    """Return the words for beside the picture of a refusal's examples."""
    voice = Voice(verdict.position.board, you)
    piece = verdict.proposal.piece
    example = verdict.examples[0]
    assert example is not None
    other = voice.kind(example.piece)
    is_placement = example.piece not in voice.board.where
    if piece is None:
        advice = Message("gist-play-instead", other=other, is_placement=is_placement)
    elif verdict.rule is Rule.ONE_HIVE:
        advice = Message("gist-play-to-free", other=other, piece=voice.kind(piece), is_placement=is_placement)
    else:
        advice = Message("gist-can-go-where-marked", piece=voice.kind(piece))
    if prospect(verdict.position, example).is_losing:
        return sentences(advice, Message("gist-loses-at-once"))
    return advice


def lift_gist(board: Board, piece: Piece) -> Gist:
    """Return the gist of whether an uncovered piece is pinned, whoever is to move."""
    lifted = lift(board, piece)
    insect = piece.insect
    if lifted.splits:
        sentence = Message("gist-lift-splits", count=len(lifted.groups), insect=insect)
        return Gist(Message("gist-pinned", insect=insect), sentence)
    return Gist(Message("gist-not-pinned", insect=insect), Message("gist-lift-holds", insect=insect))

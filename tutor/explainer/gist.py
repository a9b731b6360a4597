"""A verdict at a glance: a headline, and one sentence. A legal move leads with what it achieved."""

from __future__ import annotations

from typing import NamedTuple

from tutor.explainer.mistakes import mistake_words, relocation_advice
from tutor.explainer.verdict import Verdict
from tutor.explainer.ways import lift
from tutor.explainer.wording.phrases import an, capital, counted
from tutor.explainer.wording.steps import HOW_IT_MOVES
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import COUNTS
from tutor.rules.board import Board
from tutor.rules.ids import Rule
from tutor.rules.pieces import QUEENS, Colour, Insect, Piece
from tutor.rules.position import Position, Result
from tutor.rules.wins import prospect

_ROAMERS = (Insect.ANT, Insect.MOSQUITO, Insect.BEETLE)
_CROWDED = 4  # neighbours of a Queen, from which it matters whether she can leave


class Gist(NamedTuple):
    headline: Words
    sentence: Words
    is_notable: bool = False  # whether a legal move did more than move
    about: Piece | None = None  # the piece whose pin the headline tells of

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
    """How many of the six hexes round a side's Queen are filled. None while she is in hand."""
    open_hexes = position.liberties(colour)
    return None if open_hexes is None else 6 - open_hexes.bit_count()


def result_words(result: Result, voice: Voice) -> Gist:
    if result.winner is None:
        return Gist("A draw", "Both Queens are surrounded.", True)
    headline = "You lost" if voice.you is result.winner.opponent else f"{capital(voice.side(result.winner))} won"
    return Gist(headline, f"{capital(voice.whose(result.winner.opponent))} Queen is surrounded.", True)


def gist(verdict: Verdict, you: Colour | None = None, *, knows_pins: bool = True) -> Gist:
    voice, piece, rule = Voice(verdict.position.board, you), verdict.proposal.piece, verdict.meant.rule
    if verdict.supposes_free and piece:
        aside = mistake_words(verdict, voice)[1] if rule else "nothing else stops it here"
        return Gist(f"That {piece.insect.word} is pinned", f"The pin aside, {aside}.")
    if rule is None:
        return _achieved(verdict, voice, knows_pins) if verdict.aftermath else _where(verdict, voice)
    headline, sentence = mistake_words(verdict, voice)
    if rule is Rule.ONE_HIVE and not knows_pins:
        headline = "That would split the hive"
    elif piece and verdict.proposal.target is None and verdict.meant.target is not None:
        headline = f"That {piece.insect.word} has nowhere to go"
    mover = verdict.position.to_move
    if piece and piece.colour is not mover and you is not mover and rule.order > Rule.NOT_YOUR_PIECE.order:
        rest = f". {capital(sentence)}" if rule is Rule.ONE_HIVE else f", but {sentence}"
        return Gist(headline, f"It is {mover.word}'s turn{rest}.")
    return Gist(headline, sentences(f"{capital(sentence)}.", relocation_advice(verdict, voice)))


def _where(verdict: Verdict, voice: Voice) -> Gist:
    piece, count = verdict.proposal.piece, len({at for found in verdict.findings for at in found.landings})
    assert piece is not None
    headline = f"{capital(voice.kind(piece))} has {counted(count, 'place')} to go"
    if verdict.lift is None:
        return Gist(headline, "It is marked." if count == 1 else "They are marked.")
    if verdict.finding.way.carrier:
        return Gist(headline, f"{capital(voice.kind(verdict.finding.way.carrier))} can relocate it.")
    return Gist(headline, f"{capital(an(piece.insect))} {HOW_IT_MOVES[piece.insect]}.")


def _achieved(verdict: Verdict, voice: Voice, knows_pins: bool) -> Gist:
    before, action, changed = verdict.position, verdict.proposal.action, verdict.aftermath
    assert changed is not None
    after, enemy, done = before.after(action), before.to_move.opponent, deed(verdict, voice)
    if changed.result:
        return result_words(changed.result, voice)
    if changed.repeated_at:
        return Gist("A draw by repetition", "The same position has now stood three times.", True)
    queen, was, now = capital(voice.kind(QUEENS[enemy])), crowd(before, enemy) or 0, crowd(after, enemy) or 0
    if now == 5 > was:
        return Gist(f"{queen} has one gap left", done, True)
    if changed.must_pass:
        return Gist(f"{capital(voice.side(enemy))} must pass", done, True)
    if action and (under := before.board.top(action.target)) and under.colour is enemy:
        return Gist(f"{capital(voice.kind(under))} is covered", done, True)
    news = [(one, "is now pinned") for one in changed.pinned] + [
        (one, "is no longer pinned") for one in changed.released
    ]
    for piece, words in news if knows_pins else ():
        if piece.insect in _ROAMERS or (piece.insect is Insect.QUEEN and (crowd(after, piece.colour) or 0) >= _CROWDED):
            if action and action.piece != piece and action.piece[:2] == piece[:2]:  # or they would seem to be one
                voice = voice._replace(is_exact=True)
            return Gist(f"{capital(voice.kind(piece))} {words}", deed(verdict, voice), True, piece)
    if now > max(was, 1) and QUEENS[enemy] in before.board.where:
        return Gist(f"{queen} has {6 - now} gaps left", done, True)
    if action is None:
        return Gist(f"{capital(voice.side(before.to_move))} passed", "There was nothing else to do.")
    how = "is relocated" if verdict.finding.way.carrier else "moved" if verdict.lift else "is placed"
    return Gist(f"{capital(voice.kind(action.piece))} {how}", done)


def deed(verdict: Verdict, voice: Voice) -> Words:
    """What was done, as a sentence."""
    piece, (insect, carrier), route = verdict.proposal.piece, verdict.finding.way, verdict.finding.route
    side = capital(voice.side(verdict.position.to_move))
    if piece is None or verdict.lift is None:
        what = "" if piece is None else "the Queen" if piece.insect is Insect.QUEEN else an(piece.insect)
        return f"{side} placed {what}." if piece else f"{side} passed."
    if carrier:
        return f"{capital(voice.kind(carrier))} relocated {voice.kind(piece)}."
    board = verdict.lift.board
    if insect is Insect.GRASSHOPPER:
        how = f"jumped over {counted(len(route) - 2, 'piece')}"
    elif insect is Insect.LADYBUG:
        how = "went over the top"
    elif top := board.top(route[-1]):
        verb = "climbed" if board.height(route[0]) < board.height(route[-1]) else "stepped"
        how = f"{verb} onto {voice.kind(top)}"
    else:
        how = "came down" if board.height(route[0]) else f"took {counted(len(route) - 1, 'step')}"
    copying = f", copying {an(insect)}," if insect and insect is not piece.insect and not board.height(route[0]) else ""
    return f"{capital(voice.kind(piece))}{copying} {how}."


def formal_headline(verdict: Verdict) -> Words:
    """For an answer that will be read away from the board, perhaps to settle a dispute."""
    words = gist(verdict)
    if words.is_notable:
        return words.beforehand
    headline = words.headline
    is_question = not verdict.proposal.is_action and verdict.proposal.anchor is None
    return headline if is_question else f"{'Legal' if verdict.legal else 'Illegal'}: {headline}"


def formal_paragraph(verdict: Verdict) -> Words:
    """Return the formal headline and the gist's sentence as one paragraph."""
    return Gist(formal_headline(verdict), gist(verdict).sentence).paragraph


def deed_in_reply(verdict: Verdict, voice: Voice) -> Words:
    """Return what was done, as a sentence that begins "In reply"."""
    done = str(deed(verdict, voice))
    return f"In reply, {done[:1].lower()}{done[1:]}"


def what_works(verdict: Verdict, you: Colour | None = None) -> Words:
    """A refusal's examples, for beside their picture."""
    voice, piece, first = Voice(verdict.position.board, you), verdict.proposal.piece, verdict.examples[0]
    assert first is not None
    loss = " But that loses at once." if prospect(verdict.position, first).is_losing else ""
    if piece is None or verdict.rule is Rule.ONE_HIVE:
        put = f"{'Move' if first.piece in voice.board.where else 'Place'} {voice.kind(first.piece)} where the mark is"
        return f"{put}, and {voice.kind(piece)} is free.{loss}" if piece else f"{put}.{loss}"
    return f"{capital(voice.kind(piece))} can go where it is marked.{loss}"


def lift_gist(board: Board, piece: Piece) -> Gist:
    """Whether an uncovered piece is pinned, whoever is to move."""
    left, it = lift(board, piece), f"That {piece.insect.word}"
    if left.splits:
        return Gist(f"{it} is pinned", f"Lift it, and the hive is in {COUNTS[len(left.groups)]} groups.")
    return Gist(f"{it} is not pinned", "Lift it, and the hive is still one group.")

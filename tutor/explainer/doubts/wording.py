"""This module words a doubt's questions and its ruling. No sentence names a piece or a colour that was not given."""

from __future__ import annotations

from typing import NamedTuple

from tutor.explainer.doubts.doubt import MOVER, Doubt
from tutor.explainer.doubts.questions import NO, THE_PIECE, YES, Facts, Question, Topic
from tutor.explainer.doubts.stand_ins import is_stand_in
from tutor.explainer.gist import Gist
from tutor.explainer.mistakes import Lead, Mistake
from tutor.explainer.verdict import Verdict
from tutor.language.message import Argument, Message, Words, sentences
from tutor.language.voice import PieceName, Voice
from tutor.rules.board import Board
from tutor.rules.connectivity import is_pinned
from tutor.rules.ids import Rule
from tutor.rules.pieces import Colour, Insect, Piece

ASSUMPTIONS = Message("doubt-assumptions")
_VOICE = Voice(Board(), MOVER)  # The mover is "you", and no piece needs a number.
_POSTS = (Message("doubt-marked-pieces"),)


def name_of(piece: Piece) -> PieceName:
    """Return the name of a piece that the player gave, such as "your Ant"."""
    return _VOICE.kind(piece)


class Mask(NamedTuple):
    """A mask takes out of the routine's words whatever they say of stand-ins, and whatever only those made true."""

    facts: Facts

    def words(self, words: Words) -> Words:
        """Return the same words, with nothing in them but what the player gave."""
        if not isinstance(words, Message):
            return words
        message = self._replacement(words) or words
        return message.with_arguments({name: self._argument(name, value) for name, value in message.arguments.items()})

    def _replacement(self, message: Message) -> Message | None:
        """Return the sentence to use in place of one that claims more than is known, if this is such a one."""
        given = message.arguments
        match message.id:
            case "step-how-it-copies" if self.facts.copied:
                return Message("doubt-copies", insect=self.facts.copied)
            case "refusal-nothing-to-copy" | "mistake-nothing-to-copy-why" if self.facts.could_copy:
                insects = tuple(Message("doubt-an-insect", insect=insect) for insect in self.facts.could_copy)
                return Message("doubt-touches-none", piece=given["piece"], insects=insects)
            case "refusal-nothing-to-copy" | "mistake-nothing-to-copy-why":
                return Message("doubt-no-insect-gets-there", piece=given["piece"])
            case "mistake-nothing-to-copy":
                return Message("doubt-mosquito-cannot")
            case "refusal-no-pillbug-beside":
                return Message("refusal-no-relocation-there")
            case "refusal-place-beside-opponent":
                return Message("doubt-place-beside-opponent")
            case "step-trace-start":
                return Message("doubt-trace-start")
            case "step-large-group" if isinstance(others := given["others"], int):
                return Message("step-small-group", number=given["number"], pieces=_count_of_pieces(others + 1))
            case "legend-landing":  # The piece may be frozen, which is not asked where the move fails anyway.
                return Message("doubt-legend-leads-here")
        return None

    def _argument(self, name: str, value: Argument) -> Argument:
        if name == "posts":
            return _POSTS
        if isinstance(value, PieceName):
            value = value.piece
        if isinstance(value, Piece):
            return _blank_name(name) if is_stand_in(value) else name_of(value)
        if isinstance(value, Message):
            return self.words(value)
        if isinstance(value, tuple):
            if len(value) > 1 and any(isinstance(item, Piece) and is_stand_in(item) for item in value):
                return _count_of_pieces(len(value))
            return tuple(self._argument(name, item) for item in value)
        return _VOICE.side(value) if isinstance(value, Colour) else value


def _blank_name(argument_name: str) -> Message:
    """Return the name of a blank tile, by the part that it has in a sentence."""
    if argument_name == "last":
        return Message("doubt-row-of-pieces")
    if argument_name == "pieces":
        return Message("doubt-some-pieces", count=1)
    return Message("doubt-another-piece")


def _count_of_pieces(count: int) -> tuple[Message]:
    return (Message("doubt-some-pieces", count=count),)


def gist_of(doubt: Doubt, facts: Facts, verdict: Verdict) -> Gist:
    """Return a ruling at a glance. Its headline begins with "Legal" or "Illegal"."""
    mask = Mask(facts)
    if verdict.legal:
        return Gist(Message("doubt-legal"), mask.words(verdict.summary))
    headline, sentence = Mistake(verdict, Voice(verdict.position.board, MOVER), Lead.NONE).words()
    if verdict.rule is Rule.NOT_YOUR_PIECE:
        sentence = _why_not_theirs(doubt)
    ruling = Message("gist-ruling", headline=mask.words(headline), is_legal=False)
    return Gist(ruling, sentences(mask.words(sentence), _how_to_ask_about_carrying(doubt, verdict)))


def _why_not_theirs(doubt: Doubt) -> Message:
    """Return why the mover cannot play an opposing piece, even by relocating it."""
    assert doubt.source is not None
    if not doubt.plays_with(Insect.PILLBUG):
        return Message("refusal-own-pieces-only")
    if is_pinned(doubt.board(), doubt.piece):
        return Message("doubt-theirs-pinned", insect=doubt.insect)
    if doubt.heights[doubt.source] > 1:
        return Message("doubt-theirs-stacked", insect=doubt.insect)
    return Message("refusal-no-relocation-there")


def _how_to_ask_about_carrying(doubt: Doubt, verdict: Verdict) -> Words:
    """Return a word for a player who pointed to their Pillbug, when they may have meant the piece that it carries."""
    is_own_pillbug = doubt.piece == Piece(MOVER, Insect.PILLBUG)
    may_mean_carrying = is_own_pillbug and verdict.rule in (Rule.ONE_HIVE, Rule.OCCUPIED)
    return Message("doubt-point-to-the-carried") if may_mean_carrying else ""


def prompt_of(question: Question) -> tuple[Message, Words]:
    """Return a question in words, and a sentence that says what counts."""
    match question.topic:
        case Topic.EXPANSIONS:
            return Message("doubt-ask-expansions"), Message("doubt-ask-expansions-note")
        case Topic.COLOURS:
            return Message("doubt-ask-colours"), Message("doubt-only-the-top")
        case Topic.TOUCHED:
            return Message("doubt-ask-touched"), sentences(
                Message("doubt-either-colour"), Message("doubt-only-the-top")
            )
        case Topic.CARRIER:
            return Message("doubt-ask-carrier"), Message("doubt-ask-carrier-note")
        case Topic.LAST_MOVED:
            return Message("doubt-ask-last-moved"), Message("doubt-ask-last-moved-note")


def label_of(doubt: Doubt, facts: Facts, question: Question, answer: str) -> Message:
    """Return one of the answers to a question that is not about the expansions."""
    if question.topic is Topic.COLOURS:
        return Message("doubt-answer-colours", touches_theirs=answer == YES)
    if answer == NO:
        return Message("doubt-answer-none", topic=question.topic)
    if question.topic is Topic.TOUCHED:
        return Message("doubt-insect", insect=Insect(answer))
    if question.topic is Topic.CARRIER:
        return Message("doubt-answer-carrier", insect=Insect(answer))
    piece = doubt.piece if answer == THE_PIECE or question.about is None else facts.carriers[question.about]
    return Message("doubt-answer-moved", piece=name_of(piece))


def premises_of(doubt: Doubt, facts: Facts) -> Words:
    """Return what a ruling rests on but does not say itself, for someone who has not seen the questions."""
    topics = {question.topic for question, _ in facts.asked}
    is_unmoved = Topic.LAST_MOVED in topics and facts.last_moved is None
    has_no_carrier = Topic.CARRIER in topics and not facts.carriers
    return sentences(
        ASSUMPTIONS,
        Message("doubt-premise-no-pillbug") if not doubt.plays_with(Insect.PILLBUG) else "",
        Message("doubt-premise-no-carrier", insect=doubt.piece.insect) if has_no_carrier else "",
        Message("doubt-premise-unmoved", piece=name_of(doubt.piece)) if is_unmoved else "",
    )

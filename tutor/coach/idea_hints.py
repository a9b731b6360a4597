"""An idea as a hint to the side to move. It names neither the piece to play nor, unless that is plain, its hex."""

from tutor.coach.idea_words import affected_queen, threat_words
from tutor.coach.ideas import Fact, Idea, MoveEffect
from tutor.explainer.ways import deciding, try_ways
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal

_HARMS = (MoveEffect.SURROUNDS_OWN, MoveEffect.CROWDS, MoveEffect.ADMITS, MoveEffect.IGNORES)  # Nobody aims at these.


def hint_at(idea: Idea) -> Words | None:
    """Return a hint at an idea, or None if it has nothing to hint at."""
    voice = Voice.of_mover(idea.position)
    fact = idea.facts[0] if idea.facts else None
    if fact and fact.effect is MoveEffect.SURROUNDS:
        return _hint_at_last_hex(idea)
    aim = _hint_at_fact(idea, fact, voice) if fact else None
    if idea.follow_up:
        finisher = idea.follow_up.piece
        is_held_back = idea.action is not None and finisher != idea.action.piece
        if is_held_back and finisher.colour is idea.position.to_move and not idea.threat:
            keep = Message("idea-hint-keep", piece=voice.actor(finisher))
            return sentences(keep, aim or Message("idea-hint-clear-way", insect=finisher.insect))
        aim = aim or Message("idea-hint-threaten-first")
    if idea.threat is None:
        return aim
    threat = threat_words(idea.threat, voice)
    return sentences(threat, aim) if aim else threat


def _hint_at_fact(idea: Idea, fact: Fact, voice: Voice) -> Message | None:
    effect = fact.effect
    if effect in _HARMS:
        return None
    if effect is MoveEffect.DRAWS:
        return Message("idea-hint-draw")
    if effect is MoveEffect.SHUTS_OUT:
        return Message("idea-hint-shut-out")
    if queen := affected_queen(effect, idea.position.to_move):
        return Message("idea-hint-on-queen", effect=effect, queen=voice.kind(queen))
    assert fact.piece is not None
    piece = voice.actor(fact.piece)
    if fact.carrier:
        return Message("idea-hint-on-relocation", effect=effect, piece=piece, carrier=voice.name(fact.carrier))
    return Message("idea-hint-on-piece", effect=effect, piece=piece)


def _hint_at_last_hex(idea: Idea) -> Message:
    """Return a hint at a win in one, by the way in which the last hex is filled."""
    way = deciding(try_ways(idea.position, Proposal.from_action(idea.action), pinned=False)).way
    if way.carrier:
        return Message("idea-hint-win-by-relocation")
    if way.insect is None:
        return Message("idea-hint-win-by-placement")
    return Message("idea-hint-win-by-move", insect=way.insect)

"""An idea in words, once its move has been made. `you` is always the learner's side, or None if they have none."""

from enum import Enum, auto

from tutor.coach.ideas import Fact, Idea, MoveEffect, Threat
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import PieceName, Voice
from tutor.rules.pieces import QUEENS, Colour, Insect, Piece

_ON_OWN_QUEEN = (
    MoveEffect.SURROUNDS_OWN,
    MoveEffect.CROWDS,
    MoveEffect.OPENS,
    MoveEffect.MOVES_GAP,
    MoveEffect.MOVES_QUEEN,
)
_ON_OPPOSING_QUEEN = (MoveEffect.FILLS, MoveEffect.DRAGS_QUEEN)
_ON_THE_GAME = (MoveEffect.SURROUNDS, MoveEffect.DRAWS, MoveEffect.SHUTS_OUT)
_BY_THE_MOVED_PIECE = (MoveEffect.HANGS_ON, MoveEffect.LINKS)
_WITH_A_REASON = (*_BY_THE_MOVED_PIECE, MoveEffect.CUTS_ROUTE, MoveEffect.UNLOADS)  # Each of these ends its sentence.


class Subject(Enum):
    """How a sentence refers to the move whose effects it tells."""

    THAT = auto()  # The move has just been made or named.
    THIS_MOVE = auto()  # The sentence before was about another move.
    GAMES_MOVE = auto()  # The move was played in a game, and is being set against a better one.


def describe(idea: Idea, you: Colour | None, deed: Words = "") -> Words:
    """Return a whole idea as a paragraph.

    It tells the threat, the deed if one is given, what the move does and threatens in turn, and why the natural
    defence fails.
    """
    parts: list[Words] = []
    if idea.threat:
        parts.append(threat_words(idea.threat, Voice(idea.position.board, you), is_past=True))
    parts.append(deed)
    parts.append(effects(idea, you, Subject.THIS_MOVE if idea.threat and not deed else Subject.THAT))
    if idea.follow_up:
        parts.append(threat_words(idea.follow_up, Voice(idea.after.board, you)))
    if idea.natural:
        parts.append(_stuck_defender_words(idea.natural, you))
    return sentences(*parts)


def effects(idea: Idea, you: Colour | None, subject: Subject = Subject.THAT) -> Words:
    """Return the sentence that tells an idea's facts. An idea with no facts has no such sentence."""
    if not idea.facts:
        return ""
    voice = Voice(idea.after.board, you)
    opposing_queen = QUEENS[idea.position.to_move.opponent]
    first = idea.facts[0]
    if first.effect is MoveEffect.SURROUNDS and first.piece == opposing_queen:
        return Message("idea-drops-queen", subject=subject, queen=voice.kind(opposing_queen))
    predicates = tuple(_predicate(idea, fact, voice) for fact in idea.facts)
    if len(predicates) > 1 and any(fact.effect in _WITH_A_REASON for fact in idea.facts):
        return Message("idea-effects-apart", subject=subject, first=predicates[0], second=predicates[1])
    return Message("idea-effects", subject=subject, effects=predicates)


def _predicate(idea: Idea, fact: Fact, voice: Voice) -> Message:
    """Return a fact as a verb with its objects. It is given only the pieces that it names."""
    effect = fact.effect
    if effect in _ON_THE_GAME:
        return Message("idea-effect-on-game", effect=effect)
    if queen := affected_queen(effect, idea.position.to_move):
        return Message("idea-effect-on-queen", effect=effect, queen=voice.kind(queen))
    assert fact.piece is not None
    piece = voice.actor(fact.piece)
    if fact.carrier:
        return Message("idea-effect-on-relocation", effect=effect, piece=piece, carrier=voice.name(fact.carrier))
    if effect in _BY_THE_MOVED_PIECE:
        assert idea.action is not None
        return Message("idea-effect-by-moved", effect=effect, piece=piece, moved=voice.name(idea.action.piece))
    return Message("idea-effect-on-piece", effect=effect, piece=piece)


def threat_words(threat: Threat, voice: Voice, *, is_past: bool = False) -> Message:
    """Return the sentence that tells of a threat to win at once, which stands now or which a move has answered."""
    piece = voice.name(threat.piece)
    if threat.carrier:
        return Message("threat-by-relocation", carrier=voice.name(threat.carrier), piece=piece, is_past=is_past)
    queen = voice.kind(QUEENS[threat.piece.colour.opponent])
    if threat.piece in voice.board.where:
        return Message("threat-by-move", piece=piece, queen=queen, is_past=is_past)
    return Message("threat-from-hand", piece=piece, queen=queen, is_past=is_past)


def name_in_threat(threat: Threat, voice: Voice) -> PieceName:
    """Name the piece that a threat would relocate, move or place."""
    return voice.name(threat.piece) if threat.carrier else voice.actor(threat.piece)


def _stuck_defender_words(natural: Verdict, you: Colour | None) -> Message:
    piece = natural.proposal.piece
    assert piece is not None
    assert natural.rule is not None
    name = Voice(natural.position.board, you).name(piece)
    if piece.insect is Insect.QUEEN:
        return Message("idea-queen-cannot-run", queen=name, rule=natural.rule)
    return Message("idea-guard-cannot-leave", piece=name, rule=natural.rule)


def affected_queen(effect: MoveEffect, mover: Colour) -> Piece | None:
    """Return the Queen that an effect is about, or None if it is about neither."""
    if effect in _ON_OWN_QUEEN:
        return QUEENS[mover]
    if effect in _ON_OPPOSING_QUEEN:
        return QUEENS[mover.opponent]
    return None

"""The coach's warning against a move that the learner is about to play in a match."""

from typing import NamedTuple

from tutor.coach import idea_words, ideas
from tutor.coach.crowding import CROWDED, ONE_GAP_LEFT, crowds_needlessly, crowds_to
from tutor.coach.ideas import Idea, MoveEffect, Threat
from tutor.coach.match import Match, Warnings
from tutor.explainer.aftermath import aftermath
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.moves import legal_actions
from tutor.rules.position import PieceMove
from tutor.rules.wins import winning_actions


class Caution(NamedTuple):
    """What the coach has against a move."""

    words: Words
    is_self_pin: bool = False
    idea: Idea | None = None  # This is shown on the board.
    last_gaps: tuple[Hex, ...] = ()  # So is the one gap that the move leaves beside the learner's Queen.


def caution_for(match: Match) -> Caution | None:
    """Return what the coach has against the last move of a match's game, among the things that it is to warn of."""
    game = match.game
    if match.warnings is Warnings.NONE or game.previous is None:
        return None
    if result := game.position.result():
        is_lost = result.winner is game.position.to_move
        return Caution(Message("caution-surrounds-own")) if is_lost else None
    voice = Voice(game.position.board, match.learner)
    if reply := next(winning_actions(game.position), None):
        return _loss_caution(game.previous, game, reply, voice)
    before = game.previous.position
    if crowds_to(before, game.action) == ONE_GAP_LEFT and crowds_needlessly(before, game.action):
        gaps = game.position.board.grid.hexes(game.position.liberties(before.to_move) or 0)
        return Caution(Message("caution-crowds"), idea=Idea(before, game.action), last_gaps=tuple(gaps))
    if match.warnings is Warnings.ALL:
        return _self_pin_caution(game.previous, game, voice)
    return None


def remark_on(match: Match) -> Words:
    """Return what the coach says of a match's last move without holding it up: that it begins to crowd the Queen."""
    game = match.game
    if match.warnings is Warnings.NONE or game.previous is None:
        return ""
    before = game.previous.position
    if crowds_to(before, game.action) == CROWDED and crowds_needlessly(before, game.action):
        return Message("caution-crowded", gaps=6 - CROWDED)
    return ""


def _loss_caution(before: GameState, after: GameState, reply: PieceMove, voice: Voice) -> Caution:
    """Return the warning that the opponent can win with this reply."""
    threat = Threat.of(after.position, reply)
    idea = ideas.blunder(before.position, after.action, [reply])._replace(threat=threat)
    piece = idea_words.name_in_threat(threat, voice)
    is_relocation = threat.carrier is not None
    if any(fact.effect is MoveEffect.IGNORES for fact in idea.facts):
        return Caution(Message("caution-can-still-win", piece=piece, is_relocation=is_relocation), idea=idea)
    win = Message("caution-can-now-win", piece=piece, is_relocation=is_relocation)
    return Caution(sentences(idea_words.effects(idea, voice.you), win), idea=idea)


def _self_pin_caution(before: GameState, after: GameState, voice: Voice) -> Caution | None:
    """Return the warning of a self-pin, unless the move makes none or every other move would make one too."""
    pinned = aftermath(after).self_pinned
    if not pinned:
        return None
    alternatives = (before.after(action) for action in legal_actions(before.position))
    if all(aftermath(alternative, [0]).self_pinned for alternative in alternatives):
        return None
    return Caution(Message("caution-self-pin", pieces=tuple(map(voice.kind, pinned))), is_self_pin=True)

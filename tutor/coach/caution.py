"""The coach's warning against a move that the learner is about to play in a match."""

from typing import NamedTuple

from tutor.coach import idea_words, ideas
from tutor.coach.ideas import Idea, MoveEffect, Threat
from tutor.coach.match import Match, Warnings
from tutor.explainer.aftermath import aftermath
from tutor.explainer.wording.phrases import listed
from tutor.language.message import Words, sentences
from tutor.language.voice import Voice
from tutor.rules.moves import legal_actions
from tutor.rules.wins import winning_actions


class Caution(NamedTuple):
    """What the coach has against a move."""

    words: Words
    is_self_pin: bool = False
    idea: Idea | None = None  # This is shown on the board.


def caution_for(match: Match) -> Caution | None:
    """What the coach has against the move just made. A self-pin that no move avoids is let pass."""
    game, before = match.game, match.game.previous
    if match.warnings is Warnings.NONE or before is None:
        return None
    position, result, voice = game.position, game.position.result(), Voice(game.position.board, match.learner)
    if result:
        return Caution("That surrounds your own Queen, and loses.") if result.winner is position.to_move else None
    if reply := next(winning_actions(position), None):
        threat = Threat.of(position, reply)
        idea = ideas.blunder(before.position, game.action, [reply])._replace(threat=threat)
        is_old = any(fact.effect is MoveEffect.IGNORES for fact in idea.facts)
        harm = "" if is_old else idea_words.effects(idea, match.learner)
        win = f"They can {'still' if is_old else 'now'} win {idea_words.means(threat, voice)}."
        return Caution(sentences(harm, win), idea=idea)
    own = aftermath(game).self_pinned if match.warnings is Warnings.ALL else ()
    if own and any(not aftermath(before.after(other), [0]).self_pinned for other in legal_actions(before.position)):
        return Caution(f"That pins {listed(map(voice.kind, own))}. It may be worth the price.", True)
    return None

"""A moment of a game as a puzzle: find the win that was missed, or a move that does not allow one."""

from tutor.coach.moments import Kind, Moment
from tutor.course.exercises.defence import defence_exercise
from tutor.course.exercises.forced_win import win_exercise
from tutor.course.exercises.move_words import phrase_with_labels
from tutor.course.files.pages import Page
from tutor.language.message import Message, Words, sentences
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState


def moment_page(played: GameState, kind: Kind, turns: int, say: Words) -> Page:
    """Return the page that asks for a better move than the last one of this game.

    `turns` are those of the win to find, or of the wins to avoid.
    """
    assert played.previous is not None
    game = GameState(played.previous.position)
    exercise = win_exercise(game, {}, turns) if kind is Kind.MISSED else defence_exercise(game, turns, played.action)
    return Page("moment", 0, say, game, {}, exercise)


def played_words(moment: Moment, also: Moment | None = None) -> Words:
    """Say which move was played. `also` is the win that the move allowed, besides the one that it missed."""
    move = phrase_with_labels(GameState(moment.before), Proposal.from_action(moment.played), {})
    chosen = Message("moment-page-chose", move=move)
    if also is None:
        return chosen
    if also.turns:
        return sentences(chosen, Message("moment-page-also-allowed", turns=also.turns))
    return sentences(chosen, Message("moment-page-lost-at-once"))

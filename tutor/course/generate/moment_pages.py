"""A moment of a game as a puzzle: find the win that was missed, or a move that does not allow one."""

from tutor.coach.moments import Kind, Moment
from tutor.course.exercises.defence import defence_exercise
from tutor.course.exercises.forced_win import win_exercise
from tutor.course.exercises.move_words import say_with_labels
from tutor.course.files.pages import Page
from tutor.explainer.wording.phrases import uncapital
from tutor.notation.moves import COUNTS, Proposal
from tutor.rules.game import GameState


def moment_page(played: GameState, kind: Kind, turns: int, say: str) -> Page:
    """`played` is the game just after the move. `turns` are those of the win to find, or of the wins to avoid."""
    assert played.previous is not None
    game = GameState(played.previous.position)
    exercise = win_exercise(game, {}, turns) if kind is Kind.MISSED else defence_exercise(game, turns, played.action)
    return Page("moment", 0, say, game, {}, exercise)


def played_words(moment: Moment, also: Moment | None = None) -> str:
    """`also` is the win that the move allowed, besides the one that it missed."""
    move = uncapital(say_with_labels(GameState(moment.before), Proposal.from_action(moment.played), {}))
    if also is None:
        return f"In the game you chose to {move}."
    worse = f"also let them win in {COUNTS[also.turns]}" if also.turns else "lost at once"
    return f"In the game you chose to {move}. That {worse}."

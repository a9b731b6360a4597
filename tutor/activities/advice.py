"""What the coach says in a game: how near the end is, and a move that it would play. Only a win in one is proved."""

from random import Random

from tutor.explainer.gist import crowd
from tutor.explainer.wording.voice import Voice
from tutor.rules.game import GameState
from tutor.rules.pieces import QUEENS, Colour
from tutor.rules.position import PASS, Action, Position
from tutor.rules.wins import winning_actions
from tutor.tactics.budget import Budget
from tutor.tactics.opponent import Level, choose


def gauge(position: Position, you: Colour) -> str:
    """How many of the six hexes round each Queen are filled."""
    counts = {"Their": crowd(position, you.opponent), "Your": crowd(position, you)}
    return "   ".join(
        f"{whose} Queen {'●' * count}{'○' * (6 - count)}" for whose, count in counts.items() if count is not None
    )


def situation(position: Position, *, is_lesson: bool) -> str:
    """For the side to move. Outside a lesson the coach speaks only of what cannot wait."""
    you = position.to_move
    if not position.placed(you):
        return "Place a piece from your hand."
    if QUEENS[you] not in position.board.where and position.placed(you) == 3:
        return "Your Queen must be placed now."
    if not is_lesson:
        return ""
    if any(winning_actions(position)):
        return "You can win now."
    if threat := next(winning_actions(position.after(PASS)), None):
        return f"Careful: {Voice(position.board, you).kind(threat.piece)} threatens to win."
    return ""


def suggestion(game: GameState, budget: Budget) -> Action:
    return choose(game, Level.FIRM, Random(game.ply), budget)

"""What the coach says in a game: how near the end is, and a move that it would play."""

from random import Random
from typing import NamedTuple

from tutor.explainer.gist import crowd
from tutor.explainer.wording.phrases import sentences
from tutor.explainer.wording.voice import Voice
from tutor.notation.moves import COUNTS
from tutor.rules.game import GameState
from tutor.rules.pieces import QUEENS, Colour
from tutor.rules.position import Position
from tutor.rules.wins import winning_actions
from tutor.tactics import idea_words, ideas
from tutor.tactics.budget import Budget
from tutor.tactics.ideas import Idea
from tutor.tactics.moments import USUAL_TURNS
from tutor.tactics.opponent import Level, choose
from tutor.tactics.solver import Solver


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
    if threat := next(iter(ideas.threats(position)), None):
        return f"Careful! {idea_words.threat_words(threat, you.opponent, Voice(position.board, you))}"
    return ""


class Suggestion(NamedTuple):
    idea: Idea
    turns: int = 0  # of the win that it is proved to force


def suggestion(game: GameState, budget: Budget) -> Suggestion:
    position = game.position
    if line := Solver(budget).winning_line(position, USUAL_TURNS):
        return Suggestion(ideas.attack(position, line[0]), len(line) // 2 + 1)
    move = choose(game, Level.FIRM, Random(game.ply), budget)
    is_defence = ideas.threats(position) and not Solver(budget).action_loses(position, move, 1)
    return Suggestion(ideas.defence(position, move) if is_defence else Idea(position, move))


def hint_words(position: Position, hint: Suggestion, rung: int) -> str:
    """First the piece, and then its hex. What is not proved is given as the coach's choice."""
    idea, move = hint.idea, hint.idea.action
    if move is None:
        return "You must pass."
    name, is_down = Voice.of_mover(position).kind(move.piece), move.piece in position.board.where
    what = f"move {name}, marked h" if is_down else f"place {name}"
    lead = f"You can win in {COUNTS[hint.turns]}:" if hint.turns else "The coach would"
    if rung == 1:
        return f"{lead} {what}. Ask again to see where."
    where = ", to the other mark" if is_down else " on the mark"
    return sentences(f"{lead} {what}{where}.", idea_words.effects(idea, position.to_move))

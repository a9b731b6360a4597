"""What the coach says in a game: how near the end is, and a move that it would play."""

from random import Random
from typing import NamedTuple

from tutor.coach import idea_words, ideas
from tutor.coach.ideas import Idea, MoveEffect
from tutor.coach.moments import USUAL_TURNS
from tutor.explainer.gist import crowd
from tutor.explainer.wording.phrases import sentences
from tutor.language.voice import Voice
from tutor.notation.moves import COUNTS
from tutor.rules.game import GameState
from tutor.rules.moves import relocated_by
from tutor.rules.pieces import QUEENS, Colour
from tutor.rules.position import PASS, Position
from tutor.rules.wins import winning_actions
from tutor.search.budget import Budget
from tutor.search.opponent import Level, choose
from tutor.search.pressing import fillers, pressing
from tutor.search.solver import Solver


def gauge(position: Position, you: Colour) -> str:
    """How many of the six hexes round each Queen are filled."""
    counts = {"Their": crowd(position, you.opponent), "Your": crowd(position, you)}
    return "   ".join(
        f"{whose}\xa0Queen\xa0{'●' * count}{'○' * (6 - count)}" for whose, count in counts.items() if count is not None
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
    if threat := ideas.first_threat(position):
        return f"Careful! {idea_words.threat_words(threat, Voice(position.board, you))}"
    return ""


class Suggestion(NamedTuple):
    idea: Idea
    turns: int = 0  # of the win that it is proved to force


def suggestion(game: GameState, budget: Budget, *, is_lesson: bool = False) -> Suggestion:
    """In a first game it heads straight for the Queen, where a player would often wait and pin."""
    position = game.position
    if line := Solver(budget).winning_line(position, USUAL_TURNS):
        return Suggestion(ideas.attack(position, line[0]), len(line) // 2 + 1)
    move = pressing(game, Solver(budget)) if is_lesson else choose(game, Level.FIRM, Random(game.ply), budget)
    is_defence = ideas.threats(position) and not Solver(budget).action_loses(position, move, 1)
    if is_defence:
        return Suggestion(ideas.defence(position, move))
    facts = ideas.attack(position, move).facts
    return Suggestion(
        Idea(position, move, tuple(one for one in facts if one.effect is MoveEffect.FILLS or not is_lesson))
    )


def hint_words(position: Position, hint: Suggestion, rung: int) -> str:
    """First the piece, and then its hex. What is not proved is given as the coach's choice."""
    idea, move = hint.idea, hint.idea.action
    if move is None:
        return "You must pass."
    name, is_down = Voice.of_mover(position).kind(move.piece), move.piece in position.board.where
    verb = "relocate" if relocated_by(position, move) else "move"
    what = f"{verb} {name}, marked h" if is_down else f"place {name}"
    lead = f"You can win in {COUNTS[hint.turns]}:" if hint.turns else "The coach would"
    if rung == 1:
        return f"{lead} {what}. Ask again to see where."
    where = ", to the other mark" if is_down else " on the mark"
    enemy = position.to_move.opponent
    is_ready = crowd(idea.after, enemy) == crowd(position, enemy) and move.piece in fillers(idea.after.after(PASS))
    ready = "From there it could next go beside their Queen." if is_ready else ""
    return sentences(f"{lead} {what}{where}.", idea_words.effects(idea, position.to_move) or ready)

"""The search for a winning line, and the frames that tell it a move at a time."""

from __future__ import annotations

from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from tutor.activities.core import places
from tutor.coach import idea_words, ideas
from tutor.coach.ideas import Idea
from tutor.explainer.gist import deed
from tutor.explainer.routine import explain
from tutor.explainer.wording.status import standing
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.position import Action, Position
from tutor.scenes.findings import played_scene
from tutor.scenes.ideas import idea_scene
from tutor.scenes.scene import Scene
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.solver import Solver

_MOST_SECONDS = 60


class Solution(NamedTuple):
    """What the solver found from a position."""

    line: list[Action]  # This is the shortest win, against the longest defence. It is empty if none was found.
    turns_ruled_out: int  # There is no win within this many turns.
    parry: tuple[Action, ...] = ()  # This is the same attack after the better move, and the answer that it then has.


class Frame(NamedTuple):
    """One step of a line as it is shown: a position, with what is said of the move that led to it."""

    game: GameState
    headline: Words
    words: Words = ""
    idea: Idea | None = None
    scene: Scene | None = None  # It marks only what the words tell of.


def solve(place: places.WinningLine, budget: Budget) -> Solution:
    """Look for the shortest win, a turn deeper each time. If time runs out, return what was settled by then."""
    solver = Solver(budget.part(seconds=_MOST_SECONDS))
    position = reduce(Position.after, place.played, place.position)
    line: list[Action] = []
    turns_ruled_out = 0
    parry: tuple[Action, ...] = ()
    with suppress(OutOfTimeError):
        for turns in range(1, place.turns + 1):
            line = solver.winning_line(position, turns)
            if line:
                break
            turns_ruled_out = turns
        for move in place.better:
            parry = solver.parry(place.position.after(move), line)
    budget.check()
    return Solution(line, turns_ruled_out, parry)


def frames_of(place: places.WinningLine, solution: Solution) -> list[Frame]:
    """Return the frames that show a solution: the start or the game's move, the win, and then any better move."""
    start = GameState(place.position)
    game = reduce(GameState.after, place.played, start)
    line = solution.line
    has_move_lost_at_once = bool(place.played and game.position.result())
    if not line and not has_move_lost_at_once:
        return [_no_win_frame(game, place.turns, solution.turns_ruled_out)]
    win = Message("line-wins-in", side=game.position.to_move, turns=len(line) // 2 + 1)
    if place.played:
        first = _move_frame(start, Message("line-game-move"), ideas.blunder(start.position, place.played[0], line))
    else:
        first = Frame(start, win, Message("line-longest-defence") if len(line) > 1 else "")
    frames = [first, *_win_frames(game, line, win)]
    for move in place.better:
        frames += _better_move_frames(place, move, solution, first.idea)
    return frames


def _no_win_frame(game: GameState, turns_wanted: int, turns_ruled_out: int) -> Frame:
    position = game.position
    if position.result():
        return Frame(game, standing(position))
    headline = Message("line-not-settled")
    if turns_ruled_out:
        headline = Message("line-no-win", side=position.to_move, turns=turns_ruled_out)
    caveats: list[Words] = []
    if turns_ruled_out < turns_wanted:
        caveats.append(Message("line-out-of-time"))
    if threat := ideas.first_threat(position):
        caveats.append(idea_words.threat_words(threat, Voice(position.board)))
    return Frame(game, headline, sentences(*caveats))


def _win_frames(game: GameState, line: list[Action], first_headline: Words) -> list[Frame]:
    """Return a frame for each move of a winning line, in which the winner moves first."""
    frames = []
    for index, move in enumerate(line):
        headline: Words
        if index % 2 == 0:
            headline = first_headline if index == 0 else Message("line-attack-goes-on")
            idea = ideas.attack(game.position, move)
        else:
            headline = Message("line-no-defence")
            idea = ideas.vain_defence(game.position, move, line[index + 1 :])
        frame = _move_frame(game, headline, idea)
        game = frame.game
        frames.append(frame._replace(headline=standing(game.position)) if game.position.result() else frame)
    return frames


def _better_move_frames(
    place: places.WinningLine, move: Action, solution: Solution, blunder: Idea | None
) -> list[Frame]:
    """Return the frames of a move that avoids the win which the game's move, the `blunder`, allowed.

    A quiet move has no point of its own to tell. It is set against the blunder, and then shown meeting the attack.
    """
    idea = ideas.defence(place.position, move, solution.line)
    better = _move_frame(GameState(place.position), Message("line-better-move", turns=place.turns), idea)
    if idea.facts:
        return [better]
    if blunder:
        contrast = idea_words.effects(blunder, None, idea_words.Subject.GAMES_MOVE)
        better = better._replace(words=sentences(better.words, contrast))
    if not solution.parry:
        return [better]
    attack, answer = solution.parry
    attacked = _move_frame(better.game, Message("line-same-attack"), Idea(better.game.position, attack))
    answered = _move_frame(attacked.game, Message("line-answer"), ideas.defence(attacked.game.position, answer))
    return [better, attacked, answered]


def _move_frame(game: GameState, headline: Words, idea: Idea) -> Frame:
    """Return the frame that shows an idea's move made in a game."""
    verdict = explain(game, Proposal.from_action(idea.action))
    words = idea_words.describe(idea, None, deed(verdict, Voice(game.position.board, is_exact=True)))
    scene = idea_scene(idea) if idea.is_specific else played_scene(verdict, knows_pins=False)
    return Frame(game.after(idea.action), headline, words, idea, scene)

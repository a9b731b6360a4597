"""Drills: near misses in believable positions, made on the spot."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tutor.course.exercises.legality import judge_exercise
from tutor.course.exercises.marks import landings_exercise, pins_exercise
from tutor.course.exercises.question import Exercise
from tutor.course.files.pages import Page
from tutor.course.generate.casual_games import positions
from tutor.course.generate.near_misses import legal_twin, near_misses
from tutor.notation.moves import Proposal
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.game import GameState
from tutor.rules.ids import LEARNABLE, Rule, Step
from tutor.rules.moves import landings
from tutor.rules.pieces import Piece
from tutor.search.budget import Budget

# These take no judgement, so they are drilled only when a learner has got one wrong.
_PLAIN_RULES = (Rule.GAME_OVER, Rule.PASS_NOT_ALLOWED, Rule.QUEEN_FIRST_TURN, Rule.MUST_MOVE)
JUDGEMENT = tuple(rule for rule in LEARNABLE if rule not in _PLAIN_RULES)
# For these rules, marking a piece's landings is a fair test.
_LANDING_RULES = (
    Rule.SPIDER_THREE_STEPS,
    Rule.GRASSHOPPER_LINE,
    Rule.GRASSHOPPER_JUMP,
    Rule.LADYBUG_ROUTE,
    Rule.PLACE_BESIDE_OPPONENT,
    *(rule for rule in Rule if rule.step is Step.GATES),
)
_MARKING_CHANCE = 0.3
_LOOK_BACK_PLIES = 6
_MOST_LANDINGS = 6
_PIN_COUNTS = range(2, 6)


def drill(
    rule: Rule,
    random: Random,
    budget: Budget | None = None,
    verdicts: Iterator[bool] | None = None,
    *,
    is_small: bool = False,
) -> Page:
    """Return a fresh exercise on a rule: mostly a move to judge, and sometimes hexes to mark.

    `verdicts` says whether each move to judge is legal, in place of a coin. `is_small` asks for a hive of few pieces.
    """
    budget = budget or Budget()
    is_marking = random.random() < _MARKING_CHANCE
    if is_marking and rule is Rule.ONE_HIVE:
        return pins_drill(random, budget, is_small=is_small)
    if is_marking and rule in _LANDING_RULES:
        return landings_drill(rule, random, budget, is_small=is_small)
    return judge_drill(rule, random, budget, is_legal=next(verdicts) if verdicts else None, is_small=is_small)


def judge_drill(
    rule: Rule, random: Random, budget: Budget, *, is_legal: bool | None = None, is_small: bool = False
) -> Page:
    """Return a move to judge: a near miss, or the legal move most like it. By default a coin decides which."""
    if is_legal is None:
        is_legal = random.random() < 0.5
    for game in positions(rule, random, budget, is_small=is_small):
        miss = next(near_misses(game.position, rule, random), None)
        if miss is None:
            continue
        # Some faults leave no such legal move, as a covered Pillbug does. Then it comes from earlier in the game.
        for earlier in reversed(game.history()[-_LOOK_BACK_PLIES:]):
            if twin := legal_twin(earlier.position, miss, rule, random):
                exercise = _to_judge(earlier, Proposal(*twin)) if is_legal else _to_judge(game, miss)
                return _page(exercise, rule)
    raise AssertionError("the positions are endless")


def pins_drill(random: Random, budget: Budget, *, is_small: bool = False) -> Page:
    """Return a position in which to mark every pinned piece."""
    games = positions(Rule.ONE_HIVE, random, budget, is_small=is_small)
    game = next(game for game in games if len(pinned_pieces(game.position.board)) in _PIN_COUNTS)
    return _page(pins_exercise(game, {}), Rule.ONE_HIVE)


def landings_drill(rule: Rule, random: Random, budget: Budget, *, is_small: bool = False) -> Page:
    """Return a position in which to mark every landing of a piece that this rule keeps from some hex."""
    for game in positions(rule, random, budget, is_small=is_small):
        for miss in near_misses(game.position, rule, random):
            if miss.piece and 1 <= landings(game.position, miss.piece).bit_count() <= _MOST_LANDINGS:
                return _page(landings_exercise(game, {}, miss.piece), rule)
    raise AssertionError("the positions are endless")


def lift_drill(random: Random, budget: Budget) -> tuple[GameState, Piece]:
    """Return a question for the timed run: a piece that looks as if it could be a bridge, and is one half the time."""
    is_pinned = random.random() < 0.5
    for game in positions(Rule.ONE_HIVE, random, budget):
        board = game.position.board
        miss = next(near_misses(game.position, Rule.ONE_HIVE, random), None)
        if miss is None or miss.piece is None:
            continue
        twin = legal_twin(game.position, miss, Rule.ONE_HIVE, random)
        if twin and twin.piece in board.where and len(board.tops_beside(board.where[twin.piece])) > 1:
            return game, (miss.piece if is_pinned else twin.piece)
    raise AssertionError("the positions are endless")


def _to_judge(game: GameState, move: Proposal) -> Exercise:
    """Return the exercise of judging a move, whose hex is lettered if it is empty."""
    if move.target is None or move.target in game.position.board.stacks:
        return judge_exercise(game, {}, move)
    return judge_exercise(game, {"X": move.target}, move)


def _page(exercise: Exercise, rule: Rule) -> Page:
    question = exercise.question
    return Page("drill", 0, "", question.game, question.labels, replace(exercise, rule=rule))

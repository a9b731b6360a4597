"""Drills: near misses in believable positions, made on the spot."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tutor.course.exercises.legality import judge_exercise
from tutor.course.exercises.marks import landings_exercise, pins_exercise
from tutor.course.exercises.question import Exercise
from tutor.course.files.pages import Page
from tutor.course.generate.near_misses import is_about_relocation, legal_twin, near_misses
from tutor.notation.formats.diagram import is_compact
from tutor.notation.moves import Proposal
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import LEARNABLE, Rule, Step
from tutor.rules.moves import landings, legal_actions
from tutor.rules.pieces import QUEENS, GameType, Insect, Piece
from tutor.rules.position import Action, Position
from tutor.search.budget import Budget

# These take no judgement, so they are drilled only when a learner has got one wrong.
_PLAIN = (Rule.GAME_OVER, Rule.PASS_NOT_ALLOWED, Rule.QUEEN_FIRST_TURN, Rule.MUST_MOVE)
JUDGEMENT = tuple(rule for rule in LEARNABLE if rule not in _PLAIN)
_OPENING = (Rule.QUEEN_FIRST_TURN, Rule.QUEEN_BY_FOURTH_TURN, Rule.QUEEN_NOT_PLACED)
_ON_TOP = (Rule.COVERED, Rule.HEIGHT_GATE, Rule.MOSQUITO_ON_TOP, Rule.RELOCATE_STACKED, Rule.RELOCATE_UNAVAILABLE)
_COUNTED = (Rule.SPIDER_THREE_STEPS, Rule.GRASSHOPPER_LINE, Rule.GRASSHOPPER_JUMP, Rule.LADYBUG_ROUTE)
_FIRST_MET = (  # in the first chapter, so their hives are smaller
    *(Rule.ONE_STEP, Rule.SPIDER_THREE_STEPS, Rule.GRASSHOPPER_LINE, Rule.GRASSHOPPER_JUMP, Rule.OCCUPIED),
    *(rule for rule in Rule if rule.step is Step.PLACEMENT),
)
_EXPANSIONS = {
    Rule.LADYBUG_ROUTE: Insect.LADYBUG,
    Rule.MOSQUITO_NOTHING_TO_COPY: Insect.MOSQUITO,
    Rule.MOSQUITO_ON_TOP: Insect.MOSQUITO,
}
_LONGEST, _LOOK_BACK, _MOST_LANDINGS = 60, 6, 6


def _game_type(rule: Rule) -> GameType:
    """Only the expansion that the rule is about."""
    if is_about_relocation(rule) or rule is Rule.FROZEN:
        return GameType.from_insects({Insect.PILLBUG})
    return GameType.from_insects({_EXPANSIONS[rule]} if rule in _EXPANSIONS else set())


def _liking(position: Position, action: Action, rule: Rule) -> float:
    """How likely a casual player is to do this, leaning to play in which the rule comes up."""
    if action is None:
        return 1
    board, (piece, target) = position.board, action
    queen = board.where.get(QUEENS[position.to_move.opponent])
    touched = len(board.tops_beside(target))
    liking = 1.0 + touched**2 / 3 + 4 * (queen is not None and queen.distance(target) == 1)
    if rule is Rule.MOSQUITO_NOTHING_TO_COPY and {piece.insect, *(top.insect for top in board.tops_beside(target))} == {
        Insect.MOSQUITO
    }:
        return 300
    is_wanted = piece.insect in position.game_type.expansions or (piece.insect is Insect.BEETLE and rule in _ON_TOP)
    if piece not in board.where:
        return liking * (8 if is_wanted else 0.2 if piece.insect is Insect.QUEEN and rule in _OPENING else 1.5)
    if piece.colour is not position.to_move:
        return liking * 25
    if target in board.stacks:
        return liking * (12 if rule in _ON_TOP else 2)
    return liking / (3 if piece.insect is Insect.ANT or board.height(board.where[piece]) > 1 else 1)


def positions(rule: Rule, random: Random, budget: Budget) -> Iterator[GameState]:
    """An endless run of positions from quick games, each small enough to take in at a glance."""
    while True:
        game = GameState(Position(game_type=_game_type(rule)))
        first = 1 if rule in _OPENING else random.randint(6, 13) if rule in _FIRST_MET else random.randint(9, 22)
        while game.ply < (8 if rule in _OPENING else _LONGEST) and (actions := legal_actions(game.position)):
            budget.check()
            for action in random.choices(actions, [_liking(game.position, one, rule) for one in actions], k=4):
                if is_compact((after := game.after(action)).position.board, small=True):
                    break
            else:
                break
            game = after
            if game.ply >= first and bool(game.position.result()) == (rule is Rule.GAME_OVER):
                yield game


def _page(exercise: Exercise, rule: Rule) -> Page:
    question = exercise.question
    return Page("drill", 0, "", question.game, question.labels, replace(exercise, rule=rule))


def _judge(game: GameState, move: Proposal) -> Exercise:
    is_empty = move.target is not None and move.target not in game.position.board.stacks
    labels: dict[str, Hex] = {"X": move.target} if move.target and is_empty else {}
    return judge_exercise(game, labels, move)


def judge_drill(rule: Rule, random: Random, budget: Budget, *, is_legal: bool | None = None) -> Page:
    """Legal or not, and why: a near miss, or the legal move most like it. By default a coin decides which."""
    is_legal = random.random() < 0.5 if is_legal is None else is_legal
    for game in positions(rule, random, budget):
        miss = next(near_misses(game.position, rule, random), None)
        # Some faults leave no such legal move, as a covered Pillbug does. Then it comes from earlier in the game.
        for earlier in reversed(game.history()[-_LOOK_BACK:]) if miss else ():
            if miss and (twin := legal_twin(earlier.position, miss, rule, random)):
                return _page(_judge(earlier, Proposal(*twin)) if is_legal else _judge(game, miss), rule)
    raise AssertionError("the positions are endless")


def pins_drill(random: Random, budget: Budget) -> Page:
    for game in positions(Rule.ONE_HIVE, random, budget):
        if 2 <= len(pinned_pieces(game.position.board)) <= 5:
            return _page(pins_exercise(game, {}), Rule.ONE_HIVE)
    raise AssertionError("the positions are endless")


def landings_drill(rule: Rule, random: Random, budget: Budget) -> Page:
    """Every landing of a piece that this rule keeps from some hex."""
    for game in positions(rule, random, budget):
        for piece, _, _ in near_misses(game.position, rule, random):
            if piece and 1 <= landings(game.position, piece).bit_count() <= _MOST_LANDINGS:
                return _page(landings_exercise(game, {}, piece), rule)
    raise AssertionError("the positions are endless")


def drill(rule: Rule, random: Random, budget: Budget | None = None, verdicts: Iterator[bool] | None = None) -> Page:
    """A fresh exercise on a rule: mostly a move to judge, and sometimes hexes to mark.

    `verdicts` says whether each move to judge is legal, in place of a coin.
    """
    budget, is_marking = budget or Budget(), random.random() < 0.3
    if is_marking and rule is Rule.ONE_HIVE:
        return pins_drill(random, budget)
    if is_marking and (rule in _COUNTED or rule.step is Step.GATES or rule is Rule.PLACE_BESIDE_OPPONENT):
        return landings_drill(rule, random, budget)
    return judge_drill(rule, random, budget, is_legal=next(verdicts) if verdicts else None)


def lift_drill(random: Random, budget: Budget) -> tuple[GameState, Piece]:
    """For the timed run: a piece that looks as if it could be a bridge, and is one half the time."""
    is_pinned = random.random() < 0.5
    for game in positions(Rule.ONE_HIVE, random, budget):
        position = game.position
        miss = next(near_misses(position, Rule.ONE_HIVE, random), None)
        twin = miss and legal_twin(position, miss, Rule.ONE_HIVE, random)
        source = position.board.where.get(twin.piece) if twin else None
        if miss and miss.piece and twin and source and len(position.board.tops_beside(source)) > 1:
            return game, miss.piece if is_pinned else twin.piece
    raise AssertionError("the positions are endless")

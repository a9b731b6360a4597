"""How hard a puzzle is, from what has to be found in it. This is an estimate: no learner's results go into it."""

import math

from tutor.coach.ideas import Idea, MoveEffect
from tutor.explainer.routine import explain
from tutor.notation.moves import Proposal
from tutor.rules import moves
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.pieces import Insect
from tutor.rules.position import Action, PieceMove, Position

# Each of these is the points of difficulty that something adds.
_ANY_PUZZLE = 150
_ANY_CHOICE = 130
_EACH_TILE = 16
_EACH_FURTHER_TURN = 250
_HALVED_ODDS = 45  # This is added each time that the odds of guessing right are halved.
_DOUBLED_TEMPTATION = 25  # This is added each time that the tempting wrong moves are doubled.
_QUIET_MOVE = 140  # A quiet move starts a longer win without filling a hex beside the Queen.
_RELOCATION = 150
_COPYING = 70
_HARD_TO_SEE = {Insect.SPIDER: 60, Insect.LADYBUG: 70, Insect.GRASSHOPPER: 40}
_SUBTLETY = {
    MoveEffect.CUTS_ROUTE: 140,
    MoveEffect.GATES: 130,
    MoveEffect.BLOCKS: 150,
    MoveEffect.LINKS: 90,
    MoveEffect.TAKES_OVER: 130,
    MoveEffect.SHUTS_OUT: 110,
    MoveEffect.FREEZES: 80,
    MoveEffect.FREES: 80,
    MoveEffect.PINS: 70,
    MoveEffect.HANGS_ON: 20,
    MoveEffect.COVERS: 20,
}
_TRAPS = {Rule.LOST_CONTACT: 170, Rule.HEIGHT_GATE: 170, Rule.GATE: 110, Rule.SPIDER_THREE_STEPS: 90}
_OTHER_TRAP = 40


def tempting_tries(position: Position, solutions: list[Action]) -> list[PieceMove]:
    """Return the legal wrong moves that look like a solution: to its hex or the next, or beside the opposing Queen."""
    grid = position.board.grid
    near = grid.spread(grid.mask(move.target for move in solutions if move))
    near |= position.liberties(position.to_move.opponent) or 0
    wrong = (move for move in moves.legal_actions(position) if move and move not in solutions)
    return [move for move in wrong if grid.bit(move.target) & near]


def of_a_move(solutions: list[Idea], turns: int) -> int:
    """Return how hard a move is to find, given the turns to look ahead, the odds, and how well the answer hides."""
    position = solutions[0].position
    odds = len(moves.legal_actions(position)) / len(solutions)
    temptations = len(tempting_tries(position, [idea.action for idea in solutions]))
    search = _HALVED_ODDS * math.log2(odds) + _DOUBLED_TEMPTATION * math.log2(1 + temptations)
    hiding = min(_hiding(idea, turns) for idea in solutions)
    return _total(position, search + _EACH_FURTHER_TURN * (turns - 1) + hiding)


def of_a_choice(position: Position, traps: list[Rule]) -> int:
    """Return how hard the legal move is to tell from others that these rules refuse."""
    return _total(position, _ANY_CHOICE + sum(_TRAPS.get(rule, _OTHER_TRAP) for rule in traps))


def _hiding(idea: Idea, turns: int) -> int:
    """Return the points for how easy one solution is to overlook."""
    way = explain(GameState(idea.position), Proposal.from_action(idea.action)).finding.way
    points = sum(_SUBTLETY.get(fact.effect, 0) for fact in idea.facts)
    if way.carrier:
        points += _RELOCATION
    elif way.insect:
        points += _HARD_TO_SEE.get(way.insect, 0)
    if way.insect and idea.action and way.insect is not idea.action.piece.insect:
        points += _COPYING
    if turns > 1 and all(fact.effect is not MoveEffect.FILLS for fact in idea.facts):
        points += _QUIET_MOVE
    return points


def _total(position: Position, effort: float) -> int:
    """Return the whole difficulty, with the size of the hive, to the nearest ten."""
    return int(round(_ANY_PUZZLE + _EACH_TILE * len(position.board.where) + effort, -1))

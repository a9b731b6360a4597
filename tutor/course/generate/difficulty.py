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

_EACH_TILE, _EACH_TURN, _ODDS, _TEMPTATION = 16, 250, 45, 25
_QUIET, _RELOCATION, _COPYING = 140, 150, 70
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


def tempting_tries(position: Position, solutions: list[Action]) -> list[PieceMove]:
    """Legal wrong moves that look like a solution: to its hex or the next, or to a hex beside the opposing Queen."""
    grid = position.board.grid
    near = grid.spread(grid.mask(move.target for move in solutions if move))
    near |= position.liberties(position.to_move.opponent) or 0
    wrong = (move for move in moves.legal_actions(position) if move and move not in solutions)
    return [move for move in wrong if grid.bit(move.target) & near]


def of_a_move(solutions: list[Idea], turns: int) -> int:
    """From the size of the hive, the turns to look ahead, the odds of guessing, and how well the answer hides."""
    position, actions = solutions[0].position, [idea.action for idea in solutions]
    odds = len(moves.legal_actions(position)) / len(solutions)
    search = _ODDS * math.log2(odds) + _TEMPTATION * math.log2(1 + len(tempting_tries(position, actions)))
    return _rounded(position, search + _EACH_TURN * (turns - 1) + min(_hiding(idea, turns) for idea in solutions))


def of_a_choice(position: Position, traps: list[Rule]) -> int:
    return _rounded(position, 130 + sum(_TRAPS.get(rule, 40) for rule in traps))


def _hiding(idea: Idea, turns: int) -> int:
    insect, carrier = explain(GameState(idea.position), Proposal.from_action(idea.action)).finding.way
    is_quiet = turns > 1 and all(fact.effect is not MoveEffect.FILLS for fact in idea.facts)
    is_copied = insect is not None and idea.action is not None and insect is not idea.action.piece.insect
    way = _RELOCATION if carrier else _HARD_TO_SEE.get(insect, 0) if insect else 0
    return way + _COPYING * is_copied + _QUIET * is_quiet + sum(_SUBTLETY.get(fact.effect, 0) for fact in idea.facts)


def _rounded(position: Position, effort: float) -> int:
    return int(round(150 + _EACH_TILE * len(position.board.where) + effort, -1))

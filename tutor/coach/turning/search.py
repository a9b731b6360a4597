"""The search for a game's turning points. The forecast screens every ply, and a deeper search confirms the costliest.

A move that missed or allowed a short forced win is left to `moments`, which proves it. Effort is counted in positions,
so a game always gives the same points. A budget only limits the time: if it ends, the search raises OutOfTimeError.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import attrgetter

from tutor.coach.moments import USUAL_TURNS
from tutor.coach.turning.facts import Option, explaining_facts
from tutor.coach.turning.forecast import Outlooks
from tutor.coach.turning.point import MOST_POINTS, TurningPoint
from tutor.coach.turning.screening import NARROW, WIDE, Breadth, Suspect, screen
from tutor.rules.game import GameState
from tutor.rules.pieces import Colour
from tutor.rules.position import Action, PieceMove, Position
from tutor.search.budget import Budget
from tutor.search.evaluation import chance
from tutor.search.lookahead import Lookahead
from tutor.search.solver import Solver, plies_in

EFFORT = 1500  # The deeper search scores this many positions each time that it weighs moves.
LAST_PLIES = 6  # A turning point among these last plies of a game is reported only if there is room.
_MOST_TRIES = 5  # The deeper search is given no more than this many of one side's moves.
_MARGIN = 0.3  # The deeper search must score a better move this much above the move played.
_DUEL_MARGIN = 0.45  # It must then score it this much higher when it weighs only those two, and so sees further.
_NEAR_SCORE = 0.15  # A move is about as good as another if it scores no more than this below it.
_NEAR_CHANCE = 0.05
_NEAR_PLIES = 4  # Within this many plies, better moves with one piece or one hex are the same oversight.
_PROVED_PLIES = plies_in(USUAL_TURNS)


def turning_points(game: GameState, budget: Budget, sides: Iterable[Colour] = Colour) -> list[TurningPoint]:
    """Return the turning points of these sides, in order of ply. One side's do not depend on the other's."""
    history = game.history()
    points = [point for side in sides for point in _points_of(side, history, budget)]
    return sorted(points, key=attrgetter("ply"))


def is_about_as_good(point: TurningPoint, action: Action, budget: Budget) -> bool:
    """Return whether a legal action is estimated to be about as good as a turning point's better move.

    It is if the deeper search scores it nearly as well. It is also if the forecast does, and the deeper search clearly
    prefers it to the move played.
    """
    if action in (point.better, point.played):
        return action == point.better
    position = point.position
    if Solver(budget).action_loses(position, action, _PROVED_PLIES):
        return False
    if _preferred(position, {action: _NEAR_SCORE, point.better: 0}, budget) == action:
        return True
    outlooks = Outlooks(position)
    if not outlooks.at_least(action, outlooks.of(point.better).chance - _NEAR_CHANCE):
        return False
    return _preferred(position, {point.played: _MARGIN, action: 0}, budget) == action


def _points_of(side: Colour, history: Sequence[GameState], budget: Budget) -> list[TurningPoint]:
    """Return one side's points. If it ended behind and has no early one, its early moves are screened more widely."""
    last_ply = len(history) - 1
    last_early_ply = last_ply - LAST_PLIES
    suspects = _suspects(side, history, NARROW, budget)
    suspects.sort(key=lambda suspect: suspect.ply > last_early_ply)
    points = _confirmed(suspects, history, budget)
    if any(point.ply <= last_early_ply for point in points) or chance(history[-1].position, side) >= 0.5:
        return points
    early = _confirmed(_suspects(side, history[: max(last_early_ply, 0) + 1], WIDE, budget), history, budget)[:1]
    late = [point for point in points if not any(_is_repeated(point, other) for other in early)]
    return (early + late)[:MOST_POINTS]


def _suspects(side: Colour, history: Sequence[GameState], breadth: Breadth, budget: Budget) -> list[Suspect]:
    """Return the moves of one side that the forecast finds costly, with the costliest first."""
    suspects = []
    for ply, state in enumerate(history[1:], 1):
        budget.check()
        position = history[ply - 1].position
        if position.to_move is side and state.action and (suspect := screen(ply, position, state.action, breadth)):
            suspects.append(suspect)
    return sorted(suspects, key=attrgetter("cost"), reverse=True)


def _confirmed(suspects: Iterable[Suspect], history: Sequence[GameState], budget: Budget) -> list[TurningPoint]:
    """Return the first few suspects that the deeper search confirms, as turning points."""
    points: list[TurningPoint] = []
    tries = 0
    for suspect in suspects:
        if len(points) == MOST_POINTS or tries == _MOST_TRIES:
            break
        if _repeats_an_oversight(suspect, points) or not (rivals := _safe_rivals(suspect, Solver(budget))):
            continue
        tries += 1
        leanings: dict[Action, float] = {suspect.played: _MARGIN, **dict.fromkeys(rivals, 0)}
        better = _preferred(suspect.position, leanings, budget)
        if better and better != suspect.played and _wins_a_duel(suspect, better, budget):
            point = _explained(suspect, better, history)
            if not any(_is_repeated(point, other) for other in points):
                points.append(point)
    return points


def _wins_a_duel(suspect: Suspect, better: PieceMove, budget: Budget) -> bool:
    """Return whether a move holds up against the move played alone. The best of several may have been flattered."""
    return _preferred(suspect.position, {suspect.played: _DUEL_MARGIN, better: 0}, budget) == better


def _repeats_an_oversight(suspect: Suspect, points: Iterable[TurningPoint]) -> bool:
    """Return whether a suspect overlooks what a turning point has already shown."""
    for point in points:
        if point.better in suspect.rivals:
            return True
        is_alike = any(
            rival.piece == point.better.piece or rival.target == point.better.target for rival in suspect.rivals
        )
        if is_alike and abs(point.ply - suspect.ply) <= _NEAR_PLIES:
            return True
    return False


def _is_repeated(point: TurningPoint, other: TurningPoint) -> bool:
    """Return whether two turning points have one better move, or one idea about one piece."""
    if point.better == other.better:
        return True
    told = {(fact.idea, fact.piece) for fact in other.facts if fact.idea is other.idea}
    return any((fact.idea, fact.piece) in told for fact in point.facts if fact.idea is point.idea)


def _safe_rivals(suspect: Suspect, solver: Solver) -> list[PieceMove]:
    """Return the rivals that allow no short forced win. There are none where such a win decides the matter."""
    position = suspect.position
    if solver.wins(position, _PROVED_PLIES) or solver.action_loses(position, suspect.played, _PROVED_PLIES):
        return []
    return [rival for rival in suspect.rivals if not solver.action_loses(position, rival, _PROVED_PLIES)]


def _preferred(position: Position, leanings: dict[Action, float], budget: Budget) -> Action:
    """Return the action that the deeper search prefers, when each has its leaning added to its score."""
    best = Lookahead(budget.part(positions=EFFORT)).best(position, list(leanings), leanings)
    budget.check()  # A search that was cut short would not give the same answer every time.
    return best.action


def _explained(suspect: Suspect, better: PieceMove, history: Sequence[GameState]) -> TurningPoint:
    ply, position, played, end, rivals = suspect
    later = [state.position for state in history[ply + 1 :]]
    facts = explaining_facts(position, Option(played, end), Option(better, rivals[better].end), later)
    idea = facts[0].idea if facts else None
    in_order = tuple(sorted(facts, key=lambda fact: fact.idea.is_missed))
    return TurningPoint(ply, position, played, better, rivals[better].cost, idea, in_order)

"""The puzzles that one position holds, theme by theme. Each has a solution that is worth playing."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from tutor.coach import ideas
from tutor.course.exercises.goals import parse_condition
from tutor.course.generate import difficulty
from tutor.course.generate.near_misses import legal_twin, near_misses
from tutor.notation.formats.diagram import LABELS
from tutor.notation.formats.yaml_position import position_lines
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.rules import moves
from tutor.rules.connectivity import pinned_by, pinned_pieces
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import PASS, Action, PieceMove, Position
from tutor.rules.symmetry import shape
from tutor.rules.turn import carriers
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.solver import Solver

FEW = 3  # the most solutions that a puzzle may have, unless it is a chance that a player missed
WIN_THEMES = ("win-in-one", "win-in-two", "win-in-three")
_EFFORT = 2_500  # positions for each search, which also bounds the time that `check` takes
_PRIZES = (Insect.ANT, Insect.BEETLE, Insect.MOSQUITO, Insect.QUEEN)
_TRAPS = (
    Rule.LOST_CONTACT,
    Rule.GATE,
    Rule.HEIGHT_GATE,
    Rule.SPIDER_THREE_STEPS,
    Rule.GRASSHOPPER_JUMP,
    Rule.LADYBUG_ROUTE,
    Rule.ONE_HIVE,
)


class Find(NamedTuple):
    theme: str
    position: Position
    task: str  # a line of YAML
    difficulty: int
    solutions: list[Action]
    labels: Labels
    say: str = ""

    @property
    def id(self) -> str:
        """The same for any turned, mirrored or recoloured copy."""
        return hashlib.sha256(shape(self.position).encode()).hexdigest()[:10]

    def lines(self) -> list[str]:
        heading = [f"id: p{self.id}", f"theme: {self.theme}", f"difficulty: {self.difficulty}"]
        position = (f"  {line}" for line in position_lines(self.position, self.labels))
        return [*heading, *([f"say: {self.say}"] if self.say else []), "position:", *position, self.task]


def _is_sound(position: Position, action: Action) -> bool:
    """Whether the game goes on, and is not lost within two turns."""
    return not position.after(action).result() and not Solver().action_loses(position, action, 3)


def _goal(
    theme: str,
    position: Position,
    goals: list[str],
    is_worthy: Callable[[PieceMove, Position], object] = lambda move, after: True,
    labels: Labels | None = None,
    most: float = FEW,
) -> Iterator[Find]:
    """Any move that meets a goal will pass, so every one must be worthy. That is asked of the position after it."""
    conditions, game = [parse_condition(goal, position, labels or {}) for goal in goals], GameState(position)
    solutions: list[Action] = []
    for action in moves.legal_actions(position):
        after = game.after(action)
        if all(one.is_met(after) for one in conditions):
            solutions.append(action)
            if len(solutions) > most or action is None or not is_worthy(action, after.position):
                return
    if solutions and difficulty.tempting_tries(position, solutions) and all(_is_sound(position, a) for a in solutions):
        is_carried = all(move and moves.relocated_by(position, move) for move in solutions)
        behind = [
            ideas.Idea(position, action, tuple(fact for one in conditions for fact in one.idea(action).facts))
            for action in solutions
        ]
        task = f"goal: [{', '.join(goals)}]" if goals[1:] else f"goal: {goals[0]}"
        theme = "use-the-pillbug" if is_carried else theme
        yield Find(theme, position, task, difficulty.of_a_move(behind, 1), solutions, labels or {})


def wins(position: Position, most_turns: int = len(WIN_THEMES)) -> Iterator[Find]:
    gaps = position.liberties(position.to_move.opponent)
    solver = Solver(Budget(positions=_EFFORT))
    with suppress(OutOfTimeError):
        turns = solver.turns_to_win(position, most_turns) if gaps and gaps.bit_count() <= most_turns else 0
        # A win by a forced self-surround is also a win within the next whole turn, with perhaps more solutions.
        if turns and not solver.wins(position, 2 * turns - 2):
            solutions = solver.winners(position, 2 * turns - 1)
            is_carried = turns == 1 and all(move and moves.relocated_by(position, move) for move in solutions)
            if difficulty.tempting_tries(position, solutions):
                hardness = difficulty.of_a_move([ideas.attack(position, one) for one in solutions], turns)
                theme = "use-the-pillbug" if is_carried else WIN_THEMES[turns - 1]
                yield Find(theme, position, f"win-in: {turns}", hardness, solutions, {})


def defences(position: Position, most: float = FEW) -> Iterator[Find]:
    if ideas.threats(position):
        for find in _goal("stop-their-win", position, ["survive"], most=most):
            effects = {fact.effect for one in find.solutions for fact in ideas.defence(position, one).facts}
            yield find._replace(theme="cover") if effects == {ideas.MoveEffect.COVERS} else find


def _prizes(position: Position) -> list[Piece]:
    """The opponent's pieces that are worth stopping, and could move."""
    board = position.board
    able = moves.own_moves(position.after(PASS))
    return [piece for piece in able if piece.insect in _PRIZES and board.height(board.where[piece]) == 1]


def _can_move(piece: Piece, _: PieceMove, after: Position) -> bool:
    return piece in moves.own_moves(after.after(PASS))


def _pins(position: Position) -> Iterator[Find]:
    for piece in _prizes(position):
        yield from _goal("pin-that-piece", position, [f"pin {piece}"])


def _double_pins(position: Position) -> Iterator[Find]:
    able, pairs = moves.own_moves(position.after(PASS)), dict[tuple[Piece, ...], None]()
    for action in moves.legal_actions(position):
        caught = sorted(piece for piece in pinned_pieces(position.after(action).board) if piece in able)
        if len(caught) == 2 and any(piece.insect in _PRIZES for piece in caught):
            pairs[tuple(caught)] = None
    for pair in pairs:
        yield from _goal("pin-two", position, [f"pin {piece}" for piece in pair])


def _is_cheaper(piece: Piece, move: PieceMove, after: Position) -> bool:
    return move.piece.insect not in (Insect.ANT, Insect.MOSQUITO, Insect.QUEEN) and _can_move(piece, move, after)


def _hand_overs(position: Position) -> Iterator[Find]:
    for piece in moves.own_moves(position):
        if piece.insect is Insect.ANT and any(one.insect in _PRIZES for one in pinned_by(position.board, piece)):
            yield from _goal("hand-over-a-pin", position, [f"relieve {piece}"], partial(_is_cheaper, piece))


def _frees(position: Position) -> Iterator[Find]:
    for piece in pinned_pieces(position.board):
        if piece.colour is position.to_move and piece.insect in _PRIZES:
            yield from _goal("free-your-piece", position, [f"free {piece}"], partial(_can_move, piece))


def _covers(position: Position) -> Iterator[Find]:
    board = position.board
    climbs = 0
    for landings in moves.own_moves(position).values():
        climbs |= landings & board.layers[0]
    for piece in _prizes(position):
        if board.grid.bits[board.where[piece]] & climbs and piece.insect is not Insect.QUEEN:
            for find in _goal("cover", position, [f"stop {piece}"]):
                if all(move and move.target == board.where[piece] for move in find.solutions):
                    yield find


def _shut_outs(position: Position) -> Iterator[Find]:
    spots = moves.placements(position.after(PASS))
    if len(spots) > 1 and 2 <= max(spots.values()).bit_count() <= 4:
        yield from _goal("shut-out", position, ["shut out"])


def _is_kept(hex_: Hex, _: PieceMove, after: Position) -> bool:
    """Whether the hex is still a gap beside the Queen, and no piece of the opponent's can take it."""
    bit = after.board.grid.bit(hex_)
    is_gap = bit & (after.liberties(after.to_move.opponent) or 0)
    return bool(is_gap) and not any(landings & bit for landings in moves.options(after).values())


def _gates(position: Position) -> Iterator[Find]:
    """An opposing Ant or Spider is about to come beside the mover's Queen, and a gate keeps every piece out."""
    grid, open_hexes = position.board.grid, position.liberties(position.to_move) or 0
    for piece, landings in moves.own_moves(position.after(PASS)).items():
        for target in grid.hexes(landings & open_hexes) if piece.insect in (Insect.ANT, Insect.SPIDER) else ():
            if len(position.board.tops_beside(target)) > 1:
                yield from _goal(
                    "close-a-gate", position, [f"gate {piece} to x"], partial(_is_kept, target), {"X": target}
                )


def _relocations(position: Position) -> Iterator[Find]:
    if any(moves.relocations(position, carrier) for carrier in carriers(position)):
        yield from (find for finder in (_frees, _pins) for find in finder(position))


def _choices(position: Position) -> Iterator[Find]:
    """Two near misses by different rules, and a legal move by a third piece that looks as if it could be pinned."""
    picked, random = dict[Rule, Proposal](), Random(shape(position))
    for rule in random.sample(_TRAPS, len(_TRAPS)):
        others = list(picked.values())
        fresh = (miss for miss in near_misses(position, rule, random) if _is_distinct(position, miss, others))
        if len(picked) < 2 and (miss := next(fresh, None)):
            picked[rule] = miss
    twin = legal_twin(position, picked[min(picked)], Rule.ONE_HIVE, random) if len(picked) == 2 else None
    if twin is None or twin.piece not in position.board.where:
        return
    if _is_distinct(position, Proposal(*twin), list(picked.values())) and _is_sound(position, twin):
        options = random.sample([*filter(None, (miss.action for miss in picked.values())), twin], len(LABELS))
        labels = {label: move.target for label, move in zip(LABELS, options, strict=True)}
        task = ", ".join(f"{move.piece} to {label.lower()}" for label, move in zip(LABELS, options, strict=True))
        hardness = difficulty.of_a_choice(position, list(picked))
        yield Find("only-one-is-legal", position, f"choose: [{task}]", hardness, [twin], labels)


def _is_distinct(position: Position, miss: Proposal, others: list[Proposal]) -> bool:
    return miss.target not in position.board.stacks and all(
        miss.piece != other.piece and miss.target != other.target for other in others
    )


QUIET_FINDERS: dict[str, Callable[[Position], Iterator[Find]]] = {  # the rarest first. Each may find another's theme
    "close-a-gate": _gates,
    "hand-over-a-pin": _hand_overs,
    "shut-out": _shut_outs,
    "use-the-pillbug": _relocations,
    "cover": _covers,
    "pin-two": _double_pins,
    "free-your-piece": _frees,
    "pin-that-piece": _pins,
    "only-one-is-legal": _choices,
}

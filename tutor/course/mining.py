"""Finding puzzles in games."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from tutor.course.goals import parse_condition
from tutor.course.near_misses import legal_twin, near_misses
from tutor.course.puzzles import THEMES
from tutor.notation.diagram import LABELS, is_compact
from tutor.notation.moves import Proposal
from tutor.notation.typed import Labels
from tutor.notation.yamlposition import position_lines
from tutor.rules import moves
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.pieces import Insect
from tutor.rules.position import PASS, Action, PieceMove, Position
from tutor.rules.symmetry import shape
from tutor.rules.turn import carriers
from tutor.rules.wins import winning_actions
from tutor.tactics.budget import Budget, OutOfTimeError
from tutor.tactics.solver import Solver

FEW = 3  # the most solutions that a puzzle may have, unless it is a chance that a player missed
_FEWEST_PIECES = 8
_EFFORT = 40_000  # positions for each search, which also bounds the time that `check` takes
_WIN_THEMES = ("win-in-one", "win-in-two", "win-in-three")
_BASE_DIFFICULTY = dict(zip(THEMES, (500, 950, 1350, 750, 600, 650, 850, 900, 650), strict=True))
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


def mine(game: GameState, *, only_compact: bool = False) -> list[Find]:
    """At most one puzzle of each theme. A win or a defence that a player missed comes before any other."""
    history, random = game.history(), Random(shape(game.position))
    found: dict[str, Find] = {}
    quiet = []
    for now, later in zip(history, [*history[1:], None], strict=True):
        position = now.position
        if position.result() or len(position.board.where) < _FEWEST_PIECES:
            continue
        if only_compact and not is_compact(position.board):
            continue
        sharp = _win(position) or _defence(position)
        if sharp is None:
            quiet.append(position)
        elif later is not None and later.action not in sharp.solutions:
            what = "win" if sharp.theme in _WIN_THEMES else "defence"
            found[sharp.theme] = sharp._replace(say=f"At ply {later.ply}, {position.to_move.word} missed this {what}.")
        elif len(sharp.solutions) <= FEW:
            found.setdefault(sharp.theme, sharp)
    finders: dict[str, Callable[[Position], Iterator[Find]]] = {
        "use-the-pillbug": _relocations,
        "close-a-gate": _gates,
        "pin-that-piece": _pins,
        "free-your-piece": _frees,
        "only-one-is-legal": lambda position: _choices(position, random),
    }
    for position in random.sample(quiet, len(quiet)):
        finds = (find for theme, finder in finders.items() if theme not in found for find in finder(position))
        if find := next((find for find in finds if len(find.solutions) <= FEW and find.theme not in found), None):
            found[find.theme] = find
    return list(found.values())


def tempting_tries(position: Position, solutions: list[Action]) -> list[PieceMove]:
    """Legal wrong moves that look like a solution: to its hex or the next, or to a hex beside the opposing Queen."""
    grid = position.board.grid
    near = grid.spread(grid.mask(move.target for move in solutions if move))
    near |= position.liberties(position.to_move.opponent) or 0
    wrong = (move for move in moves.legal_actions(position) if move and move not in solutions)
    return [move for move in wrong if grid.bit(move.target) & near]


def _find(
    theme: str, position: Position, task: str, solutions: list[Action], labels: Labels | None = None
) -> Find | None:
    tries = tempting_tries(position, solutions) if solutions else []
    if not tries:
        return None
    if theme not in _WIN_THEMES[1:] and all(move and moves.relocated_by(position, move) for move in solutions):
        theme = "use-the-pillbug"
    odds = len(moves.legal_actions(position)) / len(solutions)
    effort = 40 * math.log2(odds) + 30 * math.log2(len(tries)) + 8 * len(position.board.where)
    return Find(theme, position, task, int(round(_BASE_DIFFICULTY[theme] + effort - 200, -1)), solutions, labels or {})


def _goal(theme: str, position: Position, goal: str, labels: Labels | None = None) -> Iterator[Find]:
    condition, game = parse_condition(goal, position, labels or {}), GameState(position)
    solutions = [action for action in moves.legal_actions(position) if not condition.shortfall(game.after(action))]
    is_safe = all(not _loses_at_once(position.after(action)) for action in solutions)
    if is_safe and (find := _find(theme, position, f"goal: {goal}", solutions, labels)):
        yield find


def _loses_at_once(after: Position) -> bool:
    return bool(after.result() or next(winning_actions(after), None))


def _win(position: Position) -> Find | None:
    open_hexes = position.liberties(position.to_move.opponent)
    if open_hexes is None or open_hexes.bit_count() > len(_WIN_THEMES):
        return None
    with suppress(OutOfTimeError):
        if win := Solver(Budget(positions=_EFFORT)).shortest(position, 2 * len(_WIN_THEMES) - 1):
            turns = win.plies // 2 + 1
            # A win by a forced self-surround is also a win within the next whole turn, with perhaps more solutions.
            if win.plies % 2:
                return _find(_WIN_THEMES[turns - 1], position, f"win-in: {turns}", win.actions)
    return None


def _defence(position: Position) -> Find | None:
    is_threatened = next(winning_actions(position.after(PASS)), None)
    return next(_goal("stop-their-win", position, "survive"), None) if is_threatened else None


def _pins(position: Position) -> Iterator[Find]:
    waiting = position.after(PASS)
    for piece in moves.own_moves(waiting):
        if piece.insect in _PRIZES and position.board.height(position.board.where[piece]) == 1:
            yield from _goal("pin-that-piece", position, f"pin {piece}")


def _frees(position: Position) -> Iterator[Find]:
    for piece in pinned_pieces(position.board):
        if piece.colour is position.to_move and piece.insect in _PRIZES:
            yield from _goal("free-your-piece", position, f"free {piece}")


def _relocations(position: Position) -> Iterator[Find]:
    if any(moves.relocations(position, carrier) for carrier in carriers(position)):
        yield from (find for finder in (_frees, _pins) for find in finder(position) if find.theme == "use-the-pillbug")


def _gates(position: Position) -> Iterator[Find]:
    """An opposing Ant or Spider is about to come beside the mover's Queen."""
    open_hexes = position.liberties(position.to_move) or 0
    for piece, landings in moves.own_moves(position.after(PASS)).items():
        if piece.insect in (Insect.ANT, Insect.SPIDER) and open_hexes.bit_count() <= 3:
            for target in position.board.grid.hexes(landings & open_hexes):
                yield from _goal("close-a-gate", position, f"gate {piece} to x", {"X": target})


def _choices(position: Position, random: Random) -> Iterator[Find]:
    """Two near misses by different rules, and a legal move by a third piece that looks as if it could be pinned."""
    picked: dict[Rule, Proposal] = {}
    for rule in _TRAPS:
        fresh = (
            miss for miss in near_misses(position, rule, random) if _is_distinct(position, miss, list(picked.values()))
        )
        if len(picked) < 2 and (miss := next(fresh, None)):
            picked[rule] = miss
    if len(picked) < 2:
        return
    twin = legal_twin(position, picked[min(picked)], Rule.ONE_HIVE, random)
    if (
        twin is None
        or twin.piece not in position.board.where
        or not _is_distinct(position, Proposal(*twin), list(picked.values()))
    ):
        return
    options = random.sample([*filter(None, (miss.action for miss in picked.values())), twin], len(LABELS))
    labels = {label: move.target for label, move in zip(LABELS, options, strict=True)}
    task = ", ".join(f"{move.piece} to {label.lower()}" for label, move in zip(LABELS, options, strict=True))
    difficulty = (
        _BASE_DIFFICULTY["only-one-is-legal"] + 20 * len(position.board.where) - 30 * sum(map(_TRAPS.index, picked))
    )
    yield Find("only-one-is-legal", position, f"choose: [{task}]", difficulty + 100, [twin], labels)


def _is_distinct(position: Position, miss: Proposal, others: list[Proposal]) -> bool:
    return miss.target not in position.board.stacks and all(
        miss.piece != other.piece and miss.target != other.target for other in others
    )

"""The puzzles that one position holds, theme by theme. Each has a solution that is worth playing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

from tutor.coach import ideas
from tutor.course.generate import difficulty
from tutor.course.generate.find import FEW, RELOCATION_THEME, Find, are_relocations, goal_finds, is_sound
from tutor.course.generate.near_misses import legal_twin, near_misses
from tutor.notation.formats.diagram import LABELS
from tutor.notation.moves import Proposal
from tutor.rules import moves
from tutor.rules.connectivity import pinned_by, pinned_pieces
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import Insect, Piece
from tutor.rules.position import PASS, PieceMove, Position
from tutor.rules.symmetry import shape
from tutor.rules.turn import carriers
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.solver import Solver

WIN_THEMES = ("win-in-one", "win-in-two", "win-in-three")
_EFFORT = 2_500  # A search may visit this many positions, which also bounds the time that `check` takes.
_PRIZES = (Insect.ANT, Insect.BEETLE, Insect.MOSQUITO, Insect.QUEEN)  # These are worth stopping, or freeing.
_TOO_DEAR_FOR_A_PIN = (Insect.ANT, Insect.MOSQUITO, Insect.QUEEN)
_TRAPS = (
    Rule.LOST_CONTACT,
    Rule.GATE,
    Rule.HEIGHT_GATE,
    Rule.SPIDER_THREE_STEPS,
    Rule.GRASSHOPPER_JUMP,
    Rule.LADYBUG_ROUTE,
    Rule.ONE_HIVE,
)
_WRONG_CHOICES = 2


def wins(position: Position, most_turns: int = len(WIN_THEMES)) -> Iterator[Find]:
    """Yield the puzzle of the mover's shortest forced win, if a short search finds one that is not obvious."""
    gaps = position.liberties(position.to_move.opponent)
    if not gaps or gaps.bit_count() > most_turns:
        return
    solver = Solver(Budget(positions=_EFFORT))
    with suppress(OutOfTimeError):
        turns = solver.turns_to_win(position, most_turns)
        # A win by a forced self-surround is also a win within the next whole turn, with perhaps more solutions.
        if not turns or solver.wins(position, 2 * turns - 2):
            return
        solutions = solver.winners(position, 2 * turns - 1)
        if difficulty.tempting_tries(position, solutions):
            hardness = difficulty.of_a_move([ideas.attack(position, action) for action in solutions], turns)
            theme = RELOCATION_THEME if turns == 1 and are_relocations(position, solutions) else WIN_THEMES[turns - 1]
            yield Find(theme, position, f"win-in: {turns}", hardness, solutions, {})


def defences(position: Position, most_solutions: float = FEW) -> Iterator[Find]:
    """Yield the puzzle of stopping the opponent's win in one, if they threaten it."""
    if not ideas.threats(position):
        return
    for find in goal_finds("stop-their-win", position, ["survive"], most_solutions=most_solutions):
        effects = {fact.effect for action in find.solutions for fact in ideas.defence(position, action).facts}
        yield find._replace(theme="cover") if effects == {ideas.MoveEffect.COVERS} else find


def _waiting_moves(position: Position) -> dict[Piece, int]:
    """Return the landings that each piece of the side that is not to move would have, if it were their turn."""
    return moves.own_moves(position.after(PASS))


def _prizes(position: Position) -> list[Piece]:
    """Return the opponent's pieces on the ground that are worth stopping, and that could move."""
    board = position.board
    able = _waiting_moves(position)
    return [piece for piece in able if piece.insect in _PRIZES and board.height(board.where[piece]) == 1]


def _lets_it_move(piece: Piece, move: PieceMove, after: Position) -> bool:
    """Return whether one of the mover's pieces has somewhere to go after the move."""
    return piece in _waiting_moves(after)


def _pins(position: Position) -> Iterator[Find]:
    for piece in _prizes(position):
        yield from goal_finds("pin-that-piece", position, [f"pin {piece}"])


def _double_pins(position: Position) -> Iterator[Find]:
    able = _waiting_moves(position)
    pairs = []
    for action in moves.legal_actions(position):
        caught = sorted(piece for piece in pinned_pieces(position.after(action).board) if piece in able)
        if len(caught) == 2 and caught not in pairs and any(piece.insect in _PRIZES for piece in caught):
            pairs.append(caught)
    for pair in pairs:
        yield from goal_finds("pin-two", position, [f"pin {piece}" for piece in pair])


def _relieves_cheaply(ant: Piece, move: PieceMove, after: Position) -> bool:
    return move.piece.insect not in _TOO_DEAR_FOR_A_PIN and _lets_it_move(ant, move, after)


def _hand_overs(position: Position) -> Iterator[Find]:
    """Yield puzzles in which an Ant holds a pin, and a cheaper piece can take it over."""
    for piece in moves.own_moves(position):
        if piece.insect is Insect.ANT and any(held.insect in _PRIZES for held in pinned_by(position.board, piece)):
            yield from goal_finds("hand-over-a-pin", position, [f"relieve {piece}"], partial(_relieves_cheaply, piece))


def _frees(position: Position) -> Iterator[Find]:
    for piece in pinned_pieces(position.board):
        if piece.colour is position.to_move and piece.insect in _PRIZES:
            yield from goal_finds("free-your-piece", position, [f"free {piece}"], partial(_lets_it_move, piece))


def _covers(position: Position) -> Iterator[Find]:
    """Yield puzzles in which the only way to stop a piece is to climb onto it."""
    board = position.board
    occupied = board.layers[0]
    climbs = 0
    for landings in moves.own_moves(position).values():
        climbs |= landings & occupied
    for piece in _prizes(position):
        prize_hex = board.where[piece]
        if board.grid.bits[prize_hex] & climbs and piece.insect is not Insect.QUEEN:
            for find in goal_finds("cover", position, [f"stop {piece}"]):
                if all(move and move.target == prize_hex for move in find.solutions):
                    yield find


def _shut_outs(position: Position) -> Iterator[Find]:
    """Yield a puzzle if the opponent has several kinds of piece in hand, and only a few hexes for them."""
    hexes_by_piece = moves.placements(position.after(PASS))
    if len(hexes_by_piece) > 1 and 2 <= max(hexes_by_piece.values()).bit_count() <= 4:
        yield from goal_finds("shut-out", position, ["shut out"])


def _keeps_the_gap(gap: Hex, move: PieceMove, after: Position) -> bool:
    """Return whether a hex is still a gap beside the mover's Queen, and no piece of the opponent's can take it."""
    bit = after.board.grid.bit(gap)
    is_gap = bit & (after.liberties(after.to_move.opponent) or 0)
    return bool(is_gap) and not any(landings & bit for landings in moves.options(after).values())


def _gates(position: Position) -> Iterator[Find]:
    """Yield puzzles in which an opposing Ant or Spider is about to come beside the Queen, and a gate keeps all out."""
    board = position.board
    gaps = position.liberties(position.to_move) or 0
    for piece, landings in _waiting_moves(position).items():
        if piece.insect not in (Insect.ANT, Insect.SPIDER):
            continue
        for gap in board.grid.hexes(landings & gaps):
            if len(board.tops_beside(gap)) > 1:
                is_worthy = partial(_keeps_the_gap, gap)
                yield from goal_finds("close-a-gate", position, [f"gate {piece} to x"], is_worthy, {"X": gap})


def _relocations(position: Position) -> Iterator[Find]:
    """Yield the puzzles that a relocation may be the answer to, if the mover has any relocation."""
    if any(moves.relocations(position, carrier) for carrier in carriers(position)):
        yield from _frees(position)
        yield from _pins(position)


def _choices(position: Position) -> Iterator[Find]:
    """Yield a choice of two near misses, and a legal move by a third piece that looks as if it could be pinned."""
    random = Random(shape(position))
    misses = _distinct_misses(position, random)
    if len(misses) < _WRONG_CHOICES:
        return
    twin = legal_twin(position, misses[min(misses)], Rule.ONE_HIVE, random)
    if twin is None or twin.piece not in position.board.where:
        return
    if not _is_distinct(position, Proposal(*twin), misses.values()) or not is_sound(position, twin):
        return
    wrong_moves = [miss.action for miss in misses.values() if miss.action]
    options = dict(zip(LABELS, random.sample([*wrong_moves, twin], len(LABELS)), strict=True))
    labels = {label: move.target for label, move in options.items()}
    written = ", ".join(f"{move.piece} to {label.lower()}" for label, move in options.items())
    hardness = difficulty.of_a_choice(position, list(misses))
    yield Find("only-one-is-legal", position, f"choose: [{written}]", hardness, [twin], labels)


def _distinct_misses(position: Position, random: Random) -> dict[Rule, Proposal]:
    """Return the wrong moves for a choice, as far as there are any, each under the rule that refuses it."""
    misses: dict[Rule, Proposal] = {}
    for rule in random.sample(_TRAPS, len(_TRAPS)):
        for miss in near_misses(position, rule, random):
            if _is_distinct(position, miss, misses.values()):
                misses[rule] = miss
                break
        if len(misses) == _WRONG_CHOICES:
            break
    return misses


def _is_distinct(position: Position, move: Proposal, others: Iterable[Proposal]) -> bool:
    """Return whether a move ends on an empty hex, and shares neither its piece nor its hex with the others."""
    if move.target in position.board.stacks:
        return False
    return all(move.piece != other.piece and move.target != other.target for other in others)


# The rarest themes come first. A finder may also find a puzzle of another's theme.
QUIET_FINDERS: dict[str, Callable[[Position], Iterator[Find]]] = {
    "close-a-gate": _gates,
    "hand-over-a-pin": _hand_overs,
    "shut-out": _shut_outs,
    RELOCATION_THEME: _relocations,
    "cover": _covers,
    "pin-two": _double_pins,
    "free-your-piece": _frees,
    "pin-that-piece": _pins,
    "only-one-is-legal": _choices,
}

"""This module reads and writes positions in YAML: a diagram, a list of moves, or a diagram and moves played from it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from tutor.errors import TutorError, quoted
from tutor.language.catalogue import english
from tutor.language.message import Message
from tutor.notation.faults import say_fault
from tutor.notation.formats.diagram import format_diagram, parse_diagram
from tutor.notation.formats.uhp import implied_game_type, parse_game_type
from tutor.notation.moves import format_action, parse_move, parse_piece
from tutor.notation.record import Record, replay
from tutor.notation.yaml.tree import FORMAT, Node, Problem, Problems, parse_yaml
from tutor.rules.board import Board, Stack
from tutor.rules.faults import faults
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour, GameType, Piece
from tutor.rules.position import Position

KEYS = ("format", "game", "board", "stacks", "turn", "last-moved", "queen-first", "moves")
_TURNS = {"white": Colour.WHITE, "black": Colour.BLACK}


def parse_yaml_position(text: str, *, queen_first: bool = False) -> Record:
    """Read the text of a position file."""
    return read_position(parse_yaml(text), queen_first=queen_first)


def read_position(node: Node, *, queen_first: bool = False) -> Record:
    """Return the position that a mapping describes. Raises YamlError with every problem found."""
    node.check_format()
    if isinstance(node.value, dict) and node.value.keys() & {"pages", "puzzles"}:
        raise node.error(
            "This is a lesson or puzzle file, not one position. To use it, start the tutor with: "
            "hive-tutor --lessons FILE"
        )
    problems = Problems()
    fields = node.fields(KEYS, problems)
    with problems.noted():
        board, labels = _read_board(fields)
    with problems.noted():
        moves = move_lines(fields)
    with problems.noted():
        game_type = fields["game"].read(parse_game_type) if "game" in fields else None
    with problems.noted():
        turn = _TURNS[fields["turn"].choice(_TURNS)] if "turn" in fields else Colour.WHITE
    with problems.noted():
        last_moved = fields["last-moved"].read(parse_piece) if "last-moved" in fields else None
    with problems.noted():
        queen_first |= "queen-first" in fields and fields["queen-first"].flag()
    problems.check()  # Past this line, every field above has been read.
    start = Position(board, game_type or _smallest_game_type(board, moves), turn, last_moved, queen_first)
    for fault in faults(start):
        problems.append(Problem(fields.get("board", node).line, english(say_fault(start, fault))))
    problems.check()
    return replace(_replay_lines(start, moves), labels=labels)


def move_lines(fields: dict[str, Node]) -> list[tuple[str, int]]:
    """Return each move under `moves`, with its line. An item may hold several, with ';' between."""
    items = fields["moves"].items() if "moves" in fields else []
    return [(move, item.line) for item in items for move in re.split("[;\n]", item.text()) if move.strip()]


def _smallest_game_type(board: Board, moves: list[tuple[str, int]]) -> GameType:
    played = implied_game_type([text for text, _ in moves]).expansions
    return GameType.from_insects({piece.insect for piece in board.where} | played)


def _replay_lines(start: Position, moves: list[tuple[str, int]]) -> Record:
    """Replay the moves. If one cannot be read, the record's damage names its line."""
    record = replay(start, [text for text, _ in moves], parse_move)
    if not record.damage:
        return record
    _, line = moves[record.game.ply]
    return replace(record, damage=Message("record-damage-on-line", line=line, cause=record.damage))


def _read_board(fields: dict[str, Node]) -> tuple[Board, dict[str, Hex]]:
    tops: dict[Hex, Piece] = {}
    labels: dict[str, Hex] = {}
    if diagram := fields.get("board"):
        diagram.text()  # This checks that it is text. Its result is stripped, which would spoil the first row.
        tops, labels = parse_diagram(str(diagram.value), diagram.text_line)
    stacks: dict[Hex, Stack] = {hex_: (piece,) for hex_, piece in tops.items()}
    if "stacks" in fields:
        for item in fields["stacks"].items():
            _add_stack(stacks, item)
    return Board(stacks), labels


def _add_stack(stacks: dict[Hex, Stack], item: Node) -> None:
    """Put the pieces of an item such as "wB1 on bQ" under its top piece, which the diagram shows."""
    top, *below = item.read(_parse_stack)
    hex_ = next((hex_ for hex_, stack in stacks.items() if stack == (top,)), None)
    if hex_ is None:
        is_upside_down = (below[-1],) in stacks.values()
        advice = f" Did you mean '{_stack_text((top, *below))}'?" if is_upside_down else ""
        raise item.error(
            f"A stack starts with its top piece, which is the one in the diagram. {top} is not, or starts two.{advice}"
        )
    for piece in below:
        if any(piece in stack for stack in stacks.values()):
            raise item.error(f"{piece} is on the table twice. The diagram shows only the top piece of a stack.")
        stacks[hex_] = (piece, *stacks[hex_])


def _stack_text(stack: Stack) -> str:
    return " on ".join(map(str, reversed(stack)))


def _parse_stack(text: str) -> list[Piece]:
    names = " ".join(text.lower().split()).split(" on ")
    if len(names) < 2:
        raise TutorError(f"{quoted(text)} is not a stack. Write it from the top down: 'wB1 on bQ'.")
    return [parse_piece(name) for name in names]


def position_lines(position: Position, labels: Mapping[str, Hex] | None = None) -> list[str]:
    """Return a position as the lines of a YAML mapping."""
    lines = [f"game: {position.game_type}"]
    if rows := format_diagram(position.board, labels):
        lines += ["board: |", *(f"  {row}" for row in rows)]
    stacks = [_stack_text(stack) for stack in position.board.stacks.values() if len(stack) > 1]
    if stacks:
        lines.append(f"stacks: [{', '.join(sorted(stacks))}]")
    lines.append(f"turn: {position.to_move.name.lower()}")
    if position.last_moved:
        lines.append(f"last-moved: {position.last_moved}")
    if position.queen_first:
        lines.append("queen-first: true")
    return lines


def format_yaml_position(position: Position, labels: Mapping[str, Hex] | None = None) -> str:
    """Write a position as the text of a file."""
    return "\n".join([f"format: {FORMAT}", *position_lines(position, labels)]) + "\n"


def format_yaml_game(game: GameState) -> str:
    """Write any game, set up or not, with its pieces' own numbers."""
    history = game.history()
    moves = (f"  - {format_action(now.position.board, later.action)}\n" for now, later in pairwise(history))
    return format_yaml_position(history[0].position) + "moves:\n" + "".join(moves)

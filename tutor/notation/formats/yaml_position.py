"""Positions in YAML: a diagram, a list of moves, or a diagram and moves played from it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from tutor.errors import TutorError, quoted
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


def parse_yaml_position(text: str, *, queen_first: bool = False) -> Record:
    return read_position(parse_yaml(text), queen_first=queen_first)


def read_position(node: Node, *, queen_first: bool = False) -> Record:
    """The position that a mapping describes. Raises YamlError with every problem found."""
    node.check_format()
    if isinstance(node.value, dict) and node.value.keys() & {"pages", "puzzles"}:
        raise node.error(
            "This is a lesson or puzzle file, not one position. To use it, start the tutor with: "
            "hive-tutor --lessons FILE"
        )
    problems = Problems()
    fields = node.fields(KEYS, problems)
    board, moves, game_type = Board(), [], None
    labels: dict[str, Hex] = {}
    turn, last_moved = Colour.WHITE, None
    with problems.noted():
        board, labels = _read_board(fields)
    with problems.noted():
        moves = move_lines(fields)
    with problems.noted():
        game_type = fields["game"].read(parse_game_type) if "game" in fields else None
    with problems.noted():
        turn = Colour(fields["turn"].choice(("white", "black"))[0]) if "turn" in fields else turn
    with problems.noted():
        last_moved = fields["last-moved"].read(parse_piece) if "last-moved" in fields else None
    with problems.noted():
        queen_first |= "queen-first" in fields and fields["queen-first"].flag()
    problems.check()
    if game_type is None:
        shown = {piece.insect for piece in board.where} | implied_game_type([text for text, _ in moves]).expansions
        game_type = GameType.from_insects(shown)
    start = Position(board, game_type, turn, last_moved, queen_first)
    problems.extend(Problem(fields.get("board", node).line, say_fault(start, fault)) for fault in faults(start))
    problems.check()
    record = replay(start, [text for text, _ in moves], parse_move)
    if record.damage:
        record = replace(record, damage=f"line {moves[record.game.ply][1]}: {record.damage}")
    return replace(record, labels=labels)


def move_lines(fields: dict[str, Node]) -> list[tuple[str, int]]:
    """Each move under `moves`, with its line. An item may hold several, with ';' between."""
    items = fields["moves"].items() if "moves" in fields else []
    return [(move, item.line) for item in items for move in re.split("[;\n]", item.text()) if move.strip()]


def _read_board(fields: dict[str, Node]) -> tuple[Board, dict[str, Hex]]:
    tops: dict[Hex, Piece] = {}
    labels: dict[str, Hex] = {}
    if diagram := fields.get("board"):
        diagram.text()
        tops, labels = parse_diagram(str(diagram.value), diagram.text_line)
    stacks: dict[Hex, Stack] = {hex_: (piece,) for hex_, piece in tops.items()}
    for item in fields["stacks"].items() if "stacks" in fields else []:
        top, *below = item.read(_parse_stack)
        at = next((hex_ for hex_, stack in stacks.items() if stack == (top,)), None)
        if at is None:
            is_upside_down = (below[-1],) in stacks.values()
            advice = f" Did you mean '{' on '.join(map(str, [*below[::-1], top]))}'?" if is_upside_down else ""
            raise item.error(
                "A stack starts with its top piece, which is the one in the diagram. "
                f"{top} is not, or starts two.{advice}"
            )
        for piece in below:
            if any(piece in stack for stack in stacks.values()):
                raise item.error(f"{piece} is on the table twice. The diagram shows only the top piece of a stack.")
            stacks[at] = (piece, *stacks[at])
    return Board(stacks), labels


def _parse_stack(text: str) -> list[Piece]:
    names = " ".join(text.lower().split()).split(" on ")
    if len(names) < 2:
        raise TutorError(f"{quoted(text)} is not a stack. Write it from the top down: 'wB1 on bQ'.")
    return [parse_piece(name) for name in names]


def position_lines(position: Position, labels: Mapping[str, Hex] | None = None) -> list[str]:
    """A position as the lines of a YAML mapping."""
    lines = [f"game: {position.game_type}"]
    if rows := format_diagram(position.board, labels):
        lines += ["board: |", *(f"  {row}" for row in rows)]
    stacks = [" on ".join(map(str, reversed(stack))) for stack in position.board.stacks.values() if len(stack) > 1]
    if stacks:
        lines.append(f"stacks: [{', '.join(sorted(stacks))}]")
    lines.append(f"turn: {position.to_move.word.lower()}")
    if position.last_moved:
        lines.append(f"last-moved: {position.last_moved}")
    if position.queen_first:
        lines.append("queen-first: true")
    return lines


def format_yaml_position(position: Position, labels: Mapping[str, Hex] | None = None) -> str:
    return "\n".join([f"format: {FORMAT}", *position_lines(position, labels)]) + "\n"


def format_yaml_game(game: GameState) -> str:
    """Any game, set up or not, with its pieces' own numbers."""
    history = game.history()
    moves = (f"  - {format_action(now.position.board, later.action)}\n" for now, later in pairwise(history))
    return format_yaml_position(history[0].position) + "moves:\n" + "".join(moves)

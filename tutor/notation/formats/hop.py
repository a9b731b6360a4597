"""This module reads and writes HOP, which gives a position on one line as a walk over its pieces.

An example is `base,QA+q,w`: the game type, the walk, and the side to move. In the walk a letter puts a piece on the
next hex, a capital for White. `+` and `-` turn, a number goes back to an earlier piece, `=` puts a piece on top of it,
`!` marks the piece last moved, and brackets open a scope in which pieces are counted afresh.
"""

from __future__ import annotations

import re
from collections import Counter

from tutor.errors import TutorError, excerpt
from tutor.language.message import Message, sentences
from tutor.notation.faults import say_fault
from tutor.notation.formats.uhp import parse_game_type
from tutor.notation.record import Record
from tutor.rules.board import Board, Stack
from tutor.rules.faults import faults
from tutor.rules.game import GameState
from tutor.rules.hexes import ORIGIN, Direction, Hex
from tutor.rules.pieces import FULL, QUEENS, Colour, GameType, Insect, Piece
from tutor.rules.position import Position

MAX_LENGTH = 1000
_TOKEN = re.compile(r"(?P<number>[0-9]+)(?:(?P<turn>[-+])|=(?P<stacked>[A-Za-z]))|.")  # "3+", "2=B" or any one sign
_SIDE = re.compile("(?P<colour>[wb])(?P<view>[0-5]?m?)")  # "w", or "b3m" for a view that is turned and mirrored
_DRAGONFLY_TYPE = re.compile(r"base\+[mlp+]*d[mlp+]*")  # "base+mld"
_TURNS = ("", "+", "++", "+++", "--", "-")  # The index is the number of sixths anticlockwise.


def parse_hop(text: str, *, queen_first: bool = False) -> Record:
    """Read a position in HOP. Raises TutorError unless it is a sound one."""
    if len(text) > MAX_LENGTH:
        raise TutorError(Message("hop-too-long", limit=MAX_LENGTH))
    *game_types, walk, side_text = (part.strip() for part in text.split(","))
    side = _SIDE.fullmatch(side_text.lower())
    if not side or len(game_types) > 1:
        raise TutorError(Message("hop-unreadable", text=excerpt(text)))
    game_type = "".join(game_types)
    if "d" in walk.lower() or _DRAGONFLY_TYPE.fullmatch(game_type.lower()):
        raise TutorError(Message("hop-dragonfly"))
    walker = _Walker()
    walker.walk(walk)
    board = Board(walker.stacks)
    queen_first |= list(board.where) == [QUEENS[Colour.WHITE]]
    position = Position(board, _game_type(game_type), Colour(side["colour"]), walker.marked, queen_first)
    if problems := faults(position):
        raise TutorError(sentences(*(say_fault(position, fault) for fault in problems)))
    record = Record(GameState(position))
    return record.noting(Message("hop-not-turned")) if side["view"].strip("0") else record


def _game_type(text: str) -> GameType:
    if text.lower() in ("", "ultimate"):
        return FULL
    name, plus, letters = text.partition("+")
    return parse_game_type(name + plus + letters.replace("+", ""))


class _Walker:
    """A walker follows a walk from the origin, and puts down its pieces."""

    def __init__(self) -> None:
        self.stacks: dict[Hex, Stack] = {}
        self.marked: Piece | None = None  # This is the piece that is marked as last moved.
        self._scopes: list[list[tuple[Hex, Direction]]] = [[]]  # Each has where its pieces went, and the heading then.
        self._hex = ORIGIN
        self._heading = Direction.EAST
        self._last_piece: Piece | None = None
        self._counts: Counter[str] = Counter()

    def walk(self, text: str) -> None:
        """Follow a whole walk. Raises TutorError at the first token that cannot be followed."""
        for token in _TOKEN.finditer(text):
            if token["number"]:
                self._go_back(token)
            self._act(token)
        if len(self._scopes) > 1:
            raise TutorError(Message("hop-never-closed"))

    def _go_back(self, token: re.Match[str]) -> None:
        number = int(token["number"])
        scope = self._scopes[-1]
        if not 1 <= number <= len(scope):
            raise TutorError(
                Message(
                    "hop-no-such-piece",
                    text=excerpt(token[0]),
                    index=token.start() + 1,
                    number=token["number"],
                    count=len(scope),
                )
            )
        self._hex, heading = scope[number - 1]
        if not token["stacked"]:
            self._heading = heading

    def _act(self, token: re.Match[str]) -> None:
        symbol = token["turn"] or token["stacked"] or token[0]
        if symbol in "+-":
            self._heading = self._heading.turned(1 if symbol == "+" else -1)
        elif symbol == "(":
            self._scopes.append([])
        elif symbol == ")" and len(self._scopes) > 1:
            self._scopes.pop()
        elif symbol == "!" and self._last_piece and not self.marked:
            self.marked = self._last_piece
        elif symbol in "QSBGAMLPqsbgamlp":
            self._put(symbol, token)
        else:
            raise TutorError(Message("hop-misplaced", text=excerpt(token[0]), index=token.start() + 1))

    def _put(self, letter: str, token: re.Match[str]) -> None:
        text = excerpt(token[0])
        index = token.start() + 1
        if self.stacks and not token["stacked"]:
            self._hex = self._hex.step(self._heading)
            if self._hex in self.stacks:
                raise TutorError(Message("hop-occupied", text=text, index=index))
        self._counts[letter] += 1
        piece = Piece(Colour.WHITE if letter.isupper() else Colour.BLACK, Insect(letter.upper()), self._counts[letter])
        if piece.number > piece.insect.copies:
            raise TutorError(Message("hop-too-many", text=text, index=index, insect=piece.insect, side=piece.colour))
        self.stacks[self._hex] = (*self.stacks.get(self._hex, ()), piece)
        self._last_piece = piece
        self._scopes[-1].append((self._hex, self._heading))


def format_hop(position: Position) -> str:
    """Write a position in HOP. Its pieces must form one hive."""
    stacks = position.board.stacks
    numbers: dict[Hex, int] = {}  # The hexes are numbered from 1, in the order that the walk reaches them.
    tokens: list[str] = []

    def letter_of(piece: Piece) -> str:
        letter = piece.insect.value if piece.colour is Colour.WHITE else piece.insect.lower()
        return f"{letter}!" if piece == position.last_moved else letter

    def visit(hex_: Hex, heading: Direction) -> None:
        numbers[hex_] = len(numbers) + 1
        tokens.append(letter_of(stacks[hex_][0]))
        for sixths in (0, 1, 5, 2, 4, 3):  # The smallest turns come first.
            direction = heading.turned(sixths)
            neighbour = hex_.step(direction)
            if neighbour in stacks and neighbour not in numbers:
                has_walked_on = numbers[hex_] < len(numbers)
                tokens.append(f"{numbers[hex_]}{_TURNS[sixths]}" if has_walked_on else _TURNS[sixths])
                visit(neighbour, direction)

    if stacks:
        visit(min(stacks), Direction.EAST)
    tokens += [f"{number}={letter_of(piece)}" for hex_, number in numbers.items() for piece in stacks[hex_][1:]]
    game_type = "" if position.game_type == FULL else f"{str(position.game_type).lower()},"
    return f"{game_type}{''.join(tokens)},{position.to_move}"

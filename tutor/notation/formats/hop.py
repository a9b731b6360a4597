"""HOP: a position on one line, as a walk over its pieces."""

from __future__ import annotations

import re
from collections import Counter

from tutor.errors import TutorError, quoted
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
_TOKEN = re.compile(r"([0-9]+)(?:([-+])|=([A-Za-z]))|.")
_TURNS = ("", "+", "++", "+++", "--", "-")  # by sixths anticlockwise


def parse_hop(text: str, *, queen_first: bool = False) -> Record:
    if len(text) > MAX_LENGTH:
        raise TutorError(f"This is too long for a HOP position: the limit is {MAX_LENGTH:,} characters.")
    *kind, walk, side = (part.strip() for part in text.split(","))
    view = re.fullmatch("([wb])([0-5]?m?)", side.lower())
    if not view or kind[1:]:
        raise TutorError(f"{quoted(text)} is not a HOP position, which is [type,]walk,side with the side w or b.")
    if re.search("[dD]", walk) or re.fullmatch(r"base\+[mlp+]*d[mlp+]*", "".join(kind).lower()):
        raise TutorError("This position has a Dragonfly, which the tutor does not know. Take it out and try again.")
    walker = _Walker()
    for token in _TOKEN.finditer(walk):
        try:
            walker.take(token)
        except TutorError as error:
            raise TutorError(f"In the HOP walk, {quoted(token[0])} at character {token.start() + 1} {error}.") from None
    if len(walker.scopes) > 1:
        raise TutorError("In the HOP walk, a '(' is never closed.")
    board = Board(walker.stacks)
    queen_first |= list(board.where) == [QUEENS[Colour.WHITE]]
    position = Position(board, _game_type("".join(kind)), Colour(view[1]), walker.marked, queen_first)
    if found := faults(position):
        raise TutorError(" ".join(say_fault(position, fault) for fault in found))
    record = Record(GameState(position))
    return record.noting("The position is shown as written, not turned or mirrored.") if view[2].strip("0") else record


def _game_type(text: str) -> GameType:
    name, plus, letters = text.partition("+")
    return FULL if text.lower() in ("", "ultimate") else parse_game_type(name + plus + letters.replace("+", ""))


class _Walker:
    def __init__(self) -> None:
        self.stacks: dict[Hex, Stack] = {}
        self.scopes: list[list[tuple[Hex, Direction]]] = [[]]  # where each piece went, and the heading then
        self.marked: Piece | None = None
        self._at, self._heading = ORIGIN, Direction.EAST
        self._last: Piece | None = None
        self._counts: Counter[str] = Counter()

    def take(self, token: re.Match[str]) -> None:
        number, turn, stacked = token.groups()
        if number:
            if not 1 <= int(number) <= len(self.scopes[-1]):
                raise TutorError(f"refers to piece {number}, but this scope has {len(self.scopes[-1])}")
            self._at, heading = self.scopes[-1][int(number) - 1]
            self._heading = self._heading if stacked else heading
        symbol = turn or stacked or token[0]
        if symbol in "+-":
            self._heading = self._heading.turned(1 if symbol == "+" else -1)
        elif symbol == "(":
            self.scopes.append([])
        elif symbol == ")" and self.scopes[1:]:
            self.scopes.pop()
        elif symbol == "!" and self._last and not self.marked:
            self.marked = self._last
        elif symbol in "QSBGAMLPqsbgamlp":
            self._put(symbol, on_top=bool(stacked))
        else:
            raise TutorError("cannot stand there")

    def _put(self, letter: str, *, on_top: bool) -> None:
        if self.stacks and not on_top:
            self._at = self._at.step(self._heading)
            if self._at in self.stacks:
                raise TutorError("walks onto an occupied hex")
        self._counts[letter] += 1
        piece = Piece(Colour.WHITE if letter.isupper() else Colour.BLACK, Insect(letter.upper()), self._counts[letter])
        if piece.number > piece.insect.copies:
            raise TutorError(f"is one {piece.insect.word} too many for {piece.colour.word}")
        self.stacks[self._at], self._last = (*self.stacks.get(self._at, ()), piece), piece
        self.scopes[-1].append((self._at, self._heading))


def format_hop(position: Position) -> str:
    """The position must be one hive."""
    stacks = position.board.stacks
    order: dict[Hex, int] = {}
    words: list[str] = []

    def letter(piece: Piece) -> str:
        return (piece.insect if piece.colour is Colour.WHITE else piece.insect.lower()) + (
            "!" if piece == position.last_moved else ""
        )

    def visit(at: Hex, heading: Direction) -> None:
        order[at] = len(order) + 1
        words.append(letter(stacks[at][0]))
        for sixths in (0, 1, 5, 2, 4, 3):
            way = heading.turned(sixths)
            if at.step(way) in stacks and at.step(way) not in order:
                words.append(_TURNS[sixths] if order[at] == len(order) else f"{order[at]}{_TURNS[sixths]}")
                visit(at.step(way), way)

    if stacks:
        visit(min(stacks), Direction.EAST)
    words += [f"{order[at]}={letter(piece)}" for at in order for piece in stacks[at][1:]]
    kind = "" if position.game_type == FULL else f"{str(position.game_type).lower()},"
    return f"{kind}{''.join(words)},{position.to_move}"

"""This module reads and writes diagrams, which show the top pieces as they lie on the table.

A hex is four characters wide, and each row is shifted two from the last. A dot is an empty hex, and may be left out.
X, Y and Z are empty hexes with a name, and * is one with a star.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from tutor.errors import TutorError, quoted
from tutor.notation.moves import STAR, parse_piece
from tutor.notation.yaml.tree import Problem, Problems, YamlError
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece

PITCH = 4  # Hexes start this many characters apart.
MAX_SIDE = 40  # A diagram may be this many hexes wide and tall.
LABELS = ("X", "Y", "Z")
_EMPTY = "."


class _Word(NamedTuple):
    """A word is a piece, a label or a dot, with its place in the diagram."""

    text: str
    row: int
    start: int  # This is the index of its first character, less the shift of its row.


def parse_diagram(text: str, first_line: int = 1) -> tuple[dict[Hex, Piece], dict[str, Hex]]:
    """Return a diagram's top pieces and its named hexes. Raises YamlError with the first problem of each row."""
    rows = text.rstrip().split("\n")
    if len(rows) > MAX_SIDE or max(map(len, rows)) > MAX_SIDE * PITCH:
        raise YamlError(Problem(first_line, f"The diagram is too large: the limit is {MAX_SIDE} hexes each way."))
    words = [
        _Word(match[0], index, match.start() - index * PITCH // 2)
        for index, row in enumerate(rows)
        for match in re.finditer(r"\S+", row)
    ]
    margin = _margin(words)
    problems = Problems()
    hexes: dict[Piece | str, Hex] = {}
    for word in words:
        try:
            if "\t" in rows[word.row]:
                raise TutorError("This row holds a tab, so its columns are unclear. Use spaces.")
            if word.text != _EMPTY:
                _add_word(hexes, word, margin)
        except TutorError as error:
            line = first_line + word.row
            if not problems or problems[-1].line != line:
                problems.append(Problem(line, str(error)))
    problems.check()
    tops = {hex_: name for name, hex_ in hexes.items() if isinstance(name, Piece)}
    labels = {name: hex_ for name, hex_ in hexes.items() if isinstance(name, str)}
    return tops, labels


def _margin(words: list[_Word]) -> int:
    """Return how many characters the hexes are shifted by, going by most of the pieces.

    Dots and letters may stand under any character of a piece's name, so they count only if there is no piece.
    """
    pieces = [word for word in words if len(word.text) > 1]
    margins = Counter(word.start % PITCH for word in pieces or words)
    return max(margins, key=margins.__getitem__, default=0)


def _add_word(hexes: dict[Piece | str, Hex], word: _Word, margin: int) -> None:
    """Note the hex of a piece or a label. Raises TutorError if it is neither, is out of line or is there already."""
    name = word.text.upper() if word.text.upper() in (STAR, *LABELS) else parse_piece(word.text)
    q, slip = divmod(word.start - margin, PITCH)
    allowed_slip = 0 if isinstance(name, Piece) else 1
    if slip > allowed_slip:
        raise TutorError(
            f"{quoted(word.text)} is out of line with the other pieces. Hexes start {PITCH} characters apart, "
            f"and each row is shifted {PITCH // 2} from the row above."
        )
    if name in hexes:
        raise TutorError(f"{name} is in the diagram twice.")
    hexes[name] = Hex(q, word.row)


def _extent(hexes: Collection[Hex]) -> tuple[float, int]:
    """Return how many hexes wide and tall a group of hexes is."""
    columns = [hex_.column for hex_ in hexes]
    rows = [hex_.r for hex_ in hexes]
    return (max(columns) - min(columns)) / 2 + 1, max(rows) - min(rows) + 1


def fits_a_diagram(hexes: Collection[Hex]) -> bool:
    """Return whether a diagram of these hexes would be small enough to read back."""
    return max(_extent(hexes)) < MAX_SIDE - 1


def is_compact(board: Board, *, small: bool = False) -> bool:
    """Return whether an 80 by 24 terminal shows the hive and its border without panning.

    With `small`, the hive must fit even when its tiles are drawn at a larger size.
    """
    width, height = _extent(board.stacks)
    return width <= (5.5 if small else 9) and height <= 7


def format_diagram(board: Board, labels: Mapping[str, Hex] | None = None) -> list[str]:
    """Return the rows of a diagram. The first is padded with dots to start furthest left, as a YAML block needs."""
    words = {hex_: label for label, hex_ in (labels or {}).items()}
    words |= {hex_: str(stack[-1]) for hex_, stack in board.stacks.items()}
    if not words:
        return []
    first = min(words, key=lambda hex_: (hex_.r, hex_.q))
    while first.column > min(hex_.column for hex_ in words):
        first = Hex(first.q - 1, first.r)
        words[first] = _EMPTY
    rows = [""] * (max(hex_.r for hex_ in words) - first.r + 1)
    for hex_, word in sorted(words.items()):
        index = hex_.r - first.r
        rows[index] = rows[index].ljust((hex_.column - first.column) * PITCH // 2) + word
    return rows

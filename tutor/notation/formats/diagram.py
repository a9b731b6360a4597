"""Diagrams: the top pieces, laid out as they lie on the table.

A hex is four characters wide, and each row is shifted two from the last. A dot is an empty hex, and may be left out.
X, Y and Z are empty hexes with a name, and * is one with a star.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping

from tutor.errors import TutorError, quoted
from tutor.notation.moves import STAR, parse_piece
from tutor.notation.yaml.tree import Problem, Problems, YamlError
from tutor.rules.board import Board
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece

PITCH = 4
MAX_SIDE = 40  # hexes
LABELS = ("X", "Y", "Z")


def parse_diagram(text: str, first_line: int = 1) -> tuple[dict[Hex, Piece], dict[str, Hex]]:
    """The top pieces and the named hexes."""
    rows = text.rstrip().split("\n")
    if len(rows) > MAX_SIDE or max(map(len, rows)) > MAX_SIDE * PITCH:
        raise YamlError(Problem(first_line, f"The diagram is too large: the limit is {MAX_SIDE} hexes each way."))
    # Dots and letters may stand under any character of a piece's name, so only pieces settle the columns.
    words = [
        (r, found.start() - r * PITCH // 2, found[0])
        for r, row in enumerate(rows)
        for found in re.finditer(r"\S+", row)
    ]
    phases = Counter(x % PITCH for _, x, word in words if len(word) > 1) or Counter(x % PITCH for _, x, _ in words)
    phase = phases.most_common(1)[0][0] if phases else 0
    problems, seen = Problems(), set()
    tops: dict[Hex, Piece] = {}
    labels: dict[str, Hex] = {}
    for r, x, word in words:
        try:
            q, slip = divmod(x - phase, PITCH)
            if "\t" in rows[r]:
                raise TutorError("This row holds a tab, so its columns are unclear. Use spaces.")
            name = word.upper() if word.upper() in (".", STAR, *LABELS) else parse_piece(word)
            if name == ".":
                continue
            if slip > (len(word) == 1):
                raise TutorError(
                    f"{quoted(word)} is out of line with the other pieces. Hexes start {PITCH} characters apart, "
                    f"and each row is shifted {PITCH // 2} from the row above."
                )
            if name in seen:
                raise TutorError(f"{name} is in the diagram twice.")
            seen.add(name)
            if isinstance(name, Piece):
                tops[Hex(q, r)] = name
            else:
                labels[name] = Hex(q, r)
        except TutorError as error:
            if not problems or problems[-1].line != first_line + r:
                problems.append(Problem(first_line + r, str(error)))
    problems.check()
    return tops, labels


def _extent(hexes: Collection[Hex]) -> tuple[float, int]:
    """How many hexes wide and tall."""
    columns, rows = [hex_.column for hex_ in hexes], [hex_.r for hex_ in hexes]
    return (max(columns) - min(columns)) / 2 + 1, max(rows) - min(rows) + 1


def fits_a_diagram(hexes: Collection[Hex]) -> bool:
    return max(_extent(hexes)) < MAX_SIDE - 1


def is_compact(board: Board, *, small: bool = False) -> bool:
    """Whether an 80 by 24 terminal shows the hive and its border without panning; if `small`, at a larger size."""
    width, height = _extent(board.stacks)
    return width <= (5.5 if small else 9) and height <= 7


def format_diagram(board: Board, labels: Mapping[str, Hex] | None = None) -> list[str]:
    """The rows of a diagram. The first starts furthest left, as a YAML block needs."""
    words = {hex_: label for label, hex_ in (labels or {}).items()}
    words |= {hex_: str(stack[-1]) for hex_, stack in board.stacks.items()}
    if not words:
        return []
    first = min(words, key=lambda hex_: (hex_.r, hex_.q))
    while first.column > min(hex_.column for hex_ in words):
        first = Hex(first.q - 1, first.r)
        words[first] = "."
    rows = [""] * (max(hex_.r for hex_ in words) - first.r + 1)
    for hex_, word in sorted(words.items()):
        row = hex_.r - first.r
        rows[row] = rows[row].ljust((hex_.column - first.column) * PITCH // 2) + word
    return rows

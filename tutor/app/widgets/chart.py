"""The chart of who stood better, as bars that rise for White and hang for Black."""

from textual import events
from textual.content import Content
from textual.widget import Widget

from tutor.activities.core.chart import Chart, Column, ply_choice
from tutor.activities.core.view import Role
from tutor.app.looks import STYLES
from tutor.app.repeats import Choose
from tutor.language.formatter import Language
from tutor.language.message import Message

LOW_ROWS = 4  # The chart has a caption, a row of bars for each side, and a row of signs.
TALL_ROWS = 6  # Each side has two rows of bars.
_BLOCKS = " ▁▂▃▄▅▆▇█"
_EIGHTHS = 8
_CURRENT_SIGN = "^"


class ChartView(Widget):
    """A game's chart. A click on a column goes to its move."""

    def __init__(self, chose: Choose) -> None:
        super().__init__()
        self.display = False
        self._chose = chose
        self._cells: list[Column] = []  # This is the column at each cell across.
        self._content = Content()
        self._shown: object = None

    def show(self, chart: Chart | None, language: Language, width: int, most_rows: int) -> int:
        """Show a chart if there is one and it fits, and return how many rows it takes."""
        if chart is None or most_rows < LOW_ROWS or width < 1:
            self.display = False
            return 0
        rows = TALL_ROWS if most_rows >= TALL_ROWS else LOW_ROWS
        self.display = True
        if (shown := (chart, language, width, rows)) != self._shown:
            self._shown = shown
            columns = chart.columns(width)
            self._cells = [columns[cell * len(columns) // width] for cell in range(width)]
            caption = Content.styled(language.text(Message("chart-terminal-caption")), STYLES[Role.QUIET])
            self._content = Content("\n").join([caption, *_bars(self._cells, (rows - 2) // 2), _signs(self._cells)])
            self.styles.height = rows
            self.refresh()
        return rows

    def render(self) -> Content:
        """Give Textual the lines that `show` set."""
        return self._content

    def on_click(self, event: events.Click) -> None:
        """Report the ply that was clicked."""
        if 0 <= event.x < len(self._cells):
            self._chose(ply_choice(self._cells[event.x].ply), event)


def _bars(cells: list[Column], rows_a_side: int) -> list[Content]:
    """Return the rows of bars from the top. White's lead stands on the middle line, and Black's hangs from it."""
    rising = [Content.assemble(*(_rising(cell, row, rows_a_side) for cell in cells)) for row in range(rows_a_side)]
    hanging = [Content.assemble(*(_hanging(cell, row, rows_a_side) for cell in cells)) for row in range(rows_a_side)]
    return [*reversed(rising), *hanging]


def _eighths(chance: float, row: int, rows: int) -> int:
    """Return how much of a cell one side's bar fills, in a row that is counted from the middle line."""
    length = round((2 * chance - 1) * rows * _EIGHTHS)
    return max(0, min(length - row * _EIGHTHS, _EIGHTHS))


def _rising(cell: Column, row: int, rows: int) -> tuple[str, str]:
    eighths = _eighths(cell.chance, row, rows)
    if row == 0:
        eighths = max(eighths, 1)  # This draws the middle line.
    return _BLOCKS[eighths], "$primary" if cell.is_current else "$chart-white"


def _hanging(cell: Column, row: int, rows: int) -> tuple[str, str]:
    """Return a cell that is filled from its top. Fonts have only lower blocks, so it is one of those in reverse."""
    eighths = _eighths(1 - cell.chance, row, rows)
    if not eighths:
        return " ", ""
    return _BLOCKS[_EIGHTHS - eighths], "$primary reverse" if cell.is_current else "$chart-black reverse"


def _signs(cells: list[Column]) -> Content:
    """Return the row that points at the marked moves and the current one. A wide column has its sign once."""
    signs = []
    for cell, before in zip(cells, [None, *cells], strict=False):
        if cell == before:
            signs.append((" ", ""))
        elif cell.mark:
            style = STYLES[Role.WRONG if cell.mark.is_proved else Role.PROMPT]
            signs.append((cell.mark.sign, f"{style} reverse" if cell.is_current else style))
        else:
            signs.append((_CURRENT_SIGN if cell.is_current else " ", STYLES[Role.PROMPT]))
    return Content.assemble(*signs)

"""What the learner has just finished, shown large above a menu's text."""

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from tutor.activities.core.view import Achievement
from tutor.app.looks import palette_of
from tutor.app.widgets.hexagon import Paint, centred, hexagon
from tutor.app.wrapping import wrapped
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language
from tutor.progress.summary.standing import Share

_GOLD = Paint("$medal", "$medal-ink")
_TICK = ("        ▄█▌", "▐█▄   ▄█▀  ", "  ▀█▄█▀    ")
_MOST_PIPS = 20  # A larger share is shown as a bar of this length.
# Each row of the medal has a spark on either side, at this distance from it, or none.
_SPARKS = ((3, "·"), (9, "*"), None, (13, "·"), (5, "*"), None, (10, "·"), (3, "·"))


class Trophy(Widget):
    """A golden hexagon with a tick, over the achievement's title and how far it has taken the learner."""

    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._achievement: Achievement | None = None
        self._language = language_of(ENGLISH)
        self._most_rows = 0

    def show(self, achievement: Achievement | None, language: Language, most_rows: int = 0) -> None:
        """Show an achievement, with the largest medal that fits in so many rows. With none, the widget is hidden."""
        if (achievement, language, most_rows) != (self._achievement, self._language, self._most_rows):
            self._achievement = achievement
            self._language = language
            self._most_rows = most_rows
            self.display = achievement is not None
            self.refresh(layout=True)

    def rows_at(self, width: int) -> int:
        """Return how many rows the achievement takes at this width."""
        return len(self._lines(width))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Tell Textual how many rows the achievement takes."""
        return self.rows_at(width)

    def render(self) -> Content:
        """Return the achievement, with every line in the middle."""
        return Content("\n").join(centred(line, self.size.width) for line in self._lines(self.size.width))

    def _lines(self, width: int) -> list[Content]:
        if self._achievement is None:
            return []
        title = Content.styled(self._language.text(self._achievement.title), "bold $text-accent")
        words = [line.rstrip() for line in wrapped(title, max(width, 1))]
        if self._achievement.share:
            words.append(_pips(self._achievement.share))
        medals = _medals() if palette_of(self.app) else []
        fitting = (medal for medal in medals if len(medal) + 1 + len(words) <= self._most_rows)
        return [*next(fitting, [Content.styled("*  ✓  *", "bold $text-accent")]), Content(), *words]


def _medals() -> list[list[Content]]:
    """Return the lines of each size of medal, from the largest down."""
    tick = [Content(line) for line in _TICK]
    hexagons = [
        hexagon([Content(), *tick, Content()], [_GOLD] * 23, point_rows=3),
        hexagon(tick, [_GOLD] * 15, point_rows=2),
        hexagon([Content.styled("✓", "bold")], [_GOLD] * 7, point_rows=1),
    ]
    return [[_sparkling(line, row) for row, (_, line) in enumerate(slices)] for slices in hexagons]


def _sparkling(line: Content, row: int) -> Content:
    spark = _SPARKS[row % len(_SPARKS)]
    if spark is None:
        return line
    distance, sign = spark
    return Content.assemble((sign, "$text-accent"), " " * distance, line, " " * distance, (sign, "$text-accent"))


def _pips(share: Share) -> Content:
    """Return a pip for each part of a share, filled if it is done."""
    if share.total > _MOST_PIPS:
        return Content.styled(share.bar(_MOST_PIPS), "$text-success")
    done = [Content.styled("●", "$text-success")] * share.done
    to_do = [Content.styled("○", "$foreground 60%")] * (share.total - share.done)
    return Content(" ").join([*done, *to_do])

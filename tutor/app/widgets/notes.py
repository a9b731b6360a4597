"""The panel beside the board: some paragraphs, and what can be done next."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tutor.app.widgets.menu import Item, Menu


def paragraphs(parts: Iterable[str | Content]) -> Content:
    """Those that are not empty, with a blank line between. Nothing is read as markup."""
    return Content("\n\n").join(Content(part) if isinstance(part, str) else part for part in parts if part)


class Notes(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self.text, self.menu = Static(markup=False), Menu()
        self.scroller = VerticalScroll(self.text, can_focus=False)
        self.below: list[Menu] = []  # a screen's own lists

    def compose(self) -> ComposeResult:
        yield self.scroller
        yield self.menu
        yield from self.below

    def fits(self, parts: Iterable[str | Content], items: Sequence[Item]) -> bool:
        return paragraphs(parts).get_height({}, max(self.size.width, 1)) + len(items) + 1 <= self.size.height

    def show(self, parts: Iterable[str | Content], items: Sequence[Item] = (), highlighted: int | None = None) -> None:
        self.text.update(paragraphs(parts))
        self.menu.offer(items, highlighted)
        self.scroller.scroll_home(animate=False)

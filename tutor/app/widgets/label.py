"""A line or two of text that often stays the same."""

from rich.text import Text
from textual.content import Content
from textual.widgets import Static


class Label(Static):
    """A heading or a caption, in which nothing is read as markup."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id, markup=False)

    def show(self, content: str | Content | Text) -> None:
        """Show a text. The screen is laid out again only if the label's width follows its text."""
        if content != self.content:
            self.update(content, layout=self.styles.width is not None and self.styles.width.is_auto)

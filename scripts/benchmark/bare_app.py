"""This program is the least that a Textual app can be, and so a baseline for ours."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Bare(App[None]):
    """An app of one line, which changes at every key."""

    presses = 0

    def compose(self) -> ComposeResult:
        """Show the words that the benchmark waits for."""
        yield Static("Practise")

    def on_key(self) -> None:
        """Change the line."""
        self.presses += 1
        self.query_one(Static).update(f"Practise {self.presses}")


Bare().run()

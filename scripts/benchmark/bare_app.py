"""The least that a Textual app can be: one line, which changes at every key."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Bare(App[None]):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Static("Free play")

    def on_key(self) -> None:
        self.presses += 1
        self.query_one(Static).update(f"Free play {self.presses}")


Bare().run()

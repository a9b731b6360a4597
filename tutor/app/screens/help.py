"""The keys, and how to read the board."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from tutor.app.screens.dialogs import Dialog
from tutor.app.widgets.keys import KeyBar

HELP = {
    "Propose a move": {
        "click, or drag": "Choose a piece, on the table or in a hand, and then any hex",
        "arrows, Enter": "The same by keys. ↑ and ↓ zigzag, as rows are staggered. Tab goes to the panel and back",
        "a": "Take a piece from the hand; press again for the next insect",
        "1 to 8": "Take one insect from the hand, in the order Q S B G A M L P; again for the other colour",
        "/": "Type it: ant east of black queen, wB1 on wQ, wA1 2 east of wQ, wA1 -bQ",
        "w": "Ask where the chosen piece can go",
        "x": "Pass",
        "u, r": "Undo, redo",
    },
    "The walk": {
        "← →": "Step back and forward. One step past a refusal shows what would work",
        "Space": "Play or pause",
        "Enter": "Jump to the verdict, then close",
        "f": "For a pinned piece: set the pin aside, and make the other checks",
        "e": "Open the walk of the last move or try",
    },
    "The board": {
        "wA1": "White's Ant 1. Queen, Spider, Beetle, Grasshopper, Ant, Mosquito, Ladybug, Pillbug",
        "p": "Mark every pinned piece. Choose one to see the groups that it holds together",
        "s": "Look inside a stack. The number on its top point is its height",
        "m": "More: edit, play on from, save, copy or draw the position",
        "Shift+arrows": "Pan, as does the wheel or dragging an empty hex",
    },
    "Exercises": {
        "h": "Hint: the idea, the piece, the hex, the answer",
        "c": "Check the hexes that you have marked",
        "n, b": "Next page, previous page",
        "PgUp, PgDn": "Scroll a long text",
    },
    "A game's plies": {
        "n, b": "Next ply, previous ply. ↑ ↓, Home and End do the same while the list has the keys",
        "/": "Type a number to go to that ply",
        "g": "Return to the game after trying other moves",
        "+2 -1": "Pins made and released. Also: self-pin, relocation, repetition",
    },
    "The editor": {
        "click, 1 to 8": "Take a piece from a hand or the table, then choose its hex. An occupied hex stacks",
        "d, Delete": "Remove the chosen piece",
        "Tab": "Go to the panel, to set the side to move, the piece last moved and the game",
        "m": "Save, copy or draw the position",
        "n": "Go on to propose a move",
    },
    "Anywhere": {
        "l": "Look up the rule in hand, or any rule or term, and open its lesson",
        "Esc": "Put the piece back, or go back",
        "Ctrl+P": "The command palette: every action and lesson, the light theme, animation",
        "Ctrl+Q": "Quit",
    },
}


class HelpScreen(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark", "back", show=False)]

    def __init__(self, first: str = "") -> None:
        """`first` is the section for the screen that asked."""
        super().__init__()
        self._sections = sorted(HELP, key=lambda section: section != first)

    def compose(self) -> ComposeResult:
        table = Table.grid(padding=(0, 2))
        table.add_column(no_wrap=True)
        for section in self._sections:
            table.add_row(Text(f"\n{section}" if table.rows else section, f"bold {self.app.current_theme.accent}"))
            for key, words in HELP[section].items():
                table.add_row(Text(key, "bold"), Text(words))
        with VerticalScroll(classes="dialog wide") as page:
            page.border_title, page.border_subtitle = "Help", "↑ ↓ scroll"
            yield Static(table)
        yield KeyBar()

"""The keys, and how to read the board."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from tutor.app.screens.base import keys_footer
from tutor.app.screens.dialogs import Dialog

HELP = {
    "Propose a move": {
        "click, or drag": "Choose a piece, on the table or in a hand, and then any hex",
        "arrows, Enter": "The same with the keys. Tab goes between the board and the panel",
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
        "f": "For a pinned piece: and if it were free?",
        "e": "Open the walk of the last move or try",
    },
    "The board": {
        "wA1": "White's Ant 1. Queen, Spider, Beetle, Grasshopper, Ant, Mosquito, Ladybug, Pillbug",
        "p": "Mark every pinned piece. Choose one to see the groups that it holds together",
        "s": "Look inside a stack. The number on its top point is its height",
        "Shift+arrows": "Pan, as does the wheel or dragging an empty hex",
    },
    "Exercises": {
        "h": "Hint: the idea, the piece, the hex, the answer",
        "c": "Check the hexes that you have marked",
        "n, b": "Next page, previous page",
        "PgUp, PgDn": "Scroll a long text",
    },
    "Your own games": {
        "n, b": "Next ply, previous ply. In the editor, n goes on to propose a move",
        "g": "Return to the game after trying other moves",
        "d, Delete": "In the editor: remove the chosen piece",
        "m": "Edit, save, copy or draw the position",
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

    def compose(self) -> ComposeResult:
        table = Table.grid(padding=(0, 2))
        table.add_column(no_wrap=True)
        for section, keys in HELP.items():
            table.add_row(Text(f"\n{section}" if table.rows else section, f"bold {self.app.current_theme.accent}"))
            for key, words in keys.items():
                table.add_row(Text(key, "bold"), Text(words))
        with VerticalScroll(classes="dialog wide") as page:
            page.border_title, page.border_subtitle = "Help", "↑ ↓ scroll"
            yield Static(table)
        yield keys_footer()

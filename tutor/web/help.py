"""How to use the board in a browser."""

from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity
from tutor.activities.core.effects import Leave, Outbox
from tutor.activities.core.panel import Panel
from tutor.activities.core.view import Role, Text

_HELP = {
    "Tap, tap": "Choose a piece, on the table or in a hand, and then any hex. Or drag it there",
    "Tap twice": "Put a piece back, ask where it can go, or look inside its stack",
    "Pinch, drag": "Zoom, and pan from an empty hex. The wheel zooms too",
    "Keys": "Tab to the board, then arrows and Enter. The menu gives the key for each command",
    "▴  •  !": "The piece in question; the last one played; a pinned piece",
    "×  #  ✓": "It cannot go here; what is in the way; it can go here",
    "2": "At a tile's top: the height of its stack. A small tile beside it is what lies underneath",
}


def help_dialog() -> Activity:
    def panel(out: Outbox) -> Panel:
        text = [Text(words, Role.KEY, key) for key, words in _HELP.items()]
        return Panel("Help", text, commands={"back": out.asking(Leave())})

    return ChoiceList(panel)

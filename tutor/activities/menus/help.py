"""The keys, and how to read the board."""

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Leave, Outbox
from tutor.activities.core.panel import Panel
from tutor.activities.core.view import Focus, Role, Text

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
        "e": "Go through the last move or try, step by step",
        "→": "After a refusal: show what would work",
        "← →": "Step back and forward",
        "Space": "Play or pause",
        "Enter": "Jump to the end, then close",
        "f": "For a pinned piece: set the pin aside, and make the other checks",
    },
    "The board": {
        "Hoppr": "The Grasshopper. Names shorten as the hive grows: also Spidr, Beetl, Mosq, Lady and Pill",
        "▴  •  !": "The piece in question; the last one played; a pinned piece",
        "×  #  ✓": "It cannot go here; what is in the way; it can go here",
        "t": "Show codes on the tiles: wA1 is White's Ant 1",
        "p": "Mark every pinned piece. Choose one to see the groups that it holds together",
        "s": "Look inside a stack. Its top point has its height, and a Q if a Queen is buried",
        "v": "Ask the solver for a forced win from here",
        "m": "More: edit, play on from, save, copy or draw the position",
        "Shift+arrows": "Pan, as does the wheel or dragging an empty hex",
    },
    "Exercises": {
        "h": "Hint: the idea, the piece, the hex, the answer",
        "c": "Check the hexes that you have marked",
        "y": "Go through why their natural defence fails",
        "n, b": "Next page or skip; previous page",
        "PgUp, PgDn": "Scroll a long text",
    },
    "A game's plies": {
        "n, b": "Go on a move, or back a move. ↑ ↓, Home and End do the same while the list has the keys",
        "/": "Type a number to go to that ply",
        "k": "Go to the next missed or allowed win, and try to find better",
        "c": "The coach: what was found, a deeper look, and practising your mistakes",
        "g": "Return to the game after trying other moves",
        "reloc, rep": "A relocation; a position that stands three times",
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
        "Ctrl+P": "The command palette: every action and lesson, and the settings",
        "Ctrl+Q": "Quit",
    },
}
_SECTIONS = {"walk": "The walk", "exercises": "Exercises", "review": "A game's plies", "editor": "The editor"}
_IN_A_BROWSER = {
    "Tap, tap": "Choose a piece, on the table or in a hand, and then any hex. Or drag it there",
    "Tap twice": "Put a piece back, ask where it can go, or look inside its stack",
    "Pinch, drag": "Zoom, and pan from an empty hex. The wheel zooms too",
    "Keys": "Tab to the board, then arrows and Enter. The menu gives the key for each command",
    "▴  •  !": "The piece in question; the last one played; a pinned piece",
    "×  #  ✓": "It cannot go here; what is in the way; it can go here",
    "2": "At a tile's top: the height of its stack. A small tile beside it is what lies underneath",
}


def help_dialog(context: Context, place: places.Help) -> Activity:
    """Return the help for the face in use. In a terminal, the section for the view that asked comes first."""
    text: list[Text] = []
    if context.in_browser:
        text += (Text(words, Role.KEY, key) for key, words in _IN_A_BROWSER.items())
    else:
        for section in sorted(HELP, key=lambda section: section != _SECTIONS.get(place.topic)):
            text.append(Text(section, Role.PROMPT))
            text += (Text(words, Role.KEY, key) for key, words in HELP[section].items())

    def panel(out: Outbox) -> Panel:
        return Panel("Help", text, commands={"back": out.asking(Leave())}, focus=Focus.NONE)

    return ChoiceList(panel)

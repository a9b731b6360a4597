"""Every command: its keys, its label in the key bar, and its line in the palette.

Where the bar has no room for all, those listed first are kept.
"""

from tutor.activities.view import Command
from tutor.rules.pieces import Insect

_TABLE = {
    "walk-back": ("left up", "Previous", ""),
    "walk-on": ("right down", "Next", ""),
    "walk-play": ("space", "Play/pause", ""),
    "walk-verdict": ("enter", "Verdict", ""),
    "walk-done": ("enter", "Done", ""),
    "pin-aside": ("f", "Pin aside", "Set the pin aside, and make the other checks"),
    "check": ("c", "Check", "Check the marked hexes"),
    "hint": ("h", "Hint", "Give the next hint"),
    "next": ("n", "Next", "Go on to the next page"),
    "previous": ("b", "", "Go back a page"),
    "ply-on": ("n", "", "Go on a ply"),
    "ply-back": ("b", "", "Go back a ply"),
    "return": ("g", "Game", "Return to the game"),
    "remove": ("d delete backspace", "Remove", "Take the chosen piece off the table"),
    "propose": ("n", "Propose", "Go on to propose a move"),
    "undo": ("u", "Undo", "Take back the last move or change"),
    "hand": ("a", "Hand", "Take the next piece from the hand"),
    **{f"take-{insect}": (str(key), "", "") for key, insect in enumerate(Insect, 1)},
    "share": ("m", "More", "Edit, play on from, save, copy or draw this position"),
    "type": ("/", "Type", "Type a move"),
    "where": ("w", "Where?", "Ask where a piece can go"),
    "pins": ("p", "Pins", "Mark every pinned piece, or stop"),
    "look-up": ("l", "Rule", "Look up a rule or a term"),
    "stack": ("s", "Stack", "Look inside the stack that is pointed at"),
    "redo": ("r", "Redo", "Make it again"),
    "pass": ("x", "", "Propose a pass"),
    "explain": ("e", "", "Walk through the last move or try"),
    "quit": ("q", "Quit", ""),
    "back": ("escape", "Back", ""),
}
COMMANDS = {name: Command(name, tuple(keys.split()), label, words) for name, (keys, label, words) in _TABLE.items()}

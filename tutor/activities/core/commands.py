"""Every command: its keys, its label in the key bar, and its line in the palette."""

from tutor.activities.core.view import Command
from tutor.rules.pieces import Insect

_TABLE = {
    "walk-back": ("left up", "Previous", ""),
    "walk-on": ("right down", "Next step", ""),
    "walk-play": ("space", "Play/pause", ""),
    "walk-verdict": ("enter", "To the end", ""),
    "walk-done": ("enter", "Done", ""),
    "explain": ("e", "Step by step", "Go through the last move or try, step by step"),
    "frees": ("right", "What frees it?", ""),
    "fixes": ("right", "What would work?", ""),
    "dismiss": ("left up down space", "", ""),
    "pin-aside": ("f", "Ignore the pin", "Set the pin aside, and make the other checks"),
    "check": ("c", "Check", "Check the marked hexes"),
    "natural": ("y", "Why stuck?", "Go through why their natural defence fails"),
    "moment": ("k", "Next mistake", "Go to the next missed or allowed win, and try to find better"),
    "coach": ("c", "Coach", "What the coach found, a deeper look, and practising your mistakes"),
    "hint": ("h", "Hint", "Give the next hint"),
    "skip": ("n", "Skip", "Skip this"),
    "next": ("n", "Next", "Go on"),
    "previous": ("b", "", "Go back a page"),
    "ply-back": ("b", "Previous", "Go back a move"),
    "ply-on": ("n", "Next move", "Go on a move"),
    "return": ("g", "Game", "Return to the game"),
    "remove": ("d delete backspace", "Remove", "Take the chosen piece off the table"),
    "propose": ("n", "Propose", "Go on to propose a move"),
    "hand": ("a", "New piece", "New piece: take the next from the hand"),
    **{f"take-{insect}": (str(key), "", "") for key, insect in enumerate(Insect, 1)},
    "where": ("w", "Where can it go?", "Ask where a piece can go"),
    "undo": ("u", "Undo", "Take back the last move or change"),
    "redo": ("r", "Redo", "Make it again"),
    "share": ("m", "More", "More: save or copy the answer or the position, edit it, or play on"),
    "solve": ("v", "Solver", "Ask the solver for a forced win from here"),
    "type": ("/", "Type a move", "Type a move"),
    "pins": ("p", "Pins", "Mark every pinned piece, or stop"),
    "codes": ("t", "Codes", "Show codes such as wA1 on the tiles, or names"),
    "look-up": ("l", "Rules", "Look up a rule or a term"),
    "stack": ("s", "Stack", "Look inside the stack that is pointed at"),
    "pass": ("x", "Pass", "Propose a pass"),
    "profile": ("p", "Profile", "Choose whose progress to use"),
    "quit": ("q", "Quit", ""),
    "back": ("escape", "Back", ""),
}
COMMANDS = {name: Command(name, tuple(keys.split()), label, words) for name, (keys, label, words) in _TABLE.items()}
MOST_FEATURED = 3  # which leaves room for the help and the way out
WAYS_OUT = ("back", "quit")

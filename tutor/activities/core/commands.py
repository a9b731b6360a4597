"""Every command, with its keys, its label in the key bar and its line in the palette."""

from tutor.activities.core.view import Command
from tutor.language.message import Message
from tutor.rules.pieces import Insect

# The key bar shows commands in this order. Where two on offer share a key, the earlier one has it.
_IN_ORDER = (
    Command("walk-back", ("left", "up"), Message("command-walk-back")),
    Command("walk-on", ("right", "down"), Message("command-walk-on")),
    Command("walk-play", ("space",), Message("command-walk-play")),
    Command("walk-verdict", ("enter",), Message("command-walk-verdict")),
    Command("walk-done", ("enter",), Message("command-walk-done")),
    Command("explain", ("e",), Message("command-explain"), Message("command-explain-help")),
    Command("explain-reply", ("y",), help=Message("command-explain-reply-help")),
    Command("frees", ("right",), Message("command-frees")),
    Command("fixes", ("right",), Message("command-fixes")),
    Command("dismiss", ("left", "up", "down", "space")),
    Command("pin-aside", ("f",), Message("command-pin-aside"), Message("command-pin-aside-help")),
    Command("check", ("c",), Message("command-check"), Message("command-check-help")),
    Command("natural", ("y",), Message("command-natural"), Message("command-natural-help")),
    Command("moment", ("k",), Message("command-moment"), Message("command-moment-help")),
    Command("coach", ("c",), Message("command-coach"), Message("command-coach-help")),
    Command("hint", ("h",), Message("command-hint"), Message("command-hint-help")),
    Command("skip", ("n",), Message("command-skip"), Message("command-skip-help")),
    Command("next", ("n",), Message("command-next"), Message("command-next-help")),
    Command("previous", ("b",), help=Message("command-previous-help")),
    Command("ply-back", ("b",), Message("command-ply-back"), Message("command-ply-back-help")),
    Command("ply-on", ("n",), Message("command-ply-on"), Message("command-ply-on-help")),
    Command("return", ("g",), Message("command-return"), Message("command-return-help")),
    Command("remove", ("d", "delete", "backspace"), Message("command-remove"), Message("command-remove-help")),
    Command("propose", ("n",), Message("command-propose"), Message("command-propose-help")),
    Command("hand", ("a",), Message("command-hand"), Message("command-hand-help")),
    *(Command(f"take-{insect}", (str(key),)) for key, insect in enumerate(Insect, 1)),
    Command("where", ("w",), Message("command-where"), Message("command-where-help")),
    Command("undo", ("u",), Message("command-undo"), Message("command-undo-help")),
    Command("redo", ("r",), Message("command-redo"), Message("command-redo-help")),
    Command("share", ("m",), Message("command-share"), Message("command-share-help")),
    Command("resign", ("g",), Message("command-resign"), Message("command-resign-help")),
    Command("rename", ("f2",), help=Message("command-rename-help")),
    Command("settings", ("o",), Message("editor-settings"), Message("editor-settings-help")),
    Command("solve", ("v",), Message("command-solve"), Message("command-solve-help")),
    Command("type", ("/",), Message("command-type"), Message("command-type-help")),
    Command("pins", ("p",), Message("command-pins"), Message("command-pins-help")),
    Command("codes", ("t",), Message("command-codes"), Message("command-codes-help")),
    Command("rules", ("i",), help=Message("command-rules-help")),
    Command("look-up", ("l",), Message("command-look-up"), Message("command-look-up-help")),
    Command("stack", ("s",), Message("command-stack"), Message("command-stack-help")),
    Command("pass", ("x",), Message("command-pass"), Message("command-pass-help")),
    Command("language", ("g",), Message("language-sign"), Message("language-title")),
    Command("profile", ("p",), Message("command-profile"), Message("command-profile-help")),
    Command("quit", ("q",), Message("command-quit")),
    Command("back", ("escape",), Message("command-back")),
)
COMMANDS = {command.id: command for command in _IN_ORDER}

# The session offers these two over every activity, so no panel lists them.
HELP = Command("help", ("?", "f1"), Message("command-help"))
PALETTE = Command("palette", ("ctrl+p",), Message("command-palette"))

MOST_FEATURED = 3  # A panel labels this many commands besides the way out, unless it asks for one more.
WAYS_OUT = ("back", "quit")

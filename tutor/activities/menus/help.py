"""The help dialog, which lists the keys and says how to read the board."""

from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.commands import COMMANDS
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Outbox
from tutor.activities.core.panel import Panel
from tutor.activities.core.view import Focus, Role, Text
from tutor.language.message import Message, Words

_Row = tuple[Words, Message]  # A row has a key or a sign, and then what that does or means.


class _Section(NamedTuple):
    """A heading of the terminal's help, with the rows beneath it."""

    heading: Message
    rows: list[_Row]


_SIGNS: list[_Row] = [
    (Message("help-key-rim"), Message("help-rim")),
    (Message("help-key-bar"), Message("help-bar")),
    ("!  ×  ✓", Message("help-signs")),
]

# A view's `help_topic` names one of these sections.
_TERMINAL_SECTIONS = {
    "proposing": _Section(
        Message("help-section-proposing"),
        [
            (Message("help-key-click-or-drag"), Message("help-click")),
            (Message("help-key-arrows-enter"), Message("help-arrows")),
            ("a", Message("help-hand")),
            (Message("help-key-digits"), Message("help-insect")),
            ("/", Message("help-type")),
            ("w", Message("help-where")),
            ("x", Message("help-pass")),
            ("u, r", Message("help-undo")),
        ],
    ),
    "walk": _Section(
        Message("help-section-walk"),
        [
            ("e", Message("help-explain")),
            ("→", Message("help-fixes")),
            ("← →", Message("help-walk-step")),
            ("Space", Message("help-walk-play")),
            ("Enter", Message("help-walk-end")),
            ("f", Message("help-pin-aside")),
        ],
    ),
    "board": _Section(
        Message("help-section-board"),
        [
            (Message("help-key-short-name"), Message("help-short-names")),
            *_SIGNS,
            ("t", Message("help-codes")),
            ("p", Message("help-pins")),
            ("s", Message("help-stack")),
            ("v", Message("help-solve")),
            ("m", Message("help-more")),
            (Message("help-key-shift-arrows"), Message("help-pan")),
        ],
    ),
    "exercises": _Section(
        Message("help-section-exercises"),
        [
            ("h", Message("help-hint")),
            ("c", Message("help-check")),
            ("y", Message("help-natural")),
            ("n, b", Message("help-pages")),
            ("PgUp, PgDn", Message("help-scroll")),
        ],
    ),
    "review": _Section(
        Message("help-section-review"),
        [
            ("n, b", Message("help-ply-step")),
            ("/", Message("help-ply-number")),
            ("k", Message("help-moment")),
            ("c", Message("help-coach")),
            ("g", Message("help-return")),
            ("t", Message("help-list-notation")),
        ],
    ),
    "editor": _Section(
        Message("help-section-editor"),
        [
            (Message("help-key-click-or-digits"), Message("help-editor-put")),
            (Message("help-key-click-or-digits"), Message("help-editor-name")),
            ("d, Delete", Message("help-editor-remove")),
            ("Tab", Message("help-editor-panel")),
            ("o", Message("editor-settings-help")),
            ("m", Message("help-editor-share")),
            ("n", Message("help-editor-propose")),
        ],
    ),
    "shape": _Section(
        Message("help-section-shape"),
        [
            (Message("help-key-click-or-drag"), Message("help-shape-paint")),
            ("t y, 7 9", Message("help-shape-north")),
            ("f h, 4 6", Message("help-shape-level")),
            ("v b, 1 3", Message("help-shape-south")),
            (Message("help-key-arrows-enter"), Message("help-shape-enter")),
            ("d, Delete", Message("help-shape-remove")),
            ("n", Message("help-shape-done")),
        ],
    ),
    "anywhere": _Section(
        Message("help-section-anywhere"),
        [
            ("i", Message("command-rules-help")),
            ("l", Message("help-look-up")),
            ("Esc", Message("help-back")),
            ("Ctrl+P", Message("help-palette")),
            ("Ctrl+Q", Message("help-quit")),
        ],
    ),
}
_BROWSER_ROWS: list[_Row] = [
    (Message("help-key-tap-tap"), Message("help-tap-tap")),
    (Message("help-key-tap-twice"), Message("help-tap-twice")),
    (Message("help-key-pinch-drag"), Message("help-pinch")),
    *_SIGNS,
    ("2", Message("help-stack-height")),
]
_BROWSER_SHAPE_ROWS: list[_Row] = [
    (Message("help-key-tap-or-drag"), Message("help-shape-paint")),
    (Message("help-key-two-fingers"), Message("help-shape-pinch")),
    *_SIGNS,
    ("2", Message("help-shape-height")),
]
_BROWSER_COMMANDS = ("hint", "next", "explain", "undo", "pins", "type", "rules", "look-up")  # These have rows.


def help_dialog(context: Context, place: places.Help) -> Activity:
    """Return the help for the face in use. In a terminal, the section for the view that asked comes first."""
    text = _browser_text(place.topic) if context.in_browser else _terminal_text(place.topic)

    def panel(_: Outbox) -> Panel:
        return Panel(Message("help-heading"), text, focus=Focus.NONE)

    return ChoiceList(panel)


def _browser_text(topic: str) -> list[Text]:
    commands = [COMMANDS[name] for name in _BROWSER_COMMANDS]
    return [
        *_table(_BROWSER_SHAPE_ROWS if topic == "shape" else _BROWSER_ROWS),
        Text(Message("help-browser-keys"), Role.KEYBOARD, lead=Message("help-key-keys")),
        *(Text(command.help, Role.KEYBOARD, lead=command.keys[0]) for command in commands),
    ]


def _terminal_text(first_topic: str) -> list[Text]:
    text = []
    for topic in sorted(_TERMINAL_SECTIONS, key=lambda topic: topic != first_topic):
        section = _TERMINAL_SECTIONS[topic]
        text += [Text(section.heading, Role.PROMPT), *_table(section.rows)]
    return text


def _table(rows: list[_Row]) -> list[Text]:
    return [Text(meaning, Role.KEY, lead=key) for key, meaning in rows]

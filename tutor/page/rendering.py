"""This module holds the templates of a learner's views, and works out what they are too plain to."""

from __future__ import annotations

import json
from itertools import groupby

from markupsafe import Markup

from tutor.activities.core.view import Choice, Command, Role, Shape, Text, View
from tutor.drawing.svg_board import piece_svg
from tutor.page.chart import draw_chart
from tutor.page.emblems import door_svg, emblem_svg
from tutor.page.picture import CELL_OUTLINE, draw_board
from tutor.page.templating import Templates
from tutor.progress.storage.transfer import MOST_FILE_BYTES
from tutor.rules.pieces import Piece

_NEARBY_ROWS = 150  # A game's list of plies can be thousands long, so only so many are sent each side of the current.
_COMMANDS_WITHOUT_BUTTONS = ("back", "quit", "hand")  # The page has other ways to do these.


def _nearby_rows(view: View) -> list[tuple[Choice, bool]]:
    """Return the listing's rows near the selected one, each with whether it is that one."""
    start = max((view.selected or 0) - _NEARBY_ROWS, 0)
    rows = view.listing[start : start + 2 * _NEARBY_ROWS]
    return [(row, index == view.selected) for index, row in enumerate(rows, start)]


def _first_choice(view: View) -> Choice | None:
    """Return the choice that the keyboard starts on."""
    if view.highlighted is not None and view.highlighted < len(view.choices):
        return view.choices[view.highlighted]
    return next((choice for choice in view.choices if choice.id), None)


def _choice_groups(view: View) -> list[tuple[Shape | None, list[Choice]]]:
    """Return each run of choices that have one shape, with that shape. A run of headings has None."""
    return [(shape, list(choices)) for shape, choices in groupby(view.choices, key=_look_of)]


def _look_of(choice: Choice) -> Shape | None:
    if not choice.id:
        return None
    return Shape.ROW if choice.shape is Shape.PROGRESS_FILE else choice.shape


def _text_groups(view: View) -> list[tuple[Role, list[Text]]]:
    """Return each run of paragraphs that have one role, with that role."""
    return [(role, list(run)) for role, run in groupby(view.text, key=lambda text: text.role)]


def _command_buttons(view: View) -> list[Command]:
    """Return the commands that need a button, since no choice does the same."""
    covered = {*_COMMANDS_WITHOUT_BUTTONS, *(choice.id for choice in view.choices)}
    return [command for command in view.commands if command.label and command.is_enabled and command.id not in covered]


def _commands_by_key(view: View) -> str:
    """Return, as JSON, the id of the command that each key gives. Of two commands with one key, the first has it."""
    enabled = [command for command in view.commands if command.is_enabled]
    return json.dumps({key: command.id for command in reversed(enabled) for key in command.keys})


def _focus_reason(view: View, serial: int) -> str:
    """Return a text that changes whenever the script should move the keyboard's focus to where the view wants it."""
    is_filtered = view.entry is not None and view.entry.only_filters  # Its choices change with every letter typed.
    choice_ids = [] if is_filtered else [choice.id for choice in view.choices]
    return " ".join([str(serial), view.layout, view.focus, str(view.held), *choice_ids])


def _hand_piece_svg(piece: Piece) -> Markup:
    return Markup(piece_svg(piece, shared=True))


HELPERS = {
    "CELL_OUTLINE": CELL_OUTLINE,
    "MOST_FILE_BYTES": MOST_FILE_BYTES,
    "choice_groups": _choice_groups,
    "command_buttons": _command_buttons,
    "commands_by_key": _commands_by_key,
    "door_svg": door_svg,
    "draw_board": draw_board,
    "draw_chart": draw_chart,
    "emblem_svg": emblem_svg,
    "first_choice": _first_choice,
    "focus_reason": _focus_reason,
    "hand_piece_svg": _hand_piece_svg,
    "nearby_rows": _nearby_rows,
    "text_groups": _text_groups,
}
TEMPLATES = Templates(["tutor.page"], HELPERS)

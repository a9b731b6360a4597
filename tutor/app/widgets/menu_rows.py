"""Laying out a menu's choices as rows of a given width."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from tutor.activities.core.view import Choice, Role
from tutor.app.looks import STYLES
from tutor.app.wrapping import wrapped
from tutor.language.formatter import Language

POINTER_WIDTH = 2  # Each row leaves these columns for the pointer.
HIGHLIGHT = "bold $block-cursor-foreground on $block-cursor-background"
_NARROWEST_COLUMN = 24  # A label that has a bar or a note after it is padded to at least this width.
_GAP = 2  # A label is padded by this much more where there is room, so that its note is not read as its end.
_BAR_WIDTH = 10
_INDENT = "  "


class Patch(NamedTuple):
    """The part of one line of a menu that belongs to one choice. A long or a large choice has several."""

    choice_index: int
    x: int
    line: Content
    lit_line: Content | None = None  # This shows while it is highlighted. A plain row has none, and gets a pointer.


Row = tuple[Patch, ...]  # This is one line of a menu, from left to right.


def rows_of(choices: Sequence[Choice], language: Language, width: int) -> list[Row]:
    """Return the rows of a menu, with every bar and note starting in the same column."""
    labels = [language.text(choice.label) for choice in choices]
    tails = [_tail(choice, language) for choice in choices]
    room = width - POINTER_WIDTH - 1
    room_before_tails = room - max(map(cell_len, tails), default=0)
    label_widths = (cell_len(label) + _GAP for label, tail in zip(labels, tails, strict=True) if tail)
    column = max(_NARROWEST_COLUMN, min(max(label_widths, default=0), room_before_tails))
    rows: list[Row] = []
    for index, (choice, label, tail) in enumerate(zip(choices, labels, tails, strict=True)):
        style = STYLES[choice.role if choice.id else Role.QUIET]
        if tail:
            line = Content(label).truncate(column, ellipsis=True, pad=True) + Content.styled(f" {tail}", style)
        else:
            line = Content.styled(label, style)
        lines = [line] if line.cell_length <= room or choice.note else _hanging(line, max(room, 3))
        rows += [(Patch(index, 0, line),) for line in lines]
    return rows


def _tail(choice: Choice, language: Language) -> str:
    """Return the bar and the note that follow a choice's label."""
    note = language.text(choice.note)
    return f"{choice.share.bar(_BAR_WIDTH)} {note}" if choice.share else note


def _hanging(line: Content, width: int) -> list[Content]:
    """Wrap a line and indent its later parts, so that a long choice is not taken for two."""
    first, *rest = wrapped(line, width - len(_INDENT))
    return [first, *(Content(_INDENT) + part for part in rest)]

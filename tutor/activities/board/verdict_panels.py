"""The panels that stand in place of an activity's own while a verdict is answered or walked through."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.board.verdict_text import checklist
from tutor.activities.board.walk_player import WalkPlayer
from tutor.activities.core.panel import Commands, Option, Panel
from tutor.activities.core.view import Focus, Text
from tutor.language.message import Message

_OFFERED_WHILE_WALKING = ("rules", "look-up", "share", "codes")  # Only these commands of the owner's stay.
_ON_THE_WAY = ("walk-back", "walk-on", "walk-play", "walk-verdict")
_AT_THE_END = ("walk-done", "frees", "fixes", "pin-aside", "walk-back")


def walk_panel(owners: Panel, walk: WalkPlayer, text: list[Text], commands: Commands) -> Panel:
    """Return the panel for the current step of a walk. `commands` are those that leave the walk."""
    kept = {name: owners.commands[name] for name in _OFFERED_WHILE_WALKING if name in owners.commands}
    featured = _AT_THE_END if walk.is_at_end else _ON_THE_WAY
    return Panel(
        owners.heading,
        text,
        commands=kept | walk.commands() | commands,
        focus=Focus.NONE,
        featured=featured,
        most_featured=len(_ON_THE_WAY),
        labels={"walk-play": Message("command-walk-pause")} if walk.is_playing else {},
        place=owners.place,
        checklist=() if walk.is_at_fixes else checklist(walk.verdict, walk.now),
        help_topic="walk",
    )


def answer_panel(owners: Panel, text: list[Text], commands: Commands, *, is_legal: bool, is_brief: bool) -> Panel:
    """Return the owner's panel with an answer in place of its text and options. `commands` must hold "dismiss"."""
    label = Message("board-go-on") if is_legal else Message("board-try-again")
    return replace(
        owners,
        text=text,
        options=[Option("again", label, commands["dismiss"])],
        commands=owners.commands | commands,
        focus=Focus.CHOICES,
        featured=[] if is_brief else ["explain", "frees", "fixes", "share"],
        listing=(),
        chart=None,
    )

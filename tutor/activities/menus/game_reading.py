"""The reading of whatever is given to the dialog that opens a game: a path, a pasted text or an upload."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.events import Typed, Uploaded
from tutor.coach.turning.forecast import chances
from tutor.errors import TutorError, printable, system_reason
from tutor.explainer.review import plies_of
from tutor.language.message import Message, Words
from tutor.language.storing import with_texts_changed
from tutor.notation.formats.yaml_position import format_yaml_game
from tutor.notation.sources import SUFFIXES, Source
from tutor.notation.text import listing
from tutor.search.budget import Budget

_MOST_LISTED = 1000
_LONGEST_TITLE = 200
_LONGEST_FILE_NAME = 100


class Folder(NamedTuple):
    """A folder on the learner's machine, with the folders and the game files in it."""

    path: Path
    names: list[tuple[bool, str]]  # Each name follows whether it is a file's.


class GameChoice(NamedTuple):
    """The games of a source that holds several, as they are offered."""

    titles: list[Words]  # Only as many games as can be listed have a title here.
    total: int


def read_locally(given: str) -> Folder | Source:
    """Return the folder or the file that a text names, or else the text as a source. Raises TutorError on failure."""
    name = os.path.expanduser(given.strip() or ".")
    if not os.path.isdir(name):
        return Source.from_either(given)
    path = Path(os.path.realpath(name))
    try:
        return Folder(path, listing(path, SUFFIXES)[:_MOST_LISTED])
    except OSError as error:
        raise TutorError(Message("open-folder-unreadable", reason=system_reason(error)), path) from None


def read_from_browser(
    given: Typed | Uploaded, number: int | None, queen_first: bool, budget: Budget
) -> places.Place | GameChoice:
    """Do as `game_in` does, with what a browser sent. The parsed source may be huge, and so is never given back."""
    if isinstance(given, Typed):
        source = Source.from_text(given.text)
    else:
        name = Path(printable(given.name[:_LONGEST_FILE_NAME]).replace("/", " "))
        source = Source.from_bytes(given.data, name, check=budget.check)
    budget.check()
    return game_in(source, number, queen_first)


def game_in(source: Source, number: int | None, queen_first: bool) -> places.Place | GameChoice:
    """Return where the game with this number opens. Raises TutorError if not even its first move can be read.

    With no number, the result is the place of the only game, or else the games to choose from.
    """
    if number is None and len(source.entries) != 1:
        titles = [with_texts_changed(entry.title, _fit_to_list) for entry in source.entries[:_MOST_LISTED]]
        return GameChoice(titles, len(source.entries))
    record = source.record(number or 1, queen_first=queen_first)
    if record.damage and not record.game.ply:
        raise TutorError(record.damage)
    place = places.board(record)
    if isinstance(place, places.Review):
        return replace(place, plies=plies_of(record), chances=chances(record.game), moves=format_yaml_game(record.game))
    return place


def _fit_to_list(text: str) -> str:
    return printable(text[:_LONGEST_TITLE])

"""This module finds the place at an address. `addresses.py` writes addresses. No address can name a file."""

from __future__ import annotations

from urllib.parse import parse_qsl, unquote

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.errors import TutorError, quoted
from tutor.language.message import Message
from tutor.page.addresses import MENU_NAMES
from tutor.page.course_links import course_place_at
from tutor.page.game_links import game_place_at
from tutor.page.query import Query, number_in_address

LONGEST = 12_000  # characters
_MENUS_BY_NAME = {name: menu for menu, name in MENU_NAMES.items()}


def place_at(address: str, context: Context) -> places.Place:
    """Return the place at an address. Raises TutorError if there is nothing there, or it has gone."""
    if len(address) > LONGEST:
        raise TutorError(Message("address-too-long", limit=LONGEST))
    path, _, query_text = address.partition("?")
    parts = [unquote(part) for part in path.strip("/").split("/")]
    query = dict(parse_qsl(query_text))
    if not context.is_teachers:
        query.pop("tried", None)  # A link must not answer for a learner.
    for reader in (_menu_at, course_place_at, game_place_at):
        place = reader(parts, query, context)
        if place is not None:
            return place
    raise TutorError(Message("address-leads-nowhere", path=quoted(unquote(path))))


def _menu_at(parts: list[str], query: Query, context: Context) -> places.Place | None:
    match parts:
        case ["games"] if "page" in query:
            return places.OlderGames(max(number_in_address(query["page"]), 1))
        case ["keep-safe"] if not context.storage_may_vanish:
            return places.Menu.TRANSFER
        case [name]:
            return _MENUS_BY_NAME.get(name)
    return None

"""The dialog for choosing a language."""

from functools import partial

from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Leave, Notify, Outbox, Remember
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.places import Menu
from tutor.activities.core.view import Role, Text
from tutor.language.catalogue import ENGLISH, LANGUAGE_NOTE, language_of
from tutor.language.compiler import CatalogueError
from tutor.language.message import Message
from tutor.language.names import own_names

_UNCHECKED = Message("language-unchecked")
_TICK = "✓"


def choice_id_of(code: str) -> str:
    """Return the id of the row that chooses a language."""
    return f"language-{code}"


def language_list(context: Context, _: Menu) -> Activity:
    """Return the list of languages, each under its own name, with the one in use ticked and highlighted."""
    return ChoiceList(partial(_panel, context, own_names()))


def _panel(context: Context, names: dict[str, str], out: Outbox) -> Panel:
    in_use = context.language.code
    options = [
        Option(
            choice_id_of(code), name, partial(_choose, context, code, name, out), note=_TICK if code == in_use else ""
        )
        for code, name in names.items()
    ]
    highlighted = list(names).index(in_use) if in_use in names else None
    return Panel(Message("language-title"), [Text(_UNCHECKED, Role.QUIET)], options, highlighted=highlighted)


def _choose(context: Context, code: str, name: str, out: Outbox) -> None:
    """Keep a choice, which the session then follows. A language that cannot be used changes nothing."""
    if code in context.unfetched_languages:
        out.ask(Notify(Message("language-not-fetched", name=name)))
        return
    try:
        language_of(code)
    except CatalogueError as error:
        out.ask(Notify(str(error)))
        return
    out.ask(Remember(LANGUAGE_NOTE, code), Leave(), Notify(""))
    if code != ENGLISH:
        out.ask(Notify(_UNCHECKED, is_warning=False))

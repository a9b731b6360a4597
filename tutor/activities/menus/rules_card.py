"""The one screen that holds all the rules, for use at the table."""

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Leave, Outbox
from tutor.activities.core.panel import Panel
from tutor.activities.core.view import Focus, Layout, Role, Text
from tutor.explainer import card
from tutor.language.message import Message


def rules_card(_: Context, __: places.Menu) -> Activity:
    """Return the card, from which the lookup is one step on."""
    return ChoiceList(_panel, Layout.CARD)


def _panel(out: Outbox) -> Panel:
    return Panel(
        card.TITLE,
        [*map(_row, card.RULES), Text(card.INSECTS_HEADING, Role.TITLE), *map(_row, card.INSECTS)],
        commands={"look-up": out.asking(Go(places.Lookup())), "back": out.asking(Leave())},
        focus=Focus.NONE,
        featured=["look-up"],
        labels={"look-up": Message("card-search")},
    )


def _row(entry: card.CardEntry) -> Text:
    return Text(entry.text, Role.KEY, lead=entry.title, emblem=entry.insect)

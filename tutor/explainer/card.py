"""The card has all the rules for use at the table. Both faces show it, and a worksheet prints it.

In English it fills a terminal of 80 by 24 exactly, so a longer sentence needs a shorter one elsewhere.
"""

from typing import NamedTuple

from tutor.language.message import Message
from tutor.rules.pieces import Insect

_EXPANSIONS = (Insect.MOSQUITO, Insect.LADYBUG, Insect.PILLBUG)


class CardEntry(NamedTuple):
    """One rule of the card, or how one insect moves."""

    title: Message
    text: Message
    insect: Insect | None = None


TITLE = Message("card-title")
RULES = (
    CardEntry(Message("card-box-title"), Message("card-box")),
    CardEntry(Message("card-start-title"), Message("card-start")),
    CardEntry(Message("card-turn-title"), Message("card-turn")),
    CardEntry(Message("card-placing-title"), Message("card-placing")),
    CardEntry(Message("card-deadline-title"), Message("card-deadline")),
    CardEntry(Message("card-one-hive-title"), Message("card-one-hive")),
    CardEntry(Message("card-gates-title"), Message("card-gates")),
    CardEntry(Message("card-stacks-title"), Message("card-stacks")),
    CardEntry(Message("card-win-title"), Message("card-win")),
    CardEntry(Message("card-draw-title"), Message("card-draw")),
)
INSECTS_HEADING = Message("card-insects")
INSECTS = tuple(
    CardEntry(
        Message("card-insect", insect=insect, is_expansion=insect in _EXPANSIONS),
        Message("card-move", insect=insect),
        insect,
    )
    for insect in Insect
)

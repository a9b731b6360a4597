"""The card of all the rules, in a terminal."""

import pytest

from tests.helpers.driving import running, settled
from tests.helpers.languages import TRANSLATIONS
from tutor.activities.core import places
from tutor.language.catalogue import language_of


async def test_the_card_fits_80_by_24_and_scrolls_in_less():
    async with running(None, (80, 24)) as pilot:
        await pilot.press("i")
        await settled(pilot)
        notes = pilot.app.screen.pane.notes
        assert (notes.virtual_size.height, notes.max_scroll_y) == (22, 0)
        await pilot.resize_terminal(80, 20)
        await settled(pilot)
        await pilot.press("down")
        assert notes.scroll_y == 1


@pytest.mark.parametrize("code", TRANSLATIONS)
async def test_the_card_fits_80_by_24_in_every_language(code):
    async with running(places.Menu.RULES_CARD, (80, 24), language=language_of(code)) as pilot:
        await settled(pilot)
        assert pilot.app.screen.pane.notes.max_scroll_y == 0

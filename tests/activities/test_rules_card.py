"""The card of all the rules, on a screen and on paper."""

import re
from html import unescape

import pytest

from tests.helpers.boards import LINE
from tests.helpers.learner import COURSE, Learner
from tests.helpers.samples import read
from tutor.activities.core import places
from tutor.coach.match import Match
from tutor.drawing.worksheet import worksheet_html
from tutor.language.catalogue import ENGLISH, language_of
from tutor.page.addresses import address_of
from tutor.page.links import place_at
from tutor.scenes.sheets import sheet_of


def card_rows():
    return [(text.lead, text.words) for text in Learner(places.Menu.RULES_CARD).view.text if text.lead]


def test_the_card_has_each_rule_and_each_insect():
    titles = "The box, Start, A turn, Placing, Deadline, One Hive, Gates, Stacks, Win, Draw"
    insects = "Queen, Spider, Beetle, Grasshopper, Ant, Mosquito*, Ladybug*, Pillbug*"
    assert ", ".join(title for title, _ in card_rows()) == f"{titles}, {insects}"
    assert len({words for _, words in card_rows()}) == 18


def test_the_printed_card_says_what_the_screen_does():
    page = worksheet_html(sheet_of(COURSE, ["card"], None, 1), language_of(ENGLISH))
    assert re.findall(r"<p><b>(.*?)</b> (.*?)</p>", unescape(page)) == card_rows()


def test_the_card_is_one_choice_from_home_and_the_lookup_is_one_more():
    learner = Learner()
    learner.pick("The rules")
    assert learner.view.heading == "Hive at a glance"
    assert address_of(learner.session.stack[-1].place) == "/rules-card"
    assert place_at("/rules-card", learner.session.context) is places.Menu.RULES_CARD
    learner.do("look-up")
    assert learner.view.entry.placeholder == "Type to search"
    assert place_at("/rules", learner.session.context) == places.Lookup()


@pytest.mark.parametrize("place", [places.FreePlay(read(LINE)), places.Sparring(Match(read(LINE).game))])
def test_the_card_opens_over_a_game_and_leaves_it_as_it_was(place):
    learner = Learner(place)
    before = learner.view.position
    learner.do("rules")
    assert learner.view.heading == "Hive at a glance"
    learner.do("back")
    assert learner.view.position == before

"""What is whole on a main screen in English is whole in every language: at 80 by 24, and on a small phone."""

import re
import secrets

import pytest

from tests.helpers.browser import ByMouse
from tests.helpers.driving import running, seen, settled
from tests.helpers.journeys import JOURNEYS
from tests.helpers.languages import TRANSLATIONS, chosen, is_in_full
from tests.language.test_pseudo_language import in_english, new_journal
from tests.page.test_browser import WHY
from tutor.activities.core.commands import HELP
from tutor.app.widgets.hands import Hands
from tutor.app.widgets.menu import Menu
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language

MAIN_JOURNEYS = ("menus", "lesson", "practice", "free-play", "new-match", "friend", "editor", "rules-card")
ADDRESSES = ("/", "/progress", "/puzzles", "/play", "/play/first", "/open", "/editor", "/exam", "/rules", "/practice")
PHONE = (360, 640)
# This matches a word, or one character of a script whose lines may break anywhere.
WORD = re.compile(r"[\u2e80-\uffef]|[^\s\u2e80-\uffef-]+")
# This gives the page if it scrolls sideways, and each button whose words are wider than it or that leaves the screen.
TOO_WIDE = """width => [
  ...(document.documentElement.scrollWidth > width ? ["the page"] : []),
  ...[...document.querySelectorAll("button, .button")]
    .filter(one => one.checkVisibility() && one.clientWidth > 1)
    .filter(one => one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > width + 1)
    .map(one => one.innerText),
]"""
# This gives each word in view that is spread over two lines. A no-break space is part of its word.
BROKEN_WORDS = """() => {
  const broken = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest(".unseen, svg")) continue;
    for (const word of node.data.matchAll(/[^ \\n\\u00ad\\u2e80-\\uffef-]+/g)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""

_english_cuts = {}


def pytest_generate_tests(metafunc):
    if metafunc.function is test_nothing_is_cut_off_in_a_terminal:
        metafunc.parametrize("code", chosen(metafunc.config, ["de"]))
    if metafunc.function is test_no_word_of_a_menu_is_broken_on_a_phone:
        metafunc.parametrize("code", chosen(metafunc.config, ["fr"]))


@pytest.fixture(autouse=True)
def _no_chance(monkeypatch):
    monkeypatch.setattr(secrets, "token_hex", lambda size: "ab" * size)


def cut_off(pilot):
    """The parts of the screen that are not whole, each with the text that it should show."""
    text = pilot.app.session.context.language.text
    view = pilot.app.session.view()
    front = view.dialog or view
    screen = seen(pilot)
    key_bar = screen.rpartition("\n")[2]
    pane = pilot.app.screen.pane
    cuts = {f"key {each.id}": text(each.label) for each in (*front.commands, HELP) if text(each.label) not in key_bar}
    parts = {"heading": front.heading, "status": front.status}
    if any(menu.display and menu.max_scroll_y for menu in pane.query(Menu)):
        cuts["menu"] = "It has to be scrolled."
    else:
        parts |= {f"label of {choice.id}": choice.label for choice in front.choices}
        parts |= {f"note of {choice.id}": choice.note for choice in front.choices}
    for name, words in parts.items():
        if any(word not in screen for word in WORD.findall(text(words))):
            cuts[name] = text(words)
    for hands in pane.query(Hands):
        if hands.display and any(columns.stop > hands.size.width for columns, _ in hands.spots.values()):
            cuts["hands"] = "They are wider than the screen."
    return cuts


async def cuts_on_a_journey(name, language):
    place = None if name in ("home", "menus") else JOURNEYS[name][0]()
    events = [] if name == "home" else in_english(place, JOURNEYS[name][1], profiles=list)[0]
    cuts = []
    async with running(place, (80, 24), journal=new_journal(), language=language, profiles=list) as pilot:
        pilot.app._start_timer = lambda seconds: None  # The journey holds every tick.
        for event in [None, *events]:
            if event:
                pilot.app.send(event)
            await settled(pilot)
            cuts.append((cut_off(pilot), seen(pilot)))
    return cuts


async def new_cuts(name, language):
    """Each part that is cut off in a language and not in English, with the first screen that shows it."""
    cuts = await cuts_on_a_journey(name, language)
    if name not in _english_cuts:
        _english_cuts[name] = await cuts_on_a_journey(name, language_of(ENGLISH))
    found = {}
    for (parts, screen), (english_parts, _) in zip(cuts, _english_cuts[name], strict=True):
        for part in parts.keys() - english_parts.keys():
            if "menu" not in english_parts or not part.startswith(("label", "note")):
                found.setdefault(f"{part}: {parts[part]}", screen)
    return found


async def test_nothing_is_cut_off_in_a_terminal(code, request):
    found = {}
    for name in MAIN_JOURNEYS if is_in_full(request.config) else ["home"]:
        found = await new_cuts(name, language_of(code)) | found
    for screen in dict.fromkeys(found.values()):
        print(*(f"CUT OFF: {part}" for part in found if found[part] == screen), screen, "", sep="\n")
    assert list(found) == []


@pytest.mark.thorough
async def test_a_label_that_is_too_long_is_found():
    patterns = {"home-practise": "Übungs" * 9, "command-quit": "Beenden " * 11}
    found = await new_cuts("home", Language("de", patterns, {}, language_of(ENGLISH)))
    assert {"menu", "key quit"} <= {part.partition(":")[0] for part in found}  # The long label makes the menu scroll.


@pytest.mark.thorough
@pytest.mark.parametrize("code", [ENGLISH, *TRANSLATIONS])
def test_nothing_is_too_wide_for_a_phone(code, visitor):
    learner = visitor(ByMouse, size=PHONE, locale=code)
    found = {}
    for address in (*ADDRESSES, f"/lesson/{JOURNEYS['lesson'][0]().id}", WHY):
        learner.open(address)
        assert learner.page.locator("html").get_attribute("lang") == code
        found[address] = learner.page.evaluate(TOO_WIDE, PHONE[0])
    assert {address: parts for address, parts in found.items() if parts} == {}


def test_no_word_of_a_menu_is_broken_on_a_phone(code, visitor):
    learner = visitor(ByMouse, size=PHONE, locale=code)
    addresses = ("/", "/why-not", "/play-menu", "/puzzles", "/progress")
    assert [word for address in addresses for word in learner.open(address).page.evaluate(BROKEN_WORDS)] == []

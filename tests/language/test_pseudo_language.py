"""Every activity runs in a pseudo-language, in both faces, with no English on screen and no other difference."""

import html
import re
import secrets
from random import Random

import pytest

from tests.helpers.course import COURSE
from tests.helpers.driving import running, seen, settled
from tests.helpers.journeys import BROWSER_JOURNEYS, JOURNEYS, TERMINAL_JOURNEYS, Traveller, whole_lesson
from tests.helpers.learner import outcome
from tests.helpers.pseudo import english_words, pseudo_language
from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.page.addresses import address_of
from tutor.page.face import BrowserFace
from tutor.page.messages import ScriptMessage
from tutor.progress.storage.journal import Journal
from tutor.search.budget import Budget

# These are the program's name, the names of keys and of file formats, and notation.
EXEMPT = {"hive", "tutor", "esc", "enter", "left", "right", "space", "Base", "MLP"}
EXEMPT_IN = {
    "free-play": {"InProgress", "White"},  # A copied answer holds a UHP game string.
    "preview": {"ant", "lift", "second", "link", "the"},  # These are ids, for authors of lessons.
    "profiles": {"default"},  # This is a profile's name.
    "saving": {"missing", "No", "such", "file", "or", "directory"},  # The system gives its own reason.
    "transfer": {"progress", "browser", "sqlite"},  # These are in the name of the exported file.
}
# The terminal is slow to drive, so the short form leaves these to the browser.
LONG_FORM_ONLY = {"exam", "puzzles", "opening", "story", *(name for name in JOURNEYS if name.startswith("exercise-"))}


@pytest.fixture(autouse=True)
def _no_chance(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tutor.app.main._WATCH_SECONDS", 3600)  # A first look at a previewed file reloads its page.
    monkeypatch.setattr(secrets, "token_hex", lambda size: "ab" * size)


def new_journal():
    return Journal(clock=lambda: 1_800_000_000)


def facts_of(session):
    """What must not depend on the language: the grades, what is on offer, and the numbers and codes on the tiles."""
    view = session.view()
    front = view.dialog or view
    scene = view.picture and view.picture.scene
    tiles = scene and (set(scene.board.where), scene.numbered, scene.shows_codes)
    return [text.role for text in front.text], [choice.id for choice in front.choices], tiles


def stored_in(journal):
    tables = [name for (name,) in journal.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name: journal.database.read(f"SELECT * FROM {name}") for name in tables}


def in_english(place, travel, **options):
    """The events of a journey with no face, the facts after each, and what it stores."""
    facts = []
    learner = Traveller(place, lambda session: facts.append(facts_of(session)), journal=new_journal(), **options)
    travel(learner)
    return learner.events, facts, stored_in(learner.journal)


def pytest_generate_tests(metafunc):
    if metafunc.function is test_in_the_terminal:
        is_thorough = metafunc.config.getoption("--thorough")
        metafunc.parametrize("name", [name for name in TERMINAL_JOURNEYS if is_thorough or name not in LONG_FORM_ONLY])


async def test_in_the_terminal(name, tmp_path):
    place_of, travel = TERMINAL_JOURNEYS[name]
    place = None if name == "menus" else place_of()
    events, english_facts, english_record = in_english(place, travel, profiles=list)
    journal = new_journal()
    facts = []
    words = set()
    async with running(place, journal=journal, language=pseudo_language(), profiles=list) as pilot:
        pilot.app._start_timer = lambda seconds: None  # The journey holds every tick.
        for event in [None, *events]:
            if event:
                pilot.app.send(event)
            await settled(pilot)
            facts.append(facts_of(pilot.app.session))
            words |= english_words(seen(pilot))
    shows_the_folder = name in ("opening", "review", "story")
    words_of_the_folder = {word for word in words if word in str(tmp_path)} if shows_the_folder else set()
    assert words - EXEMPT - EXEMPT_IN.get(name, set()) - words_of_the_folder == set()
    assert facts == english_facts
    assert stored_in(journal) == english_record


class FinishedSearch:
    def __init__(self, job):
        self._outcome = outcome(job, Budget())

    def outcome(self):
        return self._outcome

    def call_off(self):
        self._outcome = None


class InlineRunner:
    def start(self, job, *, is_quick):
        return FinishedSearch(job)


def read_aloud(page):
    """All that a page shows, and all that a screen reader would say of it."""
    labels = re.findall(r'(?:aria-label|title|placeholder|alt|data-title)="([^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *labels]))


def check_in_the_browser(place, travel, exempt=frozenset()):
    start = None if place is places.Menu.HOME else place
    events, english_facts, english_record = in_english(start, travel, in_browser=True, storage_may_vanish=True)

    def new_context(journal):
        return Context(COURSE, journal, Random(1), in_browser=True, storage_may_vanish=True, is_animated=False)

    face = BrowserFace(new_journal(), new_context, InlineRunner(), pseudo_language())
    document = face.open(address_of(place)).html
    (tab,) = face.tabs.values()
    facts = []
    words = english_words(read_aloud(document))
    for event in [None, *events]:
        if event:
            tab.act(event)
        reply = face.answer(ScriptMessage({"type": "refresh", "tab": tab.id}))
        replies = [reply]
        while reply["isSearching"]:
            reply = face.answer(ScriptMessage({"type": "found", "tab": tab.id}))
            replies.append(reply)
        facts.append(facts_of(tab.session))
        for reply in replies:
            words |= english_words(" ".join([read_aloud(reply["html"]), *(n["words"] for n in reply["notices"])]))
    assert words - EXEMPT - exempt == set()
    assert facts == english_facts
    assert stored_in(face.journal) == english_record


@pytest.mark.parametrize("name", BROWSER_JOURNEYS)
def test_in_the_browser(name):
    place_of, travel = BROWSER_JOURNEYS[name]
    check_in_the_browser(place_of(), travel, EXEMPT_IN.get(name, set()))


def test_whole_lessons_in_the_browser(request):
    lessons = COURSE.lessons if request.config.getoption("--thorough") else Random(1).sample(COURSE.lessons, 2)
    for lesson in lessons:
        check_in_the_browser(places.Lesson(lesson.id), whole_lesson)

"""Pyodide runs this file on a built site's program and trimmed library. It prints what it did, as JSON."""

import io
import json
import pkgutil
import sys
import zipfile
from importlib import import_module
from random import Random
from types import SimpleNamespace

import tutor
from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.course.files import library
from tutor.language.catalogue import language_codes, language_of
from tutor.language.message import Message
from tutor.notation.formats.archives import unpack
from tutor.notation.text import decode, tidy
from tutor.page.addresses import address_of
from tutor.page.face import BrowserFace
from tutor.page.messages import ScriptMessage
from tutor.progress.storage.journal import Journal
from tutor.site.course import site_course

COURSE = site_course()
SAMPLE_WORDS = [Message("site-description"), COURSE.lessons[0].title]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def travel_everywhere():
    """Make each journey with no face, and then again in the page. Return the size of the HTML that each gave."""
    sys.modules["pytest"] = SimpleNamespace()  # The helpers use it only to skip.
    library.load_course = lambda paths: COURSE  # The helpers would read the lessons of a checkout.
    from tests.helpers.journeys import BROWSER_JOURNEYS, Traveller
    from tests.helpers.learner import outcome
    from tutor.search.budget import Budget

    def finished_search(job, *, is_quick):
        result = outcome(job, Budget())
        return SimpleNamespace(outcome=lambda: result, call_off=lambda: None)

    def new_context(journal):
        return Context(COURSE, journal, Random(1), in_browser=True, is_animated=False)

    sizes = {}
    for name, (place_of, travel) in BROWSER_JOURNEYS.items():
        place = place_of()
        learner = Traveller(None if place is places.Menu.HOME else place, lambda session: None, in_browser=True)
        travel(learner)
        face = BrowserFace(Journal(), new_context, SimpleNamespace(start=finished_search))
        sizes[name] = len(face.open(address_of(place)).html)
        (tab,) = face.tabs.values()
        for event in learner.events:
            tab.act(event)
            reply = face.answer(ScriptMessage({"type": "refresh", "tab": tab.id}))
            while reply["isSearching"]:
                reply = face.answer(ScriptMessage({"type": "found", "tab": tab.id}))
            sizes[name] += len(reply["html"])
    return sizes


def through_a_zip(data):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("partie-é.pgn", data)
        archive.writestr("plain.txt", data)
    return dict(unpack(buffer.getvalue(), (".pgn",)))["partie-é.pgn"]


for module in pkgutil.walk_packages(tutor.__path__, "tutor."):
    import_module(module.name)
uploads = [through_a_zip('[White "José"]\n1. wS1'.encode(encoding)) for encoding in ENCODINGS]
facts = {
    "lessons": [lesson.id for lesson in COURSE.lessons],
    "puzzles": [puzzle.id for puzzle in COURSE.puzzles],
    "problems": [str(problem) for problem in COURSE.problems],
    "languages": {code: [language_of(code).text(words) for words in SAMPLE_WORDS] for code in language_codes()},
    "uploads": [tidy(decode(data)) for data in uploads],
    "journeys": travel_everywhere(),
}
print(json.dumps(facts))

"""One server teaches in several languages. The second language here is a few messages of the test's own making."""

import json
import re
import shutil
from contextlib import closing

import pytest

from tests.helpers.course import COURSE
from tests.helpers.tabs import Host
from tutor.activities.core.context import Context
from tutor.language import catalogue
from tutor.page.face import BrowserFace
from tutor.progress.storage.journal import Journal

GERMAN = """
page-menu = Menü <"&>
page-copied = Kopiert.
page-not-an-event = Das ist kein Ereignis.
web-foreign-post = Das darf nur die eigene Seite.
"""


@pytest.fixture
def host(tmp_path, monkeypatch):
    catalogue.language_of("en")
    locales = tmp_path / "locales"
    shutil.copytree(catalogue.LOCALES / "en", locales / "en")
    (locales / "de").mkdir()
    (locales / "de" / "page.ftl").write_text(GERMAN, encoding="utf-8")
    monkeypatch.setattr(catalogue, "LOCALES", locales)
    with closing(Host(tmp_path)) as made:
        yield made
    catalogue.language_of.cache_clear()


def document(host, accepted):
    return host.request("GET", "/", headers={"Accept-Language": accepted}).text


def language_in(html):
    return re.search(r'<html lang="([^"]*)"', html)[1]


def post(host, html, accepted, **message):
    tab = re.search(r'data-tab="([^"]+)"', html)[1]
    return host.request("POST", "/event", json={"tab": tab} | message, headers={"Accept-Language": accepted})


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("en-GB, de;q=0.5", "en"),
        ("en;q=0.2, tlh, de;q=0.7", "de"),
        ("de;q=0", "en"),
        ("*", "en"),
        ("de;q=x,,;../", "en"),
        ("", "en"),
    ],
)
def test_a_tab_is_in_the_best_language_that_its_browser_accepts(host, accepted, code):
    assert language_in(document(host, accepted)) == code


def test_two_tabs_keep_their_own_languages_and_a_translation_is_escaped(host):
    german = document(host, "de")
    english = document(host, "en")
    assert 'data-copied="Kopiert."' in german
    for html, code, label in ((german, "de", "Menü &lt;&#34;&amp;&gt;"), (english, "en", "Menu")):
        reply = json.loads(post(host, html, "", type="start", earlier="").text)
        assert reply["language"] == code
        assert f'aria-label="{label}"' in reply["html"]


def test_the_learners_choice_comes_before_the_browsers_and_the_servers_before_both(host):
    host.journal.remember("language", "de")
    assert language_in(document(host, "en")) == "de"
    journal = Journal()
    journal.remember("language", "de")
    face = BrowserFace(journal, lambda journal: Context(COURSE, journal), None, catalogue.language_of("en"))
    assert language_in(face.open("/", ["de"]).html) == "en"


def test_refusals_are_in_the_readers_language(host):
    assert post(host, document(host, "de"), "de", type="dance").text == "Das ist kein Ereignis."
    refused = host.request("POST", "/event", headers={"Accept-Language": "de", "Origin": "null"})
    assert refused.text == "Das darf nur die eigene Seite."

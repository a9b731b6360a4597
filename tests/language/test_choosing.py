"""A learner chooses a language from the home screen, and everything follows at once."""

import ctypes
import plistlib
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.helpers.learner import Learner
from tests.helpers.made_up_languages import locales  # noqa: F401
from tests.helpers.tabs import Host, Page
from tutor.activities.core.events import Chose
from tutor.cli import system_language
from tutor.language.catalogue import nearest_code

pytestmark = pytest.mark.usefixtures("locales")


def choosing(code, **options):
    learner = Learner(**options)
    learner.do("language")
    learner.send(Chose(f"language-{code}"))
    return learner


def test_the_list_has_each_languages_own_name_and_reads_no_catalogue(locales):  # noqa: F811
    (locales / "eo").mkdir()
    (locales / "eo" / "nameless.ftl").write_text("home-progress = Progreso\n")
    learner = Learner()
    learner.do("language")
    assert learner.labels == ["Deutsch", "English", "eo", "简体中文"]
    assert learner.view.highlighted == 1
    assert [path.parent.name for path in locales.glob("*/compiled.json")] == ["en"]


def test_a_choice_is_kept_and_shown_at_once_with_the_warning_in_that_language():
    learner = choosing("de")
    assert "Fortschritt" in learner.labels
    assert learner.notices == ["Ungeprüft."]
    assert learner.journal.note("language") == "de"
    learner.do("language")
    assert learner.said == "Sprache Ungeprüft."
    learner.send(Chose("language-en"))
    assert "Fortschritt" not in learner.labels
    assert learner.notices == ["Ungeprüft."]


def test_a_language_that_was_not_fetched_says_so_and_changes_nothing():
    learner = choosing("de", unfetched_languages={"de"})
    assert "could not be loaded: Deutsch" in learner.notices[0]
    assert (learner.journal.note("language"), learner.view.heading) == ("", "Language")


def test_a_broken_language_names_the_place_and_changes_nothing(locales):  # noqa: F811
    (locales / "de" / "broken.ftl").write_text("home-course = { $\n")
    learner = choosing("de")
    assert "broken.ftl:1: " in learner.notices[0]
    assert (learner.journal.note("language"), learner.view.heading) == ("", "Language")


def test_a_fixed_language_offers_no_choice_and_follows_none():
    learner = Learner(is_language_fixed=True)
    learner.journal.remember("language", "de")
    learner.send(Chose("progress"))
    assert learner.session.context.language.code == "en"
    learner.do("back")
    assert not learner.can("language")


def test_another_tab_follows_with_the_scripts_words_and_a_restart_keeps_the_choice(tmp_path):
    with closing(Host(tmp_path)) as host:
        first, second = Page(host, "/"), Page(host, "/")
        first.choose("language", "language-de")
        assert first.notices == ["Ungeprüft."]
        reply = second.deliver(second.make(type="refresh", language="en")).reply
        assert "Fortschritt" in second.said
        assert reply["language"] == "de"
        assert 'data-copied="Kopiert."' in reply["scriptWords"]
        assert "Keine Verbindung." in reply["scriptWords"]
        assert second.deliver(second.make(type="refresh", language="de")).reply["scriptWords"] == ""
        host.restart()
        assert "Fortschritt" in Page(host, "/").said


@pytest.mark.parametrize(
    ("wish", "code"), [("zh-TW", "zh"), ("zh-Hans-CN", "zh"), ("pt_PT.UTF-8", "pt-BR"), ("C", None)]
)
def test_a_wish_gets_the_nearest_language(wish, code):
    assert nearest_code(wish, ["en", "pt-BR", "zh"]) == code


@pytest.fixture
def no_variables(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def test_windows_is_asked_for_its_language_unless_a_variable_is_set(no_variables, monkeypatch):
    windows = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0407))
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    assert system_language.system_wishes() == ["de_DE"]
    monkeypatch.setenv("LANG", "pl_PL.UTF-8")
    assert system_language.system_wishes() == ["pl_PL.UTF-8"]


@pytest.mark.parametrize(
    ("content", "wishes"),
    [
        (plistlib.dumps({"AppleLanguages": ["fr-CA", "en-CA"]}, fmt=plistlib.FMT_BINARY), ["fr-CA", "en-CA"]),
        (plistlib.dumps({}), []),
        (b"<?xml broken", []),
    ],
    ids=["chosen", "unset", "damaged"],
)
def test_macos_is_asked_for_its_languages(content, wishes, no_variables, monkeypatch, tmp_path):
    preferences = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(content)
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform="darwin"))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert system_language.system_wishes() == wishes

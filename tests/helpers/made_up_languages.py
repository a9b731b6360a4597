"""A tutor whose only other languages are a few made-up messages."""

import shutil

import pytest

from tutor.language import catalogue

MADE_UP = {
    "de": """
language-name = Deutsch
language-title = Sprache
language-unchecked = Ungeprüft.
home-progress = Fortschritt
join-heading = Mitmachen
join-go-on = Weiter
page-copied = Kopiert.
page-offline = Keine Verbindung.
teacher-pupils = Kinder
""",
    "zh": "language-name = 简体中文\nhome-progress = 进度\n",
}


@pytest.fixture
def locales(tmp_path, monkeypatch):
    """The folder of the languages, which are English and the made-up ones."""
    folder = tmp_path / "locales"
    shutil.copytree(catalogue.LOCALES / "en", folder / "en")
    for code, messages in MADE_UP.items():
        (folder / code).mkdir()
        (folder / code / "language.ftl").write_text(messages, encoding="utf-8")
    monkeypatch.setattr(catalogue, "LOCALES", folder)
    catalogue.language_of.cache_clear()
    yield folder
    catalogue.language_of.cache_clear()

"""This module gives the form of a reply, which is ready to be written as JSON. `static/link.js` has the same form."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from typing import NotRequired, TypedDict

from tutor.activities.core.effects import Copy, Download, FaceEffect, Notify, Wait
from tutor.drawing.files import file_text
from tutor.errors import printable
from tutor.language.formatter import Language


class Notice(TypedDict):
    """A passing message to show over the view."""

    words: str
    isWarning: bool


class OfferedFile(TypedDict):
    """A file for the browser to save."""

    name: str
    text: str
    isBase64: NotRequired[bool]  # If so, the text stands for the file's bytes.


class ScriptEffects(TypedDict):
    """What the page's script is asked to do, besides showing the view."""

    notices: list[Notice]
    clear: NotRequired[bool]  # If so, the notices that are on show go first.
    wait: NotRequired[float | None]  # The script sends a tick after so many seconds. None calls its timer off.
    copy: NotRequired[str]
    download: NotRequired[OfferedFile]


class Reply(ScriptEffects):
    """The answer to one message."""

    html: str
    language: str
    scriptWords: str  # This HTML has the script's own words. It is empty unless the script's are in another language.
    tab: str
    view: str  # The script stamps each event with this, to say which view the event was made on.
    step: int  # This numbers the step of the browser's history that the tab is at.
    address: str
    isAfresh: bool  # If so, the tab had been forgotten, and was opened again at its address.
    isSearching: bool  # If so, the script waits for the search and then sends `found`.
    isAccountedFor: NotRequired[bool]  # If so, a tab that is new has still acted on the message, or says why not.


def add_effects(asked: ScriptEffects, effects: Iterable[FaceEffect], language: Language) -> None:
    """Add an activity's effects to what the script is asked to do. Any that are not the script's are passed over."""
    for effect in effects:
        match effect:
            case Wait():
                asked["wait"] = effect.seconds_in(language)
            case Notify(words, is_warning) if words:
                asked["notices"].append(Notice(words=printable(language.text(words)), isWarning=is_warning))
            case Notify():
                asked["notices"] = []
                asked["clear"] = True
            case Copy(words):
                asked["copy"] = language.text(words)
            case Download(name, bytes(data)):
                asked["download"] = OfferedFile(name=name, text=b64encode(data).decode(), isBase64=True)
            case Download(name, content) if not isinstance(content, bytes):
                asked["download"] = OfferedFile(name=name, text=file_text(content, language))

"""This module is the site's host of the page. `tutor_worker.js` calls it for each message."""

from __future__ import annotations

import json
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from tutor.activities.core.context import Context
from tutor.activities.menus.language_list import choice_id_of
from tutor.errors import printable
from tutor.language.catalogue import ENGLISH, LANGUAGE_NOTE, language_of, nearest_code
from tutor.language.formatter import Language
from tutor.language.message import Message, Words
from tutor.page.face import BrowserFace
from tutor.page.messages import BadMessageError, ScriptMessage, TooLargeError
from tutor.page.replies import Notice
from tutor.progress.storage.journal import Journal
from tutor.site.course import site_course
from tutor.site.worker.folder import PROGRESS_FILE, Files, MirroredFolder
from tutor.site.worker.searches import PostedJob, PostingRunner

# These are HTTP's statuses, which the page's script knows from the server.
_OK = 200
_REFUSED = 400
_FAULT = 500
_FAULT_WORDS = Message("site-fault")


class Response(TypedDict):
    """The answer to a message. Its text is a reply as JSON, or else a sentence that says why there is none."""

    status: int
    text: str


class Consequences(TypedDict):
    """What the page must do about a message, besides showing its reply."""

    written: Files
    removed: list[str]
    job: PostedJob | None


class SiteHost:
    """One page's tutor. Its files are in the working directory, so that a message names a file and never a path."""

    def __init__(self, files: Files, languages: Sequence[str], wishes: Sequence[str], forced: str = "") -> None:
        """`languages` are all that the site has, fetched or not. A `forced` one overrules every wish."""
        self._folder = MirroredFolder(Path())
        self._folder.load(files)
        self._languages = languages
        self._unfetched = set(languages) - {ENGLISH}
        self._wishes = wishes
        self._forced = forced
        self._runner = PostingRunner()
        course = site_course()
        self._face = _SiteFace(
            Journal(Path(PROGRESS_FILE)),
            lambda journal: Context(
                course, journal, in_browser=True, storage_may_vanish=True, unfetched_languages=self._unfetched
            ),
            self._runner,
        )
        self._face.is_language_fixed = bool(forced)

    def load(self, files: Files) -> None:
        """Take the files that another tab has stored."""
        self._folder.load(files)

    def finish_search(self, number: int, pickled_outcome: bytes) -> None:
        """Take what a job came to."""
        self._runner.finish(number, pickled_outcome)

    def missing_language(self) -> str:
        """Return the code of the language that is wished for, if it has yet to be fetched."""
        code = self._wished_code()
        return code if code in self._unfetched else ""

    def language_chosen_by(self, text: str) -> str:
        """Return the code of the language that a message chooses from the list, if it has yet to be fetched."""
        try:
            message = ScriptMessage.from_json(text)
            choice_id = message.text("id") if message.kind == "chose" else ""
        except (BadMessageError, TooLargeError):
            return ""
        return next((code for code in self._unfetched if choice_id_of(code) == choice_id), "")

    def take_language(self, code: str) -> None:
        """Note that a language's catalogue has been unpacked, over the empty one that stood for it."""
        self._unfetched.discard(code)
        language_of.cache_clear()

    def follow_language(self) -> bool:
        """Change to the language that is wished for, or to English without it. Return whether that is a change."""
        language = language_of(ENGLISH if self.missing_language() else self._wished_code())
        is_change = language is not self._face.language
        self._face.language = language
        for tab in self._face.tabs.values():
            tab.session.context.language = language
        return is_change

    def answer(self, text: str) -> Response:
        """Act on a message from the page's script. A fault gets one plain sentence, and its traceback is logged."""
        try:
            reply = self._face.answer(ScriptMessage.from_json(text))
        except (BadMessageError, TooLargeError) as error:
            return Response(status=_REFUSED, text=self._text(error.words))
        except Exception:
            traceback.print_exc()
            return self._recover(json.loads(text).get("address", "/"))
        return Response(status=_OK, text=json.dumps(reply))

    def take_consequences(self) -> Consequences:
        """Return what has to be stored, and the job that should now be running."""
        written, removed = self._folder.take_changes()
        return Consequences(written=written, removed=removed, job=self._runner.wanted_job)

    def _recover(self, address: str) -> Response:
        """Open the tab again, since a fault may have left it in any state. If its address fails too, go home."""
        for tried in (address, "/"):
            self._face.drop_idle_tabs(0)
            try:
                reply = self._face.answer(ScriptMessage({"type": "start", "tab": "", "earlier": "", "address": tried}))
            except Exception:
                traceback.print_exc()
                continue
            reply["notices"] = [Notice(words=self._text(_FAULT_WORDS), isWarning=True)]
            return Response(status=_OK, text=json.dumps({**reply, "isAccountedFor": True}))
        return Response(status=_FAULT, text=self._text(_FAULT_WORDS))

    def _wished_code(self) -> str:
        wishes = [self._forced, self._face.journal.note(LANGUAGE_NOTE), *self._wishes]
        return next(filter(None, (nearest_code(wish, self._languages) for wish in wishes if wish)), ENGLISH)

    def _text(self, words: Words) -> str:
        return printable(self._face.language.text(words))


class _SiteFace(BrowserFace):
    """A face whose host chooses the language, since only the host knows which have been fetched."""

    language = language_of(ENGLISH)
    offers_links = True

    def language_for(self, wishes: Sequence[str]) -> Language:
        return self.language

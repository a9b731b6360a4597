"""This module is the page's whole interface to a host: it opens documents and answers their scripts."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.activities.core.context import Context
from tutor.activities.core.view import View
from tutor.language.catalogue import LANGUAGE_NOTE, preferred_language
from tutor.language.formatter import Language
from tutor.language.message import Words
from tutor.page.addresses import address_for_a_friend
from tutor.page.messages import MOST_BYTES, TOO_LARGE, ScriptMessage
from tutor.page.rendering import TEMPLATES
from tutor.page.replies import Reply
from tutor.page.searches import RunningSearch, SearchRunner
from tutor.page.tab import Tab
from tutor.progress.storage.journal import Journal

MOST_TABS = 16
IDLE_SECONDS = 2 * 3600

ContextMaker = Callable[[Journal], Context]


class Document(NamedTuple):
    """A whole HTML document. If nothing was at its address, it shows the home screen and says so."""

    html: str
    is_found: bool


@dataclass
class ClassLinks:
    """The links that a class adds to a learner's views. Their addresses are the host's own."""

    pupil_name: str = ""
    sign_out_address: str = ""  # A pupil goes there to hand the device to someone else.
    join_address: str = ""  # Someone at the teacher's browser goes there to have their answers saved.
    mistakes_address: str = ""  # A teacher goes there to return to the class's mistakes.


class BrowserFace:
    """One learner's tutor in a browser, with all of their tabs.

    A host calls `open` for each document that the browser loads, and `answer` for each message from its script. Every
    call returns at once. `wishes` are always the codes of the languages that the browser asks for, the likeliest first.
    """

    offers_links = False  # A link is of use to a friend only if they can reach the host.

    def __init__(
        self, journal: Journal, make_context: ContextMaker, runner: SearchRunner, language: Language | None = None
    ) -> None:
        """Each tab gets a context of its own. A `language` overrules both the learner's choice and the browser's."""
        self.journal = journal
        self.class_links = ClassLinks()
        self.tabs: dict[str, Tab] = {}
        self.is_closed = False
        self.is_language_fixed = language is not None
        self.at_board_since = time.monotonic()  # The learner came to their latest activity with a board at this time.
        self._board_heading: Words | None = None
        self._left_at = -math.inf
        self._make_context = make_context
        self._runner = runner
        self._language = language

    def language_for(self, wishes: Sequence[str]) -> Language:
        """Return the language in which a new tab would be shown."""
        return self._language or preferred_language([self.journal.note(LANGUAGE_NOTE), *wishes])

    def open(self, address: str, wishes: Sequence[str] = (), root: str = "") -> Document:
        """Open a new tab at an address, such as "/lesson/the-bridge", and return its document.

        `root` is the relative URL from the document to the folder that holds `static/`, such as "../".
        """
        tab = self._new_tab(wishes)
        is_found = tab.open_at(address)
        view = tab.session.view()
        html = self._render("page", tab, view, root=root, most_bytes=MOST_BYTES, too_large=TOO_LARGE)
        return Document(html, is_found)

    def answer(self, message: ScriptMessage, wishes: Sequence[str] = ()) -> Reply:
        """Act on a message and return the reply. Raises BadMessageError or TooLargeError if the message is unfit.

        A message that comes twice is acted on once. If its tab has been forgotten, because it was idle for too long or
        the host has restarted, the message is not acted on, and the tab is opened afresh at its address.
        """
        tab = self._tab_of(message, wishes)
        is_afresh = tab is None
        if tab is None:
            tab = self._new_tab(wishes)
        serial = message.optional_text("serial")
        is_repeat = bool(serial) and tab.note_serial(serial)
        if is_afresh and message.kind == "start":
            tab.open_at(message.text("address"))
        elif is_afresh:
            tab.visit(message.text("address"))
        elif not is_repeat:
            _deliver(message, tab)
        if message.wants_stillness:
            tab.session.context.is_animated = False
        reply = self._reply(tab, is_afresh=is_afresh, is_repeat=is_repeat)
        if message.optional_text("language") not in ("", tab.language.code):
            reply["scriptWords"] = TEMPLATES.render("script_words", tab.language, too_large=TOO_LARGE)
        if message.kind != "refresh":  # The script sends that by itself, even when the learner has wandered off.
            tab.used_at = time.monotonic()
            self._note_activity(tab)
        return reply

    def running_search(self, tab_id: str) -> RunningSearch | None:
        """Return a tab's search, so that the host can tell the script when it ends."""
        tab = self.tabs.get(tab_id)
        return tab.search.running if tab else None

    def pause_search(self, tab_id: str) -> None:
        """Stop working for a tab that seems to have been closed. Its search starts again if it is heard from."""
        if tab := self.tabs.get(tab_id):
            tab.search.pause()

    def latest_tab(self) -> Tab | None:
        """Return the tab that the learner used last, if any is in use."""
        live_tabs = [tab for tab in self.tabs.values() if tab.is_live and tab.used_at > self._left_at]
        return max(live_tabs, key=lambda tab: tab.used_at, default=None)

    def note_leaving(self) -> None:
        """Note that the learner has signed out, so that no tab counts as in use until it is used again."""
        self._left_at = time.monotonic()
        self._board_heading = None

    def _note_activity(self, tab: Tab) -> None:
        """Note when the learner comes to another activity's board. A reload, a menu or a second tab is no change."""
        heading, is_at_board, _, _ = tab.whereabouts
        if is_at_board and heading != self._board_heading:
            self._board_heading = heading
            self.at_board_since = time.monotonic()

    def drop_idle_tabs(self, seconds: float = IDLE_SECONDS) -> None:
        """Forget the tabs that have not been used for so long, and call off their searches."""
        for tab in list(self.tabs.values()):
            if time.monotonic() - tab.used_at >= seconds:
                self._drop(tab)

    def close(self) -> None:
        """Forget every tab, and close the journal."""
        self.is_closed = True
        self.drop_idle_tabs(0)
        self.journal.close()

    def _new_tab(self, wishes: Sequence[str]) -> Tab:
        """At the limit another tab is dropped: first any whose script never ran, and then the longest idle."""
        if len(self.tabs) >= MOST_TABS:
            self._drop(min(self.tabs.values(), key=lambda tab: (tab.is_live, tab.used_at)))
        context = self._make_context(self.journal)
        context.language = self.language_for(wishes)
        context.is_language_fixed = self.is_language_fixed
        tab = Tab(context, self.journal, self._runner)
        self.tabs[tab.id] = tab
        return tab

    def _drop(self, tab: Tab) -> None:
        tab.search.pause()
        del self.tabs[tab.id]

    def _tab_of(self, message: ScriptMessage, wishes: Sequence[str]) -> Tab | None:
        """Return the tab that a message is for. After a reload that is the earlier tab, which goes on as it was."""
        tab = self.tabs.get(message.text("tab"))
        earlier = self.tabs.get(message.text("earlier")) if message.kind == "start" else None
        if earlier is None or earlier is tab:
            return tab
        if tab:
            self._drop(tab)
        earlier.resume(self.language_for(wishes))
        return earlier

    def _reply(self, tab: Tab, *, is_afresh: bool, is_repeat: bool) -> Reply:
        html = self._render("view", tab, tab.show())
        effects = tab.take_effects(again=is_repeat)
        return {
            **effects,
            "html": html,
            "language": tab.language.code,
            "scriptWords": "",
            "tab": tab.id,
            "view": tab.view_name,
            "step": tab.step,
            "address": tab.address,
            "isAfresh": is_afresh,
            "isAccountedFor": False,
            "isSearching": tab.search.running is not None,
        }

    def _render(self, template: str, tab: Tab, view: View, **values: object) -> str:
        front_serial, view_serial = tab.session.serials
        return TEMPLATES.render(
            template,
            tab.language,
            tab=tab,
            view=view,
            front_serial=front_serial,
            view_serial=view_serial,
            class_links=self.class_links,
            friends_address=self.offers_links and address_for_a_friend(tab.session.stack[-1].place),
            **values,
        )


def _deliver(message: ScriptMessage, tab: Tab) -> None:
    match message.kind:
        case "start" | "refresh":
            tab.catch_up()
        case "visit":
            tab.visit(message.text("address"), message.step)
        case "tick":
            tab.tick()
        case "found":
            tab.take_search_outcome()
        case _:
            tab.act(message.event(), message.optional_text("view"))

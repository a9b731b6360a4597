"""One learner's stack of activities. A face sends it events, carries out its effects, and draws its view."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from tutor.activities import routes
from tutor.activities.core.context import LIGHT_THEME, Activity, Context, HasAddress, HasDraft
from tutor.activities.core.effects import (
    Effect,
    FaceEffect,
    ForgetGame,
    ForgetMistake,
    Go,
    Keep,
    KeepAttempt,
    Leave,
    MarkDone,
    Notify,
    Remember,
    ReplaceProgress,
    Revise,
    Search,
    Wait,
    Write,
)
from tutor.activities.core.events import Chose, Event, Failed, Found, Shown
from tutor.activities.core.places import CommandPalette, Help, Menu, Place
from tutor.activities.core.staleness import ViewCounter
from tutor.activities.core.view import Layout, View
from tutor.errors import TutorError
from tutor.language.catalogue import LANGUAGE_NOTE, language_of, nearest_code
from tutor.language.message import Message
from tutor.progress.storage.journal import Journal

MOST_OPEN = 30


class Open(NamedTuple):
    """An activity on the stack."""

    serial: int
    activity: Activity
    opened_at: Place

    @property
    def place(self) -> Place:
        """The place that would open the activity again as it now is."""
        return self.activity.place() if isinstance(self.activity, HasAddress) else self.opened_at


class Session:
    """One learner's open activities, with the home screen at the bottom.

    Only the activity in front is given events. One that is covered loses its search and its timer, and asks for them
    again when it comes back.
    """

    def __init__(self, context: Context, journal: Journal) -> None:
        self.context = context
        self.journal = journal
        self._take_settings()
        self._chosen_language = journal.note(LANGUAGE_NOTE)  # The face has already taken this into account.
        self.stack = [Open(next(context.serials), routes.open_place(context, Menu.HOME), Menu.HOME)]
        self._held: list[Write] = []
        self._views = ViewCounter()
        self._behind: tuple[View, int] | None = None  # This is the view beneath a dialog, and its activity's serial.

    def _take_settings(self) -> None:
        self.context.is_animated &= self.journal.note("animation") != "off"
        self.context.walks_first = self.journal.note("walk") == "on"
        self.context.is_dark = self.journal.note("theme") != LIGHT_THEME

    def _follow_language(self) -> None:
        """Change language if the record has a new choice, whether it was made here, in another tab or by an import."""
        chosen = self.journal.note(LANGUAGE_NOTE)
        if chosen == self._chosen_language or self.context.is_language_fixed:
            return
        self._chosen_language = chosen
        code = nearest_code(chosen)
        if code and code not in self.context.unfetched_languages:
            self.context.language = language_of(code)

    @property
    def activity(self) -> Activity:
        """The activity in front."""
        return self.stack[-1].activity

    def start(self, place: Place | None = None) -> list[FaceEffect]:
        """Open a place over the home screen, if one is given, and say whether any lessons were left out."""
        effects: list[Effect] = [Go(place)] if place else []
        problems = self.context.course.problems
        if problems and not self.context.is_in_class:  # A class's teacher is told on their own page.
            effects.append(Notify(Message("session-lessons-left-out", problem=str(problems[0]))))
        return self._settle(effects)

    def handle(self, event: Event, made_on: int | None = None) -> list[FaceEffect]:
        """Give an event to the activity in front, unless it was aimed at something that has since changed.

        `made_on` is the `view_number` that was on screen when the learner made the event.
        """
        if self._is_behind or self.is_stale(event, made_on):
            return self.catch_up()
        effects = self._settle(self._effects_of(event))
        return effects + self.catch_up()  # Another process may have written between the check and our own write.

    def _effects_of(self, event: Event) -> list[Effect]:
        """Return what an event asks for. Help and the palette are on offer over every activity."""
        opened_at = self.stack[-1].opened_at
        match event:
            case Chose("help") if isinstance(opened_at, Help):
                return [Leave()]
            case Chose("help"):
                view = self.view()
                return [Go(Help((view.dialog or view).help_topic), instead=isinstance(opened_at, CommandPalette))]
            case Chose("palette", pointed):
                view = self.view()
                return [] if view.dialog else [Go(CommandPalette(view.commands, pointed))]
        return self.activity.handle(event)

    def is_stale(self, event: Event, made_on: int | None) -> bool:
        """Return whether the event was made on a view whose controls, board or entry have since changed."""
        return made_on is not None and self._views.is_stale(event, made_on)

    @property
    def _is_behind(self) -> bool:
        return isinstance(self.activity, HasDraft) and self.activity.is_behind

    def catch_up(self) -> list[FaceEffect]:
        """Bring the activity in front up to date, if another tab has gone on with what it shows."""
        return self._settle(self._catching_up())

    def _catching_up(self) -> list[Effect]:
        if isinstance(self.activity, HasDraft) and self.activity.is_behind:
            return [Search(None), Wait(None), *self.activity.catch_up()]
        return []

    def go(self, place: Place) -> list[FaceEffect]:
        """Open a place over the activity in front."""
        return self._settle([Go(place)])

    def follow_link(self, place: Place) -> list[FaceEffect]:
        """Open a place, but keep what that would write out of the record until `release_writes`."""
        return self._settle([Go(place)], holds_writes=True)

    def restore(self, stack: list[Open]) -> list[FaceEffect]:
        """Go back to activities that were open before."""
        self.stack = stack.copy()
        return self._settle(self._brought_back())

    def release_writes(self) -> None:
        """Make the writes that following a link asked for, now that the learner has acted."""
        self._write_together(self._held)
        self._held = []

    def view(self) -> View:
        """Return what to show now. A dialog comes as part of the nearest view beneath it that is not one."""
        view = self.activity.view()
        if view.layout is Layout.DIALOG:
            if self._behind is None:
                views = ((opened.activity.view(), opened.serial) for opened in reversed(self.stack))
                self._behind = next(
                    (beneath, serial) for beneath, serial in views if beneath.layout is not Layout.DIALOG
                )
            view = replace(self._behind[0], dialog=view)
        self._views.count(view, self.stack[-1].serial)
        return view

    @property
    def view_number(self) -> int:
        """The number of the view that `view` last returned."""
        return self._views.latest

    @property
    def serials(self) -> tuple[int, int]:
        """The serial of the activity in front, and that of the one whose view lies beneath any dialog."""
        in_front = self.stack[-1].serial
        return in_front, self._behind[1] if self._behind else in_front

    def _brought_forward(self) -> list[Effect]:
        self._behind = None
        return [Search(None), Wait(None), *self.activity.handle(Shown())]

    def _brought_back(self) -> list[Effect]:
        """Return to an activity that was covered or left, which may have fallen behind meanwhile."""
        self._behind = None
        return self._catching_up() or self._brought_forward()

    def _settle(self, effects: list[Effect], *, holds_writes: bool = False) -> list[FaceEffect]:
        """Carry out the session's own effects, and return the rest. Writes are made before the screen changes."""
        waiting = deque(effects)
        for_face: list[FaceEffect] = []
        writes: list[Write] = []
        write = self._held.extend if holds_writes else self._write_together
        while waiting:
            effect = waiting.popleft()
            if isinstance(effect, Write):
                writes.append(effect)
            elif isinstance(effect, Go | Leave):
                write(writes)
                writes = []
                waiting += self._enter(effect) if isinstance(effect, Go) else self._leave(effect)
            elif isinstance(effect, ReplaceProgress):
                waiting += self.activity.handle(self._replace_progress(effect))
            else:
                for_face.append(effect)
        write(writes)
        self._follow_language()
        return [*for_face, *map(Notify, self.journal.take_warnings())]

    def _replace_progress(self, effect: ReplaceProgress) -> Found | Failed:
        try:
            self.journal.replace(effect.file, effect.copy_at)
        except TutorError as error:
            return Failed(error)
        self._take_settings()
        return Found(effect)

    def _write_together(self, writes: list[Write]) -> None:
        """Make all of these writes or none, so that an answer and what follows from it are never parted."""
        # Of two revisions of one draft, it is the first that builds on what the record holds.
        builds_on = {write.name: write.builds_on for write in reversed(writes) if isinstance(write, Revise)}
        with self.journal.together(builds_on):
            for write in writes:
                self._write(write)

    def _write(self, effect: Write) -> None:
        match effect:
            case KeepAttempt(attempt, setting):
                self.journal.record(attempt, setting)
            case Keep(item):
                self.journal.keep(item)
            case ForgetGame(key):
                self.journal.forget_game(key)
            case ForgetMistake(key):
                self.journal.forget_mistake(key)
            case MarkDone(key):
                self.journal.mark_done(key)
            case Remember(name, value) | Revise(name, value):
                self.journal.remember(name, value)

    def _close_front(self) -> None:
        """Close the activity in front, unless it is the home screen."""
        if len(self.stack) > 1:
            self.stack.pop()

    def _leave(self, leave: Leave) -> list[Effect]:
        self._close_front()
        is_followed = leave.then is not None and not self._is_behind
        effects = self._brought_back()
        if leave.then and is_followed:
            effects += self.activity.handle(leave.then)
        return effects

    def _enter(self, go: Go) -> list[Effect]:
        staying_open = len(self.stack) - 1 if go.instead else len(self.stack)
        if staying_open >= MOST_OPEN:
            return [Notify(Message("session-too-many-screens", most=MOST_OPEN))]
        try:
            activity = routes.open_place(self.context, go.place)
        except TutorError as error:
            return [Notify(error.words)]
        if go.instead:
            self._close_front()
        self.stack.append(Open(next(self.context.serials), activity, go.place))
        return self._brought_forward()

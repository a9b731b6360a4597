"""One learner's stack of activities. A face sends it events, carries out its effects, and draws its view."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from tutor.activities import routes
from tutor.activities.context import LIGHT_THEME, Activity, Context, Wandering
from tutor.activities.effects import (
    Effect,
    FaceEffect,
    ForgetGame,
    Go,
    Keep,
    KeepAttempt,
    Leave,
    MarkDone,
    Notify,
    Remember,
    Search,
    Wait,
    Write,
)
from tutor.activities.events import Event, Shown
from tutor.activities.places import Menu, Place
from tutor.activities.view import Layout, View
from tutor.errors import TutorError
from tutor.progress.journal import Journal

MOST_OPEN = 30


class Open(NamedTuple):
    serial: int
    activity: Activity
    opened_at: Place | None = None

    @property
    def place(self) -> Place | None:
        return self.activity.place() if isinstance(self.activity, Wandering) else self.opened_at


class Session:
    """Only the activity in front has events. One that is covered loses its search and its timer, and asks again."""

    def __init__(self, context: Context, journal: Journal) -> None:
        self.context, self.journal = context, journal
        context.is_animated &= journal.setting("animation") != "off"
        context.walks_first = journal.setting("walk") == "on"
        context.is_dark = journal.setting("theme") != LIGHT_THEME
        self.stack = [Open(next(context.serials), routes.open_place(context, Menu.HOME), Menu.HOME)]
        self._held: list[Write] | None = None
        self._behind: tuple[View, int] | None = None  # what a dialog is over, and whose it is

    @property
    def activity(self) -> Activity:
        return self.stack[-1].activity

    def start(self, place: Place | None = None) -> list[FaceEffect]:
        warnings: list[Effect] = [
            Notify(f"Some lessons are left out. {problem} 'hive-tutor check PATH' lists every problem.")
            for problem in self.context.course.problems[:1]
        ]
        return self._settle([*([Go(place)] if place else []), *warnings])

    def handle(self, event: Event) -> list[FaceEffect]:
        return self._settle(self.activity.handle(event))

    def go(self, place: Place) -> list[FaceEffect]:
        return self._settle([Go(place)])

    def push(self, activity: Activity) -> list[FaceEffect]:
        """Open an activity of the face's own, such as its help."""
        self.stack.append(Open(next(self.context.serials), activity))
        return self._settle(self._brought_forward())

    def restore(self, stack: list[Open]) -> list[FaceEffect]:
        """Go back to activities that were open before."""
        self.stack = stack.copy()
        return self._settle(self._brought_forward())

    def hold_writes(self) -> None:
        """Keep everything out of the journal until `release_writes`, as when only a link has been followed."""
        self._held = self._held or []

    def release_writes(self) -> None:
        held, self._held = self._held or [], None
        for effect in held:
            self._write(effect)

    def view(self) -> View:
        """A dialog comes as part of the nearest view beneath it that is not one."""
        front = self.activity.view()
        if front.layout is not Layout.DIALOG:
            return front
        if self._behind is None:
            views = ((one.activity.view(), one.serial) for one in reversed(self.stack))
            self._behind = next(pair for pair in views if pair[0].layout is not Layout.DIALOG)
        return replace(self._behind[0], dialog=front)

    @property
    def serials(self) -> tuple[int, int]:
        """Numbers for the activity in front, and for the one that the last view was of."""
        return self.stack[-1].serial, self._behind[1] if self._behind else self.stack[-1].serial

    def _brought_forward(self) -> list[Effect]:
        self._behind = None
        return [Search(None), Wait(None), *self.activity.handle(Shown())]

    def _settle(self, effects: list[Effect]) -> list[FaceEffect]:
        waiting, for_face = deque(effects), list[FaceEffect]()
        while waiting:
            match effect := waiting.popleft():
                case KeepAttempt() | Keep() | ForgetGame() | MarkDone() | Remember():
                    (self._write if self._held is None else self._held.append)(effect)
                case Go():
                    waiting += self._enter(effect)
                case Leave(then):
                    del self.stack[max(len(self.stack) - 1, 1) :]
                    waiting += [*self._brought_forward(), *(self.activity.handle(then) if then else [])]
                case _:
                    for_face.append(effect)
        return [*for_face, *map(Notify, self.journal.take_warnings())]

    def _write(self, effect: Write) -> None:
        match effect:
            case KeepAttempt(attempt, setting):
                self.journal.record(attempt, setting)
            case Keep(item):
                self.journal.keep(item)
            case ForgetGame(key):
                self.journal.forget_game(key)
            case MarkDone(key):
                self.journal.mark_done(key)
            case Remember(name, value):
                self.journal.remember(name, value)

    def _enter(self, go: Go) -> list[Effect]:
        if len(self.stack) - go.instead >= MOST_OPEN:
            return [Notify(f"{MOST_OPEN} screens are open, one over another, which is the limit. Go back first.")]
        try:
            activity = routes.open_place(self.context, go.place)
        except TutorError as error:
            return [Notify(str(error))]
        if go.instead:
            del self.stack[max(len(self.stack) - 1, 1) :]
        self.stack.append(Open(next(self.context.serials), activity, go.place))
        return self._brought_forward()

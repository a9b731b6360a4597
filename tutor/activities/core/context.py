"""What every activity is given, and what each must be."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import Random
from typing import Protocol, runtime_checkable

from tutor.activities.core.effects import Effect
from tutor.activities.core.events import Event
from tutor.activities.core.places import Place, Review
from tutor.activities.core.view import View
from tutor.course.files.contents import Course
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language
from tutor.progress.storage.journal import Progress
from tutor.progress.summary.work import Work

DARK_THEME, LIGHT_THEME = "hive-dark", "hive-light"  # as they are stored


class Activity(Protocol):
    def handle(self, event: Event) -> list[Effect]: ...

    def view(self) -> View: ...


@runtime_checkable
class HasAddress(Protocol):
    """An activity that moves on from the place where it was opened."""

    def place(self) -> Place:
        """One that would open it much as it now is."""


@runtime_checkable
class HasDraft(Protocol):
    """An activity that works on something in the learner's record, which another tab may change."""

    @property
    def is_behind(self) -> bool:
        """Whether the record has changed since this activity last read or wrote it."""

    def catch_up(self) -> list[Effect]:
        """Show what the record now holds, and say so."""


@dataclass
class Context:
    course: Course
    progress: Progress
    random: Random = field(default_factory=Random)
    language: Language = field(default_factory=partial(language_of, ENGLISH))  # Only a face makes text with it.
    is_animated: bool = True
    is_dark: bool = True
    walks_first: bool = False  # whether a refusal opens step by step
    shows_codes: bool = False
    queen_first: bool = False
    engine: str | None = None
    in_browser: bool = False  # if so, no file of this machine's may be named, and the theme is the system's
    profiles: Callable[[], list[str]] | None = None  # those that can be switched to, where that is possible
    profile: str = ""
    set_work: Callable[[], list[Work]] = list  # by a teacher
    is_teachers: bool = False  # whether it is for showing a class its mistakes, where nothing is kept
    # What is remembered for as long as the tutor runs:
    last_review: Review | None = None
    serials: Iterator[int] = field(default_factory=count)

    def seed(self) -> int:
        return self.random.getrandbits(64)

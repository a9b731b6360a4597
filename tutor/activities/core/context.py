"""What every activity is given, and what each must be."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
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
from tutor.course.files.lesson import Lesson
from tutor.errors import TutorError
from tutor.language.catalogue import ENGLISH, language_of
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.progress.storage.progress import Progress
from tutor.progress.summary.work import Work

# These are the themes' names in the learner's record.
DARK_THEME = "hive-dark"
LIGHT_THEME = "hive-light"


class Activity(Protocol):
    """One thing that the learner can be doing, such as a lesson or a game."""

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and return what should be done about it."""

    def view(self) -> View:
        """Return what to show now, and change nothing."""


@runtime_checkable
class HasAddress(Protocol):
    """An activity that moves on from the place where it was opened."""

    def place(self) -> Place:
        """Return the place that would open this activity much as it now is."""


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
    """What all the activities of one session share: the course, the learner's record and the settings."""

    course: Course
    progress: Progress
    random: Random = field(default_factory=Random)
    language: Language = field(default_factory=partial(language_of, ENGLISH))  # Only a face makes text with it.
    is_language_fixed: bool = False  # If so, the language overrules the learner's choice, and none is offered.
    unfetched_languages: Container[str] = ()  # A static site has these, but has not been able to fetch them yet.
    is_animated: bool = True
    is_dark: bool = True
    walks_first: bool = False  # If so, a refusal opens step by step.
    shows_codes: bool = False
    queen_first: bool = False  # If so, the Queen may be a side's first piece.
    engine: str | None = None  # This is the command of a UHP engine to play against.
    in_browser: bool = False  # If so, no file of this machine's may be named, and the theme is the system's.
    storage_may_vanish: bool = False  # If so, the record is in a browser's storage, which the browser may erase.
    is_in_class: bool = False  # If so, the record is a class's, and the learner may not replace it.
    profiles: Callable[[], list[str]] | None = None  # This lists the profiles, where the learner can switch.
    profile: str = ""
    set_work: Callable[[], list[Work]] = list  # This lists the work that a teacher has set.
    is_teachers: bool = False  # If so, the session shows a class its mistakes, and nothing is kept.
    last_review: Review | None = None  # This is remembered only for as long as the session lasts.
    serials: Iterator[int] = field(default_factory=count)  # These numbers tell activities and boards apart.

    def lesson(self, lesson_id: str) -> Lesson:
        """Return the lesson that has this id. Raises TutorError if it has gone, as a class's may at any time."""
        for lesson in self.course.lessons:
            if lesson.id == lesson_id:
                return lesson
        raise TutorError(Message("class-lesson-unavailable"))

    def seed(self) -> int:
        """Return a fresh seed for a drill, an exam or a game."""
        return self.random.getrandbits(64)

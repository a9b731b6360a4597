"""What an activity asks to have done. The session sees to some, and passes the rest to the face."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.activities.core.events import Event
from tutor.activities.core.places import Place
from tutor.activities.core.values import value
from tutor.language.message import Words
from tutor.language.spelling import reading_length
from tutor.progress.record.attempt import AnsweredPosition, Attempt
from tutor.progress.record.kept import KeptGame, KeptMistake

if TYPE_CHECKING:
    from tutor.language.formatter import Language
    from tutor.scenes.handouts import Content
    from tutor.search.budget import Budget

_CHARACTERS_A_SECOND = 50


@value
class Go:
    """Open a place over the activity that asks."""

    place: Place
    instead: bool = False  # If so, the activity that asks is closed first.


@value
class Leave:
    """Close the activity that asks."""

    then: Event | None = None  # This event goes to the activity that comes to the front.


@value
class KeepAttempt:
    """Add an answer to the learner's record, with the position that it was given in."""

    attempt: Attempt
    setting: AnsweredPosition | None = None


@value
class Keep:
    """Add a game or one of its mistakes to the learner's record."""

    item: KeptGame | KeptMistake


@value
class ForgetGame:
    """Take a game out of the learner's record."""

    key: str


@value
class ForgetMistake:
    """Take one of the learner's own mistakes out of their practice."""

    key: str


@value
class MarkDone:
    """Record that a page or a puzzle is finished."""

    key: str


@value
class Remember:
    """Store a setting or a note in the learner's record."""

    name: str
    value: str


@value
class Revise:
    """Change a draft. If the record no longer holds `builds_on`, neither this nor the writes with it are made."""

    name: str
    value: str
    builds_on: str


@value
class ReplaceProgress:
    """Put a checked file in place of the learner's record, and answer with `Failed`, or `Found` of this effect."""

    file: bytes
    copy_at: int | None = None  # If the file is one that an import replaced, this is its time.


@value
class Search:
    """Run slow work in place of any other, and answer with `Found` or `Failed`. With no job, only call that off.

    The job and its result can be pickled, so that another process can run it. A job may be called off and run
    again, so it holds a seed and never a `Random`.
    """

    job: Callable[[Budget], object] | None
    is_quick: bool = False  # A quick job takes well under a second, and goes before long ones.


@value
class Wait:
    """Send `Tick` after a time, in place of any that is awaited. With no time, only call that off."""

    seconds: float | None
    reading: Words = ""  # The time that it takes to read these words is added.

    def seconds_in(self, language: Language) -> float | None:
        """Return the whole time to wait for a learner who reads this language."""
        if self.seconds is None:
            return None
        return self.seconds + reading_length(language.text(self.reading)) / _CHARACTERS_A_SECOND


@value
class Notify:
    """Show a passing message. An empty one clears those on show."""

    message: Words
    is_warning: bool = True


@value
class Copy:
    """Put a text on the clipboard."""

    text: Words


@value
class ReadFiles:
    """Run a job on this machine's files, and answer with `Found` or `Failed`."""

    job: Callable[[], object]


@value
class SaveFile:
    """Write a file on this machine, and answer with `Found` or `Failed`."""

    path: Path
    content: Content
    overwrite: bool = False


@value
class Download:
    """Hand a file to the browser, which chooses where it goes."""

    name: str
    content: Content | bytes


@value
class SwitchProfile:
    """Start again with another learner's record."""

    name: str


@value
class Quit:
    """End the program."""


FaceEffect = Search | Wait | Notify | Copy | ReadFiles | SaveFile | Download | SwitchProfile | Quit
Write = KeepAttempt | Keep | ForgetGame | ForgetMistake | MarkDone | Remember | Revise
Effect = Go | Leave | Write | ReplaceProgress | FaceEffect


class Outbox:
    """The effects that an activity and its parts have asked for since the last event."""

    def __init__(self) -> None:
        self._effects: list[Effect] = []

    def ask(self, *effects: Effect) -> None:
        """Ask for these effects, after any that have been asked for already."""
        self._effects += effects

    def asking(self, *effects: Effect) -> Callable[[], None]:
        """Return what a choice runs if all that it does is to ask for these effects."""
        return lambda: self.ask(*effects)

    def take(self) -> list[Effect]:
        """Return all that has been asked for, and empty the outbox."""
        effects = self._effects
        self._effects = []
        return effects

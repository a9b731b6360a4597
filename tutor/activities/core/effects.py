"""What an activity asks to have done. The session sees to some, and passes the rest to the face."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.activities.core.events import Event
from tutor.activities.core.places import Place
from tutor.language.message import Words
from tutor.progress.record.attempt import AnsweredPosition, Attempt
from tutor.progress.record.kept import KeptGame, KeptMistake

if TYPE_CHECKING:
    from tutor.scenes.handouts import Content
    from tutor.search.budget import Budget


@dataclass(frozen=True)
class Go:
    place: Place
    instead: bool = False  # whether the activity that asks is left first


@dataclass(frozen=True)
class Leave:
    then: Event | None = None  # for the activity that comes to the front


@dataclass(frozen=True)
class KeepAttempt:
    attempt: Attempt
    setting: AnsweredPosition | None = None


@dataclass(frozen=True)
class Keep:
    item: KeptGame | KeptMistake


@dataclass(frozen=True)
class ForgetGame:
    key: str


@dataclass(frozen=True)
class ForgetMistake:
    """Take one of the learner's own mistakes out of their practice."""

    key: str


@dataclass(frozen=True)
class MarkDone:
    key: str


@dataclass(frozen=True)
class Remember:
    name: str
    value: str


@dataclass(frozen=True)
class Revise:
    """Change a draft. If the record no longer holds `builds_on`, neither this nor the writes with it are made."""

    name: str
    value: str
    builds_on: str


@dataclass(frozen=True)
class Search:
    """Slow work, answered by `Found` or `Failed`. It replaces any other; with no job it only calls that off.

    The job and its result can be pickled, so that another process can run it.
    """

    job: Callable[[Budget], object] | None
    is_quick: bool = False  # A quick job takes well under a second, and goes before long ones.


@dataclass(frozen=True)
class Wait:
    """Answered by `Tick`. It replaces any other; with no time it only calls that off."""

    seconds: float | None


@dataclass(frozen=True)
class Notify:
    """A passing message. An empty one clears those on show."""

    message: Words
    is_warning: bool = True


@dataclass(frozen=True)
class Copy:
    text: Words


@dataclass(frozen=True)
class ReadFiles:
    """Work on this machine's files, answered by `Found` or `Failed`."""

    job: Callable[[], object]


@dataclass(frozen=True)
class SaveFile:
    """Answered by `Found` or `Failed`."""

    path: Path
    content: Content
    overwrite: bool = False


@dataclass(frozen=True)
class Download:
    """Hand a file to the browser, which chooses where it goes."""

    name: str
    content: Content


@dataclass(frozen=True)
class SwitchProfile:
    name: str


@dataclass(frozen=True)
class Quit:
    pass


FaceEffect = Search | Wait | Notify | Copy | ReadFiles | SaveFile | Download | SwitchProfile | Quit
Write = KeepAttempt | Keep | ForgetGame | ForgetMistake | MarkDone | Remember | Revise
Effect = Go | Leave | Write | FaceEffect


class Outbox:
    """The effects that an activity and its parts have asked for since the last event."""

    def __init__(self) -> None:
        self._effects: list[Effect] = []

    def ask(self, *effects: Effect) -> None:
        self._effects += effects

    def asking(self, *effects: Effect) -> Callable[[], None]:
        """What a choice runs, if that is all it does."""
        return lambda: self.ask(*effects)

    def take(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

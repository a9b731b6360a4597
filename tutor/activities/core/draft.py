"""An activity's hold on something in the learner's record that other tabs may change too."""

import secrets
from hashlib import sha256

from tutor.activities.core.effects import Outbox, Remember, Revise
from tutor.progress.record.drafts import LAST_AT_NOTE, NO_LATEST, DraftKind, draft_note, latest_id, latest_note
from tutor.progress.storage.progress import Progress


def version_of(text: str) -> str:
    """Return a short name for one state of a draft, to go in an address."""
    return sha256(text.encode()).hexdigest()[:6]


class Draft:
    """A game, an exam or a position being built, as this tab last read or wrote it.

    A draft with no id has not been stored yet, and gets one when it is first saved.
    """

    def __init__(self, progress: Progress, out: Outbox, kind: DraftKind, draft_id: str = "") -> None:
        self._progress = progress
        self._out = out
        self._kind = kind
        self.id = draft_id
        self.text = self._stored_text()

    def _stored_text(self) -> str:
        return self._progress.note(draft_note(self._kind, self.id)) if self.id else ""

    @property
    def is_behind(self) -> bool:
        """Whether another tab has changed the draft. One that has vanished with its file is simply written again."""
        return self._stored_text() not in ("", self.text)

    def catch_up(self) -> None:
        """Take the draft as it now stands in the record."""
        self.text = self._stored_text()

    def save(self, text: str) -> None:
        """Store a new state, unless another tab has stored one first."""
        self.id = self.id or secrets.token_hex(5)
        if text != self.text:
            self._out.ask(Revise(draft_note(self._kind, self.id), text, builds_on=self.text))
            self.text = text

    def make_latest(self) -> None:
        """Make this the draft that the learner is offered to go on with."""
        if latest_id(self._progress, self._kind) != self.id:
            self._out.ask(Remember(latest_note(self._kind), self.id))
        self.note_visit()

    def note_visit(self) -> None:
        """Note that the learner was last at a game or an exam, so that the home screen offers that first."""
        if self.id and self._kind is not DraftKind.POSITION and self._progress.note(LAST_AT_NOTE) != self._kind:
            self._out.ask(Remember(LAST_AT_NOTE, self._kind.value))

    def stop_being_latest(self) -> None:
        """Stop offering to go on with this draft. Another that has become the latest stays so."""
        if self._progress.note(latest_note(self._kind)) in ("", self.id):
            self._out.ask(Remember(latest_note(self._kind), NO_LATEST))

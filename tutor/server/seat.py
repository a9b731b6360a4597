"""A seat is one learner's place at the server: their face, and the wait for their progress file."""

from __future__ import annotations

from http import HTTPStatus

from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.page.face import BrowserFace, ContextMaker
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.locks import BLOCKING_SECONDS
from tutor.server.lock_wait import LockWait
from tutor.server.refusals import RefusedError
from tutor.server.searches import TaskRunner
from tutor.server.workers import Workers


def served_face(
    journal: Journal, make_context: ContextMaker, workers: Workers, language: Language | None = None
) -> BrowserFace:
    """Return a face that can share a server with others: neither its searches nor its file will hold them up."""
    journal.database.wait_at_most(BLOCKING_SECONDS)
    return BrowserFace(journal, make_context, TaskRunner(workers), language)


class Seat:
    """What the server holds for one learner."""

    def __init__(self, face: BrowserFace) -> None:
        self.face = face
        self._lock_wait = LockWait(face.journal.database.is_locked)

    async def wait_for_file(self) -> None:
        """Wait while another program has this learner's progress file locked, and hold up nobody else.

        A lock is waited for once. If it lasts, the learner carries on with a copy in memory until the file is free.
        Raises RefusedError if the face is closed meanwhile, as when its pupil is removed.
        """
        await self._lock_wait.wait()
        if self.face.is_closed:
            raise RefusedError(HTTPStatus.UNAUTHORIZED, Message("web-join-first"))
        self.face.journal.database.catch_up()

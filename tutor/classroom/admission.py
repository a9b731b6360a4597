"""This module decides who is let into a class, and as which pupil."""

from __future__ import annotations

import secrets
import time
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from tutor.classroom.classroom import Classroom
from tutor.classroom.roster import Pupil
from tutor.errors import TutorError
from tutor.language.catalogue import LANGUAGE_NOTE, nearest_code
from tutor.language.message import Message

MOST_GUESSES = 10  # So many wrong codes may come from one network address within GUESS_SECONDS, with no pause.
GUESS_SECONDS = 300
PAUSE_SECONDS = 5  # After those, the address must wait so long after each wrong code. A whole room may share it.
_TICKET_LENGTH = 32


class WrongCodeError(TutorError):
    """A class code or a personal code is wrong."""


class TooManyGuessesError(TutorError):
    """Too many wrong codes have lately come from one network address."""


class JoinForm(NamedTuple):
    """What a pupil sends to join a class, or to come back to it."""

    code: str = ""
    name: str = ""
    initial: str = ""  # This tells a pupil from another with the same first name.
    personal: str = ""  # This is the personal code of a pupil who has joined before.
    ticket: str = ""  # Each copy of the form has a secret ticket of its own.
    language: str = ""  # This is the code of the language that was chosen on the page, if one was.

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> JoinForm:
        """Return the form that has these fields. Any that are missing are empty."""
        return cls(*(fields.get(name, "") for name in cls._fields))

    def device_token(self) -> str:
        """Return the token that the form earns. A form sent twice earns the same, as the first reply may be lost."""
        if len(self.ticket) < _TICKET_LENGTH:
            return secrets.token_urlsafe(24)
        return sha256(ascii([self.ticket, self.name, self.initial, self.personal]).encode()).hexdigest()


def new_ticket() -> str:
    """Return a ticket for a new copy of the form."""
    return secrets.token_hex(_TICKET_LENGTH // 2)


class Guesses:
    """The times of the latest wrong codes from each network address."""

    def __init__(self) -> None:
        self._times: dict[str, list[float]] = {}

    def are_spent(self, address: str) -> bool:
        """Return whether an address must wait before it tries another code."""
        since = time.monotonic() - GUESS_SECONDS
        self._times = {source: times for source, times in self._times.items() if times[-1] > since}
        recent = [guessed_at for guessed_at in self._times.get(address, ()) if guessed_at > since]
        return len(recent) >= MOST_GUESSES and time.monotonic() - recent[-1] < PAUSE_SECONDS

    def add(self, address: str) -> None:
        """Count a wrong code against an address."""
        times = [*self._times.get(address, ()), time.monotonic()]
        self._times[address] = times[-MOST_GUESSES:]


class Door:
    """The way into one class. It limits the guessing of codes."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._roster = classroom.roster
        self._guesses = Guesses()

    def admit(self, form: JoinForm, network_address: str, signed_in: Pupil | None) -> str:
        """Let a device in, and return the token that it is known by from now on.

        `signed_in` is the pupil who has the device already, if any. Raises TutorError if the form is refused.
        """
        token = form.device_token()
        self._check_class_code(form, network_address)  # This comes first, so nothing is told of the class without it.
        if form.personal.strip():
            pupil = self._returning_pupil(form, network_address)
        else:
            pupil = self._named_pupil(form, token, signed_in)
        self._roster.add_device(pupil, token)
        self._classroom.write_name(pupil)
        if code := nearest_code(form.language):
            self._classroom.face_of(pupil).journal.remember(LANGUAGE_NOTE, code)
        return token

    def _check_class_code(self, form: JoinForm, network_address: str) -> None:
        if self._guesses.are_spent(network_address):
            raise TooManyGuessesError(Message("join-too-many-guesses", seconds=PAUSE_SECONDS))
        if not self._roster.is_code(form.code):
            self._guesses.add(network_address)
            raise WrongCodeError(Message("join-wrong-class-code"))

    def _returning_pupil(self, form: JoinForm, network_address: str) -> Pupil:
        pupil = self._roster.with_code(form.personal)
        if pupil is None:
            self._guesses.add(network_address)
            raise WrongCodeError(Message("join-wrong-personal-code"))
        return pupil

    def _named_pupil(self, form: JoinForm, token: str, signed_in: Pupil | None) -> Pupil:
        """Return a new pupil, unless the form was also open in a second tab, or has been sent twice."""
        name = f"{form.name} {form.initial}".strip()
        if signed_in and signed_in == self._roster.with_name(name):
            return signed_in
        return self._roster.with_device(token) or self._roster.add(name)

"""This module reads what the page's script sends, and refuses anything else."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Mapping

from tutor.activities.core.events import (
    MOST_PAINTED,
    Chose,
    ChoseHex,
    ChosePiece,
    Dragged,
    Event,
    GaveProgress,
    Painted,
    Typed,
    Typing,
    Uploaded,
)
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.notation.moves import parse_piece
from tutor.progress.storage.transfer import MOST_FILE_BYTES
from tutor.rules.hexes import Hex
from tutor.rules.pieces import FULL, Piece

MOST_BYTES = 1_000_000  # This limits a file or a pasted text, since other learners wait while it is read.
TOO_LARGE = Message("page-too-large", megabytes=MOST_BYTES // 1_000_000)
_FURTHEST_HEX = 10_000


class BadMessageError(TutorError):
    """A message is not one that the page's script would send."""


class TooLargeError(TutorError):
    """A message holds a file or a text that is over the limit."""

    def __init__(self) -> None:
        super().__init__(TOO_LARGE)


class ScriptMessage:
    """One message from the page's script. Reading a field raises BadMessageError or TooLargeError if it is unfit.

    Its kind is `start`, `refresh`, `visit`, `tick` or `found`, which the script sends by itself, or else one of the
    learner's events.
    """

    def __init__(self, fields: Mapping[str, object]) -> None:
        self._fields = fields

    @classmethod
    def from_json(cls, text: str | bytes) -> ScriptMessage:
        """Return the message that a JSON object holds."""
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise BadMessageError(Message("page-not-a-message"))
        return cls(fields)

    @property
    def kind(self) -> object:
        """The kind is whatever the message gives as its type."""
        return self._fields.get("type")

    @property
    def wants_stillness(self) -> bool:
        """This is true if the learner's device asks for less motion."""
        return self._fields.get("isStill") is True

    @property
    def step(self) -> int | None:
        """The step of the browser's history that a visit goes back or forward to, if it is known."""
        step = self._fields.get("step")
        return step if isinstance(step, int) else None

    def text(self, key: str, longest: int = MOST_BYTES) -> str:
        """Return a field that must be a text."""
        text = self._fields.get(key)
        if not isinstance(text, str):
            raise BadMessageError(Message("page-field-not-text", field=key))
        if len(text) > longest:
            raise TooLargeError
        return text.encode(errors="replace").decode()  # JSON can hold half of a surrogate pair, and UTF-8 cannot.

    def optional_text(self, key: str) -> str:
        """Return a field that is a text, or an empty text if the message lacks it."""
        return self.text(key) if self._fields.get(key) else ""

    def event(self) -> Event:
        """Return what the learner did."""
        match self.kind:
            case "chose":
                pointed_at = self._hex("hex") if self._fields.get("hex") else None
                return Chose(self.text("id"), pointed_at)
            case "hex":
                return ChoseHex(self._hex("hex"))
            case "drag":
                return Dragged(self._hex("source"), self._hex("hex"))
            case "paint":
                return Painted(self._hexes("hexes"))
            case "piece":
                return ChosePiece(_piece_called(self.text("id")))
            case "typing":
                return Typing(self.text("text"))
            case "typed":
                return Typed(self.text("text"))
            case "upload":
                return Uploaded(self.text("id"), self._file(MOST_BYTES))
            case "progress":  # The script sends no data for a file that is over the limit.
                return GaveProgress(self.text("id"), self._file(MOST_FILE_BYTES) if "data" in self._fields else None)
        raise _not_an_event()

    def _file(self, most_bytes: int) -> bytes:
        return _decoded(self.text("data", longest=most_bytes * 4 // 3 + 4))

    def _hex(self, key: str) -> Hex:
        return _hex_in(self._fields.get(key), key)

    def _hexes(self, key: str) -> tuple[Hex, ...]:
        values = self._fields.get(key)
        if not isinstance(values, list) or not 1 <= len(values) <= MOST_PAINTED:
            raise BadMessageError(Message("page-field-not-hexes", field=key, most=MOST_PAINTED))
        return tuple(_hex_in(value, key) for value in values)


def _hex_in(value: object, key: str) -> Hex:
    match value:
        case [int(q), int(r)] if max(abs(q), abs(r)) <= _FURTHEST_HEX:
            return Hex(int(q), int(r))
    raise BadMessageError(Message("page-field-not-hex", field=key))


def _not_an_event() -> BadMessageError:
    return BadMessageError(Message("page-not-an-event"))


def _piece_called(code: str) -> Piece:
    try:
        piece = parse_piece(code)
    except (ValueError, TutorError):
        raise _not_an_event() from None
    if not FULL.has(piece):
        raise _not_an_event()
    return piece


def _decoded(base64_text: str) -> bytes:
    try:
        return b64decode(base64_text)
    except ValueError:
        raise _not_an_event() from None

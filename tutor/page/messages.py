"""Reading what the page's script sends. Anything else is refused."""

import json
from base64 import b64decode
from typing import Any
from urllib.parse import parse_qsl

from starlette.requests import Request

from tutor.activities.core.events import Chose, ChoseHex, ChosePiece, Dragged, Event, Typed, Typing, Uploaded
from tutor.errors import TutorError
from tutor.notation.moves import parse_piece
from tutor.rules.hexes import Hex
from tutor.rules.pieces import FULL

MOST_BYTES = 1_000_000  # of a file or a pasted text. It is read while other learners wait
_FORM_BYTES = 4_000
_FURTHEST = 10_000  # hexes
TOO_LARGE = f"That is larger than the browser's limit of {MOST_BYTES // 1_000_000} MB. Open it in the terminal app."


class RefusedError(Exception):
    def __init__(self, status: int, message: str, instead: str = "") -> None:
        """`instead` is an address to send the browser to."""
        super().__init__(message)
        self.status, self.instead = status, instead


async def read_body(request: Request, most: int = 2 * MOST_BYTES) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise RefusedError(413, "That is too long." if most == _FORM_BYTES else TOO_LARGE)
    return bytes(body)


async def read_message(request: Request) -> dict[str, Any]:
    try:
        message = json.loads(await read_body(request))
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise RefusedError(400, "That is not a message of the tutor's.")
    return message


async def read_form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await read_body(request, _FORM_BYTES)).decode(errors="replace")))


def text_of(message: dict[str, Any], key: str) -> str:
    text = message.get(key)
    if not isinstance(text, str):
        raise RefusedError(400, f"The message's '{key}' must be a text.")
    if len(text) > MOST_BYTES * 4 // 3 + 4 or (len(text) > MOST_BYTES and key != "data"):
        raise RefusedError(413, TOO_LARGE)
    return text.encode(errors="replace").decode()


def _hex(message: dict[str, Any], key: str) -> Hex:
    match message.get(key):
        case [int(q), int(r)] if max(abs(q), abs(r)) <= _FURTHEST:
            return Hex(int(q), int(r))
    raise RefusedError(400, f"The message's '{key}' must be a hex.")


def event_of(message: dict[str, Any]) -> Event:
    try:
        match message.get("type"):
            case "chose":
                return Chose(text_of(message, "id"), _hex(message, "hex") if message.get("hex") else None)
            case "hex":
                return ChoseHex(_hex(message, "hex"))
            case "drag":
                return Dragged(_hex(message, "source"), _hex(message, "hex"))
            case "piece" if FULL.has(piece := parse_piece(text_of(message, "id"))):
                return ChosePiece(piece)
            case "typing":
                return Typing(text_of(message, "text"))
            case "typed":
                return Typed(text_of(message, "text"))
            case "upload":
                return Uploaded(text_of(message, "id"), b64decode(text_of(message, "data")))
    except (ValueError, TutorError):
        pass
    raise RefusedError(400, "That is not an event of the tutor's.")

"""This module reads a request: its body, up to a limit, and the languages that its browser asks for."""

from __future__ import annotations

import re
from http import HTTPStatus
from urllib.parse import parse_qsl

from starlette.requests import HTTPConnection, Request

from tutor.errors import TutorError
from tutor.language.catalogue import preferred_language
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.page.messages import MOST_BYTES, ScriptMessage, TooLargeError
from tutor.server.refusals import RefusedError

_MESSAGE_GROWTH = 2  # A file grows by less than this factor when it is written into a message.
_MOST_FORM_BYTES = 4_000
_MOST_WISHES = 20
# This matches one item of the header Accept-Language, such as "de" or "en-GB;q=0.8".
_WISH = re.compile(r"(?P<code>[A-Za-z0-9-]+)(?:;q=(?P<weight>[01](?:\.[0-9]*)?))?")


async def _read_body(request: Request, most_bytes: int, too_large: TutorError) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise too_large
    return bytes(body)


async def read_message(request: Request, most_file_bytes: int = MOST_BYTES) -> ScriptMessage:
    """Return the message that the page's script has posted. Raises TutorError if the body is not one."""
    return ScriptMessage.from_json(await _read_body(request, _MESSAGE_GROWTH * most_file_bytes, TooLargeError()))


async def read_form(request: Request) -> dict[str, str]:
    """Return the fields of a posted form. Raises RefusedError if it is longer than any of ours can be."""
    too_long = RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, Message("web-form-too-long"))
    body = await _read_body(request, _MOST_FORM_BYTES, too_long)
    return dict(parse_qsl(body.decode(errors="replace")))


def language_wishes(request: HTTPConnection) -> list[str]:
    """Return the codes of the languages that a browser asks for, the likeliest first."""
    items = request.headers.get("accept-language", "").replace(" ", "").split(",")[:_MOST_WISHES]
    weights = {wish["code"]: float(wish["weight"] or 1) for wish in map(_WISH.fullmatch, items) if wish}
    wanted = [code for code, weight in weights.items() if weight > 0]
    return sorted(wanted, key=lambda code: -weights[code])


def language_of_request(request: HTTPConnection, chosen: str = "") -> Language:
    """Return the language that the server was started in, or else the reader's choice, or else their browser's.

    The reader's choice is the code `chosen`, if that is given, and otherwise the one that the server has kept.
    """
    fixed_language: Language | None = request.app.state.language
    return fixed_language or preferred_language(
        [chosen, request.app.state.kept_choice(request), *language_wishes(request)]
    )

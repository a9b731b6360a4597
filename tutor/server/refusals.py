"""This module turns an error into the response that refuses a request."""

from __future__ import annotations

from http import HTTPStatus

from starlette.responses import PlainTextResponse, RedirectResponse, Response

from tutor.classroom.admission import TooManyGuessesError, WrongCodeError
from tutor.errors import TutorError, printable
from tutor.language.formatter import Language
from tutor.language.message import Words
from tutor.page.messages import TooLargeError

_STATUSES: dict[type[TutorError], HTTPStatus] = {
    TooLargeError: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    TooManyGuessesError: HTTPStatus.TOO_MANY_REQUESTS,
    WrongCodeError: HTTPStatus.FORBIDDEN,
}


class RefusedError(TutorError):
    """The server itself refuses a request. With `instead`, it sends the browser to that address and says nothing."""

    def __init__(self, status: HTTPStatus, words: Words, instead: str = "") -> None:
        super().__init__(words)
        self.status = status
        self.instead = instead


def status_of(error: TutorError, otherwise: HTTPStatus = HTTPStatus.BAD_REQUEST) -> HTTPStatus:
    """Return the status that stands for an error."""
    if isinstance(error, RefusedError):
        return error.status
    return _STATUSES.get(type(error), otherwise)


def redirect(address: str) -> RedirectResponse:
    """Return a response that has the browser get another address."""
    return RedirectResponse(address, HTTPStatus.SEE_OTHER)


def refusal(error: TutorError, language: Language) -> Response:
    """Return the response to a request that raised an error."""
    if isinstance(error, RefusedError) and error.instead:
        return redirect(error.instead)
    return PlainTextResponse(printable(language.text(error.words)), status_of(error))

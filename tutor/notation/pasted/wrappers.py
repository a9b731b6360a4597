"""This module takes off what mail, forums and links wrap round a game."""

import re
from urllib.parse import unquote, unquote_plus

from tutor.errors import TutorError
from tutor.language.message import Message

MAX_LINK = 300_000  # This many characters are more than the longest game that the tutor reads.

_QUOTING = re.compile(r"^ ?(?:> ?)++", re.MULTILINE)  # "> > "
_BULLET = re.compile(r"^[-*+\u2022] ", re.MULTILINE)  # "- "
# "- wS1" or "* 1. wS1"
_BULLETED_OPENING = re.compile(r"^[-*+\u2022] (?:1\. )?w[a-z][0-9]?(?![\w/\\-])", re.MULTILINE | re.IGNORECASE)
# "analysis?hop=Qq,w" or "analysis?uhp=Base%3BwS1&move=2". A game string may be wrapped over several lines.
_LINK = re.compile(
    r"(?<!\S)(?:\S{0,200}?[?&])?"
    r"(?:(?P<hop>hop=[^\s&#]*+)|uhp=(?P<uhp>[^\n&#]*+(?:\n[^\s&#=:]++(?![=:]))*+))"
    r"(?:[&#]\S*+)?"
)
_ADDRESS = re.compile(r"https?://|hivegame\.com|analysis\?", re.IGNORECASE)  # any part of a web address
_QUERY = re.compile(r"\??(uhp|hop)=")  # "?uhp="
_WRAPPED_ESCAPE = re.compile(r"%(\w?)\n(\w?)")  # "%3B", with a line end inside it
_WIDE_BLANK = re.compile(r"[ \t]{2,}+|\t")  # a tab, or several spaces
_INDENT = re.compile(r"(?m)^ ")  # a space that opens a line


def has_link(text: str) -> bool:
    """Return whether a text holds a web address, or is the end of one."""
    return bool(_ADDRESS.search(text) or _QUERY.match(text))


def unquoted(text: str) -> str:
    """Return a text without the '>' signs of a reply."""
    return _QUOTING.sub("", text)


def cleaned(text: str) -> str:
    """Return a text with single spaces, no bullets, and each link replaced by the game that it holds."""
    text = _INDENT.sub("", _WIDE_BLANK.sub(" ", text))
    if _BULLETED_OPENING.search(text):
        text = _BULLET.sub("", text)
    if "uhp=" in text or "hop=" in text:
        text = _LINK.sub(_game_in_link, text)
    return text


def _game_in_link(link: re.Match[str]) -> str:
    if len(link[0]) > MAX_LINK:
        raise TutorError(Message("pasted-link-too-long", limit=MAX_LINK))
    if link["hop"]:
        return "\n" + unquote(link["hop"].removeprefix("hop=")).rstrip(").,>") + "\n"
    game = unquote_plus(_WRAPPED_ESCAPE.sub(r"%\1\2", link["uhp"]))
    return "\n" + re.sub(" {2,}", " ", game)

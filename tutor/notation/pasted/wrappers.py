"""Taking off what mail, forums and links wrap round a game."""

import re
from urllib.parse import unquote, unquote_plus

from tutor.errors import TutorError

MAX_LINK = 300_000  # characters: more than the longest game that we read

_QUOTING = re.compile(r"^ ?(?:> ?)++", re.MULTILINE)
_BULLET = re.compile(r"^[-*+\u2022] ", re.MULTILINE)
_BULLETED_OPENING = re.compile(r"^[-*+\u2022] (?:1\. )?w[a-z][0-9]?(?![\w/\\-])", re.MULTILINE | re.IGNORECASE)
_LINK = re.compile(
    r"(?<!\S)(?:\S{0,200}?[?&])?(?:(?P<hop>hop=[^\s&#]*+)|uhp=(?P<uhp>[^\n&#]*+(?:\n[^\s&#=:]++(?![=:]))*+))(?:[&#]\S*+)?"
)
_ADDRESS = re.compile(r"https?://|hivegame\.com|analysis\?", re.IGNORECASE)


def has_link(text: str) -> bool:
    return bool(_ADDRESS.search(text) or re.match(r"\??(uhp|hop)=", text))


def unquoted(text: str) -> str:
    """Without the '>' signs of a reply."""
    return _QUOTING.sub("", text)


def cleaned(text: str) -> str:
    """With single spaces, no bullets, and each link replaced by the game that it holds."""
    text = re.sub(r"(?m)^ ", "", re.sub(r"[ \t]{2,}+|\t", " ", text))
    if _BULLETED_OPENING.search(text):
        text = _BULLET.sub("", text)
    return _LINK.sub(_payload, text) if "uhp=" in text or "hop=" in text else text


def _payload(link: re.Match[str]) -> str:
    if len(link[0]) > MAX_LINK:
        raise TutorError(f"This link is longer than the limit of {MAX_LINK:,} characters.")
    if link["hop"]:
        return "\n" + unquote(link["hop"][4:]).rstrip(").,>") + "\n"
    mended = re.sub(r"%(\w?)\n(\w?)", r"%\1\2", link["uhp"])  # a wrap inside an escape
    return "\n" + re.sub(r" {2,}", " ", unquote_plus(mended))

"""Small pieces of English."""

from collections.abc import Iterable

from tutor.rules.pieces import Insect, Piece


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def names(pieces: Iterable[Piece]) -> str:
    return listed(piece.name for piece in pieces)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}{'es' if noun.endswith(('x', 's')) else 's'}"


def an(insect: Insect) -> str:
    return f"{'an' if insect is Insect.ANT else 'a'} {insect.word}"


def are(count: int) -> str:
    return "is" if count == 1 else "are"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*parts: str) -> str:
    """Those that are not empty, run together."""
    return " ".join(filter(None, parts))


def plies(count: int) -> str:
    return f"{count} {'ply' if count == 1 else 'plies'}"


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]

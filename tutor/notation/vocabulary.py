"""This module has the English words that a typed move may hold, and cuts a text into them.

Lesson files and stored moves are written in these words, so none may be dropped or change its meaning. They are a
grammar of their own, and owe nothing to the messages of any language.
"""

import re

from tutor.rules.hexes import DIRECTIONS, Direction
from tutor.rules.pieces import Insect


def _verbs(words: str) -> tuple[str, ...]:
    """Return each of these verbs with its third person, such as "jump" and "jumps"."""
    return tuple(form for word in words.split() for form in (word, f"{word}s"))


# Each word has all the directions that it can mean. None stands for "on top".
WAYS: dict[str, tuple[Direction | None, ...]] = {
    **dict.fromkeys(("e", "east", "right"), (Direction.EAST,)),
    **dict.fromkeys(("w", "west", "left"), (Direction.WEST,)),
    **dict.fromkeys(("ne", "northeast"), (Direction.NORTH_EAST,)),
    **dict.fromkeys(("nw", "northwest"), (Direction.NORTH_WEST,)),
    **dict.fromkeys(("se", "southeast"), (Direction.SOUTH_EAST,)),
    **dict.fromkeys(("sw", "southwest"), (Direction.SOUTH_WEST,)),
    **dict.fromkeys(("n", "north", "up"), (Direction.NORTH_WEST, Direction.NORTH_EAST)),
    **dict.fromkeys(("s", "south", "down", "below"), (Direction.SOUTH_WEST, Direction.SOUTH_EAST)),
    **dict.fromkeys(("on", "onto", "atop"), (None,)),
    **dict.fromkeys(("beside", "next", "near", "by"), DIRECTIONS),
    "above": (Direction.NORTH_WEST, Direction.NORTH_EAST, None),
}
INSECTS = {insect.name.lower(): insect for insect in Insect} | {
    "bee": Insect.QUEEN,
    "hopper": Insect.GRASSHOPPER,
    "ladybird": Insect.LADYBUG,
}
OWNERS = ("white", "black", "my", "their")
HEX_LABELS = ("x", "y", "z", "star")

CARRYING = (*_verbs("relocate throw toss warp flip"), "carry", "carries", "tosses")
JUMPING = _verbs("jump hop leap")
COVERING = _verbs("cover")
FROM_HAND = (*_verbs("place add spawn"), "new")
FROM_TABLE = (*_verbs("move slide climb crawl walk run shift"), "fly", "flies", *JUMPING, *CARRYING)
STATES = ("pinned", "stuck", "free", "frozen", "covered", "gated")  # Only a piece on the table can be in one of these.

_FILLERS = ("the", "a", "an", "of", "to", "at", "from", "and", "top", "hex", "hexes", "step", "steps", "put", "play")
_PLAIN_VERBS = (*_verbs("drop land send bring take get"), "go", "goes", "plays", "puts", "please", "it", "in")
_HELPING_VERBS = ("can", "cant", "cannot", "could", "may", "is")
_ASKING = (*_HELPING_VERBS, "why", "where", "what", "about", "if", "does", "do", "i", "not")
_ASKED = (*STATES, "legal", "allowed", "anywhere", "now", "here", "be", "moved")
_IGNORED = (*_FILLERS, *_PLAIN_VERBS, *_ASKING, *_ASKED)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS, 1)}

WORDS = (
    *WAYS,
    *INSECTS,
    *OWNERS,
    *FROM_HAND,
    *FROM_TABLE,
    *COVERING,
    *_IGNORED,
    *_NUMBERS,
    "over",
    "pass",
    *HEX_LABELS,
)

_WORD = re.compile(
    rf"(?:{'|'.join(WORDS)})(?![a-z0-9])"  # "east"
    rf"|(?:{'|'.join(INSECTS)})[0-9]"  # "ant2"
    r"|[wb][qsbgamlp][0-9]?(?=[wb][qsbgamlp]|[^a-z0-9]|$)"  # "wa1", even in "wa1bq"
    r"|[0-9]+|[-/\\]|\w+|\S"  # a number, a sign, or anything that is not known
)
# These are applied in order, so that each thing has one spelling.
_REWRITES = (
    (r"[\u2010-\u2015\u2212]", "-"),  # any dash
    (r"\b(?:can|is|does|do|could)n?['\u2019]t\b", "not"),  # "can't"
    (r"['\u2019]s\b|[,.?!;'\"`]", " "),  # the end of "black's", or punctuation
    (r"\b(north|upper|top|up)[- ]*(east|right)\b", "ne"),  # "top right"
    (r"\b(north|upper|top|up)[- ]*(west|left)\b", "nw"),  # "north-west"
    (r"\b(south|lower|bottom|down)[- ]*(east|right)\b", "se"),  # "lower right"
    (r"\b(south|lower|bottom|down)[- ]*(west|left)\b", "sw"),  # "down left"
    (r"\byour\b", "my"),  # "your ant", as the tutor says it
    (r"\bqueen +bee\b", "queen"),
    (r"\bsoldier +ant\b", "ant"),
    (r"\b(pill|lady|grass) +(bug|hopper)", r"\1\2"),  # "lady bug"
    # "wa 1", but not "wa 2 east", which may count hexes
    (r"\b([wb][sbga]) +([0-9])\b(?! +(?:hexes|steps|n?[ew]|s[ew]|east|west|left|right)\b)", r"\1\2"),
)
# the "down" of "down to the sw", or the "up" of "up onto"
_CLIMBING_DIAGONALLY = r"\b(?:up|down) (?=(?:to )?(?:the )?(?:[ns][ew]\b|north|south|on))"
# the same, or the "down" of "down east", which means south-east unless the piece can climb
_CLIMBING = rf"{_CLIMBING_DIAGONALLY}|\b(?:up|down) (?=(?:to )?(?:the )?(?:east|west|[ew])\b)"
# "move my beetle" or "wb1", at the start of a text
_CLIMBER = r"(?:\w+ ){0,4}?(?:beetle|mosquito|[wb]?b[12]|[wb]m)"


def words_of(text: str, *, up_may_be_a_climb: bool) -> list[str]:
    """Return a text's words and signs, each in its one spelling. An "up" or "down" that means a climb is left out."""
    plain = " ".join(text.lower().split())
    if up_may_be_a_climb:
        plain = re.sub(_CLIMBING if re.match(_CLIMBER, plain) else _CLIMBING_DIAGONALLY, "", plain)
    for pattern, replacement in _REWRITES:
        plain = re.sub(pattern, replacement, plain)
    return _WORD.findall(plain)


def tokens_of(words: list[str]) -> list[str]:
    """Return the words that bear on which move is meant, with numbers as digits."""
    return [_DIGITS.get(word, word) for word in words if word not in _IGNORED]

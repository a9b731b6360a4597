"""This module has the patterns that pasted games are made of.

A hard wrap may fall between any two characters of one, which is why they allow a line end nearly everywhere. Every
repeat is bounded or possessive, so that reading stays linear.
"""

import re


def _wrappable(*words: str) -> str:
    """Return the pattern for any of these words, with a line end allowed between any two letters."""
    return "(?:" + "|".join(r"\n?".join(map(re.escape, word)) for word in words) + ")"


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


_DASHES = r"\-\u2010-\u2015\u2212"
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"
# "wA1", "bQ", or "wA" without its number
_PIECE = r"(?a:[wb]\n?(?:[sbga](?:[0-9]|\n[0-9](?![.)0-9]))?+|[qmlp][0-9]?+))"
# "-", "/" or a backslash. Escaping doubles a backslash, or puts one before another sign.
_SIGN = rf"(?:(?:\\\n?){{1,4}}[-/]|\\(?:\n?\\){{0,3}}|[{_DASHES}/])"
# "12." or "12)", or the "12" of "12 wA1"
_NUMBER = r"[0-9](?:\n?[0-9]){0,4}+(?:\n?[.):]++|(?=[ ,|]{1,3}+[wb][a-z]))"
# This looks ahead for what may follow a move: a space, punctuation or the end.
_END = rf"(?=[\s;,.!?*_|(){{}}\[\]<>#{_QUOTES}]|\Z)"
# This looks ahead for what shows that a loose sign, as in "wA1 bQ -", belongs to the move before it.
_NEXT = rf"(?=[;,!?)\]{_QUOTES}]|$| {_NUMBER}| {_PIECE}\s)"
# "-bQ", "bQ/" or "bQ"
_PLACE = (
    rf"(?:{_SIGN}\s{{0,2}}{_PIECE}"
    rf"|{_PIECE}(?:{_SIGN}|\s{{1,2}}{_SIGN}{_NEXT}|(?!\n{_SIGN} )))"  # A sign that opens a line may be a bullet.
)
# "wA1 -bQ" or "pass"
_MOVE = rf"(?:{_PIECE}\s{{0,3}}{_PLACE}|{_wrappable('pass')}){_END}"
# "wS1" or "wS1 .", with no place after it
_FIRST = rf"{_PIECE}(?: \.)?{_END}(?!\s?{_SIGN}{_PIECE})"
# "Base+MLP"
_TYPE = rf"{_wrappable('base')}(?:\s?\+?\s?[mlp](?:\n?[mlp]){{0,2}}+\b)?"
_STATE = _wrappable("NotStarted", "InProgress", "WhiteWins", "BlackWins", "Draw")
# "White[3]"
_TURN = rf"{_wrappable('white', 'black')}\s?\\?\[\s?[0-9](?:\n?[0-9]){{0,5}}\s?\\?\]"
# "InProgres", or any other misspelt field of a header
_ODD = r"(?![wb][a-z][0-9]?\b|pass\b)[a-z][\w+\[\]]{3,20}+"
# [White "Ana"]
_TAG = r'\[\s?(?P<tag>\w{1,40}+)\s?["\u201c](?P<value>(?:[^\n]|\n(?!\[)){0,300}?)["\u201d]\s?\]'
# one character of a HOP walk
_WALK = r"(?-i:[QSBGAMLPDqsbgamlpd0-9+=()!-])"
# "base,QA+q,w"
_HOP = (
    rf"(?:(?:base[+a-z]{{0,9}}|ultimate)?, ?)?(?:{_WALK}{{40,1000}}+\n)?"
    rf"(?:{_WALK}{{1,1001}}+(?:, (?=[wb]\S{{0,2}}$)|,)|(?:^|(?<=,)),)[wb][0-5]?m?(?![\w'\u2019])"
)

# "wA1", as a word of its own
PIECE = _compiled(rf"(?<!\w){_PIECE}(?!\w)")
MOVE = _compiled(_MOVE)
FIRST_MOVE = _compiled(_FIRST)
TAG = _compiled(rf"\s*+{_TAG}")
# ";InProgress"
HEADER_FIELD = _compiled(rf"[\s;]*+(?:(?P<field>{_TYPE}|{_STATE}|{_TURN})(?![\w+])|(?P<odd>{_ODD})(?= ?;|\Z))")
# "wS1;bG1 wS1-": a first move, and a second that names it
OPENING = _compiled(rf"(?P<first>{_PIECE})[\s;,]{{1,4}}{_PIECE}\s{{0,3}}{_SIGN}?(?P=first)")
# Where a game may start: a tag, "Qq,w", "Base;", "1. wS1", or a bare "wS1" that a move soon follows
START = _compiled(
    rf"(?P<tags>{_TAG})"
    rf"|(?<![\w+=()!-])(?P<hop>{_HOP})"
    rf"|(?<!\w)(?:(?P<header>(?:{_TYPE}|{_STATE}|{_TURN})\s?;|^{_TYPE}$|^{_ODD};(?={_STATE}|{_FIRST}))"
    rf"|(?P<numbered>1[.):]?[ ,|]{{0,3}}[{_QUOTES}*\[]{{0,2}}{_FIRST})"
    rf"|(?<![-/\\])(?P<bare>^{_FIRST}(?= ?[;,]|$)|{_FIRST}(?=(?:(?!{_PIECE}\b)[\s\S]){{1,120}}+{_MOVE})))"
)
# One thing between moves: "12.", "# a remark", an opening bracket, or spaces and punctuation
GAP = _compiled(
    rf"(?P<number>{_NUMBER})|(?P<comment>(?:#|// ).*+)|(?P<open>[(\[])"
    rf"|(?:[\s;,.!?*_|)\]<>{_QUOTES}]|(?<= )[{_DASHES}](?= ))++"
)
# "(a good move)" or "[0:42]", but not a tag
ASIDES = {
    "(": _compiled(r"\((?:[^()]{1,2000}+|\([^()]{0,2000}+\)){0,50}+\)"),
    "[": _compiled(r"\[(?!\s?\w{1,40}+\s?[\"\u201c])[^\[\]]{0,2000}+\]"),
}
# "Black resigns", "1-0" or "WhiteWins", at the end of a line
ENDING = _compiled(
    r"(?:(?:(?P<loser>white|black) )?(?P<resigns>resign(?:s|ed)?)"
    rf"|(?P<result>1[{_DASHES}]0|0[{_DASHES}]1|1/2[{_DASHES}]1/2|½[{_DASHES}]½|(?:white|black) ?wins|draw"
    r"|inprogress|notstarted))(?=[.!;\]]*+ ?$| 1-0| 0-1)"
)
# "12." that opens a line or a sentence, or else the tag or "Base;" of another game
NUMBERED = _compiled(rf"(?:^|(?<=[.!?)] ))(?P<number>{_NUMBER})|{_TAG}|{_TYPE}\s?;")
# The same, with "12." anywhere in a line
NUMBERED_IN_A_LINE = _compiled(rf"(?<!\S)(?P<number>{_NUMBER})|{_TAG}|{_TYPE}\s?;")
# The "Ana: " of a line such as "Ana: wA1 -bQ 10:42"
LABELLED = _compiled(rf"^(?P<label>.{{1,80}}?)(?<![\w/\\-])(?={_MOVE}[ .!?)\]{_QUOTES}]{{0,4}}(?:[0-9:]{{4,8}})?$)")
# Whatever stands in the place of a move, up to a ";", a ",", a line end or the next number
FIELD = _compiled(rf"(?:(?! {_NUMBER})[^;,\n]){{1,80}}+")
# "wX1", "bQ" or a last "w": a part of a move that was spoilt or cut off
MOVE_LIKE = _compiled(r"[wb][a-z][0-9]|(?-i:[wb][A-Z])(?![a-z])|[wb]$")
# The " was" of "wA1 -bQ was better"
PROSE = _compiled(r"[!?,]{0,3} (?P<word>[^\W\d]++)")


def plain_move(text: str) -> str:
    """Return a move that these patterns found, on one line and in standard signs."""
    text = re.sub(rf"[{_DASHES}]", "-", text.replace("\n", "").removesuffix(" ."))
    text = re.sub(r"\\+(?=[-/])", "", text)  # Markdown's "\-" is "-".
    return re.sub(r"\\+", r"\\", text)  # A doubled backslash is one.

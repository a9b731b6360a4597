"""The patterns that pasted games are made of. A hard wrap may fall between any two characters of one.

Every repeat is bounded or possessive, so that reading stays linear.
"""

import re


def _wrappable(*words: str) -> str:
    return "(?:" + "|".join(r"\n?".join(map(re.escape, word)) for word in words) + ")"


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


_DASHES = r"\-\u2010-\u2015\u2212"
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"
_PIECE = r"(?a:[wb]\n?(?:[sbga](?:[0-9]|\n[0-9](?![.)0-9]))?+|[qmlp][0-9]?+))"
_SIGN = rf"(?:(?:\\\n?){{1,4}}[-/]|\\(?:\n?\\){{0,3}}|[{_DASHES}/])"  # escaping doubles a backslash, or adds one
_NUMBER = r"[0-9](?:\n?[0-9]){0,4}+(?:\n?[.):]++|(?=[ ,|]{1,3}+[wb][a-z]))"
_END = rf"(?=[\s;,.!?*_|(){{}}\[\]<>#{_QUOTES}]|\Z)"
_NEXT = rf"(?=[;,!?)\]{_QUOTES}]|$| {_NUMBER}| {_PIECE}\s)"
_PLACE = (
    rf"(?:{_SIGN}\s{{0,2}}{_PIECE}"
    rf"|{_PIECE}(?:{_SIGN}|\s{{1,2}}{_SIGN}{_NEXT}|(?!\n{_SIGN} )))"  # a sign that opens a line may be a bullet
)
_MOVE = rf"(?:{_PIECE}\s{{0,3}}{_PLACE}|{_wrappable('pass')}){_END}"
_FIRST = rf"{_PIECE}(?: \.)?{_END}(?!\s?{_SIGN}{_PIECE})"
_TYPE = rf"{_wrappable('base')}(?:\s?\+?\s?[mlp](?:\n?[mlp]){{0,2}}+\b)?"
_STATE = _wrappable("NotStarted", "InProgress", "WhiteWins", "BlackWins", "Draw")
_TURN = rf"{_wrappable('white', 'black')}\s?\\?\[\s?[0-9](?:\n?[0-9]){{0,5}}\s?\\?\]"
_ODD = r"(?![wb][a-z][0-9]?\b|pass\b)[a-z][\w+\[\]]{3,20}+"  # a misspelt field of a header
_TAG = r'\[\s?(?P<tag>\w{1,40}+)\s?["\u201c](?P<value>(?:[^\n]|\n(?!\[)){0,300}?)["\u201d]\s?\]'
_WALK = r"(?-i:[QSBGAMLPDqsbgamlpd0-9+=()!-])"
_HOP = (
    rf"(?:(?:base[+a-z]{{0,9}}|ultimate)?, ?)?(?:{_WALK}{{40,1000}}+\n)?"
    rf"(?:{_WALK}{{1,1001}}+(?:, (?=[wb]\S{{0,2}}$)|,)|(?:^|(?<=,)),)[wb][0-5]?m?(?![\w'\u2019])"
)

PIECE = _compiled(rf"(?<!\w){_PIECE}(?!\w)")
MOVE = _compiled(_MOVE)
FIRST_MOVE = _compiled(_FIRST)
TAG = _compiled(rf"\s*+{_TAG}")
HEADER_FIELD = _compiled(rf"[\s;]*+(?:(?P<field>{_TYPE}|{_STATE}|{_TURN})(?![\w+])|(?P<odd>{_ODD})(?= ?;|\Z))")
OPENING = _compiled(rf"(?P<first>{_PIECE})[\s;,]{{1,4}}{_PIECE}\s{{0,3}}{_SIGN}?(?P=first)")
START = _compiled(
    rf"(?P<tags>{_TAG})"
    rf"|(?<![\w+=()!-])(?P<hop>{_HOP})"
    rf"|(?<!\w)(?:(?P<header>(?:{_TYPE}|{_STATE}|{_TURN})\s?;|^{_TYPE}$|^{_ODD};(?={_STATE}|{_FIRST}))"
    rf"|(?P<numbered>1[.):]?[ ,|]{{0,3}}[{_QUOTES}*\[]{{0,2}}{_FIRST})"
    rf"|(?<![-/\\])(?P<bare>^{_FIRST}(?= ?[;,]|$)|{_FIRST}(?=(?:(?!{_PIECE}\b)[\s\S]){{1,120}}+{_MOVE})))"
)
GAP = _compiled(
    rf"(?P<number>{_NUMBER})|(?P<comment>(?:#|// ).*+)|(?P<open>[(\[])"
    rf"|(?:[\s;,.!?*_|)\]<>{_QUOTES}]|(?<= )[{_DASHES}](?= ))++"
)
ASIDES = {
    "(": _compiled(r"\((?:[^()]{1,2000}+|\([^()]{0,2000}+\)){0,50}+\)"),
    "[": _compiled(r"\[(?!\s?\w{1,40}+\s?[\"\u201c])[^\[\]]{0,2000}+\]"),
}
ENDING = _compiled(
    r"(?:(?:(?P<loser>white|black) )?(?P<resigns>resign(?:s|ed)?)"
    rf"|(?P<result>1[{_DASHES}]0|0[{_DASHES}]1|1/2[{_DASHES}]1/2|½[{_DASHES}]½|(?:white|black) ?wins|draw"
    r"|inprogress|notstarted))(?=[.!;\]]*+ ?$| 1-0| 0-1)"
)
NUMBERED = _compiled(rf"(?:^|(?<=[.!?)] ))(?P<number>{_NUMBER})|{_TAG}|{_TYPE}\s?;")
NUMBERED_IN_A_LINE = _compiled(rf"(?<!\S)(?P<number>{_NUMBER})|{_TAG}|{_TYPE}\s?;")
LABELLED = _compiled(rf"^(?P<label>.{{1,80}}?)(?<![\w/\\-])(?={_MOVE}[ .!?)\]{_QUOTES}]{{0,4}}(?:[0-9:]{{4,8}})?$)")
FIELD = _compiled(rf"(?:(?! {_NUMBER})[^;,\n]){{1,80}}+")
MOVE_LIKE = _compiled(r"[wb][a-z][0-9]|(?-i:[wb][A-Z])(?![a-z])|[wb]$")
PROSE = _compiled(r"[!?,]{0,3} (?P<word>[^\W\d]++)")


def plain_move(text: str) -> str:
    """A move that these patterns found, in standard signs."""
    text = re.sub(rf"[{_DASHES}]", "-", text.replace("\n", "").removesuffix(" ."))
    return re.sub(r"\\+", r"\\", re.sub(r"\\+(?=[-/])", "", text))

"""This module writes out every message that names a piece or a side, folded so that a reader can get through them.

Each message is made for every insect and side, in each of its branches. Sentences that differ only in the names are
one line, and the names themselves are listed once for each form that the language asks for.
"""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any

from scripts.translation.arguments import INSECTS, SIDE_NAMES, SIDES, Usage, is_numeric, runs, subject_of, whole_pattern
from tutor.language.catalogue import ENGLISH, LOCALES
from tutor.language.compiler import compiled_catalogue
from tutor.language.formatter import Language
from tutor.language.functions import Options, selector_key
from tutor.language.message import Argument, Message
from tutor.language.vetting import arguments_of, options_in
from tutor.language.voice import PieceName, Side
from tutor.rules.hexes import Direction
from tutor.rules.pieces import Colour, Insect, Piece

KEY = """\
Part 1 has the names in each form: a row for each insect, and a column for each side.
Part 2 has each sentence once. ‹a|b› means that the rest is the same for each of these, and for any name of its gender.
A line that starts with ~ is another form of the last whole line, and shows only the stretch that changes.
Only the grammar counts: some of these moves could not happen, and a lone … stands for a name or a title."""

_NAMES = ("piece", "insect", "side")  # These messages of the grammar give names.
_SIDES = (Side.YOU, Side.THEY, Side.WHITE, Side.BLACK)
_OTHER_SIDE = {Side.YOU: Side.THEY, Side.THEY: Side.YOU, Side.WHITE: Side.BLACK, Side.BLACK: Side.WHITE}
_PIECE_ARGUMENTS = {"piece", "carrier", "mosquito", "queen"}
_PIECE_LISTS = {"pieces", "posts", "above", "below", "touched", "crossed", "carriers", "movable", "prisoners"}
_ONLY = {
    "carrier": (Insect.PILLBUG, Insect.MOSQUITO),
    "carriers": (Insect.PILLBUG, Insect.MOSQUITO),
    "mosquito": (Insect.MOSQUITO,),
    "queen": (Insect.QUEEN,),
}
# A name is marked after its first letter, so that CAPITAL still works. This matches that letter, its kind and the rest.
_MARKED = re.compile("(.)\x01([^\x02]*)\x02([^\x03]*)\x03")
_THIRD_PERSON = re.compile(r" [a-z]+s\b")  # This matches " wins" and " has".
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[\u3002\uff01\uff1f])|\n")
_TOKEN = re.compile(r"‹[^›]*›|[\u2e80-\uffef]|[^\s‹\u2e80-\uffef]+|\s+")  # This matches a name, a word or a space.


class _MarkingLanguage(Language):
    """A language that marks each name in its text, and notes the forms in which names were asked for."""

    def __init__(self, code: str, patterns: dict[str, Any]) -> None:
        super().__init__(code, patterns, {})
        self.forms: dict[tuple[str, tuple[tuple[str, Argument], ...]], None] = {}
        self._options = {option for pattern in patterns.values() for option in options_in(pattern)}
        self._options -= {option for option in self._options if option[0] == "joiner"}
        self.plain = Language(code, patterns, {})

    def message_text(self, message: Message, options: Options) -> str:
        if message.id not in _NAMES or not message.arguments:
            return super().message_text(message, options)
        text = self.plain.message_text(message, options)
        self.forms[message.id, tuple(sorted(option for option in options.items() if option in self._options))] = None
        if message.id == "side":
            kind = selector_key(message.arguments["side"])
        else:
            kind = self.plain.text(Message("gender", insect=message.arguments["insect"]))
        return text and f"{text[0]}\x01{kind}\x02{text[1:]}\x03"


def piece_lines(code: str) -> Iterator[str]:
    """Yield the key, the names in each form, and then each distinct sentence under its message's id."""
    english = compiled_catalogue(LOCALES / ENGLISH)
    patterns = english["patterns"] | compiled_catalogue(LOCALES / code)["patterns"]
    language = _MarkingLanguage(code, patterns)
    seen: set[str] = set()
    sentences = []
    for index, message_id in enumerate(english["patterns"]):
        if message_id not in (*_NAMES, "insect-name", "gender", "whose"):
            texts = map(language.text, _samples(message_id, english, patterns, index))
            if lines := list(_folded(texts, seen)):
                sentences += [f"#{message_id}", *lines]
    yield from (KEY, "", "== 1 ==", *_name_tables(language), "", "== 2 ==", *sentences)


def _name_tables(language: _MarkingLanguage) -> Iterator[str]:
    seen = set()
    for name, options in sorted(language.forms, key=str):
        if name == "piece":
            rows = [[_name(insect, side) for side in _SIDES] + _variations(insect) for insect in Insect]
        else:
            rows = [[Message("insect", insect=each) for each in Insect]]
            rows = [[Message("side", side=each) for each in _SIDES]] if name == "side" else rows
        table = tuple(" | ".join(language.plain.message_text(cell, dict(options)) for cell in row) for row in rows)
        if table not in seen:
            seen.add(table)
            yield " ".join([f"#{name}", *(f"{option}:{value}" for option, value in options)])
            yield from table


def _name(insect: Insect, side: Side, **flags: bool) -> PieceName:
    return PieceName(Piece(Colour.BLACK if side is Side.BLACK else Colour.WHITE, insect, 1), side, **flags)


def _variations(insect: Insect) -> list[PieceName]:
    """Return the names of a new piece, for a side that is spoken to and one that is not, and of a numbered one."""
    names = [_name(insect, side, is_new=True) for side in (Side.YOU, Side.BLACK)]
    return names + ([_name(insect, Side.THEY, is_numbered=True)] if names[0].piece.is_numbered else [])


def _branches(pattern: Any) -> Iterator[dict[str, Any]]:
    """Yield values for the variables that lead into each variant of a pattern. Those of a list are its length."""
    for element in () if isinstance(pattern, str) else pattern:
        if isinstance(element, list) and element[0] == "select":
            function, name = subject_of(element[1])
            keys = set(element[2])
            for key, variant in element[2].items():
                value = {"one": 1, "few": 3, "many": 5, "other": 5}.get(key, int(key) if key.isdecimal() else key)
                is_named = function not in ("", "COUNT") or name in ("insect", "article", "form") or not name
                is_named |= name in SIDE_NAMES and bool(keys & SIDES)
                chosen = {} if is_named else {name: value if is_numeric(keys) or key != "other" else key}
                yield chosen
                yield from (chosen | inner for inner in _branches(variant))


def _samples(message_id: str, english: dict[str, Any], patterns: dict[str, Any], turn: int) -> Iterator[Message]:
    """Yield a message for each branch, insect and side. `turn` chooses the insect to start with."""
    original = whole_pattern(message_id, english["patterns"])
    usage = Usage(original)
    kinds = {name: _kind(name, usage) for name in sorted(arguments_of(message_id, english) - {"article", "form"})}
    if not any(kinds.values()):
        return
    insects = [*Insect][turn % 8 :] + [*Insect][: turn % 8]
    varied = [name for name, kind in kinds.items() if kind not in ("", "side")] or [""]
    sides = _SIDES[2:] if _names_only_colours(original, kinds, usage) else _SIDES
    branches = [*_branches(original), *_branches(whole_pattern(message_id, patterns))] or [{}]
    for branch in {str(each): each for each in branches}.values():
        for varying, insect, side in product(varied, insects, sides[turn % 2 :] + sides[: turn % 2]):
            arguments = {}
            for place, (name, kind) in enumerate(kinds.items()):
                allowed = [each for each in insects if each in _ONLY.get(name, insects)]
                chosen = insect if name == varying and insect in allowed else allowed[place % len(allowed)]
                arguments[name] = _value(name, kind, chosen, side, branch.get(name), usage)
            yield Message(message_id, **arguments)


def _names_only_colours(original: Any, kinds: dict[str, str], usage: Usage) -> bool:
    """Return whether a side is always White or Black here, as it is where the English would not fit "you"."""
    for run in runs(original):
        for before, element, after in zip(["", *run], run, [*run[1:], ""], strict=False):
            name = subject_of(element)[1]
            if kinds.get(name) == "side" and not usage.keys[name] and not options_in([element]):
                is_played = isinstance(before, str) and before.endswith(("was ", " as ", "play "))
                if is_played or (isinstance(after, str) and _THIRD_PERSON.match(after)):
                    return True
    return False


def _kind(name: str, usage: Usage) -> str:
    """Return "piece", "pieces", "insect", "insects" or "side", or nothing for an argument of any other kind."""
    functions = usage.functions.get(name, set())
    if name in ("insect", "insects"):
        return name
    if name in _PIECE_ARGUMENTS or functions & {"PIECE", "NOUN", "GENDER", "INSECT"}:
        return "piece"
    if name in _PIECE_LISTS and ("LIST" in functions or name == "posts"):
        return "pieces"
    is_side = name in SIDE_NAMES and usage.keys[name] - INSECTS <= SIDES | {"colour", "other", "either"}
    return "side" if is_side or "SIDE" in functions else ""


def _value(name: str, kind: str, insect: Insect, side: Side, wanted: Any, usage: Usage) -> Argument:
    """Return a sample of an argument. `wanted` is what the branch needs it to be, if anything."""
    second = Insect.MOSQUITO if insect is Insect.PILLBUG else Insect.PILLBUG
    match kind:
        case "piece":
            return _name(insect, side)
        case "pieces":
            return (_name(insect, side), _name(second, _OTHER_SIDE[side]))[: 1 if wanted == 1 else 2]
        case "insect":
            return insect
        case "insects":
            return insect, second
        case "side":
            is_colour = name in ("mover", "colour") or ("white" in usage.keys[name] and "you" not in usage.keys[name])
            side = {Side.YOU: Side.WHITE, Side.THEY: Side.BLACK}.get(side, side) if is_colour else side
            return _OTHER_SIDE[side] if name in ("opponent", "other", "loser") else side
    if usage.functions.get(name, set()) & {"LIST", "COUNT"}:
        return (_phrase(name.removesuffix("s"), usage),) * (2 if wanted not in (None, 1) else 1)
    return _phrase(name, usage) if wanted is None else wanted


def _phrase(name: str, usage: Usage) -> Argument:
    """Return a sample of an argument that is no name: a move, a place, a direction or a number."""
    place = Message("place-on-top", under=_name(Insect.SPIDER, Side.BLACK))
    if name in ("place", "destination"):
        return place
    if name == "direction":
        return Direction.EAST
    if name == "move":
        return Message("move-pass")
    numbers = {"count", "number", "distance", "height", "first", "second", "start", "end", "level", "index", "sides"}
    is_number = name in numbers or "SPELLED" in usage.functions.get(name, ())
    return 5 if is_number or (usage.keys[name] and is_numeric(usage.keys[name])) else "…"


def _folded(texts: Iterator[str], seen: set[str]) -> Iterator[str]:
    """Yield each sentence that has not been seen, with a name of each gender or side wherever it has a name."""
    frames: dict[str, list[dict[str, str]]] = {}
    for text in dict.fromkeys(texts):
        for sentence in filter(None, _SENTENCE_END.split(text)):
            names = _MARKED.findall(sentence)
            slots = frames.setdefault(_MARKED.sub("\x00", sentence), [{} for _ in names])
            for slot, (first, kind, rest) in zip(slots, names, strict=True):
                slot.setdefault(kind, first + rest)
    whole: list[list[str]] = []
    for frame, slots in frames.items():
        key = f"{frame}{[sorted(slot) for slot in slots]}"
        if key not in seen and re.search(r"\w", frame):
            seen.add(key)
            parts = zip(frame.split("\x00"), [*map(_alternatives, slots), ""], strict=True)
            yield from _briefly(_TOKEN.findall("".join(words + names for words, names in parts)), whole)


def _alternatives(slot: dict[str, str]) -> str:
    names = [name for kind, name in slot.items() if kind != "black" or "white" not in slot]
    return f"‹{'|'.join(dict.fromkeys(names))}›"


def _briefly(tokens: list[str], whole: list[list[str]]) -> Iterator[str]:
    """Yield a sentence, leaving out a start and an end that it shares with the last one that was written whole."""
    last = whole[-1] if whole else []
    start = max(_shared(tokens, last) - 4, 0)
    end = len(tokens) - max(_shared(tokens[::-1], last[::-1]) - 4, 0)
    if start < end and end - start < len(tokens) - 4:
        yield f"~{'…' if start else ''}{''.join(tokens[start:end])}{'…' if end < len(tokens) else ''}"
    else:
        whole.append(tokens)
        yield "".join(tokens)


def _shared(first: list[str], second: list[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(first), len(second)))

"""Moves as people type them: the notation in any case and spacing, or words."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from tutor.errors import TutorError, english_suggestion, quoted
from tutor.notation.descriptions import say_proposal
from tutor.notation.moves import AFTER, BEFORE, COUNTS, MAX_DISTANCE, STAR, Proposal, format_proposal
from tutor.rules.board import Board
from tutor.rules.hexes import DIRECTIONS, ORIGIN, Direction, Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import Position

MAX_LENGTH = 200
Labels = Mapping[str, Hex]  # the hexes that a diagram marks X, Y or Z

_E, _NE, _NW, _W, _SW, _SE = DIRECTIONS
_WAYS: dict[str, tuple[Direction | None, ...]] = {  # None is "on top"
    **dict.fromkeys(("e", "east", "right"), (_E,)),
    **dict.fromkeys(("w", "west", "left"), (_W,)),
    **dict.fromkeys(("ne", "northeast"), (_NE,)),
    **dict.fromkeys(("nw", "northwest"), (_NW,)),
    **dict.fromkeys(("se", "southeast"), (_SE,)),
    **dict.fromkeys(("sw", "southwest"), (_SW,)),
    **dict.fromkeys(("n", "north", "up"), (_NW, _NE)),
    **dict.fromkeys(("s", "south", "down", "below"), (_SW, _SE)),
    **dict.fromkeys(("on", "onto", "atop"), (None,)),
    **dict.fromkeys(("beside", "next", "near", "by"), DIRECTIONS),
    "above": (_NW, _NE, None),
}
_INSECTS = {insect.word.lower(): insect for insect in Insect} | {
    "bee": Insect.QUEEN,
    "hopper": Insect.GRASSHOPPER,
    "ladybird": Insect.LADYBUG,
}
_OWNERS = ("white", "black", "my", "their")


def _verbs(words: str) -> tuple[str, ...]:
    return tuple(form for word in words.split() for form in (word, f"{word}s"))


_CARRYING = (*_verbs("relocate throw toss warp flip"), "carry", "carries", "tosses")
_JUMPING, _COVERING = _verbs("jump hop leap"), _verbs("cover")
_FROM_HAND = (*_verbs("place add spawn"), "new")
_FROM_TABLE = (*_verbs("move slide climb crawl walk run shift"), "fly", "flies", *_JUMPING, *_CARRYING)
_PLAIN_VERBS = (*_verbs("drop land send bring take get"), "go", "goes", "plays", "puts", "please", "it", "in")
_ASKING = (
    "can",
    "cant",
    "cannot",
    "could",
    "may",
    "is",
    "why",
    "where",
    "what",
    "about",
    "if",
    "does",
    "do",
    "i",
    "not",
)
_STATES = ("pinned", "stuck", "free", "frozen", "covered", "gated")  # which only a piece on the table can be in
_ASKED = (*_STATES, "legal", "allowed", "anywhere", "now", "here", "be", "moved")
_FILLERS = ("the", "a", "an", "of", "to", "at", "from", "and", "top", "hex", "hexes", "step", "steps", "put", "play")
_COUNTS = {word: str(number) for number, word in COUNTS.items()}
_IGNORED = (*_FILLERS, *_PLAIN_VERBS, *_ASKING, *_ASKED)
_WORDS = (
    *_WAYS,
    *_INSECTS,
    *_OWNERS,
    *_FROM_HAND,
    *_FROM_TABLE,
    *_COVERING,
    *_IGNORED,
    *_COUNTS,
    "over",
    "pass",
    "star",
    *"xyz",
)
_TOKEN = re.compile(
    rf"(?:{'|'.join(_WORDS)})(?![a-z0-9])"
    rf"|(?:{'|'.join(_INSECTS)})[0-9]"
    r"|[wb][qsbgamlp][0-9]?(?=[wb][qsbgamlp]|[^a-z0-9]|$)"
    r"|[0-9]+|[-/\\]|\w+|\S"
)
_REWRITES = (
    (r"[\u2010-\u2015\u2212]", "-"),
    (r"\b(?:can|is|does|do|could)n?['\u2019]t\b", "not"),
    (r"['\u2019]s\b|[,.?!;'\"`]", " "),
    (r"\b(north|upper|top|up)[- ]*(east|right)\b", "ne"),
    (r"\b(north|upper|top|up)[- ]*(west|left)\b", "nw"),
    (r"\b(south|lower|bottom|down)[- ]*(east|right)\b", "se"),
    (r"\b(south|lower|bottom|down)[- ]*(west|left)\b", "sw"),
    (r"\byour\b", "my"),  # as the tutor says it
    (r"\bqueen +bee\b", "queen"),
    (r"\bsoldier +ant\b", "ant"),
    (r"\b(pill|lady|grass) +(bug|hopper)", r"\1\2"),
    (r"\b([wb][sbga]) +([0-9])\b(?! +(?:hexes|steps|n?[ew]|s[ew]|east|west|left|right)\b)", r"\1\2"),
)
_CLIMBING_DIAGONALLY = r"\b(?:up|down) (?=(?:to )?(?:the )?(?:[ns][ew]\b|north|south|on))"
_CLIMBING = rf"{_CLIMBING_DIAGONALLY}|\b(?:up|down) (?=(?:to )?(?:the )?(?:east|west|[ew])\b)"
_CLIMBER = r"(?:\w+ ){0,4}?(?:beetle|mosquito|[wb]?b[12]|[wb]m)"
_EXAMPLE = "Write a piece and a place, such as 'wA1 -bQ' or 'ant east of black queen'."


class Dialect(Enum):
    """Who wrote a move, which settles the few texts that have two readings."""

    FILE = auto()  # format 1 never changes: a direction is one hex, and "up" and "down" are directions
    COMMAND = auto()  # `wG1 east` is a jump, and `wB1 down sw` is one step
    DIALOGUE = auto()  # as a command, but there is someone to ask whether `spider 2 west` counts hexes


class AmbiguousMoveError(TutorError):
    """The text fits several moves. The message is a question."""

    def __init__(self, board: Board, text: str, choices: list[Proposal]) -> None:
        self.choices = choices
        lines = [f"  {format_proposal(board, one)}   ({say_proposal(board, one)})" for one in choices]
        super().__init__("\n".join([f"Which do you mean by {quoted(text)}?", *lines]))


class _Name(NamedTuple):
    """A piece, as far as it was named."""

    colour: Colour | None
    insect: Insect
    number: int | None

    def fits(self, piece: Piece) -> bool:
        return (
            piece.insect is self.insect and self.colour in (None, piece.colour) and self.number in (None, piece.number)
        )


def parse_typed(
    position: Position, text: str, labels: Labels | None = None, dialect: Dialect = Dialect.COMMAND
) -> Proposal:
    """Read a typed move. Text that fits several raises AmbiguousMoveError: nothing is guessed."""
    choices = readings(position, text, labels, dialect)
    if len(choices) > 1:
        raise AmbiguousMoveError(position.board, text, choices)
    return choices[0]


def readings(
    position: Position, text: str, labels: Labels | None = None, dialect: Dialect = Dialect.COMMAND
) -> list[Proposal]:
    """Every proposal that the text could mean: at least one."""
    if len(text) > MAX_LENGTH:
        raise TutorError(f"{quoted(text)} is too long for a move: the limit is {MAX_LENGTH} characters.")
    reader = _Reader(position, text, labels or {}, dialect)
    found = reader.proposals()
    if dialect is Dialect.DIALOGUE and reader.number_may_count:
        with suppress(TutorError):
            found += _Reader(position, text, labels or {}, dialect, number_counts=True).proposals()
    distinct: dict[tuple[Piece | None, Hex | None], Proposal] = {}
    for proposal in found:
        distinct.setdefault(proposal[:2], proposal)
    return list(distinct.values())


def parse_stored(position: Position, text: str, labels: Labels | None = None) -> Proposal:
    """Read a move in a lesson or puzzle file."""
    return parse_typed(position, text, labels, Dialect.FILE)


class _Reader:
    def __init__(
        self, position: Position, text: str, labels: Labels, dialect: Dialect, *, number_counts: bool = False
    ) -> None:
        self.position, self.text, self.labels, self.dialect = position, text, labels, dialect
        self.number_may_count = False  # whether the mover's number could as well be a count of hexes
        self._number_counts = number_counts
        plain = " ".join(text.lower().split())
        if dialect is not Dialect.FILE:
            plain = re.sub(_CLIMBING if re.match(_CLIMBER, plain) else _CLIMBING_DIAGONALLY, "", plain)
        for pattern, replacement in _REWRITES:
            plain = re.sub(pattern, replacement, plain)
        words = _TOKEN.findall(plain)
        self.tokens = [_COUNTS.get(word, word) for word in words if word not in _IGNORED]
        self._asks_of_the_table = dialect is not Dialect.FILE and any(word in _STATES for word in words)

    def proposals(self) -> list[Proposal]:
        if "\b" in self.text:
            raise self._error("a backslash was read as an escape. Put the move in single quotes.")
        if self.tokens == ["pass"]:
            return [Proposal()]
        verb = self._take(*_FROM_HAND, *_FROM_TABLE) or ("move" if self._asks_of_the_table else "")
        name = self._mover_name()
        if name.insect in (Insect.PILLBUG, Insect.MOSQUITO) and self._take(*_CARRYING):  # "bP throws wA2 west of bP"
            name, verb = self._mover_name(), "relocate"
        movers, where = self._movers(name, verb), self.position.board.where
        if later := self._take(*_FROM_TABLE):
            verb, movers = later, [piece for piece in movers if piece in where] or movers
        if not self.tokens:
            return [Proposal(piece, None if where else ORIGIN) for piece in movers]
        if self._take(*_COVERING):
            self.tokens.insert(0, "on")
        found = self._jumps(movers, verb) or self._places(movers)
        if self.tokens:
            raise self._unexpected("the end of the move")
        return found

    def _mover_name(self) -> _Name:
        before, name = self.tokens.copy(), self._name()
        last = before[-len(self.tokens) - 1]
        if last.isdigit() and last != "1" and self._peek() in _WAYS:
            piece = Piece(name.colour or self.position.to_move, name.insect, int(last))
            self.number_may_count = piece not in self.position.board.where
            if self._number_counts:
                self.tokens.insert(0, last)
                return name._replace(number=None)
        return name

    def _jumps(self, movers: list[Piece], verb: str) -> list[Proposal]:
        """`wG1 east`, or `wG1 over bQ`: the first empty hex that way. Nothing, if this is no jump."""
        board = self.position.board
        is_jumper = movers[0].insect is Insect.GRASSHOPPER or verb in _JUMPING
        sources = {piece: board.where[piece] for piece in movers if piece in board.where}
        if self.dialect is Dialect.FILE or not sources:
            return []
        if self._take("over"):
            jumped = [board.where[one] for one in self._anchors(self._name())]
            lines = [(piece, way) for piece, at in sources.items() for to in jumped if (way := at.direction_to(to))]
            if not lines:
                raise self._error("those two pieces are not in a straight line. Name the hex to land on.")
        elif is_jumper and len(self.tokens) == 1 and all(_WAYS.get(self._peek(), [None])):
            lines = [(piece, way) for way in _WAYS[self.tokens.pop()] for piece in sources if way]
        else:
            return []
        return [
            Proposal(piece, next(at for n in count(1) if (at := sources[piece].step(way, n)) not in board.stacks))
            for piece, way in lines
        ]

    def _peek(self, ahead: int = 0) -> str:
        return self.tokens[ahead] if ahead < len(self.tokens) else ""

    def _take(self, *words: str) -> str:
        return self.tokens.pop(0) if self._peek() in words else ""

    def _name(self) -> _Name:
        mover = self.position.to_move
        colour = dict(zip(_OWNERS, (*Colour, mover, mover.opponent), strict=True)).get(self._take(*_OWNERS))
        word, digit = self._peek().rstrip("0123456789"), self._peek()[-1:]
        if word in _INSECTS:
            insect = _INSECTS[word]
        elif re.fullmatch("[wb][qsbgamlp][0-9]?", self._peek()):
            colour, insect = Colour(word[0]), Insect(word[1].upper())
        elif re.fullmatch("[sbga][0-9]|[qmlp]", self._peek()):
            insect = Insect(word.upper())
        else:
            raise self._unexpected("a piece")
        self.tokens.pop(0)
        number = int(digit) if "0" <= digit <= "9" else None
        if number is None and insect.copies > 1 and re.fullmatch("[0-9]", self._peek()):
            number = int(self.tokens.pop(0))
        return _Name(colour, insect, number)

    def _movers(self, name: _Name, verb: str) -> list[Piece]:
        colour, where = name.colour or self.position.to_move, self.position.board.where
        is_either_colour = name.colour is None and verb in _CARRYING
        if (name.number is not None or name.insect.copies == 1) and not is_either_colour:
            return [Piece(colour, name.insect, 1 if name.number is None else name.number)]
        down = sorted(piece for piece in where if name.fits(piece) and (piece.colour is colour or verb in _CARRYING))
        held = [piece for piece in self.position.next_in_hand(colour) if name.fits(piece)]
        if verb in _FROM_HAND and not held:
            raise self._error(f"{colour.word} has no {name.insect.word} left in hand.")
        if verb in _FROM_TABLE and not down:
            raise self._error(f"{colour.word} has no {name.insect.word} on the table.")
        return held if verb in _FROM_HAND else down if verb in _FROM_TABLE else down + held

    def _places(self, movers: list[Piece]) -> list[Proposal]:
        if self._peek(1) in ("x", "y", "z", "star"):
            self._take("on", "onto")
        if label := self._take("x", "y", "z", "star").replace("star", STAR).upper():
            if label not in self.labels:
                raise self._error("there is no star here." if label == STAR else f"no hex is marked {label} here.")
            return [Proposal(piece, self.labels[label]) for piece in movers]
        offsets = self._offsets()
        where = self.position.board.where
        if self.tokens or offsets is None:
            name = self._name()
            if offsets is None and (sign := self._take(*AFTER)):
                offsets = [ORIGIN.step(AFTER[sign])]
            anchors = self._anchors(name)
            pairs = [(piece, anchor) for piece in movers for anchor in anchors]
            pairs = [(piece, anchor) for piece, anchor in pairs if piece != anchor] or pairs
        else:  # "ant east" counts from the piece's own hex
            pairs = [(piece, piece) for piece in movers if piece in where]
            if not pairs or offsets == [ORIGIN]:
                raise self._unexpected("a piece to count from")
        return [
            Proposal(piece, Hex(where[anchor].q + dq, where[anchor].r + dr), None if anchor == piece else anchor)
            for piece, anchor in pairs
            for dq, dr in offsets or [ORIGIN]
        ]

    def _offsets(self) -> list[Hex] | None:
        """Where the directions before a piece lead from it, or None if there are none."""
        if sign := self._take(*BEFORE):
            return [ORIGIN.step(BEFORE[sign])]
        offsets = None
        while (is_count := bool(re.fullmatch("[0-9]+", self._peek()))) or self._peek() in _WAYS:
            steps = int(self.tokens.pop(0)) if is_count else 1
            if self._peek() not in _WAYS:
                raise self._unexpected("a direction")
            ways = _WAYS[self.tokens.pop(0)]
            offsets = sorted({at.step(way, steps) if way else at for at in offsets or [ORIGIN] for way in ways})
            if max(ORIGIN.distance(at) for at in offsets) > MAX_DISTANCE:
                raise self._error(f"that is too far. The limit is {MAX_DISTANCE} hexes.")
            if len(offsets) > len(DIRECTIONS):
                raise self._error("that could be many hexes. Use e, ne, nw, w, sw or se.")
        return offsets

    def _anchors(self, name: _Name) -> list[Piece]:
        where = self.position.board.where
        if anchors := sorted(piece for piece in where if name.fits(piece)):
            return anchors
        if not where:
            raise self._error("the table is empty. Name the first piece alone, such as 'wS1'.")
        missing = " ".join(
            ([f"{name.colour.word.lower()}"] if name.colour else [])
            + [name.insect.word]
            + ([] if name.number is None else [str(name.number)])
        )
        alike = sorted(where, key=lambda piece: (piece.insect is not name.insect, piece.colour is not name.colour))
        raise self._error(f"there is no {missing} on the table. Name the place by a piece that is, such as {alike[0]}.")

    def _unexpected(self, wanted: str) -> TutorError:
        word = self._peek()
        if not word:
            return self._error(f"it ends where {wanted} should be. {_EXAMPLE}")
        pieces = [str(piece) for piece in (*self.position.board.where, *self.position.hand(self.position.to_move))]
        known = [] if word in _WORDS else [*pieces, *(word for word in _WORDS if len(word) > 2)]
        advice = english_suggestion(word, known) or f" {_EXAMPLE}"
        return self._error(f"{quoted(word)} stands where {wanted} should be.{advice}")

    def _error(self, cause: str) -> TutorError:
        return TutorError(f"Cannot read the move {quoted(self.text)}: {cause}")

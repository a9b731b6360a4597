"""This module reads moves as people type them: the notation in any case and spacing, or the words of `vocabulary`.

It also reads the moves of lesson files and stored games, so what a text means here must never change. A move in
the learner's language is read as well, once `translated/` has put it into the same words.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from tutor.errors import TutorError, did_you_mean, excerpt
from tutor.language.formatter import Language
from tutor.language.message import Message, lines, sentences
from tutor.notation import vocabulary
from tutor.notation.descriptions import say_proposal
from tutor.notation.moves import AFTER, BEFORE, MAX_DISTANCE, STAR, Proposal, format_proposal
from tutor.notation.translated.refusal import unclear_move
from tutor.notation.vocabulary import CARRYING, FROM_HAND, FROM_TABLE, WAYS
from tutor.rules.board import Board
from tutor.rules.hexes import DIRECTIONS, ORIGIN, Direction, Hex
from tutor.rules.pieces import Colour, Insect, Piece
from tutor.rules.position import Position

MAX_LENGTH = 200
Labels = Mapping[str, Hex]  # These are the hexes that a diagram marks X, Y or Z, or with a star.

_PIECE = re.compile("[wb][qsbgamlp][0-9]?")  # "wa1" or "bq"
_PIECE_WITHOUT_COLOUR = re.compile("[sbga][0-9]|[qmlp]")  # "a1" or "q"
_DIGIT = re.compile("[0-9]")  # "2"
_NUMBER = re.compile("[0-9]+")  # "12"


class Dialect(Enum):
    """A dialect says who wrote a move, which settles the few texts that have two readings."""

    FILE = auto()  # A file's format never changes: a direction is one hex, and "up" and "down" are directions.
    COMMAND = auto()  # Here `wG1 east` is a jump, and `wB1 down sw` is one step.
    DIALOGUE = auto()  # This is like a command, but there is someone to ask whether `spider 2 west` counts hexes.


class AmbiguousMoveError(TutorError):
    """The text fits several moves. The message is a question, and `choices` are its answers."""

    def __init__(self, board: Board, text: str, choices: list[Proposal]) -> None:
        self.choices = choices
        listed = (
            Message("typed-choice", notation=format_proposal(board, choice), move=say_proposal(board, choice))
            for choice in choices
        )
        super().__init__(lines(Message("typed-which", text=excerpt(text)), *listed))


def parse_typed(
    position: Position,
    text: str,
    labels: Labels | None = None,
    dialect: Dialect = Dialect.COMMAND,
    language: Language | None = None,
) -> Proposal:
    """Read a typed move. Nothing is guessed: a text that fits several raises AmbiguousMoveError."""
    choices = readings(position, text, labels, dialect, language)
    if len(choices) > 1:
        raise AmbiguousMoveError(position.board, text, choices)
    return choices[0]


def parse_stored(position: Position, text: str, labels: Labels | None = None) -> Proposal:
    """Read a move in a lesson or puzzle file."""
    return parse_typed(position, text, labels, Dialect.FILE)


def readings(
    position: Position,
    text: str,
    labels: Labels | None = None,
    dialect: Dialect = Dialect.COMMAND,
    language: Language | None = None,
) -> list[Proposal]:
    """Return all that the text could mean, in English or in a language. Raises TutorError if it means nothing."""
    if len(text) > MAX_LENGTH:
        raise TutorError(Message("typed-too-long", text=excerpt(text), limit=MAX_LENGTH))
    read = partial(_read, position, text, labels or {}, dialect)
    proposals = _read_in_both(read, text, language) if language and language.vocabulary else read(None)
    distinct: dict[tuple[Piece | None, Hex | None], Proposal] = {}
    for proposal in proposals:
        distinct.setdefault((proposal.piece, proposal.target), proposal)
    return list(distinct.values())


def _read(position: Position, text: str, labels: Labels, dialect: Dialect, tokens: list[str] | None) -> list[Proposal]:
    """Return what an English text could mean, or what the tokens of its translation could if they are given."""
    reader = _Reader(position, text, labels, dialect, tokens)
    proposals = reader.proposals()
    if dialect is Dialect.DIALOGUE and reader.number_may_count:
        with suppress(TutorError):
            proposals += _Reader(position, text, labels, dialect, tokens, number_counts=True).proposals()
    return proposals


def _read_in_both(read: Callable[[list[str] | None], list[Proposal]], text: str, language: Language) -> list[Proposal]:
    """Return all that a text could mean in a language and in English. An error is about the likelier of the two."""
    from tutor.notation.translated.translation import is_in_language, translations  # English never waits for these.

    if not is_in_language(text, language):
        return read(None)
    proposals: list[Proposal] = []
    errors: list[TutorError] = []
    orders: list[list[str]] = []
    try:
        orders = translations(text, language)
    except TutorError as error:
        errors.append(error)
    for tokens in (*orders, None):
        try:
            proposals += read(tokens)
        except TutorError as error:
            errors.append(error)
    if not proposals:
        raise errors[0]
    return proposals


class _Name(NamedTuple):
    """A name is a piece, as far as the text names it."""

    colour: Colour | None
    insect: Insect
    number: int | None

    def fits(self, piece: Piece) -> bool:
        """Return whether the name could mean this piece."""
        return (
            piece.insect is self.insect and self.colour in (None, piece.colour) and self.number in (None, piece.number)
        )


class _Wanted(Enum):
    """This is what the reader expected to come next, when it met something else."""

    PIECE = auto()
    DIRECTION = auto()
    ANCHOR = auto()
    END = auto()


class _Reader:
    """A reader takes the tokens of one text from left to right: a verb, the mover, and then its place."""

    def __init__(
        self,
        position: Position,
        text: str,
        labels: Labels,
        dialect: Dialect,
        translation: list[str] | None,
        *,
        number_counts: bool = False,
    ) -> None:
        """If `number_counts` is set, the 2 of `spider 2 west` is read as a count of hexes."""
        self.number_may_count = False  # This says whether the mover's number could as well be a count of hexes.
        self._position = position
        self._board = position.board
        self._text = text
        self._excerpt = excerpt(text)
        self._labels = labels
        self._dialect = dialect
        self._number_counts = number_counts
        words = vocabulary.words_of(text, up_may_be_a_climb=dialect is not Dialect.FILE)
        self._is_translated = translation is not None
        self._tokens = vocabulary.tokens_of(words) if translation is None else translation.copy()
        self._asks_of_the_table = dialect is not Dialect.FILE and any(word in vocabulary.STATES for word in words)

    def proposals(self) -> list[Proposal]:
        """Return what the text could mean, perhaps with repeats."""
        if "\b" in self._text:
            raise TutorError(Message("typed-backslash-escaped", text=self._excerpt))
        if self._tokens == ["pass"]:
            return [Proposal()]
        movers, verb = self._movers_and_verb()
        if not self._tokens:
            return [Proposal(piece, None if self._board.where else ORIGIN) for piece in movers]
        if self._take(*vocabulary.COVERING):
            self._tokens.insert(0, "on")
        proposals = self._jumps(movers, verb) or self._to_a_label(movers) or self._to_a_place(movers)
        if self._tokens:
            raise self._unexpected(_Wanted.END)
        return proposals

    def _peek(self, ahead: int = 0) -> str:
        return self._tokens[ahead] if ahead < len(self._tokens) else ""

    def _take(self, *words: str) -> str:
        """Take the next token if it is one of these, and return it. Otherwise return an empty text."""
        return self._tokens.pop(0) if self._peek() in words else ""

    def _movers_and_verb(self) -> tuple[list[Piece], str]:
        """Read the pieces that may be meant to move, and the verb before or after them."""
        verb = self._take(*FROM_HAND, *FROM_TABLE)
        if not verb and self._asks_of_the_table:
            verb = "move"
        name = self._mover_name()
        if name.insect in (Insect.PILLBUG, Insect.MOSQUITO) and self._take(*CARRYING):  # "bP throws wA2 west of bP"
            name = self._mover_name()
            verb = "relocate"
        movers = self._movers(name, verb)
        if later_verb := self._take(*FROM_TABLE):
            return [piece for piece in movers if piece in self._board.where] or movers, later_verb
        return movers, verb

    def _mover_name(self) -> _Name:
        """Read the mover's name, and note whether its number could count hexes instead."""
        tokens_before = self._tokens.copy()
        name = self._name()
        last_taken = tokens_before[-len(self._tokens) - 1]
        if last_taken.isdigit() and last_taken != "1" and self._peek() in WAYS:
            piece = Piece(name.colour or self._position.to_move, name.insect, int(last_taken))
            self.number_may_count = piece not in self._board.where
            if self._number_counts:
                self._tokens.insert(0, last_taken)
                return name._replace(number=None)
        return name

    def _name(self) -> _Name:
        """Read a piece's name, such as "wa1", "black queen" or "ant 2"."""
        mover = self._position.to_move
        owners = dict(zip(vocabulary.OWNERS, (Colour.WHITE, Colour.BLACK, mover, mover.opponent), strict=True))
        colour = owners.get(self._take(*owners))
        token = self._peek()
        letters = token.rstrip("0123456789")
        if letters in vocabulary.INSECTS:
            insect = vocabulary.INSECTS[letters]
        elif _PIECE.fullmatch(token):
            colour = Colour(letters[0])
            insect = Insect(letters[1].upper())
        elif _PIECE_WITHOUT_COLOUR.fullmatch(token):
            insect = Insect(letters.upper())
        else:
            raise self._unexpected(_Wanted.PIECE)
        self._tokens.pop(0)
        if token != letters:
            return _Name(colour, insect, int(token[-1]))
        if insect.copies > 1 and _DIGIT.fullmatch(self._peek()):
            return _Name(colour, insect, int(self._tokens.pop(0)))
        return _Name(colour, insect, None)

    def _movers(self, name: _Name, verb: str) -> list[Piece]:
        """Return the pieces that a name can mean as the mover. The verb may say whether it is in hand."""
        colour = name.colour or self._position.to_move
        is_carried = verb in CARRYING
        is_either_colour = name.colour is None and is_carried
        if (name.number is not None or name.insect.copies == 1) and not is_either_colour:
            return [Piece(colour, name.insect, 1 if name.number is None else name.number)]
        on_table = [piece for piece in self._on_table(name) if piece.colour is colour or is_carried]
        in_hand = [piece for piece in self._position.next_in_hand(colour) if name.fits(piece)]
        if verb in FROM_HAND:
            if not in_hand:
                raise TutorError(Message("typed-none-in-hand", text=self._excerpt, side=colour, insect=name.insect))
            return in_hand
        if verb in FROM_TABLE:
            if not on_table:
                raise TutorError(Message("typed-none-on-table", text=self._excerpt, side=colour, insect=name.insect))
            return on_table
        return on_table + in_hand

    def _on_table(self, name: _Name) -> list[Piece]:
        return sorted(piece for piece in self._board.where if name.fits(piece))

    def _jumps(self, movers: list[Piece], verb: str) -> list[Proposal]:
        """Read `wG1 east` or `wG1 over bQ` as the first empty hex that way. There are none if this is no jump."""
        jumpers = [piece for piece in movers if piece in self._board.where]
        if self._dialect is Dialect.FILE or not jumpers:
            return []
        if self._take("over"):
            return self._jumps_over(jumpers, self._anchors(self._name()))
        can_jump = movers[0].insect is Insect.GRASSHOPPER or verb in vocabulary.JUMPING
        is_direction_alone = len(self._tokens) == 1 and self._peek() in WAYS and None not in WAYS[self._peek()]
        if can_jump and is_direction_alone:
            return [self._jump(piece, way) for way in WAYS[self._tokens.pop()] for piece in jumpers if way]
        return []

    def _jumps_over(self, jumpers: list[Piece], jumped: list[Piece]) -> list[Proposal]:
        where = self._board.where
        jumps = [
            self._jump(piece, way)
            for piece in jumpers
            for other in jumped
            if (way := where[piece].direction_to(where[other]))
        ]
        if not jumps:
            raise TutorError(Message("typed-not-in-line", text=self._excerpt))
        return jumps

    def _jump(self, piece: Piece, direction: Direction) -> Proposal:
        target = self._board.where[piece]
        while target in self._board.stacks:
            target = target.step(direction)
        return Proposal(piece, target)

    def _to_a_label(self, movers: list[Piece]) -> list[Proposal]:
        """Read a hex that a diagram marks. There are no proposals if the text names none."""
        if self._peek(1) in vocabulary.HEX_LABELS:
            self._take("on", "onto")
        word = self._take(*vocabulary.HEX_LABELS)
        if not word:
            return []
        label = STAR if word == "star" else word.upper()
        if label not in self._labels:
            raise TutorError(Message("typed-no-such-label", text=self._excerpt, letter=label, is_star=label == STAR))
        return [Proposal(piece, self._labels[label]) for piece in movers]

    def _to_a_place(self, movers: list[Piece]) -> list[Proposal]:
        """Read a hex that is named from a piece, such as "east of bq", "-bq" or "bq/"."""
        offsets = self._offsets()
        where = self._board.where
        if self._tokens or not offsets:
            name = self._name()
            if not offsets and (sign := self._take(*AFTER)):
                offsets = [ORIGIN.step(AFTER[sign])]
            anchors = self._anchors(name)
            pairs = [(piece, anchor) for piece in movers for anchor in anchors]
            pairs = [(piece, anchor) for piece, anchor in pairs if piece != anchor] or pairs
        else:  # "ant east" counts from the piece's own hex.
            pairs = [(piece, piece) for piece in movers if piece in where]
            if not pairs or offsets == [ORIGIN]:
                raise self._unexpected(_Wanted.ANCHOR)
        return [
            Proposal(piece, Hex(where[anchor].q + dq, where[anchor].r + dr), None if anchor == piece else anchor)
            for piece, anchor in pairs
            for dq, dr in offsets or [ORIGIN]
        ]

    def _offsets(self) -> list[Hex]:
        """Read the directions before a piece, and return where they can lead from the origin. There may be none."""
        if sign := self._take(*BEFORE):
            return [ORIGIN.step(BEFORE[sign])]
        offsets: list[Hex] = []
        while _NUMBER.fullmatch(self._peek()) or self._peek() in WAYS:
            steps = 1 if self._peek() in WAYS else int(self._tokens.pop(0))
            if self._peek() not in WAYS:
                raise self._unexpected(_Wanted.DIRECTION)
            ways = WAYS[self._tokens.pop(0)]
            is_onto_a_piece = ways == (None,) and self._peek() not in ("", *WAYS)
            if is_onto_a_piece and offsets and self._dialect is not Dialect.FILE:
                offsets.append(ORIGIN)  # In "right onto the Queen", the direction may only say which way to climb.
            offsets = sorted({hex_.step(way, steps) if way else hex_ for hex_ in offsets or [ORIGIN] for way in ways})
            if max(ORIGIN.distance(offset) for offset in offsets) > MAX_DISTANCE:
                raise TutorError(Message("typed-too-far", text=self._excerpt, limit=MAX_DISTANCE))
            if len(offsets) > len(DIRECTIONS):
                raise TutorError(Message("typed-too-vague", text=self._excerpt))
        return offsets

    def _anchors(self, name: _Name) -> list[Piece]:
        """Return the pieces on the table that a name can mean. Raises TutorError if there is none."""
        if anchors := self._on_table(name):
            return anchors
        where = self._board.where
        if not where:
            raise TutorError(Message("typed-table-empty", text=self._excerpt))
        side = name.colour or "either"
        if name.number is None:
            missing = Message("typed-no-such-kind", text=self._excerpt, side=side, insect=name.insect)
        else:
            missing = Message(
                "typed-no-such-piece", text=self._excerpt, side=side, insect=name.insect, number=name.number
            )
        most_alike = min(where, key=lambda piece: (piece.insect is not name.insect, piece.colour is not name.colour))
        raise TutorError(sentences(missing, Message("typed-name-another", example=str(most_alike))))

    def _unexpected(self, wanted: _Wanted) -> TutorError:
        """Return the error for a next token that is not what is wanted, with a guess at what was meant."""
        if self._is_translated:  # The token is English, and so is not a word that the learner wrote.
            return unclear_move(self._text)
        word = self._peek()
        example = Message("typed-how-to-write")
        if not word:
            return TutorError(sentences(Message("typed-ends-early", text=self._excerpt, wanted=wanted), example))
        misplaced = Message("typed-misplaced-word", text=self._excerpt, word=excerpt(word), wanted=wanted)
        if word in vocabulary.WORDS:
            return TutorError(sentences(misplaced, example))
        pieces = (*self._board.where, *self._position.hand(self._position.to_move))
        known = [*map(str, pieces), *(other for other in vocabulary.WORDS if len(other) > 2)]
        return TutorError(sentences(misplaced, did_you_mean(word, known) or example))

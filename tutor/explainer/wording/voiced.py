"""The routine's sentences name pieces in full, as `why` prints them. Beside a board they take the verdict's voice."""

from __future__ import annotations

from typing import NamedTuple

from tutor.language.message import Argument, Message, Words, parts_of
from tutor.language.voice import PieceName, Voice
from tutor.rules.pieces import Colour, Piece


def in_voice(words: Words, voice: Voice, subject: Piece | None) -> Words:
    """Return the same words with "your Ant" for "White's Ant 1", and "you" for "White", as the voice has them.

    `subject` is the piece that the picture points out. It needs no number unless the words name another like it.
    """
    if not isinstance(words, Message):
        return words
    named = {_piece_of(part) for part in parts_of(words)}
    has_rival = subject is not None and any(_is_twin(subject, other) for other in named if other)
    return _Renaming(voice, None if has_rival else subject).message(words)


class _Renaming(NamedTuple):
    """A renaming puts one voice's names in place of the pieces and colours inside a message."""

    voice: Voice
    pointed_out: Piece | None

    def message(self, message: Message) -> Message:
        """Return a message with its arguments renamed, at every depth."""
        return message.with_arguments({name: self._argument(value) for name, value in message.arguments.items()})

    def _argument(self, value: Argument) -> Argument:
        if piece := _piece_of(value):
            return self._name(piece)
        if isinstance(value, Message):
            return self.message(value)
        if isinstance(value, tuple):
            return tuple(map(self._argument, value))
        return self.voice.side(value) if isinstance(value, Colour) else value

    def _name(self, piece: Piece) -> PieceName:
        if piece == self.pointed_out:
            return self.voice.kind(piece)
        if piece in self.voice.board.where:
            return self.voice.name(piece)
        return PieceName(piece, self.voice.side(piece.colour), is_numbered=piece.is_numbered)


def _piece_of(value: Argument) -> Piece | None:
    if isinstance(value, PieceName):
        return value.piece
    return value if isinstance(value, Piece) else None


def _is_twin(piece: Piece, other: Piece) -> bool:
    return piece != other and piece.colour is other.colour and piece.insect is other.insect

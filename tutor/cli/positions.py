"""This module reads the game that a POSITION argument names."""

import sys
from argparse import Namespace

from tutor.errors import TutorError
from tutor.explainer.records import whole_game
from tutor.language.message import Message
from tutor.notation.record import Record
from tutor.notation.sources import Source
from tutor.notation.text import read_stream
from tutor.rules.game import GameState

STANDARD_INPUT = "-"


def read_piped() -> bytes:
    """Return all that standard input holds. Raises TutorError if it is closed, or holds too much."""
    if sys.stdin is None:
        raise TutorError(Message("printed-no-input"))
    return read_stream(sys.stdin.buffer)


def read_record(arguments: Namespace) -> Record:
    """Return the whole game that the arguments name."""
    given = arguments.position
    source = Source.from_bytes(read_piped()) if given == STANDARD_INPUT else Source.from_either(given)
    return source.record(arguments.game, queen_first=arguments.queen_first)


def read_position(arguments: Namespace) -> Record:
    """Return the game that the arguments name, cut at `--ply`."""
    record = read_record(arguments)
    return record if arguments.ply is None else record.at_ply(arguments.ply)


def sound_game(record: Record) -> GameState:
    """Return a record's game. Raises TutorError, which offers `--ply`, if the record is not sound to its end."""
    return whole_game(record, "--ply {}")

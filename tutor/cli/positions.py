"""The POSITION argument."""

import sys
from argparse import Namespace

from tutor.errors import TutorError
from tutor.explainer.records import whole_game
from tutor.notation.record import Record
from tutor.notation.sources import Source
from tutor.notation.text import read_stream
from tutor.rules.game import GameState


def read_piped() -> bytes:
    if sys.stdin is None:
        raise TutorError("There is no standard input to read.")
    return read_stream(sys.stdin.buffer)


def source_of(given: str) -> Source:
    return Source.from_bytes(read_piped()) if given == "-" else Source.from_either(given)


def read_record(arguments: Namespace) -> Record:
    """The whole game that the arguments name."""
    return source_of(arguments.position).record(arguments.game, queen_first=arguments.queen_first)


def read_position(arguments: Namespace) -> Record:
    """That game, cut at `--ply`."""
    record = read_record(arguments)
    return record if arguments.ply is None else record.at_ply(arguments.ply)


def sound_game(record: Record) -> GameState:
    return whole_game(record, "--ply {}")

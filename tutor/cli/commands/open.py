"""`hive-tutor open`"""

from argparse import Namespace

from tutor.activities.core import places
from tutor.cli.commands.home import launch
from tutor.cli.positions import read_record, sound_game
from tutor.notation.typed import parse_typed


def run(arguments: Namespace) -> int:
    arguments.position = arguments.position or "Base"
    record = read_record(arguments)
    shown = record if arguments.ply is None else record.at_ply(arguments.ply)
    if arguments.move is not None or (record.damage and not record.game.ply):
        sound_game(shown)
    first = None if arguments.move is None else parse_typed(shown.game.position, arguments.move, record.labels)
    return launch(arguments, places.board(record, first, arguments.ply))

"""`hive-tutor open`"""

from argparse import Namespace

from tutor.cli.home import launch
from tutor.cli.positions import read_position
from tutor.explainer.records import whole_game
from tutor.notation.typed import parse_typed


def run(arguments: Namespace) -> int:
    arguments.position = arguments.position or "Base"
    record = read_position(arguments)
    position = whole_game(record).position
    first = None if arguments.move is None else parse_typed(position, arguments.move, record.labels)
    return launch(arguments, lambda app: app.open_board(record, first))

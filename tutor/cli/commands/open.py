"""`hive-tutor open` opens the app's board at a position."""

from argparse import Namespace

from tutor.activities.core import places
from tutor.cli.commands.home import launch
from tutor.cli.positions import read_record, sound_game
from tutor.notation.typed import parse_typed


def run(arguments: Namespace) -> int:
    """Run the app on the game, at the walk of `--move` if that is given, and return its exit status."""
    arguments.position = arguments.position or "Base"
    record = read_record(arguments)
    shown = record if arguments.ply is None else record.at_ply(arguments.ply)
    has_nothing_to_show = bool(record.damage) and record.game.ply == 0
    if arguments.move is not None or has_nothing_to_show:
        sound_game(shown)  # This raises TutorError if the record stops short of the position that is wanted.
    proposal = None
    if arguments.move is not None:
        proposal = parse_typed(shown.game.position, arguments.move, record.labels, language=arguments.language)
    return launch(arguments, places.board(record, proposal, arguments.ply))

"""`hive-tutor show`"""

import json
from argparse import Namespace

from tutor.cli.output import deliver
from tutor.cli.positions import read_position, sound_game
from tutor.drawing.svg import svg
from tutor.explainer.wording import status
from tutor.explainer.wording.phrases import names
from tutor.language.catalogue import ENGLISH, language_of
from tutor.notation.formats.exports import export
from tutor.notation.formats.uhp import state
from tutor.notation.record import Record
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.pieces import Colour
from tutor.rules.repetition import first_draw
from tutor.scenes.handouts import position_handout
from tutor.scenes.positions import at_rest


def run(arguments: Namespace) -> int:
    record = read_position(arguments)
    game = sound_game(record)
    position = game.position
    if arguments.json:
        facts = {
            "type": str(position.game_type),
            "state": state(game),
            "turn": position.to_move.word.lower(),
            "pinned": [str(piece) for piece in pinned_pieces(position.board)],
            "notes": record.notes,
        }
        print(json.dumps(facts))
    elif arguments.format:
        deliver(
            arguments,
            svg(position_handout(record, pins=not arguments.no_pins), language_of(ENGLISH))
            if arguments.format == "svg"
            else export(record, arguments.format),
        )
    else:
        _print(record, pins=not arguments.no_pins)
    return 0


def _print(record: Record, *, pins: bool) -> None:
    from tutor.cli.printing import Printer

    printer, game = Printer(), record.game
    position = game.position
    for note in record.notes:
        printer.say(f"Note: {note}", "dim")
    if record.pairing:
        printer.say(record.pairing, "bold")
    printer.board(
        at_rest(game, pins=pins).lettered(record.labels), " ".join(piece.name for piece in position.board.where)
    )
    printer.say()
    printer.say(f"{position.game_type}. {status.standing(position)}.", "bold")
    if last := status.last_action(game):
        printer.say(f"Last turn: {last}.")
    if not position.surrounded() and (ending := status.ending(record)):
        printer.say(ending)
    if plies := first_draw(game):
        printer.say(status.repetition(tuple(plies)))
    if pins:
        pinned = pinned_pieces(position.board)
        printer.say(f"Pinned: {names(pinned)}." if pinned else "No piece is pinned.")
    for stack in status.tall_stacks(position.board, 2):
        printer.say(stack)
    for colour in Colour:
        printer.say(f"{colour.word}'s hand: {' '.join(map(str, position.hand(colour))) or 'empty'}")

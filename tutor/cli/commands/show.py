"""`hive-tutor show` prints a board with its pins, or exports it."""

import json
from argparse import Namespace
from collections.abc import Iterator

from tutor.cli.languages import output_language
from tutor.cli.output import deliver
from tutor.cli.positions import read_position, sound_game
from tutor.drawing.svg import svg
from tutor.explainer.wording import status
from tutor.language.formatter import Language
from tutor.language.message import Message, Words
from tutor.language.voice import full_name
from tutor.notation.formats.exports import export
from tutor.notation.formats.uhp import state
from tutor.notation.record import Record
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.pieces import Colour
from tutor.rules.repetition import first_draw
from tutor.scenes.handouts import position_handout
from tutor.scenes.positions import at_rest


def run(arguments: Namespace) -> int:
    """Print or export the position, and return 0."""
    language = output_language(arguments)
    record = read_position(arguments)
    game = sound_game(record)
    position = game.position
    if arguments.json:
        facts = {
            "type": str(position.game_type),
            "state": state(game),
            "turn": position.to_move.name.lower(),
            "pinned": [str(piece) for piece in pinned_pieces(position.board)],
            "notes": list(map(language.text, record.notes)),
        }
        print(json.dumps(facts))
    elif arguments.format == "svg":
        deliver(arguments, svg(position_handout(record, pins=not arguments.no_pins), language))
    elif arguments.format:
        deliver(arguments, export(record, arguments.format))
    else:
        _print(record, language, pins=not arguments.no_pins)
    return 0


def _print(record: Record, language: Language, *, pins: bool) -> None:
    from tutor.cli.printing import Printer

    position = record.game.position
    printer = Printer(language)
    printer.notes(record.notes)
    if any(record.players):
        printer.say(record.pairing, "bold")
    scene = at_rest(record.game, pins=pins).lettered(record.labels)
    printer.board(scene, map(full_name, position.board.where))  # The reader may go on to name any piece in a move.
    printer.say()
    standing = status.standing_sentence(position)
    printer.say(Message("printed-show-standing", game_type=str(position.game_type), standing=standing), "bold")
    for line in _facts(record, pins=pins):
        printer.say(line)


def _facts(record: Record, *, pins: bool) -> Iterator[Words]:
    """Yield the lines that go under the board, after the one that says who is to move."""
    game = record.game
    position = game.position
    if action := status.last_action(game):
        yield Message("printed-show-last-turn", action=action)
    if status.has_ended(record) and not position.surrounded():
        yield status.ending(record)
    if plies := first_draw(game):
        yield status.repetition(tuple(plies))
    if pins:
        pinned = tuple(pinned_pieces(position.board))
        yield Message("printed-show-pinned", pieces=pinned) if pinned else Message("printed-show-none-pinned")
    yield from status.tall_stacks(position.board, 2)
    for colour in Colour:
        if hand := position.hand(colour):
            yield Message("printed-show-hand", side=colour, codes=" ".join(map(str, hand)))
        else:
            yield Message("printed-show-hand-empty", side=colour)

"""`hive-tutor why`"""

import json
from argparse import Namespace

from tutor.cli.positions import read_position, sound_game
from tutor.explainer.routine import explain
from tutor.language.catalogue import ENGLISH, language_of
from tutor.notation.typed import parse_typed
from tutor.rules.ids import Rule


def run(arguments: Namespace) -> int:
    record = read_position(arguments)
    game = sound_game(record)
    proposal = parse_typed(game.position, " ".join(arguments.move), record.labels)
    explanation = explain(game, proposal, if_free=arguments.if_free)
    if arguments.json:
        print(json.dumps(explanation.to_dict() | ({"notes": record.notes} if record.notes else {})))
    elif arguments.format:
        from tutor.cli.output import deliver
        from tutor.drawing.files import file_text
        from tutor.scenes.handouts import verdict_handout, walk_booklet

        make = walk_booklet if arguments.format == "html" else verdict_handout
        deliver(arguments, file_text(make(explanation, record), language_of(ENGLISH)))
    else:
        from tutor.cli.printing import Printer

        printer = Printer()
        for note in record.notes:
            printer.say(f"Note: {note}", "dim")
        printer.explanation(explanation)
        if explanation.rule is Rule.ONE_HIVE and not arguments.if_free:
            printer.say("Add --if-free to set the pin aside and make the remaining checks.", "dim")
    return 0 if explanation.legal else 1

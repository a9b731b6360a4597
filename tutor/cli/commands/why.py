"""`hive-tutor why` explains a move, or says where a piece can go."""

import json
from argparse import Namespace

from tutor.cli.languages import output_language
from tutor.cli.positions import read_position, sound_game
from tutor.explainer.routine import explain
from tutor.language.message import Message
from tutor.notation.typed import parse_typed
from tutor.rules.ids import Rule


def run(arguments: Namespace) -> int:
    """Print or export a verdict, and return 0 if the move is legal. Each form imports only what it needs."""
    language = output_language(arguments)
    record = read_position(arguments)
    game = sound_game(record)
    proposal = parse_typed(game.position, " ".join(arguments.move), record.labels, language=language)
    verdict = explain(game, proposal, if_free=arguments.if_free)
    if arguments.json:
        facts = verdict.to_dict(language)
        if record.notes:
            facts["notes"] = list(map(language.text, record.notes))
        print(json.dumps(facts))
    elif arguments.format:
        from tutor.cli.output import deliver
        from tutor.drawing.files import file_text
        from tutor.scenes.handouts import verdict_handout, walk_booklet

        content = walk_booklet(verdict, record) if arguments.format == "html" else verdict_handout(verdict, record)
        deliver(arguments, file_text(content, language))
    else:
        from tutor.cli.printing import Printer

        printer = Printer(language)
        printer.notes(record.notes)
        printer.explanation(verdict)
        if verdict.rule is Rule.ONE_HIVE and not arguments.if_free:
            printer.say(Message("printed-why-if-free"), "dim")
    return 0 if verdict.legal else 1

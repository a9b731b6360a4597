"""The commands and their flags."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from tutor.errors import TutorError, english_suggestion

_POSITION = "a game string, a link, HOP, a file (PGN, SGF, YAML or any of those), or - for standard input"
_MOVE = "in notation ('wA1 -bQ') or in words ('ant east of black queen')"
_EXAMPLE = """examples:
  hive-tutor
  hive-tutor why 'wS1;bG1 wS1-;wQ -wS1;bQ bG1-' 'spider 1 nw of black grasshopper'

Exit status: 0 for yes, 1 for no, 2 for input that cannot be used."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        message = re.sub(r", maybe you meant '.*?'\?", "", message)  # a newer Python's own guess
        if wrong := re.search(r"invalid choice: '(.*)' \(choose from (.*)\)", message):
            message += "." + english_suggestion(wrong[1], re.findall(r"[\w-]+", wrong[2]))
        elif message.startswith("unrecognized arguments: -") and not message.startswith("unrecognized arguments: --"):
            message += ". Put a move or a game string in single quotes"
        raise TutorError(f"{message if message[-1] in '.?' else message + '.'} See '{self.prog} --help'.")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"hive-tutor {version('hive-tutor')}")
        parser.exit()


def _switch(parser: argparse.ArgumentParser, flag: str, words: str) -> None:
    """A flag that may stand before or after the command's name."""
    parser.add_argument(flag, action="store_true", default=argparse.SUPPRESS, help=words)


def _queen_first(parser: argparse.ArgumentParser) -> None:
    _switch(parser, "--queen-first", "allow the Queen as a side's first piece, as some rulebooks do")


def _lessons(parser: argparse.ArgumentParser, lessons: str = "more_lessons") -> None:
    """A command's own list would replace the one given before its name, so each has its own place."""
    words = "add a file or folder of your own lessons; may be repeated"
    parser.add_argument("--lessons", dest=lessons, action="append", type=Path, metavar="PATH", help=words)


def _learner(parser: argparse.ArgumentParser, lessons: str = "more_lessons") -> None:
    _lessons(parser, lessons)
    parser.add_argument("--profile", default=argparse.SUPPRESS, metavar="NAME", help="whose progress to use")


def _app_flags(parser: argparse.ArgumentParser) -> None:
    _switch(parser, "--no-animation", "step through each walk by hand")
    parser.add_argument("--engine", default=argparse.SUPPRESS, metavar="COMMAND", help="spar against this UHP engine")


def _position(parser: argparse.ArgumentParser, *, optional: bool = False) -> None:
    parser.add_argument("position", metavar="POSITION", nargs="?" if optional else None, help=_POSITION)
    parser.add_argument("--ply", type=int, metavar="N", help="stop the game after N plies")
    parser.add_argument("--game", type=int, metavar="N", help="take the Nth game of a file of several")
    _queen_first(parser)


def _files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="files or folders, or - for standard input")
    _queen_first(parser)


def _output(parser: argparse.ArgumentParser, words: str, *, required: bool = False) -> None:
    parser.add_argument("--output", type=Path, required=required, metavar="FILE", help=words)
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")


def _exports(parser: argparse.ArgumentParser, *forms: str) -> None:
    parser.add_argument("--format", choices=forms, type=str.lower, help="export in this format")
    _output(parser, "write the export to a file; its ending can stand for --format")
    parser.set_defaults(forms=forms)


def _settle_format(arguments: argparse.Namespace) -> None:
    if arguments.output and not arguments.format:
        arguments.format = arguments.output.suffix[1:].lower().replace("yml", "yaml")
        if arguments.format not in arguments.forms:
            raise TutorError(
                f"The ending of {arguments.output} names no format. Add --format {' or '.join(arguments.forms)}."
            )
    if arguments.format and arguments.json:
        raise TutorError("--json cannot go with an export. Choose one.")


def _json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="hive-tutor",
        description="Learn the rules of Hive: try any move and see why. With no command, opens the app.",
        epilog=_EXAMPLE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    _queen_first(parser)
    _app_flags(parser)
    _learner(parser, "lessons")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, words: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=words, description=words, allow_abbrev=False)

    sub = command("open", "open the board at a position")
    _position(sub, optional=True)
    sub.add_argument("--move", help=f"open this move's walk: {_MOVE}")
    _app_flags(sub)
    _learner(sub)

    sub = command("web", "serve the tutor to this machine's browser")
    sub.add_argument("--port", type=int, metavar="N", help="listen on this port (default: 8642, or any that is free)")
    sub.add_argument("--no-browser", action="store_true", help="only print the address")
    sub.add_argument("--class", dest="is_class", action="store_true", help="serve a class, on the room's network")
    sub.add_argument("--host", metavar="ADDRESS", help="with --class, listen on this address of the machine's alone")
    _queen_first(sub)
    _learner(sub)

    sub = command("why", "explain a move, or where a piece can go")
    _position(sub)
    sub.add_argument("move", metavar="MOVE", nargs="+", help=f"{_MOVE}; a piece alone asks where it can go")
    sub.add_argument("--if-free", action="store_true", help="if the piece is pinned, make the remaining checks too")
    _exports(sub, "svg", "html")
    _json(sub)

    sub = command("show", "print the board with its pins, or export it")
    _position(sub)
    _exports(sub, "uhp", "pgn", "hop", "yaml", "svg")
    sub.add_argument("--no-pins", action="store_true", help="leave the pins unmarked, as for a worksheet")
    _json(sub)

    sub = command("review", "check every move of game records")
    _files(sub)
    sub.add_argument("--coach", action="store_true", help="also find the forced wins that were missed or allowed")
    sub.add_argument("--turns", type=int, metavar="N", help="wins of up to this many turns (default: 2, at most 3)")
    sub.add_argument("--seconds", type=float, metavar="S", help="give up on a game after this long (default: 300)")
    _json(sub)

    sub = command("solve", "find the shortest forced win")
    _position(sub)
    sub.add_argument("--plies", type=int, required=True, metavar="N", help="look this far ahead; a win in two is 3")
    sub.add_argument("--seconds", type=float, default=60, metavar="S", help="give up after this long (default: 60)")
    _json(sub)

    sub = command("mine", "find puzzles in your own games")
    _files(sub)
    _output(sub, "write the puzzles to a file, not to standard output")
    _json(sub)

    _queen_first(command("uhp", "speak the Universal Hive Protocol, as an engine"))

    sub = command("check", "prove lesson and puzzle files")
    sub.add_argument("--all", action="store_true", help="search all the deepest built-in puzzles, not today's sample")
    sub.add_argument("paths", metavar="PATH", nargs="*", type=Path, help="files or folders; the built-in ones if none")
    sub.add_argument("--schema", action="store_true", help="print the lesson format's JSON Schema instead")
    _json(sub)

    sub = command("progress", "report progress through the course, and mastery by rule")
    _learner(sub)
    _json(sub)

    sub = command("class", "report on every profile and pupil, or on progress files")
    sub.add_argument("paths", metavar="PATH", nargs="*", type=Path, help="files or folders; the data folder if none")
    sub.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")
    _lessons(sub)
    _json(sub)

    sub = command("worksheet", "write a printable sheet of questions, with its key")
    sub.add_argument("what", metavar="WHAT", nargs="+", help="a lesson id, rule id, puzzle theme or file; or 'card'")
    sub.add_argument("--count", type=int, metavar="N", help="questions (default: all of a lesson, or 6 of a rule)")
    sub.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same sheet")
    _output(sub, "the HTML file to write", required=True)
    _lessons(sub)

    sub = command("preview", "open a lesson or puzzle file, and follow it as it is saved")
    sub.add_argument("file", metavar="FILE", type=Path)

    defaults = argparse.Namespace(
        queen_first=False, no_animation=False, profile="default", engine=None, more_lessons=None
    )
    arguments = parser.parse_args(argv, defaults)
    arguments.lessons = [*(arguments.lessons or ()), *(arguments.more_lessons or ())]
    arguments.command = {None: "home", "class": "class_report"}.get(arguments.command, arguments.command)
    if "forms" in arguments:
        _settle_format(arguments)
    return arguments

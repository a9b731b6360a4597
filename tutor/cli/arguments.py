"""This module defines the commands and their flags. Their help and their errors are always in English."""

from __future__ import annotations

import argparse
import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NoReturn

from tutor.cli.languages import named_language
from tutor.errors import TutorError, english_suggestion

_POSITION = "a game string, a link, HOP, a file (PGN, SGF, YAML or any of those), or - for standard input"
_MOVE = "in notation ('wA1 -bQ') or in words ('ant east of black queen')"
_EXAMPLE = """examples:
  hive-tutor
  hive-tutor why 'wS1;bG1 wS1-;wQ -wS1;bQ bG1-' 'spider 1 nw of black grasshopper'

Exit status: 0 for yes, 1 for no, 2 for input that cannot be used."""

# These match parts of argparse's own messages.
_PYTHONS_GUESS = r", maybe you meant '.*?'\?"  # ", maybe you meant 'why'?"
_INVALID_CHOICE = r"invalid choice: '(.*)' \(choose from (.*)\)"  # "invalid choice: 'wyh' (choose from 'why', 'show')"
_CHOICE = r"[\w-]+"  # "why"
_STRAY_MOVE = r"unrecognized arguments: -(?!-)"  # "unrecognized arguments: -wQ"


class Command(StrEnum):
    """A command's value is its name on the command line. HOME is the app, which runs when none is named."""

    HOME = "home"
    OPEN = "open"
    WEB = "web"
    SITE = "site"
    WHY = "why"
    SHOW = "show"
    REVIEW = "review"
    SOLVE = "solve"
    MINE = "mine"
    UHP = "uhp"
    CHECK = "check"
    PROGRESS = "progress"
    CLASS = "class"
    WORKSHEET = "worksheet"
    PREVIEW = "preview"


def parse_arguments(argv: Sequence[str]) -> Namespace:
    """Return what a command line asks for. Raises TutorError if it cannot be used.

    In the result, `command` is a Command, and `language` is the Language that `--language` names, or else None.
    """
    defaults = Namespace(
        queen_first=False, no_animation=False, profile="default", engine=None, more_lessons=None, language_code=None
    )
    arguments = _parser().parse_args(argv, defaults)
    arguments.command = Command(arguments.command or Command.HOME)
    arguments.lessons = [*(arguments.lessons or ()), *(arguments.more_lessons or ())]
    arguments.language = None if arguments.language_code is None else named_language(arguments.language_code)
    if "formats" in arguments:
        _settle_format(arguments)
    return arguments


def _settle_format(arguments: Namespace) -> None:
    """Take an export's format from the ending of its file, unless `--format` gives one."""
    if arguments.output and not arguments.format:
        arguments.format = arguments.output.suffix.removeprefix(".").lower().replace("yml", "yaml")
        if arguments.format not in arguments.formats:
            choices = " or ".join(arguments.formats)
            raise TutorError(f"The ending of {arguments.output} names no format. Add --format {choices}.")
    if arguments.format and arguments.json:
        raise TutorError("--json cannot go with an export. Choose one.")


class _Parser(ArgumentParser):
    """This parser raises TutorError with one line of advice, where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        message = re.sub(_PYTHONS_GUESS, "", message)
        if wrong := re.search(_INVALID_CHOICE, message):
            message += "." + english_suggestion(wrong[1], re.findall(_CHOICE, wrong[2]))
        elif re.match(_STRAY_MOVE, message):
            message += ". Put a move or a game string in single quotes"
        if not message.endswith((".", "?")):
            message += "."
        raise TutorError(f"{message} See '{self.prog} --help'.")


class _Version(argparse.Action):
    """This action prints the version. It looks that up only when asked, since doing so is slow."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"hive-tutor {version('hive-tutor')}")
        parser.exit()


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="hive-tutor",
        description="Learn the rules of Hive: try any move and see why. With no command, opens the app.",
        epilog=_EXAMPLE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    _add_queen_first(parser)
    _add_app_flags(parser)
    _add_learner(parser, "lessons")
    _add_language(parser, is_for_a_screen=True)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def add_command(command: Command, purpose: str, add_flags: Callable[[ArgumentParser], None]) -> None:
        add_flags(commands.add_parser(command.value, help=purpose, description=purpose, allow_abbrev=False))

    add_command(Command.OPEN, "open the board at a position", _open_flags)
    add_command(Command.WEB, "serve the tutor to this machine's browser", _web_flags)
    add_command(Command.SITE, "write the tutor as a static site, for phones and offline use", _site_flags)
    add_command(Command.WHY, "explain a move, or where a piece can go", _why_flags)
    add_command(Command.SHOW, "print the board with its pins, or export it", _show_flags)
    add_command(Command.REVIEW, "check every move of game records", _review_flags)
    add_command(Command.SOLVE, "find the shortest forced win", _solve_flags)
    add_command(Command.MINE, "find puzzles in your own games", _mine_flags)
    add_command(Command.UHP, "speak the Universal Hive Protocol, as an engine", _add_queen_first)
    add_command(Command.CHECK, "prove lesson and puzzle files", _check_flags)
    add_command(Command.PROGRESS, "report progress through the course, and mastery by rule", _progress_flags)
    add_command(Command.CLASS, "report on every profile and pupil, or on progress files", _class_flags)
    add_command(Command.WORKSHEET, "write a printable sheet of questions, with its key", _worksheet_flags)
    add_command(Command.PREVIEW, "open a lesson or puzzle file, and follow it as it is saved", _preview_flags)
    return parser


# Each function from here on gives one command its flags.


def _open_flags(parser: ArgumentParser) -> None:
    _add_position(parser, optional=True)
    parser.add_argument("--move", help=f"open this move's walk: {_MOVE}")
    _add_app_flags(parser)
    _add_learner(parser)
    _add_language(parser, is_for_a_screen=True)


def _web_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=int, metavar="N", help="listen on this port (default: 8642, or any that is free)")
    add("--no-browser", action="store_true", help="only print the address")
    add("--class", dest="is_class", action="store_true", help="serve a class, on the room's network")
    add("--host", metavar="ADDRESS", help="with --class, listen on this address of the machine's alone")
    _add_queen_first(parser)
    _add_learner(parser)
    _add_language(parser, is_for_a_screen=True)


def _site_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("out", metavar="OUT", type=Path, help="a new or empty folder, or an earlier site")
    add("--runtime", type=Path, metavar="PATH", help="Pyodide's npm package, as a .tgz or unpacked (default: ask npm)")
    _add_lessons(parser)


def _why_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    _add_position(parser)
    add("move", metavar="MOVE", nargs="+", help=f"{_MOVE}; a piece alone asks where it can go")
    add("--if-free", action="store_true", help="if the piece is pinned, make the remaining checks too")
    _add_exports(parser, "svg", "html")
    _add_json(parser)
    _add_language(parser)


def _show_flags(parser: ArgumentParser) -> None:
    _add_position(parser)
    _add_exports(parser, "uhp", "pgn", "hop", "yaml", "svg")
    parser.add_argument("--no-pins", action="store_true", help="leave the pins unmarked, as for a worksheet")
    _add_json(parser)
    _add_language(parser)


def _review_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    _add_game_files(parser)
    add("--coach", action="store_true", help="also find the forced wins that were missed or allowed")
    add("--turns", type=int, metavar="N", help="wins of up to this many turns (default: 2, at most 3)")
    add("--seconds", type=float, metavar="S", help="give up on a game after this long (default: 300)")
    _add_json(parser)
    _add_language(parser)


def _solve_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    _add_position(parser)
    add("--plies", type=int, required=True, metavar="N", help="look this far ahead; a win in two is 3")
    add("--seconds", type=float, default=60, metavar="S", help="give up after this long (default: 60)")
    _add_json(parser)


def _mine_flags(parser: ArgumentParser) -> None:
    _add_game_files(parser)
    _add_output(parser, "write the puzzles to a file, not to standard output")
    _add_json(parser)


def _check_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--all", action="store_true", help="search all the deepest built-in puzzles, not today's sample")
    add("paths", metavar="PATH", nargs="*", type=Path, help="files or folders; the built-in ones if none")
    add("--schema", action="store_true", help="print the lesson format's JSON Schema instead")
    _add_json(parser)


def _progress_flags(parser: ArgumentParser) -> None:
    _add_learner(parser)
    _add_json(parser)


def _class_flags(parser: ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="*", type=Path, help="files or folders; the data folder if none")
    parser.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")
    _add_lessons(parser)
    _add_json(parser)


def _worksheet_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("what", metavar="WHAT", nargs="+", help="a lesson id, rule id, puzzle theme or file; or 'card'")
    add("--count", type=int, metavar="N", help="questions (default: all of a lesson, or 6 of a rule)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same sheet")
    _add_output(parser, "the HTML file to write", required=True)
    _add_lessons(parser)
    _add_language(parser)


def _preview_flags(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)


# Each function from here on adds flags that several commands share. A flag whose default is SUPPRESS may stand before
# or after the command's name, and has its real default in `parse_arguments`.


def _add_queen_first(parser: ArgumentParser) -> None:
    purpose = "allow the Queen as a side's first piece, as some rulebooks do"
    parser.add_argument("--queen-first", action="store_true", default=SUPPRESS, help=purpose)


def _add_language(parser: ArgumentParser, *, is_for_a_screen: bool = False) -> None:
    default = "the learner's choice, or the system's" if is_for_a_screen else "English"
    purpose = f"use this language, such as en (default: {default})"
    parser.add_argument("--language", dest="language_code", default=SUPPRESS, metavar="CODE", help=purpose)


def _add_lessons(parser: ArgumentParser, destination: str = "more_lessons") -> None:
    """Add `--lessons`. A command's own list would replace the one given before its name, so each has its own place."""
    purpose = "add a file or folder of your own lessons; may be repeated"
    parser.add_argument("--lessons", dest=destination, action="append", type=Path, metavar="PATH", help=purpose)


def _add_learner(parser: ArgumentParser, lessons_destination: str = "more_lessons") -> None:
    _add_lessons(parser, lessons_destination)
    parser.add_argument("--profile", default=SUPPRESS, metavar="NAME", help="whose progress to use")


def _add_app_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--no-animation", action="store_true", default=SUPPRESS, help="step through each walk by hand")
    parser.add_argument("--engine", default=SUPPRESS, metavar="COMMAND", help="spar against this UHP engine")


def _add_position(parser: ArgumentParser, *, optional: bool = False) -> None:
    parser.add_argument("position", metavar="POSITION", nargs="?" if optional else None, help=_POSITION)
    parser.add_argument("--ply", type=int, metavar="N", help="stop the game after N plies")
    parser.add_argument("--game", type=int, metavar="N", help="take the Nth game of a file of several")
    _add_queen_first(parser)


def _add_game_files(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="files or folders, or - for standard input")
    _add_queen_first(parser)


def _add_output(parser: ArgumentParser, purpose: str, *, required: bool = False) -> None:
    parser.add_argument("--output", type=Path, required=required, metavar="FILE", help=purpose)
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")


def _add_exports(parser: ArgumentParser, *formats: str) -> None:
    parser.add_argument("--format", choices=formats, type=str.lower, help="export in this format")
    _add_output(parser, "write the export to a file; its ending can stand for --format")
    parser.set_defaults(formats=formats)


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")

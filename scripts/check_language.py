"""Check a translation against the English, and print each problem with its file and line.

The exit status is 1 if there is any problem. docs/translating.md says what each kind means.
"""

import argparse
import os
import sys
from collections import Counter
from pathlib import Path

from scripts.extract_prose import all_prose
from scripts.translation.problems import Problem, message_problems, own_patterns, prose_problems
from tutor.errors import TutorError
from tutor.language.catalogue import ENGLISH, LOCALES
from tutor.language.compiler import ACCEPTED, CatalogueError, accepted_checksums, compiled_catalogue
from tutor.language.vetting import checksum


def accept(folder: Path, message_ids: list[str]) -> None:
    """Record that these messages translate today's English, as does every message that has no record yet.

    An outdated message has to be named, so that none is passed unread. Raises CatalogueError if an id is unknown.
    """
    originals = compiled_catalogue(folder.with_name(ENGLISH))["patterns"]
    translated = originals.keys() & own_patterns(compiled_catalogue(folder)).keys()
    if unknown := sorted(set(message_ids) - translated):
        raise CatalogueError(f"Nothing was accepted, since {folder.name} has no translation of {', '.join(unknown)}.")
    kept = {name: value for name, value in accepted_checksums(folder).items() if name not in message_ids}
    lines = (f"{name} {kept.get(name) or checksum(originals[name])}\n" for name in sorted(translated))
    (folder / ACCEPTED).write_text("".join(lines), encoding="utf-8", newline="\n")


def report(problems: list[Problem]) -> None:
    """Print each problem, and then how many there are of each kind."""
    for problem in problems:
        print(f"{os.path.relpath(problem.path)}:{problem.line}: {problem.kind}: {problem.name}: {problem.detail}")
    counts = Counter(problem.kind for problem in problems)
    print(f"Problems: {', '.join(f'{count} {kind}' for kind, count in counts.most_common()) or 'none'}.")


def main(arguments: list[str]) -> int:
    """Check the language that the command line names, and return the exit status."""
    codes = sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir() and folder.name != ENGLISH)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=codes, help="a folder of tutor/language/locales/")
    parser.add_argument(
        "--accept",
        nargs="*",
        metavar="ID",
        help="first record that every new message, and each outdated one that is named, translates today's English",
    )
    options = parser.parse_args(arguments)
    folder = LOCALES / options.code
    try:
        if options.accept is not None:
            accept(folder, options.accept)
        problems = message_problems(folder) + prose_problems(folder, all_prose())
    except (CatalogueError, TutorError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    report(problems)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

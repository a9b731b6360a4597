"""Write or update a language's prose.po, which holds the prose of the built-in lessons, puzzles and lookup.

Usage: python scripts/extract_prose.py CODE

CODE names a folder of tutor/language/locales/, such as `de` or `pt-BR`. Translations are kept. One whose English has
changed is marked fuzzy, and is not shown until a translator clears the mark. One whose text has gone is kept at the
end of the file, as an obsolete entry.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import polib

from tutor.course.files.lesson import built_in
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course
from tutor.course.files.pages import Proof
from tutor.course.files.reference import articles
from tutor.errors import TutorError
from tutor.language.catalogue import ENGLISH, LOCALES
from tutor.language.message import Prose, Words

LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")  # This matches "de" and "pt-BR".


def all_prose() -> list[Prose]:
    """Return every text that is translated in a PO file, in the order in which a learner meets them."""
    return [words for words in _built_in_words() if isinstance(words, Prose)]


def _built_in_words() -> Iterator[Words]:
    """Yield the titles and texts of the course and the lookup. Raises TutorError if a file is broken."""
    course = load_course([built_in()])
    for chapter in course.chapters().values():
        yield chapter.title
        for lesson in chapter.lessons:
            yield lesson.title
            for page in lesson_pages(lesson, Proof.NONE):
                yield from page.prose
    for puzzle in course.puzzles:
        yield from puzzle.page(Proof.NONE).prose
    if course.problems:
        raise TutorError(str(course.problems[0]))
    for article in articles().values():
        yield article.title
        yield article.text


def update_file(path: Path, code: str, texts: Iterable[Prose]) -> polib.POFile:
    """Make a PO file hold these texts, and return its contents. Raises OSError or ValueError if it cannot be read."""
    catalogue = polib.pofile(str(path), encoding="utf-8-sig") if path.exists() else polib.POFile()
    catalogue.encoding = "utf-8"
    catalogue.metadata |= {
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    earlier = {entry.msgctxt: entry for entry in catalogue}
    current = [_updated_entry(earlier.pop(prose.context, None), prose) for prose in texts]
    retired = [entry for entry in earlier.values() if entry.msgstr]
    for entry in retired:
        entry.obsolete = True
    catalogue[:] = [*current, *retired]
    path.parent.mkdir(exist_ok=True)
    catalogue.save(str(path), newline="\n")
    return catalogue


def _updated_entry(entry: polib.POEntry | None, prose: Prose) -> polib.POEntry:
    """Return a text's entry. If its English has changed, the translator is shown the English that was translated."""
    entry = entry or polib.POEntry(msgctxt=prose.context)
    if entry.msgstr and entry.msgid != prose.source and not entry.fuzzy:
        entry.flags.append("fuzzy")
        entry.previous_msgid = entry.msgid
    entry.msgid = prose.source
    entry.obsolete = False
    return entry


def main(arguments: list[str]) -> None:
    """Update the file of the language that the command line names, and say how much is left to do."""
    if len(arguments) != 1 or not LANGUAGE_CODE.fullmatch(arguments[0]):
        sys.exit(__doc__)
    code = arguments[0]
    if code == ENGLISH:
        sys.exit("English needs no PO file: its prose is in the lesson files.")
    path = LOCALES / code / "prose.po"
    try:
        catalogue = update_file(path, code, all_prose())
    except (OSError, ValueError, TutorError) as error:
        sys.exit(f"{path} was not updated. {error}")
    translated = len(catalogue.translated_entries())
    fuzzy = len(catalogue.fuzzy_entries())
    print(f"{path}: {translated} translated, {fuzzy} to review, {len(catalogue.untranslated_entries())} to translate.")


if __name__ == "__main__":
    main(sys.argv[1:])

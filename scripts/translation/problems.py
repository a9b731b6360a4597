"""This module finds every problem of a translation, and the file and line of each."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import polib

from scripts.translation.selecting import Comparison, Finding
from tutor.language.compiler import ENGLISH, accepted_checksums, compiled_catalogue
from tutor.language.message import Prose
from tutor.language.vetting import Flaw, reached_from, unfit_messages

_ENTRY = re.compile(r"(-?[a-zA-Z][\w-]*) *=")  # This matches the start of a message or a term.
_SENTENCE = re.compile(r"(?:[A-Za-z]+,? ){3}[a-z]+[.?!]")  # This matches the last four words of an English sentence.
_FLAWS = {
    Flaw.OUTDATED: "Its English has changed. Translate it again, and then name it after --accept.",
    Flaw.UNKNOWN_FUNCTION: "There is no function {}.",
    Flaw.UNKNOWN_REFERENCE: "There is no message or term '{}'.",
    Flaw.UNKNOWN_ARGUMENT: "It is given no ${}, and no call passes an option of that name.",
    Flaw.CIRCLE: "'{}' refers to itself.",
}


class Problem(NamedTuple):
    """One thing for a translator to mend. `name` is a message's id, or the context of some prose."""

    path: Path
    line: int
    kind: str
    name: str
    detail: str


def own_patterns(catalogue: dict[str, Any]) -> dict[str, Any]:
    """Return every pattern of a compiled language, including those that cannot be shown."""
    return {**catalogue["patterns"], **catalogue["set_aside"]}


def message_problems(folder: Path) -> list[Problem]:
    """Return the problems of a language's Fluent files. A missing message is placed where English has it."""
    english_folder = folder.with_name(ENGLISH)
    places = _places(english_folder) | _places(folder)
    found = dict.fromkeys(_message_findings(folder, compiled_catalogue(english_folder)))
    return sorted(Problem(*places[name.partition(".")[0]], kind, name, detail) for name, (kind, detail) in found)


def _message_findings(folder: Path, english: dict[str, Any]) -> Iterator[tuple[str, Finding]]:
    originals = english["patterns"]
    patterns = own_patterns(compiled_catalogue(folder))
    accepted = accepted_checksums(folder)
    outdated = set()
    for message_id, flaw, name in unfit_messages(patterns, accepted, english):
        outdated |= {message_id} if flaw is Flaw.OUTDATED else set()
        yield message_id, (flaw.replace("_", "-"), _FLAWS[flaw].format(name))
    used = {
        each for name in patterns if name in originals for each in reached_from(name, patterns, "reference", "term")
    }
    used = {each.partition(".")[0] for each in used}
    comparison = Comparison(folder.name, patterns, originals)
    for message_id in originals.keys() - patterns.keys():
        yield message_id, ("missing", "It has no translation.")
    for message_id, pattern in patterns.items():
        if message_id not in originals and message_id.partition(".")[0] not in used:
            yield message_id, ("unknown", "English has no such message, and no other message refers to it.")
        elif message_id not in outdated:
            yield from ((message_id, finding) for finding in comparison.findings(message_id))
        if pattern == originals.get(message_id) and _SENTENCE.search(str(pattern)):
            yield message_id, ("missing", "It is still in English.")
        elif message_id in originals and message_id not in accepted:
            yield message_id, ("unrecorded", "Nothing records which English it translates. Run with --accept.")


def _places(folder: Path) -> dict[str, tuple[Path, int]]:
    """Return the file and line of each message and term."""
    return {
        entry[1]: (path, number)
        for path in sorted(folder.glob("*.ftl"))
        for number, line in enumerate(path.read_text("utf-8-sig", errors="replace").split("\n"), 1)
        if (entry := _ENTRY.match(line))
    }


def prose_problems(folder: Path, texts: Iterable[Prose]) -> list[Problem]:
    """Return the problems of a language's PO file, which is to hold these texts."""
    path = folder / "prose.po"
    sources = {prose.context: prose.source for prose in texts}
    translated = compiled_catalogue(folder)["prose"]
    is_in_english = {context for context, (source, text) in translated.items() if _is_copy(source, text)}
    if {context: source for context, (source, _) in translated.items()} == sources and not is_in_english:
        return []
    in_file = polib.pofile(str(path), encoding="utf-8-sig") if path.is_file() else []
    entries = {entry.msgctxt or "": entry for entry in in_file if not entry.obsolete}
    problems = []
    for context in {**sources, **entries}:
        entry = entries.get(context)
        if entry is None:
            finding = "missing", "It is not in the file. Run extract_prose.py."
        elif context not in sources:
            finding = "unknown", "The course has no such text. Run extract_prose.py."
        elif not entry.msgstr or context in is_in_english:
            finding = "missing", "It has no translation."
        elif entry.fuzzy:
            finding = "outdated", "It is marked fuzzy. Translate it again, and clear the mark."
        elif entry.msgid != sources[context]:
            finding = "outdated", "Its English has changed. Run extract_prose.py, and translate it again."
        else:
            continue
        problems.append(Problem(path, max(entry.linenum or 1, 1) if entry else 1, finding[0], context, finding[1]))
    return problems


def _is_copy(source: str, translation: str) -> bool:
    return source == translation and bool(_SENTENCE.search(source))

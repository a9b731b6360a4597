"""Parsing a language's Fluent and PO files ahead of time, into plain lists that JSON can hold.

A pattern becomes a text, or a list of elements. An element is a text, a number, or one of these:

    ["variable", name]
    ["reference", message id]
    ["term", term id, {option: literal}]
    ["call", function, argument, {option: literal}]
    ["select", selector, {key: pattern}, default key]
"""

from __future__ import annotations

import json
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.syntax import ast

COMPILED = "compiled.json"
VOCABULARY = "vocabulary.toml"
ENGLISH = "en"
ACCEPTED = "translated-from.txt"  # Each line has a message's id, and a checksum of the English that was translated.
_GRAMMAR = "grammar.ftl"
_FORMAT = 3  # Raise this when the form of the compiled file changes.


class CatalogueError(ValueError):
    """A Fluent or PO file cannot be used. The message names the file and the place."""


def compiled_catalogue(folder: Path) -> dict[str, Any]:
    """Return the `patterns`, `prose` and `vocabulary` of the language in a folder.

    They come from the compiled file if that was made from the sources as they now are, so it can never be stale.
    Otherwise the sources are parsed, and the compiled file is written again where the folder allows it.

    A translation is compared with the English folder beside it, and the patterns that cannot be shown are moved to
    `set_aside`. English also has `offered`: for each message, the arguments that it is given and has no use for.
    """
    english = folder.with_name(ENGLISH)
    sources = _sources(folder)
    originals = _sources(english) if folder != english and english.is_dir() else {}
    stamp = [_FORMAT, *map(zlib.crc32, (*sources.values(), *originals.values()))]
    with suppress(OSError, ValueError, LookupError, TypeError):
        catalogue: dict[str, Any] = json.loads((folder / COMPILED).read_bytes())
        if catalogue["stamp"] == stamp:
            return catalogue
    catalogue = {"stamp": stamp, "patterns": {}, "prose": {}, "vocabulary": {}, "offered": {}, "set_aside": {}}
    for name, source in sources.items():
        if name.endswith(".ftl"):
            offered = _add_patterns(catalogue["patterns"], folder / name, source.decode("utf-8-sig", errors="replace"))
            catalogue["offered"] |= offered if folder == english else {}
        elif name == VOCABULARY:
            catalogue["vocabulary"] = _vocabulary(folder / name, source)
        elif name.endswith(".po"):
            catalogue["prose"] |= _translations(folder / name)
    if originals:
        _set_aside_unfit(catalogue, accepted_checksums(folder), compiled_catalogue(english))
    with suppress(OSError):
        unfinished = folder / f"{COMPILED}.{os.getpid()}"  # Another process may be reading the compiled file.
        unfinished.write_text(json.dumps(catalogue, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
        unfinished.replace(folder / COMPILED)
    return catalogue


def _vocabulary(path: Path, source: bytes) -> dict[str, Any]:
    """Return the words in which a move can be typed. `notation/translated/lexicon.py` reads them."""
    import tomllib

    try:
        vocabulary = tomllib.loads(source.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise CatalogueError(f"{path}: Save this file as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise CatalogueError(f"{path}: {error}.") from None
    words = vocabulary.get("words")
    if not isinstance(words, dict):
        raise CatalogueError(f"{path}: The line [words] is missing.")
    for meaning, entries in words.items():
        if not isinstance(entries, str):
            raise CatalogueError(f"{path}: Write the words for '{meaning}' as one text in quotes.")
    return vocabulary


def accepted_checksums(folder: Path) -> dict[str, str]:
    """Return the checksum of the English that each of a language's messages was translated from, where it is known."""
    path = folder / ACCEPTED
    words = map(str.split, path.read_text("utf-8-sig", errors="replace").splitlines() if path.is_file() else ())
    return {line[0]: line[1] for line in words if len(line) == 2}


def _sources(folder: Path) -> dict[str, bytes]:
    """Return the contents of a language's source files, by name."""
    sources = {}
    for name in sorted(os.listdir(folder)):
        if name.endswith((".ftl", ".po", ".toml", ACCEPTED)):
            with open(os.path.join(folder, name), "rb", buffering=0) as file:  # At every start, pathlib would show.
                sources[name] = file.read()
    return sources


def _set_aside_unfit(catalogue: dict[str, Any], accepted: dict[str, str], english: dict[str, Any]) -> None:
    from tutor.language.vetting import unfit_messages

    for message_id in sorted({unfit.message_id for unfit in unfit_messages(catalogue["patterns"], accepted, english)}):
        catalogue["set_aside"][message_id] = catalogue["patterns"].pop(message_id)


def _translations(path: Path) -> dict[str, list[str]]:
    """Return each finished entry of a PO file, as its English and its translation, by its context."""
    import polib

    try:
        entries = polib.pofile(str(path), encoding="utf-8-sig").translated_entries()
    except (OSError, ValueError) as error:
        raise CatalogueError(f"{path}: {error}") from None
    return {entry.msgctxt or "": [entry.msgid, entry.msgstr] for entry in entries}


def _add_patterns(patterns: dict[str, Any], path: Path, source: str) -> dict[str, list[str]]:
    """Add a Fluent file's messages and terms, and return the further arguments that each of them is offered.

    An attribute is filed as `id.attribute`, and a term as `-id`. A message is offered what its comment names. Those of
    the grammar are made of one another, so each is offered the variables of them all.
    """
    from fluent.syntax import ast, parse

    from tutor.language.vetting import names_in

    named: dict[str, set[str]] = {}
    for entry in parse(source).body:
        start = entry.span.start if entry.span else 0
        try:
            if isinstance(entry, ast.Junk):
                raise CatalogueError(entry.annotations[0].message)
            if isinstance(entry, ast.Message | ast.Term):
                entry_id = f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name
                if entry_id in patterns:
                    raise CatalogueError(f"'{entry_id}' is defined twice")
                patterns[entry_id] = _pattern(entry.value) if entry.value else ""
                patterns |= {f"{entry_id}.{extra.id.name}": _pattern(extra.value) for extra in entry.attributes}
                named[entry_id] = set(re.findall(r"\$(\w+)", entry.comment.content or "" if entry.comment else ""))
        except CatalogueError as error:
            line = source.count("\n", 0, start) + 1
            raise CatalogueError(f"{path}:{line}: {error}.") from None
    used = {entry_id: names_in(patterns[entry_id], "variable") for entry_id in named}
    if path.name == _GRAMMAR:
        named = dict.fromkeys(named, set().union(*used.values()))
    return {entry_id: sorted(names - used[entry_id]) for entry_id, names in named.items() if names - used[entry_id]}


def _pattern(pattern: ast.Pattern) -> str | list[Any]:
    elements = [_expression(element) for element in pattern.elements]
    return "".join(elements) if all(isinstance(element, str) for element in elements) else elements


def _expression(node: ast.SyntaxNode) -> Any:
    from fluent.syntax import ast

    match node:
        case ast.TextElement():
            return node.value
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.NumberLiteral() if node.value.isdecimal():
            return int(node.value)
        case ast.Placeable():
            return _expression(node.expression)
        case ast.VariableReference():
            return ["variable", node.id.name]
        case ast.MessageReference():
            return ["reference", _referred_id(node)]
        case ast.TermReference():
            return ["term", f"-{_referred_id(node)}", _options(node.arguments)]
        case ast.FunctionReference() if len(node.arguments.positional) == 1:
            return ["call", node.id.name, _expression(node.arguments.positional[0]), _options(node.arguments)]
        case ast.SelectExpression():
            variants = {_variant_key(variant): _pattern(variant.value) for variant in node.variants}
            default = next(_variant_key(variant) for variant in node.variants if variant.default)
            return ["select", _expression(node.selector), variants, default]
    raise CatalogueError("A function takes one argument besides its options, and a number must be whole")


def _referred_id(node: ast.MessageReference | ast.TermReference) -> str:
    return f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name


def _options(arguments: ast.CallArguments | None) -> dict[str, Any]:
    return {option.name.name: _expression(option.value) for option in arguments.named} if arguments else {}


def _variant_key(variant: ast.Variant) -> str:
    from fluent.syntax import ast

    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value

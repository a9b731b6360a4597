"""Parsing a language's Fluent and PO files ahead of time, into plain lists that JSON can hold.

The build runs this file by itself, so it imports nothing of the tutor's. A pattern becomes a text, or a list of
elements. An element is a text, a number, or one of these:

    ["variable", name]
    ["reference", message id]
    ["term", term id, {option: literal}]
    ["call", function, argument, {option: literal}]
    ["select", selector, {key: pattern}, default key]
"""

from __future__ import annotations

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.syntax import ast

COMPILED = "compiled.json"
VOCABULARY = "vocabulary.toml"
_FORMAT = 2  # Raise this when the form of the compiled file changes.


class CatalogueError(ValueError):
    """A Fluent or PO file cannot be used. The message names the file and the place."""


def compiled_catalogue(folder: Path) -> dict[str, Any]:
    """Return the `patterns`, `prose` and `vocabulary` of the language in a folder.

    They come from the compiled file if that was made from the sources as they now are, so it can never be stale.
    Otherwise the sources are parsed, and the compiled file is written again where the folder allows it.
    """
    sources = {path: path.read_bytes() for path in sorted(folder.iterdir()) if path.suffix in (".ftl", ".po", ".toml")}
    stamp = [_FORMAT, *map(zlib.crc32, sources.values())]
    with suppress(OSError, ValueError, LookupError, TypeError):
        catalogue: dict[str, Any] = json.loads((folder / COMPILED).read_bytes())
        if catalogue["stamp"] == stamp:
            return catalogue
    catalogue = {"stamp": stamp, "patterns": {}, "prose": {}, "vocabulary": {}}
    for path, source in sources.items():
        if path.suffix == ".ftl":
            _add_patterns(catalogue["patterns"], path, source.decode("utf-8-sig", errors="replace"))
        elif path.name == VOCABULARY:
            catalogue["vocabulary"] = _vocabulary(path, source)
        elif path.suffix == ".po":
            catalogue["prose"] |= _translations(path)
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


def _translations(path: Path) -> dict[str, list[str]]:
    """Return each finished entry of a PO file, as its English and its translation, by its context."""
    import polib

    try:
        entries = polib.pofile(str(path), encoding="utf-8-sig").translated_entries()
    except (OSError, ValueError) as error:
        raise CatalogueError(f"{path}: {error}") from None
    return {entry.msgctxt or "": [entry.msgid, entry.msgstr] for entry in entries}


def _add_patterns(patterns: dict[str, Any], path: Path, source: str) -> None:
    """Add a Fluent file's messages and terms. An attribute is filed as `id.attribute`, and a term as `-id`."""
    from fluent.syntax import ast, parse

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
        except CatalogueError as error:
            line = source.count("\n", 0, start) + 1
            raise CatalogueError(f"{path}:{line}: {error}.") from None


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

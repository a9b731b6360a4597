"""This module checks a translated message's selectors and arguments against the English message."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from scripts.translation.arguments import (
    FLAGS,
    INSECTS,
    SIDE_NAMES,
    SIDES,
    Usage,
    is_numeric,
    runs,
    selectors,
    shown_variables,
    subject_of,
    whole_pattern,
)
from tutor.language.plurals import plural_form
from tutor.language.vetting import Patterns, names_in, options_in, variables_of

Finding = tuple[str, str]  # A finding is a kind of problem, and a sentence that describes it.

_AGREEMENT = {"you", "they", "colour", "other", "one", "1"}  # English selects by these only to make words agree.
_FREE_FORM = ("gender", "spelled-number")  # A language may say anything in these messages.
_NOT_COUNTS = {"number", "ply", "turn", "line"}  # These numbers give a place in a row, and count nothing.
_PLURAL_NOUN = re.compile(r" (?:more |legal )?[a-z]{3,}s\b")  # This matches " groups" and " more turns".
_WORD = re.compile(r" [^\W\d]{4}")  # This matches the start of a word that is too long to be "of".


class Comparison:
    """A language's patterns beside the English ones."""

    def __init__(self, code: str, patterns: Patterns, originals: Patterns) -> None:
        self._code = code
        self._originals = originals
        self._known = {**originals, **patterns}
        self._english = Usage.of_all(originals)
        self._own = Usage.of_all(patterns)
        self._english_options = {option for pattern in originals.values() for option in options_in(pattern)}
        self._option_names = {name for pattern in self._known.values() for name, _ in options_in(pattern)}
        self._option_names |= {name for name, _ in self._english_options} | {"article", "form", "joiner"}
        ids = [each for each in self._known if each == "gender" or each.startswith(("gender-", "-"))]
        words = (part for each in ids for run in runs(whole_pattern(each, self._known)) for part in run)
        self._genders = {word for word in words if isinstance(word, str)}
        forms = [plural_form(code, number) for number in range(1, 30)]
        self._forms = set(forms)
        self._commonest_form = max(self._forms, key=forms.count)

    def findings(self, message_id: str) -> Iterator[Finding]:
        """Yield what is wrong with one message or term of the language."""
        pattern = self._known[message_id]
        if isinstance(pattern, str) and isinstance(self._originals.get(message_id, ""), str):
            return
        original = whole_pattern(message_id, self._originals)
        usage = Usage(original)
        for function, name, variants, default in selectors(pattern):
            for key in sorted(variants.keys() - {default}):
                if not self._can_be(function, name, key, usage):
                    subject = f"{function}(${name})" if function else f"${name}"
                    yield "impossible-key", f"{subject} is never [{key}]."
            yield from self._missing_forms(name, variants, default, usage)
        yield from self._unread_options(pattern)
        if message_id in self._originals and message_id not in _FREE_FORM:
            whole = whole_pattern(message_id, self._known)
            dropped = self._dropped(message_id, original, whole)
            yield from (("dropped-argument", f"English uses ${name}, and this does not.") for name in sorted(dropped))
            yield from self._keys_left_out(original, whole, dropped)
            yield from self._uncounted(original, pattern, usage)

    def _can_be(self, function: str, name: str, key: str, usage: Usage) -> bool:
        """Return whether a selector's value can be this key. `usage` is that of the English message."""
        is_count = key.isdecimal() or key in {*self._forms, "other", plural_form(self._code, 10**6)}
        if function:
            keys = {"GENDER": self._genders, "INSECT": INSECTS, "OWNER": SIDES}.get(function)
            return is_count if function == "COUNT" else keys is None or key in keys
        if not name or name in self._option_names - usage.functions.keys() or name in ("article", "form", "joiner"):
            return True
        if name == "insect":
            return key in INSECTS
        here = usage.keys[name]
        if name in SIDE_NAMES and here <= SIDES | {"colour", "other", "either"}:
            return key in SIDES or key == "either" in here
        if usage.functions.get(name, set()) & {"PIECE", "LIST", "COUNT"}:
            return False
        keys = here | self._english.keys[name]
        if keys == FLAGS or name.startswith(("is_", "has_", "can_")):
            return key in FLAGS
        if is_numeric({key}):
            return is_count and (is_numeric(here) or "other" in here) and name != "piece"
        applied = self._english.functions[name] | usage.functions.get(name, set())
        if not keys and not applied and name not in usage.functions:
            return True  # Only a comment says what this argument holds.
        return key in keys or (key in SIDES and "SIDE" in applied and name != "piece")

    def _needed_forms(self, name: str, usage: Usage) -> set[str]:
        """Return the plural forms that a number can take. Where English has no singular, it is never 1."""
        can_be_one = usage.keys[name] & {"one", "1"} or "COUNT" in usage.functions.get(name, ())
        return self._forms if can_be_one or not usage.functions else self._forms - {"one"}

    def _missing_forms(self, name: str, variants: dict[str, Any], default: str, usage: Usage) -> Iterator[Finding]:
        if not variants.keys() & {"one", "few", "many"} or not is_numeric(variants.keys() - {default}):
            return
        if missing := self._needed_forms(name, usage) - self._covered_forms(variants, default):
            yield "plural-form", f"${name} has no form {_listed(missing)}."
        elif plural_form(self._code, 21) == "one" and "one" in variants and "1" not in variants:
            is_counted = name in shown_variables(variants[default]) and "COUNT" not in usage.functions.get(name, ())
            if is_counted and name not in shown_variables(variants["one"]):
                yield "plural-form", f"[one] is also for 21, so it must show ${name}. Use [1] for exactly one."

    def _covered_forms(self, variants: dict[str, Any], default: str) -> set[str]:
        covered = set(variants) | ({self._commonest_form} if default == "other" else set())
        if "1" in variants and plural_form(self._code, 21) != "one":
            covered.add("one")
        return covered | ({"few"} if {"2", "3", "4"} <= covered else set())

    def _uncounted(self, original: Any, pattern: Any, usage: Usage) -> Iterator[Finding]:
        """Yield each count that stands before a noun, and that no selector gives its plural forms."""
        for name in sorted(_followed_by(_PLURAL_NOUN, original) & _followed_by(_WORD, pattern) - _NOT_COUNTS):
            keys = usage.keys[name] or self._english.keys[name] or ({"other"} if name == "distance" else set())
            is_text = name == "seconds" and not usage.keys[name]
            if is_text or not keys or not is_numeric(keys) or usage.functions[name] - {"SPELLED", "GROUPED"}:
                continue
            found = [(variants, default) for _, each, variants, default in selectors(pattern) if each == name]
            if any(variants.keys() & {"one", "few", "many"} for variants, _ in found):
                continue
            covered = {self._commonest_form}.union(*(self._covered_forms(*selector) for selector in found))
            if missing := self._needed_forms(name, usage) - covered:
                yield "plural-form", f"${name} stands before a word, and has no form {_listed(missing)}."

    def _unread_options(self, pattern: Any) -> Iterator[Finding]:
        for name, value in sorted(options_in(pattern) - self._english_options, key=str):
            keys = self._own.keys[name] | self._english.keys[name]
            if str(value) not in keys and (keys or name not in self._own.functions) and not isinstance(value, int):
                yield (
                    "unknown-option",
                    f'No selector on ${name} has the key [{value}], which {name}: "{value}" asks for.',
                )

    def _dropped(self, message_id: str, original: Any, whole: Any) -> set[str]:
        """Return the arguments that carry meaning in English, and that the translation does not show or select on."""
        selected = {name for _, name, keys, _ in selectors(original) if self._meaningful(name, set(keys))}
        selected -= {name for function, name, _, _ in selectors(original) if function == "GENDER"}
        spelled_out = {
            name
            for function, name, variants, _ in selectors(whole)
            if function in ("INSECT", "OWNER") or (not function and not is_numeric(set(variants) - {"none"}))
        }
        unshown = shown_variables(original) - shown_variables(whole) - spelled_out
        return unshown | (selected - variables_of(message_id, self._known))

    def _meaningful(self, name: str, keys: set[str]) -> set[str]:
        """Return those keys of an English selector that change what is said, and not only its grammar."""
        is_grammar = name in ("article", "form") or keys == {"ant", "other"}
        return set() if is_grammar or keys <= _AGREEMENT else keys - {"other", "colour", "one"} - _lone_one(keys)

    def _keys_left_out(self, original: Any, whole: Any, dropped: set[str]) -> Iterator[Finding]:
        offered: dict[str, set[str]] = {}
        for function, name, variants, _ in selectors(whole):
            offered.setdefault(name, set()).update(() if function == "GENDER" else variants)
        for function, name, variants, default in selectors(original):
            if function != "GENDER" and name not in dropped:
                keys = offered.get(name, set())
                left_out = self._meaningful(name, set(variants)) - keys
                if len(variants) == 2 and default in keys and default in FLAGS and len(keys) > 1:
                    continue  # The other key is misspelt, which is reported as such.
                if default in left_out and keys - variants.keys():
                    left_out.remove(default)  # The default has another name.
                if left_out and name in names_in(whole, "variable"):
                    yield "missing-key", f"English selects on ${name} by {_listed(left_out)}, and this does not."


def _lone_one(keys: set[str]) -> set[str]:
    """Return the key [1] if it only stands for the singular, as it does unless [2] is there too."""
    return set() if "2" in keys else {"1"}


def _followed_by(start: re.Pattern[str], pattern: Any) -> set[str]:
    """Return the variables that a pattern shows just before a text that starts in this way."""
    pairs = (pair for run in runs(pattern) for pair in pairwise(run))
    return {subject_of(first)[1] for first, second in pairs if isinstance(second, str) and start.match(second)} - {""}


def _listed(keys: set[str]) -> str:
    return ", ".join(f"[{key}]" for key in sorted(keys))

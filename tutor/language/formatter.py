"""Turning messages into text: a small evaluator for the Fluent that `compiler.py` has parsed ahead of time."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tutor.language.functions import FUNCTIONS, Options, selector_key, text_of
from tutor.language.message import Argument, Message, Prose, Words
from tutor.language.plurals import plural_form


class Language:
    """One language's messages and prose. Whatever it lacks is shown in the language that it falls back on."""

    def __init__(
        self,
        code: str,
        patterns: Mapping[str, Any],
        prose: Mapping[str, list[str]],
        fallback: Language | None = None,
        vocabulary: Mapping[str, Any] | None = None,
    ) -> None:
        """`prose` has, for each context, the English that was translated and its translation."""
        self.code = code
        self.vocabulary = vocabulary or {}  # These are the words in which a move can be typed, besides English.
        self._patterns = patterns
        self._prose = prose
        self._fallback = fallback

    def text(self, words: Words) -> str:
        """Return the text to show for a message, some prose or a plain text."""
        return text_of(self, words, {})

    def prose_text(self, prose: Prose) -> str:
        """Return the translation of some prose, unless its English has changed since it was translated."""
        source, translation = self._prose.get(prose.context, ("", ""))
        return translation if source == prose.source else prose.source

    def message_text(self, message: Message, options: Options) -> str:
        """Return a message's text. The options are further variables, which choose a form such as a case."""
        if message.id not in self._patterns and self._fallback:
            return self._fallback.message_text(message, options)
        return self._pattern_text(self._patterns[message.id], {**options, **message.arguments})

    def _pattern_text(self, pattern: str | list[Any], variables: Options) -> str:
        if isinstance(pattern, str):
            return pattern
        return "".join([text_of(self, self._value(element, variables), {}) for element in pattern])

    def _value(self, expression: Any, variables: Options) -> Argument:
        """Return what an expression stands for. `compiler.py` describes the forms that one can take."""
        match expression:
            case ["variable", name]:
                return variables.get(name, "")
            case ["reference", message_id]:
                return self.message_text(Message(message_id), variables)
            case ["term", term_id, options]:
                return self.message_text(Message(term_id), options)
            case ["call", function, argument, options]:
                return FUNCTIONS[function](self, self._value(argument, variables), options)
            case ["select", selector, variants, default]:
                key = selector_key(self._value(selector, variables))
                return self._pattern_text(self._variant(key, variants, default), variables)
        literal: str | int = expression
        return literal

    def _variant(self, key: str | int, variants: Mapping[str, Any], default: str) -> Any:
        """Return the first variant that fits. A number fits both itself and its plural form."""
        if isinstance(key, str):
            return variants.get(key, variants[default])
        fitting = (str(key), plural_form(self.code, key))
        return variants[next((name for name in variants if name in fitting), default)]

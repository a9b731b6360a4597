"""This module fills HTML templates. Whatever a template writes is put into the reader's language, and escaped."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from tutor.drawing.svg_board import insect_defs
from tutor.language.formatter import Language
from tutor.language.message import Message, Prose, Words

_SLOT = "\ue000"  # This stands in a message for an argument that is markup, until the message has been escaped.


class Templates:
    """The templates of some packages. Besides the given helpers, each may use these:

    - `Message(...)` makes a message, and `language` is the reader's language.
    - `Message("id", name=SLOT) | with_markup(html)` puts markup inside a sentence.
    """

    def __init__(self, packages: Sequence[str], helpers: Mapping[str, object]) -> None:
        self._packages = packages
        self._helpers = helpers
        self._environments: dict[Language, Environment] = {}

    def render(self, name: str, language: Language, /, **values: object) -> str:
        """Return the HTML of the template that has this name, without its suffix."""
        if language not in self._environments:
            self._environments[language] = self._environment(language)
        return self._environments[language].get_template(f"{name}.html").render(values)

    def _environment(self, language: Language) -> Environment:
        def in_language(value: object) -> object:
            return language.text(value) if isinstance(value, Message | Prose) else value

        def with_markup(words: Words, markup: Markup) -> Markup:
            return escape(language.text(words)).replace(_SLOT, markup)

        environment = Environment(
            loader=ChoiceLoader([PackageLoader(package) for package in self._packages]),
            autoescape=True,
            finalize=in_language,
            auto_reload=False,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.filters["with_markup"] = with_markup
        environment.globals.update(self._helpers)
        environment.globals.update(Message=Message, SLOT=_SLOT, language=language, insect_defs=Markup(insect_defs()))
        return environment

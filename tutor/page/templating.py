"""This module fills HTML templates. Whatever a template writes is put into the reader's language, and escaped."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path

from jinja2 import BaseLoader, ChoiceLoader, Environment, ModuleLoader, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from tutor.drawing.svg_board import insect_defs
from tutor.language.formatter import Language
from tutor.language.message import Message, Prose, Words

COMPILED_TEMPLATES = "compiled_templates"  # In a static site, a package has this folder in place of `templates`.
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

    def as_modules(self, language: Language) -> dict[str, str]:
        """Return each template as Python source, by its file's name in `COMPILED_TEMPLATES`. It serves any language."""
        environment = self._environment(language)
        assert environment.loader
        modules = {}
        for name in environment.list_templates(extensions=["html"]):
            source, _, _ = environment.loader.get_source(environment, name)
            file_name = ModuleLoader.get_module_filename(name)
            modules[file_name] = environment.compile(source, name, name, raw=True, defer_init=True)
        return modules

    def _environment(self, language: Language) -> Environment:
        def in_language(value: object) -> object:
            return language.text(value) if isinstance(value, Message | Prose) else value

        def with_markup(words: Words, markup: Markup) -> Markup:
            return escape(language.text(words)).replace(_SLOT, markup)

        environment = Environment(
            loader=ChoiceLoader([_loader(package) for package in self._packages]),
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


def _loader(package: str) -> BaseLoader:
    compiled = Path(import_module(package).__path__[0], COMPILED_TEMPLATES)
    return ModuleLoader(compiled) if compiled.is_dir() else PackageLoader(package)

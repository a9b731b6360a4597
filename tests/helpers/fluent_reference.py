"""Fluent's own runtime, with which to compare the tutor's evaluator."""

from enum import Enum
from functools import partial

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType, fluent_number

from tutor.language.functions import FUNCTIONS, selector_key, text_of


class Fact(str, FluentType):
    """A fact as fluent.runtime can carry it: it selects as its key, and is written by our functions."""

    def __new__(cls, value, speaker):
        fact = super().__new__(cls, selector_key(value) if isinstance(value, Enum | bool) else "")
        fact.value, fact.speaker = value, speaker
        return fact

    def format(self, locale):
        return text_of(self.speaker, self.value, {})


class Reference:
    """fluent.runtime, with the tutor's functions."""

    def __init__(self, code, *sources):
        functions = {name: partial(self._call, function) for name, function in FUNCTIONS.items()}
        self._bundle = FluentBundle([code], functions, use_isolating=False)
        for source in sources:
            self._bundle.add_resource(FluentResource(source))

    def _carried(self, value):
        if isinstance(value, int) and not isinstance(value, bool):
            return fluent_number(value, useGrouping=False)
        return value if type(value) is str else Fact(value, self)

    def _call(self, function, value, **options):
        return self._carried(function(self, value.value if isinstance(value, Fact) else value, options))

    def message_text(self, message, options):
        arguments = {name: self._carried(value) for name, value in {**options, **message.arguments}.items()}
        return self._bundle.format_pattern(self._bundle.get_message(message.id).value, arguments)[0]

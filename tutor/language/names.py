"""This module gives each language's own name, without reading its catalogue."""

import re

from tutor.language import catalogue

NAME_FILE = "language.ftl"
_NAME_LINE = re.compile(r"^language-name *= *(\S.*)", re.MULTILINE)  # This matches "language-name = Deutsch".


def own_name(code: str) -> str:
    """Return what a language calls itself, such as "Deutsch". One that does not say is called by its code."""
    try:
        source = (catalogue.LOCALES / code / NAME_FILE).read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return code
    line = _NAME_LINE.search(source)
    return line[1].strip() if line else code


def own_names() -> dict[str, str]:
    """Return the own name of every language that the tutor has, by its code, in the order of the names."""
    names = {code: own_name(code) for code in catalogue.language_codes()}
    return dict(sorted(names.items(), key=lambda item: item[1].casefold()))

"""Reading the ids and the texts of a lesson or puzzle file."""

import re

from tutor.errors import printable, quoted
from tutor.language.message import Prose, Words
from tutor.notation.yaml.tree import Node

_ID = re.compile("[a-z0-9][a-z0-9-]{0,63}")  # This matches "the-bridge" and "2".


def read_id(node: Node) -> str:
    """Return the id of a lesson, a page or a puzzle, in lower case. Raises YamlError if it cannot be one."""
    written = node.text().lower()
    if not _ID.fullmatch(written):
        raise node.error(f"{quoted(written)} cannot be an id. Use up to 64 letters, digits and hyphens.")
    return written


def read_text(node: Node | None) -> str:
    """Return an author's text, made safe to print. It is empty if the key was left out."""
    return printable(node.text().replace("\t", " ")) if node else ""


def read_label(node: Node | None) -> str:
    """Return an author's text on one line, as a title or an option needs it."""
    return " ".join(read_text(node).split())


class PageProse:
    """This turns one page's texts into words, and lists those that can be translated.

    Every text of a page that a learner sees passes through here, which is how `scripts/extract_prose.py` finds it.
    """

    def __init__(self, context: str | None) -> None:
        """The context names a built-in page, such as "the-bridge/first-look". A user's own page has none."""
        self._context = context
        self.translatable: list[Prose] = []

    def words(self, field: str, text: str) -> Words:
        """Return a field's text as prose if the page is built in, and otherwise as it is written."""
        if self._context is None or not text:
            return text
        prose = Prose(f"{self._context}/{field}", text)
        self.translatable.append(prose)
        return prose

"""Some paragraphs, and the routine's checklist if there is one."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tutor.activities.core.view import Check, Role, Text, View
from tutor.app.looks import STYLES
from tutor.language.formatter import Language

# Each status of a step has a sign and a style.
_CHECK_LOOKS = {
    "passed": ("✓", "$foreground 75%"),
    "failed": ("×", STYLES[Role.WRONG]),
    "skipped": ("-", STYLES[Role.QUIET]),
}
_HEADLINE_SIGNS = {Role.RIGHT: "✓ ", Role.WRONG: "× "}
_KEY_COLUMN = 15
_NARROWEST_DESCRIPTION = 10


class Notes(VerticalScroll, can_focus=False):
    """A view's text, in which nothing is read as markup."""

    def __init__(self) -> None:
        self._static = Static(markup=False)
        super().__init__(self._static)
        self._shown: object = None

    def show(self, view: View, language: Language, width: int, height: int) -> None:
        """Show a view's text in the room that there is. Where that is short, the checklist runs on in a few lines."""
        shown = (view.text, view.checklist, language, width, height)
        if shown == self._shown:
            return
        self._shown = shown
        width = max(width, 1)
        paragraphs = [text for text in view.text if view.checklist or text.role is not Role.CHECKLIST]
        long_checklist = Content("\n").join(_long_check(check, language) for check in view.checklist)
        content = _joined(paragraphs, long_checklist, language, width)
        if view.checklist and content.get_height({}, width) > height:
            short_checklist = Content(" ").join(_short_check(check, language) for check in view.checklist)
            content = _joined(paragraphs, short_checklist, language, width)
        self.display = bool(paragraphs)
        self._static.update(content)
        if paragraphs and paragraphs[-1].role is Role.HINT:
            self.scroll_end(animate=False)
        else:
            self.scroll_home(animate=False)


def _joined(paragraphs: list[Text], checklist: Content, language: Language, width: int) -> Content:
    """Return the paragraphs with a blank line between them, but for the rows of a table."""
    parts: list[str | Content] = []
    for text in paragraphs:
        if parts:
            parts.append("\n" if text.role is Role.KEY else "\n\n")
        if text.role is Role.KEY:
            parts.append(_key_row(text, language, width))
        elif text.role is Role.CHECKLIST:
            parts.append(checklist)
        else:
            parts.append(_paragraph(text, language))
    return Content.assemble(*parts)


def _paragraph(text: Text, language: Language) -> Content:
    words = language.text(text.words)
    if text.lead:
        return Content.assemble((language.text(text.lead), STYLES[text.role]), f" {words}" if words else "")
    return Content.styled(_HEADLINE_SIGNS.get(text.role, "") + words, STYLES[text.role])


def _key_row(text: Text, language: Language, width: int) -> Content:
    key = Content(language.text(text.lead))
    padding = " " * (_KEY_COLUMN - key.cell_length)
    lines = Content(language.text(text.words)).wrap(max(width - _KEY_COLUMN, _NARROWEST_DESCRIPTION))
    return (key + padding).stylize("bold") + Content("\n" + " " * _KEY_COLUMN).join(lines)


def _long_check(check: Check, language: Language) -> Content:
    sign, style = _look(check, still_to_come=" ")
    return Content.styled(f"{sign} {language.text(check.title)}", style)


def _short_check(check: Check, language: Language) -> Content:
    sign, style = _look(check, still_to_come="·")
    return Content.styled(f"{sign}{language.text(check.short_title)}", style)


def _look(check: Check, still_to_come: str) -> tuple[str, str]:
    """Return a step's sign and style. `still_to_come` is the sign for a step that has no result."""
    sign, style = _CHECK_LOOKS.get(check.status or "", (still_to_come, STYLES[Role.QUIET]))
    return sign, f"{STYLES[Role.PROMPT]} reverse" if check.is_current else style

"""Some paragraphs, and the routine's checklist if there is one."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tutor.activities.core.view import Check, Layout, Role, Text, View
from tutor.app.looks import STYLES
from tutor.app.wrapping import with_line_ends, wrapped
from tutor.language.formatter import Language

# Each status of a step has a sign and a style.
_CHECK_LOOKS = {
    "passed": ("✓", "$foreground 75%"),
    "failed": ("×", STYLES[Role.WRONG]),
    "skipped": ("-", STYLES[Role.QUIET]),
}
_HEADLINE_SIGNS = {Role.RIGHT: "✓ ", Role.WRONG: "× "}
_KEY_COLUMN = 15
_SCROLLBAR = 1  # A line that is given its end here must still fit if the text comes to be scrolled.
_NARROWEST_DESCRIPTION = 10


class Notes(VerticalScroll, can_focus=False):
    """A view's text, in which nothing is read as markup."""

    def __init__(self) -> None:
        self._static = Static(markup=False)
        super().__init__(self._static)
        self._shown: object = None

    def show(self, view: View, language: Language, width: int, height: int) -> None:
        """Show a view's text in the room that there is."""
        shown = (view.text, view.checklist, language, width, height)
        if shown == self._shown:
            return
        self._shown = shown
        paragraphs = _paragraphs(view)
        self.display = bool(paragraphs)
        self._static.update(self._content(view, language, max(width, 1), height))
        has_verdict = any(text.role in _HEADLINE_SIGNS for text in paragraphs)
        if paragraphs and paragraphs[-1].role is Role.HINT and not has_verdict:
            self.scroll_end(animate=False)
        else:
            self.scroll_home(animate=False)

    def _content(self, view: View, language: Language, width: int, height: int) -> Content:
        """Return the text as it is set. Where the room is short, the checklist runs on, and gaps close."""
        paragraphs = _paragraphs(view)
        long_checklist = Content("\n").join(_long_check(check, language) for check in view.checklist)
        short_checklist = _short_checklist(view, language)
        forms = [(long_checklist, "\n\n"), (short_checklist, "\n\n")] if view.checklist else [(Content(), "\n\n")]
        if view.layout is Layout.BOARD or view.achievement:
            forms.append((short_checklist, "\n"))
        for checklist, gap in forms:
            content = _joined(paragraphs, checklist, language, width, gap)
            is_too_long = len(forms) > 1 and content.get_height({}, width) > height
            if not is_too_long:
                break
        if is_too_long and (verdict_first := _verdict_first(paragraphs)):
            content = _joined(verdict_first, checklist, language, width, gap)
        return content


def _verdict_first(paragraphs: list[Text]) -> list[Text]:
    """Return the paragraphs in the order for a text that has to be scrolled, or none if there is no verdict.

    The verdict and its reason come first, and then the latest hint. What stood before the verdict goes last.
    """
    start = next((index for index, text in enumerate(paragraphs) if text.role in _HEADLINE_SIGNS), None)
    if start is None:
        return []
    verdict = paragraphs[start : start + 2]
    after = paragraphs[start + 2 :]
    if after and after[-1].role is Role.HINT:
        after = [after[-1], *after[:-1]]
    return [*verdict, *after, *paragraphs[:start]]


def least_rows(view: View, language: Language, width: int) -> int:
    """Return how many rows a view's text takes when it is set as tightly as it can be."""
    return _joined(_paragraphs(view), _short_checklist(view, language), language, width, "\n").get_height({}, width)


def _paragraphs(view: View) -> list[Text]:
    return [text for text in view.text if view.checklist or text.role is not Role.CHECKLIST]


def _short_checklist(view: View, language: Language) -> Content:
    return Content(" ").join(_short_check(check, language) for check in view.checklist)


def _joined(paragraphs: list[Text], checklist: Content, language: Language, width: int, gap: str) -> Content:
    """Return the paragraphs with `gap` between them, but for the rows of a table."""
    parts: list[str | Content] = []
    for text in paragraphs:
        if parts:
            parts.append("\n" if text.role is Role.KEY else gap)
        if text.role is Role.KEY:
            parts.append(_key_row(text, language, width))
        elif text.role is Role.CHECKLIST:
            parts.append(checklist)
        else:
            parts.append(with_line_ends(_paragraph(text, language), max(width - _SCROLLBAR, 2)))
    return Content.assemble(*parts)


def _paragraph(text: Text, language: Language) -> Content:
    words = language.text(text.words)
    if text.lead:
        return Content.assemble((language.text(text.lead), STYLES[text.role]), f" {words}" if words else "")
    return Content.styled(_HEADLINE_SIGNS.get(text.role, "") + words, STYLES[text.role])


def _key_row(text: Text, language: Language, width: int) -> Content:
    """Return a key and its description as two columns. A long key has the first line to itself."""
    key = Content.styled(language.text(text.lead), "bold")
    next_line = "\n" + " " * _KEY_COLUMN
    padding = " " * (_KEY_COLUMN - key.cell_length) or next_line
    room = max(width - _KEY_COLUMN - _SCROLLBAR, _NARROWEST_DESCRIPTION)
    return key + padding + Content(next_line).join(wrapped(Content(language.text(text.words)), room))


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

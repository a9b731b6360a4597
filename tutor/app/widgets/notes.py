"""Some paragraphs, and the routine's checklist if there is one."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tutor.activities.view import Check, Role, Text
from tutor.app.looks import STYLES

_SIGNS = {"passed": ("✓", "$text-success"), "failed": ("×", STYLES[Role.WRONG]), "skipped": ("-", STYLES[Role.QUIET])}
_KEY_COLUMN = 15


def styled(text: Text) -> Content:
    """Nothing is read as markup."""
    if text.lead:
        return Content.assemble((text.lead, STYLES[text.role]), f" {text.words}" if text.words else "")
    return Content.styled(text.words, STYLES[text.role])


class Notes(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        self._static = Static(markup=False)
        super().__init__(self._static)
        self._shown: object = None

    def show(self, text: tuple[Text, ...], checklist: tuple[Check, ...], width: int, height: int) -> None:
        """The size is all the room that there is. What is spare, and then the checklist, give way to the rest."""
        if (shown := (text, checklist, width, height)) == self._shown:
            return
        self._shown, width = shown, max(width, 1)
        content = _paragraphs(text, width)
        if content.get_height({}, width) > height:
            content = _paragraphs(tuple(one for one in text if one.role is not Role.SPARE), width)
        if checklist:
            rows = _checklist(checklist, height - content.get_height({}, width))
            gap = "\n\n" if len(rows) + content.get_height({}, width) < height else "\n"
            content = Content.assemble(
                styled(text[0]), gap, Content("\n").join(rows), "\n\n", _paragraphs(text[1:], width)
            )
        self.display = bool(text)
        self._static.update(content)
        (self.scroll_end if text and text[-1].role is Role.HINT else self.scroll_home)(animate=False)


def _paragraphs(text: tuple[Text, ...], width: int) -> Content:
    """A blank line follows each, but for a headline and the rows of a table."""
    parts: list[str | Content] = []
    for before, one in zip((None, *text), text, strict=False):
        is_headline = before is not None and before.role in (Role.RIGHT, Role.WRONG) and not before.lead
        parts.append("" if before is None else "\n" if is_headline or one.role is Role.KEY else "\n\n")
        if one.role is Role.KEY:
            lines = Content(one.words).wrap(max(width - _KEY_COLUMN, 10))
            parts += [
                Content.styled(one.lead.ljust(_KEY_COLUMN), "bold"),
                Content("\n" + " " * _KEY_COLUMN).join(lines),
            ]
        else:
            parts.append(styled(one))
    return Content.assemble(*parts)


def _checklist(checklist: tuple[Check, ...], room: int) -> list[Content]:
    """As many rows as there is room for, round the step in hand."""
    reached = [index for index, one in enumerate(checklist) if one.status in _SIGNS]
    now = next((index for index, one in enumerate(checklist) if one.is_current), reached[-1])
    count, rows = max(room, 1), []
    first = max(0, min(now - count // 2, len(checklist) - count))
    for title, status, is_current in checklist[first : first + count]:
        sign, style = _SIGNS.get(status or "", (" ", STYLES[Role.QUIET]))
        name = title, STYLES[Role.PROMPT] if is_current else "" if status == "passed" else style
        rows.append(Content.assemble(("> " if is_current else "  ", STYLES[Role.PROMPT]), (sign, style), " ", name))
    return rows

"""Some paragraphs, and the routine's checklist if there is one."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tutor.activities.core.view import Check, Role, Text
from tutor.app.looks import STYLES

_SIGNS = {"passed": ("✓", "$foreground 75%"), "failed": ("×", STYLES[Role.WRONG]), "skipped": ("-", STYLES[Role.QUIET])}
_HEADLINE_SIGNS = {Role.RIGHT: "✓ ", Role.WRONG: "× "}
_KEY_COLUMN = 15


def styled(text: Text) -> Content:
    """Nothing is read as markup."""
    if text.lead:
        return Content.assemble((text.lead, STYLES[text.role]), f" {text.words}" if text.words else "")
    return Content.styled(_HEADLINE_SIGNS.get(text.role, "") + text.words, STYLES[text.role])


class Notes(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        self._static = Static(markup=False)
        super().__init__(self._static)
        self._shown: object = None

    def show(self, text: tuple[Text, ...], checklist: tuple[Check, ...], width: int, height: int) -> None:
        """The size is all the room that there is. Where that is short, the checklist runs on in a few lines."""
        if (shown := (text, checklist, width, height)) == self._shown:
            return
        self._shown, width = shown, max(width, 1)
        text = tuple(one for one in text if checklist or one.role is not Role.CHECKLIST)
        content = _paragraphs(text, width, Content("\n").join(map(_check, checklist)))
        if checklist and content.get_height({}, width) > height:
            content = _paragraphs(text, width, Content(" ").join(_check(one, is_short=True) for one in checklist))
        self.display = bool(text)
        self._static.update(content)
        (self.scroll_end if text and text[-1].role is Role.HINT else self.scroll_home)(animate=False)


def _paragraphs(text: tuple[Text, ...], width: int, checklist: Content) -> Content:
    """A blank line follows each, but for the rows of a table."""
    parts: list[str | Content] = []
    for before, one in zip((None, *text), text, strict=False):
        parts.append("" if before is None else "\n" if one.role is Role.KEY else "\n\n")
        if one.role is Role.KEY:
            lines = Content(one.words).wrap(max(width - _KEY_COLUMN, 10))
            parts += [
                Content.styled(one.lead.ljust(_KEY_COLUMN), "bold"),
                Content("\n" + " " * _KEY_COLUMN).join(lines),
            ]
        else:
            parts.append(checklist if one.role is Role.CHECKLIST else styled(one))
    return Content.assemble(*parts)


def _check(check: Check, *, is_short: bool = False) -> Content:
    sign, style = _SIGNS.get(check.status or "", ("·" if is_short else " ", STYLES[Role.QUIET]))
    words = f"{sign}{check.title.split()[0].rstrip(':')}" if is_short else f"{sign} {check.title}"
    return Content.styled(words, f"{STYLES[Role.PROMPT]} reverse" if check.is_current else style)

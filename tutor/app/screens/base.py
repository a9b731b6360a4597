"""What every screen shares."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, cast

from textual._styles_cache import StylesCache
from textual.binding import Binding, BindingType
from textual.screen import Screen

if TYPE_CHECKING:
    from tutor.app.main import TutorApp


class TutorScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark", "app.help", "Help"),
        Binding("ctrl+p", "palette", "Commands", show=False),
        Binding("escape", "back", "Back"),
    ]

    @property
    def tutor(self) -> TutorApp:
        return cast("TutorApp", self.app)

    def on_unmount(self) -> None:
        """Textual memoises this method by instance, which would keep every closed screen's rendered lines alive."""
        getattr(StylesCache.get_inner_outer, "cache_clear", bool)()

    def action_palette(self) -> None:
        if self.is_active:
            self.tutor.go.palette(self)

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()

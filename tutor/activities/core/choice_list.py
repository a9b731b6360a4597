"""An activity that is no more than a panel of choices."""

from collections.abc import Callable
from dataclasses import replace

from tutor.activities.core.effects import Effect, Leave, Outbox
from tutor.activities.core.events import Chose, Event
from tutor.activities.core.panel import Panel
from tutor.activities.core.view import Layout, Picture, View


class ChoiceList:
    def __init__(
        self, panel: Callable[[Outbox], Panel], layout: Layout = Layout.DIALOG, picture: Picture | None = None
    ) -> None:
        """The panel is made afresh each time, so that it follows the learner's progress."""
        self._make, self._layout, self._picture, self.out = panel, layout, picture, Outbox()

    def _panel(self) -> Panel:
        panel = self._make(self.out)
        panel.commands = panel.commands or {"back": self.out.asking(Leave())}
        return panel

    def handle(self, event: Event) -> list[Effect]:
        if isinstance(event, Chose):
            self._panel().run(event.id)
        return self.out.take()

    def view(self) -> View:
        return replace(self._panel().view(self._layout), picture=self._picture)

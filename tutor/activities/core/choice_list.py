"""An activity that is no more than a panel of choices."""

from collections.abc import Callable

from tutor.activities.core.effects import Effect, Leave, Outbox
from tutor.activities.core.events import Chose, Event
from tutor.activities.core.panel import Panel
from tutor.activities.core.view import Layout, View


class ChoiceList:
    """A menu or a dialog that keeps no state of its own."""

    def __init__(self, panel: Callable[[Outbox], Panel], layout: Layout = Layout.DIALOG) -> None:
        """`panel` is called afresh for each view, so that the choices follow the learner's progress."""
        self._make_panel = panel
        self._layout = layout
        self.out = Outbox()

    def _panel(self) -> Panel:
        panel = self._make_panel(self.out)
        panel.commands = panel.commands or {"back": self.out.asking(Leave())}
        return panel

    def handle(self, event: Event) -> list[Effect]:
        """Run the choice that was made."""
        if isinstance(event, Chose):
            self._panel().run(event.id)
        return self.out.take()

    def view(self) -> View:
        """Return the choices as they now stand."""
        return self._panel().view(self._layout)

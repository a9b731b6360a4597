"""The layout that every screen with a board shares, and the walk that opens beside it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from tutor.app.screens.base import TutorScreen
from tutor.app.thinker import Thinker
from tutor.app.widgets.board import BoardView, palette_of
from tutor.app.widgets.hands import Hands
from tutor.app.widgets.keys import KeyBar
from tutor.app.widgets.label import Label
from tutor.app.widgets.notes import Notes
from tutor.app.widgets.walk import WalkPanel
from tutor.course.reference import topic_of
from tutor.drawing.scene import Scene
from tutor.drawing.words import legend
from tutor.errors import TutorError
from tutor.explainer.explanation import Explanation
from tutor.explainer.routine import explain
from tutor.explainer.wording.status import last_action, stack_words, standing
from tutor.notation.typed import Labels
from tutor.rules.game import Game
from tutor.rules.pieces import Piece
from tutor.tactics.budget import Budget

_T = TypeVar("_T")
_WHILE_WALKING = ("pan", "scroll_text", "look_up", "share", "palette")


class TableScreen(TutorScreen):
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("l", "look_up", "Rule", tooltip="Look up a rule or a term"),
        Binding("shift+left", "pan(-2, 0)", show=False),
        Binding("shift+right", "pan(2, 0)", show=False),
        Binding("shift+up", "pan(0, -1)", show=False),
        Binding("shift+down", "pan(0, 1)", show=False),
        Binding("pageup", "scroll_text(-1)", show=False),
        Binding("pagedown", "scroll_text(1)", show=False),
    ]

    def __init__(self, game: Game, heading: str, labels: Labels | None = None) -> None:
        super().__init__()
        self.game, self.heading, self.labels = game, heading, labels or {}
        self.held: Piece | None = None
        self.board, self.hands, self.notes, self.walk = BoardView(), Hands(), Notes(), WalkPanel()
        self._heading, self._status, self._legend, self._coach = (
            Label(id=name) for name in ("heading", "status", "legend", "coach")
        )
        self.board.when_pointed = self._caption
        self.thinker = Thinker(self, self.redraw)
        self._thought = ""
        self._after_walk: Callable[[], object] | None = None

    def compose(self) -> ComposeResult:
        with Horizontal(id="bar"):
            yield self._heading
            yield self._status
        with Horizontal(id="middle"):
            with Vertical(id="table"):
                yield self.board
                yield self._legend
            yield self.notes
            yield self.walk
        yield self.hands
        with Horizontal(id="bottom"):
            yield self._coach
            yield from self.compose_bottom()
        yield KeyBar()

    def compose_bottom(self) -> Iterable[Widget]:
        return ()

    @property
    def walking(self) -> bool:
        return self.walk.explanation is not None

    def scene(self) -> Scene:
        """What the board shows when no walk is open."""
        raise NotImplementedError

    def coaching(self) -> str:
        """One line on how to do what can be done now."""
        raise NotImplementedError

    def redraw(self) -> None:
        explanation = self.walk.explanation
        position = explanation.position if explanation else self.game.position
        last = last_action(self.game) if position is self.game.position and not position.surrounded() else ""
        self._heading.show(self.heading)
        self._status.show(Content.assemble(f"{last}. " if last else "", (standing(position), "bold")))
        self.hands.show(position, self.held)
        self.coach("Watch the board, or step with ← and →. Enter goes on." if explanation else self.coaching())
        if not explanation:
            self._show(self.scene())
        self.refresh_bindings()

    def coach(self, words: str) -> None:
        self._coach.show(self._thought if self.thinker.is_busy and not self.walking else words)

    def on_descendant_focus(self) -> None:
        if not self.walking:
            self.coach(self.coaching())

    def think(
        self,
        words: str,
        work: Callable[[Budget], _T],
        done: Callable[[_T], object],
        failed: Callable[[TutorError], object] | None = None,
    ) -> None:
        """Do slow work in the background. Esc, other work or leaving the screen calls it off."""
        self.thinker.start(work, done, failed or (lambda error: self.tutor.warn(str(error))))
        self._thought = f"{words} Esc stops it."
        self.coach(self._thought)

    def stopped_thinking(self) -> None:
        """The user has called the work off."""

    def on_unmount(self) -> None:
        self.thinker.cancel()

    def action_back(self) -> None:
        if self.thinker.is_busy:
            self.thinker.cancel()
            self.stopped_thinking()
            self.redraw()
        else:
            self.leave()

    def leave(self) -> None:
        super().action_back()

    def _show(self, scene: Scene) -> None:
        self.board.show(scene.labelled(self.labels))
        self._caption()

    def _caption(self) -> None:
        """Under the board: the piece or stack that is pointed at, and what the signs mean."""
        scene, width = self.board.scene, self._legend.size.width
        lines = legend(scene, width, colour=palette_of(self.app) is not None)
        stack = scene.board.stack(self.board.pointed) if self.board.pointed else ()
        if stack[1:] or (stack and not self.walking and len(lines) < 2):
            words = stack_words(stack)
            lines.insert(0, Text(words if len(words) <= width else " on ".join(map(str, reversed(stack)))))
        elif self.board.is_cut_off:
            lines.insert(0, Text("There is more: Shift+arrows or drag.", "bold"))
        elif len(lines) < 2 and (stacks := [stack for stack in scene.board.stacks.values() if stack[1:]]):
            listing = ", ".join(" on ".join(map(str, reversed(stack))) for stack in stacks)
            lines.append(
                Text(f"Stacked: {listing}" if len(listing) + 9 <= width else "Point at a stack to see inside it.")
            )
        self._legend.show(Text("\n").join(lines))

    def open_walk(self, explanation: Explanation, then: Callable[[], object] | None = None) -> None:
        """Show a walk in place of the notes. `then` runs when it is closed."""
        self.held, self._after_walk = None, then
        self.add_class("walking")
        self.board.can_focus = False
        self.walk.open(explanation, animated=self.tutor.animated)
        board, (piece, target, _) = explanation.position.board, explanation.proposal
        shown = {hex_ for beat in self.walk.walk.beats for hex_ in beat.scenes[-1].extent()}
        self.board.frame(
            board, {*shown, *self.labels.values()}, focus=board.where.get(piece, target) if piece else None
        )
        self.set_focus(self.walk)
        self.redraw()

    def close_walk(self) -> None:
        if self.walking:
            self.walk.stop()
            self.remove_class("walking")
            self.board.can_focus = True
            self.set_focus(self.board)
            then, self._after_walk = self._after_walk, None
            if then:
                then()
            self.redraw()

    def on_walk_panel_showing(self, event: WalkPanel.Showing) -> None:
        if self.walking:
            self._show(event.scene)

    def on_walk_panel_closed(self) -> None:
        self.close_walk()

    def on_walk_panel_if_free(self) -> None:
        if pinned := self.walk.explanation:
            self.open_walk(explain(Game(pinned.position), pinned.proposal, if_free=True), self._after_walk)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return not self.walking or action in _WHILE_WALKING

    def topic(self) -> str | None:
        """What the lookup opens at."""
        explanation = self.walk.explanation
        return topic_of(explanation) if explanation else None

    def action_look_up(self) -> None:
        if self.walk.playing:
            self.walk.action_play()
        self.tutor.go.lookup(self.topic())

    def action_pan(self, across: int, down: int) -> None:
        self.board.pan(across, down)

    def action_scroll_text(self, pages: int) -> None:
        scroller = (self.walk if self.walking else self.notes).scroller
        scroller.scroll_relative(y=pages * max(scroller.size.height - 1, 1), animate=False)

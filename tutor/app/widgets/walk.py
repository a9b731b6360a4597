"""The walk: the routine's steps, taken one at a time."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.timer import Timer
from textual.widgets import Button, Static

from tutor.app.looks import BAD, GOOD, QUIET, STRONG
from tutor.app.widgets.notes import paragraphs
from tutor.drawing.scene import Scene
from tutor.drawing.walk import Walk, walk_of
from tutor.drawing.words import STATUS_SIGNS, headline
from tutor.explainer.explanation import Explanation, Status
from tutor.explainer.wording.steps import TITLES
from tutor.rules.ids import Rule, Step

_FRAME_SECONDS = 0.45
_READING_SPEED = 50  # characters a second, for the learner who lets it play
_STYLES = {Status.PASSED: "$text-success", Status.FAILED: BAD, Status.SKIPPED: QUIET, Status.NOT_REACHED: QUIET}


class _Key(Button, can_focus=False):
    def __init__(self, label: str, action: str) -> None:
        super().__init__(label, id=action, compact=True)


class WalkPanel(Vertical, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "back", "Previous", key_display="←"),
        Binding("right,down", "next", "Next", key_display="→"),
        Binding("space", "play", "Play/pause"),
        Binding("enter", "verdict", "Verdict"),
        Binding("enter", "done", "Done"),
        Binding("f", "if_free", "Pin aside"),
        Binding("escape", "close", "Close"),
    ]

    @dataclass
    class Showing(Message):
        scene: Scene

    class Closed(Message):
        pass

    class IfFree(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self.text = Static(markup=False)
        self.scroller = VerticalScroll(self.text, can_focus=False)
        self.explanation: Explanation | None = None
        self.walk, self.index = Walk((), 0), 0
        self.playing = False
        self._animated, self._frame = True, 0
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self.scroller
        yield _Key("Set the pin aside", "if_free")
        with Horizontal():
            yield _Key("‹ Back", "back")
            yield _Key("Next ›", "next")
            yield _Key("Play", "play")
            yield _Key("Verdict", "verdict")
            yield _Key("Done", "done")

    def open(self, explanation: Explanation, *, animated: bool) -> None:
        self.explanation, self.walk = explanation, walk_of(explanation)
        self.playing = self._animated = animated
        steps = [beat.step for beat in self.walk.beats]
        self._go(steps.index(Step.MOVEMENT) if explanation.supposes_free else 0)

    def stop(self) -> None:
        self.explanation, self.playing = None, False
        self._wait(None)

    def _go(self, index: int, frame: int = 0) -> None:
        if self.explanation is None:
            return
        self.index = max(0, min(index, len(self.walk.beats) - 1))
        beat = self.walk.beats[self.index]
        self._frame = frame if self._animated else len(beat.scenes) - 1
        self.playing &= self.index < self.walk.verdict
        self.post_message(self.Showing(beat.scenes[self._frame]))
        if frame == 0:
            self._describe()
        if self._frame < len(beat.scenes) - 1:
            self._wait(_FRAME_SECONDS)
        else:
            self._wait(0.8 + len(beat.text) / _READING_SPEED if self.playing else None)

    def _wait(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self.set_timer(seconds, self.advance) if seconds else None

    def advance(self) -> None:
        """Go to the next frame of the animation, or the next beat."""
        if self._frame < len(self.walk.beats[self.index].scenes) - 1:
            self._go(self.index, self._frame + 1)
        elif self.playing:
            self._go(self.index + 1)

    def _describe(self) -> None:
        explanation = self.explanation
        if explanation is None:
            return
        beat, said = self.walk.beats[self.index], Content.styled(explanation.said, "bold")
        body = Content(beat.text)
        if self.index == self.walk.verdict:
            body = Content.assemble((headline(explanation), GOOD if explanation.legal else BAD), "\n", body)
        elif self.index > self.walk.verdict:
            body = Content.assemble(("What would work", STRONG), "\n", body)
        rows, width = self._step_rows(explanation), max(self.size.width, 1)
        # The words matter more than the list, which gives way row by row where both do not fit.
        room = self.size.height - 1 - bool(self.check_action("if_free", ())) - _rows(said, width) - _rows(body, width)
        steps = Content("\n").join(rows)
        if room >= len(rows) + 2:
            self.text.update(paragraphs([said, steps, body]))
        else:
            now = next((i for i, step in enumerate(explanation.steps) if step.id is beat.step), None)
            if now is None:
                now = max(i for i, step in enumerate(explanation.steps) if step.status is not Status.NOT_REACHED)
            count = max(room - 1, 1)
            first = max(0, min(now - count // 2, len(rows) - count))
            self.text.update(paragraphs([Content("\n").join([said, *rows[first : first + count]]), body]))
        self.scroller.scroll_home(animate=False)
        for key in self.query(_Key):
            key.display = self.check_action(key.id or "", ()) is not False
        self.query_one("#play", Button).label = "Pause" if self.playing else "Play"
        self.refresh_bindings()

    def _step_rows(self, explanation: Explanation) -> list[Content]:
        """A row for each step. One still to come keeps its result hidden."""
        now, rows = self.walk.beats[self.index].step, []
        for step in explanation.steps:
            if now is not None and step.id.order > now.order:
                rows.append(Content.styled(f"    {TITLES[step.id]}", QUIET))
                continue
            style = _STYLES[step.status]
            name = (TITLES[step.id], STRONG if step.id is now else "" if step.status is Status.PASSED else style)
            rows.append(
                Content.assemble(
                    ("> " if step.id is now else "  ", STRONG), (STATUS_SIGNS[step.status], style), " ", name
                )
            )
        return rows

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        explanation, is_over = self.explanation, self.index >= self.walk.verdict
        if explanation is None:
            return False
        if action == "if_free":
            return is_over and explanation.rule is Rule.ONE_HIVE and not explanation.supposes_free
        return {"verdict": not is_over, "done": is_over}.get(action, True)

    def on_resize(self) -> None:
        self._describe()

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        await self.run_action(event.button.id or "")

    def action_back(self) -> None:
        self.playing = False
        self._go(self.index - 1)

    def action_next(self) -> None:
        self.playing = False
        self._go(self.index + 1)

    def action_play(self) -> None:
        self.playing = not self.playing
        self._go(0 if self.index >= self.walk.verdict else self.index)

    def action_verdict(self) -> None:
        self._go(self.walk.verdict)

    def action_if_free(self) -> None:
        self.post_message(self.IfFree())

    def action_done(self) -> None:
        self.action_close()

    def action_close(self) -> None:
        self.post_message(self.Closed())


def _rows(content: Content, width: int) -> int:
    return content.get_height({}, width)

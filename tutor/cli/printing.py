"""Boards and walks on standard output."""

import errno

from rich.console import Console
from rich.segment import Segment, Segments
from rich.text import Text

from tutor.drawing import words
from tutor.drawing.palette import DARK, Palette
from tutor.drawing.terminal import draw
from tutor.drawing.viewport import FILLED_SIZES, OUTLINE_SIZES, Viewport
from tutor.explainer.gist import formal_headline, gist
from tutor.explainer.verdict import Status, Verdict
from tutor.explainer.wording.steps import TITLES
from tutor.language.catalogue import ENGLISH, language_of
from tutor.notation.moves import format_action
from tutor.scenes.findings import verdict_scene
from tutor.scenes.naming import beside
from tutor.scenes.scene import Scene

_GLUE = "\ue000"  # stands for a space that a line must not break at
_SIGNS = {Status.PASSED: "✓", Status.FAILED: "×", Status.SKIPPED: "-", Status.NOT_REACHED: " "}
_STYLES = {Status.PASSED: "green", Status.FAILED: "bold red", Status.SKIPPED: "dim", Status.NOT_REACHED: "dim"}
_TALLEST = 30  # rows; a taller board is drawn smaller
_WIDEST_TEXT = 100


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError(errno.EPIPE, "closed pipe")


class Printer:
    """Prints in colour to a terminal that has it, and otherwise in outline."""

    def __init__(self) -> None:
        console = self._console = _Console(highlight=False, markup=False, emoji=False)
        is_unicode = console.encoding.startswith("utf")
        has_colour = console.color_system in ("256", "truecolor") and not console.no_color and is_unicode
        self._palette = Palette(DARK, coarse=console.color_system == "256") if has_colour else None

    def say(self, text: str | Text = "", style: str = "", indent: int = 0) -> None:
        """A wrapped paragraph."""
        text = Text(text, style) if isinstance(text, str) else text
        for line in text.wrap(self._console, max(min(self._console.width, _WIDEST_TEXT) - indent, 20)):
            line.rstrip()
            line.plain = line.plain.replace(_GLUE, " ")
            self._console.print(Text(" " * indent) + line if line else "", soft_wrap=True)

    def board(self, scene: Scene, text: str = "") -> None:
        """`text` is what will be said beside it."""
        scene = beside(scene, [text, *(mark.legend for mark in scene.legend())])
        if not scene.extent():
            self.say("(the table is empty)")
            return
        margin = 2 if scene.labels else 0
        for size in FILLED_SIZES[2:] if self._palette else OUTLINE_SIZES:
            view = Viewport.tight(scene.extent(), size)
            view = view._replace(left=view.left - margin, width=view.width + 2 * margin)
            if view.width <= self._console.width and view.height <= _TALLEST:
                break
        for line in draw(scene, view, self._palette, language_of(ENGLISH)):
            if self._palette is None:
                line = [Segment("".join(segment.text for segment in line).rstrip())]
            self._console.print(Segments([*line, Segment.line()]), crop=False, end="")
        for entries in words.legend(scene, self._console.width, language_of(ENGLISH), colour=self._palette is not None):
            self.say(entries)

    def explanation(self, explanation: Verdict) -> None:
        rule = f" [{explanation.rule}]" if explanation.rule else ""
        self.say(formal_headline(explanation) + rule, "bold green" if explanation.legal else "bold red")
        self.say(gist(explanation).sentence)
        self.say()
        self.board(verdict_scene(explanation), " ".join([explanation.said, *(step.text for step in explanation.steps)]))
        self.say()
        self.say(explanation.said, "bold")
        told = ""
        for step in explanation.steps:
            note = " (not reached)" if step.status is Status.NOT_REACHED else ""
            self.say(f"{_SIGNS[step.status]} {TITLES[step.id]}{note}", _STYLES[step.status])
            if not note and step.text != told:
                self.say(step.text, indent=4)
            told = step.text
        self.say()
        for paragraph in filter(None, (explanation.changes, explanation.advice)):
            self.say(paragraph)
        examples = [format_action(explanation.position.board, action) for action in explanation.examples]
        if moves := examples or ([] if explanation.proposal.is_action else explanation.to_dict()["landings"]):
            self.say("In notation: " + "; ".join(move.replace(" ", _GLUE) for move in moves))

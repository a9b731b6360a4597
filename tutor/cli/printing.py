"""A printer puts boards and walks on standard output."""

import errno
from collections.abc import Iterable
from dataclasses import replace

from rich.console import Console
from rich.segment import Segment, Segments
from rich.text import Text

from tutor.cli.languages import text_to_print
from tutor.drawing.palette import DARK, Palette
from tutor.drawing.terminal import draw, lettered_insects
from tutor.drawing.tile_names import insect_word
from tutor.drawing.viewport import FILLED_SIZES, OUTLINE_SIZES, Viewport
from tutor.drawing.words import legend
from tutor.drawing.wrapping import line_spans
from tutor.explainer.gist import formal_headline, gist
from tutor.explainer.verdict import Status, Verdict
from tutor.explainer.wording.steps import TITLES
from tutor.language.formatter import Language
from tutor.language.message import Message, Words, sentences
from tutor.language.spelling import is_unspaced
from tutor.notation.moves import format_action
from tutor.rules.pieces import Insect
from tutor.scenes.findings import verdict_scene
from tutor.scenes.naming import beside
from tutor.scenes.scene import Scene

_GLUE = "\ue000"  # This stands for a space at which a line must not break.
_SIGNS = {Status.PASSED: "✓", Status.FAILED: "×", Status.SKIPPED: "-", Status.NOT_REACHED: " "}
_STYLES = {Status.PASSED: "green", Status.FAILED: "bold red", Status.SKIPPED: "dim", Status.NOT_REACHED: "dim"}
_FILLED_SIZES = FILLED_SIZES[2:]  # The two largest are for a whole screen.
_TALLEST_BOARD = 30  # A board of more rows than this is drawn smaller.
_WIDEST_TEXT = 100
_NARROWEST_TEXT = 20


class _Console(Console):
    """This console lets a closed pipe end the command in the usual way, where Rich would exit by itself."""

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError(errno.EPIPE, "closed pipe")


class Printer:
    """A printer draws in colour on a terminal that has it, and otherwise in outline."""

    def __init__(self, language: Language) -> None:
        console = _Console(highlight=False, markup=False, emoji=False)
        is_unicode = console.encoding.startswith("utf")
        has_colour = console.color_system in ("256", "truecolor") and not console.no_color and is_unicode
        self._console = console
        self._language = language
        self._palette = Palette(DARK, coarse=console.color_system == "256") if has_colour else None

    def say(self, words: Words = "", style: str = "", indent: int = 0) -> None:
        """Print a wrapped paragraph, or with no words an empty line."""
        self._print_wrapped(Text(text_to_print(words, self._language), style), indent)

    def notes(self, notes: Iterable[Words]) -> None:
        """Print the notes on how a game was read."""
        for note in notes:
            self.say(Message("printed-note", note=note), "dim")

    def board(self, scene: Scene, words_beside: Iterable[Words] = ()) -> None:
        """Print a scene and its legend. Its tiles show the numbers that `words_beside` use."""
        scene = beside(scene, [*words_beside, *(mark.legend for mark in scene.legend())])
        if not scene.extent():
            self.say(Message("printed-empty-table"))
            return
        if self._palette is None:  # What is printed without colour may be read by a program, or quoted with moves.
            scene = replace(scene, shows_codes=True)
        view = self._viewport(scene)
        for line in draw(scene, view, self._palette, self._language):
            if self._palette is None:
                line = [Segment("".join(segment.text for segment in line).rstrip())]
            self._console.print(Segments([*line, Segment.line()]), crop=False, end="")
        for entries in legend(scene, self._console.width, self._language, colour=self._palette is not None):
            self._print_wrapped(entries)
        if not scene.shows_codes:
            self._print_letters(lettered_insects(scene, view.size, self._palette, self._language))

    def explanation(self, verdict: Verdict) -> None:
        """Print a verdict: its gist, its picture, each step of its walk, and what would work."""
        headline = formal_headline(verdict)
        if verdict.rule:
            headline = Message("printed-why-headline", headline=headline, rule=verdict.rule.value)
        self.say(headline, "bold green" if verdict.legal else "bold red")
        self.say(sentences(gist(verdict).sentence, verdict.warning))
        self.say()
        self.board(verdict_scene(verdict), [verdict.said, *(step.text for step in verdict.steps)])
        self.say()
        self.say(verdict.said, "bold")
        self._print_steps(verdict)
        self.say()
        for paragraph in filter(None, (verdict.changes, verdict.advice)):
            self.say(paragraph)
        if moves := _moves_to_offer(verdict):
            self.say(Message("printed-why-notation", moves=tuple(move.replace(" ", _GLUE) for move in moves)))

    def _print_letters(self, letters: dict[Insect, str]) -> None:
        """Print what each letter on the board stands for, if there are any."""
        entries = [
            Text.assemble((letter, "bold"), _GLUE, insect_word(insect, _WIDEST_TEXT, self._language))
            for insect, letter in letters.items()
        ]
        if entries:
            self._print_wrapped(Text("  ").join(entries))

    def _print_steps(self, verdict: Verdict) -> None:
        """Print each step's title and text. Steps that are skipped for one reason give it only once."""
        previous: Words = ""
        for step in verdict.steps:
            is_reached = step.status is not Status.NOT_REACHED
            title = TITLES[step.id] if is_reached else Message("printed-why-not-reached", step=TITLES[step.id])
            self.say(f"{_SIGNS[step.status]} {self._language.text(title)}", _STYLES[step.status])
            if is_reached and step.text != previous:
                self.say(step.text, indent=4)
            previous = step.text

    def _viewport(self, scene: Scene) -> Viewport:
        """Return a window on a whole scene, at the largest size that fits the terminal, or else at the smallest."""
        rim_margin = 1 if self._palette else 0
        margin = 2 if scene.labels else rim_margin
        for size in _FILLED_SIZES if self._palette else OUTLINE_SIZES:
            view = Viewport.tight(scene.extent(), size)
            view = view._replace(left=view.left - margin, width=view.width + 2 * margin)
            if view.width <= self._console.width and view.height <= _TALLEST_BOARD:
                break
        return view

    def _print_wrapped(self, text: Text, indent: int = 0) -> None:
        width = max(min(self._console.width, _WIDEST_TEXT) - indent, _NARROWEST_TEXT)
        if is_unspaced(text.plain):
            lines = [text[span] for span in line_spans(text.plain, width)]
        else:
            lines = list(text.wrap(self._console, width))
        for line in lines:
            line.rstrip()
            line.plain = line.plain.replace(_GLUE, " ")
            self._console.print(Text(" " * indent) + line if line else "", soft_wrap=True)


def _moves_to_offer(verdict: Verdict) -> list[str]:
    """Return in notation the examples of what would work, or else every move of a piece that was asked about."""
    if verdict.examples or verdict.proposal.is_action:
        return [format_action(verdict.position.board, action) for action in verdict.examples]
    landings: list[str] = verdict.to_dict()["landings"]
    return landings

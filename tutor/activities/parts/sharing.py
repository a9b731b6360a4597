"""Saving and copying a position, a game or a picture."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256

from tutor.activities import places
from tutor.activities.effects import Copy, Download, Effect, Go
from tutor.activities.panel import Option, Panel
from tutor.activities.parts.table import Table
from tutor.explainer.wording.phrases import sentences
from tutor.notation.exports import export
from tutor.notation.record import Record
from tutor.notation.yamlposition import position_lines
from tutor.rules.symmetry import shape
from tutor.scenes.handouts import Content, position_handout, verdict_handout, verdict_words, walk_booklet

_MOST_SHOWN = 400  # characters: what fits a small terminal


def offer_more(table: Table, record: Record | None = None, *more: Option) -> None:
    """Open the dialog of what else can be done with the game on the table."""
    game, out = table.game, table.out
    options = [Option("edit", "Change it in the editor", out.asking(Go(places.Editor(game.position))))]
    if not game.position.result():
        options.append(Option("spar", "Play on from here against the tutor", out.asking(Go(places.NewMatch(game)))))
        options.append(
            Option("solve", "Ask the solver for a forced win", out.asking(Go(places.WinningLine(game.position))))
        )
    record = record or Record(game, labels=table.labels)
    table.picker.question = Panel("This position", options=[*options, *share_options(table, record), *more])


def share_options(table: Table, record: Record) -> list[Option]:
    def saving(name: str, label: str, content: Callable[[], Content]) -> Option:
        return Option(f"save-{name}", label, lambda: table.out.ask(_saving(table, name, content())))

    def copying(name: str, label: str, text: Callable[[], str]) -> Option:
        return Option(f"copy-{name}", label, lambda: _copy(table, name, text()))

    picture = "png" if table.context.in_browser else "svg"
    options = [
        copying("position.hop", "Copy it as one line (HOP)", partial(export, record, "hop")),
        copying("page.yaml", "Copy it as a lesson page", partial(_lesson_page, record)),
        saving("position.yaml", "Save it as YAML", partial(export, record, "yaml")),
        saving(
            f"position.{picture}",
            f"Save a picture of it ({picture.upper()})",
            partial(position_handout, record, pins=table.shows_pins),
        ),
    ]
    if verdict := table.walk.verdict if table.walk else table.verdict:
        asked = record if verdict.position == record.game.position else record.at_ply(max(record.game.ply - 1, 0))
        words = partial(sentences, f"{verdict.said.rstrip('?')}?", *verdict_words(verdict))
        options += [
            copying("verdict.txt", "Copy the verdict as text", words),
            saving(
                f"verdict.{picture}",
                f"Save a picture of the verdict ({picture.upper()})",
                partial(verdict_handout, verdict, asked),
            ),
            saving("verdict.html", "Save it step by step, for a friend (HTML)", partial(walk_booklet, verdict, asked)),
        ]
    if record.game.ply and not record.game.is_set_up:
        options += [
            copying("game.uhp", "Copy the game so far (UHP)", partial(export, record, "uhp")),
            saving("game.pgn", "Save the game so far (PGN)", partial(export, record, "pgn")),
        ]
    return options


def _lesson_page(record: Record) -> str:
    """An item for a lesson's `pages`, which `check` passes as it stands."""
    position = (f"      {line}" for line in position_lines(record.game.position, record.labels))
    task = [] if record.game.position.result() else ["    goal: legal"]
    name = sha256(shape(record.game.position).encode()).hexdigest()[:4]
    return "\n".join([f"  - id: page-{name}", "    say: Your words go here.", "    position:", *position, *task, ""])


def _saving(table: Table, name: str, content: Content) -> Effect:
    return Download(name, content) if table.context.in_browser else Go(places.SaveAs(name, content))


def _copy(table: Table, name: str, text: str) -> None:
    """The clipboard may not take the text, so a file is offered too. The text is shown whole or not at all."""
    table.out.ask(Copy(text.rstrip()))
    words = ["Some terminals, such as macOS Terminal, have none."]
    if table.context.in_browser:
        words = [text.rstrip()]
    elif len(text) <= _MOST_SHOWN:
        words = [f"{words[0]} There, select it here with Shift held, or save it.", text.rstrip()]
    save = Option("save", "Save it as a file", table.out.asking(_saving(table, name, text)))
    table.picker.question = Panel("Sent to the clipboard", words, [Option("done", "Done", table.out.asking()), save])

"""Saving and copying a position, a game or a picture."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256

from tutor.activities.board.table import Table
from tutor.activities.core import places
from tutor.activities.core.effects import Copy, Download, Effect, Go
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Role, Text
from tutor.explainer.gist import formal_headline, gist
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.phrases import sentences
from tutor.notation.formats.exports import exact_text, export
from tutor.notation.formats.yaml_position import position_lines
from tutor.notation.record import Record
from tutor.rules.symmetry import shape
from tutor.scenes.handouts import Content, position_handout, verdict_handout, walk_booklet

_MOST_SHOWN = 58  # characters: one line of a dialog in the terminal


def more_dialog(table: Table, record: Record | None = None, *more: Option) -> Panel:
    """Return the dialog of what else can be done with the game on the table."""
    game, out = table.game, table.out
    options = [Option("edit", "Change the position in the editor", out.asking(Go(places.Editor(game.position))))]
    if not game.position.result():
        options.append(Option("spar", "Play on from here against the tutor", out.asking(Go(places.NewMatch(game)))))
        options.append(
            Option("solve", "Ask the solver for a forced win", out.asking(Go(places.WinningLine(game.position))))
        )
    record = record or Record(game, labels=table.labels)
    options += [*share_options(table, record), *more]
    if verdict := table.latest_verdict:
        which = Text(f"Last answer: {table.gist(verdict).headline}", Role.QUIET)
        return Panel("More", [which], [*_answer_options(table, verdict, record), *options])
    return Panel("More", options=options)


def _answer_options(table: Table, verdict: Verdict, record: Record) -> list[Option]:
    asked = record if verdict.position == record.game.position else record.at_ply(max(record.game.ply - 1, 0))
    kind, handout = _picture_kind(table), partial(verdict_handout, verdict, asked)
    return [
        _to_copy(table, "verdict.txt", "Copy the answer as text", partial(_answer_text, verdict, asked)),
        _to_save(table, f"verdict.{kind}", f"Save a picture of the answer ({kind.upper()})", handout),
        _to_save(table, "verdict.html", "Save the answer step by step (HTML)", partial(walk_booklet, verdict, asked)),
    ]


def _answer_text(verdict: Verdict, record: Record) -> str:
    """It stands alone, in a message to someone who has not seen the board."""
    ruling = sentences(f"{formal_headline(verdict)}.", gist(verdict).sentence, verdict.advice)
    position = exact_text(record.game)
    sign = "# " if "\n" in position else ""  # above a diagram the words are comments, so that the whole still opens
    return f"{sign}{verdict.said.rstrip('?')}?\n{sign}{ruling}\n{position}\n"


def share_options(table: Table, record: Record) -> list[Option]:
    kind, handout = _picture_kind(table), partial(position_handout, record, pins=table.shows_pins)
    options = [
        _to_copy(table, "position.hop", "Copy the position as one line (HOP)", partial(export, record, "hop")),
        _to_copy(table, "page.yaml", "Copy it as a lesson page", partial(_lesson_page, record)),
        _to_save(table, "position.yaml", "Save it as YAML", partial(export, record, "yaml")),
        _to_save(table, f"position.{kind}", f"Save a picture of it ({kind.upper()})", handout),
    ]
    if record.game.ply and not record.game.is_set_up:
        options += [
            _to_copy(table, "game.uhp", "Copy the game so far (UHP)", partial(export, record, "uhp")),
            _to_save(table, "game.pgn", "Save the game so far (PGN)", partial(export, record, "pgn")),
        ]
    return options


def _picture_kind(table: Table) -> str:
    return "png" if table.context.in_browser else "svg"


def _to_save(table: Table, name: str, label: str, content: Callable[[], Content]) -> Option:
    return Option(f"save-{name}", label, lambda: table.out.ask(_saving(table, name, content())))


def _to_copy(table: Table, name: str, label: str, text: Callable[[], str]) -> Option:
    return Option(f"copy-{name}", label, lambda: _copy(table, name, text()))


def _lesson_page(record: Record) -> str:
    """An item for a lesson's `pages`, which `check` passes as it stands."""
    position = (f"      {line}" for line in position_lines(record.game.position, record.labels))
    task = [] if record.game.position.result() else ["    goal: legal"]
    name = sha256(shape(record.game.position).encode()).hexdigest()[:4]
    return "\n".join([f"  - id: page-{name}", "    say: Your words go here.", "    position:", *position, *task, ""])


def _saving(table: Table, name: str, content: Content) -> Effect:
    return Download(name, content) if table.context.in_browser else Go(places.SaveAs(name, content))


def _copy(table: Table, name: str, text: str) -> Panel:
    """Ask the face to copy a text. Only the face can know whether that worked, so a file is offered too."""
    exact = text.rstrip()
    table.out.ask(Copy(exact))
    words = [Text(exact, Role.EXACT)] if table.context.in_browser else _words_for_terminal(exact)
    save = Option("save", "Save it as a file", table.out.asking(_saving(table, name, text)))
    return Panel("Copy", words, [Option("done", "Done", table.out.asking()), save])


def _words_for_terminal(text: str) -> list[str]:
    """The text is shown only if it fits one line, since a longer selection would take in the dialog's border."""
    asked = "Your terminal has been asked to copy the text. Some, such as macOS Terminal, ignore that."
    if "\n" in text or len(text) > _MOST_SHOWN:
        return [asked, "If nothing pastes, save it as a file."]
    return [asked, "If nothing pastes, select it here with Shift held, or save it as a file.", text]

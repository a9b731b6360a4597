"""The dialog of what else can be done with a board: editing it, playing on, and saving or copying it."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256

from tutor.activities.board.table import Table
from tutor.activities.core import places
from tutor.activities.core.effects import Copy, Download, Effect, Go
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Role, Text
from tutor.explainer.gist import formal_paragraph
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words, sentences
from tutor.notation.formats.exports import exact_text, export
from tutor.notation.formats.yaml_position import position_lines
from tutor.notation.record import Record
from tutor.rules.symmetry import shape
from tutor.scenes.handouts import Content, position_handout, verdict_handout, walk_booklet

_DIALOG_WIDTH = 58  # This many characters fit one line of a dialog in the terminal.


def more_dialog(table: Table, record: Record | None = None, *more: Option) -> Panel:
    """Return the dialog for the game on a table. `more` has the owner's own options, which come last."""
    record = record or Record(table.game, labels=table.labels)
    options = [*_onward_options(table), *share_options(table, record), *more]
    verdict = table.latest_verdict
    if verdict is None:
        return Panel(Message("more-heading"), options=options)
    last_answer = Text(Message("more-last-answer", headline=table.gist(verdict).headline), Role.QUIET)
    return Panel(Message("more-heading"), [last_answer], [*_answer_options(table, verdict, record), *options])


def share_options(table: Table, record: Record) -> list[Option]:
    """Return the options that copy or save a position, and its game if it has one."""
    kind = _picture_kind(table)
    handout = partial(position_handout, record, pins=table.shows_pins)
    options = [
        _to_copy(table, "position.hop", Message("more-copy-hop"), partial(export, record, "hop")),
        _to_copy(table, "page.yaml", Message("more-copy-page"), partial(_lesson_page, record)),
        _to_save(table, "position.yaml", Message("more-save-yaml"), partial(export, record, "yaml")),
        _to_save(table, f"position.{kind}", Message("more-save-picture", format=kind.upper()), handout),
    ]
    if record.game.ply and not record.game.is_set_up:
        options += [
            _to_copy(table, "game.uhp", Message("more-copy-game"), partial(export, record, "uhp")),
            _to_save(table, "game.pgn", Message("more-save-game"), partial(export, record, "pgn")),
        ]
    return options


def _onward_options(table: Table) -> list[Option]:
    """Return the options that take the position to another activity."""
    asking = table.out.asking
    options = [Option("edit", Message("more-edit"), asking(Go(places.Editor(table.position))))]
    if not table.position.result():
        options += [
            Option("spar", Message("more-play-on"), asking(Go(places.NewMatch(table.game)))),
            Option("solve", Message("more-solve"), asking(Go(places.WinningLine(table.position)))),
        ]
    return options


def _answer_options(table: Table, verdict: Verdict, record: Record) -> list[Option]:
    if verdict.position != record.game.position:  # The move has been made, so its answer is about the ply before.
        record = record.at_ply(max(record.game.ply - 1, 0))
    kind = _picture_kind(table)
    handout = partial(verdict_handout, verdict, record)
    return [
        _to_copy(table, "verdict.txt", Message("more-copy-answer"), partial(_answer_text, verdict, record)),
        _to_save(table, f"verdict.{kind}", Message("more-save-answer-picture", format=kind.upper()), handout),
        _to_save(table, "verdict.html", Message("more-save-answer-steps"), partial(walk_booklet, verdict, record)),
    ]


def _answer_text(verdict: Verdict, record: Record) -> Message:
    """Return an answer that stands alone, for a message to someone who has not seen the board."""
    position = exact_text(record.game)
    return Message(
        "copied-answer",
        sign="# " if "\n" in position else "",  # Above a diagram the words are comments, so that the whole still opens.
        question=verdict.question,
        ruling=sentences(formal_paragraph(verdict), verdict.advice),
        position=position,
    )


def _lesson_page(record: Record) -> str:
    """Return an item for a lesson's `pages`, which `check` passes as it stands."""
    position = record.game.position
    diagram = (f"      {line}" for line in position_lines(position, record.labels))
    task = [] if position.result() else ["    goal: legal"]
    name = sha256(shape(position).encode()).hexdigest()[:4]
    return "\n".join([f"  - id: page-{name}", "    say: Your words go here.", "    position:", *diagram, *task, ""])


def _picture_kind(table: Table) -> str:
    return "png" if table.context.in_browser else "svg"


def _to_save(table: Table, name: str, label: Words, content: Callable[[], Content]) -> Option:
    return Option(f"save-{name}", label, lambda: table.out.ask(_saving(table, name, content())))


def _to_copy(table: Table, name: str, label: Words, words: Callable[[], Words]) -> Option:
    return Option(f"copy-{name}", label, lambda: _copy(table, name, words()))


def _saving(table: Table, name: str, content: Content) -> Effect:
    return Download(name, content) if table.context.in_browser else Go(places.SaveAs(name, content))


def _copy(table: Table, name: str, words: Words) -> Panel:
    """Ask the face to copy a text. Only the face can know whether that worked, so a file is offered too."""
    exact = words.rstrip() if isinstance(words, str) else words
    table.out.ask(Copy(exact))
    text = [Text(exact, Role.EXACT)] if table.context.in_browser else _words_for_terminal(exact)
    options = [
        Option("done", Message("copy-done"), table.out.asking()),
        Option("save", Message("copy-save"), table.out.asking(_saving(table, name, Message("text-file", text=exact)))),
    ]
    return Panel(Message("copy-heading"), text, options)


def _words_for_terminal(exact: Words) -> list[Text]:
    """Say what was asked of the terminal. Only one line is shown, as a longer selection would take in the border."""
    asked = Text(Message("copy-terminal-asked"))
    if isinstance(exact, str) and "\n" not in exact and len(exact) <= _DIALOG_WIDTH:
        return [asked, Text(Message("copy-or-select")), Text(exact, Role.EXACT)]
    return [asked, Text(Message("copy-or-save"))]

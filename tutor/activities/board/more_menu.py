"""The dialog of what else can be done with a board: editing it, playing on, and saving or copying it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from hashlib import sha256
from pathlib import PurePath
from typing import NamedTuple

from tutor.activities.board.file_names import answer_stem, game_stem, position_stem
from tutor.activities.board.file_saving import picture_kind, saving
from tutor.activities.board.table import Table
from tutor.activities.core import places
from tutor.activities.core.effects import Copy, Go
from tutor.activities.core.panel import Option, Panel, giving
from tutor.activities.core.screen_words import for_the_screen
from tutor.activities.core.view import Role, Text
from tutor.explainer.gist import formal_paragraph
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words, sentences
from tutor.notation.formats.exports import exact_text, export
from tutor.notation.formats.yaml_position import position_lines
from tutor.notation.record import Record
from tutor.rules.symmetry import shape
from tutor.scenes.handouts import Booklet, Content, Handout, position_handout, verdict_handout, walk_booklet

MOST_ENTRIES = 6
_DIALOG_WIDTH = 58  # This many characters fit one line of a dialog in the terminal.


def more_dialog(table: Table, record: Record | None = None, *more: Option) -> Panel:
    """Return the dialog for the game on a table. `more` has the owner's own options, which come last.

    The likeliest ways to save or copy get the room that the other entries leave. The rest are behind one entry.
    """
    record = record or Record(table.game, labels=table.labels)
    onward = _onward_options(table)
    verdict = table.latest_verdict
    ways = _position_options(table, record)
    wanted = 1
    text = []
    if verdict:
        ways = [*_answer_options(table, verdict, record), *ways]
        wanted = 2
        text = [Text(Message("more-last-answer", headline=table.gist(verdict).headline), Role.QUIET)]
    count = min(wanted, MOST_ENTRIES - len(onward) - len(more) - 1)
    return Panel(Message("more-heading"), text, [*ways[:count], *onward, _formats_option(ways[count:]), *more])


def share_options(table: Table, record: Record) -> list[Option]:
    """Return the option that saves a position's picture, and the one that leads to the other formats."""
    picture, *others = _position_options(table, record)
    return [picture, _formats_option(others)]


def _formats_option(options: list[Option]) -> Option:
    return Option("formats", Message("more-formats"), giving(Panel(Message("more-formats-heading"), options=options)))


def _position_options(table: Table, record: Record) -> list[Option]:
    """Return the options that copy or save a position, and its game if it has one. The picture comes first."""
    today = date.fromtimestamp(table.context.progress.clock())
    position = _Saving(table, position_stem(record, today))
    handout = partial(_position_picture, record, pins=table.shows_pins)
    options = [
        position.to_save(f"position.{picture_kind(table.context)}", Message("more-save-picture"), handout),
        position.to_copy("position.hop", Message("more-copy-hop"), partial(export, record, "hop")),
        position.to_copy("page.yaml", Message("more-copy-page"), partial(_lesson_page, record)),
        position.to_save("position.yaml", Message("more-save-yaml"), partial(export, record, "yaml")),
    ]
    if record.game.ply and not record.game.is_set_up:
        game = _Saving(table, game_stem(record, today))
        options += [
            game.to_copy("game.uhp", Message("more-copy-game"), partial(export, record, "uhp")),
            game.to_save("game.pgn", Message("more-save-game"), partial(export, record, "pgn")),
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
    answer = _Saving(table, answer_stem(table.gist(verdict).headline))
    handout = partial(_answer_picture, verdict, record)
    return [
        answer.to_save(f"verdict.{picture_kind(table.context)}", Message("more-save-answer-picture"), handout),
        answer.to_copy("verdict.txt", Message("more-copy-answer"), partial(_answer_text, verdict, record)),
        answer.to_save("verdict.html", Message("more-save-answer-steps"), partial(_answer_booklet, verdict, record)),
    ]


def _position_picture(record: Record, *, pins: bool) -> Handout:
    return _in_screen_words(position_handout(record, pins=pins))


def _answer_picture(verdict: Verdict, record: Record) -> Handout:
    return _in_screen_words(verdict_handout(verdict, record))


def _answer_booklet(verdict: Verdict, record: Record) -> Booklet:
    return Booklet([_in_screen_words(page) for page in walk_booklet(verdict, record).pages])


def _in_screen_words(handout: Handout) -> Handout:
    """Return a handout that counts moves and names no type of game, as the screens do."""
    paragraphs = [for_the_screen(paragraph) for paragraph in handout.paragraphs]
    return Handout(handout.scene, for_the_screen(handout.heading), paragraphs)


def _answer_text(verdict: Verdict, record: Record) -> Message:
    """Return an answer that stands alone, for a message to someone who has not seen the board."""
    position = exact_text(record.game)
    return Message(
        "copied-answer",
        sign="# " if "\n" in position else "",  # Above a diagram the words are comments, so that the whole still opens.
        question=verdict.question,
        ruling=sentences(formal_paragraph(verdict), verdict.warning, verdict.advice),
        position=position,
    )


def _lesson_page(record: Record) -> str:
    """Return an item for a lesson's `pages`, which `check` passes as it stands."""
    position = record.game.position
    diagram = (f"      {line}" for line in position_lines(position, record.labels))
    task = [] if position.result() else ["    goal: legal"]
    name = sha256(shape(position).encode()).hexdigest()[:4]
    return "\n".join([f"  - id: page-{name}", "    say: Your words go here.", "    position:", *diagram, *task, ""])


class _Saving(NamedTuple):
    """A maker of the options that save or copy one thing. Its files share a name, but for their suffixes.

    Each option is given a `kind`, such as "game.pgn", which ends its id and has the suffix of its file.
    """

    table: Table
    stem: str

    def to_save(self, kind: str, label: Words, content: Callable[[], Content]) -> Option:
        """Return an option that saves a file."""
        return Option(f"save-{kind}", label, lambda: self._save(kind, content()))

    def to_copy(self, kind: str, label: Words, words: Callable[[], Words]) -> Option:
        """Return an option that copies a text."""
        return Option(f"copy-{kind}", label, lambda: self._copy(kind, words()))

    def _save(self, kind: str, content: Content) -> None:
        self.table.out.ask(*saving(self.table.context, self.stem + PurePath(kind).suffix, content))

    def _copy(self, kind: str, words: Words) -> Panel:
        """Ask the face to copy a text. Only the face can know whether that worked, so a file is offered too."""
        exact = words.rstrip() if isinstance(words, str) else words
        self.table.out.ask(Copy(exact))
        text = [Text(exact, Role.EXACT)] if self.table.context.in_browser else _words_for_terminal(exact)
        options = [
            Option("done", Message("copy-done"), giving(None)),
            Option("save", Message("copy-save"), partial(self._save, kind, Message("text-file", text=exact))),
        ]
        return Panel(Message("copy-heading"), text, options)


def _words_for_terminal(exact: Words) -> list[Text]:
    """Say what was asked of the terminal. Only one line is shown, as a longer selection would take in the border."""
    asked = Text(Message("copy-terminal-asked"))
    if isinstance(exact, str) and "\n" not in exact and len(exact) <= _DIALOG_WIDTH:
        return [asked, Text(Message("copy-or-select")), Text(exact, Role.EXACT)]
    return [asked, Text(Message("copy-or-save"))]

"""The editor, in which a position is set up.

Any piece may go anywhere. What is wrong is said as it happens, and stops only the ways on from here.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tutor.activities.board.more_menu import share_options
from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_scene, table_view
from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.draft import Draft
from tutor.activities.core.effects import Effect, Go, Notify, Outbox
from tutor.activities.core.events import ChoseHex, Event
from tutor.activities.core.panel import Commands, Option, Panel, Run, giving
from tutor.activities.core.screen_words import for_the_screen, game_type_words
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.activities.play.game_types import game_type_options
from tutor.errors import TutorError
from tutor.language.message import Message, Words
from tutor.language.voice import full_name
from tutor.notation.faults import say_fault
from tutor.notation.formats.diagram import fits_a_diagram
from tutor.notation.formats.tiles import format_tiles, parse_tiles
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.progress.record.drafts import DraftKind, latest_id
from tutor.rules.board import Board
from tutor.rules.faults import faults
from tutor.rules.game import GameState
from tutor.rules.hexes import DIRECTIONS, ORIGIN
from tutor.rules.pieces import FULL, GAME_TYPES, Colour
from tutor.rules.position import Position
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Mark, Tint

_FAULT_MARK = Mark(Tint.ALARM, "!")
_ROOM = 3  # This many hexes each way are in sight on an empty table.
_WITHHELD_COMMANDS = ("where", "pass", "look-up", "explain", "solve")


class Editor:
    """A position being built. It is stored from its first change, so that any tab can go on with it."""

    def __init__(self, context: Context, place: places.Editor) -> None:
        self._context = context
        self._out = Outbox()
        draft_id = place.id if place.position else latest_id(context.progress, DraftKind.POSITION)
        self._draft = Draft(context.progress, self._out, DraftKind.POSITION, draft_id)
        empty_table = Position(game_type=FULL, queen_first=context.queen_first)
        position = place.position or self._stored_position() or empty_table
        self.table = Table(context, self._out, GameState(position))
        self._room = frozenset(position.board.border() or (ORIGIN.step(way, _ROOM) for way in DIRECTIONS))
        self._show_stored_position()

    @property
    def is_behind(self) -> bool:
        """Whether another tab has changed this position."""
        return self._draft.is_behind

    def catch_up(self) -> list[Effect]:
        """Show the position as the other tab left it."""
        self._draft.catch_up()
        self._show_stored_position()
        return self._out.take()

    def place(self) -> places.Place:
        """Return the place that opens the editor on this position."""
        return places.Editor(self.table.position, self._draft.id)

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and store the position if it has changed."""
        table = self.table
        before = table.position
        if isinstance(event, ChoseHex) and table.held and before.board.where.get(table.held) == event.hex:
            table.hold(None)
        elif (proposal := table.handle(event, self._panel())) is not None:
            self._put(proposal)
        if table.position != before:
            self._draft.save(format_tiles(table.position))
            self._draft.make_latest()
        return self._out.take()

    def view(self) -> View:
        """Return the board with its faults marked.

        Only the pieces need be in sight, and not their border, so the board stays still while they are placed.
        """
        table = self.table
        marks = {hex_: _FAULT_MARK for fault in faults(table.position) for hex_ in fault.hexes}
        resting = at_rest(table.game, pins=table.shows_pins).marked(marks)
        view = table_view(table, self._panel(), table_scene(table, resting))
        assert view.picture is not None
        return replace(view, picture=view.picture._replace(frame=self._room.union(table.position.board.stacks)))

    # Changing the position.

    def _stored_position(self) -> Position | None:
        try:
            return parse_tiles(self._draft.text)
        except TutorError:  # Nothing is stored yet, or it is damaged and the next change replaces it.
            return None

    def _show_stored_position(self) -> None:
        """Show the stored position if it is not the one on the table, which is then one Undo away."""
        stored = self._stored_position()
        if stored and stored != self.table.position:
            self._change(stored)
            self._out.ask(Notify(Message("editor-changed"), is_warning=False))

    def _change(self, position: Position) -> None:
        if position.last_moved not in position.board.where:
            position = position._replace(last_moved=None)
        self.table.rearrange(position)
        self._out.ask(Notify(""))

    def _put(self, proposal: Proposal) -> None:
        """Put a piece where it is proposed, whether or not the rules would let it go there."""
        position = self.table.position
        piece, target, _ = proposal
        if piece is None or target is None:
            self.table.hold(piece)
        elif not fits_a_diagram({*position.board.stacks, target}):
            self._out.ask(Notify(Message("editor-too-far")))
        elif not FULL.has(piece):
            self._out.ask(Notify(Message("editor-no-such-piece", piece=piece)))
        else:
            self._change(position._replace(board=position.board.with_piece(piece, target)))

    def _remove(self) -> None:
        """Take the held piece off the table, or else the one that is pointed at."""
        table = self.table
        board = table.position.board
        piece = table.held or (board.top(table.pointed) if table.pointed else None)
        if piece is not None and piece in board.where:
            self._change(table.position._replace(board=board.without(piece)))

    # The panel and its dialogs.

    def _panel(self) -> Panel:
        position = self.table.position
        problems = [for_the_screen(say_fault(position, fault)) for fault in faults(position)]
        commands = self._commands(problems)
        settings = Panel(Message("editor-settings"), options=self._setting_options())
        options = [
            Option("propose", Message("editor-propose"), commands["propose"]),
            Option("settings", settings.heading, giving(settings)),
        ]
        return Panel(
            Message("editor-heading"),
            _report(position, problems),
            options,
            commands,
            focus=Focus.BOARD,
            featured=["remove"] if self.table.held in position.board.where else ["hand", "undo", "share"],
            status=Message("status-label-to-move", side=position.to_move),
            hands=list(Colour),
            help_topic="editor",
        )

    def _commands(self, problems: list[Words]) -> Commands:
        table = self.table
        ways_on: dict[str, Run] = {
            "share": self._share_dialog,
            "propose": self._out.asking(Go(places.FreePlay(Record(table.game)))),
            "solve": self._out.asking(Go(places.WinningLine(table.position))),
        }
        if problems:
            refusal = Notify(Message("editor-mend-first", fault=problems[0]))
            ways_on = dict.fromkeys(ways_on, self._out.asking(refusal))
        usual = {name: run for name, run in table.commands().items() if name not in _WITHHELD_COMMANDS}
        return {**usual, **table.undo_commands(), "remove": self._remove, **ways_on}

    def _setting_options(self) -> list[Option]:
        position = self.table.position
        change_turn = partial(self._change, position._replace(to_move=position.to_move.opponent))
        last_moved = Message("editor-none-last-moved")
        if position.last_moved:
            last_moved = Message("editor-last-moved", piece=position.last_moved)
        pieces = Message("editor-game-type", pieces=game_type_words(position.game_type))
        return [
            Option("turn", Message("editor-to-move", side=position.to_move), change_turn),
            Option("last", last_moved, self._last_moved_dialog),
            Option("game", pieces, self._game_type_dialog),
            Option("clear", Message("editor-clear"), partial(self._change, position._replace(board=Board()))),
        ]

    def _last_moved_dialog(self) -> Panel:
        position = self.table.position
        uncovered = sorted(stack[-1] for stack in position.board.stacks.values())
        options = []
        for piece in [None, *uncovered]:
            label = full_name(piece) if piece else Message("editor-no-piece")
            options.append(Option(str(piece), label, partial(self._change, position._replace(last_moved=piece))))
        return Panel(Message("editor-ask-last-moved"), options=options)

    def _game_type_dialog(self) -> Panel:
        position = self.table.position
        options = game_type_options(lambda game_type: self._change(position._replace(game_type=game_type)))
        return Panel(Message("editor-ask-game-type"), options=options, highlighted=GAME_TYPES.index(position.game_type))

    def _share_dialog(self) -> Panel:
        return Panel(Message("editor-share"), options=share_options(self.table, Record(self.table.game)))


def _report(position: Position, problems: list[Words]) -> list[Text]:
    """Return the paragraphs that say whether a position is ready, and if it is not, why."""
    is_empty = not position.board.stacks
    if problems:
        text = [Text(Message("editor-unsound"), Role.WRONG), *map(Text, problems)]
    elif is_empty:
        text = [Text(Message("editor-empty"), Role.PROMPT)]
    else:
        text = [Text(Message("editor-sound"), Role.RIGHT)]
    if is_empty:
        text.append(Text(Message("editor-advice")))
    return text

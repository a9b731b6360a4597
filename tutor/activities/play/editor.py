"""Setting up a position. Any piece goes anywhere: what is wrong is said as it happens, and stops only the way on."""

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
from tutor.activities.core.panel import Option, Panel, Run, giving
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.activities.play.game_types import game_type_options
from tutor.errors import TutorError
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

_FAULT = Mark(Tint.ALARM, "!")
_ROOM = 3  # hexes each way that are in sight from the start
_NOT_HERE = ("where", "pass", "look-up", "explain", "solve")


class Editor:
    """A position being built. It is stored from its first change, so that any tab can go on with it."""

    def __init__(self, context: Context, place: places.Editor) -> None:
        self._context = context
        self._out = Outbox()
        draft_id = place.id if place.position else latest_id(context.progress, DraftKind.POSITION)
        self._draft = Draft(context.progress, self._out, DraftKind.POSITION, draft_id)
        stored = self._stored_position()
        position = place.position or stored or Position(game_type=FULL, queen_first=context.queen_first)
        self.table = Table(context, self._out, GameState(position))
        self._room = frozenset(position.board.border() or (ORIGIN.step(way, _ROOM) for way in DIRECTIONS))
        self._show_stored_position()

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
            self._out.ask(Notify("This position has been changed since then. Undo goes back.", is_warning=False))

    @property
    def is_behind(self) -> bool:
        """Whether another tab has changed this position."""
        return self._draft.is_behind

    def catch_up(self) -> list[Effect]:
        """Show the position as the other tab left it."""
        self._draft.catch_up()
        self._show_stored_position()
        return self._out.take()

    def _change(self, position: Position) -> None:
        if position.last_moved not in position.board.where:
            position = position._replace(last_moved=None)
        self.table.rearrange(position)
        self._out.ask(Notify(""))

    def _put(self, proposal: Proposal) -> None:
        (piece, target, _), position = proposal, self.table.position
        if piece is None or target is None:
            self.table.hold(piece)
        elif not fits_a_diagram({*position.board.stacks, target}):
            self._out.ask(Notify("That hex is too far from the other pieces."))
        elif not FULL.has(piece):
            self._out.ask(Notify(f"No set has {piece.name}."))
        else:
            self._change(position._replace(board=position.board.with_piece(piece, target)))

    def _remove(self) -> None:
        table, board = self.table, self.table.position.board
        piece = table.held or (board.top(table.pointed) if table.pointed else None)
        if piece is not None and piece in board.where:
            self._change(table.position._replace(board=board.without(piece)))

    def _ask_last_moved(self) -> Panel:
        position = self.table.position
        options = [
            Option(
                str(piece), piece.name if piece else "None", partial(self._change, position._replace(last_moved=piece))
            )
            for piece in [None, *sorted(stack[-1] for stack in position.board.stacks.values())]
        ]
        return Panel("Which piece changed hex last turn? It matters only with a Pillbug.", options=options)

    def _ask_game_type(self) -> Panel:
        position = self.table.position
        options = game_type_options(lambda game_type: self._change(position._replace(game_type=game_type)))
        highlighted = GAME_TYPES.index(position.game_type)
        return Panel("Which pieces is the game played with?", options=options, highlighted=highlighted)

    def _share(self) -> Panel:
        return Panel("This position", options=share_options(self.table, Record(self.table.game)))

    def _panel(self) -> Panel:
        table, position, held = self.table, self.table.position, self.table.held
        wrong = [say_fault(position, fault) for fault in faults(position)]

        def if_sound(run: Run) -> Run:
            return self._out.asking(Notify(f"Mend this first. {wrong[0]}")) if wrong else run

        propose = if_sound(self._out.asking(Go(places.FreePlay(Record(table.game)))))
        commands = {name: run for name, run in table.commands().items() if name not in _NOT_HERE}
        commands |= table.undo_commands() | {"remove": self._remove, "share": if_sound(self._share), "propose": propose}
        commands["solve"] = if_sound(self._out.asking(Go(places.WinningLine(position))))
        turn = partial(self._change, position._replace(to_move=position.to_move.opponent))
        options = [
            Option("propose", "Propose a move", propose),
            Option("turn", f"To move: {position.to_move.word}", turn),
            Option(
                "last",
                f"Last moved: {position.last_moved if position.last_moved else 'none'}",
                self._ask_last_moved,
            ),
            Option("game", f"Game: {position.game_type}", self._ask_game_type),
            Option("clear", "Clear the table", partial(self._change, position._replace(board=Board()))),
        ]
        if self._context.in_browser:  # a phone has no room for them beside both hands
            settings = Panel("Settings", options=options[1:])
            options[1:] = [Option("settings", "Settings", giving(settings))]
        verdict = Text("Not ready yet", Role.WRONG) if wrong else Text("The position is sound", Role.RIGHT)
        if not position.board.stacks and not wrong:
            verdict = Text("The table is empty", Role.PROMPT)
        advice = Text("Take a piece from a hand, and put it anywhere." if not position.board.stacks else "")
        featured = ["remove"] if held in position.board.where else ["hand", "undo", "share"]
        text = [verdict, *map(Text, wrong), advice]
        return Panel(
            "Editor",
            text,
            options,
            commands,
            focus=Focus.BOARD,
            featured=featured,
            hands=list(Colour),
            help_topic="editor",
        )

    def place(self) -> places.Place:
        return places.Editor(self.table.position, self._draft.id)

    def handle(self, event: Event) -> list[Effect]:
        table, held = self.table, self.table.held
        before = table.position
        if isinstance(event, ChoseHex) and held and table.position.board.where.get(held) == event.hex:
            table.hold(None)
        elif (proposal := table.handle(event, self._panel())) is not None:
            self._put(proposal)
        if table.position != before:
            self._draft.save(format_tiles(table.position))
            self._draft.make_latest()
        return self._out.take()

    def view(self) -> View:
        """Only the pieces need be in sight, and not their border, so the board stays still while they are placed."""
        table = self.table
        marks = {hex_: _FAULT for fault in faults(table.position) for hex_ in fault.hexes}
        view = table_view(
            table, self._panel(), table_scene(table, at_rest(table.game, pins=table.shows_pins).marked(marks))
        )
        assert view.picture is not None
        return replace(view, picture=view.picture._replace(frame=self._room.union(table.position.board.stacks)))

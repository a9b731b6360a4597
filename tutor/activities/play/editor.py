"""The editor, in which a position is set up.

Any piece may go anywhere. What is wrong is said as it happens, and stops only the ways on from here.
If it opens on a shape, it first offers the blank tiles one after another, to be named.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.activities.board.building_room import BuildingRoom
from tutor.activities.board.history import History
from tutor.activities.board.modes import Asking
from tutor.activities.board.more_menu import share_options
from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_scene, table_view
from tutor.activities.core import places
from tutor.activities.core.commands import MOST_FEATURED
from tutor.activities.core.context import Context
from tutor.activities.core.draft import Draft
from tutor.activities.core.effects import Effect, Go, Notify, Outbox
from tutor.activities.core.events import ChoseHex, ChosePiece, Dragged, Event
from tutor.activities.core.panel import Commands, Option, Panel, Run
from tutor.activities.core.screen_words import for_the_screen, game_type_words
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.activities.play.game_types import game_type_options
from tutor.activities.play.setup import Setup
from tutor.errors import TutorError
from tutor.language.message import Message, Words
from tutor.language.voice import full_name
from tutor.notation.faults import say_fault
from tutor.notation.formats.diagram import fits_a_diagram
from tutor.notation.formats.tiles import format_tiles, parse_tiles
from tutor.notation.moves import Proposal
from tutor.notation.record import Record
from tutor.progress.record.drafts import DraftKind, latest_id
from tutor.rules.faults import faults
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.pieces import FULL, GAME_TYPES, Colour
from tutor.rules.position import Position
from tutor.scenes.blanks import with_blanks
from tutor.scenes.marks import CHOSEN
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Mark, Scene, Tint

_FAULT_MARK = Mark(Tint.ALARM, "!")
_WITHHELD_COMMANDS = ("where", "pass", "look-up", "explain", "solve")
_WITHHELD_WHILE_NAMING = ("pins", "stack")  # These would tell of the named tiles as if there were no others.


class Editor:
    """A position being built. It is stored from its first change, so that any tab can go on with it."""

    def __init__(self, context: Context, place: places.Editor) -> None:
        self._out = Outbox()
        is_given = bool(place.position or place.shape)
        draft_id = place.id if is_given else latest_id(context.progress, DraftKind.POSITION)
        self._draft = Draft(context.progress, self._out, DraftKind.POSITION, draft_id)
        empty_table = Position(game_type=FULL, queen_first=context.queen_first)
        given = Setup.of(place.position or empty_table, place.shape)
        self._history = History([given if is_given else self._stored_setup() or given])
        self.table = Table(context, self._out, GameState(self._setup.position))
        self._room = BuildingRoom()
        self._offered: Hex | None = None  # The next piece that is chosen from a hand names the blank on this hex.
        self._offer(None)
        self._show_stored_setup()

    @property
    def _setup(self) -> Setup:
        return self._history.now

    @property
    def is_behind(self) -> bool:
        """Whether another tab has changed this position."""
        return self._draft.is_behind

    def catch_up(self) -> list[Effect]:
        """Show the position as the other tab left it."""
        self._draft.catch_up()
        self._show_stored_setup()
        return self._out.take()

    def place(self) -> places.Place:
        """Return the place that opens the editor on this position."""
        return places.Editor(self._setup.position, self._draft.id, self._setup.shape)

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and store the position if it has changed."""
        before = self._setup
        is_taken = not isinstance(self.table.mode, Asking) and self._take_tap(event)
        if not is_taken and (proposal := self.table.handle(event, self._panel())) is not None:
            self._put(proposal)
        if self._setup != before:
            self._draft.save(format_tiles(self._setup.position, self._setup.shape))
            self._draft.make_latest()
        return self._out.take()

    def view(self) -> View:
        """Return the board, with room to build on every side."""
        view = table_view(self.table, self._panel(), self._scene())
        assert view.picture is not None
        return replace(view, picture=self._room.framed(view.picture))

    def _scene(self) -> Scene:
        """Return the picture with the blank that is on offer marked, or with the faults if no blank is left."""
        table = self.table
        if self._offered:
            board = table.position.board
            chosen = board.where.get(table.held, self._offered) if table.held else self._offered
            return with_blanks(Scene(board, {chosen: CHOSEN}), dict(self._setup.shape))
        marks = {hex_: _FAULT_MARK for fault in faults(table.position) for hex_ in fault.hexes}
        return table_scene(table, at_rest(table.game, pins=table.shows_pins).marked(marks))

    # Changing the position.

    def _take_tap(self, event: Event) -> bool:
        """Act on a tap or a drag that means something else here than in a game, and return whether it was one."""
        held = self.table.held
        where = self.table.position.board.where
        match event:
            case ChoseHex(hex_) if held and where.get(held) == hex_:
                self.table.hold(None)
            case ChoseHex(hex_) if held:
                self.table.hold(None)
                self._put(Proposal(held, hex_))
            case ChoseHex(hex_) if hex_ in self._setup.blanks:
                self._offer(hex_)
            case ChosePiece(piece) if self._offered:
                if piece not in where:
                    self._put(Proposal(piece, self._offered))
            case Dragged(source, target) if source in self._setup.blanks:
                if self._is_within_reach(target):
                    self._change(self._setup.with_blank_moved(source, target))
            case _:
                return False
        return True

    def _offer(self, hex_: Hex | None) -> None:
        """Offer the blank on this hex to be named, or else the next one."""
        self._offered = self._setup.blank_from(hex_)
        self.table.point_at(self._offered)

    def _stored_setup(self) -> Setup | None:
        try:
            return Setup.of(*parse_tiles(self._draft.text))
        except TutorError:  # Nothing is stored yet, or it is damaged and the next change replaces it.
            return None

    def _show_stored_setup(self) -> None:
        """Show the stored position if it is not the one on the table, which is then one Undo away."""
        stored = self._stored_setup()
        if stored and stored != self._setup:
            self._change(stored)
            self._out.ask(Notify(Message("editor-changed"), is_warning=False))

    def _change(self, setup: Setup) -> None:
        self._step(partial(self._history.add, setup))

    def _step(self, step: Callable[[], None]) -> None:
        """Take a step in the history and show where it leads. A blank that it brings back is the next on offer."""
        before = Counter(self._setup.blanks)
        step()
        self.table.rearrange(self._setup.position)
        self._offer(next(iter(Counter(self._setup.blanks) - before), self._offered))
        self._out.ask(Notify(""))

    def _set(self, position: Position) -> None:
        """Take the same pieces with other settings."""
        self._change(self._setup._replace(position=position))

    def _is_within_reach(self, target: Hex) -> bool:
        """Return whether a tile may go on a hex, and tell the learner if it may not."""
        fits = fits_a_diagram({*self.table.position.board.stacks, *self._setup.blanks, target})
        if not fits:
            self._out.ask(Notify(Message("editor-too-far")))
        return fits

    def _put(self, proposal: Proposal) -> None:
        """Put a piece where it is proposed, whether or not the rules would let it go there."""
        piece, target, _ = proposal
        if piece is None or target is None:
            self.table.hold(piece)
        elif not FULL.has(piece):
            self._out.ask(Notify(Message("editor-no-such-piece", piece=piece)))
        elif self._is_within_reach(target):
            self._change(self._setup.with_piece(piece, target))

    def _remove(self) -> None:
        """Take off the held piece, or else the tile that is pointed at, or else the blank that is on offer."""
        table = self.table
        board = table.position.board
        pointed = table.pointed if table.pointed in (*board.stacks, *self._setup.blanks) else self._offered
        if table.held:
            if table.held in board.where:
                self._change(self._setup.without_piece(table.held))
        elif pointed and pointed in self._setup.blanks:
            self._remove_blank(pointed)
        elif pointed:
            self._change(self._setup.without_piece(board.stacks[pointed][-1]))

    def _remove_blank(self, hex_: Hex) -> None:
        self._change(self._setup.with_blank_moved(hex_, None))

    # The panel and its dialogs.

    def _panel(self) -> Panel:
        """Return the panel. An option's id changes once it is used, so that a double tap uses it only once."""
        position = self.table.position
        is_holding_a_tile = self.table.held in position.board.where
        if self._offered:
            left = len(self._setup.blanks)
            text = _naming_text(self._setup, self._offered)
            commands = self._commands(Message("editor-name-first"))
            remove = self._remove if is_holding_a_tile else partial(self._remove_blank, self._offered)
            first = Option(f"remove-{left}", Message("editor-remove-tile"), remove)
            featured = ["undo"]
        else:
            problems = [for_the_screen(say_fault(position, fault)) for fault in faults(position)]
            text = _report(position, problems)
            commands = self._commands(Message("editor-mend-first", fault=problems[0]) if problems else None)
            first = Option("propose", Message("editor-propose"), commands["propose"])
            featured = ["remove"] if is_holding_a_tile else ["hand", "undo", "share"]
        change_turn = partial(self._set, position._replace(to_move=position.to_move.opponent))
        turn = Option(f"turn-{position.to_move}", Message("editor-to-move", side=position.to_move), change_turn)
        return Panel(
            Message("editor-heading"),
            text,
            [first, turn],
            commands,
            focus=Focus.BOARD,
            featured=[*featured, "settings"],
            most_featured=MOST_FEATURED + 1,
            hands=list(Colour),
            help_topic="editor",
        )

    def _commands(self, refusal: Message | None) -> Commands:
        """Return the commands. If there is a refusal, each way on gives only that."""
        table = self.table
        ways_on: dict[str, Run] = {
            "share": self._share_dialog,
            "propose": self._out.asking(Go(places.FreePlay(Record(table.game)))),
            "solve": self._out.asking(Go(places.WinningLine(table.position))),
        }
        if refusal:
            ways_on = dict.fromkeys(ways_on, self._out.asking(Notify(refusal)))
        withheld = _WITHHELD_COMMANDS + (_WITHHELD_WHILE_NAMING if self._offered else ())
        return {
            **{name: run for name, run in table.commands().items() if name not in withheld},
            "undo": partial(self._step, self._history.undo) if self._history.past else None,
            "redo": partial(self._step, self._history.redo) if self._history.future else None,
            "remove": self._remove,
            "settings": self._settings_dialog,
            **ways_on,
        }

    def _settings_dialog(self) -> Panel:
        position = self.table.position
        last_moved = Message("editor-none-last-moved")
        if position.last_moved:
            last_moved = Message("editor-last-moved", piece=position.last_moved)
        pieces = Message("editor-game-type", pieces=game_type_words(position.game_type))
        options = [
            Option("last", last_moved, self._last_moved_dialog),
            Option("game", pieces, self._game_type_dialog),
            Option("clear", Message("editor-clear"), partial(self._change, self._setup.cleared())),
        ]
        return Panel(Message("editor-settings"), options=options)

    def _last_moved_dialog(self) -> Panel:
        position = self.table.position
        uncovered = sorted(stack[-1] for stack in position.board.stacks.values())
        options = []
        for piece in [None, *uncovered]:
            label = full_name(piece) if piece else Message("editor-no-piece")
            options.append(Option(str(piece), label, partial(self._set, position._replace(last_moved=piece))))
        return Panel(Message("editor-ask-last-moved"), options=options)

    def _game_type_dialog(self) -> Panel:
        position = self.table.position
        options = game_type_options(lambda game_type: self._set(position._replace(game_type=game_type)))
        return Panel(Message("editor-ask-game-type"), options=options, highlighted=GAME_TYPES.index(position.game_type))

    def _share_dialog(self) -> Panel:
        return Panel(Message("editor-share"), options=share_options(self.table, Record(self.table.game)))


def _naming_text(setup: Setup, offered: Hex) -> list[Text]:
    """Return the paragraphs that ask which piece a blank is, and say how many are left."""
    height = dict(setup.shape)[offered]
    question = Message("editor-name-tile")
    if height > 1:
        question = Message("editor-name-level", level=setup.position.board.height(offered) + 1, height=height)
    return [Text(Message("editor-left-to-name", count=len(setup.blanks)), Role.PROMPT), Text(question)]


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

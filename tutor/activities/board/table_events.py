"""How a table turns the learner's taps, keys and typing into proposals."""

from __future__ import annotations

from tutor.activities.board.modes import Animating, Answering, Asking, Walking
from tutor.activities.board.move_dialogs import PickUp, chosen_twice_dialog, which_move_dialog
from tutor.activities.board.relocating import pair_up, put_down
from tutor.activities.board.table_commands import front_panel
from tutor.activities.board.table_state import TableState
from tutor.activities.board.taps import as_drawn
from tutor.activities.core.effects import Notify
from tutor.activities.core.events import Chose, ChoseHex, ChosePiece, Dragged, Event, Shown, Tick, Typed
from tutor.activities.core.panel import Panel
from tutor.errors import TutorError
from tutor.notation.moves import Proposal
from tutor.notation.typed import Dialect, readings
from tutor.rules.hexes import Hex
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Piece
from tutor.rules.position import PieceMove

# What an event or a command can come to. A panel is opened as a dialog, and a proposal goes to the table's owner.
_Outcome = Proposal | PickUp | Panel | None


def take_event(table: TableState, event: Event, owners: Panel) -> Proposal | None:
    """Take an event, and return the proposal that it completes, as `Table.handle` describes."""
    if table.is_contest and isinstance(table.mode, Answering) and not table.mode.shows_fixes:
        event = as_drawn(event, table.mode.animation.scene, table.position.board)
    outcome = _choose(table, event, owners) if isinstance(event, Chose) else _take(table, event)
    match outcome:
        case Panel():
            table.open_dialog(outcome)
        case PickUp(piece, carrier):
            table.hold(piece, carrier)
        case Proposal():
            table.hold(None)
            return outcome
    return None


def _choose(table: TableState, event: Chose, owners: Panel) -> object:
    """Run the chosen option or command, and return what it returns."""
    if not isinstance(table.mode, Asking):
        table.note_pointed(event.pointed)
        return front_panel(table, owners).run(event.id)
    dialog = table.mode.dialog
    if dialog.find(event.id) or event.id == "back":
        table.close_dialog()
    return dialog.run(event.id)


def _take(table: TableState, event: Event) -> _Outcome:
    match event:
        case Tick() | Shown():
            _keep_playing(table, event)
        case _ if isinstance(table.mode, Asking):
            pass
        case ChoseHex() if table.walk and table.walk.is_at_end:
            table.close_walk()
        case ChoseHex() if table.walk:
            table.walk.step(1)
        case ChoseHex(hex_):
            return _choose_hex(table, hex_)
        case Dragged(source, target, piece) if not table.walk:
            table.hold(piece or table.position.board.top(source))
            return _send_held_piece(table, target)
        case ChosePiece(piece):
            table.close_walk()
            return PickUp(None if piece == table.held else piece)
        case Typed(text) if text.strip():
            table.close_walk()
            return _read(table, text.strip())
    return None


def _keep_playing(table: TableState, event: Tick | Shown) -> None:
    match table.board_mode:
        case Walking(player) | Answering(player) | Animating(player):
            if isinstance(event, Tick):
                player.tick()
            else:
                player.resume()


def _choose_hex(table: TableState, hex_: Hex) -> _Outcome:
    top = table.position.board.top(hex_)
    held = table.held
    if held and top and (pair := pair_up(table.position, held, top, table.carrier)):
        return pair
    if held and top and _is_change_of_mind(table, held, top):
        return PickUp(top)
    if held and table.carrier and not top:
        return put_down(table.position, held, table.carrier, hex_, is_contest=table.is_contest)
    return _send_held_piece(table, hex_)


def _is_change_of_mind(table: TableState, held: Piece, tapped: Piece) -> bool:
    """Return whether a tap on a piece chooses it in place of the held one, and so proposes nothing."""
    position = table.position
    if position.board.where.get(held) == position.board.where[tapped]:
        return False
    if table.is_contest and tapped.colour in (table.you, position.to_move):
        return not is_legal(position, PieceMove(held, position.board.where[tapped]))
    # A beginner who picked up the wrong colour is starting again.
    return table.is_brief and tapped.colour is position.to_move and held.colour is not position.to_move


def _send_held_piece(table: TableState, hex_: Hex) -> _Outcome:
    """Propose the held piece for a hex. If none is held, pick up the piece that is there."""
    board = table.position.board
    if table.held is None:
        return PickUp(board.top(hex_))
    if board.where.get(table.held) == hex_:
        return chosen_twice_dialog(board, table.held)
    return Proposal(table.held, hex_)


def _read(table: TableState, text: str) -> _Outcome:
    table.out.ask(Notify(""))
    try:
        moves = readings(table.position, text, table.labels, Dialect.DIALOGUE, table.context.language)
    except TutorError as error:
        table.out.ask(Notify(error.words))
        return None
    return which_move_dialog(table.position.board, moves) if len(moves) > 1 else moves[0]

"""What a table looks like in each of its modes."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from tutor.activities.board.modes import Animating, Answering, Asking, TypingAMove, Walking
from tutor.activities.board.table import Table
from tutor.activities.board.verdict_text import CHECKLIST, checklist, folded_routine
from tutor.activities.core.panel import Panel, giving
from tutor.activities.core.view import Entry, Focus, Hand, Layout, Picture, View
from tutor.explainer.ways import lift
from tutor.language.message import Message, Words
from tutor.notation.typed import MAX_LENGTH
from tutor.rules.connectivity import is_pinned
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Colour
from tutor.rules.position import Position
from tutor.scenes.findings import fixes_scene, played_scene
from tutor.scenes.marks import CARRIER, mark_piece
from tutor.scenes.naming import beside
from tutor.scenes.positions import at_rest, grouped
from tutor.scenes.scene import Scene

_MOVE_ENTRY = Entry(Message("board-move-placeholder"), limit=MAX_LENGTH)


def table_scene(table: Table, resting: Scene | None = None) -> Scene:
    """Return the move just made, or else the position at rest with the piece that is held.

    `resting` is the owner's own picture of the position, if it has one.
    """
    board = table.position.board
    held = table.held
    if resting is None and table.played_verdict and not table.is_touched and not table.shows_pins:
        return played_scene(table.played_verdict, knows_pins=not table.is_brief)
    resting = resting or at_rest(table.game, pins=table.shows_pins)
    if held is None:
        return resting
    if table.shows_pins and is_pinned(board, held):
        return grouped(held, lift(board, held))
    chosen = {board.where[held]: mark_piece(board, held)} if held in board.where else {}
    if table.carrier:
        chosen[board.where[table.carrier.piece]] = CARRIER
    return replace(resting.marked(chosen), shows_border=True)


def scene_on_show(table: Table, owners: Scene | None) -> Scene:
    """Return the table's picture of a verdict, or else the owner's picture, or else the position."""
    return _scene_of_the_mode(table) or owners or table_scene(table)


def table_view(table: Table, owners: Panel, scene: Scene | None = None, status: Words = "") -> View:
    """Return the view of a table with its owner's panel.

    `scene` is the owner's picture, which is shown unless the table has a verdict of its own to show. `status` says what
    the owner is waiting for, if anything.
    """
    mode = table.board_mode
    front = table.front_panel(owners)
    verdict = table.checked_verdict
    if verdict and table.folds_routine:
        line = folded_routine(verdict, table.you)
        front = replace(front, text=[line if text == CHECKLIST else text for text in front.text])
    view = front.view(Layout.BOARD)
    position = mode.player.verdict.position if isinstance(mode, Walking) else table.position
    scene = scene_on_show(table, scene)
    scene = replace(scene.lettered(table.labels), shows_codes=table.shows_codes)
    scene = beside(scene, [*(text.words for text in view.text), *(choice.label for choice in view.choices)])
    frame = table.in_sight.union(position.board.stacks, position.board.border(), _hexes_told_of(table, scene))
    shows_checklist = CHECKLIST in view.text and not table.is_brief
    return replace(
        view,
        status=status or front.status,
        entry=_MOVE_ENTRY if isinstance(mode, TypingAMove) else None,
        focus=_focus(table, front),
        picture=Picture(scene, frame, table.serial, table.cursor),
        position=table.position,
        hands=_hands(table, position, owners),
        waiting_side=owners.waiting_side,
        held=table.held,
        checklist=front.checklist or (checklist(verdict) if verdict and shows_checklist else ()),
        dialog=_dialog_view(table),
    )


def _scene_of_the_mode(table: Table) -> Scene | None:
    match table.board_mode:
        case Walking(player):
            return player.scene
        case Answering(shows_fixes=True) if table.verdict:
            return fixes_scene(table.verdict)
        case Answering(animation) | Animating(animation):
            return animation.scene
    return None


def _hexes_told_of(table: Table, scene: Scene) -> set[Hex]:
    """Return the hexes besides the hive and its border that this picture, or a later step of it, needs in sight."""
    match table.board_mode:
        case Walking(player):
            return player.extent
        case Answering(animation) | Animating(animation):
            return animation.extent
    return {label.hex for label in scene.labels}


def _focus(table: Table, front: Panel) -> Focus:
    if isinstance(table.board_mode, TypingAMove):
        return Focus.ENTRY
    return Focus.BOARD if table.held else front.focus


def _hands(table: Table, position: Position, owners: Panel) -> tuple[Hand, ...]:
    """Return the hands that the owner asks for, and the one that the held piece is from. Empty ones are left out."""
    wanted = set(owners.hands)
    if table.held and table.held not in position.board.where:
        wanted.add(table.held.colour)
    return tuple(_hand(position, colour) for colour in Colour if colour in wanted and position.hand(colour))


def _hand(position: Position, colour: Colour) -> Hand:
    counts = Counter(piece.insect for piece in position.hand(colour))
    return Hand(colour, tuple((piece, counts[piece.insect]) for piece in position.next_in_hand(colour)))


def _dialog_view(table: Table) -> View | None:
    if not isinstance(table.mode, Asking):
        return None
    return replace(table.mode.dialog, commands={"back": giving(None)}).view(Layout.DIALOG)

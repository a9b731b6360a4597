"""What a table offers: the commands of every board, and the panel that is in front."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.activities.board.draw_warning import draw_warning
from tutor.activities.board.modes import Answering, Holding, TypingAMove, Walking
from tutor.activities.board.move_dialogs import PickUp, stack_dialog
from tutor.activities.board.table_state import TableState
from tutor.activities.board.verdict_panels import answer_panel, walk_panel
from tutor.activities.board.verdict_text import CHECKLIST
from tutor.activities.board.walk_player import WalkPlayer, fixes_command
from tutor.activities.board.walk_text import fixes_text, walk_text
from tutor.activities.core.effects import Go, Leave, Notify
from tutor.activities.core.panel import Commands, Panel, Run, giving
from tutor.activities.core.places import Lookup, Menu, WinningLine
from tutor.activities.core.view import Text
from tutor.course.files.reference import topic_of
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Insect, Piece


def usual_commands(table: TableState, topic: str | None, back: Run | None) -> Commands:
    """Return what every board offers, as `Table.commands` describes it."""
    position = table.position
    verdict = table.walk.verdict if table.walk else table.checked_verdict
    in_hand = [*position.next_in_hand(position.to_move), *position.next_in_hand(position.to_move.opponent)]
    is_busy = isinstance(table.board_mode, Holding | TypingAMove)
    commands: Commands = {
        "hand": partial(_next_of, table, in_hand),
        "type": table.start_typing,
        "where": partial(_ask_where, table),
        "pass": giving(Proposal()),
        "pins": table.toggle_pins,
        "codes": partial(_toggle_codes, table),
        "explain": partial(table.open_walk, verdict) if verdict else None,
        "solve": None if position.result() else table.out.asking(Go(WinningLine(position))),
        "rules": table.out.asking(Go(Menu.RULES_CARD)),
        "look-up": table.out.asking(Go(Lookup(topic_of(verdict) if verdict else topic))),
        "back": partial(_put_back, table) if is_busy else back or table.out.asking(Leave()),
    }
    for insect in Insect:  # A key takes the mover's piece, then the opponent's, and then the mover's again.
        of_its_kind = [piece for piece in in_hand if piece.insect is insect]
        commands[f"take-{insect}"] = partial(_next_of, table, of_its_kind * 2)
    if table.reply_verdict:
        commands["explain-reply"] = partial(table.open_walk, table.reply_verdict)
    if position.board.layers[1]:
        commands["stack"] = partial(_look_inside, table)
    return commands


def _next_of(table: TableState, pieces: list[Piece]) -> PickUp:
    """Return the piece that follows the held one in a list. After the last comes none."""
    index = pieces.index(table.held) + 1 if table.held and table.held in pieces else 0
    return PickUp(pieces[index] if index < len(pieces) else None)


def _put_back(table: TableState) -> None:
    table.hold(None)
    table.out.ask(Notify(""))


def _ask_where(table: TableState) -> Proposal | None:
    piece = table.held or (table.position.board.top(table.pointed) if table.pointed else None)
    if piece is None:
        table.out.ask(Notify(Message("board-choose-piece-first"), is_warning=False))
        return None
    return Proposal(piece)


def _look_inside(table: TableState) -> Panel | None:
    if table.pointed is None or table.position.board.height(table.pointed) < 2:
        table.out.ask(Notify(Message("board-point-at-stack"), is_warning=False))
        return None
    return stack_dialog(table.position.board, table.pointed)


def _toggle_codes(table: TableState) -> None:
    table.context.shows_codes = not table.context.shows_codes


# The panel that is in front.


def front_panel(table: TableState, owners: Panel) -> Panel:
    """Return the owner's panel, or the walk's or the answer's that stands in its place."""
    mode = table.board_mode
    if isinstance(mode, Walking):
        return _walk_panel(table, mode.player, owners)
    if isinstance(mode, Answering) and table.verdict:
        return _answer_panel(table, mode, table.verdict, owners)
    featured = ["where"] if table.held and not table.is_brief else []
    if owners.hands and not owners.listing and is_legal(table.position, None):
        featured.append("pass")
    most_featured = owners.most_featured
    if table.folds_routine and CHECKLIST in owners.text and not table.held:
        featured.append("explain")
        most_featured += 1  # The way to the walk takes the place of none of the owner's commands.
    has_a_hand = bool(table.position.hand(table.position.to_move))
    featured += (name for name in owners.featured if name != "hand" or has_a_hand)
    is_a_game = bool(owners.hands) and owners.waiting_side is not None  # A game that has ended shows no hands.
    warning = draw_warning(table.game, table.you) if is_a_game else []
    return replace(owners, text=_with_warning(owners.text, warning), featured=featured, most_featured=most_featured)


def _with_warning(text: Sequence[Text | Words], warning: list[Text]) -> list[Text | Words]:
    """Return a text with a warning at its end, or above a checklist that ends it, where it is less easily missed."""
    end = len(text) - 1 if text and text[-1] == CHECKLIST else len(text)
    return [*text[:end], *warning, *text[end:]]


def _walk_panel(table: TableState, walk: WalkPlayer, owners: Panel) -> Panel:
    commands: Commands = {"back": table.close_walk, "type": table.start_typing}
    if walk.is_at_end:
        commands["walk-done"] = table.close_walk
    text = walk_text(walk, table.gist(walk.verdict), table.you)
    return walk_panel(owners, walk, text, commands | _pin_aside_command(table, walk.verdict))


def _answer_panel(table: TableState, mode: Answering, verdict: Verdict, owners: Panel) -> Panel:
    commands: Commands = {"back": table.dismiss, "dismiss": table.dismiss}
    commands |= _pin_aside_command(table, verdict)
    text = table.verdict_text(verdict)
    if mode.shows_fixes:
        text = fixes_text(verdict, table.you)
    elif verdict.examples:
        commands[fixes_command(verdict)] = table.show_fixes
    return answer_panel(owners, text, commands, is_legal=verdict.legal, is_brief=table.is_brief)


def _pin_aside_command(table: TableState, verdict: Verdict) -> Commands:
    def walk_on() -> None:
        table.open_walk(explain(GameState(verdict.position), verdict.proposal, if_free=True))

    return {"pin-aside": walk_on} if verdict.rule is Rule.ONE_HIVE and not verdict.supposes_free else {}

"""This module turns Boardspace's actions into plies.

A record logs every click, such as `P0[3 pickb N 13 wA1]`, `P0[4 dropb wA1 O 14 bQ/]` and `P0[5 done]`. Only a `done`
commits a ply. The grid's cell is trusted, and never the notation that follows it.
"""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import NamedTuple

from tutor.errors import TutorError, excerpt
from tutor.language.message import Message, Words
from tutor.notation.moves import MAX_DISTANCE, Proposal, parse_piece
from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.pieces import Colour, Piece
from tutor.rules.position import Position, Result

_PLAYERS = {"P0": Colour.WHITE, "P1": Colour.BLACK}
_ONLOOKER = "P-1"
# "vcr:back" scrolls the viewer, and "pop p0[2 start p0]" undoes a second start. Neither changes the game.
_HARMLESS = re.compile(r"vcr:|pop p[01]\[\d+ start ", re.IGNORECASE)
_COLUMN = re.compile("(?P<letter>[A-Z])|(?P<left_of_a>[0-9]{1,3})A")  # "N" or "2A"
_PIECE_WITHOUT_COLOUR = re.compile("[a-z][0-9]?", re.IGNORECASE)  # "Q" or "b1"


class Drop(NamedTuple):
    """A drop is a ply that puts a piece on a cell."""

    piece: str
    colour: Colour | None  # An old file names a piece without its colour. This is None if only `source` can tell it.
    target: Hex
    source: Hex | None

    def seen_from(self, origin: Hex) -> Drop:
        """Return the drop with its cells counted from another origin."""

        def shifted(hex_: Hex) -> Hex:
            return Hex(hex_.q - origin.q, hex_.r - origin.r)

        return self._replace(target=shifted(self.target), source=self.source and shifted(self.source))


class NoDrop(Enum):
    """This is a ply in which no piece was dropped."""

    PASS = auto()
    BARE_DONE = auto()


Ply = Drop | NoDrop


class ActionLog:
    """A log holds the plies that a record's actions commit, with the first piece at the origin, and how they end."""

    def __init__(self, properties: list[tuple[str, str]]) -> None:
        self.plies: list[Ply] = []
        self.result: Result | None = None
        self.ending: Words = ""
        self.damage: Message | None = None
        self._pending: Ply | None = NoDrop.BARE_DONE  # This is None if the next `done` commits no ply.
        self._picked: Hex | None = None
        self._is_withdrawable = False  # This says whether an ending has been given, but not yet committed.
        for key, value in properties:
            self._read_property(key, value)
            if self.damage is not None:
                break
        origin = next((ply.target for ply in self.plies if isinstance(ply, Drop)), ORIGIN)
        self.plies = [ply.seen_from(origin) if isinstance(ply, Drop) else ply for ply in self.plies]

    def _read_property(self, key: str, value: str) -> None:
        """Act on a property, if it is an action. A player's actions begin with a serial number."""
        words = value.split()
        is_numbered = bool(words) and words[0][0].isdigit()
        is_action = (key in _PLAYERS and is_numbered) or (key == _ONLOOKER and not _HARMLESS.match(value))
        if not is_action:
            return
        try:
            verb, *details = words[1:] if is_numbered else words
            self._act(_PLAYERS.get(key, Colour.WHITE), verb.lower(), details)
        except (IndexError, ValueError):
            self.damage = Message("sgf-unreadable-action", ply=len(self.plies) + 1, text=excerpt(value))

    def _act(self, player: Colour, verb: str, words: list[str]) -> None:
        match verb:
            case "start" | "pick":
                self._picked = None
            case "pickb":
                self._picked = _cell(words[0], words[1])
            case "dropb" | "pdropb":
                may_be_either_colour = verb == "pdropb" and self._picked is not None
                colour = None if may_be_either_colour else player
                self._pending = Drop(words[0], colour, _cell(words[1], words[2]), self._picked)
            case "move" | "pmove" | "movedone" | "pmovedone":
                self._pending = Drop(words[1], Colour(words[0][0].lower()), _cell(words[2], words[3]), None)
            case "pass" | "passdone":
                self._pending = NoDrop.PASS
            case "drop":  # The piece goes back to the rack.
                self._pending = NoDrop.BARE_DONE
                self._picked = None
            case "offerdraw":
                self._pending = None
            case "declinedraw":
                self._withdraw_ending()
                self._pending = None
            case "resign" if self._is_withdrawable and self.result is Result.win_for(player.opponent):
                self._withdraw_ending()  # A second click on "resign" takes the first one back.
                self._pending = NoDrop.BARE_DONE
            case "acceptdraw":
                self._end(Result.DRAW, Message("record-draw-agreed"))
            case "resign":
                self._end(Result.win_for(player.opponent), Message("record-resigned", side=player))
            case "winontime":
                self._end(Result.win_for(player), Message("record-won-on-time", side=player))
            case "done" | "reset":
                pass
            case _:
                action = "undo" if verb == "pop" else excerpt(verb)
                self.damage = Message("sgf-unsupported-action", ply=len(self.plies) + 1, action=action)
                return
        if verb.endswith("done"):
            self._commit(player)

    def _end(self, result: Result, ending: Message) -> None:
        self.result = result
        self.ending = ending
        self._pending = None
        self._is_withdrawable = True

    def _withdraw_ending(self) -> None:
        if self._is_withdrawable:
            self.result = None
            self.ending = ""
            self._is_withdrawable = False

    def _commit(self, player: Colour) -> None:
        only_acknowledges = self.result is not None and self._pending is NoDrop.BARE_DONE
        if self._pending is not None and not only_acknowledges:
            if not self.plies and player is Colour.BLACK:
                raise TutorError(Message("sgf-black-first"))
            self.plies.append(self._pending)
        self._pending = NoDrop.BARE_DONE
        self._picked = None
        self._is_withdrawable = False


def _cell(column: str, row: str) -> Hex:
    """Return a cell of the grid. East is the next column, and north-west the next row. Left of A come 1A and 2A."""
    match = _COLUMN.fullmatch(column.upper())
    if not match:
        raise ValueError(column)
    q = ord(match["letter"]) - ord("A") if match["letter"] else -int(match["left_of_a"])
    return Hex(q, -int(row))


def proposal_of(position: Position, ply: Ply) -> Proposal:
    """Return what a ply proposes in a position."""
    if isinstance(ply, NoDrop):
        return Proposal()
    if min(map(ply.target.distance, position.board.stacks), default=0) > MAX_DISTANCE:
        raise TutorError(Message("sgf-too-far", text=excerpt(ply.piece), limit=MAX_DISTANCE))
    return Proposal(_piece_of(position, ply), ply.target)


def _piece_of(position: Position, drop: Drop) -> Piece:
    """Return the piece that is dropped. In old files `b1` is Beetle 1, while `bs2` is Black's Spider 2."""
    if not _PIECE_WITHOUT_COLOUR.fullmatch(drop.piece):
        return parse_piece(drop.piece)
    picked = position.board.top(drop.source) if drop.source else None
    likely_colour = picked.colour if picked else position.to_move
    return parse_piece((drop.colour or likely_colour) + drop.piece)

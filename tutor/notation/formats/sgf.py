"""Boardspace's SGF. It is not the standard: property names hold digits, and repeat within a node."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutor.errors import TutorError, quoted
from tutor.notation.moves import MAX_DISTANCE, Proposal, parse_piece
from tutor.notation.record import MAX_PLIES, GameEntry, Record, check_games, player_name, replay, skipped_note
from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.pieces import Colour, GameType, Insect, Piece
from tutor.rules.position import Position, Result
from tutor.rules.repetition import first_draw

MAX_DEPTH = 100
MAX_PROPERTIES = 12 * MAX_PLIES
_TOKEN = re.compile(r"([()])|([A-Za-z][\w-]*+)?\s*+\[((?:[^\]\\]++|\\.)*+)(\])?|[\w-]++|\s++", re.DOTALL)
_OPENING = re.compile(r"\(\s*+;")
_PLAYERS = {"P0": Colour.WHITE, "P1": Colour.BLACK}
_UNSUPPORTED = {"undo": "an undo", "pop": "an undo", "swap": "a swap of colours", "edit": "an edit"}
_HARMLESS = re.compile(r"vcr:|pop p[01]\[\d+ start ", re.IGNORECASE)  # scrolling the viewer; undoing a second start
_STOPS = "The tutor cannot follow that, so the game stops here."


def is_sgf(text: str) -> bool:
    return bool(re.search(r"^[ \t]*+\(\s*+;|\(\s*+;\s*+GM\[", text[:20_000], re.MULTILINE))


@dataclass
class _Tree:
    properties: list[tuple[str, str]] = field(default_factory=list)
    damage: str = "The record is cut off: its closing ')' is missing."
    skipped: list[str] = field(default_factory=list)

    def players(self) -> tuple[str, str]:
        names = {key: value[3:].strip().strip('"') for key, value in self.properties if value.lower().startswith("id ")}
        return player_name(names.get("P0", "")), player_name(names.get("P1", ""))

    def read(self, queen_first: bool) -> Record:
        header = dict(self.properties)
        if header.get("GM", "27").strip() != "27":
            raise TutorError(f"This SGF record is of another game: GM is {quoted(header['GM'])}, and Hive's is 27.")
        if "SU" not in header:
            raise TutorError("This SGF record has no SU[hive...] to say which pieces are in use.")
        start = Position(game_type=_game_type(header["SU"]), queen_first=queen_first)
        turns = _Turns(self.properties)
        record = replay(start, turns.plies, _proposal)
        game = record.game
        # A bare `done` is a pass, unless it only acknowledges a game that has ended.
        is_trailing = record.refused is not None and all(ply is _BARE for ply in turns.plies[game.ply :])
        if is_trailing and (game.position.surrounded() or first_draw(game)):
            record = replace(record, refused=None)
        record = record.damaged(turns.damage or self.damage)
        record = record.noting(skipped_note(self.skipped)) if self.skipped else record
        return replace(record, players=self.players(), claimed=turns.result, ending=turns.ending)


def split_sgf(text: str) -> list[GameEntry]:
    """Each game tree of a file."""
    trees: list[_Tree] = []
    at = 0
    while opening := _OPENING.search(text, at):
        trees.append(tree := _Tree(skipped=_talk(text[at : opening.start()])))
        check_games(len(trees))
        at = _read_tree(text, opening.start(), tree)
    trees[-1].skipped += _talk(text[at:])
    return [GameEntry(" v ".join(name or "?" for name in tree.players()), tree.read) for tree in trees]


def _talk(text: str) -> list[str]:
    return [text] if re.search(r"\w", text) else []


def _read_tree(text: str, start: int, tree: _Tree) -> int:
    """Collect the main line's properties, and give the place where the tree ends."""
    depth, is_main_line = 0, False
    for token in _TOKEN.finditer(text, start):
        bracket, name, value, closed = token.groups()
        if bracket == "(":
            if depth:
                tree.damage = f"The record branches into variations. {_STOPS}"
            is_main_line, depth = depth == 0, depth + 1
            if depth > MAX_DEPTH:
                raise TutorError(f"The record is nested more than {MAX_DEPTH} deep, which is the limit.")
        elif bracket == ")":
            if is_main_line:
                tree.damage = ""
            is_main_line, depth = False, depth - 1
            if not depth:
                return token.end()
        elif name and closed and is_main_line:
            properties = tree.properties
            properties.append(
                (name.upper(), re.sub(r"\\(.)", r"\1", value, flags=re.DOTALL) if "\\" in value else value)
            )
            if len(properties) > MAX_PROPERTIES:
                raise TutorError(f"The game has over {MAX_PROPERTIES:,} properties. The limit is {MAX_PLIES:,} plies.")
    return len(text)


def _game_type(setup: str) -> GameType:
    name = (setup.split() or [""])[0].lower().replace("hive-pielm", "hive-plm")  # "pie" adds only an optional swap
    if name == "hive-ultimate":
        raise TutorError(
            "This is Hive-Ultimate, where players choose their own pieces, and the tutor knows only the standard sets. "
            "Set the position up in the editor instead."
        )
    if not re.fullmatch("hive(-[plm]{1,3})?", name):
        raise TutorError(
            f"The variant {quoted(name)} is not supported. The tutor reads hive, and hive- with any of p, l and m."
        )
    return GameType.from_insects({Insect(letter) for letter in name[5:].upper()})


class _Drop(NamedTuple):
    piece: str
    colour: Colour | None  # for an old file that gives the piece none; None if only `source` can tell
    target: Hex
    source: Hex | None


_PASS, _BARE = "pass", "done"


class _Turns:
    """The plies that a record's actions commit. The grid is trusted, never the text of the place."""

    def __init__(self, properties: list[tuple[str, str]]) -> None:
        self.plies: list[_Drop | str] = []
        self.result: Result | None = None
        self.ending = self.damage = ""
        self._pending: _Drop | str | None = _BARE  # None once the next `done` is known to commit no ply
        self._picked: Hex | None = None
        self._is_withdrawable = False  # whether an ending has been given, but not yet committed
        for key, value in properties:
            words = value.split()
            if key == "P-1" and not _HARMLESS.match(value):
                words = words if words and words[0][0].isdigit() else ["0", *words]
            elif key not in _PLAYERS or not words or not words[0][0].isdigit():
                continue
            try:
                self._act(_PLAYERS.get(key, Colour.WHITE), words[1].lower(), words[2:])
            except (IndexError, ValueError):
                self.damage = f"Ply {len(self.plies) + 1}: the action {quoted(value)} cannot be read."
            if self.damage:
                break
        drops = (ply for ply in self.plies if isinstance(ply, _Drop))
        q, r = next((drop.target for drop in drops), ORIGIN)

        def shifted(hex_: Hex) -> Hex:
            return Hex(hex_.q - q, hex_.r - r)

        self.plies = [
            ply
            if isinstance(ply, str)
            else ply._replace(target=shifted(ply.target), source=ply.source and shifted(ply.source))
            for ply in self.plies
        ]

    def _act(self, player: Colour, verb: str, words: list[str]) -> None:
        match verb:
            case "start" | "pick":
                self._picked = None
            case "pickb":
                self._picked = _cell(words[0], words[1])
            case "dropb" | "pdropb":
                is_unknown = verb == "pdropb" and self._picked is not None
                self._pending = _Drop(words[0], None if is_unknown else player, _cell(words[1], words[2]), self._picked)
            case "move" | "pmove" | "movedone" | "pmovedone":
                self._pending = _Drop(words[1], Colour(words[0][0].lower()), _cell(words[2], words[3]), None)
            case "pass" | "passdone":
                self._pending = _PASS
            case "drop":  # back to the rack
                self._pending, self._picked = _BARE, None
            case "offerdraw":
                self._pending = None
            case "declinedraw":
                self._withdraw()
                self._pending = None
            case "resign" if self._is_withdrawable and self.result is Result.win_for(player.opponent):
                self._withdraw()
                self._pending = _BARE
            case "acceptdraw":
                self._end(Result.DRAW, "The players agreed a draw")
            case "resign":
                self._end(Result.win_for(player.opponent), f"{player.word} resigned")
            case "winontime":
                self._end(Result.win_for(player), f"{player.word} won on time")
            case "done" | "reset":
                pass
            case _:
                what = _UNSUPPORTED.get(verb, f"the unknown action {quoted(verb)}")
                self.damage = f"Ply {len(self.plies) + 1}: the record has {what}. {_STOPS}"
        if verb.endswith("done") and not self.damage:
            self._commit(player)

    def _end(self, result: Result, ending: str) -> None:
        self.result, self.ending, self._pending, self._is_withdrawable = result, ending, None, True

    def _withdraw(self) -> None:
        if self._is_withdrawable:
            self.result, self.ending, self._is_withdrawable = None, "", False

    def _commit(self, player: Colour) -> None:
        if self._pending is not None and not (self.ending and self._pending is _BARE):
            if not self.plies and player is Colour.BLACK:
                raise TutorError(
                    "In this record Black moves first, which the tutor does not support. "
                    "Set the position up in the editor instead."
                )
            self.plies.append(self._pending)
        self._pending, self._picked, self._is_withdrawable = _BARE, None, False


def _cell(column: str, row: str) -> Hex:
    """East is the next column and north-west the next row. Left of A come 1A, 2A and so on."""
    found = re.fullmatch("([A-Z])|([0-9]{1,3})A", column.upper())
    if not found:
        raise ValueError(column)
    return Hex(ord(found[1]) - ord("A") if found[1] else -int(found[2]), -int(row))


def _proposal(position: Position, ply: _Drop | str) -> Proposal:
    if isinstance(ply, str):
        return Proposal()
    if min(map(ply.target.distance, position.board.stacks), default=0) > MAX_DISTANCE:
        raise TutorError(f"{quoted(ply.piece)} is put more than {MAX_DISTANCE} hexes from the hive.")
    return Proposal(_piece(position, ply), ply.target)


def _piece(position: Position, drop: _Drop) -> Piece:
    """In old files `b1` is Beetle 1, and `bs2` is Black's Spider 2."""
    if not re.fullmatch("[a-z][0-9]?", drop.piece, re.IGNORECASE):
        return parse_piece(drop.piece)
    picked = position.board.top(drop.source) if drop.source else None
    return parse_piece((drop.colour or (picked.colour if picked else position.to_move)) + drop.piece)

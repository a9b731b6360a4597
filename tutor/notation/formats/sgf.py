"""This module reads Boardspace's SGF. It is not the standard: property names hold digits, and repeat within a node."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from tutor.errors import TutorError, excerpt
from tutor.language.message import Message, Words
from tutor.notation.formats.sgf_actions import ActionLog, NoDrop, proposal_of
from tutor.notation.record import (
    MAX_PLIES,
    GameEntry,
    Record,
    check_games,
    pairing_of,
    player_name,
    replay,
    skipped_note,
)
from tutor.rules.pieces import GameType, Insect
from tutor.rules.position import Position
from tutor.rules.repetition import first_draw

MAX_DEPTH = 100
MAX_PROPERTIES = 12 * MAX_PLIES
_HIVE = "27"  # This is Hive's number among the games that SGF knows.
# "(", ")" or a property such as "P0[id "ana"]". Stray words and spaces match too, so that they are passed over whole.
_TOKEN = re.compile(r"([()])|([A-Za-z][\w-]*+)?\s*+\[((?:[^\]\\]++|\\.)*+)(\])?|[\w-]++|\s++", re.DOTALL)
_OPENING = re.compile(r"\(\s*+;")  # "(;"
_SURE_OPENING = re.compile(r"^[ \t]*+\(\s*+;|\(\s*+;\s*+GM\[", re.MULTILINE)  # "(;" that opens a line, or "(;GM["
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)  # "\]"
_VARIANT = re.compile("hive(?:-(?P<letters>[plm]{1,3}))?")  # "hive" or "hive-plm"


def is_sgf(text: str) -> bool:
    """Return whether a game tree opens near the start of a text."""
    return bool(_SURE_OPENING.search(text[:20_000]))


@dataclass
class _Tree:
    """A tree is one game of a file, as the properties of its main line."""

    properties: list[tuple[str, str]] = field(default_factory=list)
    damage: Words = ""
    skipped: list[str] = field(default_factory=list)  # This is the text round the tree.

    def players(self) -> tuple[str, str]:
        """Return the names of White and Black."""
        names = {
            key: value[len("id ") :].strip().strip('"')
            for key, value in self.properties
            if value.lower().startswith("id ")
        }
        return player_name(names.get("P0", "")), player_name(names.get("P1", ""))

    def read(self, queen_first: bool) -> Record:
        """Replay the game."""
        start = Position(game_type=self._game_type(), queen_first=queen_first)
        log = ActionLog(self.properties)
        record = replay(start, log.plies, proposal_of)
        game = record.game
        # A bare `done` is a pass, unless it only acknowledges a game that has ended.
        is_trailing = record.refused is not None and all(ply is NoDrop.BARE_DONE for ply in log.plies[game.ply :])
        if is_trailing and (game.position.surrounded() or first_draw(game)):
            record = replace(record, refused=None)
        record = record.damaged(log.damage or self.damage)
        if self.skipped:
            record = record.noting(skipped_note(self.skipped))
        return replace(record, players=self.players(), claimed=log.result, ending=log.ending)

    def _game_type(self) -> GameType:
        header = dict(self.properties)
        if header.get("GM", _HIVE).strip() != _HIVE:
            raise TutorError(Message("sgf-another-game", text=excerpt(header["GM"])))
        if "SU" not in header:
            raise TutorError(Message("sgf-no-setup"))
        name = next(iter(header["SU"].lower().split()), "")
        name = name.replace("hive-pielm", "hive-plm")  # The pie rule adds only an optional swap.
        if name == "hive-ultimate":
            raise TutorError(Message("sgf-ultimate"))
        variant = _VARIANT.fullmatch(name)
        if not variant:
            raise TutorError(Message("sgf-unknown-variant", text=excerpt(name)))
        return GameType.from_insects({Insect(letter.upper()) for letter in variant["letters"] or ""})


def split_sgf(text: str) -> list[GameEntry]:
    """Return an entry for each game tree of a file."""
    trees: list[_Tree] = []
    end = 0
    while opening := _OPENING.search(text, end):
        tree = _Tree(skipped=_talk(text[end : opening.start()]))
        trees.append(tree)
        check_games(len(trees))
        end = _read_tree(text, opening.start(), tree)
    trees[-1].skipped += _talk(text[end:])
    return [GameEntry(pairing_of(tree.players()), tree.read) for tree in trees]


def _talk(text: str) -> list[str]:
    """Return a stretch between trees as a list of itself, or an empty list if it says nothing."""
    return [text] if re.search(r"\w", text) else []


def _read_tree(text: str, start: int, tree: _Tree) -> int:
    """Fill in a tree with its main line's properties, and return the place in the text where it ends."""
    depth = 0
    has_branched = False
    for token in _TOKEN.finditer(text, start):
        bracket, name, value, closed = token.groups()
        if bracket == "(":
            if depth and not has_branched:
                has_branched = True
                tree.damage = Message("sgf-branches")
            depth += 1
            if depth > MAX_DEPTH:
                raise TutorError(Message("sgf-too-deep", limit=MAX_DEPTH))
        elif bracket == ")":
            depth -= 1
            if not depth:
                return token.end()
        elif name and closed and not has_branched:
            tree.properties.append((name.upper(), _ESCAPE.sub(r"\1", value) if "\\" in value else value))
            if len(tree.properties) > MAX_PROPERTIES:
                raise TutorError(Message("sgf-too-many-properties", properties=MAX_PROPERTIES, plies=MAX_PLIES))
    if not has_branched:
        tree.damage = Message("sgf-cut-off")
    return len(text)

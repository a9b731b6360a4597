"""The hints that the side to move can ask for in a game."""

from __future__ import annotations

from functools import partial

from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_scene
from tutor.activities.core.background import Background
from tutor.activities.core.view import Role, Text
from tutor.coach.suggestions import Suggestion, hint_words, suggestion
from tutor.language.message import Message
from tutor.scenes.marks import HINTED
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene

_PIECE_RUNG = 1  # The first hint shows which piece to play.
_HEX_RUNG = 2  # The second shows its hex too.


class MatchHints:
    """The move that the coach suggests for the position on a table, and how much of it has been told."""

    def __init__(self, table: Table, search: Background, *, is_lesson: bool = False) -> None:
        self._table = table
        self._search = search
        self._is_lesson = is_lesson
        self._suggested: Suggestion | None = None
        self._rung = _PIECE_RUNG

    def ask(self) -> None:
        """Look for a move and tell its piece, or tell its hex if it has been found already."""
        if self._suggested:
            self._show(self._suggested, _HEX_RUNG)
        else:
            job = partial(suggestion, self._table.game, is_lesson=self._is_lesson)
            self._search.start(Message("sparring-seeking-hint"), job, self._show, is_quick=True)

    def forget(self) -> None:
        """Drop the hint, since the position has changed."""
        self._suggested = None

    def text(self) -> list[Text]:
        """Return the paragraph of the hint that is on show, if one is."""
        if self._suggested is None:
            return []
        words = hint_words(self._suggested, shows_hex=self._rung == _HEX_RUNG)
        return [Text(words, Role.HINT, lead=Message("sparring-hint-lead"))]

    def scene(self) -> Scene | None:
        """Return the picture of the hint that is on show, if it has one."""
        table = self._table
        move = self._suggested.idea.action if self._suggested else None
        if move is None:
            return None
        marks = {}
        if origin := table.position.board.where.get(move.piece):
            marks[origin] = HINTED
        if self._rung == _HEX_RUNG:
            marks[move.target] = HINTED
        return table_scene(table, at_rest(table.game).marked(marks))

    def _show(self, suggested: Suggestion, rung: int = _PIECE_RUNG) -> None:
        table = self._table
        self._suggested = suggested
        self._rung = rung
        if move := suggested.idea.action:  # The cursor brings the hint's mark into sight.
            table.point_at(move.target if rung == _HEX_RUNG else table.position.board.where.get(move.piece))
        table.dismiss()

"""Stepping through a game, and trying other moves at any ply."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList

from tutor.app.looks import BAD, QUIET, STRONG
from tutor.app.screens.play import PlayingScreen
from tutor.app.widgets.menu import Item, Menu
from tutor.drawing.findings import played_scene
from tutor.explainer.explanation import Explanation
from tutor.explainer.records import why_it_stops
from tutor.explainer.review import Ply, plies_of
from tutor.explainer.wording.phrases import listed
from tutor.explainer.wording.status import ending
from tutor.notation.moves import Proposal, format_proposal
from tutor.notation.record import Record
from tutor.rules.game import Game


def _row(ply: Ply) -> str:
    after = ply.aftermath
    tags = (
        f"+{len(after.pinned)}" * bool(after.pinned),
        f"-{len(after.released)}" * bool(after.released),
        "self" * bool(after.self_pinned),
        "reloc" * ply.is_relocation,
        "rep" * (len(ply.repeats) > 2),
    )
    return f"{ply.game.ply:>3} {ply.text:<9}{' '.join(filter(None, tags))}"


class ReviewScreen(PlayingScreen):
    HELP_SECTION = "A game's plies"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("b", "step(-1)", "Back a ply", show=False, tooltip="Go back a ply"),
        Binding("n", "step(1)", "Next ply", show=False, tooltip="Go on a ply"),
        Binding("g", "return", "Game", tooltip="Return to the game"),
    ]

    def __init__(self, record: Record, first: Proposal | None = None, ply: int | None = None) -> None:
        self._record, self._first = record, first
        self._line, self._plies = record.game.history(), plies_of(record)
        self._ply = record.game.ply if ply is None else min(ply, record.game.ply)  # the last one visited
        self._opens_at_fault = record.refused is not None and (ply is None or ply > record.game.ply)
        super().__init__(self._line[self._ply], record.pairing or "Review", record.labels)
        self.list = Menu(id="plies", pointer=True)
        self.notes.below = [self.list]

    @property
    def is_in_game(self) -> bool:
        return self.game is self._line[self._ply]

    def on_mount(self) -> None:
        record = self._record
        items = [Item("  0 start", self.board.focus), *(Item(_row(ply), self.board.focus) for ply in self._plies)]
        if record.refused is not None:
            text = format_proposal(record.game.position.board, record.refused)
            items.append(Item(Content.styled(f"{record.game.ply + 1:>3} {text:<9}illegal", BAD), self._show_fault))
        self.list.offer(items, self._ply)
        self.board.frame(self.game.position.board, afresh=True)
        self._visit(self._ply)
        if record.notes and self._ply:
            self.notify(" ".join(record.notes), markup=False)
        if self._opens_at_fault:
            self._show_fault()
        else:
            self.open_with(self._first)

    def _show_fault(self) -> None:
        self._visit(self._record.game.ply)
        self.heading = f"Ply {self._ply + 1} of the record is illegal"
        with self.list.prevent(OptionList.OptionHighlighted):
            self.list.highlighted = self._ply + 1
        self.open_with(self._record.refused)

    def close_walk(self) -> None:
        super().close_walk()
        self.call_after_refresh(self.list.scroll_to_highlight)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if found := re.fullmatch(r"(?:ply)?\s*([0-9]{1,5})", event.value.strip().lower()):
            event.prevent_default()
            self.entry.clear()
            self._visit(min(int(found[1]), len(self._line) - 1))

    def leave(self) -> None:
        self.tutor.go.last_review = self._record, self._ply
        super().leave()

    def _visit(self, ply: int) -> None:
        self.undone = []
        self.revisit(self._line[ply])
        self.set_focus(self.list)
        self.redraw()

    def go_to(self, game: Game) -> None:
        """A move that the game itself made stays in the game."""
        line = self._line
        if game.ply < len(line) and game.previous is line[game.ply].previous and game.action == line[game.ply].action:
            game, self._ply = line[game.ply], game.ply
            with self.list.prevent(OptionList.OptionHighlighted):
                self.list.highlighted = game.ply
        super().go_to(game)
        self.heading = (self._record.pairing or "Review") if self.is_in_game else f"Ply {self._ply} + your line"

    def menu(self) -> list[Item]:
        return [] if self.is_in_game else [Item("Return to the game (g)", self.action_return)]

    def tell(self, explanation: Explanation | None) -> None:
        if not self.is_in_game or (explanation and explanation.position is self.game.position):
            super().tell(explanation)
            self.overlay = self.overlay if explanation and explanation.aftermath and not self.is_in_game else None
            return
        record, parts = self._record, list[str | Content]()
        self.explanation = explanation
        if explanation:
            ply = self._plies[self._ply - 1]
            self.overlay = None if self.pins else played_scene(explanation)
            is_telling = ply.is_relocation or ply.game.action is None
            again = f"This position stands after plies {listed(ply.repeats[:6])}." * (
                len(ply.repeats) > 1 and not ply.aftermath.repeated_at
            )
            said = Content.styled(f"{self._ply}. {explanation.said}", "bold")
            parts += [said, explanation.summary * is_telling, explanation.changes, again]
        else:
            parts += [
                "Step through the game, and propose another move at any ply.",
                *(Content.styled(note, QUIET) for note in record.notes),
            ]
        if self.game is record.game:
            last = why_it_stops(record) or ending(record) * (not self.game.position.surrounded())
            parts.insert(0, Content.styled(last, STRONG if record.is_whole else BAD))
        self.notes.show(parts)

    def record(self) -> Record:
        return (
            self._record.at_ply(self._ply)
            if self.is_in_game
            else replace(super().record(), players=self._record.players)
        )

    def coaching(self) -> str:
        if self.focused is self.list:
            return "↑ ↓ step. +/- pins made/released. To try a move: click a piece, or press Tab."
        return (
            super().coaching()
            if self.held or not self.is_in_game
            else "n and b step. Choose a piece to try another move here."
        )

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        ply = self.list.highlighted
        if (
            event.option_list is self.list
            and ply is not None
            and ply < len(self._line)
            and not self.walking
            and (ply != self._ply or not self.is_in_game or self.overlay is None)
        ):
            self._visit(ply)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("return", "undo", "redo") and self.is_in_game and not self.undone:
            return False
        return super().check_action(action, parameters)

    def action_step(self, step: int) -> None:
        if not self.is_in_game:
            (self.action_redo if step > 0 else self.action_undo)()
        elif self._ply + step == len(self._line) and self._record.refused is not None:
            self._show_fault()
        else:
            self._visit(max(0, min(self._ply + step, len(self._line) - 1)))

    def action_return(self) -> None:
        self._visit(self._ply)

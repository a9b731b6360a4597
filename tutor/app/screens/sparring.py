"""A game against the built-in opponent or an engine, with a coach."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from textual.content import Content

from tutor.app.looks import BAD, QUIET, STRONG
from tutor.app.screens.play import PlayingScreen
from tutor.app.widgets.menu import Item
from tutor.course.exercises.lines import reply_words
from tutor.drawing.findings import played_scene
from tutor.errors import TutorError
from tutor.explainer.explanation import Explanation
from tutor.explainer.routine import explain
from tutor.explainer.wording.outcomes import changes
from tutor.notation.moves import Proposal
from tutor.rules.game import Game
from tutor.rules.position import Action
from tutor.tactics.budget import Budget
from tutor.tactics.opponent import Level, choose
from tutor.tactics.sparring import ENGINE, Match
from tutor.uhp.client import engine_move


class SparringScreen(PlayingScreen):
    def __init__(self, match: Match) -> None:
        super().__init__(match.game, "")
        self.match = match

    def on_mount(self) -> None:
        self.board.frame(self.game.position.board, afresh=True)
        self._go_on()

    def go_to(self, game: Game) -> None:
        cursor = self.board.cursor
        super().go_to(game)
        self.board.frame(game.position.board, focus=cursor)  # the learner's cursor does not follow the opponent
        self.match = replace(self.match, game=game)
        self._keep()

    def _keep(self) -> None:
        self.tutor.remember("match", "" if self.match.ending else self.match.to_text())

    def _say(self, parts: list[str | Content], items: list[Item]) -> None:
        self.heading = f"You ({self.match.learner.word}) v {self.match.opponent}"
        self.notes.show(parts, items)
        self.set_focus(self.board if self.match.is_learners_turn and not self.match.ending else self.notes.menu)
        self.redraw()

    def _go_on(self, opponent: str = "", warnings: str = "") -> None:
        """Say how things stand, and let the opponent move if it is their turn."""
        match = self.match
        match = self.match = replace(match, opponent=opponent or match.opponent, warnings=warnings or match.warnings)
        self._keep()
        last = self.explanation if self.explanation and self.explanation.aftermath else None
        parts: list[str | Content] = []
        if last and last.aftermath and last.position.to_move is not match.learner:
            parts = [
                Content.styled(reply_words(last), "bold"),
                changes(last.position.to_move, replace(last.aftermath, self_pinned=())),
            ]
        elif last:
            parts = [Content.styled(last.said, "bold"), last.changes]
        if ending := match.ending:
            self._say([*parts[:1], Content.styled(ending, STRONG)], [Item("Home", self.leave), *self._take_back()])
        elif match.is_learners_turn:
            advice = Content.styled("Your move. An illegal try is explained, and costs nothing.", QUIET)
            self._say([*parts, advice], [*self._take_back(), *super().menu()])
        else:
            self._say(parts, [])
            self.think(
                f"{self.game.position.to_move.word} is thinking.",
                partial(self._search, match, Random(self.tutor.random.getrandbits(64))),
                self._reply,
                self._failed,
            )

    def _take_back(self) -> list[Item]:
        return [Item("Take back your last turn (u)", self.action_undo)] if self.match.taken_back() else []

    def _search(self, match: Match, random: Random, budget: Budget) -> Action:
        if match.opponent != ENGINE:
            return choose(match.game, Level(match.opponent), random, budget)
        if self.tutor.engine is None:
            raise TutorError("This game is against an engine. Start the tutor with --engine COMMAND to go on with it.")
        return engine_move(self.tutor.engine, match.game, budget)

    def _reply(self, action: Action) -> None:
        self._make(explain(self.game, Proposal.from_action(action)))
        self._go_on()

    def _failed(self, error: TutorError) -> None:
        items = [
            Item("Ask again", self._go_on),
            Item("Go on against the firm level", partial(self._go_on, opponent=Level.FIRM)),
        ]
        self._say(
            [Content.styled("The engine did not move", BAD), str(error), "Your game is kept."],
            [*items, *self._take_back()],
        )

    def stopped_thinking(self) -> None:
        self._say(
            ["Paused. Your game is kept."],
            [Item("Let them move", self._go_on), *self._take_back(), Item("Home", self.leave)],
        )

    def _make(self, explanation: Explanation) -> None:
        self.explanation = explanation
        self.go_to(self.game.after(explanation.proposal.action))
        self.overlay = None if self.pins else played_scene(explanation)

    def proposed(self, proposal: Proposal) -> None:
        if self.match.is_learners_turn or self.match.ending or not proposal.is_action:
            super().proposed(proposal)
        else:
            self.tutor.warn(f"It is {self.game.position.to_move.word}'s turn. Choose from the panel.")

    def play(self, explanation: Explanation) -> None:
        if self.match.ending:
            self.tutor.warn("That move is legal, but this game has been drawn by repetition.")
            return
        self._make(explanation)
        warning = self.match.warning()
        if not warning:
            self._go_on()
            return
        items = [Item("Play it anyway", self._go_on), *self._take_back()]
        if warning.startswith("Self-pin"):
            items.append(Item("Stop warning of self-pins", partial(self._go_on, warnings="losses")))
        self._say([Content.styled("Are you sure?", BAD), warning], items)

    def menu(self) -> list[Item]:
        waiting = [] if self.match.is_learners_turn or self.match.ending else [Item("Let them move", self._go_on)]
        return [*waiting, *super().menu(), *self._take_back()]

    def coaching(self) -> str:
        return "Click a choice, or use ↑ ↓ and Enter." if self.focused is self.notes.menu else super().coaching()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "undo" and not self.walking:
            return bool(self.match.taken_back()) or None
        return action != "redo" and super().check_action(action, parameters)

    def action_undo(self) -> None:
        if earlier := self.match.taken_back():
            self.thinker.cancel()
            self.explanation = None
            self.go_to(earlier)
            self._go_on()

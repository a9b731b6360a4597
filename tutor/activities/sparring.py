"""A game against the built-in opponent or an engine, with a coach."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from tutor.activities import places
from tutor.activities.context import Context
from tutor.activities.effects import Effect, Leave, Notify, Outbox, Remember
from tutor.activities.events import Event
from tutor.activities.match import ENGINE, Caution
from tutor.activities.panel import Option, Panel
from tutor.activities.parts.sharing import offer_more
from tutor.activities.parts.table import Table, verdict_text
from tutor.activities.view import Focus, Role, Text, View
from tutor.course.exercises.lines import reply_words
from tutor.errors import TutorError
from tutor.explainer.routine import explain
from tutor.explainer.wording.outcomes import changes
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.position import Action
from tutor.tactics.budget import Budget
from tutor.tactics.opponent import Level, choose
from tutor.uhp.client import engine_move


def _reply(game: GameState, opponent: str, engine: str | None, seed: int, budget: Budget) -> Action:
    if opponent != ENGINE:
        return choose(game, Level(opponent), Random(seed), budget)
    if engine is None:
        raise TutorError("This game is against an engine. Start the tutor with --engine COMMAND to go on with it.")
    return engine_move(engine, game, budget)


class Sparring:
    def __init__(self, context: Context, place: places.Sparring) -> None:
        self._context, self._out, self.match = context, Outbox(), place.match
        self.table = Table(context, self._out, place.match.game, self._proposed)
        self._hold_up: Caution | TutorError | None = None  # why the opponent is not moving, if there is a reason
        self._go_on()

    def _keep(self) -> None:
        self.match = match = replace(self.match, game=self.table.game)
        self._out.ask(Remember("match", "" if match.ending else match.to_text()))

    def _go_on(self, opponent: str = "", warnings: str = "") -> None:
        """Let the opponent move, if it is their turn."""
        self.match = replace(
            self.match, opponent=opponent or self.match.opponent, warnings=warnings or self.match.warnings
        )
        self._hold_up = None
        self._keep()
        match, context = self.match, self._context
        if not match.is_learners_turn and not match.ending:
            job = partial(_reply, match.game, match.opponent, context.engine, context.seed())
            self.table.search.start(
                f"{match.game.position.to_move.word} is thinking.", job, self._replied, self._failed
            )

    def _replied(self, action: Action) -> None:
        cursor = self.table.cursor
        self.table.play(explain(self.table.game, Proposal.from_action(action)))
        self.table.cursor = cursor  # the learner's cursor does not follow the opponent
        self._go_on()

    def _failed(self, error: TutorError) -> None:
        self._hold_up = error

    def _proposed(self, proposal: Proposal) -> None:
        match, verdict = self.match, explain(self.table.game, proposal)
        if not match.is_learners_turn and not match.ending and proposal.is_action:
            self._out.ask(Notify(f"It is {match.game.position.to_move.word}'s turn. Choose from the panel."))
        elif not verdict.aftermath:
            self.table.refuse(verdict)
        elif match.ending:
            self._out.ask(Notify("That move is legal, but this game has been drawn by repetition."))
        else:
            self.table.play(verdict)
            self._keep()
            self._hold_up = self.match.warning()
            if self._hold_up is None:
                self._go_on()

    def _take_back(self, earlier: GameState) -> None:
        self.table.search.cancel()
        self.table.jump(earlier)
        self._go_on()

    def _panel(self) -> Panel:
        table, match, hold_up = self.table, self.match, self._hold_up
        earlier = match.taken_back()
        undo = partial(self._take_back, earlier) if earlier else None
        commands = table.commands(back=table.search.cancel if table.search.is_busy else None)
        commands |= {"undo": undo, "share": partial(offer_more, table)}
        back = [Option("undo", "Take back your last turn (u)", undo)] if undo else []
        home = Option("home", "Home", self._out.asking(Leave()))
        panel = Panel(f"You ({match.learner.word}) v {match.opponent}", self._last_move(), commands=commands)
        if isinstance(hold_up, Caution):
            panel.text = [Text("Are you sure?", Role.WRONG), hold_up.words]
            quieter = Option("quieter", "Stop warning of self-pins", partial(self._go_on, warnings="losses"))
            panel.options = [
                Option("on", "Play it anyway", self._go_on),
                *back,
                *([quieter] if hold_up.is_self_pin else []),
            ]
        elif hold_up:
            panel.text = [Text("The engine did not move", Role.WRONG), str(hold_up), "Your game is kept."]
            firm = Option("firm", "Go on against the firm level", partial(self._go_on, opponent=Level.FIRM))
            panel.options = [Option("on", "Ask again", self._go_on), firm, *back]
        elif match.ending:
            panel.text, panel.options = (
                [*panel.text[: 1 if table.is_played else None], Text(match.ending, Role.PROMPT)],
                [home, *back],
            )
        elif match.is_learners_turn:
            panel.text = [*panel.text, Text("Your move. An illegal try is explained, and costs nothing.", Role.QUIET)]
            walk = [Option("explain", "Walk through it (e)", commands["explain"])] if table.verdict else []
            panel.options, panel.focus = [*back, *walk], Focus.BOARD
        elif not table.search.is_busy:
            panel.text, panel.options = (
                ["Paused. Your game is kept."],
                [Option("on", "Let them move", self._go_on), *back, home],
            )
        if panel.focus is Focus.CHOICES and not table.picker.held:
            panel.coaching = "Click a choice, or use ↑ ↓ and Enter."
        return panel

    def _last_move(self) -> list[Text]:
        last = self.table.verdict
        if last is None or last.aftermath is None:
            return verdict_text(last) if last else []
        if last.position.to_move is self.match.learner:
            return [Text(last.said, Role.TITLE), Text(last.changes)]
        return [
            Text(reply_words(last), Role.TITLE),
            Text(changes(last.position.to_move, replace(last.aftermath, self_pinned=()))),
        ]

    def handle(self, event: Event) -> list[Effect]:
        self.table.handle(event, self._panel)
        return self._out.take()

    def view(self) -> View:
        return self.table.view(self._panel())

"""A game against the built-in opponent or an engine, with a coach."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_view
from tutor.activities.core.effects import Effect, Notify
from tutor.activities.core.events import Event
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.activities.play.match_activity import MatchActivity
from tutor.activities.play.match_hints import MatchHints
from tutor.activities.play.match_text import LearnersMove, answer_proposal, ending_text, turn_text
from tutor.coach.advice import gauge
from tutor.coach.caution import Caution, caution_for, remark_on
from tutor.coach.match import Match, Opponent, Warnings
from tutor.errors import TutorError, printable_words
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.pieces import Colour
from tutor.rules.position import Action
from tutor.scenes.ideas import LAST_HEX, idea_scene
from tutor.scenes.scene import Scene
from tutor.search.budget import Budget
from tutor.search.opponent import choose
from tutor.uhp.client import engine_move


class Sparring(MatchActivity):
    """A game in which the learner plays one side, and the coach may hold up a move to warn of it."""

    def _set_up(self) -> None:
        """Show the match as it stands, and let the opponent move if it is their turn."""
        match = self.match
        self._search.cancel()
        self.table = Table(
            self._context, self._out, match.game, you=match.learner, is_brief=match.is_lesson, is_contest=True
        )
        self._learners_move: LearnersMove | None = None
        self._hints = MatchHints(self.table, self._search, is_lesson=match.is_lesson)
        self._hold_up: Caution | TutorError | None = None  # This is why the opponent is not moving, if anything is.
        if match.awaits_confirmation:
            self._hold_up = caution_for(match)
            self.table.jump(match.game)
        else:
            self._ask_for_reply()

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. A move that is proposed during a search is ignored."""
        self._search.handle(event)
        proposal = self.table.handle(event, self._panel())
        if proposal is not None and not self._search.is_busy:
            self._take_proposal(proposal)
        return self._out.take()

    def view(self) -> View:
        """Return the board, with the coach's picture if there is one."""
        return table_view(self.table, self._panel(), self._coachs_scene(), self._search.words)

    # Playing.

    def _take_proposal(self, proposal: Proposal) -> None:
        match = self.match
        if not match.is_learners_turn and not match.is_over and proposal.is_action:
            self._out.ask(Notify(Message("sparring-their-turn")))
        elif verdict := answer_proposal(self.table, match, proposal):
            self._play_learners_move(verdict)

    def _play_learners_move(self, verdict: Verdict) -> None:
        """Make a legal move. If the coach warns of it, the opponent waits until the learner confirms it."""
        self.table.play(verdict)
        self._hints.forget()
        played = replace(self.match, game=self.table.game)
        self._learners_move = LearnersMove(verdict, remark_on(played))
        self._hold_up = caution_for(played)
        self._keeper.store(replace(played, awaits_confirmation=self._hold_up is not None))
        if self._hold_up is None:
            self._ask_for_reply()

    def _go_on(self, changed: Match | None = None) -> None:
        """Take the game on the table as played, and let the opponent move. `changed` has new settings."""
        self._hold_up = None
        self._hints.forget()
        self._keeper.update(replace(changed or self.match, game=self.table.game, awaits_confirmation=False))
        self._ask_for_reply()

    def _take_back(self, earlier: GameState) -> None:
        self._search.cancel()
        self.table.jump(earlier)
        self._learners_move = None
        self._go_on()

    def _ask_for_reply(self) -> None:
        match = self.match
        if match.is_learners_turn or match.is_over:
            return
        job = partial(_find_reply, match.game, match.opponent, self._context.engine, self._context.seed())
        is_quick = match.opponent in (Opponent.GENTLE, Opponent.STEADY, Opponent.FIRM)
        self._search.start(Message("sparring-they-think"), job, self._play_reply, self._note_failure, is_quick=is_quick)

    def _play_reply(self, action: Action) -> None:
        self.table.play_reply(explain(self.table.game, Proposal.from_action(action)))
        self._go_on()

    def _note_failure(self, error: TutorError) -> None:
        self._hold_up = error

    # What is shown.

    def _coachs_scene(self) -> Scene | None:
        """Return the picture of the hint or the warning that is on show, if it has one."""
        if isinstance(self._hold_up, Caution) and self._hold_up.idea and not self.table.is_touched:
            return idea_scene(self._hold_up.idea).marked(dict.fromkeys(self._hold_up.last_gaps, LAST_HEX))
        return self._hints.scene()

    def _panel(self) -> Panel:
        match = self.match
        earlier = match.taken_back()
        undo = partial(self._take_back, earlier) if earlier else None
        commands = self.table.commands(back=self._search.cancel if self._search.is_busy else None)
        panel = Panel(
            Message("sparring-heading", side=match.learner),
            commands=commands | {"undo": undo} | self._keeper.commands(self.table),
            status=gauge(self.table.position, match.learner),
            hands=list(Colour),
            waiting_side=match.learner.opponent,
        )
        take_back = [Option("undo", Message("sparring-take-back"), undo)] if undo else []
        if isinstance(self._hold_up, Caution):
            panel.text = [Text(Message("sparring-are-you-sure"), Role.PROMPT), self._hold_up.words]
            panel.options = [*take_back, *self._confirming_options(self._hold_up)]
        elif self._hold_up:
            failure = Text(Message("sparring-engine-failed"), Role.WRONG)
            panel.text = [failure, printable_words(self._hold_up.words), Message("sparring-game-is-kept")]
            panel.options = [*self._retrying_options(), *take_back]
        elif match.is_over:
            panel.text = ending_text(match)
            panel.options = self._keeper.ending_options()
            panel.hands = []
            panel.featured = ["undo"]
        elif match.is_learners_turn:
            panel.text = self._hints.text() or turn_text(self.table, self._learners_move, is_lesson=match.is_lesson)
            panel.commands["hint"] = self._hints.ask
            panel.focus = Focus.BOARD
            panel.featured = ["hint", "hand", "undo"]
        elif self._search.is_busy:
            panel.text = self._learners_move.text(self.table) if self._learners_move else []
        else:
            panel.text = [Message("sparring-paused")]
            go_on = Option("on", Message("sparring-let-them-move"), self._go_on)
            panel.options = [go_on, *take_back, self._keeper.home_option()]
        return panel

    def _confirming_options(self, caution: Caution) -> list[Option]:
        options = [Option("on", Message("sparring-play-anyway"), self._go_on)]
        if caution.is_self_pin:
            go_on_quieter = partial(self._go_on, replace(self.match, warnings=Warnings.LOSSES))
            options.append(Option("quieter", Message("sparring-stop-self-pin-warnings"), go_on_quieter))
        return options

    def _retrying_options(self) -> list[Option]:
        go_on_without_engine = partial(self._go_on, replace(self.match, opponent=Opponent.FIRM))
        return [
            Option("on", Message("sparring-ask-again"), self._go_on),
            Option("firm", Message("sparring-firm-instead"), go_on_without_engine),
        ]


def _find_reply(game: GameState, opponent: Opponent, engine: str | None, seed: int, budget: Budget) -> Action:
    """Return the opponent's move. Raises TutorError if that is an engine which is missing or fails."""
    if opponent.level:
        return choose(game, opponent.level, Random(seed), budget)
    if engine is None:
        raise TutorError(Message("sparring-no-engine"))
    return engine_move(engine, game, budget)

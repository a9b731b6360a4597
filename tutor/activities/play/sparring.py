"""A game against the built-in opponent or an engine, with a coach."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from tutor.activities.board.more_menu import more_dialog
from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_scene, table_view
from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.draft import Draft, version_of
from tutor.activities.core.effects import Effect, Go, Keep, Leave, Notify, Outbox
from tutor.activities.core.events import Event
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.activities.play.kept_games import kept_game
from tutor.activities.play.lesson_game import place_after_game, ticks_for_playing
from tutor.activities.play.sparring_text import ending_text, turn_text
from tutor.activities.play.stored_matches import match_text, read_match
from tutor.coach.advice import Suggestion, gauge, hint_words, suggestion
from tutor.coach.caution import Caution, caution_for
from tutor.coach.match import Match, Opponent, Warnings
from tutor.errors import TutorError, printable_words
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message
from tutor.notation.moves import Proposal
from tutor.progress.record.drafts import REMOVED, DraftKind
from tutor.rules.game import GameState
from tutor.rules.pieces import Colour
from tutor.rules.position import Action
from tutor.scenes.ideas import idea_scene
from tutor.scenes.marks import HINTED
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene
from tutor.search.budget import Budget
from tutor.search.opponent import choose
from tutor.uhp.client import engine_move

_GONE_ON = Notify(Message("sparring-gone-on"), is_warning=False)
_PIECE_RUNG = 1  # The first hint shows which piece to play.
_HEX_RUNG = 2  # The second shows its hex too.


class _Hint(NamedTuple):
    """A move that the coach suggests, and how much of it has been told."""

    suggestion: Suggestion
    rung: int


class Sparring:
    """A game in play. Every change is stored at once, so that any tab can go on from where it stands."""

    def __init__(self, context: Context, place: places.Sparring) -> None:
        self._context = context
        self._out = Outbox()
        self._draft = Draft(context.progress, self._out, DraftKind.MATCH, place.id)
        self._draft.note_visit()
        if place.id:
            stored = read_match(self._draft.text)
            self._set_up(replace(stored, onward=place.match.onward or stored.onward))
        else:
            self._set_up(replace(place.match, begun_at=context.progress.clock()))
            if not self.match.is_lesson:  # A lesson's game is stored only once the learner has moved in it.
                self._store()
        if place.seen and place.seen != version_of(self._draft.text):
            self._out.ask(_GONE_ON)
        elif place.asked:
            self.table.tell(explain(self.table.game, place.asked))

    def _set_up(self, match: Match) -> None:
        """Show a match as it stands, and let the opponent move if it is their turn."""
        self.match = match
        self.table = Table(
            self._context, self._out, match.game, you=match.learner, is_brief=match.is_lesson, is_contest=True
        )
        self._search = Background(self._out)  # It looks for the opponent's move, or for a hint.
        self._learners_move: Verdict | None = None  # This is the verdict on the learner's last move.
        self._hint: _Hint | None = None
        self._hold_up: Caution | TutorError | None = None  # This is why the opponent is not moving, if anything is.
        if match.awaits_confirmation:
            self._hold_up = caution_for(match)
            self.table.jump(match.game)
        else:
            self._ask_for_reply()

    @property
    def is_behind(self) -> bool:
        """Whether another tab has gone on with this game."""
        return self._draft.is_behind

    def catch_up(self) -> list[Effect]:
        """Show the game as the other tab left it."""
        self._draft.catch_up()
        try:
            self._set_up(read_match(self._draft.text))
        except TutorError as error:
            return [Notify(error.words), Leave()]
        return [*self._out.take(), _GONE_ON]

    def place(self) -> places.Place:
        """Return the place that opens this game, with the move that is being explained in it, if there is one."""
        return places.Sparring(self.match, self._draft.id, version_of(self._draft.text), self.table.asked)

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

    # Storing the game.

    def _store(self) -> None:
        """Store the match. A finished one also goes into Your games."""
        match = self.match
        self._draft.save(match_text(match))
        if match.is_over:
            self._draft.stop_being_latest()
            self._out.ask(*ticks_for_playing(self._context.course, match.onward))
            self._out.ask(Keep(kept_game(self._context.progress, match.record, match.learner, self._draft.id)))
        else:
            self._draft.make_latest()

    def _remove(self) -> None:
        self._draft.save(REMOVED)
        self._draft.stop_being_latest()
        self._out.ask(Leave())

    # Playing.

    def _take_proposal(self, proposal: Proposal) -> None:
        match = self.match
        verdict = explain(self.table.game, proposal)
        if not match.is_learners_turn and not match.is_over and proposal.is_action:
            self._out.ask(Notify(Message("sparring-their-turn")))
        elif not verdict.aftermath:
            self.table.tell(verdict)
        elif match.is_over:
            self._out.ask(Notify(Message("sparring-already-drawn")))
        else:
            self._play_learners_move(verdict)

    def _play_learners_move(self, verdict: Verdict) -> None:
        """Make a legal move. If the coach warns of it, the opponent waits until the learner confirms it."""
        self.table.play(verdict)
        self._learners_move = verdict
        caution = caution_for(replace(self.match, game=self.table.game))
        self._follow_table(caution)
        self._store()
        if caution is None:
            self._ask_for_reply()

    def _follow_table(self, caution: Caution | None = None) -> None:
        """Give the match the game that is on the table. With a caution, its last move awaits confirmation."""
        self.match = replace(self.match, game=self.table.game, awaits_confirmation=caution is not None)
        self._hold_up = caution
        self._hint = None

    def _go_on(self) -> None:
        """Take the game on the table as played, and let the opponent move if it is their turn."""
        self._follow_table()
        if self._draft.id:
            self._store()
        self._ask_for_reply()

    def _go_on_with(self, changed: Match) -> None:
        """Go on with other settings."""
        self.match = changed
        self._go_on()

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
        is_quick = match.opponent in (Opponent.GENTLE, Opponent.FIRM)
        self._search.start(Message("sparring-they-think"), job, self._play_reply, self._note_failure, is_quick=is_quick)

    def _play_reply(self, action: Action) -> None:
        self.table.play_reply(explain(self.table.game, Proposal.from_action(action)))
        self._go_on()

    def _note_failure(self, error: TutorError) -> None:
        self._hold_up = error

    # Hints and warnings.

    def _ask_for_hint(self) -> None:
        if self._hint:
            self._show_hint(self._hint.suggestion, _HEX_RUNG)
        else:
            job = partial(suggestion, self.table.game, is_lesson=self.match.is_lesson)
            self._search.start(Message("sparring-seeking-hint"), job, self._show_hint, is_quick=True)

    def _show_hint(self, suggested: Suggestion, rung: int = _PIECE_RUNG) -> None:
        table = self.table
        self._hint = _Hint(suggested, rung)
        if move := suggested.idea.action:  # The cursor brings the hint's mark into sight.
            table.point_at(move.target if rung == _HEX_RUNG else table.position.board.where.get(move.piece))
        table.dismiss()

    def _coachs_scene(self) -> Scene | None:
        """Return the picture of the hint or the warning that is on show, if it has one."""
        table = self.table
        if self._hint and (move := self._hint.suggestion.idea.action):
            marks = {}
            if origin := table.position.board.where.get(move.piece):
                marks[origin] = HINTED
            if self._hint.rung == _HEX_RUNG:
                marks[move.target] = HINTED
            return table_scene(table, at_rest(table.game).marked(marks))
        if isinstance(self._hold_up, Caution) and self._hold_up.idea and not table.is_touched:
            return idea_scene(self._hold_up.idea)
        return None

    # The panel.

    def _panel(self) -> Panel:
        match = self.match
        earlier = match.taken_back()
        undo = partial(self._take_back, earlier) if earlier else None
        commands = self.table.commands(back=self._search.cancel if self._search.is_busy else None)
        panel = Panel(
            Message("sparring-heading", side=match.learner),
            commands=commands | {"undo": undo, "share": self._more_dialog},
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
            panel.options = self._ending_options()
            panel.hands = []
            panel.featured = ["undo"]
        elif match.is_learners_turn:
            panel.text = self._turn_text()
            panel.commands["hint"] = self._ask_for_hint
            panel.focus = Focus.BOARD
            panel.featured = ["hint", "hand", "undo"]
        elif self._search.is_busy:
            panel.text = self.table.verdict_text(self._learners_move) if self._learners_move else []
        else:
            panel.text = [Message("sparring-paused")]
            panel.options = [Option("on", Message("sparring-let-them-move"), self._go_on), *take_back, self._home()]
        return panel

    def _turn_text(self) -> list[Text]:
        if self._hint:
            words = hint_words(self.table.position, self._hint.suggestion, self._hint.rung)
            return [Text(words, Role.HINT, lead=Message("sparring-hint-lead"))]
        return turn_text(self.table, self._learners_move, is_lesson=self.match.is_lesson)

    def _confirming_options(self, caution: Caution) -> list[Option]:
        options = [Option("on", Message("sparring-play-anyway"), self._go_on)]
        if caution.is_self_pin:
            go_on_quieter = partial(self._go_on_with, replace(self.match, warnings=Warnings.LOSSES))
            options.append(Option("quieter", Message("sparring-stop-self-pin-warnings"), go_on_quieter))
        return options

    def _retrying_options(self) -> list[Option]:
        go_on_without_engine = partial(self._go_on_with, replace(self.match, opponent=Opponent.FIRM))
        return [
            Option("on", Message("sparring-ask-again"), self._go_on),
            Option("firm", Message("sparring-firm-instead"), go_on_without_engine),
        ]

    def _ending_options(self) -> list[Option]:
        match = self.match
        asking = self._out.asking
        options = []
        if lesson := place_after_game(self._context.course, match.onward):
            options.append(Option("onward", Message("sparring-onward"), asking(Go(lesson, instead=True))))
        review = places.Review(match.record, side=match.learner)
        rematch = places.Sparring(replace(match, game=match.game.history()[0]))
        return [
            *options,
            Option("review", Message("sparring-review"), asking(Go(review))),
            Option("again", Message("sparring-again"), asking(Go(rematch, instead=True))),
            self._home(),
        ]

    def _home(self) -> Option:
        return Option("home", Message("sparring-home"), self._out.asking(Leave()))

    def _more_dialog(self) -> Panel:
        if self._draft.id and not self.match.is_over:
            return more_dialog(self.table, None, Option("forget", Message("sparring-remove"), self._remove))
        return more_dialog(self.table)


def _find_reply(game: GameState, opponent: Opponent, engine: str | None, seed: int, budget: Budget) -> Action:
    """Return the opponent's move. Raises TutorError if that is an engine which is missing or fails."""
    if opponent.level:
        return choose(game, opponent.level, Random(seed), budget)
    if engine is None:
        raise TutorError(Message("sparring-no-engine"))
    return engine_move(engine, game, budget)

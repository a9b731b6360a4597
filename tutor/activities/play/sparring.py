"""A game against the built-in opponent or an engine, with a coach."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from tutor.activities.board.more_menu import more_dialog
from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_scene, table_view
from tutor.activities.board.verdict_text import CHECKLIST, checklist
from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.draft import Draft, version_of
from tutor.activities.core.effects import Effect, Go, Keep, Leave, Notify, Outbox
from tutor.activities.core.events import Event
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Focus, Role, Text, View
from tutor.activities.play.kept_games import kept_game
from tutor.activities.play.stored_matches import match_text, read_match
from tutor.coach.advice import Suggestion, gauge, hint_words, situation, suggestion
from tutor.coach.caution import Caution, caution_for
from tutor.coach.match import Match, Opponent, Warnings
from tutor.errors import TutorError
from tutor.explainer.gist import deed, result_words
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.progress.record.drafts import REMOVED, DraftKind
from tutor.rules.game import GameState
from tutor.rules.position import Action
from tutor.scenes.exercises import HINTED
from tutor.scenes.ideas import idea_scene
from tutor.scenes.positions import at_rest
from tutor.search.budget import Budget
from tutor.search.opponent import choose
from tutor.uhp.client import engine_move

_GONE_ON = Notify("This game has gone on since then. This is where it stands now.", is_warning=False)


def _reply(game: GameState, opponent: Opponent, engine: str | None, seed: int, budget: Budget) -> Action:
    if opponent.level:
        return choose(game, opponent.level, Random(seed), budget)
    if engine is None:
        raise TutorError("This game is against an engine. Start the tutor with --engine COMMAND to go on with it.")
    return engine_move(engine, game, budget)


class Sparring:
    """A game in play. Every change is stored at once, so that any tab can go on from where it stands."""

    def __init__(self, context: Context, place: places.Sparring) -> None:
        self._context = context
        self._out = Outbox()
        self._draft = Draft(context.progress, self._out, DraftKind.MATCH, place.id)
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
        self.table = Table(self._context, self._out, match.game, you=match.learner, is_brief=match.is_lesson)
        self._search = Background(self._out)
        self._yours: Verdict | None = None  # on the learner's last move
        self._hint: tuple[Suggestion, int] | None = None  # a move, and how much of it has been told
        self._hold_up: Caution | TutorError | None = None  # why the opponent is not moving, if there is a reason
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
            return [Notify(str(error)), Leave()]
        return [*self._out.take(), _GONE_ON]

    def _store(self) -> None:
        self._draft.save(match_text(self.match))
        if self.match.is_over:
            self._draft.stop_being_latest()
            self._out.ask(
                Keep(kept_game(self._context.progress, self.match.record, self.match.learner, self._draft.id))
            )
        else:
            self._draft.make_latest()

    def _take_from_table(self, caution: Caution | None = None) -> None:
        """Make the match follow the table. With a caution, the last move awaits confirmation."""
        self.match = replace(self.match, game=self.table.game, awaits_confirmation=caution is not None)
        self._hold_up = caution
        self._hint = None

    def _go_on(self, opponent: Opponent | None = None, warnings: Warnings | None = None) -> None:
        """Take the game on the table as played, and let the opponent move if it is their turn."""
        self.match = replace(
            self.match, opponent=opponent or self.match.opponent, warnings=warnings or self.match.warnings
        )
        self._take_from_table()
        if self._draft.id:
            self._store()
        self._ask_for_reply()

    def _ask_for_reply(self) -> None:
        match, context = self.match, self._context
        if not match.is_learners_turn and not match.is_over:
            job = partial(_reply, match.game, match.opponent, context.engine, context.seed())
            is_quick = match.opponent in (Opponent.GENTLE, Opponent.FIRM)
            self._search.start("They are thinking…", job, self._replied, self._failed, is_quick=is_quick)

    def _remove(self) -> None:
        self._draft.save(REMOVED)
        self._draft.stop_being_latest()
        self._out.ask(Leave())

    def _offer_more(self) -> Panel:
        is_removable = bool(self._draft.id) and not self.match.is_over
        removal = [Option("forget", "Remove this unfinished game", self._remove)] if is_removable else []
        return more_dialog(self.table, None, *removal)

    def _replied(self, action: Action) -> None:
        self.table.play(explain(self.table.game, Proposal.from_action(action)), moves_cursor=False)
        self._go_on()

    def _failed(self, error: TutorError) -> None:
        self._hold_up = error

    def _proposed(self, proposal: Proposal) -> None:
        match, verdict = self.match, explain(self.table.game, proposal)
        if not match.is_learners_turn and not match.is_over and proposal.is_action:
            self._out.ask(Notify("It is their turn. Choose from the panel."))
        elif not verdict.aftermath:
            self.table.tell(verdict)
        elif match.is_over:
            self._out.ask(Notify("That move is legal, but this game has been drawn by repetition."))
        else:
            self.table.play(verdict)
            self._yours = verdict
            self._take_from_table(caution_for(replace(match, game=self.table.game)))
            self._store()
            if self._hold_up is None:
                self._ask_for_reply()

    def _take_back(self, earlier: GameState) -> None:
        self._search.cancel()
        self.table.jump(earlier)
        self._yours = None
        self._go_on()

    def _ask_for_hint(self) -> None:
        if self._hint:
            self._show_hint(2, self._hint[0])
        else:
            job = partial(suggestion, self.table.game, is_lesson=self.match.is_lesson)
            self._search.start("Thinking…", job, partial(self._show_hint, 1), is_quick=True)

    def _show_hint(self, rung: int, hint: Suggestion) -> None:
        self._hint, table = (hint, rung), self.table
        if move := hint.idea.action:  # the cursor brings the mark into sight
            table.point_at(move.target if rung > 1 else table.position.board.where.get(move.piece))
        self.table.dismiss()

    def _panel(self) -> Panel:
        table, match, hold_up = self.table, self.match, self._hold_up
        earlier = match.taken_back()
        undo = partial(self._take_back, earlier) if earlier else None
        commands = table.commands(back=self._search.cancel if self._search.is_busy else None)
        commands |= {"undo": undo, "share": self._offer_more}
        back = [Option("undo", "Take it back", undo)] if undo else []
        panel = Panel(f"You play {match.learner.word}", commands=commands, hands=[match.learner])
        panel.status = gauge(table.position, match.learner)
        if isinstance(hold_up, Caution):
            panel.text = [Text("Are you sure?", Role.PROMPT), hold_up.words]
            quieter = Option("quieter", "Stop warning of self-pins", partial(self._go_on, warnings=Warnings.LOSSES))
            panel.options = [
                *back,
                Option("on", "Play it anyway", self._go_on),
                *([quieter] if hold_up.is_self_pin else []),
            ]
        elif hold_up:
            panel.text = [Text("The engine did not move", Role.WRONG), str(hold_up), "Your game is kept."]
            firm = Option("firm", "Go on against the firm level", partial(self._go_on, opponent=Opponent.FIRM))
            panel.options = [Option("on", "Ask again", self._go_on), firm, *back]
        elif match.is_over:
            panel.text, panel.options, panel.hands, panel.featured = self._ending(), self._afterwards(), [], ["undo"]
        elif match.is_learners_turn:
            commands["hint"] = self._ask_for_hint
            panel.text, panel.focus, panel.featured = self._turn(), Focus.BOARD, ["hint", "hand", "undo"]
        elif self._search.is_busy:
            panel.text = table.verdict_text(self._yours) if self._yours else []
        else:
            panel.text, panel.options = (
                ["Paused."],
                [Option("on", "Let them move", self._go_on), *back, Option("home", "Home", self._out.asking(Leave()))],
            )
        return panel

    def _turn(self) -> list[Text]:
        """The learner's last move with its checklist, the reply, and what the coach has to say."""
        table, game, yours = self.table, self.table.game, self._yours
        if self._hint:
            return [Text(hint_words(game.position, *self._hint), Role.HINT, "Hint:")]
        text = []
        if yours:  # told as a deed, since the reply may have undone what it achieved
            text = [Text(deed(yours, Voice.of_mover(yours.position)), Role.RIGHT), CHECKLIST]
        if game.previous:
            reply = table.gist(explain(game.previous, Proposal.from_action(game.action)))
            words = f"{reply.sentence} {reply.headline}." if reply.is_notable else reply.sentence
            text.append(Text(words if game.action else "They had no legal move, so they passed."))
        if 1 <= len(game.position.board.where) <= 2:
            text.append(Text("Only a side's first piece may be placed beside the other colour.", Role.QUIET))
        advice = situation(game.position, is_lesson=self.match.is_lesson)
        if self.match.is_lesson and not yours:
            advice = advice or "Bring your pieces next to their Queen."
        return [*text, Text(advice or "Your move", Role.PROMPT)]

    def _ending(self) -> list[Text]:
        position, you = self.table.position, self.match.learner
        if result := position.result():
            headline, sentence, *_ = result_words(result, Voice(position.board, you))
            return [Text(headline, Role.RIGHT if result.winner is you else Role.PROMPT), Text(sentence)]
        return [Text("A draw", Role.PROMPT), Text("The same position has stood three times.")]

    def _afterwards(self) -> list[Option]:
        match, asking = self.match, self._out.asking
        onward = match.onward and places.Lesson(match.onward.lesson_id, page_id=match.onward.page_id)
        again = places.Sparring(replace(match, game=match.game.history()[0]))
        return [
            *([Option("onward", "Go on with the course", asking(Go(onward, instead=True)))] if onward else []),
            Option("review", "Review the game", asking(Go(places.Review(match.record, side=match.learner)))),
            Option("again", "Play again", asking(Go(again, instead=True))),
            Option("home", "Home", asking(Leave())),
        ]

    def place(self) -> places.Place:
        return places.Sparring(self.match, self._draft.id, version_of(self._draft.text), self.table.asked)

    def handle(self, event: Event) -> list[Effect]:
        self._search.handle(event)
        proposal = self.table.handle(event, self._panel())
        if proposal is not None and not self._search.is_busy:
            self._proposed(proposal)
        return self._out.take()

    def view(self) -> View:
        table, scene = self.table, None
        if self._hint and (move := self._hint[0].idea.action):
            where = table.position.board.where
            hexes = [
                *([where[move.piece]] if move.piece in where else []),
                *([move.target] if self._hint[1] > 1 else []),
            ]
            scene = table_scene(table, at_rest(table.game).marked(dict.fromkeys(hexes, HINTED)))
        elif isinstance(self._hold_up, Caution) and self._hold_up.idea and not table.is_touched:
            scene = idea_scene(self._hold_up.idea)
        view = table_view(table, self._panel(), scene, self._search.words)
        is_yours = view.checklist and self._yours and not table.walk and not table.is_answering
        return replace(view, checklist=checklist(self._yours)) if is_yours and self._yours else view

"""A game against the built-in opponent or an engine, with a coach."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import Random

from tutor.activities import places
from tutor.activities.advice import Suggestion, gauge, hint_words, situation, suggestion
from tutor.activities.context import Context
from tutor.activities.effects import Effect, Go, Leave, Notify, Outbox, Remember
from tutor.activities.events import Event
from tutor.activities.match import ENGINE, Caution, Match
from tutor.activities.panel import Option, Panel
from tutor.activities.parts.keeping import keeping
from tutor.activities.parts.sharing import offer_more
from tutor.activities.parts.table import Table
from tutor.activities.parts.telling import CHECKLIST, checklist
from tutor.activities.view import Focus, Role, Text, View
from tutor.errors import TutorError
from tutor.explainer.gist import deed, result_words
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.voice import Voice
from tutor.notation.moves import Proposal
from tutor.rules.game import GameState
from tutor.rules.position import Action
from tutor.scenes.exercises import HINTED
from tutor.scenes.ideas import idea_scene
from tutor.scenes.positions import at_rest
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
        self.table.you, self.table.is_brief, self._place = place.match.learner, place.match.is_lesson, place
        self._yours: Verdict | None = None  # on the learner's last move
        self._hint: tuple[Suggestion, int] | None = None  # a move, and how much of it has been told
        self._hold_up: Caution | TutorError | None = None  # why the opponent is not moving, if there is a reason
        stored = context.progress.setting("match")
        kept = Match.from_text(stored)
        is_resumed = kept is not None and kept.to_text() == self.match.to_text()
        self._is_kept = is_resumed or not self.match.is_lesson  # a lesson's game is kept from its first move
        self._replaceable = {stored} if is_resumed else set()  # stored games that need not be set aside
        self._go_on()

    def _keep(self) -> None:
        self.match = match = replace(self.match, game=self.table.game)
        self._hint = None
        if self._is_kept:
            self._store("" if match.ending else match.to_text())
        if match.ending and not self._hold_up:
            self._out.ask(keeping(match.record, match.learner, self._context.progress.clock()))

    def _store(self, text: str) -> None:
        """One unfinished game is stored. Any other that is there, perhaps from another tab, is set aside."""
        progress = self._context.progress
        stored = progress.setting("match")
        other = None if stored in self._replaceable else Match.from_text(stored)
        if other and other.game.ply and not (other.is_lesson and self.match.is_lesson):
            moved = Notify("Your other unfinished game is now in Your games.", is_warning=False)
            self._out.ask(keeping(other.record, other.learner, progress.clock()), moved)
        self._replaceable |= {stored, text}
        self._out.ask(Remember("match", text))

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
            self.table.search.start("They are thinking…", job, self._replied, self._failed)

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
            self._out.ask(Notify("It is their turn. Choose from the panel."))
        elif not verdict.aftermath:
            self.table.tell(verdict)
        elif match.ending:
            self._out.ask(Notify("That move is legal, but this game has been drawn by repetition."))
        else:
            self._is_kept = True
            self.table.play(verdict)
            self._yours = verdict
            self._hold_up = replace(match, game=self.table.game).warning()
            self._keep()
            if self._hold_up is None:
                self._go_on()

    def _take_back(self, earlier: GameState) -> None:
        self.table.search.cancel()
        self.table.jump(earlier)
        self._yours = None
        self._go_on()

    def _ask_for_hint(self) -> None:
        if self._hint:
            self._show_hint(2, self._hint[0])
        else:
            job = partial(suggestion, self.table.game, is_lesson=self.match.is_lesson)
            self.table.search.start("Thinking…", job, partial(self._show_hint, 1))

    def _show_hint(self, rung: int, hint: Suggestion) -> None:
        self._hint, table = (hint, rung), self.table
        if move := hint.idea.action:  # the cursor brings the mark into sight
            table.cursor = move.target if rung > 1 else table.position.board.where.get(move.piece, table.cursor)
        self.table.dismiss()

    def _panel(self) -> Panel:
        table, match, hold_up = self.table, self.match, self._hold_up
        earlier = match.taken_back()
        undo = partial(self._take_back, earlier) if earlier else None
        commands = table.commands(back=table.search.cancel if table.search.is_busy else None)
        commands |= {"undo": undo, "share": partial(offer_more, table)}
        back = [Option("undo", "Take it back", undo)] if undo else []
        panel = Panel(f"You play {match.learner.word}", commands=commands, hands=[match.learner])
        panel.status = gauge(table.position, match.learner)
        if isinstance(hold_up, Caution):
            panel.text = [Text("Are you sure?", Role.PROMPT), hold_up.words]
            quieter = Option("quieter", "Stop warning of self-pins", partial(self._go_on, warnings="losses"))
            panel.options = [
                *back,
                Option("on", "Play it anyway", self._go_on),
                *([quieter] if hold_up.is_self_pin else []),
            ]
        elif hold_up:
            panel.text = [Text("The engine did not move", Role.WRONG), str(hold_up), "Your game is kept."]
            firm = Option("firm", "Go on against the firm level", partial(self._go_on, opponent=Level.FIRM))
            panel.options = [Option("on", "Ask again", self._go_on), firm, *back]
        elif match.ending:
            panel.text, panel.options, panel.hands, panel.featured = self._ending(), self._afterwards(), [], ["undo"]
        elif match.is_learners_turn:
            commands["hint"] = self._ask_for_hint
            panel.text, panel.focus, panel.featured = self._turn(), Focus.BOARD, ["hint", "hand", "undo"]
        elif table.search.is_busy:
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
        match, onward, asking = self.match, self._place.onward, self._out.asking
        again = places.Sparring(replace(match, game=match.game.history()[0]), onward)
        return [
            *([Option("onward", "Go on with the course", asking(Go(onward, instead=True)))] if onward else []),
            Option("review", "Review the game", asking(Go(places.Review(match.record, side=match.learner)))),
            Option("again", "Play again", asking(Go(again, instead=True))),
            Option("home", "Home", asking(Leave())),
        ]

    def place(self) -> places.Place:
        return replace(self._place, match=self.match)

    def handle(self, event: Event) -> list[Effect]:
        self.table.handle(event, self._panel)
        return self._out.take()

    def view(self) -> View:
        table, scene = self.table, None
        if self._hint and (move := self._hint[0].idea.action):
            where = table.position.board.where
            hexes = [
                *([where[move.piece]] if move.piece in where else []),
                *([move.target] if self._hint[1] > 1 else []),
            ]
            scene = table.scene(at_rest(table.game).marked(dict.fromkeys(hexes, HINTED)))
        elif isinstance(self._hold_up, Caution) and self._hold_up.idea and not table.picker.is_touched:
            scene = idea_scene(self._hold_up.idea)
        view = table.view(self._panel(), scene)
        is_yours = view.checklist and self._yours and not table.walk and not table.answer
        return replace(view, checklist=checklist(self._yours)) if is_yours and self._yours else view

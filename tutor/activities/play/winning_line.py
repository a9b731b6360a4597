"""The solver's line from a position, a move at a time, each with its idea."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from typing import NamedTuple

from tutor.activities.board.table import Table
from tutor.activities.board.table_view import table_view
from tutor.activities.core import places
from tutor.activities.core.background import Background
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Leave, Outbox
from tutor.activities.core.events import Event
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Role, Text, View
from tutor.coach import idea_words, ideas
from tutor.coach.ideas import Idea
from tutor.explainer.gist import deed
from tutor.explainer.routine import explain
from tutor.explainer.wording.phrases import sentences
from tutor.explainer.wording.status import standing
from tutor.language.voice import Voice
from tutor.notation.moves import COUNTS, Proposal
from tutor.progress.summary.standing import Share
from tutor.rules.game import GameState
from tutor.rules.position import Action, Position
from tutor.scenes.findings import played_scene
from tutor.scenes.ideas import idea_scene
from tutor.scenes.scene import Scene
from tutor.search.budget import Budget, OutOfTimeError
from tutor.search.solver import Solver

SECONDS = 60


class Solved(NamedTuple):
    line: list[Action]
    cleared: int  # the turns within which there is no win, if there is no line
    parry: tuple[Action, ...] = ()  # after the better move: the same attack, and the answer that it now has


class Frame(NamedTuple):
    game: GameState
    headline: str
    words: str
    idea: Idea | None = None
    scene: Scene | None = None  # with only what the words tell of marked


def _solve(place: places.WinningLine, budget: Budget) -> Solved:
    solver, solved = Solver(budget.part(seconds=SECONDS)), Solved([], 0)
    position = reduce(Position.after, place.played, place.position)
    with suppress(OutOfTimeError):
        while solved.cleared < place.turns and not (line := solver.winning_line(position, solved.cleared + 1)):
            solved = Solved([], solved.cleared + 1)
        solved = solved._replace(line=line)
        for move in place.better:
            solved = solved._replace(parry=solver.parry(place.position.after(move), line))
    budget.check()
    return solved


def _frame(game: GameState, headline: str, idea: Idea) -> Frame:
    verdict = explain(game, Proposal.from_action(idea.action))
    words = idea_words.told(idea, None, deed(verdict, Voice(game.position.board, is_exact=True)))
    scene = idea_scene(idea) if idea.is_specific else played_scene(verdict, knows_pins=False)
    return Frame(game.after(idea.action), headline, words, idea, scene)


def _frames(place: places.WinningLine, solved: Solved) -> list[Frame]:
    start, line = GameState(place.position), solved.line
    side = place.position.to_move.opponent if place.played else place.position.to_move
    if not line and not place.played:
        return [Frame(start, *_no_win(place, solved.cleared))]
    if not line and not (played := start.after(place.played[0])).position.result():
        return [Frame(played, *_no_win(replace(place, position=played.position), solved.cleared))]
    win = f"{side.word} wins in {COUNTS[len(line) // 2 + 1]}"
    frames = [Frame(start, win, "Here it is, against the defence that lasts longest." if line[1:] else "")]
    for move in place.played:
        frames = [_frame(start, "The move in the game", ideas.blunder(start.position, move, line))]
    for index, move in enumerate(line):
        game = frames[-1].game
        after = game.position.after(move)
        headline = "No defence holds" if index % 2 else "The attack goes on" if index else win
        idea = (
            ideas.vain_defence(game.position, move, line[index + 1 :])
            if index % 2
            else ideas.attack(game.position, move)
        )
        frames.append(_frame(game, standing(after) if after.result() else headline, idea))
    for move in place.better:
        held = f"Instead, this allows no win within {COUNTS[place.turns]}"
        frame = _frame(start, held, idea := ideas.defence(start.position, move, line))
        contrast = (
            idea_words.effects(frames[0].idea, None, idea_words.GAMES_MOVE) if frames[0].idea and not idea.facts else ""
        )
        frames.append(frame._replace(words=sentences(frame.words, contrast)))
        if solved.parry and not idea.facts:  # its point shows only when the attack comes
            game, (attack, answer) = frame.game, solved.parry
            frames.append(_frame(game, "The same attack", Idea(game.position, attack)))
            game = game.after(attack)
            frames.append(_frame(game, "Now it has an answer", ideas.defence(game.position, answer)))
    return frames


def _no_win(place: places.WinningLine, cleared: int) -> tuple[str, str]:
    position = place.position
    if position.result():
        return standing(position), ""
    side, threat = position.to_move, ideas.first_threat(position)
    warning = idea_words.threat_words(threat, Voice(position.board)) if threat else ""
    late = "The search ran out of time, so a longer win is not ruled out." if cleared < place.turns else ""
    return f"{side.word} has no forced win in {COUNTS[cleared]}" if cleared else "Not settled", sentences(late, warning)


class WinningLine:
    def __init__(self, context: Context, place: places.WinningLine) -> None:
        self._place, self._out, position = place, Outbox(), place.position
        self.table = Table(context, self._out, GameState(position))
        self._search = Background(self._out)
        self._frames: list[Frame] = []
        self._index = place.step
        self._search.start("Searching…", partial(_solve, place), self._found)

    def _found(self, solved: Solved) -> None:
        self._frames = _frames(self._place, solved)
        self._show(self._index)

    def _show(self, index: int) -> None:
        self._index = max(0, min(index, len(self._frames) - 1))
        self.table.jump(self._frames[self._index].game)

    @property
    def _frame(self) -> Frame | None:
        """None while the search runs, or the learner is trying moves of their own."""
        return next((one for one in self._frames[self._index :][:1] if one.game is self.table.game), None)

    def _panel(self) -> Panel:
        table, frame, done = self.table, self._frame, Option("done", "Done", self._out.asking(Leave()))
        panel = Panel(self._place.title, commands=table.commands(), options=[done], help_topic="review")
        if frame:
            on = partial(self._show, self._index + 1) if self._frames[self._index + 1 :] else None
            back = partial(self._show, self._index - 1) if self._index else None
            panel.commands |= {"ply-on": on, "ply-back": back} | table.natural_command(frame.idea)
            panel.text, panel.featured = (
                [Text(frame.headline, Role.PROMPT), frame.words],
                ["natural", "ply-on", "ply-back"],
            )
            panel.options = [Option("ply-on", "Next", on)] if on else [done]
            panel.place = Share(self._index + 1, len(self._frames)) if self._frames[1:] else None
        elif self._search.is_busy:
            panel.text, panel.options = [Text("Searching…", Role.QUIET)], [done._replace(label="Stop")]
        elif table.verdict:
            panel.text = table.verdict_text(table.verdict)
            panel.options = [Option("return", "Return to the line", partial(self._show, self._index))]
        return panel

    def place(self) -> places.Place:
        is_on_the_line = self._search.is_busy or (self._frame is not None and not self.table.asked)
        return replace(self._place, step=self._index) if is_on_the_line else self.table.explained()

    def handle(self, event: Event) -> list[Effect]:
        self._search.handle(event)
        proposal = self.table.handle(event, self._panel())
        if proposal is not None and not self._search.is_busy:
            self.table.try_move(proposal)
        return self._out.take()

    def view(self) -> View:
        table, frame = self.table, self._frame
        return table_view(
            table, self._panel(), frame.scene if frame and not table.is_touched else None, self._search.words
        )

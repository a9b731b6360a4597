"""The move that the coach hints at in a game, with its reason."""

from enum import StrEnum, auto
from itertools import islice
from random import Random
from typing import NamedTuple

from tutor.coach import idea_words, ideas
from tutor.coach.crowding import ONE_GAP_LEFT, crowds_needlessly, crowds_to
from tutor.coach.ideas import Idea, MoveEffect
from tutor.coach.merits import ABOUT_PINS, Merit, merit_words, merits
from tutor.coach.moments import USUAL_TURNS
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.rules.game import GameState
from tutor.rules.moves import legal_actions, relocated_by
from tutor.rules.position import PASS, Action, PieceMove, Position
from tutor.rules.repetition import occurrences
from tutor.search.budget import Budget
from tutor.search.direct_attack import most_direct_action
from tutor.search.evaluation import PLAY
from tutor.search.lookahead import Lookahead
from tutor.search.opponent import Level, choose
from tutor.search.solver import Solver, plies_in, turns_in

_RIVALS = 8  # In place of a first choice that has no reason, this many moves are weighed.
_RIVALS_EFFORT = 400


class Outlook(StrEnum):
    """What the solver has proved of the next two turns, once a suggested move is made."""

    WINS = auto()
    SAVES = auto()  # The opponent could have forced a win after a pass, and now cannot.
    SAFE = auto()  # They cannot force a win, and could not have after a pass.
    LOSES = auto()  # They can force a win, as they could after any other move.


class Suggestion(NamedTuple):
    """A move that the coach would play. Unless it wins, that it is the best move is only an estimate."""

    idea: Idea
    outlook: Outlook
    turns: int = 0  # The win that the move forces, or that it stops, takes this many turns.
    merit: Merit | None = None  # This is given if the idea has no facts.

    @property
    def shows_a_gain(self) -> bool:
        """A suggestion shows a gain if there is something on the board to point to."""
        return bool(self.idea.facts or self.idea.follow_up or self.merit)


def suggestion(game: GameState, budget: Budget, *, is_lesson: bool = False) -> Suggestion:
    """Return the coach's move. In a lesson it heads straight for the Queen, where a player would often wait and pin."""
    return _Adviser(game, budget, is_lesson=is_lesson).suggest()


class _Adviser:
    """The search for one suggestion."""

    def __init__(self, game: GameState, budget: Budget, *, is_lesson: bool) -> None:
        self._game = game
        self._position = game.position
        self._budget = budget
        self._solver = Solver(budget)
        self._is_lesson = is_lesson

    def suggest(self) -> Suggestion:
        """Return a win, or the first choice if it has a gain to show, or else the best safe move that has one."""
        position = self._position
        if line := self._solver.winning_line(position, USUAL_TURNS):
            return self._with_merit(Suggestion(ideas.attack(position, line[0]), Outlook.WINS, turns_in(line)))
        if self._is_lesson:
            action = most_direct_action(self._game, self._solver)
        else:
            action = choose(self._game, Level.FIRM, Random(self._game.ply), self._budget)
        danger = self._solver.winning_line(position.after(PASS), USUAL_TURNS)
        first_choice = self._explained(action, danger)
        if self._is_fit(first_choice):
            return first_choice
        return self._best_rival(danger) or first_choice

    def _best_rival(self, danger: list[Action]) -> Suggestion | None:
        """Return the best safe move that shows a gain. If none shows one, return a safe move, if there is any."""
        position = self._position
        ranked = sorted(legal_actions(position), key=self._rank)
        explained = (self._explained(action, danger) for action in ranked)
        rivals = {rival.idea.action: rival for rival in islice(filter(self._is_fit, explained), _RIVALS)}
        if rivals:
            lookahead = Lookahead(self._budget.part(positions=_RIVALS_EFFORT))
            return rivals[lookahead.best(position, list(rivals)).action]
        safe = (action for action in ranked if not self._loses(action) and not self._earns_a_warning(action))
        return next((self._explained(action, danger) for action in safe), None)

    def _rank(self, action: Action) -> tuple[int, float]:
        after = self._game.after(action)
        return len(occurrences(after)), PLAY.score(after.position)

    def _is_fit(self, hint: Suggestion) -> bool:
        is_safe = hint.outlook is not Outlook.LOSES
        return is_safe and hint.shows_a_gain and not self._earns_a_warning(hint.idea.action)

    def _earns_a_warning(self, action: Action) -> bool:
        return crowds_to(self._position, action) == ONE_GAP_LEFT and crowds_needlessly(self._position, action)

    def _loses(self, action: Action) -> bool:
        return self._solver.action_loses(self._position, action, plies_in(USUAL_TURNS))

    def _explained(self, action: Action, danger: list[Action]) -> Suggestion:
        """Return an action with its reason. `danger` is the line by which the opponent would win after a pass."""
        position = self._position
        if self._loses(action):
            delay = ideas.defence(position, action)
            is_delayed = delay.facts and not self._solver.action_loses(position, action, 1)
            return Suggestion(delay if is_delayed else Idea(position, action), Outlook.LOSES)
        if not danger:
            return self._with_merit(Suggestion(self._attack(action), Outlook.SAFE))
        idea = ideas.defence(position, action, danger)
        return self._with_merit(
            Suggestion(idea if idea.facts else self._attack(action), Outlook.SAVES, turns_in(danger))
        )

    def _attack(self, action: Action) -> Idea:
        """Return what an action does to the opponent. A lesson's game comes before pins are taught."""
        idea = ideas.attack(self._position, action)
        if self._is_lesson:
            return idea._replace(facts=tuple(fact for fact in idea.facts if fact.effect is not MoveEffect.PINS))
        return idea

    def _with_merit(self, hint: Suggestion) -> Suggestion:
        move = hint.idea.action
        if move is None or hint.idea.facts:
            return hint
        told = (merit for merit in merits(self._position, move) if not self._is_lesson or merit.gain not in ABOUT_PINS)
        return hint._replace(merit=next(told, None))


def hint_words(hint: Suggestion, *, shows_hex: bool) -> Words:
    """Return a suggestion's piece and its reason. A move that is not proved to win is given as a guess."""
    position = hint.idea.position
    move = hint.idea.action
    if move is None:
        return Message("coach-must-pass")
    piece = Voice.of_mover(position).kind(move.piece)
    how = _how_played(position, move)
    is_win = hint.outlook is Outlook.WINS
    if shows_hex and is_win:
        return sentences(Message("coach-winning-move", how=how, piece=piece, turns=hint.turns), reason_words(hint))
    if shows_hex:
        return sentences(Message("coach-chosen-move", how=how, piece=piece), reason_words(hint))
    if is_win:
        choice = Message("coach-winning-piece", how=how, piece=piece, turns=hint.turns)
    else:
        choice = Message("coach-chosen-piece", how=how, piece=piece)
    return sentences(choice, reason_words(hint), Message("coach-ask-again"))


def reason_words(hint: Suggestion) -> Words:
    """Return what a suggested move gains, and what is proved of it where that is news or all that there is to say."""
    idea = hint.idea
    mover = idea.position.to_move
    parts = [idea_words.effects(idea, mover, idea_words.Subject.THIS_MOVE)]
    if hint.merit:
        parts.append(merit_words(hint.merit, idea.position))
    if idea.follow_up:
        piece = idea_words.name_in_threat(idea.follow_up, Voice(idea.after.board, mover))
        parts.append(Message("coach-would-threaten", piece=piece, is_relocation=idea.follow_up.carrier is not None))
    is_long_win = hint.outlook is Outlook.WINS and hint.turns > 1
    if is_long_win or hint.outlook in (Outlook.SAVES, Outlook.LOSES) or not hint.shows_a_gain:
        parts.append(Message("coach-outlook", outlook=hint.outlook, turns=hint.turns or USUAL_TURNS))
    return sentences(*parts)


def _how_played(position: Position, move: PieceMove) -> str:
    """Return the key by which a hint's message chooses its verb."""
    if move.piece not in position.board.where:
        return "placement"
    return "relocation" if relocated_by(position, move) else "move"

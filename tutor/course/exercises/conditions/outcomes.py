"""Conditions on how the game stands after a move."""

from tutor.coach import ideas
from tutor.coach.ideas import Fact, Idea, MoveEffect
from tutor.course.exercises.conditions.base import ENDS_THE_GAME, Condition, Shortfall, has_lost
from tutor.explainer.aftermath import aftermath
from tutor.language.message import Message
from tutor.language.voice import Voice
from tutor.rules import moves
from tutor.rules.game import GameState
from tutor.rules.ids import Rule
from tutor.rules.position import PASS, Action, Result
from tutor.rules.wins import winning_actions


class AnyLegalTurn(Condition):
    """The whole task is to find something legal."""

    @property
    def aim(self) -> Message:
        return Message("goal-legal")

    def is_met(self, after: GameState) -> bool:
        return True

    def shortfall(self, after: GameState) -> Shortfall:
        raise AssertionError("Every legal move meets this condition.")


class Win(Condition):
    """The move must win the game."""

    @property
    def aim(self) -> Message:
        return Message("goal-win")

    def is_met(self, after: GameState) -> bool:
        return after.position.result() is Result.win_for(self.position.to_move)

    def shortfall(self, after: GameState) -> Shortfall:
        liberties = after.position.liberties(self.position.to_move.opponent)
        if not liberties:  # Their Queen is in hand, or both Queens are surrounded.
            return Shortfall(Message("goal-win-missed"))
        open_hexes = tuple(after.position.board.grid.hexes(liberties))
        return Shortfall(Message("goal-win-gaps-left", gaps=len(open_hexes)), open_hexes=open_hexes)

    def idea(self, action: Action) -> Idea:
        return ideas.attack(self.position, action)


class Draw(Condition):
    """The move must surround both Queens, or bring a position round for the third time."""

    @property
    def aim(self) -> Message:
        return Message("goal-draw")

    @property
    def achievement(self) -> Message:
        return Message("goal-draw-met")

    def is_met(self, after: GameState) -> bool:
        return after.position.result() is Result.DRAW or bool(aftermath(after).repeated_at)

    def shortfall(self, after: GameState) -> Shortfall:
        return Shortfall(Message("goal-draw-missed"))


class Survive(Condition):
    """The move must neither lose, nor leave the opponent a win in one."""

    @property
    def aim(self) -> Message:
        return Message("goal-survive")

    @property
    def achievement(self) -> Message:
        return Message("goal-survive-met")

    def is_met(self, after: GameState) -> bool:
        if result := after.position.result():
            return result is not Result.win_for(self.position.to_move.opponent)
        return not any(winning_actions(after.position))

    def shortfall(self, after: GameState) -> Shortfall:
        if after.position.result():
            return Shortfall(Message("goal-survive-lost"))
        reply = next(winning_actions(after.position))
        voice = Voice(after.position.board, self.position.to_move)
        return Shortfall(Message("goal-survive-missed", piece=voice.kind(reply.piece)), reply=reply)

    def idea(self, action: Action) -> Idea:
        return ideas.defence(self.position, action)


class ShutOut(Condition):
    """The move must leave the opponent nowhere to place a piece."""

    rule = Rule.PLACE_BESIDE_OPPONENT

    @property
    def aim(self) -> Message:
        return Message("goal-shut-out")

    @property
    def achievement(self) -> Message:
        return Message("goal-shut-out-met")

    def is_met(self, after: GameState) -> bool:
        return not has_lost(after) and not moves.placements(after.position)

    def shortfall(self, after: GameState) -> Shortfall:
        position = after.position
        if position.result():
            return ENDS_THE_GAME
        open_hexes = tuple(position.board.grid.hexes(next(iter(moves.placements(position).values()))))
        return Shortfall(Message("goal-shut-out-missed", count=len(open_hexes)), open_hexes=open_hexes)

    def idea(self, action: Action) -> Idea:
        could_place_before = bool(moves.placements(self.position.after(PASS)))
        return Idea(self.position, action, (Fact(MoveEffect.SHUTS_OUT),) if could_place_before else ())


class ForcePass(Condition):
    """The move must leave the opponent nothing to do but pass."""

    rule = Rule.PASS_NOT_ALLOWED

    @property
    def aim(self) -> Message:
        return Message("goal-force-pass")

    @property
    def achievement(self) -> Message:
        return Message("goal-force-pass-met")

    def is_met(self, after: GameState) -> bool:
        return moves.is_legal(after.position, PASS)

    def shortfall(self, after: GameState) -> Shortfall:
        if after.position.result():
            return ENDS_THE_GAME
        return Shortfall(Message("goal-force-pass-missed"), reply=moves.legal_actions(after.position)[0])

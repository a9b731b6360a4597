"""What the coach says during a game: how near the end is, and a move that it would play."""

from random import Random
from typing import NamedTuple

from tutor.coach import idea_words, ideas
from tutor.coach.ideas import Idea, MoveEffect
from tutor.coach.moments import USUAL_TURNS
from tutor.explainer.gist import crowd
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.rules.game import GameState
from tutor.rules.moves import relocated_by
from tutor.rules.pieces import QUEENS, Colour
from tutor.rules.position import PASS, PieceMove, Position
from tutor.rules.wins import winning_actions
from tutor.search.budget import Budget
from tutor.search.direct_attack import fillers, most_direct_action
from tutor.search.opponent import Level, choose
from tutor.search.solver import Solver, turns_in

_MOST_BEFORE_THE_QUEEN = 3  # A side may place this many pieces before its Queen.


class Suggestion(NamedTuple):
    """A move that the coach would play, as its idea."""

    idea: Idea
    turns: int = 0  # The move is proved to force a win in this many turns. With 0, nothing is proved.


def gauge(position: Position, you: Colour | None) -> Words:
    """Return how many of the six hexes round each Queen are filled. A Queen in hand is left out.

    The learner's Queen comes last. With no learner's side, White's comes first.
    """
    voice = Voice(position.board, you)
    gauges = []
    for colour in (you.opponent, you) if you else Colour:
        filled = crowd(position, colour)
        if filled is not None:
            gauges.append(Message("coach-gauge", side=voice.side(colour), dots="●" * filled + "○" * (6 - filled)))
    if len(gauges) == 2:
        return Message("coach-both-gauges", theirs=gauges[0], yours=gauges[1])
    return gauges[0] if gauges else ""


def situation(position: Position, *, is_lesson: bool) -> Words | None:
    """Return what the mover needs to be told, if anything. Outside a lesson, that is only what the rules force."""
    you = position.to_move
    if position.placed(you) == 0:
        return Message("coach-place-a-piece")
    if QUEENS[you] not in position.board.where and position.placed(you) == _MOST_BEFORE_THE_QUEEN:
        return Message("coach-place-the-queen")
    if not is_lesson:
        return None
    if any(winning_actions(position)):
        return Message("coach-can-win-now")
    if threat := ideas.first_threat(position):
        return sentences(Message("coach-careful"), idea_words.threat_words(threat, Voice.of_mover(position)))
    return None


def suggestion(game: GameState, budget: Budget, *, is_lesson: bool = False) -> Suggestion:
    """Return the coach's move. In a lesson it heads straight for the Queen, where a player would often wait and pin."""
    position = game.position
    if line := Solver(budget).winning_line(position, USUAL_TURNS):
        return Suggestion(ideas.attack(position, line[0]), turns_in(line))
    if is_lesson:
        action = most_direct_action(game, Solver(budget))
    else:
        action = choose(game, Level.FIRM, Random(game.ply), budget)
    if ideas.threats(position) and not Solver(budget).action_loses(position, action, 1):
        return Suggestion(ideas.defence(position, action))
    facts = ideas.attack(position, action).facts
    if is_lesson:
        facts = tuple(fact for fact in facts if fact.effect is MoveEffect.FILLS)
    return Suggestion(Idea(position, action, facts))


def hint_words(position: Position, hint: Suggestion, rung: int) -> Words:
    """Return a suggestion's piece on the first rung, and its hex too after that.

    A move that is not proved to win is given as the coach's choice.
    """
    move = hint.idea.action
    if move is None:
        return Message("coach-must-pass")
    piece = Voice.of_mover(position).kind(move.piece)
    how = _how_played(position, move)
    if rung == 1:
        if hint.turns:
            return Message("coach-winning-piece", how=how, piece=piece, turns=hint.turns)
        return Message("coach-chosen-piece", how=how, piece=piece)
    reason = _reason_for(hint.idea, move)
    if hint.turns:
        return sentences(Message("coach-winning-move", how=how, piece=piece, turns=hint.turns), reason)
    return sentences(Message("coach-chosen-move", how=how, piece=piece), reason)


def _how_played(position: Position, move: PieceMove) -> str:
    """Return the key by which a hint's message chooses its verb."""
    if move.piece not in position.board.where:
        return "placement"
    return "relocation" if relocated_by(position, move) else "move"


def _reason_for(idea: Idea, move: PieceMove) -> Words:
    """Return what a suggested move does, or else what it gets ready for. Some moves have no reason to give."""
    mover = idea.position.to_move
    if idea.facts:
        return idea_words.effects(idea, mover)
    leaves_queen_alone = crowd(idea.after, mover.opponent) == crowd(idea.position, mover.opponent)
    if leaves_queen_alone and move.piece in fillers(idea.after.after(PASS)):
        return Message("coach-gets-ready", insect=move.piece.insect)
    return ""

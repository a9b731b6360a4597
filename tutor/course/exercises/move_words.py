"""What every kind of exercise says of a move: its description, the hints that lead to it, and the verdict on it."""

from __future__ import annotations

from tutor.course.exercises.question import Feedback, Hint, Question
from tutor.explainer.gist import Gist, deed, gist
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words
from tutor.language.voice import Voice
from tutor.notation.descriptions import as_label, move_phrase
from tutor.notation.moves import STAR, Proposal
from tutor.notation.typed import Labels
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.moves import relocated_by
from tutor.rules.pieces import Piece
from tutor.rules.position import PieceMove
from tutor.rules.turn import carriers


def label_of(target: Hex | None, labels: Labels) -> str | None:
    """Return the letter or star that a diagram gives a hex, if it gives it one."""
    return next((label for label, labelled in labels.items() if labelled == target), None)


def phrase_with_labels(game: GameState, proposal: Proposal, labels: Labels, voice: Voice | None = None) -> Message:
    """Return a proposal as a phrase, by the letter of its hex if it has one. By default it is said to the mover."""
    position = game.position
    label = label_of(proposal.target, labels) or ""
    is_theirs = proposal.piece is not None and proposal.piece.colour is not position.to_move
    name = (voice or Voice.of_mover(position)).apart
    is_relocation = is_theirs and bool(carriers(position))
    return move_phrase(position.board, proposal, name, is_relocation=is_relocation, label=label)


def say_with_labels(game: GameState, proposal: Proposal, labels: Labels, voice: Voice | None = None) -> Message:
    """Return the same as `phrase_with_labels`, as it stands by itself."""
    return as_label(phrase_with_labels(game, proposal, labels, voice))


def movers_gist(verdict: Verdict) -> Gist:
    """Return the gist of a verdict, said to the side whose move it is."""
    return gist(verdict, verdict.position.to_move)


def in_a_line(verdict: Verdict) -> Words:
    """Return the headline and the sentence of `movers_gist` as one paragraph."""
    return movers_gist(verdict).paragraph


def voice_for_reply(reply: Verdict) -> Voice:
    """Return the voice in which the learner is told of the opponent's move."""
    return Voice(reply.position.board, reply.position.to_move.opponent, is_exact=True)


def reply_words(reply: Verdict) -> Words:
    """Return the sentence that tells the opponent's move, or their pass."""
    return deed(reply, voice_for_reply(reply))


def refused(verdict: Verdict) -> Feedback:
    """Return the feedback on an illegal move."""
    words = movers_gist(verdict)
    return Feedback(False, words.headline, words.sentence, verdict, broke=verdict.rule)


def game_ended(verdict: Verdict, after: GameState, *, is_right: bool) -> Feedback:
    """Return the feedback on a move that ends the game. Only a right move stays on the board."""
    words = movers_gist(verdict)
    return Feedback(is_right, words.headline, words.sentence, verdict, game=after if is_right else None)


def move_hints(question: Question, idea: Hint, answer: Proposal) -> list[Hint]:
    """Return the ladder of hints to a move: the idea, the piece, the hex, and the answer with its explanation."""
    ladder = [idea]
    hexes: tuple[Hex, ...] = ()
    if answer.piece is not None:
        ladder.append(_piece_hint(question, answer.piece, answer.target))
        if answer.target is not None:
            ladder.append(_hex_hint(question, answer.piece, answer.target))
        hexes = ladder[-1].hexes
    return [*ladder, Hint(_answer_words(question, answer), hexes, explain(question.game, answer), is_answer=True)]


def _piece_hint(question: Question, piece: Piece, target: Hex | None) -> Hint:
    position = question.game.position
    name = question.voice.name(piece)
    if piece not in position.board.where:
        return Hint(Message("hint-piece-in-hand", piece=name))
    source = position.board.where[piece]
    if target is not None and relocated_by(position, PieceMove(piece, target)):
        return Hint(Message("hint-relocate-piece", piece=name), (source,))
    return Hint(Message("hint-use-piece", piece=name), (source,))


def _hex_hint(question: Question, piece: Piece, target: Hex) -> Hint:
    name = question.voice.name(piece)
    if target == question.labels.get(STAR):
        return Hint(Message("hint-put-on-star", piece=name), (target,))
    return Hint(Message("hint-put-on-mark", piece=name), (target,))


def _answer_words(question: Question, answer: Proposal) -> Message:
    if answer.piece is not None and answer.target is None and answer.anchor is None:
        return Message("hint-answer-where", piece=question.voice.apart(answer.piece))
    return Message("hint-answer-move", move=phrase_with_labels(question.game, answer, question.labels))

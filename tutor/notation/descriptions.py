"""This module puts a move or a hex into words, so that the user can see what was understood."""

from __future__ import annotations

from collections.abc import Callable

from tutor.language.message import Message
from tutor.language.voice import PieceName, full_name
from tutor.notation.moves import STAR, Proposal, locate
from tutor.rules.board import Board
from tutor.rules.pieces import Piece

Namer = Callable[[Piece], PieceName]


def say_label(label: str) -> Message:
    """Return the name of a hex that a diagram gives a letter or a star."""
    return Message("named-hex", letter=label, is_star=label == STAR)


def say_place(board: Board, proposal: Proposal, name: Namer = full_name) -> Message:
    """Return a proposal's target in words, such as "east of Black's Queen"."""
    place = locate(board, proposal, by_sight=True)
    if place is None:
        return Message("place-empty-table")
    if not place.legs:
        if proposal.piece is not None and board.where.get(proposal.piece) == proposal.target:
            return Message("place-own-hex")
        return Message("place-on-top", under=name(board.stacks[board.where[place.anchor]][-1]))
    count, direction = place.legs[0]
    if len(place.legs) == 1 and count == 1:
        return Message("place-beside", direction=direction, anchor=name(place.anchor))
    legs = tuple(Message("place-leg", count=count, direction=direction) for count, direction in place.legs)
    return Message("place-further", legs=legs, anchor=name(place.anchor))


def move_phrase(
    board: Board, proposal: Proposal, name: Namer = full_name, *, is_relocation: bool = False, label: str = ""
) -> Message:
    """Return a proposal in words that can stand inside a sentence, such as "move your Ant to X".

    `label` is the letter or star that a diagram gives the target, if it has one.
    """
    piece, target, anchor = proposal
    if piece is None:
        return Message("move-pass")
    if target is None and anchor:
        return Message("move-by-missing-piece", piece=name(piece), anchor=name(anchor))
    if target is None:
        return Message("move-where", piece=name(piece))
    is_labelled = bool(label) and target not in board.stacks
    if piece not in board.where and is_labelled:
        return Message("move-place-on-named-hex", piece=name(piece), hex=say_label(label))
    if piece not in board.where:
        return Message("move-place", piece=name(piece), place=say_place(board, proposal, name))
    if is_labelled:
        return Message("move-to-named-hex", piece=name(piece), hex=say_label(label), is_relocation=is_relocation)
    if target == board.where[piece]:
        return Message("move-nowhere", piece=name(piece), is_relocation=is_relocation)
    place = say_place(board, proposal, name)
    if target in board.stacks:
        return Message("move-onto", piece=name(piece), place=place, is_relocation=is_relocation)
    return Message("move-to-hex", piece=name(piece), place=place, is_relocation=is_relocation)


def as_label(phrase: Message) -> Message:
    """Return a move's phrase as it stands by itself, with no full stop."""
    return Message("move-as-label", move=phrase)


def as_question(phrase: Message, proposal: Proposal) -> Message:
    """Return a move's phrase as a question about it, such as "Move your Ant to X?"."""
    is_a_question = not proposal.is_action and proposal.anchor is None
    return Message("move-as-question", move=phrase, is_a_question=is_a_question)


def say_proposal(board: Board, proposal: Proposal) -> Message:
    """Return a proposal as it was understood, with every piece named in full."""
    return as_label(move_phrase(board, proposal))

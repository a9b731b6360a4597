"""The panel of each stage of a doubt that comes before its ruling."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tutor.activities.core.panel import Commands, Option, Panel, giving
from tutor.activities.core.screen_words import game_type_words
from tutor.activities.core.view import Focus, Role, Text
from tutor.explainer.doubts import steps
from tutor.explainer.doubts.doubt import Doubt, Stage
from tutor.explainer.doubts.questions import NO, Facts, Question, Topic
from tutor.explainer.doubts.wording import label_of, name_of, prompt_of
from tutor.language.message import Message
from tutor.rules.connectivity import pinned_pieces
from tutor.rules.pieces import BASE, FULL, GAME_TYPES, Insect

HEADING = Message("home-why-not")


def laying_panel(doubt: Doubt, *, is_erasing: bool, switch: Callable[[], object]) -> Panel:
    """Return the panel for laying tiles. Like the others here, its options and commands give a changed doubt."""
    done = partial(steps.with_shape_done, doubt)
    options = [
        Option("propose", Message("doubt-done"), done),
        Option("erase", Message("doubt-switch", is_erasing=is_erasing), switch),
    ]
    text = [Text(Message("doubt-erase"), Role.PROMPT)]
    if not is_erasing:
        text = [Text(Message("doubt-lay"), Role.PROMPT), Text(Message("doubt-lay-note"))]
    return Panel(
        HEADING,
        text,
        options,
        {"propose": done},
        focus=Focus.BOARD,
        featured=["propose", "undo"],
        labels={"propose": Message("doubt-done")},
        status=Message("doubt-tile-count", count=len(doubt.tiles)),
        help_topic="shape",
    )


def prompt_panel(doubt: Doubt, facts: Facts) -> Panel:
    """Return the panel that asks for the next thing about the move."""
    if doubt.stage is Stage.PIECE:
        return _piece_panel(doubt)
    if doubt.stage is Stage.INSECT:
        return _insect_panel(doubt)
    if facts.open_question is None:
        prompt = Text(Message("doubt-where", piece=name_of(doubt.piece)), Role.PROMPT)
        return Panel(HEADING, [prompt], focus=Focus.BOARD, featured=["undo"], help_topic="shape")
    return _question_panel(doubt, facts, facts.open_question)


def _piece_panel(doubt: Doubt) -> Panel:
    pins = Message("doubt-pins", count=len(pinned_pieces(doubt.board())))
    options = [
        Option("new", Message("doubt-new-piece"), giving(steps.with_piece(doubt, None))),
        Option("shape", Message("doubt-change-shape"), giving(steps.back_at_the_shape(doubt))),
    ]
    text = [Text(Message("doubt-which-piece"), Role.PROMPT), Text(pins)]
    return Panel(HEADING, text, options, focus=Focus.BOARD, featured=["share"], help_topic="shape")


def _insect_panel(doubt: Doubt) -> Panel:
    options = []
    commands: Commands = {}
    for insect in steps.possible_insects(doubt):
        choose = partial(steps.with_insect, doubt, insect)
        options.append(Option(f"insect-{insect}", Message("doubt-insect", insect=insect), choose, emblem=insect))
        commands[f"take-{insect}"] = choose
    if doubt.source is not None and doubt.heights[doubt.source] > 1 and not doubt.is_buried:
        options.append(Option("buried", Message("doubt-buried"), giving(doubt._replace(is_buried=True))))
    if doubt.source is not None and not doubt.is_theirs:
        options.append(Option("theirs", Message("doubt-theirs"), giving(doubt._replace(is_theirs=True))))
    prompt = Text(Message("doubt-which-insect", is_theirs=doubt.is_theirs), Role.PROMPT)
    return Panel(HEADING, [prompt], options, commands, featured=["undo"], help_topic="shape")


def _question_panel(doubt: Doubt, facts: Facts, question: Question) -> Panel:
    prompt, note = prompt_of(question)
    options = game_type_choices(doubt)
    if question.topic is not Topic.EXPANSIONS:
        options = [_answer_option(doubt, facts, question, answer) for answer in question.answers]
    return Panel(HEADING, [Text(prompt, Role.PROMPT), Text(note)], options, featured=["undo"], help_topic="shape")


def _answer_option(doubt: Doubt, facts: Facts, question: Question, answer: str) -> Option:
    names_insect = question.topic in (Topic.TOUCHED, Topic.CARRIER) and answer != NO
    return Option(
        f"answer-{len(facts.asked) + 1}-{answer}",  # With its number in the id, a double tap cannot answer the next.
        label_of(doubt, facts, question, answer),
        partial(steps.with_answer, doubt, answer),
        emblem=Insect(answer) if names_insect else None,
    )


def game_type_choices(doubt: Doubt) -> list[Option]:
    """Return an option for each type of game, which gives the same doubt in that game. The usual ones come first."""
    return [
        Option(str(game_type), game_type_words(game_type), giving(doubt._replace(game_type=game_type)))
        for game_type in dict.fromkeys((BASE, FULL, *GAME_TYPES))
    ]

"""A worksheet as pictures and words: each question, its answer, and the reference card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from tutor.course.contents import Course
from tutor.course.exercises.moving import say_with_labels
from tutor.course.exercises.question import ChoiceQuestion, Feedback, MarkQuestion, MoveQuestion, Question
from tutor.course.pages import Page
from tutor.course.reference import articles
from tutor.course.selection import CARD, select
from tutor.explainer.routine import explain
from tutor.explainer.wording.phrases import counted, listed, sentences
from tutor.explainer.wording.status import tall_stacks
from tutor.explainer.wording.steps import TITLES
from tutor.notation.moves import Proposal
from tutor.rules.ids import FIVE_STEPS
from tutor.rules.pieces import QUEENS, Insect
from tutor.scenes.exercises import feedback_scene, question_scene
from tutor.scenes.findings import LANDING, verdict_scene
from tutor.scenes.naming import beside
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene

_CARD_RULES = ("goal", "placing", "queen-timing", "slide", "pinned")


class Item(NamedTuple):
    scene: Scene
    prompt: str
    say: str
    facts: str  # the side to move, and what else the picture does not show
    options: tuple[str, ...]
    how: str  # to answer it
    answer_scene: Scene
    answer: str


class Card(NamedTuple):
    insects: dict[Insect, str]
    steps: list[str]
    rules: dict[str, str]


class Sheet(NamedTuple):
    title: str
    seed: int
    items: list[Item]
    card: Card | None


def sheet_of(course: Course, wanted: Sequence[str | Path], count: int | None, seed: int) -> Sheet:
    titles, pages = select(course, [one for one in wanted if one != CARD], count, Random(seed))
    card = Card(
        {insect: articles()[insect.word.lower()].text for insect in Insect},
        [TITLES[step].partition(" ")[2] for step in FIVE_STEPS],
        {articles()[name].title: articles()[name].text for name in _CARD_RULES},
    )
    is_secret = any(page.id == "drill" for page in pages)  # a rule's name would give its answers away
    title = "Hive: know the rules" if is_secret or titles[3:] else f"Hive: {listed(titles)}" if titles else "Hive"
    return Sheet(title, seed, list(map(_item, pages)), card if CARD in wanted else None)


def _item(page: Page) -> Item:
    assert page.exercise is not None
    question, prompt = page.exercise.question, page.ask or page.exercise.question.prompt
    options = question.options if isinstance(question, ChoiceQuestion) else ()
    how = (
        "Why?"
        if options
        else "Circle them. How did you know?"
        if isinstance(question, MarkQuestion)
        else "Draw an arrow. Why does it work?"
    )
    answer_scene, answer = _answer(question)
    facts = sentences(*_facts(page, question))
    scene = question_scene(at_rest(page.game), question, (), None).lettered(page.labels)
    return Item(
        beside(scene, " ".join([prompt, page.say, facts, *options])),
        prompt,
        page.say,
        facts,
        options,
        how,
        beside(replace(answer_scene, is_focused=False).lettered(page.labels), answer),
        answer,
    )


def _facts(page: Page, question: Question) -> Iterator[str]:
    position, moved = page.game.position, page.game.action.piece if page.game.action else page.game.position.last_moved
    mover = position.to_move
    yield f"You are {mover.word}, to move."
    if moved:
        yield f"Dot: {'moved' if position.last_moved else 'placed'} last."
    yield from tall_stacks(position.board, 2)
    is_in_hand = question.shown and question.shown.piece not in position.board.where
    for colour in (mover, mover.opponent):
        matters = question.search_plies or (colour is mover and (isinstance(question, MoveQuestion) or is_in_hand))
        if (matters and (page.exercise and page.exercise.kind != "star")) or QUEENS[colour] not in position.board.where:
            counts = Counter(piece.insect.word for piece in position.hand(colour))
            hand = ", ".join(word if count == 1 else f"{word} ×{count}" for word, count in counts.items())
            yield f"{colour.word}'s hand: {hand or 'empty'}."


def _answer(question: Question) -> tuple[Scene, str]:
    first, *others = question.solutions()
    feedback = question.grade(first)
    if isinstance(first, Proposal):
        more = f"{counted(len(others), 'other first move')} would do too." if others else ""
        return verdict_scene(explain(question.game, first)), sentences(*_line(question, first, feedback), more)
    if isinstance(first, frozenset):
        scene = question_scene(at_rest(question.game), question, (), None).marked(dict.fromkeys(first, LANDING))
        return scene, sentences(f"{len(first)} to circle, ticked here." if first else "There are none.", feedback.text)
    assert isinstance(question, ChoiceQuestion)
    scene = feedback_scene(question, replace(feedback, then=None), knows_pins=True) or at_rest(question.game)
    wrong = (question.grade(index) for index in range(len(question.options)))
    others_fail = (f"{question.options[index]}: {one.text}" for index, one in enumerate(wrong) if one.broke)
    return scene, sentences(f"{question.options[first].rstrip('.')}.", feedback.text, *others_fail)


def _line(question: Question, move: Proposal, feedback: Feedback) -> Iterator[str]:
    yield f"{say_with_labels(question.game, move, question.labels)}."
    yield feedback.text
    if (then := feedback.then) and isinstance(onward := then.solutions()[0], Proposal):
        yield "Then:"
        yield from _line(then, onward, then.grade(onward))

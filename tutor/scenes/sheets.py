"""A worksheet as pictures and words: each question, its answer, and the reference card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from tutor.coach import idea_words
from tutor.course.exercises.lines import LineQuestion, Stage
from tutor.course.exercises.move_words import in_a_line, say_with_labels
from tutor.course.exercises.question import (
    Answer,
    ChoiceQuestion,
    Exercise,
    Feedback,
    MarkQuestion,
    MoveQuestion,
    Question,
)
from tutor.course.files.contents import Course
from tutor.course.files.pages import Page
from tutor.course.files.reference import articles, topic_of_way
from tutor.course.generate.selection import CARD, select
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.phrases import counted, listed, sentences, uncapital
from tutor.explainer.wording.status import last_turn, tall_stacks
from tutor.explainer.wording.steps import TITLES
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.rules.ids import FIVE_STEPS
from tutor.rules.pieces import QUEENS, Insect
from tutor.scenes.exercises import feedback_scene, question_scene
from tutor.scenes.findings import verdict_scene
from tutor.scenes.marks import LANDING, REFUSED
from tutor.scenes.naming import beside
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene

_MOST_NAMED = 2  # other solutions
_CARD_RULES = ("goal", "placing", "queen-timing", "one-hive", "bridge", "pinned", "slide")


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
        [(articles()[name].title, articles()[name].text) for name in _CARD_RULES],
    )
    is_secret = any(page.id == "drill" for page in pages)  # a rule's name would give its answers away
    title = "Hive: know the rules" if is_secret or titles[3:] else f"Hive: {listed(titles)}" if titles else "Hive"
    return Sheet(title, seed, list(map(_item, pages)), card if CARD in wanted else None)


def _item(page: Page) -> Item:
    assert page.exercise is not None
    question, prompt = page.exercise.question, page.ask or page.exercise.question.prompt
    options = tuple(option.label for option in question.options) if isinstance(question, ChoiceQuestion) else ()
    how = (
        "Why?"
        if options
        else "Circle them. How did you know?"
        if isinstance(question, MarkQuestion)
        else "Draw your answer. Why does it work?"
    )
    answer_scene, answer = _answer(page.exercise)
    is_picked_out = isinstance(question, MarkQuestion) and bool(question.wanted) and not question.takes_empty_hexes
    facts = sentences(*_facts(page, question))
    scene = question_scene(Scene(page.game.position.board), question, (), None).lettered(page.labels)
    return Item(
        beside(scene, [prompt, page.say, facts, *options]),
        prompt,
        page.say,
        facts,
        options,
        how,
        beside(replace(answer_scene, is_focused=is_picked_out).lettered(page.labels), [answer]),
        answer,
    )


def _facts(page: Page, question: Question) -> Iterator[str]:
    position, mover = page.game.position, page.game.position.to_move
    yield f"You are {mover.word}, to move."
    yield last_turn(position)
    yield from tall_stacks(position.board, 2)
    is_in_hand = question.shown and question.shown.piece not in position.board.where
    for colour in (mover, mover.opponent):
        matters = question.search_plies or (colour is mover and (isinstance(question, MoveQuestion) or is_in_hand))
        if (matters and (page.exercise and page.exercise.kind != "star")) or QUEENS[colour] not in position.board.where:
            counts = Counter(piece.insect.word for piece in position.hand(colour))
            hand = ", ".join(word if count == 1 else f"{word} ×{count}" for word, count in counts.items())
            yield f"{colour.word}'s hand: {hand or 'empty'}."


def _answer(exercise: Exercise) -> tuple[Scene, str]:
    question, kind = exercise.question, exercise.kind
    if isinstance(question, LineQuestion):  # paper asks for the first goal alone
        question = replace(question, stages=(Stage(question.stages[0].goal),))
    first, *others = question.solutions()
    feedback = question.grade(first)
    if isinstance(first, Proposal):
        words = sentences(*_line(question, first, feedback, question.voice), *_other_moves(question, others, feedback))
        return verdict_scene(explain(question.game, first)), words
    if isinstance(question, MarkQuestion):
        needed = question.needed
        scene = question_scene(Scene(question.game.position.board), question, (), None).marked(
            dict.fromkeys(needed, LANDING)
        )
        count = f"{len(needed)} to circle, ticked here." if needed else "There are none."
        words = sentences(count, feedback.text or _why_marked(kind, feedback))
        if needed and (trap := _trap(exercise)) and trap.proposal.target:
            scene = scene.marked({trap.proposal.target: REFUSED})
            words = sentences(words, f"Not the hex with ×: {uncapital(in_a_line(trap))}")
        return replace(scene, shows_border=False), words
    assert isinstance(question, ChoiceQuestion) and isinstance(first, int)
    scene = feedback_scene(question, replace(feedback, then=None), knows_pins=True) or at_rest(question.game)
    wrong = (question.grade(index) for index in range(len(question.options)))
    others_fail = (f"{question.options[index].label}? No. {one.text}" for index, one in enumerate(wrong) if one.broke)
    verdict = feedback.explanation if kind == "judge" else None
    is_free = verdict is not None and verdict.legal and verdict.lift is not None
    free = "Lifting the piece leaves the hive in one group." if is_free else ""
    answer = f"{'Answer: ' if kind == 'quiz' else ''}{question.options[first].label.rstrip('.')}."
    return scene, sentences(answer, free, feedback.text, *others_fail)


def _trap(exercise: Exercise) -> Verdict | None:
    """Of a piece's landings: the nearest empty hex that the exercise's rule keeps it from."""
    game, shown = exercise.question.game, exercise.question.shown
    board = game.position.board
    if exercise.kind != "landings" or not shown or not exercise.rule or shown.piece not in board.where:
        return None
    nearest_first = sorted(board.border(), key=board.where[shown.piece].distance)
    tries = (explain(game, Proposal(shown.piece, at)) for at in nearest_first)
    return next((one for one in tries if one.mistake is exercise.rule), None)


def _why_marked(kind: str, feedback: Feedback) -> str:
    verdict = feedback.explanation
    if kind == "pins" or verdict is None:
        return "Lift any one of these, and the hive splits. With any other lifted, it stays whole."
    if not verdict.legal:
        return in_a_line(verdict)
    ways = (articles()[topic_of_way(one.way)] for one in verdict.findings if one.landings)
    return sentences(*(f"{one.title}: {one.text.partition('. ')[0].rstrip('.')}." for one in dict.fromkeys(ways)))


def _other_moves(question: Question, others: Sequence[Answer], feedback: Feedback) -> Iterator[str]:
    moves = [say_with_labels(question.game, one, question.labels) for one in others if isinstance(one, Proposal)]
    yield from (f"{'Or begin' if feedback.then else 'Or'}: {move}." for move in moves[:_MOST_NAMED])
    if moves[_MOST_NAMED:]:
        yield f"{counted(len(moves) - _MOST_NAMED, 'more move')} would do too."


def _line(question: Question, move: Proposal, feedback: Feedback, voice: Voice) -> Iterator[str]:
    """Each move with its hex. `voice` is that of the one board that is printed."""
    yield f"{say_with_labels(question.game, move, question.labels, voice)}."
    then, reply = feedback.then, feedback.reply
    if not then or not isinstance(onward := then.solutions()[0], Proposal):
        yield feedback.text
        return
    if reply:
        yield idea_words.describe(feedback.idea, voice.you) if feedback.idea else ""
        theirs = say_with_labels(question.game.after(move.action), reply.proposal, question.labels, voice)
        yield f"If they {uncapital(theirs)}, then:"
    else:
        yield "Then:"
    yield from _line(then, onward, then.grade(onward), voice)

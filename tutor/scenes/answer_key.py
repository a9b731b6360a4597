"""The key of a worksheet gives each exercise's answer, as a picture and a paragraph."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.coach import idea_words
from tutor.course.exercises.kinds import ExerciseKind
from tutor.course.exercises.lines import LineQuestion, Stage
from tutor.course.exercises.move_words import in_a_line, phrase_with_labels
from tutor.course.exercises.question import ChoiceQuestion, Exercise, Feedback, MarkQuestion, Question
from tutor.course.files.reference import articles, topic_of_way
from tutor.explainer.routine import explain
from tutor.explainer.verdict import Verdict
from tutor.language.message import Message, Words, sentences
from tutor.language.voice import Voice
from tutor.notation.moves import Proposal
from tutor.scenes.exercises import feedback_scene, question_scene
from tutor.scenes.findings import verdict_scene
from tutor.scenes.marks import LANDING, REFUSED
from tutor.scenes.naming import as_written
from tutor.scenes.positions import at_rest
from tutor.scenes.scene import Scene

_MOST_OTHER_MOVES = 2  # Further solutions are only counted.
_SHORT_ARTICLES = {  # The lookup says more of these ways of moving than a key has room for.
    "queen": Message("key-way-queen"),
    "placing": Message("key-way-placing"),
    "relocating": Message("key-way-relocating"),
}


class WorkedAnswer(NamedTuple):
    """A worked answer shows and tells one solution, with its reason."""

    scene: Scene
    words: Words


def worked_answer(exercise: Exercise) -> WorkedAnswer:
    """Return what the key gives for an exercise."""
    question = exercise.question
    if isinstance(question, MarkQuestion):
        return _marks_answer(exercise, question)
    if isinstance(question, ChoiceQuestion):
        return _choice_answer(exercise.kind, question)
    if isinstance(question, LineQuestion):  # Paper asks for the first goal alone.
        question = replace(question, stages=(Stage(question.stages[0].goal),))
    return _move_answer(question)


def _move_answer(question: Question) -> WorkedAnswer:
    first, *others = (move for move in question.solutions() if isinstance(move, Proposal))
    feedback = question.grade(first)
    words = sentences(
        *_line(question, first, feedback, question.voice),
        *_other_moves(question, others, is_beginning=feedback.then is not None),
    )
    return WorkedAnswer(verdict_scene(explain(question.game, first)), words)


def _line(question: Question, move: Proposal, feedback: Feedback, voice: Voice) -> Iterator[Words]:
    """Yield the sentences that tell each move of a solution. `voice` is that of the one board that is printed."""
    yield Message("key-move", move=phrase_with_labels(question.game, move, question.labels, voice))
    following = feedback.then
    onward = following.solutions()[0] if following else None
    if following is None or not isinstance(onward, Proposal):
        yield feedback.text
        return
    if feedback.reply:
        if feedback.idea:
            yield idea_words.describe(feedback.idea, voice.you)
        reply = phrase_with_labels(question.game.after(move.action), feedback.reply.proposal, question.labels, voice)
        yield Message("key-if-they-reply", move=reply)
    else:
        yield Message("key-then")
    yield from _line(following, onward, following.grade(onward), voice)


def _other_moves(question: Question, moves: Sequence[Proposal], *, is_beginning: bool) -> Iterator[Message]:
    """Yield the sentences that tell of the other solutions."""
    for move in moves[:_MOST_OTHER_MOVES]:
        phrase = phrase_with_labels(question.game, move, question.labels)
        yield Message("key-other-move", move=phrase, is_beginning=is_beginning)
    if len(moves) > _MOST_OTHER_MOVES:
        yield Message("key-more-moves", count=len(moves) - _MOST_OTHER_MOVES)


def _marks_answer(exercise: Exercise, question: MarkQuestion) -> WorkedAnswer:
    needed = question.needed
    feedback = question.grade(question.wanted)
    scene = question_scene(Scene(question.game.position.board), question, (), None)
    scene = replace(scene.marked(dict.fromkeys(needed, LANDING)), shows_border=False)
    count = Message("key-to-circle", count=len(needed)) if needed else Message("key-none-to-circle")
    words = sentences(count, feedback.text or _why_marked(exercise.kind, feedback.explanation))
    trap = _trap(exercise) if needed else None
    if trap and trap.proposal.target:
        scene = scene.marked({trap.proposal.target: REFUSED})
        words = sentences(words, Message("key-trap", reason=in_a_line(trap)))
    return WorkedAnswer(scene, words)


def _why_marked(kind: ExerciseKind, verdict: Verdict | None) -> Words:
    """Return the reason for the right marks, where the feedback on them gives none."""
    if kind is ExerciseKind.PINS or verdict is None:
        return Message("key-pins")
    if not verdict.legal:
        return in_a_line(verdict)
    topics = dict.fromkeys(topic_of_way(finding.way) for finding in verdict.findings if finding.landings)
    ways = (articles()[topic] for topic in topics)
    return sentences(*(Message("key-way", title=way.title, text=_SHORT_ARTICLES.get(way.id, way.text)) for way in ways))


def _trap(exercise: Exercise) -> Verdict | None:
    """Return, for a question on a piece's landings, the nearest hex that the exercise's rule keeps the piece from."""
    game = exercise.question.game
    shown = exercise.question.shown
    board = game.position.board
    if exercise.kind is not ExerciseKind.LANDINGS or not exercise.rule or not shown or shown.piece not in board.where:
        return None
    nearest_first = sorted(board.border(), key=board.where[shown.piece].distance)
    verdicts = (explain(game, Proposal(shown.piece, at)) for at in nearest_first)
    return next((verdict for verdict in verdicts if verdict.mistake is exercise.rule), None)


def _choice_answer(kind: ExerciseKind, question: ChoiceQuestion) -> WorkedAnswer:
    right = question.solutions()[0]
    assert isinstance(right, int)
    feedback = question.grade(right)
    label = question.options[right].label
    has_stop = as_written(label).endswith(".")  # An author may have written an option as a whole sentence.
    parts: list[Words] = [Message("key-option", option=label, is_quiz=bool(feedback.option), has_stop=has_stop)]
    verdict = feedback.explanation
    if kind is ExerciseKind.JUDGE and verdict and verdict.legal and verdict.lift:
        parts.append(Message("key-not-pinned"))
    parts.append(feedback.text)
    for index, option in enumerate(question.options):
        correction = question.grade(index)
        if correction.broke:
            parts += [Message("key-wrong-option", option=option.label), correction.text]
    scene = feedback_scene(question, replace(feedback, then=None), knows_pins=True) or at_rest(question.game)
    return WorkedAnswer(scene, sentences(*parts))

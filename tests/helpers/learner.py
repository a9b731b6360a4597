"""Working a session with no face: by events and views alone."""

import json
import pickle
from functools import partial
from random import Random

from tests.helpers.course import COURSE
from tests.helpers.views import as_json, in_words
from tutor.activities.core import effects
from tutor.activities.core.context import Context
from tutor.activities.core.events import Chose, ChoseHex, ChosePiece, Failed, Found, Tick, Typed
from tutor.activities.session import Session
from tutor.course.exercises.question import ChoiceQuestion, MarkQuestion
from tutor.drawing.files import file_text
from tutor.errors import TutorError
from tutor.notation.saving import save
from tutor.progress.storage.journal import Journal
from tutor.search.budget import Budget


def travelled(value):
    """As it would arrive in another process."""
    return pickle.loads(pickle.dumps(value))


def outcome(job, *arguments):
    try:
        return Found(job(*arguments))
    except TutorError as error:
        return Failed(error)


class Learner:
    def __init__(self, start=None, *, course=COURSE, journal=None, seed=1, is_patient=True, **options):
        """One who is not patient leaves each search waiting until `finish_search`."""
        self.journal, self.is_patient = journal or Journal(), is_patient
        self.session = Session(
            Context(course, self.journal, Random(seed), **{"is_animated": False} | options), self.journal
        )
        self.notices, self.search, self.wait, self.clipboard = [], None, None, ""
        self.download = None
        self._carry_out(self.session.start(start))

    def send(self, event):
        self._carry_out(self.session.handle(event))

    def go(self, place):
        self._carry_out(self.session.go(place))

    def _carry_out(self, asked):
        for effect in asked:
            match effect:
                case effects.Search(job):
                    self.search = job
                case effects.Wait():
                    self.wait = effect.seconds_in(self.session.context.language)
                case effects.Notify(message):
                    self.notices += [self.session.context.language.text(message)] if message else []
                case effects.Copy(text):
                    self.clipboard = self.session.context.language.text(text)
                case effects.ReadFiles(job):
                    self.send(outcome(job))
                case effects.SaveFile(path, content, overwrite):
                    text = file_text(content, self.session.context.language)
                    self.send(outcome(partial(save, path, text, overwrite=overwrite)))
                case effects.Download():
                    self.download = effect
        if self.search and self.is_patient:
            self.finish_search()

    def finish_search(self):
        job, self.search = self.search, None
        self.send(travelled(outcome(travelled(job), Budget())))

    def tick(self):
        assert self.wait
        self.wait = None
        self.send(Tick())

    @property
    def activity(self):
        return self.session.activity

    @property
    def view(self):
        view = in_words(self.session.view(), self.session.context.language)
        return view.dialog or view

    @property
    def board(self):
        return self.session.view().picture.scene.board

    @property
    def said(self):
        view = self.view
        paragraphs = (part for text in view.text for part in (text.lead, text.words))
        return " ".join(filter(None, [view.heading, view.achievement and view.achievement.title, *paragraphs]))

    @property
    def labels(self):
        return [choice.label for choice in self.view.choices]

    def as_json(self):
        return json.dumps(as_json(in_words(self.session.view(), self.session.context.language)))

    def can(self, name):
        return any(command.id == name and command.is_enabled for command in self.view.commands)

    def do(self, *names, at=None):
        for name in names:
            assert self.can(name), (name, self.view.commands)
            self.send(Chose(name, at))

    def pick(self, *labels):
        for label in labels:
            found = [one for one in (*self.view.choices, *self.view.listing) if label in one.label and one.id]
            assert found, (label, self.labels)
            self.send(Chose(found[0].id))

    def type(self, text):
        self.send(Typed(text))

    def propose(self, proposal):
        piece, target, _ = proposal
        if piece is None:
            return self.do("pass")
        board = getattr(self.activity, "task_attempt", self.activity).table.position.board
        self.send(ChoseHex(board.where[piece]) if piece in board.where else ChosePiece(piece))
        if target and target == board.where.get(piece):
            self.send(ChoseHex(target))
            return self.pick("goes nowhere")
        return self.send(ChoseHex(target)) if target else self.do("where", at=board.where.get(piece))

    def finish_walk(self):
        while self.can("walk-back"):
            self.do("walk-done" if self.can("walk-done") else "walk-verdict")

    @property
    def question(self):
        return self.activity.task_attempt.question

    def answer(self, answer):
        question = self.question
        if isinstance(question, ChoiceQuestion):
            self.send(Chose(self.view.choices[answer].id))
        elif isinstance(question, MarkQuestion):
            for at in answer ^ self.activity.task_attempt.marked:
                self.send(ChoseHex(at))
            self.do("check")
        else:
            self.propose(answer)
        self.finish_walk()

    def solve(self):
        while question := self.question:
            self.answer(question.solutions()[0])
            assert self.question is not question

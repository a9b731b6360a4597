"""This module makes the result of the rules exam: which rules were wrong, and which lessons can be skipped."""

from tutor.activities.core import places
from tutor.activities.core.effects import Go, Leave, MarkDone, Notify, Outbox, Remember
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Role, Text
from tutor.course.files.contents import Course
from tutor.course.files.lesson import Lesson
from tutor.course.generate.exam import skippable
from tutor.explainer.wording.refusals import title
from tutor.language.message import Message
from tutor.progress.record.exam_paper import ExamPaper, Mark
from tutor.progress.summary.standing import is_finished, skipped_note


def result_panel(paper: ExamPaper, course: Course, done: set[str], out: Outbox) -> Panel:
    """Return the result of a finished exam."""
    text = [Text(Message("exam-result", right=paper.score.right, total=paper.score.total), Role.PROMPT)]
    if skipped := paper.marks.count(Mark.SKIPPED):
        text.append(Text(Message("exam-skipped", count=skipped)))
    if helped := paper.marks.count(Mark.HELPED):
        text.append(Text(Message("exam-helped", count=helped)))
    options = _wrong_rule_rows(paper, out)
    if lessons := skippable(course, paper.known_rules):
        if options:
            options.append(Option("", ""))
        options += _skippable_lesson_rows(lessons, done, out)
    return Panel(Message("exam-title"), text, options, {"back": out.asking(Leave())})


def _wrong_rule_rows(paper: ExamPaper, out: Outbox) -> list[Option]:
    rules = sorted(paper.rules_marked(Mark.WRONG))
    rows = [Option(rule, title(rule), out.asking(Go(places.Lookup(rule))), Role.WRONG) for rule in rules]
    return [Option("", Message("exam-wrong-rules")), *rows] if rows else []


def _skippable_lesson_rows(lessons: list[Lesson], done: set[str], out: Outbox) -> list[Option]:
    marking = [MarkDone(lesson.key) for lesson in lessons]
    noting = [Remember(skipped_note(lesson), "yes") for lesson in lessons if not is_finished(lesson, done)]
    notice = Notify(Message("exam-marked-finished", count=len(lessons)), is_warning=False)
    rows = [
        Option("", Message("exam-skippable-lessons")),
        Option(
            "skip", Message("exam-mark-finished", count=len(lessons)), out.asking(*marking, *noting, notice, Leave())
        ),
    ]
    for lesson in lessons:
        label = Message("exam-skippable-lesson", lesson=lesson.title)
        rows.append(Option(lesson.id, label, out.asking(Go(places.Lesson(lesson.id)))))
    return rows

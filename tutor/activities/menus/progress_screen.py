"""The progress screen, which says what was done lately and what to do next. The detail is a step further."""

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.places import Menu, Place
from tutor.activities.core.view import Layout, Role, Shape, Text
from tutor.activities.menus.carry_on import TODAYS_PRACTICE, Onward, lesson_to_take
from tutor.activities.menus.exporting import can_export, transfer_label
from tutor.activities.review.kept_ideas import idea_totals
from tutor.activities.review.study import idea_to_study
from tutor.coach.turning.words import title as idea_title
from tutor.explainer.wording.refusals import title
from tutor.language.message import Message, Words
from tutor.progress.summary.due import is_practice_done_today, topics_due
from tutor.progress.summary.lately import WEEK, work_of_last
from tutor.progress.summary.shares import lessons_finished, puzzles_solved
from tutor.progress.summary.standing import (
    LAST_LESSON_NOTE,
    Mastery,
    RuleRecord,
    Share,
    mastery,
    next_lesson,
    rule_to_practise,
)
from tutor.rules.ids import Rule
from tutor.rules.pieces import Insect

_DRILL_LENGTH = 5
_MOST_LESSONS_NAMED = 2


def progress_screen(context: Context, _: Menu) -> Activity:
    """Return the progress screen."""
    return ChoiceList(partial(_panel, context), Layout.MENU)


def _panel(context: Context, out: Outbox) -> Panel:
    done = context.progress.done()
    rules = mastery(context.progress.attempts())
    options = [
        _most_useful(context, done, rules).banner(out),
        *_from_games(context, out),
        Option("", Message("progress-screen-so-far")),
        *_totals(context, out, done, rules),
    ]
    if can_export(context):
        options.append(Option("transfer", transfer_label(context), out.asking(Go(Menu.TRANSFER)), shape=Shape.LINK))
    return Panel(Message("progress-screen-heading"), _lately(context), options)


def _lately(context: Context) -> list[Text]:
    """Return the paragraphs on today's work and the week's."""
    today = work_of_last(1, context.course, context.progress)
    week = work_of_last(WEEK, context.course, context.progress)
    text = []
    if today.solved:
        text.append(Text(Message("progress-screen-today", count=today.solved, unaided=today.unaided)))
    if week.solved > today.solved:
        text.append(Text(Message("progress-screen-week", count=week.solved, unaided=week.unaided)))
    for lesson in week.lessons[:_MOST_LESSONS_NAMED]:
        text.append(Text(Message("progress-screen-finished-lately", lesson=lesson.title), Role.RIGHT))
    return text or [Text(Message("progress-screen-nothing-lately"))]


def _most_useful(context: Context, done: set[str], rules: dict[Rule, RuleRecord]) -> Onward:
    """Return a rule that last went wrong, or practice that is due, or the next lesson, or a rule still to master."""
    progress = context.progress
    weakest = rule_to_practise(rules)
    if weakest and rules[weakest].level is Mastery.SHAKY:
        return _drill(weakest, Message("progress-screen-went-wrong"))
    if not is_practice_done_today(progress) and (due := topics_due(context.course, progress)):
        return _todays_practice(Message("home-practise-note", due=len(due)))
    if lesson := lesson_to_take(context, done):
        return lesson._replace(id="lesson", note=Message("progress-screen-next-lesson"))
    if weakest:
        return _drill(weakest, Message("progress-screen-to-master"))
    return _todays_practice(Message("home-course-finished"))


def _drill(rule: Rule, reason: Words) -> Onward:
    drill = places.Practice(places.Round.TOPIC, (rule,), count=_DRILL_LENGTH)
    return Onward("drill", Message("progress-screen-practise", rule=title(rule)), reason, drill, Insect.BEETLE)


def _todays_practice(reason: Words) -> Onward:
    return Onward("daily", Message("home-daily"), reason, TODAYS_PRACTICE, Insect.ANT)


def _from_games(context: Context, out: Outbox) -> list[Option]:
    """Return the idea to study next under a heading, if a review has found any in the learner's games."""
    totals = idea_totals(context.progress)
    if not totals:
        return []
    idea = idea_to_study(context, totals)
    label = Message("study-next", idea=idea_title(idea))
    times = Message("study-times", count=totals[idea])
    study = Option("study", label, out.asking(Go(places.Study(idea))), note=times)
    return [Option("", Message("study-from-games")), study]


def _totals(context: Context, out: Outbox, done: set[str], rules: dict[Rule, RuleRecord]) -> list[Option]:
    """Return a tile each for the lessons, the rules and the puzzles."""

    def tile(name: str, label: Words, note: Words, place: Place, emblem: Insect, share: Share | None) -> Option:
        return Option(name, label, out.asking(Go(place)), share=share, note=note, shape=Shape.TILE, emblem=emblem)

    course = context.course
    lessons = lessons_finished(course, done)
    lessons_note = Message("home-chapter-begun", finished=lessons.done, count=lessons.total)
    lesson = next_lesson(course, done, context.progress.note(LAST_LESSON_NOTE)) or next(iter(course.lessons), None)
    chapter: Place = places.Chapter(lesson.chapter_id) if lesson else places.Lookup()
    mastered = Share(sum(tally.level is Mastery.MASTERED for tally in rules.values()), len(rules))
    met = sum(tally.level is not Mastery.NEW for tally in rules.values())
    rules_note = Message("progress-screen-rules-note", mastered=mastered.done, met=met)
    solved = Message("progress-screen-solved", count=puzzles_solved(done))
    return [
        tile("lessons", Message("progress-screen-lessons"), lessons_note, chapter, Insect.ANT, lessons),
        tile("by-rule", Message("progress-screen-rules"), rules_note, Menu.PROGRESS_BY_RULE, Insect.BEETLE, mastered),
        tile("by-theme", Message("practise-puzzles"), solved, Menu.PROGRESS_BY_THEME, Insect.QUEEN, None),
    ]

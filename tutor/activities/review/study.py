"""What to study for each idea of a turning point, and the dialog that leads there."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Outbox
from tutor.activities.core.panel import Option, Panel
from tutor.activities.review.kept_ideas import idea_totals
from tutor.coach.turning.point import TurningIdea
from tutor.coach.turning.words import title
from tutor.course.files.lesson import Lesson
from tutor.course.files.puzzles import THEMES
from tutor.language.message import Message
from tutor.progress.summary.standing import is_finished


class Material(NamedTuple):
    """The lesson that teaches an idea, and the theme of the puzzles that practise it."""

    lesson_id: str
    theme: str


MATERIALS = {
    TurningIdea.SELF_PIN: Material("tactic-avoid-the-self-pin", "free-your-piece"),
    TurningIdea.CROWDED_QUEEN: Material("room-for-your-queen", "stop-their-win"),
    TurningIdea.RELEASED_PIN: Material("tactic-hand-over-the-pin", "hand-over-a-pin"),
    TurningIdea.EASED_ATTACK: Material("hold-their-queen", "win-in-two"),
    TurningIdea.ALLOWED_PIN: Material("keep-pieces-free", "pin-that-piece"),
    TurningIdea.ALLOWED_COVER: Material("tactic-cover", "cover"),
    TurningIdea.MISSED_PIN: Material("tactic-pin-ant-or-beetle", "pin-that-piece"),
    TurningIdea.MISSED_COVER: Material("tactic-cover", "cover"),
    TurningIdea.MISSED_ESCAPE: Material("queen-escape", "stop-their-win"),
    TurningIdea.MISSED_ATTACK: Material("tempo", "win-in-two"),
    TurningIdea.MISSED_RELEASE: Material("tactic-reinforce-the-waist", "free-your-piece"),
    TurningIdea.MISSED_PLACEMENT: Material("counting-attackers", "win-in-three"),
}


def _lesson_on(context: Context, idea: TurningIdea) -> Lesson | None:
    """Return an idea's lesson, unless the course has left it out."""
    return next((lesson for lesson in context.course.lessons if lesson.id == MATERIALS[idea].lesson_id), None)


def idea_to_study(context: Context, totals: Counter[TurningIdea]) -> TurningIdea:
    """Return the commonest of some ideas whose lesson is still to be finished, or else the commonest of all."""
    done = context.progress.done()
    ideas = [idea for idea, _ in totals.most_common()]
    unstudied = (idea for idea in ideas if (lesson := _lesson_on(context, idea)) and not is_finished(lesson, done))
    return next(unstudied, ideas[0])


def study_dialog(context: Context, place: places.Study) -> Activity:
    """Return the dialog with an idea's lesson and puzzles, and the totals of the other ideas in the learner's games."""
    return ChoiceList(partial(_panel, context, place.idea))


def _panel(context: Context, idea: TurningIdea, out: Outbox) -> Panel:
    def leading_to(place: places.Place, name: str, label: Message, note: Message | str = "") -> Option:
        return Option(name, label, out.asking(Go(place, instead=True)), note=note)

    options = []
    if lesson := _lesson_on(context, idea):
        options.append(leading_to(places.Lesson(lesson.id), "lesson", Message("study-lesson", lesson=lesson.title)))
    theme = MATERIALS[idea].theme
    puzzles = places.Practice(places.Round.TOPIC, (theme,))
    options.append(leading_to(puzzles, "puzzles", Message("study-puzzles", theme=THEMES[theme])))

    totals = idea_totals(context.progress)
    text = [Message("study-total", count=totals[idea])] if totals[idea] else []
    if others := [(other, count) for other, count in totals.most_common() if other is not idea]:
        options.append(Option("", Message("study-others")))
        for other, count in others:
            options.append(leading_to(places.Study(other), other, title(other), Message("study-times", count=count)))
    return Panel(title(idea), text, options)

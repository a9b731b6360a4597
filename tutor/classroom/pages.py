"""This module makes the HTML of the page that pupils join by, and of the teacher's pages."""

from __future__ import annotations

from collections.abc import Sequence

import segno
from markupsafe import Markup

from tutor.classroom.admission import JoinForm, new_ticket
from tutor.classroom.classroom import MISTAKES_ADDRESS, Classroom
from tutor.classroom.mistakes import MOST_SHOWN, mistakes_of
from tutor.classroom.roster import NameTakenError, Pupil
from tutor.classroom.signs import SIGNS, key_to_signs
from tutor.classroom.slides import slides_of
from tutor.classroom.standing import Standing
from tutor.course.files.puzzles import THEMES
from tutor.course.generate.selection import MOST_QUESTIONS
from tutor.drawing.svg_board import Box, board_svg
from tutor.errors import TutorError
from tutor.explainer.wording.refusals import title
from tutor.language.formatter import Language
from tutor.language.message import Message, Words, sentences
from tutor.language.names import own_names
from tutor.page.templating import Templates
from tutor.progress.summary.report import rules_met, troubles
from tutor.progress.summary.work import Work, work_title
from tutor.rules.ids import LEARNABLE, Rule
from tutor.scenes.scene import Scene

_MOST_PROBLEMS = 5  # So many problems with the teacher's own files are listed.
_MINUTES_WORTH_SAYING = 2  # A pupil who has been idle for less is not said to be.
_RECENT_MISTAKES = 4  # A pupil's page shows so many.
_MOST_LISTED = 12  # The first screen has room for so many pupils, and so many pieces of work.
PLACES = {  # Each of the teacher's own pages has a link to these.
    "/teacher": Message("teacher-heading"),
    "/teacher/pupils": Message("teacher-pupils"),
    MISTAKES_ADDRESS: Message("teacher-mistakes"),
    "/teacher/chapters": Message("teacher-grid-of-chapters"),
    "/teacher/rules": Message("teacher-grid-of-rules"),
    "/teacher/paper": Message("teacher-paper"),
}


def _needs_help(standing: Standing) -> bool:
    return standing.is_stuck or standing.has_unsaved_answers


def _urgency(standing: Standing) -> tuple[bool, int]:
    return standing.has_unsaved_answers, standing.wrong_in_a_row


def _done_count(work: Work, standings: Sequence[Standing]) -> int:
    return sum(work.id in standing.work_done for standing in standings)


def _whereabouts_words(standing: Standing) -> Words:
    """Return what a pupil is doing just now, such as "The bridge, page 2 of 5"."""
    if standing.whereabouts is None:
        return Message("teacher-pupil-away")
    heading, _, page_number, page_count = standing.whereabouts
    activity = heading or Message("teacher-pupil-choosing")
    if page_number:
        activity = Message("teacher-pupil-on-page", lesson=activity, page=page_number, pages=page_count)
    if standing.idle_minutes >= _MINUTES_WORTH_SAYING:
        return Message("teacher-pupil-idle", activity=activity, minutes=standing.idle_minutes)
    return activity


def _scene_picture(scene: Scene, language: Language, *alternatives: Scene) -> Markup:
    """Return a scene's picture. It has room for any alternatives too, so that the hive stays put when they swap."""
    drawing = Markup(board_svg(scene, language, shared=True))
    box = Box.holding(scene, *alternatives, margin=8)
    return Markup('<svg viewBox="{}" aria-hidden="true">{}</svg>').format(str(box), drawing)


_TEMPLATES = Templates(
    ["tutor.classroom", "tutor.page"],
    {
        "root": "/",  # A class's pages are always served from the top of its server.
        "MOST_LISTED": _MOST_LISTED,
        "PLACES": PLACES,
        "done_count": _done_count,
        "needs_help": _needs_help,
        "own_names": own_names,
        "SIGNS": SIGNS,
        "key_to_signs": key_to_signs,
        "rule_title": title,
        "scene_picture": _scene_picture,
        "whereabouts_words": _whereabouts_words,
        "work_title": work_title,
    },
)


def join_page(
    language: Language, form: JoinForm, error: TutorError | None = None, *, is_teachers: bool, offers_languages: bool
) -> str:
    """Return the form for joining, filled in as it was sent, with the reason if it was refused."""
    asks_initial = isinstance(error, NameTakenError) or bool(form.initial)
    complaint = error.words if error else ""
    if error and asks_initial:
        complaint = sentences(complaint, Message("join-add-initial"))
    new_form = form._replace(ticket=new_ticket())
    return _TEMPLATES.render(
        "join",
        language,
        form=new_form,
        complaint=complaint,
        asks_initial=asks_initial,
        is_teachers=is_teachers,
        offers_languages=offers_languages,
    )


def register_page(template: str, language: Language, classroom: Classroom, **values: object) -> str:
    """Return one of the teacher's small pages about the register, such as the slips or the list of removals."""
    return _TEMPLATES.render(template, language, classroom=classroom, **values)


def signed_in_page(language: Language, pupil: Pupil) -> str:
    """Return the page on which a pupil can hand their device to someone else."""
    return _TEMPLATES.render("signed_in", language, pupil=pupil)


def _desk_page(
    template: str, language: Language, classroom: Classroom, here: str, heading: Words = "", /, **values: object
) -> str:
    """Return one of the teacher's own pages. One that has a link in `PLACES` takes its heading from there."""
    heading = heading or PLACES[here]
    return _TEMPLATES.render(template, language, classroom=classroom, here=here, heading=heading, **values)


def _listed_work(classroom: Classroom) -> list[Work]:
    """Return the work that is set: any that pupils cannot open, and then the rest, the newest first."""
    return [*classroom.missing_work(), *reversed(classroom.work())]


def _live_values(classroom: Classroom, standings: Sequence[Standing]) -> dict[str, object]:
    return {
        "standings": standings,
        "in_need": sorted(filter(_needs_help, standings), key=_urgency, reverse=True),
        "set_work": _listed_work(classroom),
        "problems": [str(problem) for problem in classroom.course.problems[:_MOST_PROBLEMS]],
    }


def live_part(language: Language, classroom: Classroom, standings: Sequence[Standing]) -> str:
    """Return the part of the first screen that keeps itself up to date."""
    return _TEMPLATES.render("live", language, classroom=classroom, **_live_values(classroom, standings))


def teacher_page(language: Language, classroom: Classroom, standings: Sequence[Standing]) -> str:
    """Return the first screen: who needs help, how the set work is going, and the form that sets more."""
    return _desk_page("teacher", language, classroom, "/teacher", **_live_values(classroom, standings))


def pupils_page(language: Language, classroom: Classroom, standings: Sequence[Standing]) -> str:
    """Return the page that lists every pupil, with what they are doing."""
    in_order = sorted(standings, key=_needs_help, reverse=True)
    return _desk_page("pupils", language, classroom, "/teacher/pupils", standings=in_order)


def all_work_page(language: Language, classroom: Classroom, standings: Sequence[Standing]) -> str:
    """Return the page that lists all the work that is set."""
    heading = Message("teacher-work-that-is-set")
    return _desk_page(
        "all_work", language, classroom, "", heading, standings=standings, set_work=_listed_work(classroom)
    )


def work_page(language: Language, classroom: Classroom, standings: Sequence[Standing], work: Work) -> str:
    """Return the page that says how far and how well each pupil has got with a piece of work."""
    heading = work_title(work, classroom.course)
    return _desk_page("work", language, classroom, "", heading, standings=standings, work=work)


def chapters_page(language: Language, classroom: Classroom, standings: Sequence[Standing]) -> str:
    """Return the grid of pupils and chapters."""
    chapters = list(classroom.course.chapters().values())
    return _desk_page("by_chapter", language, classroom, "/teacher/chapters", standings=standings, chapters=chapters)


def rules_page(language: Language, classroom: Classroom, standings: Sequence[Standing]) -> str:
    """Return the grid of pupils and the rules that any of them has met."""
    rules = rules_met([standing.report for standing in standings])
    return _desk_page("by_rule", language, classroom, "/teacher/rules", standings=standings, rules_met=rules)


def paper_page(language: Language, classroom: Classroom, standings: Sequence[Standing]) -> str:
    """Return the form that makes worksheets. It suggests the rule that is most often wrong."""
    return _desk_page(
        "paper",
        language,
        classroom,
        "/teacher/paper",
        chapters=list(classroom.course.chapters().values()),
        troubles=troubles([standing.report for standing in standings]),
        learnable_rules=LEARNABLE,
        themes=THEMES,
        most_questions=MOST_QUESTIONS,
    )


def poster_page(language: Language, join_addresses: Sequence[str], code: str) -> str:
    """Return the page to project, which tells pupils how to join. The likeliest address comes first."""
    address, *other_addresses = join_addresses
    label = language.text(Message("poster-square"))
    square = segno.make(f"{address}/join?code={code}").svg_inline(omitsize=True, light="#fff", title=label)
    return _TEMPLATES.render(
        "poster", language, address=address, other_addresses=tuple(other_addresses), code=code, square=Markup(square)
    )


def mistakes_page(
    language: Language, classroom: Classroom, standings: Sequence[Standing], pupil: Pupil | None, rule: Rule | None
) -> str:
    """Return the page of mistakes: one pupil's or the whole class's, about one rule or about any."""
    heading = title(rule) if rule else Message("teacher-mistakes")
    if pupil:
        heading = Message("teacher-mistakes-of-pupil", name=pupil.name, topic=heading)
    mistakes = mistakes_of(classroom, [pupil] if pupil else classroom.roster.pupils(), rule)
    return _desk_page(
        "mistakes",
        language,
        classroom,
        "" if pupil or rule else MISTAKES_ADDRESS,
        heading,
        mistakes=mistakes,
        most_shown=MOST_SHOWN,
        query={name: value for name, value in {"rule": rule, "pupil": pupil and pupil.id}.items() if value},
        troubles=[] if pupil else troubles([standing.report for standing in standings]),
        class_size=len(standings),
    )


def projector_page(language: Language, classroom: Classroom, pupil: Pupil | None, rule: Rule | None) -> str:
    """Return the same mistakes as `mistakes_page` has, as questions to put to the class."""
    mistakes = mistakes_of(classroom, [pupil] if pupil else classroom.roster.pupils(), rule)
    return _TEMPLATES.render("projector", language, slides=slides_of(mistakes))


def pupil_page(language: Language, classroom: Classroom, standing: Standing, complaint: Words = "") -> str:
    """Return the teacher's page about one pupil, with the reason if a new name was refused."""
    pupil = standing.pupil
    mistakes = mistakes_of(classroom, [pupil], None, is_latest_first=True)
    return _desk_page(
        "pupil",
        language,
        classroom,
        "",
        pupil.name,
        pupil=pupil,
        standing=standing,
        complaint=complaint,
        mistakes=mistakes[:_RECENT_MISTAKES],
        has_more_mistakes=len(mistakes) > _RECENT_MISTAKES,
        exam_scores=tuple(score.words for score in standing.report.exam_scores),
        rules_met=rules_met([standing.report]),
    )


def removal_page(language: Language, pupil: Pupil) -> str:
    """Return the page that asks whether a pupil is really to be removed."""
    return _TEMPLATES.render("removal", language, pupil=pupil)

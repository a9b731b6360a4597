"""The lists that lead from the home screen: practice, free play and progress."""

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Notify, Outbox, Remember
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.places import Menu
from tutor.activities.learn.round_titles import round_title
from tutor.activities.learn.task_supply import LANDINGS, PINS
from tutor.activities.play.game_types import game_type_options, new_game
from tutor.course.files.puzzles import LEVELS, THEMES
from tutor.course.generate.drills import JUDGEMENT
from tutor.errors import TutorError
from tutor.notation.formats.yaml_position import parse_yaml_position
from tutor.notation.record import Record
from tutor.progress.record.drafts import LAST_FREE_GAME
from tutor.progress.summary.shares import puzzles_by_theme


def _last_free_game(context: Context) -> places.FreePlay | None:
    """Return the place of the last game on the free board, unless there is none or it is damaged."""
    text = context.progress.note(LAST_FREE_GAME)
    try:
        return places.FreePlay(parse_yaml_position(text)) if text else None
    except TutorError:
        return None


def free_play(context: Context, _: Menu) -> Activity:
    last = _last_free_game(context)

    def panel(out: Outbox) -> Panel:
        options = game_type_options(
            lambda one: out.ask(Go(places.FreePlay(Record(new_game(context, one))), instead=True))
        )
        if last:
            options.insert(0, Option("last", "Go on with the last game", out.asking(Go(last, instead=True))))
        return Panel("Free play: which pieces?", options=options)

    return ChoiceList(panel)


def puzzles(context: Context, _: Menu) -> Activity:
    course, known = context.course, len(context.course.problems)
    offered = {puzzle.theme for puzzle in course.puzzles}
    own = tuple(puzzle.theme for puzzle in course.own_puzzles().puzzles)

    def panel(out: Outbox) -> Panel:
        def practice(label: str, topic: str, note: str = "") -> Option:
            return Option(topic, label, out.asking(Go(places.Practice(places.Round.TOPIC, (topic,)))), note=note)

        progress = context.progress
        shares = puzzles_by_theme(course, progress.done())
        themes = [
            practice(name, theme, f"{shares[theme].done:>3}/{shares[theme].total}")
            for theme, name in THEMES.items()
            if theme in offered
        ]
        yours = places.Practice(places.Round.OWN, own, own_puzzles=True)
        best = progress.int_note("sprint", 0)
        levels, level = ["", *LEVELS], progress.note("level")
        level = level if level in levels else ""
        another = Remember("level", levels[(levels.index(level) + 1) % len(levels)])
        return Panel(
            "Puzzles and drills",
            highlighted=3,
            options=[
                Option("exam", "The rules exam, if you already play", out.asking(Go(Menu.EXAM))),
                Option("", f"Puzzles (your rating: {progress.rating()})"),
                Option("level", f"Level: {level or 'near your rating'}", out.asking(another)),
                *([Option("own", f"Your own ({len(own)})", out.asking(Go(yours)))] if own else []),
                *themes,
                Option("", "Endless drills"),
                Option("drills", "Legal or not, and why", out.asking(Go(Menu.DRILLS))),
                practice("Mark the pins", PINS),
                practice("Mark the landings", LANDINGS),
                Option("sprint", f"The five-second routine (best: {best})", out.asking(Go(Menu.SPRINT))),
            ],
        )

    menu = ChoiceList(panel)
    menu.out.ask(*(Notify(f"Some puzzles are left out. {problem}") for problem in course.problems[known:][:1]))
    return menu


def drills(context: Context, _: Menu) -> Activity:
    def panel(out: Outbox) -> Panel:
        rows = [
            ("any", places.Practice(places.Round.ANY_RULE, JUDGEMENT)),
            *((one, places.Practice(places.Round.TOPIC, (one,))) for one in JUDGEMENT),
        ]
        return Panel(
            "Which rule?",
            options=[
                Option(name, round_title(to, context.course), out.asking(Go(to, instead=True))) for name, to in rows
            ],
        )

    return ChoiceList(panel)

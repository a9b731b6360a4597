"""The lists of puzzles, of drills and of free games, which lead from the screens behind the doors."""

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.choice_list import ChoiceList
from tutor.activities.core.context import Activity, Context
from tutor.activities.core.effects import Go, Notify, Outbox, Remember
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.places import Menu, Round
from tutor.activities.learn.round_titles import round_title
from tutor.activities.learn.task_supply import LEVEL_NOTE
from tutor.activities.learn.tasks import LANDINGS, PINS
from tutor.activities.play.game_types import game_type_options, new_game
from tutor.course.files.puzzles import LEVEL_NAMES, LEVELS, THEMES
from tutor.course.generate.drills import JUDGEMENT
from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.notation.formats.yaml_position import parse_yaml_position
from tutor.notation.record import Record
from tutor.progress.record.drafts import LAST_FREE_GAME
from tutor.progress.summary.shares import puzzles_by_theme
from tutor.rules.pieces import GameType

_ANY_LEVEL = ""  # With this stored as the level, puzzles are chosen by the learner's rating.


def free_play_menu(context: Context, _: Menu) -> Activity:
    """Return the list that starts a free game, or goes on with the last one."""
    last_game = _last_free_game(context)

    def panel(out: Outbox) -> Panel:
        def start(game_type: GameType) -> None:
            out.ask(Go(places.FreePlay(Record(new_game(context, game_type))), instead=True))

        options = game_type_options(start)
        if last_game:
            options.insert(0, Option("last", Message("free-menu-last"), out.asking(Go(last_game, instead=True))))
        return Panel(Message("free-menu-heading"), options=options)

    return ChoiceList(panel)


def _last_free_game(context: Context) -> places.FreePlay | None:
    """Return the place of the last game on the free board, unless there is none or it is damaged."""
    text = context.progress.note(LAST_FREE_GAME)
    try:
        return places.FreePlay(parse_yaml_position(text)) if text else None
    except TutorError:
        return None


def puzzle_menu(context: Context, _: Menu) -> Activity:
    """Return the list of puzzle themes. The learner is told of any fault that reading their files turns up."""
    course = context.course
    known_problem_count = len(course.problems)
    offered = {puzzle.theme for puzzle in course.puzzles}
    themes = [theme for theme in THEMES if theme in offered]
    own_themes = tuple(puzzle.theme for puzzle in course.own_puzzles().puzzles)
    menu = ChoiceList(partial(_puzzle_panel, context, themes, own_themes))
    new_problems = course.problems[known_problem_count:]
    if new_problems and not context.is_in_class:
        menu.out.ask(Notify(Message("puzzle-menu-left-out", problem=str(new_problems[0]))))
    return menu


def _puzzle_panel(context: Context, themes: list[str], own_themes: tuple[str, ...], out: Outbox) -> Panel:
    """`own_themes` has the theme of each puzzle in the user's own files."""
    progress = context.progress
    options = [_level_row(context, out)]
    first_puzzle_row = len(options)
    if own_themes:
        practice = places.Practice(Round.OWN, own_themes, own_puzzles=True)
        options.append(Option("own", Message("puzzle-menu-own", count=len(own_themes)), out.asking(Go(practice))))
    shares = puzzles_by_theme(context.course, progress.done())
    for theme in themes:
        options.append(_topic_row(context, out, theme, note=f"{shares[theme].done:>3}/{shares[theme].total}"))
    heading = Message("puzzle-menu-rating", rating=progress.rating())
    return Panel(heading, options=options, highlighted=first_puzzle_row)


def _level_row(context: Context, out: Outbox) -> Option:
    """Return the row that shows the level of puzzle that the learner wants. Choosing it moves on to the next level."""
    levels = [_ANY_LEVEL, *LEVELS]
    level = context.progress.note(LEVEL_NOTE)
    if level in LEVELS:
        label = Message("puzzle-menu-level", level=LEVEL_NAMES[level])
    else:
        level = _ANY_LEVEL
        label = Message("puzzle-menu-any-level")
    next_level = levels[(levels.index(level) + 1) % len(levels)]
    return Option("level", label, out.asking(Remember(LEVEL_NOTE, next_level)))


def _topic_row(context: Context, out: Outbox, topic: str, note: str = "") -> Option:
    practice = places.Practice(Round.TOPIC, (topic,))
    return Option(topic, round_title(practice, context.course), out.asking(Go(practice)), note=note)


def drill_menu(context: Context, _: Menu) -> Activity:
    """Return the list of the endless drills. The rules that can be drilled one at a time come last."""
    return ChoiceList(partial(_drill_panel, context))


def _drill_panel(context: Context, out: Outbox) -> Panel:
    any_rule = places.Practice(Round.ANY_RULE, JUDGEMENT)
    options = [
        _topic_row(context, out, PINS),
        _topic_row(context, out, LANDINGS),
        Option("", Message("drill-menu-judge")),
        Option("any", round_title(any_rule, context.course), out.asking(Go(any_rule))),
        *(_topic_row(context, out, rule) for rule in JUDGEMENT),
    ]
    return Panel(Message("practise-drills"), options=options)

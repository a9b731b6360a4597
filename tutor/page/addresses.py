"""This module writes the address of a place. `links.py` reads addresses back. No address can name a file."""

from __future__ import annotations

from urllib.parse import quote, urlencode

from tutor.activities.core import places
from tutor.activities.core.places import DrillName, Menu, MistakeName, Place
from tutor.coach.moments import USUAL_TURNS
from tutor.course.files.puzzles import THEMES
from tutor.explainer.doubts.doubt import Stage
from tutor.notation.formats.exports import exact_text
from tutor.notation.formats.tiles import format_tiles
from tutor.notation.moves import Proposal, format_action, format_proposal
from tutor.page.doubt_links import query_of
from tutor.progress.record.kept import MISTAKE_PREFIX
from tutor.rules.game import GameState

# A menu's address is its name, such as /free-play. The home screen is at the top.
_NO_ADDRESS = (Menu.PROFILES, Menu.LANGUAGES)  # A browser has no profiles, and a host may offer no choice of language.
MENU_NAMES: dict[Menu, str] = {menu: menu.name.lower().replace("_", "-") for menu in Menu if menu not in _NO_ADDRESS}
MENU_NAMES[Menu.HOME] = ""


def address_of(place: Place | None) -> str | None:
    """Return the address that opens a place, or None for a place that is not worth coming back to by itself."""
    match place:
        case Menu() if place in MENU_NAMES:
            return _address(MENU_NAMES[place])
        case places.Chapter(chapter_id):
            return _address("chapter", chapter_id)
        case places.Lesson():
            return _lesson_address(place)
        case places.LessonEnd(lesson_id, completes_chapter):
            return _address("lesson-end", lesson_id, chapter=completes_chapter)
        case places.Practice():
            return _practice_address(place)
        case places.Exam(exam_id, question):
            return _address("exam", exam_id, question=question)
        case places.Lookup(topic):
            return _address("rules", topic) if topic else _address("rules")
        case places.FreePlay(record, None, lifted):
            return _address("board", position=exact_text(record.game), lift=lifted)
        case places.FreePlay(record, Proposal() as move):
            return _explanation_address(record.game, move, made=place.is_made)
        case places.OlderGames(page):
            return _address("games", page=page)
        case places.Review():
            return _game_address(place.key, place.ply, place.turns, is_moment=place.opens_moment)
        case places.LongGame():
            return _game_address(place.kept.key, place.ply, place.turns, is_moment=place.opens_moment)
        case places.FindBetter(moment, turns):
            return _game_address(place.game_key, moment.ply, turns, is_moment=True)
        case places.TurningTask(point):
            return _game_address(place.game_key, point.ply, USUAL_TURNS, is_moment=True)
        case places.WinningLine():
            return _line_address(place)
        case places.Editor(position, draft_id, shape):
            return _address("editor", tiles=position and format_tiles(position, shape), draft=draft_id)
        case places.AtTheTable(doubt):
            return _address("table", **query_of(doubt)) if doubt else _address("table")
        case places.NewMatch(game):
            return _address("play", position=game and exact_text(game))
        case places.Sparring():
            return _match_address(place)
    return None


def address_for_a_friend(place: Place | None) -> str | None:
    """Return the address of an explained move or a puzzle, with nothing of the learner's own. Others have none."""
    match place:
        case places.FreePlay(_, Proposal()):
            return address_of(place)
        case places.AtTheTable(doubt) if doubt and doubt.stage is Stage.FACTS:
            return address_of(place)
        case places.Sparring(asked=Proposal() as move):
            return _explanation_address(place.match.game, move)
        case places.Practice(first=str(puzzle_id)):
            return _address("puzzle", puzzle_id, own=place.own_puzzles)
    return None


def _address(*parts: object, **query: object) -> str:
    """Return an address with these parts. A value of the query that is empty, zero or false is left out."""
    path = "/".join(quote(str(part), safe="") for part in parts)
    given = {name: 1 if value is True else value for name, value in query.items() if value}
    return f"/{path}?{urlencode(given)}" if given else f"/{path}"


def _lesson_address(place: places.Lesson) -> str:
    if place.page_id and not place.page_id.isdigit():
        return _address("lesson", place.id, place.page_id, tried=place.tried)
    # In the path, digits alone mean a page's number in a released address. So an id such as "2" goes in the query.
    return _address("lesson", place.id, page=place.page_id, tried=place.tried)


def _practice_address(place: places.Practice) -> str:
    """Return the address of the task in hand, with the round that it is part of."""
    round_query: dict[str, object] = {
        "round": place.round,
        "chapter": place.chapter,
        "title": place.given_title,
        "topics": "" if place.own_puzzles else " ".join(place.topics),
        "count": place.count,
        "own": place.own_puzzles,
        "only": " ".join(key.removeprefix(MISTAKE_PREFIX) for key in place.only),
        "done": "".join(place.outcomes),
    }
    match place.first:
        case DrillName(topic, seed, fingerprint, is_small):
            return _address("drill", topic, seed, check=fingerprint, small=is_small, **round_query)
        case MistakeName(key):
            return _address("mistake", key.removeprefix(MISTAKE_PREFIX), **round_query)
        case str(puzzle_id):
            is_one_theme = len(place.topics) == 1 and place.topics[0] in THEMES
            if is_one_theme and place.count is None and not place.own_puzzles:
                return _address("puzzle", puzzle_id, tried=place.tried)  # The puzzle's own theme gives this round.
            return _address("puzzle", puzzle_id, tried=place.tried, **round_query)
    return _address("practice", **round_query)


def _explanation_address(game: GameState, move: Proposal, **more: object) -> str:
    return _address("why", position=exact_text(game), move=format_proposal(game.position.board, move), **more)


def _game_address(key: str, ply: int | None, turns: int, *, is_moment: bool) -> str | None:
    """Return the address of a reviewed game, or None if the game is not kept."""
    if not key:
        return None
    ply_text = None if ply is None else str(ply)  # As a number, ply 0 would be left out.
    depth = 0 if turns == USUAL_TURNS else turns
    return _address("game", key, ply=ply_text, turns=depth, moment=is_moment)


def _line_address(place: places.WinningLine) -> str:
    board = place.position.board
    return _address(
        "solve",
        position=exact_text(GameState(place.position)),
        turns=place.turns,
        played=place.played and format_action(board, place.played[0]),
        better=place.better and format_action(board, place.better[0]),
        from_ply=place.from_ply,
        after_ply=place.after_ply,
        step=place.step,
    )


def _match_address(place: places.Sparring) -> str:
    """Return a game's address. While a move is being explained, it is one that a friend can open too."""
    game = place.match.game
    if place.id and place.asked:
        return _explanation_address(game, place.asked, match=place.id, seen=place.seen)
    if place.id:
        return _address("play", place.id, seen=place.seen)
    onward = place.match.onward
    return _address(
        "play",
        "first",
        position=exact_text(game),
        side=place.match.learner,
        move=place.asked and format_proposal(game.position.board, place.asked),
        onward=onward and onward.lesson_id,
        page=onward and onward.page_id,
    )

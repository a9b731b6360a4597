"""The address of a place, and the place at an address. No address can name a file."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from urllib.parse import parse_qsl, quote, unquote, urlencode

from tutor.activities import places
from tutor.activities.context import Context
from tutor.activities.match import Match
from tutor.activities.parts.keeping import game_key, review_of
from tutor.activities.places import Menu, Place
from tutor.course.puzzles import THEMES
from tutor.errors import TutorError, printable, quoted
from tutor.explainer.records import whole_game
from tutor.notation.exports import exact_text
from tutor.notation.moves import format_proposal, parse_piece_on
from tutor.notation.record import Record
from tutor.notation.sources import Source
from tutor.notation.typed import parse_typed
from tutor.progress.kept import MISTAKES
from tutor.progress.practice import LANDINGS, PINS
from tutor.rules.game import GameState
from tutor.rules.ids import LEARNABLE

LONGEST = 12_000  # characters
_MENUS: dict[Menu, str] = {
    menu: "" if menu is Menu.HOME else menu.name.lower().replace("_", "-") for menu in Menu if menu is not Menu.PROFILES
}


def address_of(place: Place | None) -> str | None:
    """None for a place that is not worth coming back to by itself."""
    match place:
        case Menu() if place in _MENUS:
            return _address(_MENUS[place])
        case places.Chapter(name):
            return _address("chapter", name)
        case places.Lesson(name, page, tried):
            return _address("lesson", name, *([] if page is None else [page + 1]), tried=tried)
        case places.Practice(first=str(name), count=None):
            return _address("puzzle", name, tried=place.tried)
        case places.Practice():
            return _address("practice", title=place.title, topics=" ".join(place.topics), count=place.count)
        case places.Lookup(topic):
            return _address("rules", *filter(None, [topic]))
        case places.FreePlay(record, first, lifted):
            move = first and format_proposal(record.game.position.board, first)
            return _address("why" if move else "board", position=exact_text(record.game), move=move, lift=lifted)
        case places.Review(record):
            return _address("game", game_key(record), ply=place.ply)
        case places.Editor(position):
            return _address("editor", position=position and exact_text(GameState(position)))
        case places.NewMatch():
            return _address("play")
        case places.Sparring(match, onward) if match.is_lesson:
            return _address("play", "first", position=exact_text(match.game), onward=onward and onward.id)
        case places.Sparring(match):
            return _address("game", game_key(match.record)) if match.ending else _address("play", "on")
    return None


def _address(*parts: object, **query: object) -> str:
    given = urlencode({name: value for name, value in query.items() if value not in (None, "")})
    return "/" + "/".join(quote(str(part), safe="") for part in parts) + (f"?{given}" if given else "")


def place_at(address: str, context: Context) -> Place:
    """Raises TutorError if there is nothing there."""
    if len(address) > LONGEST:
        raise TutorError(f"That address is longer than the limit of {LONGEST:,} characters. Paste the game instead.")
    path, _, rest = address.partition("?")
    query, course = dict(parse_qsl(rest)), context.course
    tried = query.get("tried", "") if context.is_teachers else ""  # a link must not answer for a learner
    match [unquote(part) for part in path.strip("/").split("/")]:
        case [name] if name in _MENUS.values():
            return next(menu for menu, known in _MENUS.items() if known == name)
        case ["chapter", name] if name in course.chapters():
            return places.Chapter(name)
        case ["lesson", name, *page] if any(lesson.id == name for lesson in course.lessons) and not page[1:]:
            return places.Lesson(name, _number(page[0]) - 1 if page else None, tried)
        case ["puzzle", name] if puzzle := next((one for one in course.puzzles if one.id == name), None):
            return places.Practice(THEMES[puzzle.theme], (puzzle.theme,), first=name, tried=tried)
        case ["practice"]:
            return _practice(query, context)
        case ["rules", *topic] if not topic[1:]:
            return places.Lookup(*topic)
        case ["why" | "board"]:
            record = _record(query, context)
            first = parse_typed(record.game.position, query["move"], record.labels) if "move" in query else None
            board = record.game.position.board
            lifted = parse_piece_on(board, query["lift"]) if "lift" in query and not first else None
            return places.FreePlay(record, first, lifted if lifted and not board.is_covered(lifted) else None)
        case ["game", key] if kept := next((one for one in context.progress.games() if one.key == key), None):
            return replace(review_of(kept), ply=_number(query["ply"]) if "ply" in query else None)
        case ["editor"]:
            with suppress(TutorError):  # a position that is half built does not read back
                return places.Editor(_record(query, context).game.position if query else None)
            return places.Editor()
        case ["play", "first"]:
            game, onward = _record(query, context).game, query.get("onward")
            lesson = next((places.Lesson(one.id) for one in course.lessons if one.id == onward), None)
            return places.Sparring(Match(game, is_lesson=True), lesson)
        case ["play", "on"] if match := Match.from_text(context.progress.setting("match")):
            return places.Sparring(match)
        case ["play"] | ["play", "on"]:
            return places.NewMatch()
    raise TutorError(f"There is nothing at {quoted(unquote(path))}.")


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 6):
        raise TutorError(f"{quoted(text)}, in the address, is not a number of up to five digits.")
    return int(text)


def _record(query: dict[str, str], context: Context) -> Record:
    record = Source.from_text(query.get("position", "Base")).record(queen_first=context.queen_first)
    record = record.at_ply(_number(query["ply"])) if "ply" in query else record
    whole_game(record, "ply={}")
    return record


def _practice(query: dict[str, str], context: Context) -> Place:
    topics = tuple(query.get("topics", "").split())
    known = {*LEARNABLE, PINS, LANDINGS, *(puzzle.theme for puzzle in context.course.puzzles)}
    if unknown := set(topics) - known - ({MISTAKES} if context.progress.mistakes() else set()):
        raise TutorError(f"There is nothing to practise called {quoted(min(unknown))}.")
    count = min(max(_number(query["count"]), 1), 100) if "count" in query else None
    return places.Practice(printable(query.get("title", "Practice")[:60]), topics, count)

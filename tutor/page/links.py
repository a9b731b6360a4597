"""The place at an address. `addresses.py` writes these. No address can name a file."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from urllib.parse import parse_qsl, unquote

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.draft import version_of
from tutor.activities.core.places import DrillName, MistakeName, Outcome, Place
from tutor.activities.learn.tasks import LANDINGS, PINS
from tutor.activities.play.kept_games import place_of
from tutor.activities.play.stored_matches import match_text, stored_match
from tutor.coach.match import CoursePage, Match
from tutor.course.files.chapters import chapter_id_of
from tutor.course.files.lesson import is_built_in
from tutor.errors import TutorError, printable, quoted
from tutor.explainer.records import whole_game
from tutor.notation.formats.tiles import parse_tiles
from tutor.notation.moves import Proposal, parse_move, parse_piece_on
from tutor.notation.record import Record
from tutor.notation.sources import Source
from tutor.notation.typed import parse_typed
from tutor.page.addresses import MENU_NAMES
from tutor.progress.record.drafts import DraftKind, draft_note
from tutor.progress.record.exam_paper import ExamPaper
from tutor.progress.record.kept import MISTAKE_PREFIX, MISTAKES
from tutor.progress.record.releases import is_released_puzzle, released_page_ids
from tutor.rules.ids import LEARNABLE
from tutor.rules.moves import is_legal
from tutor.rules.pieces import Colour
from tutor.rules.position import Action, Position
from tutor.search.solver import MAX_TURNS

LONGEST = 12_000  # characters
_DRILLS = (*LEARNABLE, PINS, LANDINGS)

Query = dict[str, str]


def place_at(address: str, context: Context) -> Place:
    """Return the place at an address. Raises TutorError if there is nothing there, or it has gone."""
    if len(address) > LONGEST:
        raise TutorError(f"That address is longer than the limit of {LONGEST:,} characters. Paste the game instead.")
    path, _, rest = address.partition("?")
    query = dict(parse_qsl(rest))
    if not context.is_teachers:
        query.pop("tried", None)  # A link must not answer for a learner.
    match [unquote(part) for part in path.strip("/").split("/")]:
        case ["games"] if "page" in query:
            return places.OlderGames(max(_number(query["page"]), 1))
        case [name] if name in MENU_NAMES.values():
            return next(menu for menu, known in MENU_NAMES.items() if known == name)
        case ["chapter", name] if name in context.course.chapters():
            return places.Chapter(name)
        case ["chapter", title] if chapter_id_of(title) in context.course.chapters():
            return places.Chapter(chapter_id_of(title))  # Earlier releases put the English title in the address.
        case ["lesson", lesson_id]:
            return _lesson(lesson_id, "", query, context)
        case ["lesson", lesson_id, page]:
            return _lesson(lesson_id, page, query, context)
        case ["practice"]:
            return _round(query, context)
        case ["puzzle", puzzle_id]:
            return _puzzle(puzzle_id, query, context)
        case ["drill", topic, seed] if topic in _DRILLS:
            drill = DrillName(topic, _number(seed, digits=20), query.get("check", ""))
            return replace(_round(query, context), first=drill)
        case ["mistake", name]:
            return _mistake(MISTAKE_PREFIX + name, query, context)
        case ["exam", exam_id]:
            ExamPaper.from_text(context.progress.note(draft_note(DraftKind.EXAM, exam_id)))
            return places.Exam(exam_id, _number(query.get("question", "0")))
        case ["rules", *topic] if not topic[1:]:
            return places.Lookup(*topic)
        case ["why" | "board"]:
            return _move_in_a_match(query, context) or _board(query, context)
        case ["solve"]:
            return _line(query, context)
        case ["game", key]:
            return _kept_game(key, query, context)
        case ["editor"]:
            return _editor(query, context)
        case ["play"]:
            return places.NewMatch(_record(query, context).game if "position" in query else None)
        case ["play", "on"]:
            return places.NewMatch(resumes=True)
        case ["play", "first"]:
            return _first_game(query, context)
        case ["play", match_id]:
            return replace(stored_match(context.progress, match_id), seen=query.get("seen", ""))
    raise TutorError(f"There is nothing at {quoted(unquote(path))}.")


def _number(text: str, digits: int = 5) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= digits):
        raise TutorError(f"{quoted(text)}, in the address, is not a number of up to {digits} digits.")
    return int(text)


def _turns(query: Query) -> int:
    """Return the depth of search that an address asks for, or 0 if it names none."""
    return min(_number(query.get("turns", "0")), MAX_TURNS)


def _lesson(lesson_id: str, page: str, query: Query, context: Context) -> places.Lesson:
    """Return a lesson's page. A number stands for the page that had it in the release whose addresses held numbers."""
    lesson = next((lesson for lesson in context.course.lessons if lesson.id == lesson_id), None)
    released_ids = released_page_ids(lesson_id)
    if lesson is None and released_ids:
        raise TutorError("That lesson is gone from the course. What you did in it still counts.")
    if lesson is None:
        raise TutorError(f"There is no lesson called {quoted(lesson_id)}.")
    place = places.Lesson(lesson_id, tried=query.get("tried", ""))
    if not page.isdigit():
        return replace(place, page_id=page or query.get("page", ""))
    index = max(_number(page) - 1, 0)
    if released_ids and is_built_in(lesson.path):
        return replace(place, page_id=released_ids[min(index, len(released_ids) - 1)])
    return replace(place, page=index)


def _round(query: Query, context: Context) -> places.Practice:
    """Return the round of practice that a query describes, as far as it has got."""
    is_own = "own" in query
    puzzles = context.course.own_puzzles().puzzles if is_own else context.course.puzzles
    if is_own and not puzzles:
        raise TutorError("Those puzzles are gone: the tutor was started without their file.")
    topics = tuple(puzzle.theme for puzzle in puzzles) if is_own else tuple(query.get("topics", "").split())
    only = tuple(MISTAKE_PREFIX + name for name in query.get("only", "").split())
    if MISTAKES in topics and not any(kept.key in only or not only for kept in context.progress.mistakes()):
        raise TutorError("Those mistakes are no longer in your practice.")
    if unknown := set(topics) - {*_DRILLS, MISTAKES, *(puzzle.theme for puzzle in puzzles)}:
        raise TutorError(f"There is nothing to practise called {quoted(min(unknown))}.")
    count = max(_number(query["count"]), 1) if "count" in query else None
    outcomes = tuple(Outcome(letter) for letter in query.get("done", "") if letter in set(Outcome))
    return places.Practice(
        next((kind for kind in places.Round if kind == query.get("round")), places.Round.PLAIN),
        topics,
        count,
        is_own,
        only=only,
        outcomes=outcomes[: count or 0],
        chapter=query.get("chapter", ""),
        given_title=printable(query.get("title", "")[:60]),
    )


def _puzzle(puzzle_id: str, query: Query, context: Context) -> places.Practice:
    course = context.course.own_puzzles() if "own" in query else context.course
    puzzle = next((puzzle for puzzle in course.puzzles if puzzle.id == puzzle_id), None)
    if puzzle is None and is_released_puzzle(puzzle_id):
        raise TutorError("That puzzle is gone from the tutor. If you solved it, it still counts.")
    if puzzle is None:
        raise TutorError(f"There is no puzzle called {quoted(puzzle_id)}.")
    is_in_a_round = not query.keys().isdisjoint({"round", "title", "topics", "count", "own"})
    place = _round(query, context) if is_in_a_round else places.Practice(places.Round.TOPIC, (puzzle.theme,))
    return replace(place, first=puzzle_id, tried=query.get("tried", ""))


def _mistake(key: str, query: Query, context: Context) -> places.Practice:
    if not any(kept.key == key for kept in context.progress.mistakes()):
        raise TutorError("That mistake is not in your practice. Its game was removed, or it is someone else's.")
    return replace(_round(query, context), first=MistakeName(key))


def _record(query: Query, context: Context) -> Record:
    record = Source.from_text(query.get("position", "Base")).record(queen_first=context.queen_first)
    record = record.at_ply(_number(query["ply"])) if "ply" in query else record
    whole_game(record, "ply={}")
    return record


def _move(query: Query, record: Record) -> Proposal | None:
    return parse_typed(record.game.position, query["move"], record.labels) if "move" in query else None


def _board(query: Query, context: Context) -> places.FreePlay:
    record = _record(query, context)
    move = _move(query, record)
    board = record.game.position.board
    lifted = parse_piece_on(board, query["lift"]) if "lift" in query and not move else None
    return places.FreePlay(record, move, lifted if lifted and not board.is_covered(lifted) else None, "made" in query)


def _move_in_a_match(query: Query, context: Context) -> places.Sparring | None:
    """Return the learner's own game with a move explained in it, if the game still stands where it was tried."""
    if "match" in query:
        with suppress(TutorError):
            place = stored_match(context.progress, query["match"])
            if version_of(match_text(place.match)) == query.get("seen"):
                return replace(place, asked=_move(query, place.match.record))
    return None


def _legal_actions(position: Position, text: str) -> tuple[Action, ...]:
    """Return the move that an address gives, or no move if the text is empty."""
    if not text:
        return ()
    move = parse_move(position, text)
    if not move.is_action or not is_legal(position, move.action):
        raise TutorError(f"{quoted(text)}, in the address, is not a legal move.")
    return (move.action,)


def _line(query: Query, context: Context) -> places.WinningLine:
    position = _record(query, context).game.position
    played = _legal_actions(position, query.get("played", ""))
    better = _legal_actions(position, query.get("better", "")) if played else ()
    from_ply = _number(query.get("from_ply", "0"))
    after_ply = _number(query.get("after_ply", "0"))
    step = _number(query.get("step", "0"))
    return places.WinningLine(position, _turns(query) or MAX_TURNS, played, better, from_ply, after_ply, step)


def _kept_game(key: str, query: Query, context: Context) -> places.Review | places.LongGame:
    kept = context.progress.game(key)
    if kept is None:
        raise TutorError("That game is not in Your games. It was removed, or it is someone else's.")
    ply = _number(query["ply"]) if "ply" in query else None
    return replace(place_of(kept), ply=ply, turns=_turns(query), opens_moment="moment" in query)


def _editor(query: Query, context: Context) -> places.Editor:
    if "tiles" in query:
        draft_id = query.get("draft", "")
        is_stored = bool(context.progress.note(draft_note(DraftKind.POSITION, draft_id)))
        return places.Editor(parse_tiles(query["tiles"]), draft_id if is_stored else "")
    return places.Editor(_record(query, context).game.position if "position" in query else None)


def _first_game(query: Query, context: Context) -> places.Sparring:
    """Return a lesson's game in which the learner has not moved yet, so that it is not stored."""
    record = _record(query, context)
    is_in_course = any(lesson.id == query.get("onward") for lesson in context.course.lessons)
    onward = CoursePage(query["onward"], query.get("page", "")) if is_in_course else None
    side = Colour.BLACK if query.get("side") == Colour.BLACK else Colour.WHITE
    return places.Sparring(Match(record.game, side, is_lesson=True, onward=onward), asked=_move(query, record))

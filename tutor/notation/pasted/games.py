"""This module finds the games in a text, whatever stands round them.

A game may be a game string, PGN, a list of moves, a link or a HOP position.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple, NoReturn

from tutor.errors import TutorError, excerpt, nearest_word
from tutor.language.message import Message
from tutor.notation.formats.hop import parse_hop
from tutor.notation.formats.uhp import HEADER_FIELDS, parse_game_type, parse_header
from tutor.notation.pasted import tokens
from tutor.notation.pasted.comments import BALANCED
from tutor.notation.pasted.follower import Follower
from tutor.notation.pasted.gaps import MAX_TALK
from tutor.notation.pasted.transcript import LONGEST_TITLE, Transcript
from tutor.notation.pasted.wrappers import cleaned, has_link
from tutor.notation.record import GameEntry, Record, check_games, skipped_note

_MOST_TAGS = 200
_SENTENCE_REACH = 80  # A sentence is looked for this many characters before and after a game.
_TAG_ESCAPE = re.compile(r'\\(["\\])')  # a quote or a backslash with a backslash before it
_BROKEN_TAG = re.compile(r"\s*+(?P<start>\[\w+ ?\S?\w*)(?!.*\])")  # '[White "An', with no closing bracket
_COMMENT_LINE = re.compile(r"(?m)^#.*+")  # "# Round two"
_LETTER = re.compile(r"[^\W\d_]")  # "a" or "é"


class _Candidate(NamedTuple):
    """A candidate is a stretch of the text that may be a game."""

    start: int
    end: int
    game: Transcript | str  # A plain text is a HOP position.
    is_mention: bool = False  # If so, it is part of a sentence, and counts only if there is no other.


def split_pasted(text: str) -> list[GameEntry]:
    """Return an entry for each game in a text. Raises TutorError if there is none."""
    plain = cleaned(text)
    candidates = list(_candidates(plain))
    if not candidates:
        _refuse(text.strip())
    games = [candidate for candidate in candidates if not candidate.is_mention]
    if not games:
        games = [max(candidates, key=lambda candidate: candidate.end - candidate.start)]
    games = [*(game for game, later in pairwise(games) if not _is_superseded(plain, game, later)), games[-1]]
    gap_starts = [0, *(game.end for game in games)]
    gap_ends = [*(game.start for game in games), len(plain)]
    talk = [_talk(plain[start:end]) for start, end in zip(gap_starts, gap_ends, strict=True)]
    return [_entry(candidate.game, talk[index], talk[index + 1]) for index, candidate in enumerate(games)]


def _candidates(text: str) -> Iterator[_Candidate]:
    at = 0
    count = 0
    while start := _next_start(text, at):
        count += 1
        check_games(count)
        if start["hop"]:
            is_mention = not _stands_alone(text, start.start(), start.end())
            candidate = _Candidate(start.start(), start.end(), start["hop"].replace("\n", ""), is_mention)
        else:
            candidate = _follow(text, start)
        at = max(candidate.end, start.start() + 1)
        if not start["bare"] or isinstance(candidate.game, str) or _is_an_opening(candidate.game.moves):
            yield candidate
        elif count == 1 and _leads_the_text(text, candidate):
            yield candidate._replace(is_mention=True)  # This is one move, or a game that goes wrong at its second.


def _next_start(text: str, at: int) -> re.Match[str] | None:
    """Return the next place where a game may start. Raises TutorError if there is none for a very long way."""
    near = tokens.START.search(text, at, at + MAX_TALK)
    if near is None and len(text) > at + MAX_TALK:
        raise TutorError(Message("pasted-too-much-talk", limit=MAX_TALK))
    return near and tokens.START.search(text, near.start())  # The limit may have cut the first match short.


def _is_an_opening(moves: list[str]) -> bool:
    """Return whether the second move names its place by the first, as it does in any game."""
    if len(moves) < 2:
        return False
    first_piece = moves[0][:2]
    after_second_piece = moves[1][2:]
    return first_piece.lower() in after_second_piece.lower()


def _leads_the_text(text: str, candidate: _Candidate) -> bool:
    """Return whether a candidate stands alone, with no piece named before it."""
    return _stands_alone(text, candidate.start, candidate.end) and not tokens.PIECE.search(text, 0, candidate.start)


def _follow(text: str, start: re.Match[str]) -> _Candidate:
    """Read the tags, header and moves of the game that starts here."""
    transcript = Transcript()
    at = _read_tags(text, start.start(), transcript.tags)
    if start["header"]:
        at = _read_header(text, at, transcript.header)
    follower = Follower(text, at, transcript, _promised_plies(transcript.header))
    follower.follow()
    if start["tags"] and not transcript.moves and (broken := _BROKEN_TAG.match(text[at : at + 400])):
        transcript.damage = Message("pasted-broken-tag", text=excerpt(broken["start"]))
    may_be_talk = bool(start["bare"] or (start["numbered"] and len(transcript.moves) < 3))
    is_mention = may_be_talk and not _stands_alone(text, start.start(), follower.end)
    return _Candidate(start.start(), follower.end, transcript, is_mention)


def _read_tags(text: str, at: int, tags: dict[str, str]) -> int:
    """Fill in a game's tags, and return where they end. A tag that comes again belongs to the next game."""
    while (tag := tokens.TAG.match(text, at)) and tag["tag"].lower() not in tags:
        tags[tag["tag"].lower()] = _TAG_ESCAPE.sub(r"\1", tag["value"].replace("\n", "")).strip()
        at = tag.end()
        if len(tags) > _MOST_TAGS:
            raise TutorError(Message("pasted-too-many-tags", limit=_MOST_TAGS))
    return at


def _read_header(text: str, at: int, header: list[str]) -> int:
    """Fill in the fields of a game string's header, and return where they end."""
    while len(header) < HEADER_FIELDS and (field := tokens.HEADER_FIELD.match(text, at)):
        name = (field["field"] or field["odd"]).replace("\n", "").replace("\\", "")
        is_word_on_next_line = bool(field["odd"]) and "\n" in field[0]
        if header and (name.lower().startswith(("base", "pass")) or is_word_on_next_line):
            break
        header.append(name)
        at = field.end()
    return at


def _promised_plies(header: list[str]) -> int | None:
    try:
        return parse_header(header).plies
    except TutorError:  # The error is raised again if the game is opened.
        return None


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Return whether no sentence leads into this stretch or runs on from it. A label with a colon may lead into it."""
    line_before = text[max(start - _SENTENCE_REACH, 0) : start].rpartition("\n")[2]
    line_after = text[end : end + _SENTENCE_REACH].partition("\n")[0]
    has_words_round_it = re.search(r"\w", line_before.rpartition(":")[2] + line_after)
    return not has_words_round_it or "\n" in text[start:end].strip()


def _is_superseded(text: str, earlier: _Candidate, later: _Candidate) -> bool:
    """Return whether a game is an earlier state of the next, as in an engine's log, where each reply ends in "ok"."""
    if not isinstance(earlier.game, Transcript) or not isinstance(later.game, Transcript):
        return False
    is_in_a_log = text.endswith("newgame ", 0, earlier.start) or text.startswith("\nok\n", earlier.end)
    moves = earlier.game.moves
    return is_in_a_log and later.game.moves[: len(moves)] == moves


def _talk(text: str) -> str:
    """Return what a stretch between games says, if anything. Comments do not count."""
    text = BALANCED.sub("", _COMMENT_LINE.sub("", text))
    return text if _LETTER.search(text) else ""


def _entry(game: Transcript | str, talk_before: str, talk_after: str) -> GameEntry:
    if isinstance(game, str):
        skipped = [talk for talk in (talk_before, talk_after) if talk]
        return GameEntry(game[:LONGEST_TITLE], partial(_read_hop, game, skipped))
    game.skipped = [talk for talk in (talk_before, *game.skipped, talk_after) if talk]
    return GameEntry(game.title, game.read)


def _read_hop(line: str, skipped: list[str], queen_first: bool) -> Record:
    record = parse_hop(line, queen_first=queen_first)
    return record.noting(skipped_note(skipped)) if skipped else record


def _refuse(text: str) -> NoReturn:
    """Raise the error that says why no game was found, as nearly as can be told."""
    if not _talk(text):
        raise TutorError(Message("pasted-nothing"))
    if has_link(text):
        raise TutorError(Message("pasted-link-has-no-moves"))
    names_a_piece = bool(tokens.PIECE.search(text))
    is_one_word = not re.search(r"[\s;]", text.replace(", ", ","))
    # A text that is nearly HOP, or nearly a game type, gets the more exact error of that format's reader.
    if "," in text and is_one_word and not names_a_piece:
        parse_hop(text)
    if len(text) < 20 and nearest_word(text, ("Base", "Base+MLP")):
        parse_game_type(text)
    if names_a_piece:
        raise TutorError(Message("pasted-only-pieces", text=excerpt(text)))
    raise TutorError(Message("pasted-unknown-format", text=excerpt(text)))

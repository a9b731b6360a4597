"""Finding the games in a text: game strings, PGN, lists of moves, links and HOP, with whatever stands round them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from tutor.errors import TutorError, nearest_word, quoted
from tutor.notation.formats.hop import parse_hop
from tutor.notation.formats.uhp import parse_game_type, parse_header
from tutor.notation.pasted import tokens
from tutor.notation.pasted.comments import BALANCED
from tutor.notation.pasted.follower import MAX_TALK, Follower
from tutor.notation.pasted.transcript import Transcript
from tutor.notation.pasted.wrappers import cleaned, has_link
from tutor.notation.record import GameEntry, Record, check_games, skipped_note

_MOST_TAGS = 200


class _Found(NamedTuple):
    start: int
    end: int
    game: Transcript | str  # a text is HOP
    is_mention: bool = False  # whether it is part of a sentence, and so counts only if there is no other


def split_pasted(text: str) -> list[GameEntry]:
    plain = cleaned(text)
    found = list(_candidates(plain))
    games = [one for one in found if not one.is_mention] or sorted(found, key=lambda one: one.start - one.end)[:1]
    if not games:
        _refuse(text.strip())
    games = [one for one, later in zip(games, [*games[1:], None], strict=True) if not _is_superseded(plain, one, later)]
    edges = zip([0, *(one.end for one in games)], [*(one.start for one in games), len(plain)], strict=True)
    between = [_talk(plain[start:end]) for start, end in edges]
    return [_entry(one.game, *between[index : index + 2]) for index, one in enumerate(games)]


def _candidates(text: str) -> Iterator[_Found]:
    at, count = 0, 0
    while start := _next_start(text, at):
        check_games(count := count + 1)
        if start["hop"]:
            found = _Found(*start.span(), start["hop"].replace("\n", ""), not _stands_alone(text, *start.span()))
        else:
            found = _follow(text, start)
        at = max(found.end, start.start() + 1)
        if not start["bare"] or isinstance(found.game, str) or _is_an_opening(found.game.moves):
            yield found
        elif (
            count == 1 and _stands_alone(text, found.start, found.end) and not tokens.PIECE.search(text, 0, found.start)
        ):
            yield found._replace(is_mention=True)  # one move, or a game that goes wrong at its second


def _next_start(text: str, at: int) -> re.Match[str] | None:
    near = tokens.START.search(text, at, at + MAX_TALK)
    if near is None and len(text) > at + MAX_TALK:
        raise TutorError(f"Over {MAX_TALK:,} characters in a row hold no game, which is the limit. Cut them out.")
    return near and tokens.START.search(text, near.start())


def _is_an_opening(moves: list[str]) -> bool:
    """The second move of a game names its place by the first."""
    return len(moves) > 1 and moves[0][:2].lower() in moves[1][2:].lower()


def _follow(text: str, start: re.Match[str]) -> _Found:
    transcript, at, promised = Transcript(), start.start(), None
    while (tag := tokens.TAG.match(text, at)) and tag["tag"].lower() not in transcript.tags:
        transcript.tags[tag["tag"].lower()] = re.sub(r'\\(["\\])', r"\1", tag["value"].replace("\n", "")).strip()
        at = tag.end()
        if len(transcript.tags) > _MOST_TAGS:
            raise TutorError(f"A game has more than {_MOST_TAGS} tags, which is the limit.")
    while start["header"] and len(transcript.header) < 3 and (field := tokens.HEADER_FIELD.match(text, at)):
        name = re.sub(r"[\n\\]", "", field["field"] or field["odd"])
        if transcript.header and (name[:4].lower() in ("base", "pass") or (field["odd"] and "\n" in field[0])):
            break
        transcript.header.append(name)
        at = field.end()
    with suppress(TutorError):
        promised = parse_header(transcript.header).plies
    follower = Follower(text, at, transcript, promised)
    follower.follow()
    if (
        start["tags"]
        and not transcript.moves
        and (stray := re.match(r"\s*+(\[\w+ ?\S?\w*)(?!.*\])", text[at : at + 400]))
    ):
        transcript.damage = f"{quoted(stray[1])} begins neither a whole tag nor a move."
    is_open = start["bare"] or (start["numbered"] and len(transcript.moves) < 3)
    return _Found(
        start.start(), follower.end, transcript, bool(is_open) and not _stands_alone(text, start.start(), follower.end)
    )


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Whether no sentence leads into this stretch or runs on from it."""
    before, after = text[max(start - 80, 0) : start].rpartition("\n")[2], text[end : end + 80].partition("\n")[0]
    return not re.search(r"\w", before.rpartition(":")[2] + after) or "\n" in text[start:end].strip()


def _is_superseded(text: str, found: _Found, later: _Found | None) -> bool:
    """An engine's log repeats the game after each move, and ends each reply with "ok"."""
    if later is None or not isinstance(found.game, Transcript) or not isinstance(later.game, Transcript):
        return False
    moves, is_command = found.game.moves, text.endswith("newgame ", 0, found.start)
    return (is_command or text.startswith("\nok\n", found.end)) and later.game.moves[: len(moves)] == moves


def _talk(text: str) -> str:
    """What a stretch between games says, if anything. A line that starts with '#' is a comment."""
    text = BALANCED.sub("", re.sub(r"(?m)^#.*+", "", text))
    return text if re.search(r"[^\W\d_]", text) else ""


def _entry(game: Transcript | str, before: str, after: str) -> GameEntry:
    if isinstance(game, str):
        return GameEntry(game[:60], partial(_read_hop, game, [talk for talk in (before, after) if talk]))
    game.skipped = [talk for talk in (before, *game.skipped, after) if talk]
    return GameEntry(game.title, game.read)


def _read_hop(line: str, skipped: list[str], queen_first: bool) -> Record:
    record = parse_hop(line, queen_first=queen_first)
    return record.noting(skipped_note(skipped)) if skipped else record


def _refuse(text: str) -> None:
    """Say why nothing was found, as nearly as can be told."""
    if not _talk(text):
        raise TutorError("There is nothing here to read. 'Base' is the empty table.")
    if has_link(text):
        raise TutorError(
            "This link holds no moves, and the tutor works offline. Download the game as PGN and open that, "
            "or use a link with '?uhp=' or '?hop=' in it."
        )
    if "," in text and not re.search(r"[\s;]", text.replace(", ", ",")) and not tokens.PIECE.search(text):
        parse_hop(text)
    if len(text) < 20 and nearest_word(text, ("Base", "Base+MLP")):
        parse_game_type(text)
    if tokens.PIECE.search(text):
        raise TutorError(
            f"{quoted(text)} names pieces, but holds no game that the tutor can read. "
            "A game starts with White's first piece alone, in this notation: 'wS1;bG1 wS1-;wQ -wS1'."
        )
    raise TutorError(f"{quoted(text)} is not a game string, a link, PGN, SGF, HOP or a YAML position.")

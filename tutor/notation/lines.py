"""Text with a game or position to a line: game strings, links that hold one, and HOP."""

import re
from functools import partial
from urllib.parse import unquote_plus

from tutor.errors import TutorError
from tutor.notation.hop import is_hop, parse_hop
from tutor.notation.record import Entry, Record, check_games, check_plies
from tutor.notation.uhp import parse_game_string

_PIECE = r"[wb][a-z][0-9]?"
_LINK = re.compile(r"https?://|(www\.)?hivegame\.com|/?analysis\?|\??uhp=", re.IGNORECASE)
_GOES_ON = re.compile(
    rf"[;/\\-]|{_PIECE}(\s|[-/\\]|$|;)|pass\b|(white|black)\s*\[|inprogress|notstarted", re.IGNORECASE
)
_OPENS = re.compile(rf"{_PIECE}\s*(;|$)", re.IGNORECASE)


def is_link(line: str) -> bool:
    return bool(_LINK.match(line))


def split_lines(text: str) -> list[Entry]:
    """Each game. One that an e-mail has wrapped, or that has a move to a line, is put together again."""
    games: list[list[str]] = []
    for found in re.finditer(r"[^\n]+", text):
        line = found[0].strip()
        if len(line) > 1 and line[0] + line[-1] in ("''", '""', "``", "<>", "\u201c\u201d"):
            line = line[1:-1].strip()
        if not line or line.startswith("#"):
            continue
        joint = _joint(games[-1], line) if games else None
        if joint is None:
            games.append([line])
            check_games(len(games))
        else:
            games[-1] += [joint, line]
            check_plies(len(games[-1]) // 4)
    return [Entry(game[0][:60], partial(_read, "".join(game))) for game in games]


def _joint(parts: list[str], line: str) -> str | None:
    """What joins a line to the game before it, or None if it starts another."""
    if not _GOES_ON.match(line) or is_hop(line) or is_hop(parts[0][:1000]) or is_link(parts[0]):
        return None
    fields = [field.strip() for field in "".join(part[-60:] for part in parts[-5:]).split(";")]
    moves = [field for field in fields if re.match(rf"{_PIECE}(\W|$)|pass$", field, re.IGNORECASE)]
    if moves[1:] and _OPENS.fullmatch(fields[-1]):
        return " "
    is_new = _OPENS.match(line) and moves
    return None if is_new else ";"


def _read(line: str, queen_first: bool) -> Record:
    if is_link(line):
        found = re.search(r"(?:^|[?&])uhp=([^&#]+)", line)
        if not found:
            raise TutorError(
                "This link holds no moves, and the tutor works offline. Download the game as PGN and open that, "
                "or use an analysis link with '?uhp=' in it."
            )
        check_plies(found[1].upper().count("%3B") - 3)
        line = unquote_plus(found[1])
    elif is_hop(line):
        return parse_hop(line, queen_first=queen_first)
    return parse_game_string(line, queen_first=queen_first)

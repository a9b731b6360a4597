"""PGN, as Mzinga, hivegame.com and the converters write it: tags, then one numbered ply after another."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from tutor.errors import TutorError, quoted
from tutor.notation.record import Entry, Record, check_games, check_plies, player_name
from tutor.notation.uhp import move_texts, parse_game_type, replay_moves, state
from tutor.rules.position import Result

_RESULTS = {result.lower(): result for result in Result} | {
    "1-0": Result.WHITE_WINS,
    "0-1": Result.BLACK_WINS,
    "1/2-1/2": Result.DRAW,
    "½-½": Result.DRAW,
}
_CLOSINGS = {*_RESULTS, "*", "inprogress", "notstarted"}
_TOKEN = re.compile(
    r'\[[ \t]*+(?P<tag>\w++)[ \t]*+"(?P<value>[^\n]{0,2000}?)"[ \t]*+\](?=[ \t]*+(?:$|\[\w|[0-9]+\.))'
    r"|\{[^}]*+(?P<closed>\})?"
    r"|(?P<number>[0-9]{1,9})\.++"
    r"|(?P<word>[^\s{]++)",
    re.MULTILINE,
)
_START = re.compile(r'^[ \t]*+(\[[ \t]*+\w++[ \t]*+"|[0-9]++\.[ \t]*+[wb][a-z])', re.MULTILINE | re.IGNORECASE)


def is_pgn(text: str) -> bool:
    return bool(_START.search(text[:5000]))


@dataclass
class _Game:
    tags: dict[str, str] = field(default_factory=dict)
    plies: list[list[str]] = field(default_factory=list)  # the words of each
    damage: str = ""
    stray: str = ""  # the first word after the tags that is no tag and has no move number

    def read(self, queen_first: bool) -> Record:
        tags = self.tags
        moves = [" ".join(words) for words in self.plies]
        result = tags.get("result", "").lower()
        if moves:  # The result, even a junk one, may be repeated after the last move.
            closing = next(
                (end for end in (result, *_CLOSINGS) if end and f" {moves[-1].lower()}".endswith(f" {end}")), ""
            )
            moves[-1] = moves[-1][: len(moves[-1]) - len(closing)].strip()
            result = result if result in _RESULTS else closing
        game_type = parse_game_type(tags["gametype"]) if tags.get("gametype") else None
        record = replay_moves(game_type, moves, queen_first=queen_first).damaged(self.damage)
        if (
            self.stray
            and not result.startswith(self.stray.lower())
            and (not moves or re.fullmatch(r"[wb][A-Z]\d?", self.stray))
        ):
            raise TutorError(f"{quoted(self.stray)} begins neither a whole tag nor a numbered move such as '1. wS1'.")
        players = player_name(tags.get("white", "")), player_name(tags.get("black", ""))
        return replace(record, players=players, claimed=_RESULTS.get(result))


def split_pgn(text: str) -> list[Entry]:
    """Each game of a file. One begins at a tag that follows moves or repeats."""
    games = [_Game()]
    for token in _TOKEN.finditer(text):
        game = games[-1]
        if token["tag"]:
            name = token["tag"].lower()
            if game.plies or name in game.tags:
                games.append(game := _Game())
                check_games(len(games))
            game.tags[name] = re.sub(r'\\(["\\])', r"\1", token["value"]).strip()
        elif token["number"]:
            game.plies.append([])
            check_plies(len(game.plies))
        elif token[0][0] == "{":
            game.damage = "" if token["closed"] else "The record is cut off inside a {comment}."
        elif game.plies:
            if len(game.plies[-1]) > 50:
                raise TutorError(f"Ply {len(game.plies)}: {quoted(' '.join(game.plies[-1]))} is not a move.")
            game.plies[-1].append(token["word"])
        elif not game.stray and token["word"].lower() not in _CLOSINGS and game.tags:
            game.stray = token["word"]
    return [
        Entry(" v ".join(player_name(game.tags.get(side, "")) or "?" for side in ("white", "black")), game.read)
        for game in games
    ]


def format_pgn(record: Record) -> str:
    game = record.game
    white, black = (re.sub(r'(["\\])', r"\\\1", name) for name in record.players)
    result = game.position.result() or record.claimed or state(game)
    moves = [f"{ply}. {text}" for ply, text in enumerate(move_texts(game), 1)]
    tags = {"GameType": game.position.game_type, "White": white, "Black": black, "Result": result}
    return "\n".join([*(f'[{name} "{value}"]' for name, value in tags.items()), "", *moves]) + "\n"

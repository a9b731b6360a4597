"""This module makes the tutor a UHP engine. Its replies are always English, and `invalidmove` carries the reason."""

from __future__ import annotations

import re
from collections.abc import Callable
from importlib.metadata import version
from random import Random

from tutor.errors import TutorError, english_suggestion, quoted
from tutor.explainer.records import whole_game
from tutor.explainer.routine import explain
from tutor.language.catalogue import english
from tutor.notation.formats.uhp import header, parse_game_string
from tutor.notation.moves import format_action, format_proposal, parse_move
from tutor.rules.game import GameState
from tutor.rules.moves import is_legal, legal_actions, perft
from tutor.search.budget import Budget
from tutor.search.opponent import Level, choose

MAX_PERFT = 8
_SHARE_OF_TIME = 0.8  # The search gets this much of the time allowed, so that the reply is not late.
# "time 00:00:05" or "time 0:0:0.5"
_TIME = re.compile(r"time (?P<hours>[0-9]{1,3}):(?P<minutes>[0-9]{1,2}):(?P<seconds>[0-9]{1,2}(?:\.[0-9]{1,7})?)")


class Engine:
    """An engine holds one game, and answers the commands of a client one line at a time."""

    def __init__(self, random: Random, *, queen_first: bool = False) -> None:
        self._random = random
        self._queen_first = queen_first
        self._level = Level.FIRM
        self._game: GameState | None = None
        self._texts: list[str] = []  # Each move is spelt in the standard way, but by the client's own reference piece.
        self._commands: dict[str, Callable[[str], str]] = {
            "info": self._info,
            "newgame": self._newgame,
            "play": self._play,
            "pass": lambda _: self._play("pass"),
            "undo": self._undo,
            "validmoves": self._validmoves,
            "bestmove": self._bestmove,
            "options": self._options,
            "perft": self._perft,
        }

    def reply(self, line: str) -> str:
        """Return the lines that answer a command, the closing `ok` included."""
        command = next(iter(line.split()), "")
        arguments = line.strip().removeprefix(command).strip()
        try:
            if command.lower() not in self._commands:
                raise TutorError(f"Unknown command {quoted(command)}.{english_suggestion(command, self._commands)}")
            text = self._commands[command.lower()](arguments)
        except TutorError as error:
            text = f"err {' '.join(str(error).split())}"
        except KeyboardInterrupt:  # This is how a viewer calls off a command.
            text = ""
        return f"{text}\nok\n" if text else "ok\n"

    @property
    def game(self) -> GameState:
        """The game is the one in progress. Asking for it raises TutorError if none has been started."""
        if self._game is None:
            raise TutorError("No game is in progress. Start one with 'newgame'.")
        return self._game

    def _unfinished(self) -> GameState:
        if self.game.position.result():
            raise TutorError("The game is over.")
        return self.game

    def _set_game(self, game: GameState, texts: list[str]) -> None:
        self._game, self._texts = game, texts  # These change together, since Ctrl-C can come at any moment.

    def _state(self) -> str:
        return ";".join([header(self.game), *self._texts])

    def _info(self, _: str) -> str:
        return f"id hive-tutor v{version('hive-tutor')}\nMosquito;Ladybug;Pillbug"

    def _newgame(self, text: str) -> str:
        record = parse_game_string(text or "Base", queen_first=self._queen_first)
        game = whole_game(record)
        played = zip(game.history(), record.spellings, strict=False)
        self._set_game(game, [format_proposal(before.position.board, move) for before, move in played])
        return self._state()

    def _play(self, text: str) -> str:
        game = self.game
        try:
            proposal = parse_move(game.position, text)
        except TutorError as error:
            return f"invalidmove {error}"
        if not proposal.is_action or not is_legal(game.position, proposal.action):
            explanation = explain(game, proposal)
            return f"invalidmove {english(explanation.summary)} [{explanation.rule}]"
        texts = [*self._texts, format_proposal(game.position.board, proposal)]
        self._set_game(game.after(proposal.action), texts)
        return self._state()

    def _undo(self, text: str) -> str:
        if not self.game.ply:
            raise TutorError("There is no move to undo.")
        game = self.game.history()[-1 - _number(text or "1", self.game.ply)]
        self._set_game(game, self._texts[: game.ply])
        return self._state()

    def _validmoves(self, _: str) -> str:
        position = self._unfinished().position
        return ";".join(format_action(position.board, action) for action in legal_actions(position))

    def _bestmove(self, text: str) -> str:
        game = self._unfinished()
        return format_action(game.position.board, choose(game, self._level, self._random, _budget(text)))

    def _options(self, text: str) -> str:
        match text.lower().split():
            case [] | ["get", "level"]:
                pass
            case ["set", "level", value] if value in set(Level):
                self._level = Level(value)
            case _:
                raise TutorError("The one option is Level, which is Gentle, Steady, Firm or Strong.")
        return f"Level;enum;{self._level.title()};Firm;Gentle;Steady;Firm;Strong"

    def _perft(self, text: str) -> str:
        depths = range(1, _number(text, MAX_PERFT) + 1)
        return "\n".join(f"{depth}: {perft(self.game.position, depth)}" for depth in depths)


def _budget(text: str) -> Budget:
    """Read the limit of `bestmove`. The opponent looks a fixed way ahead, which a time or a depth of 1 cuts short."""
    if time := _TIME.fullmatch(text):
        seconds = 3600 * int(time["hours"]) + 60 * int(time["minutes"]) + float(time["seconds"])
        return Budget(seconds=_SHARE_OF_TIME * seconds)
    if text.startswith("depth "):
        depth = _number(text.removeprefix("depth ").strip(), 999)
        return Budget(positions=0) if depth == 1 else Budget()
    raise TutorError("Write 'bestmove depth N' or 'bestmove time hh:mm:ss'.")


def _number(text: str, most: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not 1 <= int(text) <= most:
        raise TutorError(f"{quoted(text)} is not a number from 1 to {most}.")
    return int(text)

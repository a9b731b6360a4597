"""The tutor as a UHP engine. Its `invalidmove` lines carry the explanation."""

from __future__ import annotations

import re
from collections.abc import Callable
from importlib.metadata import version
from random import Random

from tutor.errors import TutorError, english_suggestion, quoted
from tutor.explainer.records import whole_game
from tutor.explainer.routine import explain
from tutor.notation.formats.uhp import header, parse_game_string
from tutor.notation.moves import format_action, format_proposal, parse_move
from tutor.rules.game import GameState
from tutor.rules.moves import is_legal, legal_actions, perft
from tutor.search.budget import Budget
from tutor.search.opponent import Level, choose

MAX_PERFT = 8


class Engine:
    def __init__(self, random: Random, *, queen_first: bool = False) -> None:
        self._random, self._queen_first, self._level = random, queen_first, Level.FIRM
        self._game: GameState | None = None
        self._texts: list[str] = []  # the moves, in standard spelling but by the client's own reference pieces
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
        """The lines that answer a command, the closing `ok` included."""
        command, rest = (*line.split(None, 1), "", "")[:2]
        try:
            if command.lower() not in self._commands:
                raise TutorError(f"Unknown command {quoted(command)}.{english_suggestion(command, self._commands)}")
            text = self._commands[command.lower()](rest.strip())
        except TutorError as error:
            text = f"err {' '.join(str(error).split())}"
        except KeyboardInterrupt:  # how a viewer calls off a command
            text = ""
        return f"{text}\nok\n" if text else "ok\n"

    @property
    def game(self) -> GameState:
        if self._game is None:
            raise TutorError("No game is in progress. Start one with 'newgame'.")
        return self._game

    def _unfinished(self) -> GameState:
        if self.game.position.result():
            raise TutorError("The game is over.")
        return self.game

    def _state(self) -> str:
        return ";".join([header(self.game), *self._texts])

    def _info(self, _: str) -> str:
        return f"id hive-tutor v{version('hive-tutor')}\nMosquito;Ladybug;Pillbug"

    def _newgame(self, text: str) -> str:
        record = parse_game_string(text or "Base", queen_first=self._queen_first)
        game = whole_game(record)
        played = zip(game.history(), record.spellings, strict=False)
        self._game, self._texts = game, [format_proposal(before.position.board, move) for before, move in played]
        return self._state()

    def _play(self, text: str) -> str:
        game = self.game
        try:
            proposal = parse_move(game.position, text)
        except TutorError as error:
            return f"invalidmove {error}"
        if not proposal.is_action or not is_legal(game.position, proposal.action):
            explanation = explain(game, proposal)
            return f"invalidmove {explanation.summary} [{explanation.rule}]"
        texts = [*self._texts, format_proposal(game.position.board, proposal)]
        self._game, self._texts = game.after(proposal.action), texts
        return self._state()

    def _undo(self, text: str) -> str:
        if not self.game.ply:
            raise TutorError("There is no move to undo.")
        game = self.game.history()[-1 - _number(text or "1", self.game.ply)]
        self._game, self._texts = game, self._texts[: game.ply]
        return self._state()

    def _validmoves(self, _: str) -> str:
        position = self._unfinished().position
        return ";".join(format_action(position.board, action) for action in legal_actions(position))

    def _bestmove(self, text: str) -> str:
        """The opponent looks a fixed way ahead. A time can cut that short, and so can a depth of 1."""
        game = self._unfinished()
        if found := re.fullmatch(r"time ([0-9]{1,3}):([0-9]{1,2}):([0-9]{1,2}(?:\.[0-9]{1,7})?)", text):
            budget = Budget(seconds=0.8 * (3600 * int(found[1]) + 60 * int(found[2]) + float(found[3])))
        elif text.startswith("depth "):
            budget = Budget(positions=0) if _number(text[6:].strip(), 999) == 1 else Budget()
        else:
            raise TutorError("Write 'bestmove depth N' or 'bestmove time hh:mm:ss'.")
        return format_action(game.position.board, choose(game, self._level, self._random, budget))

    def _options(self, text: str) -> str:
        match text.lower().split():
            case [] | ["get", "level"]:
                pass
            case ["set", "level", value] if value in set(Level):
                self._level = Level(value)
            case _:
                raise TutorError("The one option is Level, which is Gentle, Firm or Strong.")
        return f"Level;enum;{self._level.title()};Firm;Gentle;Firm;Strong"

    def _perft(self, text: str) -> str:
        depths = range(1, _number(text, MAX_PERFT) + 1)
        return "\n".join(f"{depth}: {perft(self.game.position, depth)}" for depth in depths)


def _number(text: str, most: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not 1 <= int(text) <= most:
        raise TutorError(f"{quoted(text)} is not a number from 1 to {most}.")
    return int(text)

"""Another program's engine as the opponent. Whatever it does, the answer is a legal action or a TutorError."""

from __future__ import annotations

import os
import queue
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from tutor.errors import TutorError, quoted
from tutor.explainer.routine import explain
from tutor.notation.formats.uhp import format_game_string, parse_game_string
from tutor.notation.moves import Proposal, parse_move
from tutor.rules.game import GameState
from tutor.rules.hexes import ORIGIN, Hex
from tutor.rules.pieces import Insect
from tutor.rules.position import Action, PieceMove, Result
from tutor.search.budget import Budget, OutOfTimeError

PATIENCE = 15  # seconds for one move, start-up included
_LONGEST_LINE, _MOST_LINES = 500_000, 1_000


class _RefusedError(TutorError):
    """The engine answered with an error."""


def _split(command: str) -> list[str]:
    """The program and its arguments. A program's path may hold spaces with no quotes round it."""
    gaps = [gap.start() for gap in re.finditer(r" +|$", command[:1000])]
    for gap in reversed(gaps[1:]):
        if os.path.isfile(program := os.path.expanduser(command[:gap])):
            return [program, *(_words(command[gap:]) if command[gap:].strip() else [])]
    return _words(command)


def _words(command: str) -> list[str]:
    try:
        words = [os.path.expanduser(word.strip('"')) for word in shlex.split(command, posix=os.name != "nt")]
    except ValueError as error:
        raise TutorError(f"The engine command {quoted(command)} cannot be read: {error}.") from None
    if not words:
        raise TutorError("The engine command is empty.")
    return words


def check_command(command: str) -> None:
    if not shutil.which(program := _split(command)[0]):
        raise TutorError(f"The engine {quoted(program)} is not a program that can be run.")


def engine_move(command: str, game: GameState, budget: Budget, *, patience: float = PATIENCE) -> Action:
    """Ask a fresh process, so that no fault outlives one move. Raises OutOfTimeError if the budget calls it off."""
    text = format_game_string(game)
    try:
        with _running(command, budget, Budget(seconds=patience)) as talk:
            talk.listen()
            _start_game(talk, game, text)
            answer = (talk.ask("bestmove time 00:00:01") or [""])[-1]
    except OutOfTimeError:
        budget.check()
        raise TutorError(f"The engine did not answer within {patience:g} seconds.") from None
    answer = answer.partition(";")[0].strip()  # Some engines go on with ";depth;score".
    # The engine knows the game as it was exported: renumbered, and with its first piece at the origin.
    theirs = parse_game_string(text).game
    try:
        explanation = explain(theirs, parse_move(theirs.position, answer))
    except TutorError:
        raise TutorError(f"The engine answered {quoted(answer)}, which is not a move.") from None
    if not explanation.legal:
        raise TutorError(f"The engine played {quoted(answer)}, which is illegal. {explanation.summary}")
    return _in_our_terms(game, theirs, explanation.proposal)


def _start_game(talk: _Talk, game: GameState, text: str) -> None:
    try:
        reply = talk.ask(f"newgame {text}")
    except _RefusedError:
        if any(later.action and later.action.piece.insect is Insect.QUEEN for later in game.history()[1:3]):
            raise TutorError(
                "The engine cannot take this game: it opens with a Queen, which most engines forbid."
            ) from None
        raise
    if reply and reply[-1].split(";")[1:2] == [Result.DRAW]:
        raise TutorError("The engine calls this game drawn by repetition, by its own count, and will not play on.")


def _in_our_terms(game: GameState, theirs: GameState, proposal: Proposal) -> Action:
    position, move = game.position, proposal.action
    if move is None:
        return None
    first = game.history()[1].action if game.ply else None
    q, r = first.target if first else ORIGIN
    source = theirs.position.board.where.get(move.piece)
    if source is None:
        piece = next(piece for piece in position.next_in_hand(position.to_move) if piece.insect is move.piece.insect)
    else:
        piece = position.board.stacks[Hex(source.q + q, source.r + r)][-1]
    return PieceMove(piece, Hex(move.target.q + q, move.target.r + r))


class _Talk:
    """Threads do the reading and the writing, since either can block for ever."""

    def __init__(self, process: subprocess.Popen[bytes], budgets: tuple[Budget, ...]) -> None:
        assert process.stdin is not None and process.stdout is not None
        self._input, self._budgets = process.stdin, budgets
        self._lines: queue.Queue[str | None] = queue.Queue()
        threading.Thread(target=self._read, args=(process.stdout,), daemon=True).start()

    def _read(self, output: IO[bytes]) -> None:
        with output, suppress(OSError):
            for _ in range(_MOST_LINES):
                if not (line := output.readline(_LONGEST_LINE)):
                    break
                self._lines.put(line.decode("utf-8-sig", errors="replace").strip())
            else:
                self._lines.put("err It sends lines without end.")
        self._lines.put(None)

    def _write(self, command: str) -> None:
        with suppress(OSError, ValueError):
            self._input.write(f"{command}\n".encode())

    def ask(self, command: str) -> list[str]:
        threading.Thread(target=self._write, args=(command,), daemon=True).start()
        return self.listen()

    def listen(self) -> list[str]:
        lines: list[str] = []
        while True:
            for budget in self._budgets:
                budget.check()
            try:
                line = self._lines.get(timeout=0.05)
            except queue.Empty:
                continue
            if line is None:
                raise TutorError("The engine stopped running before it answered.")
            if line.startswith(("err", "invalidmove")):
                raise _RefusedError(f"The engine reported a fault: {quoted(line, 200)}.")
            if line == "ok":
                return lines
            lines += [line] if line else []


@contextmanager
def _running(command: str, *budgets: Budget) -> Iterator[_Talk]:
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(
            _split(command), bufsize=0, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, start_new_session=True
        )
    except (OSError, ValueError) as error:
        raise TutorError(
            f"The engine {quoted(command)} cannot be started: {getattr(error, 'strerror', error)}."
        ) from None
    try:
        yield _Talk(process, budgets)
    finally:
        _end_tree(process)
        process.wait()
        with suppress(OSError):
            assert process.stdin is not None
            process.stdin.close()


def _end_tree(process: subprocess.Popen[bytes]) -> None:
    """An engine is often a script that starts the real program."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()

"""Following one game through a text: telling the moves that were played from those that are only mentioned.

A game keeps to its manner. A move that is set off as the earlier ones were is played; one that is set off in a new way
and runs on into a sentence is talk.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum, auto

from tutor.errors import quoted
from tutor.notation.pasted import tokens
from tutor.notation.pasted.comments import BALANCED, comment_at
from tutor.notation.pasted.transcript import Transcript
from tutor.notation.record import check_plies

MAX_TALK = 100_000  # characters in a row that hold no move
_SETTLED = 2  # plies, after which a game has shown its manner
_LABEL_REACH = 1000  # characters from one labelled move to the next
_UNCLEAR_COMMENT = (
    "The braces of the next {comment} do not pair up, so its moves cannot be told from the game's. Take it out."
)


class _Joint(Enum):
    NUMBER = auto()
    SEMICOLON = auto()
    COMMA = auto()
    LINE = auto()
    SPACE = auto()
    LABEL = auto()


@dataclass
class _Gap:
    """What lies between one move and the next."""

    start: int
    end: int
    signs: str = ""
    number: int | None = None
    asides: tuple[str, ...] = ()
    is_labelled: bool = False
    follows_prose: bool = False
    follows_remark: bool = False  # whether that prose began beside the move before

    @property
    def joint(self) -> _Joint:
        if self.is_labelled or self.number is not None:
            return _Joint.LABEL if self.is_labelled else _Joint.NUMBER
        joints = {";": _Joint.SEMICOLON, ",": _Joint.COMMA, "\n": _Joint.LINE}
        return next((joint for sign, joint in joints.items() if sign in self.signs), _Joint.SPACE)


def _label_shape(label: str) -> str:
    """What two labels share, such as "Ana: " and "Ben: ": their punctuation, or their last word."""
    last = re.search(r"[^\W\d]*$", label.strip())
    return re.sub(r"[\w\s.'-]", "", label) + (last[0] if last and len(label.split()) > 1 else "")


class Follower:
    def __init__(self, text: str, start: int, transcript: Transcript, promised: int | None = None) -> None:
        """`promised` is the number of plies that a header gives."""
        self.end = start  # of the last thing that belongs to the game
        self._text, self._found, self._promised = text, transcript, promised
        self._joints: set[_Joint] = set()
        self._number: int | None = None
        self._label = "" if transcript.header else text[max(start - 80, 0) : start].rpartition("\n")[2]
        self._bracket = self._label.rstrip("\"' ")[-1:]  # where moves are in brackets, those hold no asides
        self._is_annotated = False  # whether remarks stand beside its moves
        self._numbers = tokens.NUMBERED

    def follow(self) -> None:
        gap: _Gap | None = self._gap(self.end)
        while gap and not self._takes_ending(gap) and not self._starts_another(gap):
            if move := self._played(gap):
                if "\n" in move[0] and self._joints == {_Joint.LINE}:
                    self._doubt("it is made of two lines")
                self._take(gap, tokens.plain_move(move[0]), move.end())
                gap = self._gap(self.end)
            elif spoilt := self._spoilt(gap):
                if tokens.MOVE.fullmatch(spoilt[0]):
                    self._found.damage = (
                        f"Ply {len(self._found.moves) + 1}: the sign under {quoted(spoilt[0])} may be its own."
                    )
                    self.end = spoilt.end()
                else:
                    self._take(gap, spoilt[0].strip(), spoilt.end())
                self._pass_the_rest()
                return
            else:
                gap = self._after_prose(gap)

    def _gap(self, start: int) -> _Gap:
        gap, text = _Gap(start, start), self._text
        while not tokens.ENDING.match(text, gap.end):
            if (comment := comment_at(text, gap.end, start + MAX_TALK)) and not comment.is_doubtful:
                gap.end = comment.end
                continue
            if not (token := tokens.GAP.match(text, gap.end, start + MAX_TALK)):
                break
            if token["number"]:
                if gap.number is not None:
                    break
                gap.number = int(re.sub("[^0-9]", "", token["number"]))
            elif token["open"] and self._found.moves and token["open"] != self._bracket:
                if not (token := tokens.ASIDES[token["open"]].match(text, gap.end)):
                    break
                gap.asides = (*gap.asides[:2], token[0])
            elif token["open"] and tokens.TAG.match(text, gap.end):
                break
            elif not token["comment"]:
                gap.signs = gap.signs[-20:] + token[0][-20:]
            gap.end = token.end()
        return gap

    def _takes_ending(self, gap: _Gap) -> bool:
        found, text = self._found, self._text
        if text.startswith("{", gap.end):
            is_closed = comment_at(text, gap.end, gap.start + MAX_TALK) is not None
            found.damage = _UNCLEAR_COMMENT if is_closed else "The record is cut off inside a {comment}."
            next_game = tokens.TAG.search(text, gap.end) if is_closed else None
            self.end = next_game.start() if next_game else len(text)
        elif ending := tokens.ENDING.match(text, gap.end):
            found.result, self.end = ending["result"] or "", ending.end()
            found.resigned = (ending["loser"] or "") if ending["resigns"] else None
        elif (junk := found.tags.get("result")) and text.startswith(junk, gap.end):
            self.end = gap.end + len(junk)
        elif gap.end == len(text):
            found.skipped += gap.asides
            self.end = gap.end
        else:
            return False
        return True

    def _starts_another(self, gap: _Gap) -> bool:
        text, at = self._text, gap.end
        if tokens.TAG.match(text, at) or ((start := tokens.START.match(text, at)) and start["header"]):
            return True
        if gap.number == 1 and not tokens.MOVE.match(text, at):
            return bool(self._found.moves)
        return bool(self._found.moves and "\n" in gap.signs and tokens.OPENING.match(text, at))

    def _played(self, gap: _Gap) -> re.Match[str] | None:
        text, count = self._text, len(self._found.moves)
        move = tokens.MOVE.match(text, gap.end) if count else self._first(gap.end)
        if move is None or count < _SETTLED or gap.is_labelled:
            return move
        prose = tokens.PROSE.match(text, move.end())
        runs_on = bool(prose and prose["word"].islower() and not tokens.MOVE.match(text, prose.start("word")))
        is_apart = "\n\n" in gap.signs or (
            gap.follows_prose and not (gap.follows_remark and text[gap.start - 1] == "\n")
        )
        if not self._keeps_the_manner(gap.joint):
            is_asked = text.startswith("?", move.end()) and gap.joint is _Joint.LINE
            return None if runs_on or is_apart or is_asked or count == self._promised else move
        if gap.number is not None:
            is_next = self._number is not None and gap.number == self._number + 1
            is_talk = runs_on and (not is_next or (is_apart and not self._is_annotated))
        else:
            is_last = "\n" in gap.signs and count + 1 != self._promised and not self._is_annotated
            is_talk = runs_on and (count == self._promised or (is_last and not self._line_goes_on(move.end())))
        return None if is_talk else move

    def _first(self, at: int) -> re.Match[str] | None:
        """A piece alone, unless the piece after it is its place and not the next mover."""
        alone, whole = tokens.FIRST_MOVE.match(self._text, at), tokens.MOVE.match(self._text, at)
        is_placed = alone and whole and "\n" not in whole[0] and not tokens.MOVE.match(self._text, alone.end() + 1)
        return whole if is_placed or not alone else alone

    def _keeps_the_manner(self, joint: _Joint) -> bool:
        return joint in self._joints or (joint is _Joint.LINE and _Joint.SPACE in self._joints)  # a wrap takes a space

    def _line_goes_on(self, at: int) -> bool:
        """Whether the next line begins with a move, in a game that has one to a line."""
        end = self._text.find("\n", at, at + _LABEL_REACH)
        return self._joints <= {_Joint.LINE} and end >= 0 and bool(tokens.MOVE.match(self._text, end + 1))

    def _spoilt(self, gap: _Gap) -> re.Match[str] | None:
        """What stands where a move is due, and is neither a move nor talk."""
        text = self._text
        field = tokens.FIELD.match(text, gap.end)
        if field is None or tokens.MOVE.match(text, gap.end):
            return None
        if gap.number is not None:
            is_due = gap.number == (self._number or 0) + 1 and ("\n\n" not in gap.signs or not self._found.moves)
            if is_due and (self._number is not None or not self._found.moves):
                return field
        if gap.joint is _Joint.SEMICOLON and "\n" not in gap.signs and text.startswith(";", field.end()):
            return field
        is_due = self._keeps_the_manner(gap.joint) or (len(self._found.moves) < _SETTLED and bool(gap.signs.strip(" ")))
        return field if is_due and len(field[0].split()) <= 2 and tokens.MOVE_LIKE.search(field[0]) else None

    def _pass_the_rest(self) -> None:
        """The moves after one that cannot be read are no other game, and no talk."""
        while not self._starts_another(gap := self._gap(self.end)) and (
            rest := tokens.FIELD.match(self._text, gap.end)
        ):
            if "\n" in gap.signs and not tokens.PIECE.search(rest[0]):
                break
            self.end = rest.end()

    def _after_prose(self, gap: _Gap) -> _Gap | None:
        """Where the game goes on, after some words."""
        text, at = self._text, gap.end
        is_beside_move = "\n" not in gap.signs and bool(self._found.moves)
        if self._number is not None or not self._found.moves:
            onward = self._next_number(at + 1)
        elif self._label and self._joints <= {_Joint.LABEL}:
            return self._next_label(at)
        elif is_beside_move and self._joints <= {_Joint.LINE} and self._line_goes_on(at):
            onward = text.find("\n", at) + 1
        else:
            return None
        if onward is None:
            return None
        onward = self._past_comments(at, onward)
        following = self._gap(onward)
        following.signs += "\n" if text[onward - 1] == "\n" else ""
        following.asides, following.follows_prose, following.follows_remark = (
            (text[self.end : onward],),
            True,
            is_beside_move,
        )
        return following

    def _next_number(self, at: int) -> int | None:
        wanted = (self._number or 0) + 1
        checked = at
        for found in self._numbers.finditer(self._text, at, at + MAX_TALK):
            checked = self._past_comments(checked, found.start())
            if checked > found.start():
                continue
            number = int(re.sub("[^0-9]", "", found["number"])) if found["number"] else 1
            if number == wanted and found["number"]:
                return found.start()
            if number == 1:
                break
        return None

    def _past_comments(self, start: int, at: int) -> int:
        """The end of the comment that `at` lies in, if one has opened since `start`. Otherwise it is `at` itself."""
        while (brace := self._text.find("{", start, at)) >= 0:
            comment = BALANCED.match(self._text, brace, brace + MAX_TALK)
            start = comment.end() if comment else brace + 1
        return max(start, at)

    def _next_label(self, at: int) -> _Gap | None:
        for found in tokens.LABELLED.finditer(self._text, self.end, at + _LABEL_REACH):
            if _label_shape(found["label"]) == _label_shape(self._label):
                return _Gap(self.end, found.end(), asides=(self._text[self.end : found.end()],), is_labelled=True)
        return None

    def _doubt(self, cause: str) -> None:
        """From the next move on, the text may not be the game that was played."""
        self._found.doubt = self._found.doubt or (len(self._found.moves) + 1, cause)

    def _take(self, gap: _Gap, move: str, end: int) -> None:
        found = self._found
        check_plies(len(found.moves) + 1)
        found.skipped += gap.asides
        if gap.number and self._number and gap.number > self._number + 1:
            self._doubt(f"the numbers jump from {self._number} to {gap.number}, so a move may be missing")
        if (gap.follows_prose or gap.is_labelled) and tokens.MOVE_LIKE.search(gap.asides[0]):
            self._doubt(f"a move may be hidden in {quoted(gap.asides[0].strip())}")
        if found.moves or gap.number is not None:
            self._joints.add(gap.joint)
        if found.moves and gap.number is not None and "\n" not in gap.signs:
            self._numbers = tokens.NUMBERED_IN_A_LINE
        found.moves.append(move)
        self._is_annotated |= gap.follows_remark
        self._number, self.end = self._number if gap.number is None else gap.number, end

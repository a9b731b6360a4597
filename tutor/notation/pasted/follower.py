"""This module follows one game through a text, and tells the moves that were played from those only mentioned.

A game keeps to its manner. A move that is set off as the earlier ones were is played. One that is set off in a new
way, and runs on into a sentence, is talk.
"""

from __future__ import annotations

import re

from tutor.errors import excerpt
from tutor.language.message import Message
from tutor.notation.pasted import tokens
from tutor.notation.pasted.comments import BALANCED, comment_at
from tutor.notation.pasted.gaps import MAX_TALK, Gap, Joint, number_in, read_gap
from tutor.notation.pasted.transcript import Doubt, HiddenMove, NumbersJump, Transcript, TwoLines
from tutor.notation.record import check_plies
from tutor.rules.pieces import Colour

_SETTLED = 2  # After this many plies, a game has shown its manner.
_LONGEST_LABEL = 80
_LABEL_REACH = 1000  # The next labelled move, or the next line, is looked for this many characters on.
_LAST_WORD = re.compile(r"[^\W\d]*$")  # the "plays" of "Ana plays"
_NOT_PUNCTUATION = re.compile(r"[\w\s.'-]")  # all of "Ana B.: " but the colon


def _label_shape(label: str) -> str:
    """Return what two labels such as "Ana: " and "Ben: " share: their punctuation, and any word after the name."""
    punctuation = _NOT_PUNCTUATION.sub("", label)
    last_word = _LAST_WORD.search(label.strip())
    if last_word and len(label.split()) > 1:
        return punctuation + last_word[0]
    return punctuation


class Follower:
    """A follower walks from gap to move to gap through a text, and writes what it finds in a transcript."""

    def __init__(self, text: str, start: int, transcript: Transcript, promised: int | None = None) -> None:
        """`promised` is the number of plies that a header gives."""
        self.end = start  # This is the end of the last thing that belongs to the game.
        self._text = text
        self._transcript = transcript
        self._promised = promised
        self._joints: set[Joint] = set()  # The game has set off its moves in these ways so far.
        self._last_number: int | None = None
        self._numbers = tokens.NUMBERED  # This finds the game's numbers among prose.
        self._is_annotated = False  # This says whether remarks stand beside the game's moves.
        line_before = text[max(start - _LONGEST_LABEL, 0) : start].rpartition("\n")[2]
        self._label = "" if transcript.header else line_before
        # Where the moves themselves are in brackets, those brackets hold no asides.
        before_first_move = self._label.rstrip("\"' ")
        self._aside_brackets = "".join(sign for sign in tokens.ASIDES if not before_first_move.endswith(sign))

    def follow(self) -> None:
        """Follow the game to its end."""
        gap: Gap | None = self._gap(self.end)
        while gap and not self._take_ending(gap) and not self._starts_another(gap):
            if move := self._played(gap):
                if "\n" in move[0] and self._joints == {Joint.LINE}:
                    self._doubt(TwoLines(self._plies + 1))
                self._take_move(gap, tokens.plain_move(move[0]), move.end())
                gap = self._gap(self.end)
            elif spoilt := self._spoilt(gap):
                self._take_spoilt(gap, spoilt)
                return
            else:
                gap = self._after_prose(gap)

    @property
    def _plies(self) -> int:
        return len(self._transcript.moves)

    def _gap(self, start: int) -> Gap:
        return read_gap(self._text, start, self._aside_brackets if self._plies else "")

    def _take_ending(self, gap: Gap) -> bool:
        """Take whatever ends the game after this gap, and return whether anything does."""
        text = self._text
        transcript = self._transcript
        if text.startswith("{", gap.end):
            self._take_broken_comment(gap)
        elif ending := tokens.ENDING.match(text, gap.end):
            transcript.result = ending["result"] or ""
            transcript.ends_by_resignation = bool(ending["resigns"])
            transcript.resigner = Colour(ending["loser"][0].lower()) if ending["loser"] else None
            self.end = ending.end()
        elif (tagged_result := transcript.tags.get("result")) and text.startswith(tagged_result, gap.end):
            self.end = gap.end + len(tagged_result)
        elif gap.end == len(text):
            transcript.skipped += gap.asides
            self.end = gap.end
        else:
            return False
        return True

    def _take_broken_comment(self, gap: Gap) -> None:
        """End the game at a comment that never closes, or whose braces can be paired in two ways."""
        text = self._text
        if comment_at(text, gap.end, gap.start + MAX_TALK) is None:
            self._transcript.damage = Message("pasted-cut-off-in-comment")
            self.end = len(text)
        else:
            self._transcript.damage = Message("pasted-unclear-comment")
            next_game = tokens.TAG.search(text, gap.end)
            self.end = next_game.start() if next_game else len(text)

    def _starts_another(self, gap: Gap) -> bool:
        """Return whether another game starts after this gap."""
        text = self._text
        if tokens.TAG.match(text, gap.end):
            return True
        if (start := tokens.START.match(text, gap.end)) and start["header"]:
            return True
        if not self._plies:
            return False
        if gap.number == 1 and not tokens.MOVE.match(text, gap.end):
            return True
        return gap.has_line_end and bool(tokens.OPENING.match(text, gap.end))

    def _played(self, gap: Gap) -> re.Match[str] | None:
        """Return the move after this gap, if there is one and it was played."""
        move = tokens.MOVE.match(self._text, gap.end) if self._plies else self._first_move(gap.end)
        if move is None or self._plies < _SETTLED or gap.is_labelled:
            return move
        return None if self._is_talk(gap, move) else move

    def _is_talk(self, gap: Gap, move: re.Match[str]) -> bool:
        """Return whether a move is only mentioned, going by how it is set off and by what follows it."""
        runs_on = self._runs_on(move)
        is_past_the_last = self._plies == self._promised
        if not self._keeps_the_manner(gap.joint):
            is_asked = self._text.startswith("?", move.end()) and gap.joint is Joint.LINE
            return runs_on or self._is_set_apart(gap) or is_asked or is_past_the_last
        if not runs_on:
            return False
        if gap.number is not None:
            is_next = self._last_number is not None and gap.number == self._last_number + 1
            return not is_next or (self._is_set_apart(gap) and not self._is_annotated)
        may_be_afterword = gap.has_line_end and self._plies + 1 != self._promised and not self._is_annotated
        return is_past_the_last or (may_be_afterword and not self._next_line_is_a_move(move.end()))

    def _runs_on(self, move: re.Match[str]) -> bool:
        """Return whether a sentence goes on after a move, as in "wA1 -bQ was better"."""
        prose = tokens.PROSE.match(self._text, move.end())
        return bool(prose and prose["word"].islower() and not tokens.MOVE.match(self._text, prose.start("word")))

    def _is_set_apart(self, gap: Gap) -> bool:
        """Return whether a blank line or some prose comes before the next move. A remark on one line does not count."""
        is_after_remark = gap.follows_remark and self._text[gap.start - 1] == "\n"
        return gap.has_blank_line or (gap.follows_prose and not is_after_remark)

    def _first_move(self, at: int) -> re.Match[str] | None:
        """Return a game's first move. It is a piece alone, unless the next piece is its place and not a mover."""
        alone = tokens.FIRST_MOVE.match(self._text, at)
        with_place = tokens.MOVE.match(self._text, at)
        if alone is None:
            return with_place
        if with_place and "\n" not in with_place[0] and not tokens.MOVE.match(self._text, alone.end() + 1):
            return with_place
        return alone

    def _keeps_the_manner(self, joint: Joint) -> bool:
        is_wrap = joint is Joint.LINE and Joint.SPACE in self._joints  # A hard wrap turns a space into a line end.
        return joint in self._joints or is_wrap

    def _next_line_is_a_move(self, at: int) -> bool:
        """Return whether the next line begins with a move, in a game that has one to a line."""
        line_end = self._text.find("\n", at, at + _LABEL_REACH)
        return self._joints <= {Joint.LINE} and line_end >= 0 and bool(tokens.MOVE.match(self._text, line_end + 1))

    def _spoilt(self, gap: Gap) -> re.Match[str] | None:
        """Return what stands where a move is due, if it is neither a move nor talk."""
        text = self._text
        field = tokens.FIELD.match(text, gap.end)
        if field is None or tokens.MOVE.match(text, gap.end):
            return None
        if self._has_the_next_number(gap):
            return field
        if gap.joint is Joint.SEMICOLON and not gap.has_line_end and text.startswith(";", field.end()):
            return field
        is_due = self._keeps_the_manner(gap.joint) or (self._plies < _SETTLED and bool(gap.signs.strip(" ")))
        looks_like_a_move = len(field[0].split()) <= 2 and tokens.MOVE_LIKE.search(field[0])
        return field if is_due and looks_like_a_move else None

    def _has_the_next_number(self, gap: Gap) -> bool:
        """Return whether a gap goes on with the game's own numbering."""
        if not self._plies:
            return gap.number == 1
        return self._last_number is not None and gap.number == self._last_number + 1 and not gap.has_blank_line

    def _take_spoilt(self, gap: Gap, spoilt: re.Match[str]) -> None:
        """End the game at something that cannot be read as a move."""
        if tokens.MOVE.fullmatch(spoilt[0]):
            self._transcript.damage = Message("pasted-unclear-sign", ply=self._plies + 1, move=excerpt(spoilt[0]))
            self.end = spoilt.end()
        else:
            self._take_move(gap, spoilt[0].strip(), spoilt.end())  # The replay will say what is wrong with it.
        self._pass_the_rest()

    def _pass_the_rest(self) -> None:
        """Pass over the moves after one that cannot be read, since they are neither another game nor talk."""
        while not self._starts_another(gap := self._gap(self.end)):
            field = tokens.FIELD.match(self._text, gap.end)
            if field is None or (gap.has_line_end and not tokens.PIECE.search(field[0])):
                return
            self.end = field.end()

    def _after_prose(self, gap: Gap) -> Gap | None:
        """Return the gap at which the game goes on after some words, if it does."""
        text = self._text
        at = gap.end
        is_beside_move = not gap.has_line_end and self._plies > 0
        if self._last_number is not None or not self._plies:
            onward = self._next_number(at + 1)
        elif self._label and self._joints <= {Joint.LABEL}:
            return self._next_label(at)
        elif is_beside_move and self._next_line_is_a_move(at):
            onward = text.find("\n", at) + 1
        else:
            onward = None
        if onward is None:
            return None
        onward = self._past_comments(at, onward)
        following = self._gap(onward)
        if text[onward - 1] == "\n":
            following.signs += "\n"
        following.asides = (text[self.end : onward],)
        following.follows_prose = True
        following.follows_remark = is_beside_move
        return following

    def _next_number(self, at: int) -> int | None:
        """Return where the next move's number stands, unless another game starts first."""
        wanted = (self._last_number or 0) + 1
        checked = at
        for match in self._numbers.finditer(self._text, at, at + MAX_TALK):
            checked = self._past_comments(checked, match.start())
            if checked > match.start():
                continue
            if not match["number"]:  # This is the tag or the header of another game.
                return None
            number = number_in(match["number"])
            if number == wanted:
                return match.start()
            if number == 1:
                return None
        return None

    def _past_comments(self, start: int, at: int) -> int:
        """Return the end of the comment that `at` lies in, if one has opened since `start`, or else `at` itself."""
        while (brace := self._text.find("{", start, at)) >= 0:
            comment = BALANCED.match(self._text, brace, brace + MAX_TALK)
            start = comment.end() if comment else brace + 1
        return max(start, at)

    def _next_label(self, at: int) -> Gap | None:
        """Return the gap up to the next move that is labelled as the game's first was, if there is one."""
        for match in tokens.LABELLED.finditer(self._text, self.end, at + _LABEL_REACH):
            if _label_shape(match["label"]) == _label_shape(self._label):
                return Gap(self.end, match.end(), asides=(self._text[self.end : match.end()],), is_labelled=True)
        return None

    def _doubt(self, doubt: Doubt) -> None:
        if self._transcript.doubt is None:
            self._transcript.doubt = doubt

    def _take_move(self, gap: Gap, move: str, end: int) -> None:
        """Add a move to the transcript, and learn the game's manner from the gap before it."""
        ply = self._plies + 1
        check_plies(ply)
        if gap.number and self._last_number and gap.number > self._last_number + 1:
            self._doubt(NumbersJump(ply, self._last_number, gap.number))
        if (gap.follows_prose or gap.is_labelled) and tokens.MOVE_LIKE.search(gap.asides[0]):
            self._doubt(HiddenMove(ply, gap.asides[0].strip()))
        if self._plies or gap.number is not None:
            self._joints.add(gap.joint)
        if gap.number is not None:
            self._last_number = gap.number
            if self._plies and not gap.has_line_end:
                self._numbers = tokens.NUMBERED_IN_A_LINE
        self._is_annotated |= gap.follows_remark
        self._transcript.skipped += gap.asides
        self._transcript.moves.append(move)
        self.end = end

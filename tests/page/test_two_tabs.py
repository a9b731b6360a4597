"""Two tabs on one profile, through taps, repeated and late taps, reloads, Back, reopened addresses and restarts.

Each machine keeps its own account of what the learner has confirmed. It knows the tutor only by its pages and by the
answers in the progress file.
"""

import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from tests.helpers.course import COURSE
from tests.helpers.tabs import Host, Page, tiles_of
from tutor.notation.moves import format_action
from tutor.rules.board import Board
from tutor.rules.game import GameState
from tutor.rules.hexes import Hex
from tutor.rules.moves import legal_actions
from tutor.rules.pieces import FULL, Colour
from tutor.rules.position import Position

TABS = st.integers(0, 1)
PICKS = st.integers(0, 999)


class TwoTabs(RuleBasedStateMachine):
    """What can be done to any screen. A subclass adds one activity's taps, and says what must then hold."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.host = Host(Path(self.folder.name))
        self.changes = 0  # How often the thing under way has changed.
        self.seen = [0, 0]  # How many of those changes each tab has been shown.
        self.is_forgotten = [False, False]  # Whether the server has restarted since each tab last spoke.
        self.sent = [None, None]
        self.held_back = [None, None]
        self.bookmarks = []
        first = self.begin()
        self.pages = [first, Page(self.host, first.address)]

    def teardown(self):
        self.host.close()
        self.folder.cleanup()

    def is_ready(self, tab):
        """Whether a tap in this tab must count."""
        return self.seen[tab] == self.changes and not self.is_forgotten[tab]

    def tap(self, tab, **message):
        """Tap, and keep a second tap of the same control for later."""
        page = self.pages[tab]
        self.sent[tab] = page.make(**message)
        self.held_back[tab] = page.make(**message)
        page.deliver(self.sent[tab])

    def shown(self, tab, has_changed=False):
        """Note that a tab has had a reply, which must show things as they stand."""
        self.changes += has_changed
        self.seen[tab] = self.changes
        self.is_forgotten[tab] = False
        self.check(self.pages[tab])

    @rule(tab=TABS)
    def the_last_message_comes_again(self, tab):
        if self.sent[tab] and self.is_ready(tab):
            self.pages[tab].deliver(self.sent[tab])
            self.shown(tab)

    @rule(tab=TABS)
    def a_second_tap_comes_late(self, tab):
        if message := self.held_back[tab]:
            self.held_back[tab] = None
            self.pages[tab].deliver(message)
            self.shown(tab)

    @rule(tab=TABS)
    def reload(self, tab):
        self.pages[tab].reload()
        self.reopened(tab)

    @rule(tab=TABS)
    def leave_and_come_back(self, tab):
        page = self.pages[tab]
        if self.is_ready(tab):
            page.choose("palette", "progress").back()
            page.back()
            self.reopened(tab)

    @rule(tab=TABS)
    def bookmark(self, tab):
        if self.seen[tab] == self.changes:
            self.bookmarks.append((self.pages[tab].address, self.tiles_to_reopen(self.pages[tab])))

    def tiles_to_reopen(self, page):
        return page.tiles

    @precondition(lambda self: self.bookmarks)
    @rule(tab=TABS, pick=PICKS)
    def open_a_bookmark(self, tab, pick):
        address, tiles = self.bookmarks[pick % len(self.bookmarks)]
        page = self.pages[tab].open(address)
        assert page.tiles == tiles or page.notices, "it opened something else, and did not say so"
        self.reopened(tab)

    def reopened(self, tab):
        self.sent[tab] = None
        self.shown(tab)

    @rule()
    def restart(self):
        self.host.restart()
        self.is_forgotten = [True, True]


class AGame(TwoTabs):
    """The coach warns of self-pins, so many moves wait for "Play it anyway"."""

    def begin(self):
        self.game = GameState(Position())
        self.unconfirmed = None
        return Page(self.host, "/play").choose("warnings", "start")

    def check(self, page):
        assert page.tiles == tiles_of((self.unconfirmed or self.game).position.board)
        assert ("Are you sure?" in page.said) == bool(self.unconfirmed)

    def take_the_reply(self, page, game):
        replies = (game.after(action) for action in legal_actions(game.position))
        self.game = next(reply for reply in replies if tiles_of(reply.position.board) == page.tiles)
        self.unconfirmed = None

    @precondition(lambda self: self.game.ply < 10)
    @rule(tab=TABS, pick=PICKS)
    def move_or_confirm(self, tab, pick):
        page, counts = self.pages[tab], self.is_ready(tab)
        if self.unconfirmed:
            self.tap(tab, type="chose", id="on")
            if counts:
                self.take_the_reply(page, self.unconfirmed)
        else:
            actions = legal_actions(self.game.position)
            action = actions[pick % len(actions)]
            self.tap(tab, type="typed", text=format_action(self.game.position.board, action))
            if counts and "Are you sure?" in page.said:
                self.unconfirmed = self.game.after(action)
            elif counts:
                self.take_the_reply(page, self.game.after(action))
        self.shown(tab, has_changed=counts)

    @precondition(lambda self: self.unconfirmed)
    @rule(tab=TABS)
    def take_it_back(self, tab):
        counts = self.is_ready(tab)
        self.tap(tab, type="chose", id="undo")
        self.unconfirmed = None if counts else self.unconfirmed
        self.shown(tab, has_changed=counts)

    def is_ready(self, tab):
        """A move that was made and taken back leaves the game as a tab that saw neither still shows it."""
        is_same = self.pages[tab].tiles == tiles_of((self.unconfirmed or self.game).position.board)
        return is_same and not self.is_forgotten[tab]

    @rule()
    def go_on_from_the_home_screen(self):
        self.check(Page(self.host, "/").choose("resume"))


class APuzzle(TwoTabs):
    PUZZLE = next(puzzle for puzzle in COURSE.puzzles if puzzle.theme == "only-one-is-legal")

    def begin(self):
        self.answers = []  # Each is whether it was right, and whether it was helped.
        self.was_helped = False
        self.may_be_second = [False, False]  # Whether the other tab has solved it since each tab opened it.
        self.right = self.PUZZLE.page().exercise.question.right
        return Page(self.host, f"/puzzle/{self.PUZZLE.id}")

    def check(self, page):
        assert page.address == f"/puzzle/{self.PUZZLE.id}"

    def tiles_to_reopen(self, page):
        """A puzzle's address sets it afresh, though a right answer has played its move."""
        return tiles_of(self.PUZZLE.page().game.position.board)

    @invariant()
    def every_answer_is_kept_once_with_its_help(self):
        assert [(attempt.correct, attempt.helped) for attempt in self.host.journal.attempts()] == self.answers

    def open_afresh(self, tab):
        self.pages[tab].open(f"/puzzle/{self.PUZZLE.id}")
        self.may_be_second[tab] = False
        self.sent[tab] = self.held_back[tab] = None
        self.shown(tab)

    def can_answer(self, tab):
        if self.is_forgotten[tab] or not any(name.startswith("answer-") for name in self.pages[tab].offered):
            self.open_afresh(tab)
            return False
        return True

    @rule(tab=TABS)
    def take_a_hint(self, tab):
        if self.can_answer(tab):
            self.pages[tab].choose("hint")
            self.was_helped = True

    @rule(tab=TABS, is_right=st.booleans())
    def answer(self, tab, is_right):
        if self.can_answer(tab):
            page = self.pages[tab]
            options = [name for name in page.offered if name.startswith("answer-")]
            self.tap(tab, type="chose", id=options[self.right if is_right else self.right - 1])
            if self.may_be_second[tab] and "not counted again" in " ".join(page.notices):
                self.was_helped |= not is_right
                return
            self.answers.append((is_right, self.was_helped))
            self.was_helped = not is_right
            self.may_be_second[1 - tab] |= is_right


class AnExam(TwoTabs):
    def begin(self):
        self.answered = self.skipped = 0
        return Page(self.host, "/exam").choose("base")

    def check(self, page):
        assert re.search(r'<progress[^>]* value="(\d+)"', page.reply["html"])[1] == str(self.answered + self.skipped)

    @invariant()
    def every_answer_is_kept_once(self):
        assert len(self.host.journal.attempts()) == self.answered

    @precondition(lambda self: self.answered + self.skipped < 19)
    @rule(tab=TABS, skips=st.booleans())
    def answer_skip_or_go_on(self, tab, skips):
        page, counts = self.pages[tab], self.is_ready(tab)
        if "next" in page.offered:
            self.tap(tab, type="chose", id="next")
            self.shown(tab)
        else:
            self.tap(tab, type="chose", id="skip" if skips else "answer-legal")  # "Legal" ends it, right or wrong.
            self.skipped += counts and skips
            self.answered += counts and not skips
            self.shown(tab, has_changed=counts)


class APositionBeingBuilt(TwoTabs):
    PIECES = tuple(piece for colour in Colour for kind in FULL.kinds(colour) for piece in kind)

    def begin(self):
        self.board = Board({Hex(0, 0): (self.PIECES[0],)})
        page = Page(self.host, "/editor")
        page.deliver(page.make(type="piece", id=str(self.PIECES[0])))
        return page.deliver(page.make(type="hex", hex=[0, 0]))

    def check(self, page):
        assert page.tiles == tiles_of(self.board)

    @precondition(lambda self: len(self.board.where) < 12)
    @rule(tab=TABS, row=st.integers(-2, 2))
    def put_a_piece_down(self, tab, row):
        """The pieces need not touch, so the position is mostly not a sound one."""
        page, counts = self.pages[tab], self.is_ready(tab)
        piece, at = self.PIECES[len(self.board.where)], Hex(len(self.board.where), row)
        taking, self.sent[tab] = page.make(type="piece", id=str(piece)), page.make(type="hex", hex=at)
        self.held_back[tab] = page.make(type="hex", hex=at)
        page.deliver(taking).deliver(self.sent[tab])
        self.board = self.board.with_piece(piece, at) if counts else self.board
        self.shown(tab, has_changed=counts)


@pytest.mark.parametrize("machine", [AGame, APuzzle, AnExam, APositionBeingBuilt])
def test_nothing_is_lost_doubled_or_made_up(machine, request, monkeypatch):
    monkeypatch.setattr("tutor.activities.core.context.Context.seed", lambda _: 1)  # The opponent and the exam repeat.
    runs = 150 if request.config.getoption("--thorough") else 4
    run_state_machine_as_test(
        machine, settings=settings(max_examples=runs, stateful_step_count=30, phases=[Phase.generate])
    )

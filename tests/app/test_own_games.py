"""The editor, the open dialog and the review, in the real app."""

import pytest
from textual import events

import tutor
from tests.helpers.boards import LINE
from tests.helpers.driving import SIZES, ByKeys, ByMouse, running, seen, words
from tests.helpers.samples import NASTY, PGN, RELOCATING, read
from tutor.notation.moves import Proposal, parse_move, parse_piece
from tutor.rules.hexes import Hex


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("way", [ByMouse, ByKeys])
async def test_build_a_position_mend_it_and_ask(way, size):
    async with running(size, start=lambda go: go.editor()) as pilot:
        user, notes = way(pilot), pilot.app.screen.notes
        for name, q in (("wQ", 0), ("wS1", 1), ("bQ", 2), ("wA1", 2)):
            await user.propose(Proposal(parse_piece(name), Hex(q, 0)))
        assert "White's Ant 1 is on top of a piece" in words(notes)
        await pilot.press("n")
        assert user.screen.notes is notes
        await user.propose(Proposal(parse_piece("wA1"), Hex(-1, 0)))
        await user.hex(Hex(1, 0))
        await pilot.press("d")
        assert "2 groups" in words(notes)
        await pilot.press("u", "n")
        await user.propose(Proposal(parse_piece("wS1"), Hex(1, 1)))
        assert user.screen.walk.explanation.rule == "one-hive"


async def test_the_editor_sets_the_details_copies_and_saves_without_overwriting(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "position.yaml").write_text("precious")
    async with running(start=lambda go: go.editor(read("QPq,w").game.position)) as pilot:
        user = ByMouse(pilot)
        for label in ("To move", "Last moved", "White's Pillbug", "Game:", "With the Pillbug"):
            await user.item(label)
        await pilot.press("m")
        await user.item("Copy it")
        assert pilot.app.clipboard == "base+p,QP!q,b"
        await pilot.press("escape", "m")
        await user.item("YAML")
        await pilot.press("enter")
        assert "already exists" in seen(pilot)
        assert (tmp_path / "position.yaml").read_text() == "precious"
        await user.item("Replace it")
    assert tutor.explain(tutor.load(tmp_path / "position.yaml"), "bQ").to_dict()["legal"]


async def test_paste_a_game_and_its_names_stay_text():
    async with running((140, 45)) as pilot:
        await ByKeys(pilot).item("Open a game")
        pilot.app.post_message(events.Paste("https://hivegame.com/game/abc"))
        await pilot.pause()
        assert "holds no moves" in seen(pilot)
        pilot.app.post_message(events.Paste(PGN.replace("first", NASTY + " ")))
        await pilot.pause()
        await pilot.pause()
        assert "[b]x[/b] <script>&amp; \\x1b[31m" in seen(pilot)
        assert pilot.app.screen.game.ply == 4


async def test_choose_a_file_and_one_of_its_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club.txt").write_text(f"wA1;bA1 wA1-\n{LINE}")
    async with running() as pilot:
        for label in ("Open a game", "club.txt", "2. Base"):
            await ByMouse(pilot).item(label)
        assert pilot.app.screen.game.ply == 4


async def test_step_through_a_game_branch_off_and_return():
    async with running((140, 45), start=lambda go: go.board(read(RELOCATING), ply=6)) as pilot:
        screen = pilot.app.screen
        await pilot.press("down")
        assert "White's Pillbug relocated White's Queen" in seen(pilot)
        assert "reloc" in words(screen.list)
        await pilot.press("b", "b", "b", "b")
        assert "Self-pin: White's Pillbug" in words(screen.notes)
        await ByMouse(pilot).propose(parse_move(screen.game.position, "bG1 bS1/"))
        assert "Ply 3 + your line" in seen(pilot)
        await pilot.press("g", "n")
        assert "4. Place Black's Queen" in words(screen.notes)
        await pilot.press("/", "2", "enter")
        assert screen.game.ply == 2


async def test_a_forced_pass_has_its_reason_and_a_repetition_its_plies():
    passing = read("board: wQ  bQ  wA1\nturn: black\nmoves: pass")
    async with running(start=lambda go: go.board(passing)) as pilot:
        assert "Black must pass. Every empty hex beside Black touches White. Pinned: Black's Queen." in words(
            pilot.app.screen.notes
        )
        pilot.app.go.board(read(LINE + r";wQ \wS1;bQ bG1/;wQ -wS1;bQ bG1-" * 2))
        await pilot.pause()
        assert "after plies 4, 8 and 12" in words(pilot.app.screen.notes)


async def test_an_illegal_record_opens_at_its_last_good_move_with_the_walk():
    async with running(start=lambda go: go.board(read(PGN + "5. wS1 bG1/\n6. pass"))) as pilot:
        await pilot.press("enter")
        assert pilot.app.screen.game.ply == 4
        assert "Illegal: One Hive" in seen(pilot)


async def test_a_long_game_is_copied_whole_and_never_shown_in_part(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    long = LINE + r";wQ \wS1;bQ bG1/;wQ -wS1;bQ bG1-" * 50
    async with running(start=lambda go: go.board(read(long))) as pilot:
        await pilot.press("m")
        await ByKeys(pilot).item("Copy the game")
        assert (pilot.app.clipboard.count(";"), "Base;" in seen(pilot)) == (206, False)
        await ByKeys(pilot).item("Save it as a file")
        await pilot.press("enter")
    assert read((tmp_path / "game.uhp").read_text()).game.ply == 204

"""Each record format and its quirks, on samples of our own."""

import io
import json
import re
import sys
from urllib.parse import quote_plus

import pytest

import tutor
from tests.helpers.boards import LINE
from tests.helpers.samples import PGN, read, sgf
from tutor.cli.main import main
from tutor.language.catalogue import english
from tutor.rules.pieces import Colour


@pytest.mark.parametrize(
    "text",
    [
        PGN,
        PGN.replace("\n", "  \r\n\r\n"),
        PGN.split("\n\n")[1],
        PGN.replace("1. wS1", "wS1"),
        PGN.replace('"Base"', '""').replace("3.", "2."),
        PGN.replace("\n3.", "\n{a comment\n5. over lines}\n3.") + "\nInProgress\n",
        PGN.replace('"*"', '"error parsing result"') + "\nerror parsing result",
        PGN.replace("\n", " ") + "½-½",
        sgf(),
        sgf().replace("\n", "\r\n").replace("done", "Done "),
        sgf(setup="Hive"),
        sgf().replace("-wS1]", "nonsense\\\\]"),
        sgf().replace("N 13", "A -1").replace("O 13", "B -1").replace("M 13", "1A -1").replace("P 13", "C -1"),
        sgf()
        .replace("dropb wS1", "dropb s1")
        .replace("B bG1", "B G1")
        .replace("dropb wQ", "dropb q")
        .replace("bQ P", "bq P"),
        sgf().replace("; P0[6 ", "; P0[6 dropb wA1 M 12 .]\n; P0[6 "),
        sgf().replace(
            "; P0[1 ", "; P0[0 Start P0]\n; P-1[Pop P0\\[0 Start P0\\]]\n; P-1[vcr:@-1 doScrollTo 9]\n; P0[1 "
        ),
        sgf("P0 offerdraw", "P0 done", "P1 declinedraw", "P1 done"),
        sgf("P0 dropb wA1 L 13 -wQ", "P0 resign", "P0 done"),
        f"https://hivegame.com/analysis?uhp={quote_plus(LINE)}&view=1",
        f'"{LINE}"',
        LINE.replace(";wQ ", ";wQ\n").replace("[3];", "[3];\n"),
        "\n".join(LINE.split(";")[3:]),
        f"# a note\n\n```\n{LINE}\n```",
    ],
)
def test_one_game_in_every_spelling(text):
    assert tutor.load(text).to_uhp() == LINE


def test_a_link_may_have_a_space_for_the_plus():
    assert tutor.load("hivegame.com/analysis?uhp=Base MLP;InProgress;Black[1];wL").to_uhp().startswith("Base+MLP;")


def test_sgf_climbs_and_relocations_go_by_the_grid():
    actions = ("P0 move W P M 14 .", "P0 done", "P1 movedone B bB1 Q 13 .")
    game = read(sgf(*actions, "P0 movedone W wA1 L 12 .", "P1 movedone B bB1 P 13 .", setup="hive-P"))
    assert game.is_whole
    assert [str(piece) for piece in max(game.game.position.board.stacks.values(), key=len)] == ["bQ", "bB1"]
    carried = read(
        sgf(
            "P0 movedone W P M 14 .",
            "P1 movedone B bB1 Q 13 .",
            "P0 movedone W A1 L 13 .",
            "P1 movedone B A1 R 13 .",
            "P0 pickb L 13 a1",
            "P0 pdropb a1 N 15 .",
            "P0 done",
            setup="hive-p",
        )
    )
    assert carried.is_whole
    assert str(carried.game.position.last_moved) == "wA1"


def test_a_bare_done_is_a_pass():
    record = read(sgf("P0 done"))
    assert (record.game.ply, record.refused.piece) == (4, None)


@pytest.mark.parametrize(
    ("actions", "ending"),
    [
        (["P0 resign", "P0 done"], "White resigned"),
        (["P1 winontime"], "Black won on time"),
        (["P1 acceptdraw", "P1 done"], "draw"),
    ],
)
def test_the_ending_comes_from_the_verbs(actions, ending):
    record = read(sgf(*actions))
    assert ending in english(record.ending)
    assert (record.is_whole, record.players) == (True, ("first", "second"))


def test_a_game_can_have_no_moves():
    assert tutor.load(sgf("P1 resign", "P1 done", opening="")).to_uhp() == "Base;NotStarted;White[1]"


@pytest.mark.parametrize(
    ("text", "plies", "message"),
    [
        (sgf()[:-10], 4, "cut off"),
        (sgf().split("movedone")[0], 3, "cut off"),
        (sgf("P0 swap"), 4, "swap"),
        (sgf().replace("; P0[6", "; P-1[Pop P1\\[5 done\\]]; P0[6"), 2, "undo"),
        (sgf().replace("; P0[6", "(; P0[6") + ")", 2, "variations"),
        (sgf("P0 dropb wA1"), 4, "cannot be read"),
        (sgf("P0 movedone W wA1 N 9999 ."), 4, "more than 30 hexes"),
        (PGN[:-4], 3, "Ply 4"),
        (PGN + "{never closed", 4, "cut off"),
    ],
)
def test_a_spoilt_record_keeps_its_good_moves_and_names_the_cause(text, plies, message):
    record = read(text)
    assert record.game.ply == plies
    assert message in english(record.damage)
    assert tutor.load(text, ply=plies).to_uhp().count(";") == plies + 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (sgf(setup="Hive-Ultimate"), "Hive-Ultimate"),
        (sgf().replace("GM[27]", "GM[1]"), "another game"),
        (sgf("P1 movedone B bS1 N 13 .", opening=""), "Black moves first"),
        ("https://hivegame.com/game/abc123", "Download the game as PGN"),
        ("QD-a,w", "Dragonfly"),
        ("QA-a,x", "not a HOP position"),
        ("QA5+a,w", "refers to piece 5"),
        ("QA+++a,w", "occupied hex"),
        ("QQq,w", "one Queen too many"),
        ("Q(q,w", "never closed"),
        ("Qq2=A,w", "Only a Beetle"),
        (PGN[:25], "whole tag"),
        ("hello there", "is not a game string"),
        ("wS1" + ";pass" * 10_010, "10,000 plies"),
        ("1. wS1\n" + "2. pass\n" * 10_001, "10,000 plies"),
        (sgf(*["P0 done"] * 10_001), "10,000 plies"),
        ("(;" * 200, "nested more than"),
        ("Base\n" * 50_001, "50,000 games"),
    ],
    ids=lambda value: value[:25],
)
def test_what_cannot_be_read_is_refused_by_name(text, message):
    with pytest.raises(tutor.TutorError, match=re.escape(message)):
        tutor.load(text)


def test_hop_walks_turns_scopes_and_stacks():
    def stacks(text):
        return {tuple(at): " ".join(map(str, stack)) for at, stack in read(text).game.position.board.stacks.items()}

    assert stacks("QS+s2=B,b") == {(0, 0): "wQ", (1, 0): "wS1 wB1", (2, -1): "bS1"}
    assert stacks("QG1-(a+a1-q),w") == {(0, 0): "wQ", (1, 0): "wG1", (0, 1): "bA1", (1, 1): "bA2", (-1, 2): "bQ"}
    position = read("base+p,QPq!,w4m").game.position
    assert (str(position.game_type), str(position.last_moved)) == ("Base+P", "bQ")
    assert len(tutor.load(",w").legal_moves()) == 7


@pytest.mark.parametrize(
    ("first", "second"), [(LINE, "wA1;bA1 wA1-"), (PGN, PGN.replace("4. bQ bG1-", "")), (sgf(), sgf(opening=""))]
)
def test_a_file_of_several_games(first, second):
    text = f"{second}\n{first}"
    assert tutor.load(text, game=2).to_uhp() == LINE
    assert "first of 2 games" in english(read(text).notes[-1])
    with pytest.raises(tutor.TutorError, match="choose from 1 to 2"):
        tutor.load(text, game=3)


def test_play_past_a_repetition_loads_with_a_note():
    assert "repetition at ply 12" in english(read(LINE + r";wQ \wS1;bQ bG1/;wQ -wS1;bQ bG1-" * 3).notes[0])


def test_review_goes_on_past_a_bad_file(tmp_path, capsys):
    (tmp_path / "a.zip").write_bytes(b"PK\x03\x04 and no more")
    (tmp_path / "b.pgn").write_text(PGN + "5. wS1 bG1/\n")
    (tmp_path / "c.sgf").write_bytes(sgf().replace("first", "prémier").encode("cp1252"))
    assert main(["review", str(tmp_path), "--json"]) == 2
    out, err = capsys.readouterr()
    bad, good = map(json.loads, out.splitlines())
    assert "a.zip: This zip archive cannot be read" in err
    assert (bad["game"], bad["plies"], bad["first_illegal"]["ply"], bad["first_illegal"]["rule"]) == (
        LINE,
        4,
        5,
        "one-hive",
    )
    assert (good["game"], good["first_illegal"], good["players"][0]) == (LINE, None, "prémier")
    assert main(["review", str(tmp_path / "b.pgn")]) == 1
    assert "× 5 Count the groups" in capsys.readouterr().out
    assert main(["review", str(tmp_path / "c.sgf")]) == 0


def test_a_long_review_shows_a_bar_on_a_terminal(tmp_path, monkeypatch, capsys):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", Terminal())
    (tmp_path / "games.txt").write_text(f"{LINE}\n" * 40)
    assert main(["review", str(tmp_path), "--json"]) == 0
    assert "Reviewing" in sys.stderr.getvalue()
    assert len(capsys.readouterr().out.splitlines()) == 40


def test_the_side_that_did_not_resign_wins():
    record = read(LINE).resigned_by(Colour.WHITE)
    assert (record.resigner, record.winner) == (Colour.WHITE, Colour.BLACK)

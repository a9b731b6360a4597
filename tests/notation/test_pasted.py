"""Games as people paste them."""

import io
import json
import textwrap
import tracemalloc
import zipfile
from urllib.parse import quote, quote_plus

import pytest

import tutor
from tests.helpers.boards import SHARED, shared_lines
from tests.helpers.samples import read, sgf
from tutor.cli.main import main
from tutor.language.catalogue import english
from tutor.notation.formats.uhp import parse_game_string
from tutor.notation.moves import parse_move
from tutor.notation.pasted.games import split_pasted
from tutor.notation.sources import Source
from tutor.notation.typed import parse_typed

MOVES = ["wB1", "bS1 wB1\\", "wQ \\wB1", "bQ bS1-", "wA1 wQ/", "bB1 /bS1", "wA1 bQ-", "bB1 bS1"]
BARE = ";".join(MOVES)
GAME = f"Base;InProgress;White[5];{BARE}"
SKIPPED = "Text round the moves was skipped"


def listed(form, joint="\n", moves=MOVES):
    return joint.join(form.format(n=n, move=move, side=("Black", "White")[n % 2]) for n, move in enumerate(moves, 1))


NUMBERED = listed("{n}. {move}")
PAIRS = " ".join(f"{n}. {MOVES[2 * n - 2]} {MOVES[2 * n - 1]}" for n in range(1, 5))
LINK = f"https://hivegame.com/analysis?uhp={quote_plus(GAME)}"


def plays(record):
    assert record.is_whole, record.damage or record.refused
    return [game.action for game in record.game.history()]


def same_game(record, text):
    return plays(record) == plays(parse_game_string(text))


@pytest.mark.parametrize(
    "text",
    [
        f"`{GAME}`",
        f"```{GAME}```",
        f"```text\n{GAME}\n```",
        f"\u201c{GAME}\u201d",
        f"**{GAME}**",
        f"({BARE})",
        f"> > {GAME}",
        GAME.replace("-", "\u2014"),
        GAME.replace("\\", "\\\\"),
        GAME.replace("/", "\\/").replace("[5]", "\\[5\\]"),
        json.dumps(MOVES),
        repr(MOVES),
        " ".join(MOVES),
        ", ".join(MOVES) + ".",
        PAIRS,
        PAIRS + " 1\u20130",
        listed("{n}) {move}!?"),
        listed("{n}\t{move}"),
        listed("{n},{move}"),
        listed("| {n} | {move} |"),
        listed("- {move}"),
        listed("({move})", " "),
        listed("{n}. {move} {{why not wG1 -wQ?}}"),
        listed("{move} # or wG1 -wQ"),
        NUMBERED.replace("wB1\n", "wB1 .\n", 1),
        '[Event \u201cClub\u201d]\n[GameType "Base"]\n\n' + NUMBERED,
        "wB;bS wB\\;wQ \\wB;bQ bS-;wA wQ/;bB /bS;wA bQ-;bB bS",
        LINK,
        f"<{LINK}&view=1>",
    ],
    ids=lambda text: text[:30],
)
def test_a_form_that_hides_nothing(text):
    record = read(text)
    assert same_game(record, GAME)
    assert not any(SKIPPED in english(note) for note in record.notes)


@pytest.mark.parametrize(
    "text",
    [
        f"My game:\n{GAME}",
        f"Game: {GAME}",
        f"Moves:\n{NUMBERED}\nThanks!",
        f"I had {BARE} and then lost, why?",
        f"See [this]({LINK}), it was close.",
        f"It is at {LINK}. Was wG1 -wQ better?",
        f"I always open wS1, bG1 wS1- but not today.\n{BARE}",
        f"{GAME}\nwG1 -wQ",
        f"{GAME}; wG1 -wQ was next",
        f"{GAME}\n-- \nsent from a phone",
        f"{BARE}\nwG1 -wQ?",
        f"{BARE}\n\nwG1 -wQ",
        f"{BARE}\nwG1 -wQ would have been next.",
        f"{BARE};\nwG1 -wQ would have been next.",
        f"{BARE}\npass it on",
        f"{NUMBERED}\n\n7. wG1 -wQ was better.",
        f"{NUMBERED}\n\n9. wG1 -wQ is what I would play.",
        f"{NUMBERED}\nI expected 9. wG1 -wQ next.",
        f"{NUMBERED} wG1 -wQ was my plan",
        "\n".join(MOVES) + "\nwG1 -wQ was my plan",
        "\n".join(MOVES) + "\nOr else:\nwG1 -wQ",
        listed("{n}. {move} (or wG1 -wQ)"),
        listed("{n}. {move} is better than {n}. wG1 -wQ here."),
        listed("{n}. {move} Fine.", " "),
        listed("{n}. {move}\n\nA long thought.\n"),
        listed("{move} looks fine"),
        listed("{side}: {move}") + "\nWhite: next time wG1 -wQ",
        listed("{side} plays {move}"),
        listed("{side} [{move}]") + "\nWhite: why not [wG1 -wQ]",
        "".join(f"play {MOVES[n]}\nBase;{';'.join(MOVES[: n + 1])}\nok\n" for n in range(8)),
    ],
    ids=range(30),
)
def test_talk_is_skipped_and_that_is_said(text):
    (entry,) = Source.from_text(text).entries
    record = entry.read(False)
    assert same_game(record, GAME)
    assert any(SKIPPED in english(note) for note in record.notes)


def chopped(text, width):
    return "\n".join(text[start : start + width] for start in range(0, len(text), width))


@pytest.mark.parametrize("text", [GAME, BARE, ", ".join(MOVES), PAIRS, listed("{n}. {move}", " "), json.dumps(MOVES)])
def test_a_wrap_may_fall_anywhere(text):
    for width in range(12, len(text)):
        for wrapped in (chopped(text, width), textwrap.fill(text, width), textwrap.indent(chopped(text, width), "> ")):
            assert same_game(read(wrapped), GAME), wrapped


def test_a_link_may_be_wrapped():
    for width in range(40, len(LINK)):
        assert same_game(read(chopped(LINK, width) + "\nThanks"), GAME), width


@pytest.mark.parametrize("width", [72, 76, 80])
def test_real_games_load_whole_when_wrapped(width):
    games = [case["game"] for case in shared_lines("records/expected.jsonl") if "game" in case][width % 5 :: 5]
    for wrap in (chopped, textwrap.fill):
        source = Source.from_text("\n".join(wrap(game, width) for game in games))
        assert len(source.entries) == len(games)
        for entry, game in zip(source.entries, games, strict=True):
            found = entry.read.__self__
            assert ["".join(move.split()) for move in found.moves] == game.replace(" ", "").split(";")[3:]
            assert (found.skipped, found.doubt) == ([], None)
        assert same_game(source.record(len(games)), games[-1])


@pytest.mark.parametrize(
    ("text", "good", "message"),
    [
        (GAME.replace("bQ bS1-", "bQ bS1~"), 3, "'bQ bS1~' is not a move"),
        (GAME.replace("bQ bS1-", "oops"), 3, "'oops' is not a move"),
        (GAME[: GAME.index("bS1-") + 3], 3, "cut off"),
        (NUMBERED.replace("3. wQ \\wB1\n", ""), 2, "jump from 2 to 4"),
        (NUMBERED.replace("wQ \\wB1", "queen in"), 2, "'queen in' is not a move"),
        (PAIRS.replace("wB1 bQ", "wB1 and then bQ"), 3, "may be hidden"),
        ("\n".join(MOVES).replace("wQ \\wB1", "wQ"), 2, "Ply 3"),
        (BARE + "\n- see?", 7, "Ply 8"),
        (BARE + ";wA wQ/", 8, "could be 'wA1 wQ/' or 'wA2 wQ/'"),
    ],
    ids=range(9),
)
def test_broken_text_is_never_called_illegal(text, good, message):
    record = read(text)
    assert (record.game.ply, record.refused) == (good, None)
    assert message in english(record.damage)


def test_an_illegal_move_in_sound_text_is_still_illegal():
    assert read('[GameType "Base"]\n1. wS1 wS1/').refused.anchor == ("w", "S", 1)
    for text in (f"Look:\n{BARE};wQ wB1-\nWhy?", NUMBERED + " Hm.\n9. wQ bQ/"):
        record = read(text)
        assert (record.game.ply, str(record.refused.piece), record.damage) == (8, "wQ", "")
    assert "backslash" in english(read(BARE.replace("\\", "")).notes[-1])


@pytest.mark.parametrize(
    ("ending", "said", "claimed"),
    [
        ("9. resign", "White resigned", "BlackWins"),
        ("Black resigns.", "Black resigned", "WhiteWins"),
        ("½-½", "", "Draw"),
    ],
)
def test_an_ending(ending, said, claimed):
    record = read(f"{NUMBERED}\n{ending}")
    assert (record.game.ply, english(record.ending), record.claimed, record.is_whole) == (8, said, claimed, True)


def test_a_header_that_counts_more_turns_is_noted():
    assert "counts more turns" in english(read(GAME.rpartition(";")[0]).notes[0])
    assert read(GAME).notes == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Dear club,\nno game today.\nSee you soon.\n" * 9, "is not a game string"),
        ('{"moves played": []}', "JSON"),
        ("bS1;wS1 bS1-", "Black moves first"),
        ("wA1 -wQ;bB1 bQ/", "starts with White's first piece"),
        ("?uhp=" + "%41" * 200_000, "longer than the limit"),
        ("wS1 x " * 20_000, "characters in a row"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_gets_one_message(text, message, tmp_path, capsys):
    (tmp_path / "a.txt").write_text(text)
    assert main(["review", str(tmp_path / "a.txt")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_a_huge_link_is_refused_before_it_is_decoded():
    text = "https://hivegame.com/analysis?uhp=" + "%41" * 3_000_000
    tracemalloc.start()
    with pytest.raises(tutor.TutorError, match="limit"):
        tutor.load(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 6 * len(text)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("ultimate,QA-a,w", "Base+MLP"),
        (",QA-a,w", "Base+MLP"),
        ("base+m+l,QA-a,w", "Base+ML"),
        ("Is QA-a,w a win?", "Base+MLP"),
        (f"(see https://hivegame.com/analysis?hop={quote('base,QA-a,w', safe='')})", "Base"),
    ],
)
def test_hop_in_its_other_forms(text, kind):
    position = read(text).game.position
    assert (str(position.game_type), sorted(position.board.stacks)) == (kind, [(0, 0), (1, 0), (1, 1)])


def test_hop_stacking_keeps_the_heading():
    where = {str(piece): at for piece, at in read("QA+q+a2=BG,w").game.position.board.where.items()}
    assert (where["wB1"], where["wG1"]) == ((1, 0), (1, -1))


@pytest.mark.parametrize(
    "actions",
    [
        ["P0 reset"],
        ["P0 dropb wA1 M 12 .", "P0 pickb M 12 wA1", "P0 drop W 1 wA1 rack"],
        ["P0 resign", "P0 resign"],
        ["P1 offerdraw", "P1 done", "P0 acceptdraw", "P0 declinedraw", "P0 done"],
    ],
)
def test_an_sgf_action_that_is_taken_back(actions):
    record = read("(see below)\n" + sgf(*actions, "P0 movedone W wB1 L 13 .", setup="hive-pielm"))
    assert (record.game.ply, record.is_whole, record.ending, record.claimed) == (5, True, "", None)
    assert (str(record.game.action.piece), str(record.game.position.game_type)) == ("wB1", "Base+MLP")
    assert SKIPPED in english(record.notes[0])


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return stream.getvalue()


def test_an_archive_is_read_past_a_bad_file(tmp_path, capsys):
    files = {"b.sgf": sgf(), "a/c.txt": GAME, "bad.sgf": "hello", "logo.png": "x", "__MACOSX/._b.sgf": "x"}
    (tmp_path / "games.zip").write_bytes(zipped(files))
    assert main(["review", str(tmp_path), "--json"]) == 2
    out, err = capsys.readouterr()
    assert [json.loads(line)["plies"] for line in out.splitlines()] == [8, 4]
    assert "game 3, bad.sgf: 'hello' is not" in err


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({"a.txt": " " * 6_000_000, "b.txt": " " * 6_000_000}), "Unpacked, this archive is larger"),
        (zipped({"a.png": ""}), "no game files"),
        (zipped({"a.txt": GAME})[:-30], "cannot be read"),
    ],
    ids=range(3),
)
def test_an_archive_that_cannot_be_used(data, message):
    with pytest.raises(tutor.TutorError, match=message):
        Source.from_bytes(data)


def test_the_reference_inputs():
    for case in shared_lines("inputs/expected.jsonl"):
        path = SHARED / "inputs" / case["file"]
        if "refuse" in case:
            with pytest.raises(tutor.TutorError) as caught:
                tutor.load(path)
            assert "illegal" not in str(caught.value)
            continue
        source = Source.from_path(path)
        record = source.record(1)
        position, games = record.game.position, case.get("games", [case["game"]] if "game" in case else [])
        assert len(source.entries) == (len(games) or 1), path.name
        for number, game in enumerate(games, 1):
            assert same_game(source.record(number), game), path.name
            assert str(position.game_type) == game.split(";")[0]
        if "typed" in case:
            meant = (
                parse_move(position, case["means"]) if " " in case["means"] else parse_typed(position, case["means"])
            )
            assert parse_typed(position, case["typed"])[:2] == meant[:2]
        if "position" in case:
            assert position == read(case["position"]).game.position
        if "note" in case:
            assert case["note"].lower() in " ".join(map(english, record.notes)).lower(), path.name
        assert english(record.ending) == (case.get("ending") or ""), path.name


def test_an_opening_named_in_a_sentence_is_not_a_second_game():
    assert len(split_pasted(f"{GAME}\n\nNext time I will try wG1;bG1 wG1- and see how it goes.")) == 1


def test_a_hop_position_is_a_second_game_only_if_it_is_not_part_of_a_sentence():
    (game,) = split_pasted(f"{GAME}\n\nNext time I will aim for base,QA-a,w and see how it goes.")
    assert same_game(game.read(False), GAME)
    for line in ("base,QA-a,w", "Puzzle: base,QA-a,w"):
        _, position = split_pasted(f"{GAME}\n\n{line}")
        assert len(position.read(False).game.position.board.stacks) == 3


@pytest.mark.parametrize("talk", ["bQ is lost", "The bQ is lost"])
def test_a_lone_move_is_a_game_only_if_no_piece_is_named_before_it(talk):
    assert same_game(read("All is lost\nwS1"), "Base;InProgress;Black[1];wS1")
    with pytest.raises(tutor.TutorError, match="names pieces, but holds no game"):
        split_pasted(f"{talk}\nwS1")


def test_a_list_that_is_numbered_from_one_again_is_a_second_game():
    short = listed("{n}. {move}", moves=MOVES[:4])
    first, second = split_pasted(f"{short}\n{NUMBERED}")
    assert (len(plays(first.read(False))), len(plays(second.read(False)))) == (5, 9)


def test_a_spoilt_second_move_is_damage_and_not_the_start_of_another_game():
    record = read(NUMBERED.replace("2. bS1", "2. bX1"))
    assert not record.is_whole
    assert "bX1" in english(record.damage or record.refused)

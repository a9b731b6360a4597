"""A move that stands in a comment is never played, whatever braces the comment holds."""

import pytest

from tests.helpers.boards import LINE, SHARED, shared_lines
from tests.helpers.samples import PGN, read
from tutor.language.catalogue import english

BEFORE, AFTER = PGN.split("\n3.")


def annotated(comment):
    return f"{BEFORE}{comment}\n3.{AFTER}"


@pytest.mark.parametrize(
    "comment",
    [
        "\n{In our game {round two} she chose\n3. wA1 /wS1\nand lost.}",
        "\n{In our game {round two}\n3. wA1 /wS1\nlost.}",
        "\n{See {page {two}} and {three}:\n\n3. wA1 /wS1\n}",
        "\n{A smile :} and then\n3. wA1 /wS1\nlost.}",
        "\n{A frown :{ and then\n3. wA1 /wS1\nlost.}",
        "\n{A frown :{ and no more}\n{3. wA1 /wS1}",
        " {in {round two} 3. wA1 /wS1}",
        " Solid. {She chose\n3. wA1 /wS1\n}",
        " Ugh :{",
    ],
)
def test_a_comment_is_skipped_whole(comment):
    record = read(annotated(comment) + "{The end.}\n")
    assert [str(piece) for piece in sorted(record.game.position.board.where)] == ["bG1", "bQ", "wQ", "wS1"]
    assert (record.game.ply, record.damage) == (4, "")


def test_a_comment_beside_a_remark_in_a_list_without_numbers():
    record = read("wS1\nbG1 wS1- solid {she chose\nwA1 /wS1\n}\nwQ -wS1\nbQ bG1-")
    assert record.game.position == read(LINE).game.position


@pytest.mark.parametrize(
    "text",
    [
        annotated("\n{A smile :}\n3. wA1 /wS1\nlost.}"),
        annotated("\n{A frown :{ here}") + "{A smile :} there}\n",
    ],
)
def test_braces_that_pair_up_in_two_ways_are_not_guessed_at(text):
    record = read(text)
    assert record.game.ply == 2
    assert "do not pair up" in english(record.damage)


def test_a_brace_in_the_chat_below_a_game_closes_nothing():
    record = read(annotated("\n{Solid.}") + "\nThanks for the game :}")
    assert (record.game.ply, record.damage) == (4, "")


def test_the_reported_file():
    case = next(case for case in shared_lines("reports/expected.jsonl") if case["file"] == "brace-in-comment.pgn")
    record = read((SHARED / "reports" / case["file"]).read_text(encoding="utf-8"))
    assert record.game.position == read(case["game"]).game.position
    assert not record.notes

"""What is written can be read back, is safe to show, and is saved whole."""

import textwrap
from xml.etree import ElementTree

import pytest

from tests.helpers.boards import LINE, random_games, refusal
from tests.helpers.samples import NASTY, PGN, SOUND, read, sgf
from tutor.cli.main import main
from tutor.course.files.lesson_file import lesson_pages
from tutor.course.files.library import load_course
from tutor.drawing.svg import svg
from tutor.errors import TutorError
from tutor.language.catalogue import ENGLISH, language_of
from tutor.notation.formats.exports import export
from tutor.notation.formats.uhp import parse_game_type
from tutor.notation.record import Record
from tutor.notation.saving import AlreadyThereError, save
from tutor.rules.ids import Rule
from tutor.rules.moves import legal_actions
from tutor.scenes.findings import verdict_scene
from tutor.scenes.handouts import verdict_handout
from tutor.scenes.scene import Purpose

TYPES = ["Base", "Base+M", "Base+L", "Base+P", "Base+ML", "Base+MP", "Base+LP", "Base+MLP"]


def by_kind(position):
    board = position.board
    q, r = min(board.stacks, default=(0, 0))

    def shifted(at):
        return at and (at.q - q, at.r - r)

    stacks = {shifted(at): [piece[:2] for piece in stack] for at, stack in board.stacks.items()}
    moves = {
        move and (move.piece[:2], shifted(board.where.get(move.piece)), shifted(move.target))
        for move in legal_actions(position)
    }
    return stacks, moves, position.to_move, position.game_type, shifted(board.where.get(position.last_moved))


@pytest.mark.parametrize("seed", range(16))
def test_export_and_import_agree(seed):
    for game in random_games(seed, parse_game_type(TYPES[seed % 8]), 100):
        for form in ("hop", "yaml", "uhp", "pgn") if game.ply % 25 == seed else ("hop", "yaml"):
            again = read(export(Record(game), form))
            assert again.is_whole
            assert by_kind(again.game.position) == by_kind(game.position), (form, game.ply)


def test_saved_yaml_can_be_pasted_into_a_lesson(tmp_path):
    position = textwrap.indent(export(read(LINE), "yaml"), " " * 6)
    (tmp_path / "a.yaml").write_text(
        f"{SOUND}  - id: pasted\n    say: Look.\n    mark: pins\n    position:\n{position}"
    )
    assert by_kind(lesson_pages(load_course([tmp_path]).lessons[0])[-1].game.position) == by_kind(
        read(LINE).game.position
    )


@pytest.mark.parametrize("rule", Rule)
def test_an_svg_stands_alone_and_has_every_sign(rule):
    explanation = refusal(rule)
    root = ElementTree.fromstring(svg(verdict_handout(explanation), language_of(ENGLISH)))
    assert {node.tag.split("}")[1] for node in root.iter()} <= {
        "svg",
        "title",
        "rect",
        "g",
        "polygon",
        "text",
        "circle",
        "ellipse",
        "path",
    }
    assert not any("url(" in value or "href" in key for node in root.iter() for key, value in node.attrib.items())
    drawn_without_a_sign = (Purpose.STEP, Purpose.OBSTACLE, Purpose.CARRIER)
    marks = verdict_scene(explanation).marks.values()
    assert {mark.sign for mark in marks if mark.purpose not in drawn_without_a_sign} - {""} <= set(root.itertext())


@pytest.mark.parametrize(
    "text",
    [PGN.replace("first", NASTY + "\\"), sgf().replace("first", NASTY.replace("\\", "\\\\").replace("]", "\\]"))],
)
def test_a_players_name_stays_text(text, tmp_path, capsys):
    (tmp_path / "game").write_text(text)
    shown = NASTY.replace("\x1b", "\\x1b").replace("\x07", "\\x07")
    for command in (["show"], ["review"]):
        assert main([*command, str(tmp_path / "game")]) == 0
        assert shown in capsys.readouterr().out
    main(["show", str(tmp_path / "game"), "--format", "svg"])
    assert shown in " ".join(ElementTree.fromstring(capsys.readouterr().out).itertext())
    assert read(export(read(text), "pgn")).players == (shown, "second")


def test_saving_never_overwrites_unasked_or_leaves_half_a_file(tmp_path, monkeypatch):
    path = tmp_path / "kept.yaml"
    save(path, "old")
    with pytest.raises(AlreadyThereError):
        save(path, "new")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(TutorError, match="No space left"):
        save(path, "new", overwrite=True)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_the_commands_export_by_ending_and_ask_before_replacing(tmp_path, capsys):
    path = tmp_path / "why.SVG"
    assert main(["why", LINE, "wS1", "--output", str(path)]) == 1
    assert "is pinned" in path.read_text()
    assert main(["show", LINE, "--output", str(path)]) == 2
    assert "--force" in capsys.readouterr().err
    assert main(["show", LINE, "--output", str(path), "--format", "hop", "--force"]) == 0
    assert path.read_text() == "base,QSgq,w\n"
    assert main(["show", str(path), "--format", "pgn"]) == 2
    assert "HOP or YAML" in capsys.readouterr().err

"""`--language` is tried here with a made-up language, in which each sentence is a word in capitals."""

import json
import shutil
from contextlib import closing

import pytest

from tests.helpers.boards import LINE
from tutor.cli import cores
from tutor.cli.arguments import parse_arguments
from tutor.cli.commands import home
from tutor.cli.main import main
from tutor.language import catalogue
from tutor.progress.storage.journal import Journal
from tutor.progress.storage.location import data_folder, progress_file

MADE_UP = """
move-as-label = UNDERSTOOD
legend-lifted = LIFTED
legend-pinned = PINNED
label-group = GROUP
printed-why-if-free = IF-FREE
printed-review-legal = LEGAL
printed-review-illegal = ILLEGAL
printed-worksheet-open = PRINT-IT
booklet-next = ONWARD
card-title = CARD
record-no-such-ply = NO-PLY
"""
PINNED_MOVE = r"wS1 \bG1"


@pytest.fixture(autouse=True)
def locales(tmp_path, monkeypatch):
    """The tutor has English, and the made-up language as `xx`."""
    folder = tmp_path / "locales"
    shutil.copytree(catalogue.LOCALES / "en", folder / "en")
    (folder / "xx").mkdir()
    (folder / "xx" / "all.ftl").write_text(MADE_UP, encoding="utf-8")
    monkeypatch.setattr(catalogue, "LOCALES", folder)
    monkeypatch.setenv("LANGUAGE", "xx")
    catalogue.language_of.cache_clear()
    yield folder
    catalogue.language_of.cache_clear()


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        main(list(map(str, arguments)))
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("arguments", "translated"),
    [
        (["why", LINE, PINNED_MOVE], ["UNDERSTOOD", "LIFTED", "GROUP", "IF-FREE"]),
        (["why", LINE, PINNED_MOVE, "--json"], ['"understood": "UNDERSTOOD"']),
        (["why", LINE, PINNED_MOVE, "--format", "svg"], ["LIFTED", "GROUP"]),
        (["why", LINE, PINNED_MOVE, "--format", "html"], ['<html lang="xx">', "ONWARD", "LIFTED"]),
        (["show", LINE], ["PINNED"]),
        (["show", LINE, "--format", "svg"], ["PINNED"]),
        (["show", LINE, "--ply", "9"], ["hive-tutor: NO-PLY"]),
    ],
)
def test_text_is_translated_with_the_flag_and_only_with_it(arguments, translated, printed):
    with_flag = printed(*arguments, "--language", "xx")
    without_flag = printed(*arguments)
    assert [text for text in translated if text not in with_flag or text in without_flag] == []


def test_the_flag_may_come_first_and_may_name_a_region(printed):
    assert "PINNED" in printed("--language", "xx_YY.UTF-8", "show", LINE)


def test_keys_ids_and_notation_are_never_translated(printed):
    verdict = json.loads(printed("why", LINE, PINNED_MOVE, "--json", "--language", "xx"))
    assert (verdict["move"], verdict["rule"]) == (PINNED_MOVE, "one-hive")
    assert printed("show", LINE, "--format", "uhp", "--language", "xx") == f"{LINE}\n"


def test_a_review_is_translated(tmp_path, printed, monkeypatch):
    monkeypatch.setattr(cores, "cores", lambda: 1)  # A new process would not know of the made-up language.
    (tmp_path / "game.txt").write_text(f"{LINE};{PINNED_MOVE}")
    text = printed("review", tmp_path / "game.txt", "--language", "xx")
    assert text.startswith("ILLEGAL")
    assert "LIFTED" in text
    facts = json.loads(printed("review", tmp_path / "game.txt", "--json", "--language", "xx"))
    assert facts["first_illegal"]["understood"] == "UNDERSTOOD"


def test_a_worksheet_is_translated(tmp_path, printed):
    assert printed("worksheet", "card", "--output", tmp_path / "card.html", "--language", "xx") == "PRINT-IT\n"
    sheet = (tmp_path / "card.html").read_text()
    assert '<html lang="xx">' in sheet
    assert "<h1>CARD</h1>" in sheet


@pytest.mark.parametrize("command", [[], ["open"], ["web"]])
def test_each_command_with_a_screen_takes_the_flag(command):
    assert parse_arguments([*command, "--language", "xx"]).language.code == "xx"
    assert parse_arguments(command).language is None


@pytest.mark.parametrize(
    ("flags", "chosen", "system", "code"),
    [
        (["--language", "en"], "xx", "xx", "en"),
        ([], "en", "xx", "en"),
        ([], "", "xx_YY.UTF-8", "xx"),
        ([], "zz", "xx", "xx"),
        ([], "", "zz", "en"),
    ],
)
def test_the_app_follows_the_flag_then_the_learner_then_the_system(flags, chosen, system, code, monkeypatch):
    with closing(Journal(progress_file(data_folder(), "default"))) as journal:
        journal.remember("language", chosen)
    codes = []
    monkeypatch.setenv("LANGUAGE", system)
    monkeypatch.setattr(home.os, "isatty", lambda stream: True)
    monkeypatch.setattr("tutor.app.main.TutorApp.run", lambda app: codes.append(app.session.context.language.code))
    assert main(flags) == 0
    assert codes == [code]


@pytest.mark.parametrize("code", ["zz", "", "../en"])
def test_an_unknown_code_gets_one_message_that_lists_the_codes(code, capsys):
    assert main(["show", LINE, "--language", code]) == 2
    assert capsys.readouterr() == ("", f"hive-tutor: There is no language '{code}'. Choose from: en, xx.\n")


def test_a_broken_catalogue_gets_one_message_that_names_the_place(locales, capsys):
    (locales / "xx" / "all.ftl").write_text("card-title = CARD\nlegend-pinned = { $\n")
    assert main(["show", LINE, "--language", "xx"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "all.ftl:2: " in err

"""Moves are typed in each language that has a vocabulary, while notation and English keep their meanings."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest

from tests.helpers.boards import SHARED, setup, shared_lines
from tests.helpers.learner import Learner
from tutor.activities.core import places
from tutor.activities.core.events import Typed
from tutor.cli.main import main
from tutor.errors import TutorError
from tutor.language import catalogue
from tutor.language.catalogue import LOCALES, english, language_codes, language_of
from tutor.language.compiler import VOCABULARY, CatalogueError, compiled_catalogue
from tutor.language.message import Message
from tutor.notation.moves import STAR, parse_move, parse_piece
from tutor.notation.translated.lexicon import MEANINGS, lexicon_of
from tutor.notation.typed import Dialect, readings
from tutor.rules.hexes import Direction
from tutor.rules.pieces import Insect
from tutor.site.building.bundle import language_files

POSITION = setup("wP  wG1 wB1 wQ  bQ  bS1 bL  bM", game="Base+MLP").game.position
LABELS = {STAR: parse_move(POSITION, "wA1 bM/").target}
CODES = sorted(path.parent.name for path in LOCALES.glob(f"*/{VOCABULARY}"))
ENGLISH_MOVES = (
    *("wA1 -bQ", "wa1 bq/", "wB1 bQ", "wA1 e bM", "wA1 w wP", "wA1 se bQ", "wA1 ne bQ", "q", "l s bQ", "pass"),
    *("ant east of black queen", "place a mosquito on the star", "mosquito on white queen", "an ant nw of bL"),
)


def phrases(code):
    text = Path(__file__).with_name("typed_phrases.txt").read_text(encoding="utf-8")
    section = text.partition(f"[{code}]\n")[2].partition("\n\n")[0]
    return dict(line.split(" = ") for line in section.splitlines())


def meant(notation):
    if notation == "refused":
        return set()
    moves = notation.split("; ")
    return {
        parse_move(POSITION, move)[:2] if " " in move or move == "pass" else (parse_piece(move), None) for move in moves
    }


def read(text, code, dialect=Dialect.COMMAND):
    try:
        return {move[:2] for move in readings(POSITION, text, LABELS, dialect, language_of(code))}
    except TutorError as error:
        assert language_of(code).text(error.words)
        return set()


@pytest.mark.parametrize("code", CODES)
def test_natural_phrases_mean_what_they_say(code):
    assert len(phrases(code)) >= 10
    assert [text for text, moves in phrases(code).items() if read(text, code) != meant(moves)] == []


@pytest.mark.parametrize("code", CODES)
def test_notation_and_english_keep_their_meanings(code):
    assert all(read(text, "en") for text in ENGLISH_MOVES)
    assert [text for text in ENGLISH_MOVES if read(text, code) != read(text, "en")] == []


@pytest.mark.parametrize("code", CODES)
def test_a_vocabulary_has_only_keys_that_are_read_and_brackets_that_close(code):
    vocabulary = language_of(code).vocabulary
    assert set(vocabulary) <= {"words", "reference-first"}
    assert set(vocabulary["words"]) <= set(MEANINGS)
    assert [form for form in lexicon_of(language_of(code)).spellings if set(form) & set("(|)")] == []


@pytest.mark.parametrize("code", CODES)
def test_any_jumble_of_known_words_is_read_or_refused(code):
    chance = random.Random(code)
    entries = language_of(code).vocabulary["words"].values()
    words = [re.sub(r"\(([^|)]*)[^)]*\)", r"\1", entry.split(",")[0]) for entry in entries]
    words += ["wA1", "bQ", "-", "/", "0", "2", "99", "x"]
    texts = (" ".join(chance.choices(words, k=chance.randint(1, 6))) for _ in range(60))
    assert any([read(text, code, Dialect.DIALOGUE) for text in texts])  # noqa: C419 Every text must be tried.


@pytest.mark.parametrize("code", language_codes())
def test_the_examples_that_screens_show_can_be_typed(code):
    language = language_of(code)
    beside = language.text(Message("typed-example-beside"))
    on_top = language.text(Message("typed-example-on-top"))
    assert read(beside, code) == meant("wA1 bQ-")
    assert meant("wB1 wQ") <= read(on_top, code) <= meant("wB1 wQ; wB2 wQ")
    for shown in (Message("board-move-placeholder"), Message("typed-how-to-write"), Message("help-type")):
        assert beside in language.text(shown)
    assert on_top in language.text(Message("help-type"))


@pytest.mark.parametrize("code", language_codes())
def test_an_insect_can_be_typed_by_any_name_that_the_tutor_gives_it(code):
    language = language_of(code)
    for insect in Insect:
        *names, _letter = language.text(Message("tile-names", insect=insect)).split(",")
        names.append(language.text(Message("blank-insect", insect=insect)))
        assert [name for name in names if {piece.insect for piece, _ in read(name, code)} != {insect}] == []


def test_an_error_names_the_word_that_the_learner_got_wrong():
    for text, named in (("Amiese links der Königin", "'Ameise'"), ("ant east of black quen", "'queen'")):
        with pytest.raises(TutorError) as caught:
            readings(POSITION, text, language=language_of("de"))
        assert named.lower() in english(caught.value.words).lower()


def test_a_number_that_may_count_hexes_is_asked_about():
    assert len(read("Käfer 2 westlich vom Grashüpfer", "de")) == 1
    assert read("Käfer 2 westlich vom Grashüpfer", "de", Dialect.DIALOGUE) == meant("wB2 -wG1; wB1 -wP; wB2 -wP")


def test_a_board_reads_the_learners_language():
    learner = Learner(places.board(setup("wQ  bQ")), language=language_of("de"))
    learner.send(Typed("Ameise links von der weißen Königin"))
    where = learner.view.position.board.where
    assert where[parse_piece("wA1")] == where[parse_piece("wQ")].step(Direction.WEST)


def test_a_vocabulary_alone_is_not_a_language(tmp_path, monkeypatch):
    (tmp_path / "de").mkdir()
    shutil.copy(LOCALES / "de" / VOCABULARY, tmp_path / "de")
    compiled_catalogue(tmp_path / "de")
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    assert language_codes() == []


def test_the_site_ships_a_vocabulary_with_its_language():
    (shipped,) = language_files("de").values()
    assert "Spinne" in json.loads(shipped)["vocabulary"]["words"]["spider"]


@pytest.mark.parametrize("content", [b"[words]\nant = Ameise", b"ant = 'a'", b"[words]\nant = 3", b"# K\xe4fer"])
def test_a_broken_vocabulary_gets_a_message_that_names_it(tmp_path, content):
    (tmp_path / VOCABULARY).write_bytes(content)
    with pytest.raises(CatalogueError, match=VOCABULARY):
        compiled_catalogue(tmp_path)


@pytest.mark.parametrize(("name", "code"), [("german.uhp", "de"), ("french.uhp", "fr")])
def test_why_reads_the_reported_moves(name, code, monkeypatch, capsys):
    (case,) = (case for case in shared_lines("reports/expected.jsonl") if case["file"] == name)
    monkeypatch.setattr(catalogue, "language_codes", lambda: ["en", code])
    assert main(["why", str(SHARED / "reports" / name), case["typed"], "--language", code, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["move"] == case["means"]

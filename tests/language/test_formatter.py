"""The evaluator against fluent.runtime, and the compiled catalogue against its sources."""

import pickle
from itertools import product

import pytest
from babel import Locale

from tests.helpers.fluent_reference import Reference
from tutor.language.catalogue import english, language_of, nearest_code
from tutor.language.compiler import COMPILED, CatalogueError, compiled_catalogue
from tutor.language.formatter import Language
from tutor.language.message import Message, Prose, sentences
from tutor.language.plurals import plural_form
from tutor.language.voice import PieceName, Side, full_name
from tutor.rules.pieces import Colour, Insect, Piece

ANT = Piece(Colour.WHITE, Insect.ANT, 2)
BEETLE = Piece(Colour.BLACK, Insect.BEETLE, 1)

GERMAN = """
-ant = Ameise
    .gender = f
-beetle = { $case ->
    [gen] Käfers
   *[nom] Käfer
}
insect = { $insect ->
    [ant] { -ant }
   *[beetle] { $case ->
        [gen] { -beetle(case: "gen") }
       *[nom] { -beetle }
    }
}
gender = { $insect ->
    [ant] { -ant.gender ->
        [f] f
       *[m] m
    }
   *[beetle] m
}
piece = { GENDER($insect) ->
    [f] deine
   *[m] dein
} { insect }
covered = { GENDER($piece) ->
    [f] Diese { NOUN($piece) } ist bedeckt
   *[m] Dieser { NOUN($piece) } ist bedeckt
}
route = Der Weg des { NOUN($piece, case: "gen") }
steps = { $count ->
    [0] kein Schritt
    [one] ein Schritt
   *[other] { $count } Schritte
}
"""


def language_in(folder, code, fluent="", po=""):
    (folder / "all.ftl").write_text(fluent, encoding="utf-8")
    (folder / "prose.po").write_text(po, encoding="utf-8")
    compiled = compiled_catalogue(folder)
    return Language(code, compiled["patterns"], compiled["prose"], language_of("en"))


def test_gender_case_terms_and_plurals(tmp_path):
    german, reference = language_in(tmp_path, "de", GERMAN), Reference("de", GERMAN)
    expected = [
        ("covered", {"piece": ANT}, "Diese Ameise ist bedeckt"),
        ("covered", {"piece": full_name(BEETLE)}, "Dieser Käfer ist bedeckt"),
        ("route", {"piece": BEETLE}, "Der Weg des Käfers"),
        ("move-where", {"piece": ANT}, "where can White's Ant 2 go?"),
        *(("steps", {"count": n}, text) for n, text in enumerate(["kein Schritt", "ein Schritt", "2 Schritte"])),
    ]
    for message_id, arguments, text in expected:
        assert german.text(Message(message_id, **arguments)) == text
        assert message_id == "move-where" or reference.message_text(Message(message_id, **arguments), {}) == text
    assert german.text(PieceName(BEETLE, Side.YOU)) == "dein Käfer"


def test_plural_forms_are_cldrs():
    numbers = [*range(250), 1000, 1001, 1_000_000, 2_000_000, 1_000_001]
    for code, number in product(["en", "es", "de", "fr", "it", "pt-BR", "pl", "ru", "zh-Hans"], numbers):
        assert plural_form(code, number) == Locale.parse(code, sep="-").plural_form(number), (code, number)


def test_prose_is_translated_until_its_english_changes(tmp_path):
    po = 'msgctxt "a/b/say"\nmsgid "Try it."\nmsgstr "Versuch es."\n\n'
    po += '#, fuzzy\nmsgctxt "a/c/say"\nmsgid "Look."\nmsgstr "Schau."\n'
    german = language_in(tmp_path, "de", po=po)
    prose = [Prose("a/b/say", "Try it."), Prose("a/b/say", "Try it now."), Prose("a/c/say", "Look."), "Try it."]
    assert list(map(german.text, prose)) == ["Versuch es.", "Try it now.", "Look.", "Try it."]


def test_the_compiled_file_cannot_go_stale(tmp_path, monkeypatch):
    assert language_in(tmp_path, "de", "move-pass = passe").text(Message("move-pass")) == "passe"
    assert language_in(tmp_path, "de", "move-pass = PASSE").text(Message("move-pass")) == "PASSE"
    (tmp_path / COMPILED).write_text("{")
    assert compiled_catalogue(tmp_path)["patterns"] == {"move-pass": "PASSE"}
    monkeypatch.delattr("fluent.syntax.parse")
    assert compiled_catalogue(tmp_path)["patterns"] == {"move-pass": "PASSE"}


@pytest.mark.parametrize("line", ["broken = { $", "first = again", "call = { NOUN() }"])
def test_a_broken_fluent_file_is_named_with_its_line(tmp_path, line):
    with pytest.raises(CatalogueError, match=r"all\.ftl:2: "):
        language_in(tmp_path, "de", f"first = sound\n{line}\n")


def test_a_systems_or_a_browsers_name_for_a_language():
    assert [nearest_code(name) for name in ("en", "en_GB.UTF-8", "EN-us", "C", "")] == ["en", "en", "en", None, None]


def test_a_message_can_go_to_another_process():
    message = sentences(Message("move-where", piece=PieceName(ANT, Side.YOU)), "", Prose("a/b/say", "Look."))
    assert english(pickle.loads(pickle.dumps(message))) == "where can your Ant go? Look."


def test_english_is_singular_for_one_alone():
    assert [plural_form("en", number) for number in (0, 1, 2)] == ["other", "one", "other"]


def test_a_list_has_its_and_before_the_last_item():
    assert english(Message("idea-effects", subject="that", effects=("a", "b", "c"))) == "That a, b and c."

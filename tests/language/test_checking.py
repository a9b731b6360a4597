"""The check of a translation finds each kind of planted error, and English is shown in place of an unfit text."""

import pytest

from scripts import check_language
from scripts.translation.problems import message_problems, prose_problems
from tutor.language import catalogue
from tutor.language.message import Message, Prose
from tutor.language.voice import PieceName, Side
from tutor.rules.pieces import Colour, Insect, Piece

ANT = PieceName(Piece(Colour.WHITE, Insect.ANT, 1), Side.YOU)

ENGLISH_GRAMMAR = """\
piece = your { insect }
insect = { $insect ->
    [ant] Ant
   *[queen] Queen
}
gender = { $insect ->
    [queen] f
   *[other] n
}
"""
RUSSIAN_GRAMMAR = """\
piece = { insect }
insect = { $insect ->
    [ant] { $case ->
        [acc] Муравья
       *[nom] Муравей
    }
   *[queen] Королева
}
gender = { $insect ->
    [queen] f
   *[other] m
}
"""
ENGLISH = """\
lift = Lift { PIECE($piece) }.
# "It" is an $insect.
pinned = It is pinned.
stuck = { GENDER($piece) ->
    [f] She is stuck.
   *[n] It is stuck.
}
steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
groups = It makes { $count } groups.
won = { $side ->
    [you] You have won.
    [they] They have won.
   *[colour] { $side } has won.
}
level = { $level ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
answer = { $is_legal ->
    [yes] Legal
   *[no] Illegal
}
help = Try any move and see why.
"""
RUSSIAN = """\
lift = Подними { PIECE($piece, case: "acc") }.
pinned = Связан{ ending }.
stuck = Хода нет.
steps = { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}
groups = Групп: { $count }.
won = Победа: { $side }. Новый { -move }?
level = { $level ->
    [easy] Легко
    [medium] Средне
   *[other] Трудно
}
answer = { $is_legal ->
    [no] Нельзя
   *[yes] Можно
}
help = Попробуй любой { -move }.
ending = { GENDER($insect) ->
    [f] ная
   *[m] ный
}
-move = ход
"""
PROSE = [Prose("a/say", "Look at the hive now."), Prose("a/hint", "Think.")]
PO = """\
msgctxt "a/say"
msgid "Look at the hive now."
msgstr "Смотри."

msgctxt "a/hint"
msgid "Think."
msgstr "Думай."
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A small Russian that is sound and accepted, beside its English."""
    files = {"en/grammar.ftl": ENGLISH_GRAMMAR, "en/a.ftl": ENGLISH}
    files |= {"ru/grammar.ftl": RUSSIAN_GRAMMAR, "ru/a.ftl": RUSSIAN, "ru/prose.po": PO}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr(check_language, "LOCALES", tmp_path)
    monkeypatch.setattr(check_language, "all_prose", lambda: PROSE)
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    monkeypatch.setattr(catalogue, "language_of", catalogue.language_of.__wrapped__)
    monkeypatch.chdir(tmp_path)
    check_language.accept(tmp_path / "ru", [])
    return tmp_path / "ru"


def plant(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def found(problems):
    return [f"{each.path.parent.name}/{each.path.name}:{each.line} {each.kind}" for each in problems]


def shown(message_id, **arguments):
    return catalogue.language_of("ru").text(Message(message_id, **arguments))


def test_a_sound_translation_may_leave_out_grammar_and_use_what_a_comment_offers(folder, capsys):
    assert check_language.main(["ru"]) == 0
    assert capsys.readouterr().out == "Problems: none.\n"
    assert [shown("lift", piece=ANT), shown("pinned", insect=Insect.QUEEN)] == ["Подними Муравья.", "Связанная."]


# Each name is a kind of problem, and may have a particular case after a stroke.
PLANTED = {
    "missing": ("stuck = Хода нет.\n", "", "en/a.ftl:4"),
    "missing/copy": ("Попробуй любой { -move }.", "Try any move and see why.", "ru/a.ftl:20"),
    "unknown": ("-move = ход", "-move = ход\nstray = Лишнее", "ru/a.ftl:26"),
    "unknown-argument": ("Хода нет.", "Хода нет: { $carrier }.", "ru/a.ftl:3"),
    "unknown-argument/inside": ("GENDER($insect)", "GENDER($piece)", "ru/a.ftl:2"),
    "unknown-argument/of-term": ("Хода нет.", "{ -stop }\n-stop = { $piece }", "ru/a.ftl:3"),
    "unknown-function": ("Хода нет.", "{ NAME($piece) }", "ru/a.ftl:3"),
    "unknown-reference": ("Хода нет.", "{ no-move }", "ru/a.ftl:3"),
    "unknown-reference/term": ("Хода нет.", "{ -no-move }", "ru/a.ftl:3"),
    "unknown-option": ('"acc"', '"akk"', "ru/a.ftl:1"),
    "circle": ("Хода нет.", "{ stuck }", "ru/a.ftl:3"),
    "dropped-argument": ("Групп: { $count }.", "Много групп.", "ru/a.ftl:9"),
    "dropped-argument/selector": ("{ $is_legal ->\n    [no] Нельзя\n   *[yes] Можно\n}", "Можно", "ru/a.ftl:16"),
    "impossible-key": ("[easy] Легко", "[easy] Легко\n    [simple] Просто", "ru/a.ftl:11"),
    "impossible-key/gender": ("[f] ная", "[n] ная", "ru/a.ftl:21"),
    "impossible-key/flag": ("[no] Нельзя", "[no] Нельзя\n    [true] Да", "ru/a.ftl:16"),
    "impossible-key/plural": ("[few]", "[two] Два\n    [few]", "ru/a.ftl:4"),
    "impossible-key/piece": ("Хода нет.", "{ $piece ->\n [ant] Стоит\n *[other] Нет\n}", "ru/a.ftl:3"),
    "impossible-key/side": ("{ $side }.", "{ $side ->\n [we] мы\n *[other] { $side }\n}", "ru/a.ftl:10"),
    "missing-key": ("    [medium] Средне\n", "", "ru/a.ftl:11"),
    "plural-form": ("    [few] { $count } шага\n", "", "ru/a.ftl:4"),
    "plural-form/21": ("{ $count } шаг\n", "один шаг\n", "ru/a.ftl:4"),
    "plural-form/no-selector": ("Групп: { $count }.", "Будет { $count } группы.", "ru/a.ftl:9"),
}


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_error_is_reported_at_its_line(folder, name):
    old, new, place = PLANTED[name]
    plant(folder / "a.ftl", old, new)
    assert found(message_problems(folder)) == [f"{place} {name.partition('/')[0]}"]


@pytest.mark.parametrize("unfit", ["{ NAME($piece) }", "{ no-move }", "{ -no-move }", "{ $carrier }", "{ stuck }"])
def test_an_unfit_message_is_shown_in_english(folder, unfit):
    plant(folder / "a.ftl", "Хода нет.", unfit)
    assert [shown("stuck", piece=ANT), shown("steps", count=3)] == ["It is stuck.", "3 шага"]


def test_a_message_is_outdated_from_when_its_english_changes_until_it_is_accepted_by_name(folder, capsys):
    english = folder.with_name("en") / "a.ftl"
    plant(english, "lift = Lift { PIECE($piece) }.", "# A comment.\nlift =\n    Lift {PIECE( $piece )}.")
    assert message_problems(folder) == []
    plant(english, "Lift {", "Drop {")
    assert shown("lift", piece=ANT) == "Drop your Ant."
    assert check_language.main(["ru", "--accept"]) == 1
    assert capsys.readouterr().out.startswith("ru/a.ftl:1: outdated: lift: ")
    assert check_language.main(["ru", "--accept", "lift", "lfit"]) == 1
    assert "lfit" in capsys.readouterr().err
    assert found(message_problems(folder)) == ["ru/a.ftl:1 outdated"]
    assert check_language.main(["ru", "--accept", "lift"]) == 0
    assert shown("lift", piece=ANT) == "Подними Муравья."


def test_a_new_message_is_shown_but_has_to_be_recorded(folder):
    plant(folder.with_name("en") / "a.ftl", "help =", "yes = Yes\nhelp =")
    plant(folder / "a.ftl", "help =", "yes = Да\nhelp =")
    assert (shown("yes"), found(message_problems(folder))) == ("Да", ["ru/a.ftl:20 unrecorded"])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"Думай."', '""', ["ru/prose.po:5 missing"]),
        ('"Смотри."', '"Look at the hive now."', ["ru/prose.po:1 missing"]),
        ('"Think."', '"Think hard."', ["ru/prose.po:5 outdated"]),
        ('msgctxt "a/hint"', '#, fuzzy\nmsgctxt "a/hint"', ["ru/prose.po:5 outdated"]),
        ("a/hint", "b/hint", ["ru/prose.po:1 missing", "ru/prose.po:5 unknown"]),
    ],
)
def test_a_planted_error_in_the_prose(folder, old, new, expected):
    plant(folder / "prose.po", old, new)
    assert found(prose_problems(folder, PROSE)) == expected


def test_a_file_that_cannot_be_parsed_gets_one_line(folder, capsys):
    plant(folder / "a.ftl", "Хода нет.", "{ $")
    assert check_language.main(["ru"]) == 1
    assert "a.ftl:3: " in capsys.readouterr().err

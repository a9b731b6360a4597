"""Each language is whole and sound, and changes nothing but the words. `-k de` tests one language in full."""

import secrets
from functools import cache

import pytest

from scripts import proofread_language
from scripts.translation.problems import message_problems, prose_problems
from tests.helpers.boards import refusal
from tests.helpers.fluent_reference import Reference
from tests.helpers.journeys import JOURNEYS, Traveller
from tests.helpers.languages import TRANSLATIONS, chosen, is_in_full
from tests.helpers.pseudo import course_prose
from tests.language.test_pseudo_language import facts_of, in_english, new_journal, stored_in
from tutor.language.catalogue import ENGLISH, LOCALES, language_codes, language_of
from tutor.language.compiler import compiled_catalogue
from tutor.language.message import Message
from tutor.language.vetting import arguments_of, names_in
from tutor.language.voice import PieceName, Side
from tutor.rules.ids import Rule
from tutor.rules.pieces import Colour, Insect, Piece

ANT = Piece(Colour.WHITE, Insect.ANT, 2)
BEETLE = Piece(Colour.BLACK, Insect.BEETLE, 1)
SAMPLES = [0, 1, 2, 1234, True, False, Insect.QUEEN, Side.YOU, PieceName(ANT, Side.THEY), (BEETLE, ANT, BEETLE), 5, 21]


def pytest_generate_tests(metafunc):
    samples = {
        test_the_evaluator_agrees_with_fluent_runtime: [ENGLISH, "ru"],
        test_verdicts_and_grades_are_as_in_english: ["zh"],
        test_every_part_can_be_proofread: [ENGLISH],
    }
    if metafunc.function in samples:
        metafunc.parametrize("code", chosen(metafunc.config, samples[metafunc.function]))


@cache
def sample_messages(every):
    """Every message, with one in so many of the samples given to each of its arguments."""
    english = compiled_catalogue(LOCALES / ENGLISH)
    messages = []
    for number, (message_id, pattern) in enumerate(english["patterns"].items()):
        names = sorted(arguments_of(message_id, english))
        for start in range(number % every, len(SAMPLES), every) if names else [0]:
            values = {name: SAMPLES[(start + 5 * index) % len(SAMPLES)] for index, name in enumerate(names)}
            if "GROUPED" in names_in(pattern, "call"):
                values = dict.fromkeys(names, 10**start)
            messages.append(Message(message_id, **values))
    return messages


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_the_check_finds_no_problem(code):
    """scripts/check_language.py prints the same problems."""
    assert message_problems(LOCALES / code) + prose_problems(LOCALES / code, course_prose()) == []


@pytest.mark.parametrize("code", language_codes())
def test_every_message_can_be_made(code, request):
    language = language_of(code)
    texts = {language.text(message) for message in sample_messages(1 if is_in_full(request.config) else 6)}
    assert [text for text in texts if "->" in text or "{ $" in text] == []


def test_polish_never_puts_a_bare_z_before_the_pillbug():
    text = language_of("pl").text
    pillbug = Piece(Colour.BLACK, Insect.PILLBUG, 1)
    assert text(Message("game-type-with", insects=(Insect.PILLBUG,))) == "Ze Stonogą"
    assert text(Message("game-type-with", insects=(Insect.MOSQUITO,))) == "Z Komarem"
    for piece, side, expected in (
        (pillbug, Side.THEY, " ze Stonogą rywala"),
        (pillbug, Side.YOU, " z twoją Stonogą"),
        (BEETLE, Side.THEY, " z Żukiem"),
    ):
        name = PieceName(piece, side)
        assert expected in text(Message("mark-group-prompt", piece=name))
        assert expected in text(Message("mark-group-not-joined", piece=ANT, start=name))


def test_the_evaluator_agrees_with_fluent_runtime(code, request):
    reference = Reference(code, *(path.read_text(encoding="utf-8-sig") for path in (LOCALES / code).glob("*.ftl")))
    translated = compiled_catalogue(LOCALES / code)["patterns"]
    for message in sample_messages(1 if is_in_full(request.config) else 6):
        if message.id in translated:
            assert language_of(code).text(message) == reference.message_text(message, {}), message


def without_words(verdict):
    """A verdict's JSON, without its texts for people."""
    if isinstance(verdict, list):
        return list(map(without_words, verdict))
    if isinstance(verdict, dict):
        words = ("understood", "summary", "text", "title", "advice", "changes")
        return {key: without_words(value) for key, value in verdict.items() if key not in words}
    return verdict


def test_verdicts_and_grades_are_as_in_english(code, request, monkeypatch):
    monkeypatch.setattr(secrets, "token_hex", lambda size: "ab" * size)
    for rule in Rule:
        verdict = refusal(rule)
        assert without_words(verdict.to_dict(language_of(code))) == without_words(verdict.to_dict())
    for name in JOURNEYS if is_in_full(request.config) else ("lesson", "free-play"):
        events, facts, stored = journey_in_english(name)
        assert replayed(name, events, language_of(code)) == (facts, stored), name


@cache
def journey_in_english(name):
    place_of, travel = JOURNEYS[name]
    return in_english(None if name == "menus" else place_of(), travel)


def replayed(name, events, language):
    facts = []
    place = None if name == "menus" else JOURNEYS[name][0]()
    learner = Traveller(
        place, lambda session: facts.append(facts_of(session)), journal=new_journal(), language=language
    )
    for event in events:
        learner.send(event)
    return facts, stored_in(learner.journal)


def test_every_part_can_be_proofread(code, request, capsys):
    def printed(part):
        proofread_language.main([code, part])
        return capsys.readouterr().out

    text = language_of(code).text
    assert printed("refusals").count("\n== ") == 32
    assert text(Message("card-win")) in printed("rules")
    if is_in_full(request.config):
        assert text(course_prose()[2]) in printed("chapter-one")
        assert "#refusal-one-hive\n" in printed("pieces")

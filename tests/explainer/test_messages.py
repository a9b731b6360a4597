"""The explainer's words come in every form that a face needs, and in whichever language it asks for."""

import tutor
from tests.helpers.boards import ALMOST, LINE, refusal, setup, why
from tests.helpers.samples import PGN, read
from tutor.explainer.gist import deed_in_reply, formal_paragraph
from tutor.explainer.wording import status
from tutor.explainer.wording.steps import PLAIN_TITLES, SHORT_CHECKS, TITLES
from tutor.language.catalogue import english, language_of
from tutor.language.compiler import compiled_catalogue
from tutor.language.formatter import Language
from tutor.language.voice import Voice
from tutor.rules.ids import Step
from tutor.rules.pieces import Colour

GERMAN = """
move-as-label = Der Zug
refusal-one-hive = Die Figur ist gefesselt.
step-not-reached = Nicht erreicht.
"""


def test_only_the_sentences_of_a_verdict_are_translated(tmp_path):
    (tmp_path / "german.ftl").write_text(GERMAN, encoding="utf-8")
    german = Language("de", compiled_catalogue(tmp_path)["patterns"], {}, language_of("en"))
    verdict = refusal("one-hive")
    expected = verdict.to_dict()
    expected["understood"] = "Der Zug"
    expected["summary"] = "Die Figur ist gefesselt."
    for step in expected["steps"][-2:]:
        step["text"] = "Nicht erreicht."
    assert verdict.to_dict(german) == expected


def test_the_python_interface_gives_plain_texts():
    facts = tutor.explain(tutor.load(LINE), "wS1 bQ-").to_dict()
    texts = [facts["understood"], facts["summary"], *(step["text"] for step in facts["steps"])]
    assert {type(text) for text in texts} == {str}


def test_a_step_has_a_title_with_and_without_its_number_and_a_single_word():
    names = [english(titles[Step.COUNT_GROUPS]) for titles in (TITLES, PLAIN_TITLES, SHORT_CHECKS)]
    assert names == ["5 Count the groups", "Count the groups", "Count"]


def test_a_verdict_as_a_question_and_its_answer():
    verdict = why("wQ  wS1 bS1 bQ", "wS1 on bS1")
    assert english(verdict.question) == "Move White's Spider 1 on top of Black's Spider 1?"
    ruling = "Illegal: That Spider is pinned. Lift it, and the hive is in two groups."
    assert english(formal_paragraph(verdict)) == ruling
    assert english(why("wQ  wS1 bS1 bQ", "wQ").question) == "Where can White's Queen go?"


def test_a_deed_as_a_reply():
    verdict = why("wM  wG1 wQ  bQ  X", "wM x")
    reply = deed_in_reply(verdict, Voice(verdict.position.board, Colour.BLACK))
    assert english(reply) == "In reply, their Mosquito, copying a Grasshopper, jumped over 3 pieces."


def test_a_game_has_ended_by_the_board_or_by_its_whole_record():
    assert status.has_ended(setup(ALMOST, moves="wA2 bQ-"))
    assert status.has_ended(read(PGN + "1-0"))
    assert not status.has_ended(read(PGN))
    assert not status.has_ended(read(PGN + "5. pass 1-0"))

"""Whatever it is given, every reader returns a game or raises TutorError."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tests.helpers.boards import LINE, yaml_of
from tests.helpers.samples import PGN, SCRIPTED, SOUND, sgf
from tutor.course.files.library import load_course
from tutor.course.files.report import report_on
from tutor.explainer.records import why_it_stops
from tutor.notation.sources import Source
from tutor.notation.text import decode

SAMPLES = {
    "uhp": f"{LINE};wB1 -wQ;bA1 bQ/;wB1 wQ;pass\nwA1;bA1 -wA1",
    "link": "https://hivegame.com/analysis?uhp=Base%2BMLP%3BInProgress%3BBlack%5B1%5D%3BwL",
    "pgn": PGN + "{note}\n5. wB1 -wQ\n\n1-0\n",
    "sgf": sgf("P0 pickb M 13 q", "P0 pdropb q M 14 .", "P0 done", "P1 resign"),
    "hop": "base+mp,QS+s2=B1-(a+P1-q!),w3m",
    "yaml": yaml_of("  wP|wQ  wB1 bQ", stacks="[wB1 on bS1]", turn="black", moves="[bQ wB1/]", **{"last-moved": "wP"}),
    "move": "move white ant 1 two steps north-west of black queen",
    "lesson": SOUND
    + f"  - id: third\n    say: x\n    {SCRIPTED}\n  - {{id: m, say: y, mark: group of wQ without wS1}}\n",
}
SCRAPS = sorted(
    {
        *"()[]{};:,=!+-/\\\"'&*|>#%\n\t \0²٣\u017fK\ud800",
        "9" * 5000,
        "-1",
        "pass",
        "wM",
        "bP",
        "wS3",
        "1A",
        "done",
        "P-1",
        "x",
    }
)


@st.composite
def spoilt(draw, sample):
    scraps = st.sampled_from(SCRAPS + sample.split()) | st.text(max_size=3)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(sample)))
        sample = (
            sample[:start]
            + draw(scraps | st.just(""))
            + sample[start + draw(st.sampled_from([0, 1, 2, 3, 8, 40, 999])) :]
        )
    return sample


def read_all(text):
    with suppress(tutor.TutorError):
        source = Source.from_text(text)
        for number in range(len(source.entries)):
            with suppress(tutor.TutorError):
                record = source.record(number + 1)
                assert record.is_whole or why_it_stops(record)
        game = tutor.load(text)
        assert all(str(move) for move in game.legal_moves())
        assert tutor.explain(game, "wQ").to_dict()["summary"]


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_spoilt_sample(kind, request, tmp_path):
    @settings(max_examples=10_000 if request.config.getoption("--thorough") else 200)
    @given(spoilt(SAMPLES[kind]))
    def attempt(text):
        if kind == "move":
            with suppress(tutor.TutorError):
                assert tutor.explain(tutor.load(LINE), text).to_dict()["summary"]
        elif kind == "lesson":
            (tmp_path / "a.yaml").write_bytes(text.encode(errors="surrogatepass"))
            report = report_on(load_course([tmp_path]))
            assert report.lessons or report.problems
        else:
            read_all(text)

    attempt()


@given(st.binary(max_size=60))
def test_any_bytes(data):
    with suppress(tutor.TutorError):
        read_all(decode(data))

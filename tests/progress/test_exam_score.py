"""An exam's score is stored as numbers, and the words that earlier releases stored are still read."""

import pytest

from tests.helpers.course import COURSE
from tutor.language.catalogue import english
from tutor.progress.storage.journal import Journal
from tutor.progress.summary.report import report_of


@pytest.mark.parametrize(
    ("stored", "shown"),
    [("17/20", "17 of 20"), ("17 of 20", "17 of 20"), ("", ""), ("17/", ""), ("9" * 5000 + "/1", "")],
    ids=range(5),
)
def test_a_report_shows_the_stored_score(stored, shown):
    journal = Journal()
    journal.remember("exam", stored)
    assert english(report_of("Ann", COURSE, journal).exam) == shown

"""The lookup: every rule id, ruling and term, in a sentence or two."""

from functools import cache
from typing import NamedTuple

from tutor.course.files.heading import topics
from tutor.explainer.evidence import Way
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.refusals import title
from tutor.language.message import Words
from tutor.rules.ids import Rule


class Article(NamedTuple):
    id: str
    section: str  # "terms", "rules" or "rulings"
    title: Words
    text: Words


@cache
def articles() -> dict[str, Article]:
    """By id. A rule's title is the explainer's; any other entry's comes before a ' | ' in its text."""
    found = {}
    for name, (section, entry) in topics().items():
        heading, _, text = entry.rpartition(" | ")
        found[name] = Article(name, section, heading or title(Rule(name)), text)
    return found


def topic_of(explanation: Verdict) -> str:
    """The entry that says most about a verdict."""
    return explanation.mistake or (
        topic_of_way(explanation.finding.way) if explanation.proposal.piece else "forced-pass"
    )


def topic_of_way(way: Way) -> str:
    return way.insect.word.lower() if way.insect else "relocating" if way.carrier else "placing"

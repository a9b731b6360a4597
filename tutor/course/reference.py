"""The lookup: every rule id, ruling and term, in a sentence or two."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.refusals import title
from tutor.notation.text import read_file
from tutor.notation.yamltree import parse_yaml
from tutor.rules.ids import Rule


class Article(NamedTuple):
    id: str
    section: str  # "terms", "rules" or "rulings"
    title: str
    text: str


@cache
def articles() -> dict[str, Article]:
    """By id. A rule's title is the explainer's; any other entry's comes before a ' | ' in its text."""
    sections = parse_yaml(read_file(Path(__file__).with_name("reference.yaml"))).value
    assert isinstance(sections, dict)
    found = {}
    for section, node in sections.items():
        assert isinstance(node.value, dict)
        for name, item in node.value.items():
            heading, _, text = item.text().rpartition(" | ")
            found[name] = Article(name, section, heading or title(Rule(name)), text)
    return found


def topic_of(explanation: Verdict) -> str:
    """The entry that says most about a verdict."""
    way = explanation.finding.way
    if explanation.mistake:
        return explanation.mistake
    if way.insect:
        return way.insect.word.lower()
    return "relocating" if way.carrier else "placing" if explanation.proposal.piece else "forced-pass"

"""The lookup: every rule, ruling and term, in a sentence or two."""

from functools import cache
from typing import NamedTuple

from tutor.course.files.topics import Topic, topics
from tutor.explainer.evidence import Way
from tutor.explainer.verdict import Verdict
from tutor.explainer.wording.refusals import title as rule_title
from tutor.language.message import Prose, Words
from tutor.rules.ids import Rule


class Article(NamedTuple):
    """One entry of the lookup."""

    id: str
    section: str  # This is "terms", "rules" or "rulings", and is an id that is not shown as it is.
    title: Words
    text: Words


@cache
def articles() -> dict[str, Article]:
    """Return every entry of the lookup by its id."""
    return {topic_id: _article(topic_id, topic) for topic_id, topic in topics().items()}


def _article(topic_id: str, topic: Topic) -> Article:
    title = Prose(f"lookup:{topic_id}/title", topic.title) if topic.title else rule_title(Rule(topic_id))
    return Article(topic_id, topic.section, title, Prose(f"lookup:{topic_id}/text", topic.text))


def topic_of(verdict: Verdict) -> str:
    """Return the id of the entry that says most about a verdict."""
    if verdict.mistake:
        return verdict.mistake
    return topic_of_way(verdict.finding.way) if verdict.proposal.piece else "forced-pass"


def topic_of_way(way: Way) -> str:
    """Return the id of the entry about one way of getting a piece to a hex."""
    if way.insect:
        return way.insect.name.lower()
    return "relocating" if way.carrier else "placing"

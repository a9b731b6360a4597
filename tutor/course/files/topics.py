"""The topics that a lesson can teach, as `reference.yaml` has them in English."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.course.files.trees import read_tree

_AFTER_TITLE = " | "


class Topic(NamedTuple):
    """A term, a rule or a ruling, as it is written in the file."""

    section: str
    title: str  # It is empty for a rule, whose title is the explainer's.
    text: str


@cache
def topics() -> dict[str, Topic]:
    """Return every topic by its id."""
    sections = read_tree(Path(__file__).with_name("reference.yaml"), is_ours=True).value
    assert isinstance(sections, dict)
    by_id = {}
    for section, entries in sections.items():
        assert isinstance(entries.value, dict)
        for topic_id, entry in entries.value.items():
            title, _, text = entry.text().rpartition(_AFTER_TITLE)
            by_id[topic_id] = Topic(section, title, text)
    return by_id

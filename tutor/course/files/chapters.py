"""Which chapter a lesson file means by its `chapter:` line. A chapter's id is the same in every language."""

from tutor.language.message import Message, Prose, Words
from tutor.rules.pieces import Insect

# The built-in chapters by id, each with the title that lesson files write. Addresses and progress hold the ids.
BUILT_IN_CHAPTERS = {
    "first-game": "First game",
    "one-hive": "One Hive",
    "gates": "Gates and contact",
    "stacks": "Stacks",
    "endings": "Passing and endings",
    "notation": "Reading the notation",
    "tactics": "Pins as tactics",
    "strategy": "Strategy",
    "mosquito": "Mosquito",
    "ladybug": "Ladybug",
    "pillbug": "Pillbug",
}
_EMBLEMS = {
    "first-game": Insect.QUEEN,
    "one-hive": Insect.ANT,
    "gates": Insect.SPIDER,
    "stacks": Insect.BEETLE,
    "endings": Insect.QUEEN,
    "notation": Insect.GRASSHOPPER,
    "tactics": Insect.ANT,
    "strategy": Insect.QUEEN,
    "mosquito": Insect.MOSQUITO,
    "ladybug": Insect.LADYBUG,
    "pillbug": Insect.PILLBUG,
}
_DEFAULT_CHAPTER = "own"  # It holds the lessons that name no chapter.
_OWN_PREFIX = "own-"  # It is followed by the title that a teacher wrote, which is never translated.
_IDS_BY_WRITTEN_TITLE = {
    "": _DEFAULT_CHAPTER,
    "Your lessons": _DEFAULT_CHAPTER,
    **{title: chapter_id for chapter_id, title in BUILT_IN_CHAPTERS.items()},
}


def chapter_id_of(written_title: str) -> str:
    """Return the id of the chapter that a lesson file, or an address of an earlier release, names by this title."""
    return _IDS_BY_WRITTEN_TITLE.get(written_title, _OWN_PREFIX + written_title)


def chapter_title_of(chapter_id: str) -> Words:
    """Return the title to show for a chapter."""
    if chapter_id in BUILT_IN_CHAPTERS:
        return Prose(f"chapter:{chapter_id}/title", BUILT_IN_CHAPTERS[chapter_id])
    if chapter_id == _DEFAULT_CHAPTER:
        return Message("course-own-chapter")
    return chapter_id.removeprefix(_OWN_PREFIX)


def chapter_emblem_of(chapter_id: str) -> Insect:
    """Return the insect that stands for a chapter. A teacher's own chapters all have the Grasshopper."""
    return _EMBLEMS.get(chapter_id, Insect.GRASSHOPPER)

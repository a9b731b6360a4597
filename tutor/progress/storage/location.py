"""This module says where a learner's data is kept, and which names are fit for a profile."""

import os
import re
import unicodedata
from datetime import datetime
from pathlib import Path

from tutor.errors import TutorError, excerpt
from tutor.language.message import Message, sentences

LONGEST_NAME = 40
NAME_ADVICE = Message("name-advice", longest=LONGEST_NAME)
SUFFIX = ".sqlite3"
CLASS_FOLDER = "class"
REMOVED_FOLDER = "removed"  # The files of pupils who were removed from a class are set aside here.
ROSTER = f"roster{SUFFIX}"

_EXPORTED_PROFILE = "browser"  # An export is named after this if its record has no name.
_NAME_START = re.compile(r"\w")  # It matches the "A" of "Ann", and not the "." of "..".
_NAME_CATEGORIES = ("L", "M", "N")  # These are Unicode's letters, the marks that many scripts put on them, and digits.
_NAME_JOINERS = " .'-_\u200c\u200d\u00b7\u30fb"


def data_folder() -> Path:
    """Return the folder that holds every profile: `HIVE_TUTOR_HOME` if it is set, or else the system's usual one."""
    if chosen := os.environ.get("HIVE_TUTOR_HOME"):
        return Path(os.path.expanduser(chosen))
    from platformdirs import user_data_path

    return user_data_path("hive-tutor", appauthor=False)


def tidy_name(text: str) -> str | None:
    """Return a name with its spaces and apostrophes made plain, or None if it is unfit for a person or a file."""
    name = unicodedata.normalize("NFC", " ".join(text.split())).replace("\u2019", "'")
    if len(name) <= LONGEST_NAME and _NAME_START.match(name) and all(map(_fits_a_name, name)):
        return name
    return None


def progress_file(folder: Path, profile: str) -> Path:
    """Return a profile's file. Raises TutorError if the name is unfit.

    Letter case and the kind of apostrophe are ignored, so that a profile is the same one everywhere.
    """
    name = tidy_name(profile)
    if name is None:
        raise TutorError(sentences(Message("progress-unfit-profile-name", name=excerpt(profile)), NAME_ADVICE))
    return folder / f"progress-{name.casefold()}{SUFFIX}"


def exported_name(profile: str, now: datetime) -> str:
    """Return a name for an exported record, which works as a profile and replaces none that is there already."""
    moment = f"{now:%Y-%m-%d-%H%M}"
    owner = (tidy_name(profile) or _EXPORTED_PROFILE).casefold()[: LONGEST_NAME - len(moment) - 1]
    return progress_file(Path(), f"{owner}-{moment}").name


def profile_of(path: Path) -> str:
    """Return the name of the profile that a progress file belongs to."""
    return path.name.removesuffix(SUFFIX).removeprefix("progress-")


def profiles(folder: Path) -> list[str]:
    """Return the names of the profiles that have a file in a folder, in order."""
    names = map(profile_of, folder.glob(f"progress-*{SUFFIX}"))
    return sorted(name for name in names if tidy_name(name))


def _fits_a_name(character: str) -> bool:
    return unicodedata.category(character).startswith(_NAME_CATEGORIES) or character in _NAME_JOINERS

"""Where a learner's data is kept."""

import os
import re
import unicodedata
from pathlib import Path

from tutor.errors import TutorError, quoted

LONGEST_NAME = 40
NAME_ADVICE = f"Use up to {LONGEST_NAME} letters, digits, spaces, hyphens and apostrophes."
SUFFIX = ".sqlite3"
CLASS_FOLDER, REMOVED_FOLDER, ROSTER = "class", "removed", f"roster{SUFFIX}"


def data_folder() -> Path:
    if chosen := os.environ.get("HIVE_TUTOR_HOME"):
        return Path(os.path.expanduser(chosen))
    from platformdirs import user_data_path

    return user_data_path("hive-tutor", appauthor=False)


def tidy_name(text: str) -> str | None:
    """None unless it is fit to name a person, and a file."""
    name = unicodedata.normalize("NFC", " ".join(text.split())).replace("\u2019", "'")
    return name if 0 < len(name) <= LONGEST_NAME and re.match(r"\w", name) and all(map(_fits_a_name, name)) else None


def progress_file(folder: Path, profile: str) -> Path:
    """Letter case and the kind of apostrophe are ignored, so that a profile is the same one everywhere."""
    if (name := tidy_name(profile)) is None:
        raise TutorError(f"{quoted(profile)} cannot be a profile name. {NAME_ADVICE}")
    return folder / f"progress-{name.casefold()}{SUFFIX}"


def profile_of(path: Path) -> str:
    return path.name.removesuffix(SUFFIX).removeprefix("progress-")


def profiles(folder: Path) -> list[str]:
    return sorted(filter(tidy_name, map(profile_of, folder.glob(f"progress-*{SUFFIX}"))))


def _fits_a_name(char: str) -> bool:
    """Letters, the marks that many scripts put on them, digits, and what joins the parts of a name."""
    return unicodedata.category(char)[0] in "LMN" or char in " .'-_\u200c\u200d\u00b7\u30fb"

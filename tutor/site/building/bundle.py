"""This module gathers the parts of the tutor that run in a browser."""

from pathlib import Path

from tutor.course.files.contents import Course
from tutor.language.catalogue import ENGLISH, LOCALES
from tutor.language.compiler import compiled_catalogue
from tutor.site.building.files import Files, files_in, inside
from tutor.site.building.lessons import course_files
from tutor.site.building.libraries import library_files

_TUTOR = Path(__file__).resolve().parents[2]
# No path that starts with one of these is copied. The lessons, languages and scripts go in by other ways.
_LEFT_OUT = (
    "__main__.py",
    "app/",
    "classroom/",
    "cli/",
    "language/locales/",
    "lessons/",
    "page/static/",
    "server/",
    "site/building/",
    "site/static/",
)


def program_files(course: Course) -> Files:
    """Return all that goes on Python's path: the tutor with its libraries, its lessons and English."""
    own = {path: content for path, content in files_in(_TUTOR).items() if not path.startswith(_LEFT_OUT)}
    return inside("tutor", own) | library_files() | course_files(course) | language_files(ENGLISH)


def language_files(code: str) -> Files:
    """Return one language's catalogue."""
    compiled_catalogue(LOCALES / code)
    return inside(f"tutor/language/locales/{code}", files_in(LOCALES / code))


def static_files() -> Files:
    """Return the page's scripts and styles. Where the site has a file of the same name, that one is taken."""
    return files_in(_TUTOR / "page" / "static") | files_in(_TUTOR / "site" / "static")

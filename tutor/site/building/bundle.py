"""This module gathers the parts of the tutor that run in a browser."""

import json
from pathlib import Path
from typing import Any

from tutor.course.files.contents import Course
from tutor.course.files.trees import PARSED_SUFFIX, parsed_form
from tutor.language.catalogue import ENGLISH, LOCALES, SHIPPED, language_codes, language_of
from tutor.language.compiler import compiled_catalogue
from tutor.language.names import NAME_FILE, own_name
from tutor.page.rendering import TEMPLATES
from tutor.page.templating import COMPILED_TEMPLATES
from tutor.site.building.files import Files, files_in, inside
from tutor.site.building.lessons import course_files
from tutor.site.building.libraries import library_files

_TUTOR = Path(__file__).resolve().parents[2]
_OTHER_HOSTS = ("__main__.py", "app/", "classroom/", "cli/", "processes.py", "server/", "uhp/engine.py")
_TERMINAL_DRAWING = tuple(
    f"drawing/{module}.py"
    for module in (
        "canvas",
        "filled",
        "outlined",
        "painter",
        "terminal",
        "tile_names",
        "tile_shapes",
        "viewport",
        "words",
    )
)
_BUILDING = ("site/building/", "site/shell.py", "site/templates/")
_IN_ANOTHER_FORM = ("language/locales/", "lessons/", "page/static/", "page/templates/", "site/static/")
_LEFT_OUT = (*_OTHER_HOSTS, *_TERMINAL_DRAWING, *_BUILDING, *_IN_ANOTHER_FORM)
_REFERENCE = "course/files/reference.yaml"


def program_files(course: Course) -> Files:
    """Return all that goes on Python's path: the tutor with its libraries, its lessons and English."""
    own = {path: content for path, content in files_in(_TUTOR).items() if not path.startswith(_LEFT_OUT)}
    own[_REFERENCE + PARSED_SUFFIX] = parsed_form(own.pop(_REFERENCE).decode())
    for name, source in TEMPLATES.as_modules(language_of(ENGLISH)).items():
        own[f"page/{COMPILED_TEMPLATES}/{name}"] = source.encode()
    return inside("tutor", own) | library_files() | course_files(course) | first_catalogues()


def first_catalogues() -> Files:
    """Return English, and each other language's name with an empty catalogue, to list it before it is fetched."""
    files: Files = {}
    for code in language_codes():
        files |= _catalogue_file(code, {"patterns": {}, "prose": {}})
        files[f"tutor/language/locales/{code}/{NAME_FILE}"] = f"language-name = {own_name(code)}\n".encode()
    return files | language_files(ENGLISH)


def language_files(code: str) -> Files:
    """Return one language's compiled catalogue, to be laid over the program's files."""
    return _catalogue_file(code, compiled_catalogue(LOCALES / code))


def _catalogue_file(code: str, catalogue: dict[str, Any]) -> Files:
    needed = {part: catalogue[part] for part in ("patterns", "prose", "vocabulary") if part in catalogue}
    content = json.dumps(needed, ensure_ascii=False, separators=(",", ":"))
    return {f"tutor/language/locales/{code}/{SHIPPED}": content.encode()}


def static_files() -> Files:
    """Return the page's scripts and styles. Where the site has a file of the same name, that one is taken."""
    return files_in(_TUTOR / "page" / "static") | files_in(_TUTOR / "site" / "static")

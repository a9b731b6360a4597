"""This module puts a whole site together.

The program and the runtime each have a folder that is named by its content. So files of two versions are never mixed,
and an update that keeps the runtime does not fetch it again.
"""

import json
from collections.abc import Callable

from tutor.course.files.contents import Course
from tutor.language.catalogue import ENGLISH, language_codes
from tutor.language.formatter import Language
from tutor.language.message import Message, Words
from tutor.site.building.bundle import language_files, program_files, static_files
from tutor.site.building.bytecode import CannotCompileError, compiled, compiled_once
from tutor.site.building.files import Files, content_hash, inside, zipped
from tutor.site.building.licences import licences_text
from tutor.site.building.runtime import STANDARD_LIBRARY
from tutor.site.building.standard_library import trimmed_library
from tutor.site.shell import shell_files


def site_files(course: Course, runtime: Files, language: Language | None, tell: Callable[[Words], None]) -> Files:
    """Return every file of a site. Given a language, the site uses that one whatever the learner's is."""
    program = program_files(course)
    library = trimmed_library(runtime[STANDARD_LIBRARY])
    try:
        library = compiled_once(library, runtime)
        program = compiled(program, runtime)
    except CannotCompileError:
        tell(Message("build-not-compiled"))
    runtime = runtime | {STANDARD_LIBRARY: zipped(library)}
    runtime_folder = f"runtime-{content_hash(runtime)}"
    app = inside("static", static_files())
    app["tutor.zip"] = zipped(program)
    for code in language_codes():
        if code != ENGLISH:
            app[f"language-{code}.zip"] = zipped(language_files(code))
    settings = {
        "runtime": f"../{runtime_folder}/",
        "sizes": _sizes(app | inside(f"../{runtime_folder}", runtime)),
        "languages": language_codes(),
        "language": language.code if language else None,
    }
    app["settings.json"] = json.dumps(settings).encode()
    app_folder = f"app-{content_hash(app)}"
    files = inside(app_folder, app) | inside(runtime_folder, runtime)
    files["licences.txt"] = licences_text()
    return files | shell_files(course, app_folder, files, language)


def _sizes(files: Files) -> dict[str, int]:
    return {path: len(content) for path, content in sorted(files.items())}

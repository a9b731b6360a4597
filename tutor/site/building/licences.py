"""A site carries the licence notices of all that it bundles. They are legal texts, and so are never translated.

The libraries' notices come from the installed packages. Pyodide's package has none, so `notices/` holds those.
"""

from importlib.metadata import distribution
from pathlib import Path

from tutor.errors import TutorError
from tutor.language.message import Message
from tutor.site.building.libraries import LIBRARIES
from tutor.site.building.runtime import VERSION

_NOTICES = Path(__file__).with_name("notices")
_RULE = "=" * 79
_INTRODUCTION = f"""This site runs hive-tutor with the software below.

Pyodide {VERSION} is under the Mozilla Public License 2.0. Its source code can be had at
https://github.com/pyodide/pyodide, under the tag {VERSION}. So can the recipes that name each
part that is compiled into it. The source of Hiwire, one of those parts, is at
https://github.com/pyodide/hiwire.

Pyodide's files are unchanged here, except for python_stdlib.zip. Modules that the tutor does
not use are left out of that, and the others may be compiled to bytecode.

Pyodide also contains SQLite and XZ Utils' liblzma, which their authors have put into the
public domain or under terms that ask for no notice.
"""
# These are in Pyodide's files, each with the file that has its notice.
_IN_THE_RUNTIME = {
    f"Pyodide {VERSION} and Hiwire": "mpl-2.0.txt",
    "Python": "python.txt",
    "Software that is incorporated in Python": "python-parts.txt",
    "HACL*, and LLVM's runtime libraries (with the LLVM exceptions)": "apache-2.0.txt",
    "Emscripten": "emscripten.txt",
    "musl": "musl.txt",
    "MiniLZ4": "mini-lz4.txt",
    "bzip2": "bzip2.txt",
    "Zstandard": "zstd.txt",
    "error-stack-parser": "error-stack-parser.txt",
    "stackframe": "stackframe.txt",
}


def licences_text() -> bytes:
    """Return the content of licences.txt. Raises TutorError if a library was installed without its licence."""
    notices = {title: (_NOTICES / name).read_text(encoding="utf-8") for title, name in _IN_THE_RUNTIME.items()}
    for name in LIBRARIES:
        notices[f"{name} {distribution(name).version}"] = _installed_notice(name)
    sections = [f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip(chr(10))}\n" for title, text in notices.items()]
    # The mark tells a browser the encoding, which a plain file server does not.
    return "\n\n".join([_INTRODUCTION, *sections]).encode("utf-8-sig")


def _installed_notice(library: str) -> str:
    files = distribution(library).files or []
    texts = [file.read_text(encoding="utf-8") for file in sorted(files) if file.name.upper().startswith("LICEN")]
    if not texts:
        raise TutorError(Message("build-no-licence", library=library))
    return "\n".join(texts)

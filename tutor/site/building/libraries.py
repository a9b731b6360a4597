"""The libraries that a site carries are copied from those that are installed beside the tutor."""

from importlib.util import find_spec
from pathlib import Path

from tutor.site.building.files import Files, files_in, inside

# Each library's name is given with the name by which it is imported. All of them work without their compiled parts.
LIBRARIES = {
    "charset-normalizer": "charset_normalizer",
    "fsrs": "fsrs",
    "Jinja2": "jinja2",
    "MarkupSafe": "markupsafe",
    "PyYAML": "yaml",
    "typing_extensions": "typing_extensions",
}
_UNUSED = ("charset_normalizer/__main__.py", "charset_normalizer/cli/", "fsrs/optimizer.py")


def library_files() -> Files:
    """Return the Python source of every library."""
    files: Files = {}
    for module in LIBRARIES.values():
        spec = find_spec(module)
        assert spec and spec.origin, f"{module} is installed with the tutor."
        origin = Path(spec.origin)
        if spec.submodule_search_locations:
            files |= inside(module, files_in(origin.parent))
        else:
            files[origin.name] = origin.read_bytes()
    return {path: content for path, content in files.items() if path.endswith(".py") and not path.startswith(_UNUSED)}

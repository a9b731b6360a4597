"""This module writes a site into its folder. It replaces and deletes only what an earlier build wrote there."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tutor.errors import TutorError, system_reason
from tutor.language.message import Message
from tutor.site.building.files import Files

MARKER = "hive-tutor-site.json"  # This file shows that a folder is a site, and lists the files that builds wrote.
_UNFINISHED = ".unfinished"  # A file has this ending until every file of the build has been written.
_LAST = ("index.html", "service-worker.js")  # These lead a browser to all the others.
# This matches "index.html" and "app-1f/static/main.js", but no path that is hidden or leads out of the folder.
_PLAIN_PATH = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)*")
# A folder that holds only these counts as empty. A file manager makes the first three by showing it.
_NO_CONTENT = {".DS_Store", "Thumbs.db", "desktop.ini", MARKER + _UNFINISHED}


def earlier_files(folder: Path) -> set[str]:
    """Return the paths that earlier builds wrote in a folder. Raises TutorError if a site may not be written there."""
    try:
        if not os.path.lexists(folder) or set(os.listdir(folder)) <= _NO_CONTENT:
            return set()
        with suppress(FileNotFoundError, IsADirectoryError, ValueError, RecursionError):
            match json.loads((folder / MARKER).read_bytes()):
                case {"files": list(paths)} if all(_is_plain(path) for path in paths):
                    return set(paths)
    except OSError as error:
        raise _cannot_write(folder, error) from None
    raise TutorError(Message("build-folder-in-use", path=str(folder)))


def write_site(folder: Path, files: Files) -> None:
    """Make a folder hold this site. Raises TutorError if it cannot, and an earlier site is then still whole."""
    earlier = earlier_files(folder)
    _check_nothing_is_in_the_way(folder, files, earlier)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The marker lists both sites meanwhile, so that the next build can clear up even if this one is killed.
        _write_marker(folder, earlier | files.keys())
        _put_in_place(folder, files)
        for path in earlier - files.keys():
            _remove(folder, path)
        _write_marker(folder, files)
    except OSError as error:
        raise _cannot_write(folder, error) from None


def _is_plain(path: object) -> bool:
    return isinstance(path, str) and bool(_PLAIN_PATH.fullmatch(path))


def _cannot_write(folder: Path, error: OSError) -> TutorError:
    return TutorError(Message("build-cannot-write", path=str(folder), reason=system_reason(error)))


def _check_nothing_is_in_the_way(folder: Path, files: Files, earlier: set[str]) -> None:
    """Raise TutorError if writing the site would replace a file of the user's, or follow a link of theirs."""
    for path in sorted(files):
        target = folder / path
        is_the_users = os.path.lexists(target) and (path not in earlier or not target.is_file())
        if is_the_users or _is_behind_a_link(folder, path):
            raise TutorError(Message("build-file-in-the-way", path=str(target)))


def _is_behind_a_link(folder: Path, path: str) -> bool:
    return any((folder / parent).is_symlink() for parent in Path(path).parents[:-1])


def _write_marker(folder: Path, paths: Iterable[str]) -> None:
    _put_in_place(folder, {MARKER: json.dumps({"files": sorted(paths)}, indent=1).encode()})


def _put_in_place(folder: Path, files: Files) -> None:
    """Write every file under a name that nothing uses, and only then give each its own, the top-level ones last."""
    paths = sorted(files, key=lambda path: ("/" not in path, path in _LAST, path))
    try:
        for path in paths:
            unfinished = folder / (path + _UNFINISHED)
            unfinished.parent.mkdir(parents=True, exist_ok=True)
            unfinished.unlink(missing_ok=True)
            unfinished.write_bytes(files[path])
        for path in paths:
            (folder / (path + _UNFINISHED)).replace(folder / path)
    except BaseException:
        for path in paths:
            with suppress(OSError):
                _remove(folder, path + _UNFINISHED)
        raise


def _remove(folder: Path, path: str) -> None:
    """Delete a file that a build wrote, finished or not, and the folders that this leaves empty."""
    if _is_behind_a_link(folder, path) or (folder / path).is_dir():
        return
    (folder / path).unlink(missing_ok=True)
    (folder / (path + _UNFINISHED)).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in Path(path).parents[:-1]:
            (folder / parent).rmdir()

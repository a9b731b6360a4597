"""This module gets Pyodide, the Python that runs in a browser, and checks that it is the very one that was tested."""

import hashlib
import json
import shutil
import subprocess
import tarfile
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tutor.errors import TutorError, naming, system_reason
from tutor.language.message import Message, Words
from tutor.site.building.cache import cache_path, keep
from tutor.site.building.files import Files

VERSION = "314.0.8"
PACKAGE = f"pyodide@{VERSION}"
STANDARD_LIBRARY = "python_stdlib.zip"
# These are the files of npm's package that a site needs, each with its SHA-256. No other file is ever taken from it.
_HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    STANDARD_LIBRARY: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_MANIFEST = "package.json"
_TARBALL = f"pyodide-{VERSION}.tgz"
_LARGEST_FILE = 50_000_000
_DOWNLOAD_SECONDS = 600


def runtime_files(path: Path | None, tell: Callable[[Words], None]) -> Files:
    """Return Pyodide's files from this folder or tarball, or else from the cache or npm. Raises TutorError."""
    if path:
        with naming(path):
            return _read_package(path)
    with suppress(TutorError):  # A copy that is missing or damaged is fetched again.
        return _read_package(cache_path(_TARBALL))
    npm = shutil.which("npm")  # On Windows this finds npm.cmd, which cannot be run by its bare name.
    if npm is None:
        raise TutorError(Message("build-needs-npm", package=PACKAGE))
    tell(Message("build-fetching", package=PACKAGE))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        tarball = _download(npm, Path(folder))
        with naming(f"npm pack {PACKAGE}"):
            files = _read_package(tarball)
        keep(_TARBALL, tarball.read_bytes())
    return files


def _download(npm: str, folder: Path) -> Path:
    """Have npm put the package's tarball into a folder, and return its path."""
    command = [npm, "pack", PACKAGE, "--ignore-scripts", "--silent"]
    with suppress(OSError, subprocess.SubprocessError):
        subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=_DOWNLOAD_SECONDS
        )
        if (folder / _TARBALL).is_file():
            return folder / _TARBALL
    raise TutorError(Message("build-download-failed", package=PACKAGE))


def _read_package(path: Path) -> Files:
    """Return the checked files of the package, which is unpacked or a tarball."""
    try:
        files = _read_folder(path) if path.is_dir() else _read_tarball(path)
    except (tarfile.TarError, EOFError, zlib.error):
        raise TutorError(Message("build-not-the-runtime", package=PACKAGE)) from None
    except OSError as error:
        raise TutorError(Message("file-cannot-be-read", reason=system_reason(error))) from None
    version = _version_in(files.pop(_MANIFEST, b""))
    if version and version != VERSION:
        raise TutorError(Message("build-wrong-version", version=version, package=PACKAGE))
    if not files:
        raise TutorError(Message("build-not-the-runtime", package=PACKAGE))
    for name, expected in _HASHES.items():
        if hashlib.sha256(files.get(name, b"")).hexdigest() != expected:
            raise TutorError(Message("build-damaged-runtime", name=name, package=PACKAGE))
    return files


def _read_folder(folder: Path) -> Files:
    if (folder / "package" / _MANIFEST).is_file():  # The tarball was unpacked here.
        folder /= "package"
    return {name: (folder / name).read_bytes() for name in (*_HASHES, _MANIFEST) if (folder / name).is_file()}


def _read_tarball(path: Path) -> Files:
    files = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            is_wanted = name in (*_HASHES, _MANIFEST) and member.isfile() and member.size <= _LARGEST_FILE
            if is_wanted and (stream := archive.extractfile(member)):
                files[name] = stream.read()
    return files


def _version_in(manifest: bytes) -> str | None:
    """Return the version that a package.json gives, if it is Pyodide's."""
    with suppress(ValueError, RecursionError):
        match json.loads(manifest):
            case {"name": "pyodide", "version": str(version)}:
                return version
    return None

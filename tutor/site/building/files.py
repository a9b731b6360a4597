"""A site is put together in memory. This module reads, packs and names its sets of files, the same way every time."""

import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]  # Each file's content is under its relative path, which has forward slashes.

_HASH_LENGTH = 12
_UNIX = 3  # A zip file names the system that made it.


def files_in(folder: Path) -> Files:
    """Return the files of a folder at any depth, without hidden ones and Python's caches."""
    files = {}
    for path in folder.rglob("*"):
        relative = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in relative.parts):
            files[relative.as_posix()] = path.read_bytes()
    return files


def inside(folder: str, files: Mapping[str, bytes]) -> Files:
    """Return the same files, moved into a folder."""
    return {f"{folder}/{path}": content for path, content in files.items()}


def content_hash(files: Mapping[str, bytes]) -> str:
    """Return a short name that depends on the files' paths and contents, and on nothing else."""
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(f"{path}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:_HASH_LENGTH]


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Return a zip file that says nothing of when or where it was made."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            entry = zipfile.ZipInfo(path)
            entry.create_system = _UNIX
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    """Return the files of a zip file. Raises BadZipFile if it is damaged."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}

"""What is slow to fetch or to make is kept in the user's cache folder, which can be deleted at will."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


def cache_path(name: str) -> Path:
    """Return where a file of this name is kept. It may not exist."""
    return user_cache_path("hive-tutor", appauthor=False) / name


def keep(name: str, content: bytes) -> None:
    """Put a file into the cache. A failure is ignored, since it costs only time."""
    path = cache_path(name)
    unfinished = path.with_name(f"{name}.{os.getpid()}")  # Another build may be reading the file.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            unfinished.write_bytes(content)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)

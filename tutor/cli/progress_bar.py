"""A progress bar shows on a terminal while a long run lasts."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

_LONG_RUN = 30  # Fewer items than this are soon done.
_Item = TypeVar("_Item")


def with_bar(items: Iterable[_Item], total: int, description: str, *, always: bool = False) -> Iterator[_Item]:
    """Yield the items, with a bar on standard error if that is a terminal. With `always`, a short run has one too."""
    if not sys.stderr.isatty() or (total < _LONG_RUN and not always):
        yield from items
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True, soft_wrap=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        yield from bar.track(items, total, description=description)

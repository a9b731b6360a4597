"""The benchmark prints each figure beside its peer or baseline from the same run.

Usage: python scripts/benchmark [ROW...]
Rows: start languages keys why explain moves memory scale search moments story review mine taps class room site
Needs the `bench` extra, Chromium, npm, a Unix terminal device, and the real positions in ../shared/cases.
"""

import compileall
import os
import sys
import tempfile
from pathlib import Path

import classes
import in_browser
import in_process
import room
import static_site
import whole_games
import whole_process
from row import Row

import tutor

ROWS = {
    "start": whole_process.start,
    "languages": whole_process.languages,
    "keys": whole_process.keys,
    "why": whole_process.why,
    "explain": in_process.explanations,
    "moves": in_process.legal_moves,
    "memory": whole_process.memory,
    "scale": whole_process.scale,
    "search": in_process.searches,
    "moments": in_process.moments,
    "story": in_process.story,
    "review": whole_games.review,
    "mine": whole_games.mine,
    "taps": in_browser.taps,
    "class": classes.classes,
    "room": room.room,
    "site": static_site.site,
}


def main(names: list[str]) -> None:
    """Print the rows that have these names, or all of them. Each is measured with a data folder of its own."""
    compileall.compile_dir(Path(tutor.__file__).parent, quiet=1)  # An installer does the same.
    print(Row.HEADING)
    for name in names or ROWS:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["HIVE_TUTOR_HOME"] = str(Path(folder, "home"))
            for row in ROWS[name](Path(folder)):
                print(row, flush=True)


main(sys.argv[1:])

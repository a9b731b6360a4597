"""Make the pictures in docs/ from the real app.

Usage: python scripts/pictures.py
"""

import asyncio
import os
from pathlib import Path

from camera import photograph

from tutor.activities import places
from tutor.activities.context import Context
from tutor.app.main import TutorApp
from tutor.course.contents import Course
from tutor.notation.sources import Source
from tutor.notation.typed import parse_typed
from tutor.progress.journal import Journal

DOCS = Path(__file__).resolve().parent.parent / "docs"
PIN = """
board: |
  .   wG1         bA1
    wQ  wS1     bG1 bQ
      wB1 wA1 bS1 bB1
    wA2
"""


async def main() -> None:
    os.environ.pop("NO_COLOR", None)
    os.environ["COLORTERM"] = "truecolor"
    record = Source.from_text(PIN).record()
    move = parse_typed(record.game.position, "wA1 east of bQ")
    journal = Journal()
    app = TutorApp(Context(Course(), journal, is_animated=False), journal, places.board(record, move))
    async with app.run_test(size=(112, 24)) as pilot:
        await pilot.pause()
        photograph(app).save(DOCS / "pinned-ant.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())

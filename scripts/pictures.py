"""Make the README's picture from the real app and the real page.

Usage: python scripts/pictures.py
"""

import asyncio
import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlencode

from camera import photograph
from PIL import Image
from playwright.sync_api import sync_playwright

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.app.main import TutorApp
from tutor.course.files.contents import Course
from tutor.notation.sources import Source
from tutor.notation.typed import parse_typed
from tutor.progress.storage.journal import Journal

DOCS = Path(__file__).resolve().parent.parent / "docs"
PIN = """
board: |
  .   wG1         bA1
    wQ  wS1     bG1 bQ
      wB1 wA1 bS1 bB1
    wA2
"""
MOVE = "wA1 east of bQ"
GAP = 16  # This many pixels part the two pictures.


async def in_a_terminal() -> Image.Image:
    """Return a picture of the app as it refuses the move."""
    os.environ.pop("NO_COLOR", None)
    os.environ["COLORTERM"] = "truecolor"
    record = Source.from_text(PIN).record()
    move = parse_typed(record.game.position, MOVE)
    journal = Journal()
    app = TutorApp(Context(Course(), journal, is_animated=False), journal, places.board(record, move))
    async with app.run_test(size=(112, 24)) as pilot:
        await pilot.pause()
        return photograph(app)


def on_a_phone(height: int) -> Image.Image:
    """Return a picture, this many pixels high, of the same refusal on a phone."""
    command = [sys.executable, "-m", "tutor", "web", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        server = subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"HIVE_TUTOR_HOME": home}
        )
        try:
            assert server.stdout is not None
            address = server.stdout.readline().split()[-1]  # The server's first line ends with its address.
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
            )
            page = browser.new_page(
                viewport={"width": 380, "height": 640}, device_scale_factor=height / 640, reduced_motion="reduce"
            )
            page.goto(f"{address}why?{urlencode({'position': PIN, 'move': MOVE})}", wait_until="networkidle")
            return Image.open(io.BytesIO(page.screenshot()))
        finally:
            server.terminate()
            server.wait()


def main() -> None:
    """Save the two pictures side by side."""
    terminal = asyncio.run(in_a_terminal())
    phone = on_a_phone(terminal.height)
    both = Image.new("RGB", (terminal.width + GAP + phone.width, terminal.height), "white")
    both.paste(terminal)
    both.paste(phone, (terminal.width + GAP, 0))
    both.save(DOCS / "pinned-ant.png", optimize=True)


if __name__ == "__main__":
    main()

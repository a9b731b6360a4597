"""Random keys, clicks, pastes and resizes, on every screen. Any crash fails the test."""

from pathlib import Path
from random import Random

import pytest
from textual import events

from tests.helpers.driving import running
from tests.helpers.starts import STARTS, TEXTS

KEYS = [
    *["enter"] * 12,
    *["up", "down", "left", "right"] * 4,
    *"aabcdeefghhklmnnpqrstuuvwxy12358/?",
    *("escape", "escape", "tab", "tab", "space", "home", "end", "pageup", "pagedown", "delete", "backspace"),
    *("shift+left", "shift+up", "shift+tab", "ctrl+p"),
]
SIZES = [(80, 24), (80, 24), (140, 45), (20, 5), (33, 9), (200, 12), (25, 60)]
THOROUGH = 1200  # events for each start
ROUND = 50  # events before it goes back to its screen


def mouse(kind, x, y):
    return kind(None, x, y, 0, 0, 1, False, False, False, x, y)


@pytest.mark.parametrize("start", STARTS)
async def test_no_crash(start, request, tmp_path, monkeypatch):
    """Events are posted as a terminal posts them, often with no wait between."""
    monkeypatch.chdir(tmp_path)
    # Files are really saved, but a random name that begins with a slash is kept inside the test's folder.
    monkeypatch.setattr("tutor.activities.menus.save_dialog.Path", lambda name: Path(name.lstrip("/")))
    random = Random(start)
    for _ in range((THOROUGH if request.config.getoption("--thorough") else ROUND) // ROUND):
        options = {
            "is_animated": random.random() < 0.5,
            "seed": random.getrandbits(32),
            "profiles": list,
            "profile": "default",
        }
        async with running(STARTS[start](random), **options) as pilot:
            app = pilot.app
            for _ in range(ROUND):
                if app.return_code is not None:
                    break
                roll, x, y = random.random(), random.randrange(app.size.width), random.randrange(app.size.height)
                if roll < 0.7:
                    key = random.choice(KEYS)
                    name = {"/": "slash", "?": "question_mark"}.get(key, key)
                    app.post_message(events.Key(name, key if len(key) == 1 else None))
                elif roll < 0.92:
                    app.post_message(mouse(events.MouseDown, x, y))
                    app.post_message(mouse(events.MouseMove, x, abs(y - random.choice([0, 0, 0, 5]))))
                    app.post_message(mouse(events.MouseUp, abs(x - random.choice([0, 0, 0, 8])), y))
                elif roll < 0.95:
                    app.post_message(mouse(random.choice([events.MouseMove, events.MouseScrollDown]), x, y))
                elif roll < 0.98:
                    app.post_message(events.Paste(random.choice(TEXTS)))
                else:
                    await pilot.resize_terminal(*random.choice(SIZES))
                if random.random() < 0.4:
                    await pilot.pause(0)
            await pilot.pause()
        assert app.return_code in (None, 0)

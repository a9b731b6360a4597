"""Make the static site's icons from the page's icon.svg. It needs Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PACKAGE = Path(__file__).parents[1] / "tutor"
TABLE_COLOUR = "#e9ede4"
# Each has its side in pixels, the percentage of that which the drawing takes, and what lies behind the drawing.
# A launcher may crop a maskable icon to a circle of 80%, and iOS makes anything transparent black.
ICONS = {
    "icon-192.png": (192, 100, "none"),
    "icon-512.png": (512, 100, "none"),
    "icon-maskable.png": (512, 66, TABLE_COLOUR),
    "icon-apple-touch.png": (180, 76, TABLE_COLOUR),
}


def main() -> None:
    """Draw each icon, and write it to tutor/site/icons/."""
    drawing = (PACKAGE / "page" / "static" / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        for name, (side, percentage, background) in ICONS.items():
            style = f"body {{ display: grid; place-items: center; height: 100vh; margin: 0; background: {background} }}"
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(f"<!doctype html><style>{style} svg {{ width: {percentage}% }}</style>{drawing}")
            page.screenshot(path=PACKAGE / "site" / "icons" / name, omit_background=True)
        browser.close()


if __name__ == "__main__":
    main()

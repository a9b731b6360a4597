"""The site and `web` in Firefox and WebKit. Each test leaves pictures of the main screens in its temporary folder."""

import sys

import pytest

from tests.helpers.other_browsers.drivers import firefox_path, webkit_paths
from tests.helpers.other_browsers.isolation import run_isolated


@pytest.mark.parametrize("host", ["web", "site"])
@pytest.mark.parametrize(
    ("browser", "require_programs"),
    [
        pytest.param("firefox", firefox_path, id="firefox"),
        pytest.param("webkit", webkit_paths, id="webkit", marks=pytest.mark.thorough),  # It sometimes stalls.
    ],
)
def test_a_lesson_a_ruling_and_a_reload(browser, require_programs, host, tmp_path, request):
    require_programs()
    site = [str(request.getfixturevalue("site_folder"))] if host == "site" else []
    journey = run_isolated([sys.executable, "-m", "tests.site.journey", browser, str(tmp_path), *site], tmp_path)
    assert journey.returncode == 0, journey.stdout

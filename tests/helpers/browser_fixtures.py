import pytest
from playwright.sync_api import sync_playwright

from tests.helpers.browser import FLAGS, chromium_path, serving


@pytest.fixture(scope="module")
def browser():
    path = chromium_path()
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def visitor(browser, server):
    """Makes a learner, by default at the module's server. None may meet a console error."""
    made = []

    def make(kind, url=server.url, **options):
        made.append(kind(browser, url, **options))
        return made[-1]

    yield make
    errors = [error for learner in made for error in learner.errors]
    for learner in made:
        learner.context.close()
    assert errors == []

"""Each test has a browser context of its own, and so its own storage."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.helpers.browser_fixtures import browser  # noqa: F401
from tests.site.host.visitor import PHONE

expect.set_options(timeout=30_000)


@pytest.fixture
def url(site_folder, serve):
    return serve(site_folder).url


@pytest.fixture
def context(site_folder, browser):  # noqa: F811
    with browser.new_context(**PHONE) as context:
        yield context


@pytest.fixture
def app_copy(site_folder, tmp_path):
    """The app's folder, in a copy of the site."""
    return next(shutil.copytree(site_folder, tmp_path / "site").glob("app-*"))

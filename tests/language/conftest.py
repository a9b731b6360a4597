from tests.helpers.browser_fixtures import browser, server, visitor  # noqa: F401

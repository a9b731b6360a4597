import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tutor.language.catalogue import language_codes

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # With it, each process that a test starts compiles the tutor afresh.
os.environ["LANGUAGE"] = "en"  # This overrules the machine's language, here and in each process that a test starts.

SITE_TESTS = Path(__file__).with_name("site")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the long forms of the seeded tests")
    parser.addoption("--site", action="store_true", help="run tests/site, which builds the site and starts browsers")
    parser.addoption("--rewrite-transcripts", action="store_true", help="then read the diff before committing it")


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough: a further seed, which runs only with --thorough")
    if config.option.keyword in language_codes():  # As it stands, `-k de` would also choose every test of a "side".
        config.option.keyword = f"[{config.option.keyword}]"


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]
    if not config.getoption("--site"):
        for item in items:
            if item.path.is_relative_to(SITE_TESTS):
                item.add_marker(pytest.mark.skip(reason="the static site's tests are slow, and run only with --site"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Where HIVE_TUTOR_NEEDS_BROWSER is set, as in CI, a test of the site fails if it skips for any reason."""
    report = yield
    is_needed = item.config.getoption("--site") and os.environ.get("HIVE_TUTOR_NEEDS_BROWSER")
    if is_needed and report.skipped and not hasattr(report, "wasxfail") and item.path.is_relative_to(SITE_TESTS):
        report.outcome = "failed"
        report.longrepr = f"HIVE_TUTOR_NEEDS_BROWSER is set, so this test must run. {report.longrepr[-1]}"
    return report


@pytest.fixture
def transcript(request):
    """Compare some lines with a file of tests/transcripts, which has been read beside its boards."""

    def compare(name, lines):
        path, text = Path(__file__).with_name("transcripts") / f"{name}.txt", "\n".join(lines) + "\n"
        if request.config.getoption("--rewrite-transcripts"):
            path.write_text(text, encoding="utf-8")
        assert path.exists(), "Write this transcript with --rewrite-transcripts, and read it."
        assert text.splitlines() == path.read_text(encoding="utf-8").splitlines()

    return compare


@pytest.fixture(autouse=True)
def _own_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("HIVE_TUTOR_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("NO_COLOR", "FORCE_COLOR", "TEXTUAL_ANIMATIONS"):
        monkeypatch.delenv(name, raising=False)

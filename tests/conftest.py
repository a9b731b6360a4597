import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # With it, each process that a test starts compiles the tutor afresh.


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the long forms of the seeded tests")
    parser.addoption("--rewrite-transcripts", action="store_true", help="then read the diff before committing it")


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough: a further seed, which runs only with --thorough")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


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

"""What a test needs of the machine that it runs on."""

import os
import shutil
from typing import NoReturn

import pytest


def lacking(reason: str) -> NoReturn:
    """Skip the test, saying why. CI sets HIVE_TUTOR_NEEDS_BROWSER, so that the test fails there."""
    if os.environ.get("HIVE_TUTOR_NEEDS_BROWSER"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def program(*names: str) -> str:
    """Return the path of the first of these programs that is on PATH."""
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"there is no {names[0]} on PATH")

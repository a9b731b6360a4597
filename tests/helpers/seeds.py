"""Seeds for the tests that have a short form and a long one."""

import pytest


def seeds(every, *, short):
    """Return a test's seeds as its parameters. Those that are not in `short` run only with --thorough."""
    return [pytest.param(seed, marks=() if seed in short else pytest.mark.thorough) for seed in every]

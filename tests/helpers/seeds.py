"""Seeds and cases for the tests that have a short form and a long one."""

import pytest


def seeds(every, *, short):
    """Return a test's seeds as its parameters. Those that are not in `short` run only with --thorough."""
    return [pytest.param(seed, marks=() if seed in short else pytest.mark.thorough) for seed in every]


def thorough_only(*values):
    """Return a case of a parametrized test that runs only with --thorough."""
    return pytest.param(*values, marks=pytest.mark.thorough)


def sample(request, cases, every):
    """Return all of these cases with --thorough, and otherwise one in every so many."""
    return cases[:: 1 if request.config.getoption("--thorough") else every]

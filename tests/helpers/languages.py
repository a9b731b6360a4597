"""Choosing the languages for a test that is too slow to run in all of them by default."""

from tutor.language.catalogue import ENGLISH, language_codes

TRANSLATIONS = [code for code in language_codes() if code != ENGLISH]


def is_in_full(config):
    """Whether the long forms are wanted: with --thorough, or where `-k` has chosen a language."""
    return config.getoption("--thorough") or config.option.keyword.strip("[]") in language_codes()


def chosen(config, sample):
    """The sample, and for the long form every translation besides."""
    return [code for code in language_codes() if code in sample or (is_in_full(config) and code != ENGLISH)]

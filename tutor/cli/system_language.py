"""This module finds the languages that this machine's user has asked for."""

import os
import sys
from pathlib import Path

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # The first of these that is set decides.
_MAC_PREFERENCES = "~/Library/Preferences/.GlobalPreferences.plist"


def system_wishes() -> list[str]:
    """Return the codes of the user's languages, the likeliest first. Windows and macOS may set no variable."""
    for name in _VARIABLES:
        if codes := os.environ.get(name):
            return codes.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _mac_wishes() if sys.platform == "darwin" else []


def _mac_wishes() -> list[str]:
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        preferences = plistlib.loads(Path(_MAC_PREFERENCES).expanduser().read_bytes())
        return [str(code) for code in preferences["AppleLanguages"]]
    except (OSError, ValueError, LookupError, TypeError, ExpatError):
        return []

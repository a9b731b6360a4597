"""This hook compiles the languages when the package is built, so that no start has to parse them."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileLanguages(BuildHookInterface):
    """The hook that hatchling runs before it gathers the package's files."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Compile each language. The package is not installed yet, so its compiler is imported from the sources."""
        sys.path.insert(0, self.root)
        from tutor.language.compiler import compiled_catalogue

        for folder in Path(self.root, "tutor", "language", "locales").iterdir():
            compiled_catalogue(folder)

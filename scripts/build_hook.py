"""This hook compiles the languages when the package is built, so that no start has to parse them."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileLanguages(BuildHookInterface):
    """The hook that hatchling runs before it gathers the package's files."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Compile each language. The package is not installed yet, so its compiler is run from its file."""
        package = Path(self.root, "tutor", "language")
        compiler = runpy.run_path(str(package / "compiler.py"))
        for folder in (package / "locales").iterdir():
            compiler["compiled_catalogue"](folder)

"""Learn the rules of Hive by trying any move and being shown why it works or does not."""

from typing import TYPE_CHECKING

from tutor.errors import TutorError

if TYPE_CHECKING:
    from tutor.api import Explanation, Game, Move, explain, load

__all__ = ["Explanation", "Game", "Move", "TutorError", "explain", "load"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The interface is imported on first use, so that the app does not wait for it."""
        if name not in __all__:
            raise AttributeError(f"module 'tutor' has no attribute {name!r}")
        from tutor import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]

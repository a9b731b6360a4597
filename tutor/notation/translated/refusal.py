"""A text in the learner's language is refused in the same way wherever it turns out to make no move."""

from tutor.errors import TutorError, excerpt
from tutor.language.message import Message, sentences


def unclear_move(text: str) -> TutorError:
    """Return the error for a text whose words are all known, but make no move."""
    return TutorError(sentences(Message("typed-unclear", text=excerpt(text)), Message("typed-how-to-write")))

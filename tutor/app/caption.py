"""The line or two at the foot of the board: what a stack holds, what letters stand for, or that there is more."""

from textual.content import Content

from tutor.app.looks import palette_of
from tutor.app.widgets.board import BoardView
from tutor.drawing.blank_names import blank_stack_name, has_blank
from tutor.drawing.terminal import lettered_insects
from tutor.drawing.tile_names import insect_word
from tutor.language.formatter import Language
from tutor.language.message import Message, Words
from tutor.rules.hexes import Hex
from tutor.rules.pieces import Piece
from tutor.scenes.scene import Scene

_GAP = "  "
_LONGEST_NAME = 20


def caption_of(board: BoardView, language: Language) -> Content:
    """Return a board's caption, which may be empty."""
    if board.pointed and len(board.scene.board.stack(board.pointed)) > 1:
        return Content(language.text(_stack_words(board.pointed, board.scene)))
    entries = _letter_entries(board, language)
    if board.is_cut_off:
        more = Message("terminal-more-board-by-keys") if board.takes_paint else Message("terminal-more-board")
        entries.append(Content.styled(language.text(more), "$text-accent"))
    elif board.takes_paint:
        entries.append(Content(language.text(Message("terminal-laying-keys"))))
    return _packed(entries, board.view.width - 2)


def _piece_words(piece: Piece) -> Message:
    return Message("terminal-stack-piece", piece=piece)


def _stack_words(at: Hex, scene: Scene) -> Words:
    if has_blank(at, scene):
        return blank_stack_name(at, scene, _piece_words)
    words, *above = map(_piece_words, scene.board.stack(at))
    for top in above:
        words = Message("terminal-stack", top=top, beneath=words)
    return words


def _letter_entries(board: BoardView, language: Language) -> list[Content]:
    """Return each letter on the board with its insect's name. A scene in notation has none, as it may be a test."""
    if board.scene.shows_codes:
        return []
    letters = lettered_insects(board.scene, board.view.size, palette_of(board.app), language)
    return [
        Content.assemble((letter, "bold $foreground"), " ", insect_word(insect, _LONGEST_NAME, language))
        for insect, letter in letters.items()
    ]


def _packed(entries: list[Content], width: int) -> Content:
    """Return the entries in as few lines as hold them, with none broken."""
    lines: list[Content] = []
    for entry in entries:
        if lines and lines[-1].cell_length + len(_GAP) + entry.cell_length <= width:
            lines[-1] += Content(_GAP) + entry
        else:
            lines.append(entry)
    return Content("\n").join(lines)

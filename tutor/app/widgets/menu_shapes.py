"""Laying out a menu whose choices have shapes: a banner, doors side by side, a honeycomb of tiles, and links."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from textual.content import Content

from tutor.activities.core.view import Choice, Shape
from tutor.app.looks import STYLES
from tutor.app.widgets.hexagon import Paint, hexagon
from tutor.app.widgets.menu_rows import HIGHLIGHT, POINTER_WIDTH, Patch, Row, rows_of
from tutor.app.wrapping import wrapped
from tutor.language.formatter import Language
from tutor.progress.summary.standing import Share

NARROWEST = 44  # A menu with fewer columns than this is a plain list.
_MOST_DOORS_ABREAST = 3
_MOST_TILES_ABREAST = 6
_NARROWEST_DOOR = 18
_NARROWEST_TILE = 12
_LINK_GAP = 3
_CARD = Paint("$card", "$foreground")
_DONE = Paint("$card-done", "$foreground")
_LIT = Paint("$block-cursor-background", "$block-cursor-foreground")

_Numbered = tuple[int, Choice]  # This is a choice, with its index in the menu.


def shaped_rows(choices: Sequence[Choice], language: Language, width: int, height: int) -> list[Row]:
    """Return the rows of a menu, with generous shapes if those fit in the height."""
    rows = _Sheet(language, width, is_roomy=True).laid_out(choices) if height >= _Sheet.ROOMY_FROM else []
    if rows and len(rows) <= height:
        return rows
    return _Sheet(language, width, is_roomy=False).laid_out(choices)


def listed_rows(choices: Sequence[Choice], language: Language, width: int) -> list[Row]:
    """Return a menu as a plain list, for where shapes cannot be drawn. A blank row stands between two shapes."""
    rows: list[Row] = []
    above = None
    for row in rows_of(choices, language, width):
        choice = choices[row[0].choice_index]
        if above and above.id and above.shape is not choice.shape:
            rows.append(())
        rows.append(row)
        above = choice
    return rows


class _Sheet:
    """The rows of a menu, to which each run of choices of one shape is added in turn."""

    ROOMY_FROM = 28  # With fewer rows than this, the generous shapes are not tried.

    def __init__(self, language: Language, width: int, *, is_roomy: bool) -> None:
        self._language = language
        self._width = width
        self._is_roomy = is_roomy
        self._gap = 2 if is_roomy else 1
        self._rows: list[list[Patch]] = []

    def laid_out(self, choices: Sequence[Choice]) -> list[Row]:
        """Return the rows that these choices take."""
        for shape, group in groupby(enumerate(choices), key=lambda numbered: numbered[1].shape):
            run = list(group)
            follows_tiles = run[0][0] > 0 and choices[run[0][0] - 1].shape is Shape.TILE
            if self._rows and (self._is_roomy or follows_tiles) and shape in (Shape.ROW, Shape.LINK):
                self._rows.append([])
            if shape is Shape.BANNER:
                self._add_cards(run, abreast=1)
            elif shape is Shape.DOOR:
                abreast = 2 if len(run) == 4 else min(len(run), _MOST_DOORS_ABREAST)
                self._add_cards(run, min(abreast, self._width // _NARROWEST_DOOR))
            elif shape is Shape.TILE:
                self._add_tiles(run)
            elif shape is Shape.LINK:
                self._add_links(run)
            else:
                self._add_rows(run)
        return [tuple(sorted(row, key=lambda patch: patch.x)) for row in self._rows]

    def _put(self, y: int, patch: Patch) -> None:
        while len(self._rows) <= y:
            self._rows.append([])
        self._rows[y].append(patch)

    def _add_rows(self, run: list[_Numbered]) -> None:
        first_index = run[0][0]
        for (patch,) in rows_of([choice for _, choice in run], self._language, self._width - 1):
            self._rows.append([patch._replace(choice_index=first_index + patch.choice_index, x=1)])

    def _add_links(self, run: list[_Numbered]) -> None:
        """Add links in centred lines, each with as many as fit."""
        lines: list[list[tuple[int, str]]] = [[]]
        for index, choice in run:
            label = self._language.text(choice.label)
            if lines[-1] and _links_width([*lines[-1], (index, label)]) > self._width:
                lines.append([])
            lines[-1].append((index, label))
        for line in lines:
            x = max(self._width - _links_width(line), 0) // 2
            y = len(self._rows)
            for index, label in line:
                plain = Content.assemble("  ", (label, "underline $foreground 75%"), " ")
                self._put(y, Patch(index, x, plain, Content.styled(f"> {label} ", HIGHLIGHT)))
                x += plain.cell_length + 1

    def _add_cards(self, run: list[_Numbered], abreast: int) -> None:
        """Add banners or doors, in bands that each fill the width."""
        for band in _bands(run, abreast):
            pitch = (self._width + 2) / len(band)
            edges = [round(pitch * place) for place in range(len(band) + 1)]
            texts = [self._card_text(choice, int(pitch) - 4 - POINTER_WIDTH) for _, choice in band]
            height = max(map(len, texts))
            top = len(self._rows)
            for place, ((index, choice), text) in enumerate(zip(band, texts, strict=True)):
                width = edges[place + 1] - edges[place] - 2
                lines = [*text, *[Content()] * (height - len(text))]
                label_row = 1 if choice.shape is Shape.BANNER and choice.note else 0
                plain = self._card(lines, width, _CARD, pointer_row=None)
                lit = self._card([Content(line.plain) for line in lines], width, _LIT, pointer_row=label_row)
                for y, (plain_line, lit_line) in enumerate(zip(plain, lit, strict=True), top):
                    self._put(y, Patch(index, edges[place], plain_line, lit_line))

    def _card_text(self, choice: Choice, room: int) -> list[Content]:
        label = wrapped(Content.styled(self._language.text(choice.label), "bold $text-accent"), room)
        note_style = STYLES[choice.role] or "$foreground 75%"
        note = wrapped(Content.styled(self._language.text(choice.note), note_style), room) if choice.note else []
        return [*note, *label] if choice.shape is Shape.BANNER else [*label, *note]

    def _card(self, text: list[Content], width: int, paint: Paint, pointer_row: int | None) -> list[Content]:
        """Return a card's rows. Half a row above and below it serves as both padding and margin."""
        lines = [
            Content.assemble("> ", line).stylize("bold") if row == pointer_row else line.pad_left(POINTER_WIDTH)
            for row, line in enumerate(text)
        ]
        lines = [line.pad_left(1) for line in lines]
        if self._is_roomy:
            lines = [Content(), *lines, Content()]
        body = [line.truncate(width, pad=True).stylize_before(f"{paint.ink} on {paint.fill}") for line in lines]
        edge = "▄" * width
        return [Content.styled(edge, paint.fill), *body, Content.styled(edge, f"$background on {paint.fill}")]

    def _add_tiles(self, run: list[_Numbered]) -> None:
        """Add a honeycomb. Every other band is one tile shorter, and each tile fills as its share is done."""
        room = self._width + self._gap
        abreast = min(_MOST_TILES_ABREAST, room // (_NARROWEST_TILE + self._gap))
        pitch = room // abreast
        width = pitch - self._gap
        point_rows = 2 if self._is_roomy else 1
        labels = {index: self._tile_label(choice, width) for index, choice in run}
        label_rows = max(map(len, labels.values()))
        bands = [band for pair in _bands(run, 2 * abreast - 1) for band in (pair[:abreast], pair[abreast:]) if band]
        whole_width = max(len(band) * pitch + number % 2 * pitch // 2 for number, band in enumerate(bands)) - self._gap
        top = len(self._rows)
        for number, band in enumerate(bands):
            left = (self._width - whole_width) // 2 + number % 2 * pitch // 2
            for place, (index, choice) in enumerate(band):
                note = self._language.text(choice.note)
                plain_text = self._tile_text(labels[index], label_rows, Content.styled(note, "$foreground 75%"))
                lit_text = self._tile_text(_pointed(labels[index], width), label_rows, Content(note))
                plain = hexagon(plain_text, _filling(choice.share, width), point_rows)
                lit = hexagon(lit_text, [_LIT] * width, point_rows)
                for y, (plain_slice, lit_slice) in enumerate(zip(plain, lit, strict=True), top):
                    x = left + place * pitch + plain_slice.indent
                    self._put(y, Patch(index, x, plain_slice.line, lit_slice.line))
            top = len(self._rows) - (point_rows - 1)

    def _tile_label(self, choice: Choice, width: int) -> list[Content]:
        label = Content.styled(self._language.text(choice.label), "bold")
        return [line.rstrip() for line in wrapped(label, width - self._gap)] or [label]

    def _tile_text(self, label: list[Content], label_rows: int, note: Content) -> list[Content]:
        lines = [*[Content()] * (label_rows - len(label)), *label, note]
        if not self._is_roomy:
            return lines
        return [*[Content()] * (2 - label_rows), *lines, Content()]


def _pointed(label: list[Content], width: int) -> list[Content]:
    """Return a tile's label with the pointer before it, and as much after it so that the words stay where they are."""
    first, *rest = label
    pointer = "> " if first.cell_length + 2 * POINTER_WIDTH <= width else ">"
    return [Content.assemble((pointer, "bold"), first, " " * len(pointer)).truncate(width), *rest]


def _links_width(line: list[tuple[int, str]]) -> int:
    return sum(Content(label).cell_length + _LINK_GAP + 1 for _, label in line)


def _bands(run: list[_Numbered], abreast: int) -> Iterator[list[_Numbered]]:
    for start in range(0, len(run), abreast):
        yield run[start : start + abreast]


def _filling(share: Share | None, width: int) -> list[Paint]:
    """Return the paint of each column of a tile. Only a finished share fills it, and only an untouched one is empty."""
    filled = 0
    if share and share.total:
        filled = width if share.done >= share.total else min(math.ceil(width * share.done / share.total), width - 1)
    return [_DONE] * filled + [_CARD] * (width - filled)

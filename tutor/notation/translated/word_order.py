"""The meanings of a move's words are put in English order: a verb, the mover, a direction and a piece to count from.

Other languages put a colour after its insect, a verb last, or the place first. An order that leaves any doubt gives
every reading, or none.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from tutor.notation import vocabulary
from tutor.notation.translated.lexicon import COMPASS, INSECTS, OWNERS, PIECE, SIGNS, VERBS, WAYS

_LABELS = vocabulary.HEX_LABELS
_CARRIERS = ("pillbug", "mosquito", "p", "m", "wp", "bp", "wm", "bm")
_BEFORE_A_PIECE = (*SIGNS, "climb", "jump-over")  # These come before their piece even in Chinese.
_VERTICAL = {"north": "n", "above": "n", "on-top": "n", "south": "s"}
_TOKENS = COMPASS | {"above": "above", "on-top": "on", "jump-over": "over"}
_VAGUE = {"beside": "beside", "onto": "on", "climb": "on"}  # The first of these counts, if nothing is more exact.
_TELLING_VERBS: tuple[str, ...] = ("place", "relocate", "jump", "move")  # Each says more than the next.
_PLACES = (*WAYS, *_BEFORE_A_PIECE, *_LABELS)


class _UnclearError(Exception):
    """The words do not say which piece goes where."""


@dataclass
class _Name:
    """A name is a piece as the text names it. `at` is where its insect stands among the words."""

    at: int
    insect: str
    owner: str = ""
    number: str = ""

    def add(self, meaning: str) -> None:
        """Give the name a number or an owner. In "my black Ant", the colour settles the owner."""
        if meaning.isdigit():
            if self.number:
                raise _UnclearError
            self.number = meaning
        elif self.owner in ("", "my", "their"):
            self.owner = meaning
        elif meaning in ("white", "black") and meaning != self.owner:
            raise _UnclearError

    def tokens(self) -> list[str]:
        """Return the name in English order."""
        if self.number and self.insect[-1].isdigit():
            raise _UnclearError
        return [token for token in (self.owner, self.insect + self.number[:1]) if token]

    def loose_tokens(self) -> list[str]:
        """Return the name with its number apart, so that the reader can ask whether it counts hexes."""
        return [token for token in (self.owner, self.insect, self.number) if token]


def english_orders(meanings: Sequence[str], *, is_reference_first: bool) -> list[list[str]]:
    """Return the English tokens of each move that these meanings can make. There are none if they make no sense."""
    try:
        return list(_Sentence(meanings, is_reference_first).orders())
    except _UnclearError:
        return []


def _is_name(meaning: str) -> bool:
    return meaning in INSECTS or PIECE.fullmatch(meaning) is not None


class _Sentence:
    """A sentence is one meaning for each word of a text, sorted into names, verbs and words of place."""

    def __init__(self, meanings: Sequence[str], is_reference_first: bool) -> None:
        self._is_reference_first = is_reference_first
        self._meanings = list(meanings)
        self._counts: dict[int, str] = {}
        for at, meaning in enumerate(meanings):
            if (meaning.isdigit() or meaning == "a") and "hexes" in meanings[at + 1 : at + 2]:
                self._counts[at] = meaning
                self._meanings[at] = "count"
            elif meaning in ("a", "hexes"):
                self._meanings[at] = "ignored"
        self._verbs = self._found((*VERBS, "climb"))
        self._places = self._found(_PLACES)
        self._names = {at: _Name(at, meaning) for at, meaning in enumerate(meanings) if _is_name(meaning)}
        for at, meaning in enumerate(self._meanings):
            if meaning in OWNERS or meaning.isdigit():
                self._name_described_at(at).add(meaning)

    def _found(self, wanted: Sequence[str]) -> dict[int, str]:
        return {at: meaning for at, meaning in enumerate(self._meanings) if meaning in wanted}

    def _name_described_at(self, at: int) -> _Name:
        """Return the name that a colour or a number belongs to. That is one with no verb or direction in between."""
        is_number = self._meanings[at].isdigit()
        if is_number and len(self._meanings[at]) > 1:
            raise _UnclearError
        before = self._name_reached(range(at - 1, -1, -1))
        after = self._name_reached(range(at + 1, len(self._meanings)))
        if before and after:
            is_attached = "ignored" not in self._meanings[before.at : at]
            return before if is_attached and (is_number or not self._is_reference_first) else after
        if name := before or after:
            return name
        if not is_number and self._names and at < min(self._names):  # "White plays the Ant"
            return self._names[min(self._names)]
        raise _UnclearError

    def _name_reached(self, onward: range) -> _Name | None:
        for at in onward:
            if at in self._verbs or at in self._places or at in self._counts:
                return None
            if at in self._names:
                return self._names[at]
        return None

    def orders(self) -> Iterator[list[str]]:
        """Yield the English tokens of each reading. Raises _UnclearError if there is none."""
        names = list(self._names.values())
        if "unclear" in self._meanings:
            raise _UnclearError
        if "pass" in self._meanings:
            if names or self._places:
                raise _UnclearError
            yield ["pass"]
            return
        verb = self._verb()
        if self._starts_with_carrier(names):
            names, verb = names[1:], ["relocate"]
        if len(names) == 1:
            if self._is_counted_from(names[0]):
                raise _UnclearError
            yield [*verb, *self._mover_tokens(names[0]), *self._place_tokens()]
        elif len(names) == 2:
            places = [place] if (place := self._place_tokens()) else [["beside"], ["on"]]
            if places == [["above"]] and verb == ["jump"]:  # German has one word for "above" and "over".
                places.append(["over"])
            for (mover, anchor), way in product(self._roles(*names), places):
                yield [*verb, *self._mover_tokens(mover), *self._way_from(anchor, way)]
                if self._may_end_on_top(anchor):
                    yield [*verb, *self._mover_tokens(mover), "on", *anchor.tokens()]
        else:
            raise _UnclearError

    def _is_counted_from(self, name: _Name) -> bool:
        """Return whether the only name may be part of the place, as in "left of the Queen"."""
        if any(at < name.at and meaning != "climb" for at, meaning in self._places.items()):
            return True
        return self._is_reference_first and bool(self._places) and max(self._verbs, default=name.at) < name.at

    def _may_end_on_top(self, anchor: _Name) -> bool:
        """Return whether a direction may only say which way the mover climbs, as in "right onto the Queen"."""
        if self._counts or not any(meaning in COMPASS for meaning in self._places.values()):
            return False
        if self._is_reference_first:
            return "climb" in self._places.values()
        last = max(self._places)
        return last < anchor.at and self._places[last] in ("onto", "on-top", "climb")

    def _mover_tokens(self, mover: _Name) -> list[str]:
        is_number_before_way = self._meanings[mover.at + 1 : mover.at + 2] == [mover.number]
        return mover.loose_tokens() if is_number_before_way and not self._counts else mover.tokens()

    def _way_from(self, anchor: _Name, way: list[str]) -> list[str]:
        if way[0] in SIGNS and min(self._places) > anchor.at:
            return [*anchor.tokens(), *way]
        return [*way, *anchor.tokens()]

    def _verb(self) -> list[str]:
        """Return the verb that says the most of where the mover comes from, if any does."""
        verbs = {"move" if verb == "climb" else verb for verb in self._verbs.values()}
        if "place" in verbs and verbs - {"place", "put"}:
            raise _UnclearError
        return [verb for verb in _TELLING_VERBS if verb in verbs][:1]

    def _starts_with_carrier(self, names: list[_Name]) -> bool:
        """Return whether the first name is that of a Pillbug or a Mosquito which relocates the second."""
        if len(names) < 2 or names[0].insect not in _CARRIERS or any(at < names[1].at for at in self._places):
            return False
        if len(names) > 2:
            return bool(self._verbs)
        if self._is_reference_first:
            return any(at > names[1].at for at in self._verbs)
        return any(names[0].at < at < names[1].at for at in self._verbs)

    def _roles(self, first: _Name, second: _Name) -> list[tuple[_Name, _Name]]:
        """Return each way in which two names can be the mover and the piece to count from."""
        places = {at for at, meaning in self._places.items() if meaning != "climb"} or set(self._places)
        is_before = any(at < first.at for at in places)
        between = [at for at in places if first.at < at < second.at]
        if not self._is_reference_first or any(meaning in _BEFORE_A_PIECE for meaning in self._places.values()):
            is_climbing_first = all(self._places[at] == "climb" for at in places)
            if is_before and not is_climbing_first:
                if between:
                    raise _UnclearError
                return [(second, first)]
            return [(first, second)]
        if is_before or (between and max(places) > second.at):
            raise _UnclearError
        if not between:
            return [(first, second)]
        has_verb_next = any(max(between) < at < second.at for at in self._verbs)
        return [(second, first)] if has_verb_next else [(first, second), (second, first)]

    def _place_tokens(self) -> list[str]:
        """Return the one direction or marked hex that the words give, with any count of hexes."""
        exact = [meaning for meaning in self._places.values() if meaning not in _VAGUE]
        if len(exact) == 2 and not self._counts and (diagonal := _diagonal(exact)):
            return [diagonal]
        if self._counts:
            return self._counted_tokens(exact)
        if len(exact) > 1:
            raise _UnclearError
        if exact and exact[0] in _LABELS and "beside" in self._places.values():
            raise _UnclearError
        if exact:
            return [_TOKENS.get(exact[0], exact[0])]
        return [token for meaning, token in _VAGUE.items() if meaning in self._places.values()][:1]

    def _counted_tokens(self, exact: list[str]) -> list[str]:
        """Return counts with their directions. They start with "on", so that no count is taken for a piece's number."""
        counts = ["1" if count == "a" else count for count in self._counts.values()]
        ways = [_TOKENS[way] for way in exact if way in (*COMPASS, "above")]
        if len(counts) == 1 and len(exact) == 2 and (diagonal := _diagonal(exact)):
            ways = exact = [diagonal]
        if list(self._counts.values()) == ["a"] and not ways:  # "on a hex beside the Queen"
            self._counts.clear()
            return self._place_tokens()
        if not len(counts) == len(ways) == len(exact):
            raise _UnclearError
        return ["on", *(token for leg in zip(counts, ways, strict=True) for token in leg)]


def _diagonal(two_ways: list[str]) -> str:
    """Return the direction that two make together, such as "nw" for up and left. It is empty if they make none."""
    for vertical, level in (two_ways, two_ways[::-1]):
        if vertical in _VERTICAL and level in ("east", "west"):
            return _VERTICAL[vertical] + COMPASS[level]
    return ""

"""This module shares a few things of one kind, such as processes, fairly between learners."""

from __future__ import annotations

import asyncio
from collections import Counter, deque
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

_Thing = TypeVar("_Thing")


class Turns(Generic[_Thing]):
    """A queue that lends things to learners in turn, however many requests each of them has waiting.

    A learner holds at most `share` things, and gets a further one only while more than half of all are free.
    """

    def __init__(self, things: Iterable[_Thing], share: int) -> None:
        self._free = deque(things)
        self._total = len(self._free)
        self._share = share
        self._held: Counter[Hashable] = Counter()
        self._waiting: dict[Hashable, deque[asyncio.Future[_Thing]]] = {}  # Its order is that of their turns.

    async def take(self, learner: Hashable) -> _Thing:
        """Wait for the learner's turn. Cancelling the task gives up its place in the queue."""
        request: asyncio.Future[_Thing] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(learner, deque()).append(request)
        self._lend()
        try:
            return await request
        except asyncio.CancelledError:
            if not request.cancelled():
                self.give_back(learner, request.result())
            elif request in self._waiting.get(learner, ()):
                self._withdraw(learner, request)
            raise

    def give_back(self, learner: Hashable, thing: _Thing) -> None:
        """Return a thing, which is the next to be lent. Its learner goes to the back of the queue."""
        self._free.appendleft(thing)
        self._held -= Counter([learner])
        if learner in self._waiting:
            self._waiting[learner] = self._waiting.pop(learner)
        self._lend()

    def _lend(self) -> None:
        """Lend what is free, each time to the first of the waiting learners who hold the fewest."""
        while self._free and self._waiting:
            learner = min(self._waiting, key=self._held.__getitem__)
            if not self._may_take(learner):
                return
            request = self._waiting[learner][0]
            self._withdraw(learner, request)
            if not request.cancelled():
                self._held[learner] += 1
                request.set_result(self._free.popleft())

    def _may_take(self, learner: Hashable) -> bool:
        held = self._held[learner]
        return held == 0 or (held < self._share and 2 * len(self._free) > self._total)

    def _withdraw(self, learner: Hashable, request: asyncio.Future[_Thing]) -> None:
        self._waiting[learner].remove(request)
        if not self._waiting[learner]:
            del self._waiting[learner]

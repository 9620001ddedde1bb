"""Keeps what is worked out for a moment of play, and keeps that work off a turn's own frame."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

T = TypeVar("T")


class TurnCache:
    def __init__(self, moment: Callable[[], Hashable]) -> None:
        self._moment = moment
        self._last = moment()
        self._busy = False  # a turn has just been played, and has not been drawn yet
        self._known: dict[str, tuple[Hashable, Any]] = {}

    def begin_frame(self) -> None:
        now = self._moment()
        self._busy, self._last = now != self._last and not self._busy, now

    def catch_up(self) -> bool:
        """Before any input, which must never meet an old answer. True if one may be on screen."""
        behind, self._busy = self._busy, False
        return behind

    def recall(self, work: Callable[[], T]) -> T:
        known, now = self._known.get(work.__name__), self._moment()
        if known is None or (known[0] != now and not self._busy):
            known = self._known[work.__name__] = now, work()
        return cast(T, known[1])

"""The packs that are on, and which of them each kind of game takes (rule U4)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.content.expedition.library import Library
from game.content.packs.campaign import merged_library
from game.content.packs.merging import Merger
from game.content.packs.pack import Pack
from game.content.tables import DataError
from game.engine.campaign.state import Campaign


class Merged(NamedTuple):
    """The data of campaigns with some packs in it, and the merger that put them there."""

    merger: Merger
    library: Library


class PackSet:
    """Chooses the packs that a game takes, and merges each such choice only once.

    The packs must be in the order of their needs.
    """

    def __init__(
        self, packs: Sequence[Pack], data: Path, maps: Path, journey: Callable[[], Campaign]
    ) -> None:
        """`journey` gives the Journey without any pack."""
        self._packs, self.data, self._maps, self._journey = tuple(packs), data, maps, journey
        self._merged: dict[tuple[Pack, ...], Merged] = {}

    def __iter__(self) -> Iterator[Pack]:
        return iter(self._packs)

    def for_mode(self, mode: str) -> tuple[Pack, ...]:
        data_of = "journey" if mode == "expedition" else mode
        return self.with_needs(pack for pack in self if pack.changes_rules_of(data_of))

    @property
    def shared(self) -> tuple[Pack, ...]:
        """These are the packs whose entries any map may use."""
        shared = (pack for pack in self if pack.is_asked or not pack.manifest.stands_alone)
        return self.with_needs(pack for pack in shared if pack.entries)

    def with_needs(self, packs: Iterable[Pack]) -> tuple[Pack, ...]:
        wanted = {pack.id for pack in packs}
        for pack in reversed(self._packs):
            if pack.id in wanted:
                wanted.update(pack.needs)
        return tuple(pack for pack in self if pack.id in wanted)

    def merged(self, packs: Iterable[Pack]) -> Merged:
        """Return the Journey's data with these packs in it, or raise PackError."""
        with_data = tuple(pack for pack in packs if pack.entries)
        if with_data not in self._merged:
            with self.merging(with_data) as merger:
                library = merged_library(self._journey(), merger, self.data, self._maps)
            self._merged[with_data] = Merged(merger, library)
        return self._merged[with_data]

    @contextmanager
    def merging(self, packs: Sequence[Pack]) -> Iterator[Merger]:
        """A fault in the data that is read inside is blamed on the pack that caused it."""
        merger = Merger(self.data, packs)
        try:
            yield merger
        except DataError as error:
            raise merger.blame(error) from None

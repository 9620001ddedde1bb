"""Adds up deeds over stretches of play, so that a feat can ask about a whole fight or floor."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.records import Count, Record

Span = Literal["turn", "fight", "floor", "land", "life", "game"]
Counts = Annotated[dict[str, Count], Meta(max_length=10_000)]

# A span begins again after any of these deeds. A turn begins again after every command.
BEGUN_BY: dict[Span, tuple[str, ...]] = {
    "fight": ("boss_woke", "duel"),
    "floor": ("floor_began",),
    "land": ("new_land",),
    "life": ("rest", "death"),
}


class Tally(Record, frozen=True):
    """Holds the deeds of each span. A span is missing if its beginning was not seen."""

    spans: dict[Span, Counts] = field(default_factory=dict)

    @classmethod
    def of_new_game(cls) -> "Tally":
        return cls({"floor": {}, "land": {}, "life": {}, "game": {}})

    @property
    def latest(self) -> Mapping[str, int]:
        return self.spans.get("turn", {})

    def after(self, deeds: dict[str, int]) -> "Tally":
        """A deed that begins a span belongs to the one before, which a feat may still ask about."""
        if not (deeds or self.latest) and "turn" in self.spans:
            return self
        begun = (span for span, by in BEGUN_BY.items() if not self.latest.keys().isdisjoint(by))
        spans: dict[Span, Counts] = self.spans | {span: {} for span in begun} | {"turn": {}}
        return Tally(
            {
                span: counts | {deed: counts.get(deed, 0) + more for deed, more in deeds.items()}
                for span, counts in spans.items()
            }
        )

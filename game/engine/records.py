"""The kinds of record that every rule set is made of.

Defaults are left out when a record is encoded. A field added later with a default therefore
changes neither stored files nor the hashes of games that do not use it.

A save holds its own rules and maps, so any field can arrive with any value. Each field's type
therefore states its limits, which msgspec enforces when it reads data or a save. A field that names
something defined elsewhere says so with `refers_to`, which `game.content.checks` enforces.
"""

from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec import Meta, Struct, msgpack

T = TypeVar("T")
V = TypeVar("V")


def refers_to(table: str) -> Meta:
    """Mark a type whose every value must be found in the table of that name."""
    return Meta(extra={"refers_to": table})


Cell = Annotated[tuple[int, int], refers_to("cells on the map")]
# What a pack adds has the pack's id in front, as in `marsh:hound`.
Id = Annotated[str, Meta(pattern=r"\A[\w:]{0,64}\Z")]

Percent = Annotated[int, Meta(ge=0, le=100)]
Factor = Annotated[int, Meta(ge=0, le=1000)]  # This percentage can also make a number larger.
PositiveFactor = Annotated[int, Meta(ge=1, le=1000)]
Amount = Annotated[int, Meta(ge=0, le=10**6)]
Positive = Annotated[int, Meta(ge=1, le=10**6)]
Change = Annotated[int, Meta(ge=-1000, le=1000)]
# These count things that are drawn or gone through one by one.
Small = Annotated[int, Meta(ge=0, le=1000)]
PositiveSmall = Annotated[int, Meta(ge=1, le=1000)]
# These grow in play. No game comes near the limit, which leaves room below what a file can store.
Count = Annotated[int, Meta(ge=0, le=10**18)]
PositiveCount = Annotated[int, Meta(ge=1, le=10**18)]

Few = Annotated[tuple[T, ...], Meta(max_length=100)]
OneOrMore = Annotated[tuple[T, ...], Meta(min_length=1, max_length=100)]
Table = Annotated[dict[Id, T], Meta(max_length=1000)]


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something that never changes: a definition, a command or an event."""


class Mutable(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A part of a game's state."""


class Refusal(Record, frozen=True):
    """Says why a command was not carried out. `reason` is a key under `refusal` in the wording."""

    reason: str


class Continue(Record, frozen=True, tag="continue"):
    """Leave a scene that only shows something. It takes no turn."""


def copied(record: T) -> T:
    """Make a copy of a record that shares nothing with it."""
    return msgpack.decode(msgpack.encode(record), type=type(record))


def keeps_last_answer(work_out: Callable[[T], V]) -> Callable[[T], V]:
    """Cache by identity, for a long tuple that seldom changes. `lru_cache` would hash it all."""
    last: list[tuple[T, V]] = []

    def answer(value: T) -> V:
        kept = last[0] if last else None
        if kept is None or kept[0] is not value:
            last[:] = [kept := (value, work_out(value))]
        return kept[1]

    return answer

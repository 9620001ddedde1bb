"""The kinds of record that every rule set is made of.

Defaults are left out when a record is encoded. A field added later with a default therefore
changes neither stored files nor the hashes of games that do not use it, unless it is a record's
sixteenth: see `Session._packed`.
"""

from typing import Annotated

from msgspec import Meta, Struct

Cell = tuple[int, int]
Percent = Annotated[int, Meta(ge=0, le=100)]
Amount = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something that never changes: a definition, a command or an event."""


class Mutable(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A part of a game's state."""


class Refusal(Record, frozen=True):
    """Why a command was not carried out. `reason` is a key under `refusal` in the wording."""

    reason: str


class Continue(Record, frozen=True, tag="continue"):
    """Leave a scene that only shows something. It takes no turn."""

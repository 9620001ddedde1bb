"""What a list of games shows of each one, without opening it.

Fields that a later release adds are passed over, so that its files can still be listed.
"""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct, field

LONGEST_NAME = 200
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Statistics = Annotated[dict[Name, int], Meta(max_length=50)]


class Origin(Struct, frozen=True, omit_defaults=True):
    """Where a game's map came from. People share these files, so it never holds a path."""

    generated: bool = False  # built from the seed
    custom_map: bool = False
    map_key: Name = ""  # finds the map's file in the player's own index: see map_index.py


class JourneyProgress(Struct, frozen=True, omit_defaults=True):
    region: Name
    level: int
    seals: int
    cycle: int
    difficulty: Name
    floor: int | None = None  # of the tower, while the hero is in it
    won: bool = False


class GameProgress(Struct, frozen=True, omit_defaults=True):
    """How far a game has come. The window fills it in."""

    statistics: Statistics = field(default_factory=dict)  # the chief one first
    journey: JourneyProgress | None = None


class Summary(Struct, frozen=True):
    mode: Name
    hero_class: Name
    place: Name
    seed: str
    turn: int
    play_time: Annotated[float, Meta(ge=0, le=1e12)]  # seconds
    saved_at: Annotated[datetime, Meta(tz=True)]
    assisted: bool
    picture: bytes  # a PNG, or nothing
    origin: Origin = Origin()
    progress: GameProgress = field(default_factory=GameProgress)

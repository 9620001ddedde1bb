"""Describes a stored game briefly, so that it can be listed without being opened.

Fields that a later release adds are ignored, so that its files can still be listed.
"""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from game.engine.session import MOST_PACKS

LONGEST_NAME = 200
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Statistics = Annotated[dict[Name, int], Meta(max_length=50)]


class Origin(Struct, frozen=True, omit_defaults=True):
    """Says where a game's map came from. People share these files, so it never holds a path."""

    generated: bool = False  # The map was built from the seed.
    custom_map: bool = False
    map_key: Name = ""  # It finds the map's file in the player's own index (see map_index.py).


class JourneyProgress(Struct, frozen=True, omit_defaults=True):
    """Says where the hero of a Journey or an adventure has come to."""

    region: Name
    level: int
    seals: int
    cycle: int
    difficulty: Name
    floor: int | None = None  # It is set while the hero is in the tower.
    won: bool = False


class ExpeditionProgress(Struct, frozen=True, omit_defaults=True):
    """Says where the hero of an Expedition has come to."""

    region: Name
    land: int  # The first land of a run is 1.
    lands: int
    rank: int
    embers: int


class GameProgress(Struct, frozen=True, omit_defaults=True):
    """Says how far a game has come. The window fills it in."""

    statistics: Statistics = field(default_factory=dict)  # The main one comes first.
    journey: JourneyProgress | None = None
    expedition: ExpeditionProgress | None = None
    time_waits: bool = False  # It is a Tower that is ranked apart (rule J20).


class Summary(Struct, frozen=True):
    """Holds what the lists of saves and finished runs show of one game."""

    mode: Name
    hero_class: Name
    place: Name
    seed: str
    turn: int
    play_time: Annotated[float, Meta(ge=0, le=1e12)]  # It is in seconds.
    saved_at: Annotated[datetime, Meta(tz=True)]
    assisted: bool
    picture: bytes  # It is a PNG, or empty.
    origin: Origin = Origin()
    progress: GameProgress = field(default_factory=GameProgress)
    # A game with packs is ranked apart.
    packs: Annotated[tuple[Name, ...], Meta(max_length=MOST_PACKS)] = ()

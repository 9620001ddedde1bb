"""The cue sheet: which sound goes with what."""

from functools import cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.content.paths import RESOURCES
from game.content.tables import read_record
from game.engine.records import Record

Gain = Annotated[float, Meta(ge=0, le=1)]


class Effect(Record, frozen=True):
    sound: str
    gain: Gain = 1.0
    pitch: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    steady: bool = False  # its pitch is never varied
    gap: float = 0.05  # seconds before it may sound again


class Piece(Record, frozen=True):
    """A loop. After `plays` seconds it gives way to the ambience for `rests` seconds."""

    sound: str
    gain: Gain = 1.0
    fade_in: Annotated[float, Meta(gt=0)] = 2.0
    plays: Annotated[float, Meta(gt=0)] = 1.0
    rests: Annotated[float, Meta(ge=0)] = 0.0


class CueSheet(Record, frozen=True):
    music: dict[str, Piece]
    ambience: dict[str, Piece]
    effects: dict[str, dict[str, Effect]]

    def effect(self, cue: str, about: tuple[str, ...] = ()) -> Effect | None:
        """The first of `about` that has a sound of its own, or else the cue's default."""
        choices = self.effects[cue]
        return next((choices[name] for name in (*about, "default") if name in choices), None)


class Heard(NamedTuple):
    """A cue, as it reaches the hero."""

    cue: str
    about: tuple[str, ...] = ()  # the most particular first: a kind, then its family
    delay: float = 0.0  # seconds
    gain: float = 1.0
    pan: float = 0.0  # from -1, the left, to 1


class Mood(NamedTuple):
    music: str | None
    ambience: str | None
    fighting: bool = False


@cache
def cue_sheet() -> CueSheet:
    return read_record(RESOURCES / "data" / "sounds.toml", CueSheet)

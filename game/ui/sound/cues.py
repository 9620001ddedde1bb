"""The cue sheet: which sound goes with what."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from game.engine.records import Record

Gain = Annotated[float, Meta(ge=0, le=1)]
Pitch = Annotated[float, Meta(ge=0.5, le=2)]

VOICED = {"call": 0.6, "attack": 0.05, "hurt": 0.05, "fall": 0.05}  # with the gap of each


class Effect(Record, frozen=True):
    sound: str
    gain: Gain = 1.0
    pitch: Pitch = 1.0
    steady: bool = False  # its pitch is never varied
    gap: float = 0.05  # seconds before it may sound again


class Voice(Record, frozen=True):
    """A set of sounds, such as toad_call and toad_fall: one for each cue in VOICED."""

    sound: str
    gain: Gain = 0.6
    pitch: Pitch = 1.0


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
    voices: dict[str, Voice]
    effects: dict[str, dict[str, Effect]]

    def piece_for(self, foe: str, enraged: bool) -> str | None:
        name = f"{foe}_enraged" if enraged else foe
        return name if name in self.music else None

    def effect(self, cue: str, about: tuple[str, ...] = ()) -> Effect | None:
        """The first of `about` that has a sound of its own, or else the cue's default."""
        for name in (*about, "default"):
            if name in self.effects[cue]:
                return self.effects[cue][name]
            if cue in VOICED and (voice := self.voices.get(name)):
                return Effect(f"{voice.sound}_{cue}", voice.gain, voice.pitch, gap=VOICED[cue])
        return None


class Cue(NamedTuple):
    """A cue, as it reaches the hero."""

    cue: str
    about: tuple[str, ...] = ()  # the most particular first: a kind, then its family
    delay: float = 0.0  # seconds
    gain: float = 1.0
    pan: float = 0.0  # from -1, the left, to 1


class Soundscape(NamedTuple):
    music: str | None
    ambience: str | None
    fighting: bool = False
    foe: tuple[str, bool] | None = None  # who may have a piece of its own, and if it is enraged

"""The cue sheet, which says what sound goes with each cue, place and creature."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from game.engine.records import Record

Gain = Annotated[float, Meta(ge=0, le=1)]
Pitch = Annotated[float, Meta(ge=0.5, le=2)]

# A voice has these cues. Each number is the seconds before the cue may sound again.
VOICED = {"call": 0.6, "attack": 0.05, "hurt": 0.05, "fall": 0.05}


class Effect(Record, frozen=True):
    sound: str
    gain: Gain = 1.0
    pitch: Pitch = 1.0
    steady: bool = False  # Its pitch is never varied.
    gap: float = 0.05  # It may sound again after this many seconds.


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
    """All of sounds.toml. A cue, a place or a creature with no entry has a default or silence."""

    music: dict[str, Piece]
    ambience: dict[str, Piece]
    voices: dict[str, Voice]
    effects: dict[str, dict[str, Effect]]

    def piece_for(self, foe: str, enraged: bool) -> str | None:
        name = f"{foe}_enraged" if enraged else foe
        return name if name in self.music else None

    def effect(self, cue: str, about: tuple[str, ...] = ()) -> Effect | None:
        """Return the sound of the first of `about` that has one, or else the cue's default."""
        effects = self.effects.get(cue, {})
        for name in (*about, "default"):
            if name in effects:
                return effects[name]
            if cue in VOICED and (voice := self.voices.get(name)):
                return Effect(f"{voice.sound}_{cue}", voice.gain, voice.pitch, gap=VOICED[cue])
        return None


class Cue(NamedTuple):
    """Something that should be heard, such as a hit, and how it reaches the hero."""

    name: str
    # These are ids, with the most exact first, such as a kind and its family.
    about: tuple[str, ...] = ()
    delay: float = 0.0  # This is in seconds.
    gain: float = 1.0
    pan: float = 0.0  # It runs from -1 on the left to 1 on the right.


class Soundscape(NamedTuple):
    """The loops that suit a game just now, by their names in the cue sheet."""

    music: str | None
    ambience: str | None
    fighting: bool = False
    # This has a kind that may have its own music, and whether it is enraged.
    foe: tuple[str, bool] | None = None

"""Brings each sound to its level and writes it as a mono Ogg Vorbis file."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from zlib import crc32

import numpy as np
import soundfile

from tools.sound import (
    ambience,
    arms,
    battles,
    chimes,
    collapse,
    creatures,
    elements,
    fights,
    music,
    pieces,
    regions,
    skills,
    surroundings,
    voices,
    wayside,
)
from tools.sound import signals as s
from tools.sound.foley import Recipe
from tools.sound.signals import Chance, Wave

PIECES = music.PIECES | regions.PIECES | battles.PIECES | collapse.PIECES
BOOKS = (
    arms, skills, elements, creatures, voices, surroundings, wayside, chimes, pieces, fights,
    collapse,
)  # fmt: skip
EFFECTS = {name: recipe for book in BOOKS for name, recipe in book.RECIPES.items()}
# Levels are in decibels below full scale. The game widens music by up to a third.
MUSIC_LEVEL, AMBIENCE_LEVEL, EFFECT_LEVEL, EFFECT_PEAK, LOOP_PEAK = -21, -29, -15, -5, -6
PRESENCE = 1.2  # what music gains in the treble, so that small speakers carry the tune
TAIL = -46  # an effect is cut where it has fallen so far below its peak
QUALITY = 0.5  # of Vorbis, from 0 to 1


def sources() -> dict[str, Callable[[Chance], Wave]]:
    """By the file's name within resources/sounds."""
    found: dict[str, Callable[[Chance], Wave]] = {}
    for name, piece in PIECES.items():
        found[f"music/{name}"] = partial(_loop, piece, MUSIC_LEVEL, PRESENCE)
    for name, place in ambience.PLACES.items():
        found[f"ambience/{name}"] = partial(_loop, place, AMBIENCE_LEVEL, 0)
    for name, recipe in EFFECTS.items():
        for take in range(1, recipe.takes + 1):
            found[f"effects/{name}-{take}"] = partial(_effect, recipe)
    return found


def synthesised(name: str) -> Wave:
    """The name is the seed, so a sound changes only when its own source does."""
    return sources()[name](np.random.default_rng(crc32(name.encode())))


def bake(name: str, folder: Path) -> None:
    """A file that would sound the same is left alone: Ogg gives each a random serial number."""
    path, packed = folder / f"{name}.ogg", _packed(synthesised(name))
    if path.exists() and np.array_equal(_unpacked(path.read_bytes()), _unpacked(packed)):
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(packed)


def _packed(sound: Wave) -> bytes:
    packed = BytesIO()
    with soundfile.SoundFile(
        packed, "w", s.RATE, 1, "VORBIS", format="OGG", compression_level=1 - QUALITY
    ) as file:
        for start in range(0, len(sound), s.RATE):  # a long write overflows libvorbis's stack
            file.write(sound[start : start + s.RATE])
    return packed.getvalue()


def _unpacked(packed: bytes) -> Wave:
    sound: Wave = soundfile.read(BytesIO(packed))[0]
    return sound


def _loop(make: Callable[[Chance], Wave], level: float, lift: float, chance: Chance) -> Wave:
    def tone(hertz: Wave) -> Wave:
        ceiling = np.interp(hertz, [7000, s.HIGHEST], [1, 0])
        return (1 + lift / (1 + (1400 / hertz) ** 2)) * ceiling

    loop = s.unit(s.band(s.filtered(make(chance), tone), 50, 8500)) * _gain(level)
    knee, room = _gain(LOOP_PEAK - 4), _gain(LOOP_PEAK) - _gain(LOOP_PEAK - 4)
    over = np.maximum(np.abs(loop) - knee, 0)  # the few highest peaks are rounded off
    rounded: Wave = loop - np.sign(loop) * (over - room * np.tanh(over / room))
    return rounded


def _effect(recipe: Recipe, chance: Chance) -> Wave:
    """Its loudest tenth of a second is set to one level, unless its peak would then be too high."""
    made = recipe.make(chance)
    if recipe.room:
        made = s.reverberant(made, chance, recipe.room, 0.22)
    made = s.peaked(s.band(np.pad(made, s.RATE // 5), 45, 8500))
    made = made[s.RATE // 5 - 20 : np.flatnonzero(np.abs(made) > _gain(TAIL))[-1]]
    frames = np.arange(len(made))
    edges = np.minimum(frames / 20, 1) * np.minimum(frames[::-1] / (len(made) / 6), 1)
    made -= np.average(made, weights=edges)
    made *= edges
    window = s.RATE // 10
    energy = np.cumsum(np.pad(made, (window, 0)) ** 2)
    loudest = float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
    return made * min(_gain(EFFECT_LEVEL) / loudest, _gain(EFFECT_PEAK) / float(np.abs(made).max()))


def _gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))

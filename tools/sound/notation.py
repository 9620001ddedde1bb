"""Notes as text, and a score that plays them.

A line is notes such as `F#4:1.5`, a pitch and its beats; the beats stay until they are changed.
`-` is a rest, `D3+A3` a chord, and `|` a bar line, which is checked.
"""

from collections.abc import Iterator

import numpy as np

from tools.sound import signals as s
from tools.sound.instruments import Instrument
from tools.sound.signals import Chance, Wave

STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
LONGEST_RING = 9  # seconds


def hertz_of(note: str) -> float:
    step = STEPS[note[0]] + note.count("#") - note.count("b")
    return 440 * 2 ** (int(note[-1]) - 4 + (step - 9) / 12)


def notes_of(line: str, beats_a_bar: float) -> Iterator[tuple[float, float, float]]:
    """Each note's beat, length and pitch."""
    beat, length = 0.0, 1.0
    for word in line.split():
        if word == "|":
            if beat % beats_a_bar:
                raise ValueError(f"a bar line falls on beat {beat} of: {line}")
            continue
        chord, _, beats = word.partition(":")
        length = float(beats or length)
        if chord != "-":
            yield from ((beat, length, hertz_of(note)) for note in chord.split("+"))
        beat += length


def broken(chords: str, pattern: str, beats: float) -> str:
    """Each chord as an arpeggio. `pattern` counts its notes from the bottom, and `-` rests."""
    return " ".join(
        f"{'-' if place == '-' else chord.split('+')[int(place)]}:{beats}"
        for chord in chords.split()
        for place in pattern
    )


def sustained(chords: str, voices: slice, beats: float) -> str:
    """Some voices of each chord, held."""
    return " ".join(f"{'+'.join(chord.split('+')[voices])}:{beats}" for chord in chords.split())


class Score:
    def __init__(self, chance: Chance, tempo: float, beats_a_bar: int, bars: int) -> None:
        self._chance, self._beat, self._beats_a_bar = chance, 60 / tempo, beats_a_bar
        self.seconds = bars * beats_a_bar * self._beat
        self._mix = np.zeros(round((self.seconds + LONGEST_RING) * s.RATE))

    def play(
        self, player: Instrument, line: str, gain: float, bar: int = 0, octave: int = 0
    ) -> None:
        """As a person would: leaning on the first beat, and never quite on time."""
        for beat, length, hertz in notes_of(line, self._beats_a_bar):
            note = player(self._chance, hertz * 2**octave, length * self._beat)
            stress = 1.0 if beat % self._beats_a_bar == 0 else 0.88 if beat % 1 == 0 else 0.76
            start = (bar * self._beats_a_bar + beat) * self._beat + self._chance.uniform(0, 0.014)
            at = round(start * s.RATE)
            self._mix[at : at + len(note)] += note * gain * stress * self._chance.uniform(0.9, 1.1)

    def in_hall(self, seconds: float, wet: float) -> Wave:
        return s.reverberant(np.trim_zeros(self._mix, "b"), self._chance, seconds, wet)

    def as_loop(self, seconds: float, wet: float) -> Wave:
        return s.wrapped(self.in_hall(seconds, wet), self.seconds)

"""Oscillators, envelopes, filters and rooms. Filters work on the spectrum, so loops stay loops."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 22_050
HIGHEST = 9_500  # no partial is made above this, so nothing aliases

Wave = NDArray[np.float64]
Chance = np.random.Generator
Formant = tuple[float, float, float]  # centre and width in hertz, and strength

AH: list[Formant] = [(720, 130, 1), (1150, 150, 0.5), (2700, 260, 0.14), (3400, 300, 0.05)]
OH: list[Formant] = [(450, 110, 1), (820, 130, 0.45), (2750, 260, 0.05)]
OO: list[Formant] = [(330, 100, 1), (720, 130, 0.25), (2600, 260, 0.02)]
EH: list[Formant] = [(520, 120, 1), (1850, 200, 0.6), (2600, 260, 0.3)]


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """Passes through the values at even intervals."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values)


def struck(seconds: float, decay: float, attack: float = 0.002) -> Wave:
    t = times(seconds)
    envelope: Wave = np.exp(-t / decay) * -np.expm1(-t / attack)
    return envelope * np.clip((seconds - t) / 0.02, 0, 1)


def swell(seconds: float, peak: float = 0.5) -> Wave:
    """Rises smoothly until a share of its length, and falls again."""
    return (
        np.sin(np.interp(times(seconds), [0, peak * seconds, seconds], [0, np.pi / 2, np.pi])) ** 2
    )


def held(seconds: float, attack: float, release: float) -> Wave:
    """It is `release` longer than `seconds`."""
    t = times(seconds + release)
    rise = np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2
    envelope: Wave = rise * np.clip((seconds + release - t) / release, 0, 1) ** 2
    return envelope


def phase_of(hertz: Wave) -> Wave:
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def harmonics(hertz: Wave, strength: Callable[[Wave], Wave], chance: Chance) -> Wave:
    """A tone that follows `hertz`. `strength` is asked about each harmonic's frequency."""
    numbers = np.arange(1, min(int(HIGHEST / hertz.max()), 90) + 1)
    spectrum = np.zeros(1025, complex)
    phases = np.exp(2j * np.pi * chance.random(len(numbers)))
    spectrum[numbers] = strength(numbers * hertz.mean()) * phases
    cycle = unit(np.fft.irfft(spectrum))
    place = (phase_of(hertz) / (2 * np.pi) + chance.random()) % 1 * len(cycle)
    tone: Wave = np.interp(place, np.arange(len(cycle) + 1), np.append(cycle, cycle[0]))
    return tone


def resonances(hertz: Wave, formants: Iterable[Formant]) -> Wave:
    return total(gain / (1 + ((hertz - at) / width) ** 2) for at, width, gain in formants)


def ringing(seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck body. Each mode is its frequency, strength and decay."""
    t = times(seconds)
    return total(
        strength * np.sin(2 * np.pi * hertz * t) * struck(seconds, decay, 0.0006)
        for hertz, strength, decay in modes
        if hertz < HIGHEST
    )


def filtered(wave: Wave, response: Callable[[Wave], Wave]) -> Wave:
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(wave) * response(hertz), len(wave))


def band(wave: Wave, low: float, high: float) -> Wave:
    return filtered(wave, lambda f: ((1 + (low / f) ** 4) * (1 + (f / high) ** 4)) ** -0.5)


def noise(chance: Chance, seconds: float, low: float, high: float) -> Wave:
    return unit(band(chance.standard_normal(round(seconds * RATE)), low, high))


def drift(chance: Chance, seconds: float, hertz: float) -> Wave:
    """A slow random wandering of about one to either side."""
    return noise(chance, seconds, hertz / 8, hertz)


def swept(chance: Chance, centre: Wave, octaves: float = 0.5) -> Wave:
    """Noise whose band follows `centre`."""
    stops = np.log2(centre)
    mix = total(
        noise(chance, len(centre) / RATE, 2 ** (stop - 0.2), 2 ** (stop + 0.2))
        * np.exp(-(((stops - stop) / octaves) ** 2))
        for stop in np.arange(stops.min() - 0.4, min(stops.max() + 0.5, 13), 0.4)
    )
    return unit(mix)


def unit(wave: Wave) -> Wave:
    """At a root mean square of one."""
    return wave / float(np.sqrt(np.mean(wave**2)))


def peaked(wave: Wave, peak: float = 1.0) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def total(waves: Iterable[Wave]) -> Wave:
    """Their sum, as long as the longest."""
    parts = list(waves)
    mix = np.zeros(max(map(len, parts)))
    for part in parts:
        mix[: len(part)] += part
    return mix


def after(seconds: float, wave: Wave) -> Wave:
    return np.concatenate([np.zeros(round(seconds * RATE)), wave])


def layers(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is its start, its peak and its wave."""
    return total(after(start, peaked(wave, peak)) for start, peak, wave in parts)


def wrapped(wave: Wave, seconds: float) -> Wave:
    """What rings on past the end of a loop is laid over its beginning."""
    size = round(seconds * RATE)
    return total([np.zeros(size), *(wave[at : at + size] for at in range(0, len(wave), size))])


def reverberant(wave: Wave, chance: Chance, seconds: float, wet: float) -> Wave:
    """In a room whose low notes take `seconds` to fall by 60 dB, and its high ones less."""
    bands: Sequence[tuple[float, float, float, float]] = (
        (90, 700, 1.0, 0.5),
        (700, 2500, 0.8, 0.75),
        (2500, 7000, 0.45, 0.8),
    )
    tail = total(
        noise(chance, seconds, low, high) * struck(seconds, seconds * lasts / 6.9, 0.012) * gain
        for low, high, lasts, gain in bands
    )
    response = after(min(0.025, seconds / 40), tail * wet / np.sqrt(np.sum(tail**2)))
    response[0] = 1
    length = len(wave) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))[:length]

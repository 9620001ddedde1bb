"""The raw materials of effects: air, flesh, wood, metal, stone, water and throats."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tools.sound import signals as s
from tools.sound.signals import Chance, Formant, Wave


class Recipe(NamedTuple):
    make: Callable[[Chance], Wave]
    takes: int = 1
    room: float = 0.45  # seconds of reverberation; none where `make` brings its own


def whoosh(chance: Chance, seconds: float, *hertz: float, peak: float = 0.4) -> Wave:
    centre = s.curve(seconds, *hertz) * chance.uniform(0.88, 1.12)
    return s.swept(chance, centre) * s.swell(seconds, peak)


def burst(chance: Chance, decay: float, low: float, high: float) -> Wave:
    seconds = 6 * decay + 0.02
    return s.noise(chance, seconds, low, high) * s.struck(seconds, decay, 0.001)


def thump(chance: Chance, hertz: float, decay: float) -> Wave:
    """A weight landing. It is overdriven, so that small speakers have harmonics to give."""
    seconds = 6 * decay + 0.02
    pitch = hertz * chance.uniform(0.9, 1.1) * (1 + 1.2 * np.exp(-s.times(seconds) / 0.015))
    body: Wave = np.tanh(2 * np.sin(s.phase_of(pitch)) * s.struck(seconds, decay))
    return body + 0.22 * s.noise(chance, seconds, hertz, 7 * hertz) * s.struck(seconds, decay * 0.7)


def knock(chance: Chance, hertz: float, decay: float = 0.014) -> Wave:
    """Wood or bone."""
    modes = ((1, 1, 1), (chance.uniform(1.6, 2.3), 0.6, 0.7), (chance.uniform(2.8, 4), 0.4, 0.4))
    body = s.ringing(6 * decay + 0.02, ((hertz * n, gain, decay * d) for n, gain, d in modes))
    return s.total([body, 0.25 * burst(chance, 0.003, hertz, 4 * hertz)])


def metal(chance: Chance, hertz: float, decay: float) -> Wave:
    ratios = np.array([1, 1.47, 2.09, 2.56, 3.42, 4.2, 5.4, 6.8]) * chance.uniform(0.96, 1.04, 8)
    modes = ((hertz * n, chance.uniform(0.5, 1) / n**0.6, decay / n**0.5) for n in ratios)
    return s.total([s.ringing(5 * decay, modes), 0.7 * burst(chance, 0.004, 1500, 7000)])


def scatter(
    chance: Chance, seconds: float, count: int, grain: Callable[[], Wave], gathers: bool = False
) -> Wave:
    """Many small events, which thin out and fade unless they gather."""
    shares = [0.0, *(chance.random(count - 1) ** 1.6)]
    return s.total(
        s.after(
            seconds * (1 - share if gathers else share),
            s.peaked(grain(), chance.uniform(0.4, 1) * (1 - 0.8 * share)),
        )
        for share in shares
    )


def rattle(chance: Chance, seconds: float, count: int, gathers: bool = False) -> Wave:
    return scatter(
        chance, seconds, count, lambda: knock(chance, chance.uniform(520, 1500)), gathers
    )


def debris(chance: Chance, seconds: float, count: int, low: float, high: float) -> Wave:
    def chip() -> Wave:
        hertz = low * (high / low) ** chance.random()
        return burst(chance, chance.uniform(0.003, 0.012), hertz * 0.7, hertz * 1.4)

    return scatter(chance, seconds, count, chip)


def bubble(hertz: float, seconds: float) -> Wave:
    pitch = s.curve(seconds, hertz, 1.9 * hertz)
    return np.sin(s.phase_of(pitch)) * s.struck(seconds, seconds / 4)


def bubbles(chance: Chance, seconds: float, count: int, low: float, high: float) -> Wave:
    """A large bubble is low and slow."""

    def one() -> Wave:
        hertz = chance.uniform(low, high)
        return bubble(hertz, 2 / hertz**0.5)

    return scatter(chance, seconds, count, one)


def splash(chance: Chance, seconds: float) -> Wave:
    spray = whoosh(chance, seconds, 900, 3000, 2200, 1300, peak=0.1)
    return s.layers((0, 1, spray), (0.04, 0.6, bubbles(chance, seconds, 14, 350, 1500)))


def squelch(chance: Chance, seconds: float, *hertz: float) -> Wave:
    """Mud or slime, whose suck follows `hertz`."""
    suck = s.swept(chance, s.curve(seconds, *hertz) * chance.uniform(0.9, 1.1), 0.2)
    sticking = 1 + 0.9 * np.tanh(2 * s.drift(chance, seconds, 45))
    pops = bubbles(chance, seconds, 5, min(hertz) * 0.6, max(hertz) * 0.8)
    return s.layers((0, 1, suck * sticking * s.swell(seconds, 0.3)), (0, 0.7, pops))


def flame(chance: Chance, seconds: float, peak: float = 0.2) -> Wave:
    flutter = 1 + 0.6 * np.tanh(s.drift(chance, seconds, 25))
    roar = s.noise(chance, seconds, 110, 900) * flutter * s.swell(seconds, peak)
    hiss = whoosh(chance, seconds, 1200, 3000, 1600, peak=peak)
    sparks = debris(chance, seconds, round(4 + 20 * seconds), 1500, 5500)
    return s.layers((0, 1, roar), (0, 0.3, hiss), (0.02, 0.55, sparks))


def shards(chance: Chance, seconds: float, count: int) -> Wave:
    """Ice or crystal, breaking."""

    def one() -> Wave:
        hertz = chance.uniform(1700, 4600)
        return s.ringing(0.25, ((hertz, 1, 0.04), (hertz * 1.53, 0.5, 0.025)))

    return s.layers(
        (0, 1, scatter(chance, seconds, count, one)), (0, 0.7, burst(chance, 0.01, 900, 6000))
    )


def ice_song(chance: Chance, seconds: float) -> Wave:
    """Through a sheet of ice, the high part of a crack arrives first."""
    pitch = chance.uniform(2600, 3400) / (1 + 9 * s.times(seconds) / seconds)
    return np.sin(s.phase_of(pitch)) * s.struck(seconds, seconds / 4, 0.004)


def links(chance: Chance, seconds: float, count: int) -> Wave:
    """Mail or a chain."""
    return scatter(chance, seconds, count, lambda: metal(chance, chance.uniform(1100, 2100), 0.018))


def grind(chance: Chance, seconds: float, *hertz: float, peak: float = 0.4) -> Wave:
    """Stone dragged over stone."""
    catching = np.abs(s.drift(chance, seconds, 60)) ** 1.5
    body = s.swept(chance, s.curve(seconds, *hertz), 0.5)
    grit = 0.2 * s.noise(chance, seconds, 1000, 3000)
    return (body + grit) * (0.3 + catching) * s.swell(seconds, peak)


def pulses(chance: Chance, rate: Wave, body: Sequence[Formant]) -> Wave:
    """A body that is tapped `rate` times a second."""
    uneven = rate * (1 + 0.04 * s.drift(chance, len(rate) / s.RATE, 20))
    taps = np.diff(np.floor(s.phase_of(uneven) / (2 * np.pi)), prepend=0)
    return s.filtered(taps, lambda f: s.resonances(f, body))


def croak(chance: Chance, seconds: float, rate: float, hertz: float) -> Wave:
    sac = [(hertz, hertz / 12, 1), (hertz * 2.4, hertz / 6, 0.4)]
    return pulses(chance, s.curve(seconds, rate, 1.4 * rate), sac) * s.swell(seconds, 0.6)


def creak(chance: Chance, seconds: float, first: float, last: float, hertz: float) -> Wave:
    """Wood that sticks and slips, `first` and at the end `last` times a second."""
    rate = s.curve(seconds, first, last) * (1 + 0.15 * s.drift(chance, seconds, 9))
    slips = np.diff(np.floor(s.phase_of(rate) / (2 * np.pi)), prepend=0)
    body = [(hertz, 25, 1), (hertz * 2.3, 45, 0.7), (hertz * 3.9, 80, 0.35)]
    return s.filtered(slips, lambda f: s.resonances(f, body)) * s.swell(seconds, 0.6)


def cry(
    chance: Chance,
    seconds: float,
    pitches: Sequence[float],
    vowel: Sequence[Formant],
    rough: float = 0.0,
    breath: float = 0.15,
    peak: float = 0.25,
) -> Wave:
    """A throat. Roughness shakes both its pitch and its strength."""
    pitch = s.curve(seconds, *pitches) * chance.uniform(0.92, 1.08)
    pitch *= 1 + (0.006 + 0.06 * rough) * s.drift(chance, seconds, 45)
    cords = s.harmonics(pitch, lambda f: f**-0.8, chance)
    source = cords + 3 * breath * s.noise(chance, seconds, 300, 5000)
    shaken = source * (1 + rough * np.tanh(s.drift(chance, seconds, 55)))
    return s.filtered(shaken, lambda f: s.resonances(f, vowel)) * s.swell(seconds, peak)

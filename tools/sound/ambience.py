"""The air of each place. The game plays a loop's two halves to the two ears."""

from collections.abc import Callable

import numpy as np

from tools.sound import foley as f
from tools.sound import signals as s
from tools.sound.signals import Chance, Wave

SECONDS = 24


def overworld(chance: Chance) -> Wave:
    """Wind in long grass at dusk, and crickets."""
    gusts = _gusts(chance, 0.25)
    wind = s.swept(chance, 220 * 3**gusts, 0.6) * (0.2 + gusts)
    grass = s.noise(chance, SECONDS, 1500, 3500) * 0.1 * gusts**2
    crickets = s.total(
        s.after(start + 0.46 * chirp, _cricket(hertz) * chance.uniform(0.35, 0.6))
        for start, hertz, chirps in ((2, 3900, 7), (9.5, 4250, 4), (17, 3700, 6))
        for chirp in range(chirps)
    )
    return wind + grass + s.wrapped(s.reverberant(crickets, chance, 1.0, 0.6), SECONDS)


def catacomb(chance: Chance) -> Wave:
    """A draught in a long passage, and water dripping."""
    draught = s.swept(chance, 130 * 2 ** _gusts(chance, 0.15), 0.7) * (0.6 + _gusts(chance, 0.2))
    drips = s.total(
        s.after(start, f.bubble(chance.uniform(800, 1700), 0.09) * chance.uniform(4, 8))
        for start in (1.3, 4.1, 4.7, 8.9, 14.6, 18.2, 22.5)
    )
    return 0.8 * draught + s.wrapped(s.reverberant(drips, chance, 3.0, 1.2), SECONDS)


def tower(chance: Chance) -> Wave:
    """Wind whistling in arrow slits, and old timber and stone under load."""
    gusts = _gusts(chance, 0.3)
    whistle = s.filtered(
        chance.standard_normal(len(gusts)),
        lambda hertz: s.resonances(hertz, [(440, 3, 1), (587, 4, 0.8), (880, 6, 0.3)]),
    )
    wind = s.swept(chance, 110 * 3**gusts, 0.5) * (0.3 + gusts) + s.unit(whistle) * 0.9 * gusts**2
    strain = s.layers(
        (3, 4, f.creak(chance, 1.6, 22, 40, 260)),
        (11, 2.5, f.debris(chance, 1.5, 26, 900, 3000)),
        (19, 3.5, f.creak(chance, 1.2, 45, 25, 330)),
    )
    return wind + s.wrapped(s.reverberant(strain, chance, 2.5, 1.2), SECONDS)


def sallowmere(chance: Chance) -> Wave:
    """Water lapping in the reeds, frogs that answer each other, marsh gas and a gnat."""
    lapping = s.swept(chance, 260 * 2.5 ** _gusts(chance, 1.1), 0.5) * (0.3 + _gusts(chance, 0.7))
    reeds = s.noise(chance, SECONDS, 1800, 4200) * 0.12 * _gusts(chance, 0.2) ** 2
    frogs = s.total(
        s.after(start + apart * n, s.peaked(f.croak(chance, 0.2, 38, hertz), chance.uniform(5, 8)))
        for start, apart, hertz, calls in (
            (1, 0.7, 520, 4),
            (7.3, 0.45, 900, 5),
            (15.5, 0.9, 380, 3),
        )
        for n in range(calls)
    )
    gas = s.layers(*((start, 3.0, f.bubbles(chance, 0.7, 6, 170, 420)) for start in (5, 12, 20.6)))
    whine = s.harmonics(s.curve(3, 560, 610, 570, 630, 540), lambda hertz: 1 / hertz, chance)
    life = s.total([frogs, gas, s.after(9, 0.12 * whine * s.swell(3))])
    return 0.7 * lapping + reeds + s.wrapped(s.reverberant(life, chance, 1.4, 0.7), SECONDS)


def cinderfell(chance: Chance) -> Wave:
    """Lava turning over far below, embers ticking, and vents that let off steam."""
    rumble = 0.6 * s.noise(chance, SECONDS, 70, 260) * (0.6 + 0.7 * _gusts(chance, 0.3))
    draught = s.swept(chance, 300 * 2.5 ** _gusts(chance, 0.5), 0.7) * 0.6 * _gusts(chance, 0.25)
    embers = s.total(
        s.after(start, s.peaked(f.debris(chance, 0.25, 3, 1200, 4500), chance.uniform(1, 4)))
        for start in chance.uniform(0, SECONDS, 46)
    )
    below = s.layers(
        *((start, 1.6, f.whoosh(chance, 2.2, 2200, 3800, 2600, peak=0.2)) for start in (4, 19)),
        *((start, 3.0, f.bubbles(chance, 1.2, 4, 80, 170)) for start in (1, 9.5, 15)),
    )
    near_and_far = s.total([embers, s.reverberant(below, chance, 2.2, 1.0)])
    return rumble + draught + s.wrapped(near_and_far, SECONDS)


def pale_reach(chance: Chance) -> Wave:
    """A thin high wind, snow hissing over its own crust, and ice that sings as it splits."""
    gusts = _gusts(chance, 0.22)
    wind = s.swept(chance, 380 * 2.8**gusts, 0.22) * (0.25 + gusts)
    hollow = 0.35 * s.noise(chance, SECONDS, 90, 300)
    snow = s.noise(chance, SECONDS, 3000, 6000) * 0.2 * gusts**3
    splits = s.layers(
        *((start, gain, f.ice_song(chance, 0.6)) for start, gain in ((6, 2), (6.5, 1), (15, 2.6)))
    )
    return wind + hollow + snow + s.wrapped(s.reverberant(splits, chance, 3.0, 1.1), SECONDS)


def _gusts(chance: Chance, hertz: float) -> Wave:
    """Between nought and one."""
    return 0.5 + 0.5 * np.tanh(0.7 * s.drift(chance, SECONDS, hertz))


def _cricket(hertz: float) -> Wave:
    t = s.times(0.14)
    pulses: Wave = np.sin(2 * np.pi * hertz * t) * np.sin(np.pi * 29 * t) ** 2
    return pulses * s.swell(0.14)


PLACES: dict[str, Callable[[Chance], Wave]] = {
    place.__name__: place
    for place in (overworld, catacomb, tower, sallowmere, cinderfell, pale_reach)
}

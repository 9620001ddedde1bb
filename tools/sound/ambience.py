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


def _gusts(chance: Chance, hertz: float) -> Wave:
    """Between nought and one."""
    return 0.5 + 0.5 * np.tanh(0.7 * s.drift(chance, SECONDS, hertz))


def _cricket(hertz: float) -> Wave:
    t = s.times(0.14)
    pulses: Wave = np.sin(2 * np.pi * hertz * t) * np.sin(np.pi * 29 * t) ** 2
    return pulses * s.swell(0.14)


PLACES: dict[str, Callable[[Chance], Wave]] = {
    place.__name__: place for place in (overworld, catacomb, tower)
}

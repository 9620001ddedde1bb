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
    wind = s.swept(chance, 260 * 2**gusts, 0.9) * (0.45 + gusts)
    grass = s.noise(chance, SECONDS, 1500, 3500) * 0.16 * gusts**2
    crickets = s.total(
        s.after(start + 0.46 * chirp, _cricket(hertz) * chance.uniform(0.1, 0.22))
        for start, hertz, chirps in ((2, 3900, 7), (9.5, 4250, 4), (17, 3700, 6))
        for chirp in range(chirps)
    )
    return wind + grass + s.wrapped(s.reverberant(crickets, chance, 1.0, 0.6), SECONDS)


def catacomb(chance: Chance) -> Wave:
    """A draught in a long passage, and water dripping."""
    draught = s.swept(chance, 130 * 2 ** _gusts(chance, 0.15), 0.7) * (0.6 + _gusts(chance, 0.2))
    drips = s.total(
        s.after(start, f.bubble(chance.uniform(800, 1700), 0.09) * chance.uniform(2, 5))
        for start in (1.3, 4.1, 4.7, 8.9, 14.6, 18.2, 22.5)
    )
    return draught + s.wrapped(s.reverberant(drips, chance, 3.0, 1.2), SECONDS)


def tower(chance: Chance) -> Wave:
    """Wind whistling in arrow slits, and old timber and stone under load."""
    gusts = _gusts(chance, 0.3)
    whistle = s.filtered(
        chance.standard_normal(len(gusts)),
        lambda hertz: s.resonances(hertz, [(294, 5, 1), (440, 7, 0.8), (587, 9, 0.4)]),
    )
    wind = s.swept(chance, 150 * 3**gusts, 0.8) * (0.5 + gusts) + s.unit(whistle) * 0.7 * gusts**2
    strain = s.layers(
        (3, 1.6, f.creak(chance, 1.6, 22, 40, 260)),
        (11, 1.2, f.debris(chance, 1.5, 26, 900, 3000)),
        (19, 1.3, f.creak(chance, 1.2, 45, 25, 330)),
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

"""The Journey's weapons and their skills. A blow lands within a tenth of a second of its swing."""

import numpy as np

from tools.sound import foley as f
from tools.sound import instruments as i
from tools.sound import signals as s
from tools.sound.arms import crunch, heave, swish
from tools.sound.foley import Recipe, burst, knock, metal, thump, whoosh
from tools.sound.signals import Chance, Wave, layers


def thrust(chance: Chance) -> Wave:
    return layers((0, 1, whoosh(chance, 0.13, 500, 2200, peak=0.7)), (0, 0.4, knock(chance, 340)))


def twang(chance: Chance) -> Wave:
    hertz = chance.uniform(130, 160)
    string = s.ringing(0.25, ((hertz * n, 1 / n, 0.05 / n**0.5) for n in range(1, 12)))
    return layers((0, 1, string), (0.01, 0.5, whoosh(chance, 0.2, 4200, 2400, peak=0.15)))


def pick(chance: Chance) -> Wave:
    return layers(
        (0, 1, whoosh(chance, 0.2, 350, 1500, 900)), (0.07, 0.4, metal(chance, 1650, 0.03))
    )


def maul(chance: Chance) -> Wave:
    """The clapper shifts as it is swung."""
    return layers((0, 1, heave(chance)), (0.08, 0.5, _bell(chance, chance.uniform(420, 460), 0.5)))


def whip(chance: Chance) -> Wave:
    uncoiling = whoosh(chance, 0.1, 700, 3800, peak=0.85)
    return layers((0, 0.5, uncoiling), (0.09, 1, np.tanh(3 * burst(chance, 0.008, 1200, 7000))))


def sickle(chance: Chance) -> Wave:
    return layers(
        (0, 1, whoosh(chance, 0.16, 3200, 1100)), (0.06, 0.4, f.squelch(chance, 0.14, 900, 2000))
    )


def fang(chance: Chance) -> Wave:
    return layers(
        (0, 1, whoosh(chance, 0.09, 1500, 3500)), (0.05, 0.5, burst(chance, 0.05, 4000, 7500))
    )


def brand(chance: Chance) -> Wave:
    return layers((0, 0.8, swish(chance)), (0, 1, f.flame(chance, 0.35)))


def rapier(chance: Chance) -> Wave:
    quiver = metal(chance, 2300, 0.07)
    quiver *= 1 + 0.7 * np.sin(2 * np.pi * 31 * np.arange(len(quiver)) / s.RATE)
    return layers((0, 1, whoosh(chance, 0.1, 2000, 5000, peak=0.6)), (0.05, 0.5, quiver))


def scythe(chance: Chance) -> Wave:
    edge = metal(chance, 880, 0.2)[: len(s.times(0.4))] * s.swell(0.4, 0.3)
    return layers((0, 1, whoosh(chance, 0.38, 500, 1900, 1200, 400, peak=0.25)), (0, 0.45, edge))


def starlight(chance: Chance) -> Wave:
    return layers((0, 0.6, whoosh(chance, 0.2, 900, 3000)), (0.02, 1, _stars(chance, 0.15, 4)))


def wallop(chance: Chance) -> Wave:
    """A hollow knock, and the ringing in the ears."""
    t = s.times(0.55)
    ringing = np.sin(s.phase_of(1500 + 120 * np.sin(2 * np.pi * 9 * t))) * s.swell(0.55, 0.2)
    return layers(
        (0, 0.6, heave(chance)), (0.08, 1, knock(chance, 210, 0.05)), (0.1, 0.14, ringing)
    )


def wide_sweep(chance: Chance) -> Wave:
    air = whoosh(chance, 0.5, 220, 1100, 1700, 600, 200, peak=0.25)
    return layers((0, 1, air), (0.05, 0.3, metal(chance, 620, 0.14)))


def skewer(chance: Chance) -> Wave:
    pierced = [(0.08 + 0.06 * n, 0.9 - 0.2 * n, thump(chance, 170, 0.02)) for n in range(3)]
    return layers((0, 1, whoosh(chance, 0.28, 500, 2600, 3800, peak=0.35)), *pierced)


def pinning_shot(chance: Chance) -> Wave:
    whistle = np.sin(s.phase_of(s.curve(0.2, 2900, 2000))) * s.swell(0.2, 0.2)
    return layers((0, 1, twang(chance)), (0.01, 0.4, whistle), (0.1, 0.8, shaft(chance)))


def shaft(chance: Chance) -> Wave:
    """An arrow strikes, and quivers."""
    quiver = f.pulses(chance, s.curve(0.3, 46, 38), [(330, 40, 1), (900, 90, 0.5)]) * s.struck(
        0.3, 0.09
    )
    return layers(
        (0, 1, knock(chance, 480)), (0, 0.7, thump(chance, 150, 0.02)), (0.01, 0.6, quiver)
    )


def crack_open(chance: Chance) -> Wave:
    prised = f.creak(chance, 0.3, 120, 40, 700)
    return layers(
        (0, 0.5, pick(chance)),
        (0.08, 1, crunch(chance)),
        (0.08, 0.8, metal(chance, 540, 0.08)),
        (0.16, 0.5, prised),
    )


def great_toll(chance: Chance) -> Wave:
    return layers(
        (0, 0.4, heave(chance)),
        (0.07, 1, _bell(chance, 220, 1.6)),
        (0.07, 0.8, thump(chance, 60, 0.1)),
    )


def lash_in(chance: Chance) -> Wave:
    taut = f.creak(chance, 0.22, 60, 190, 520)
    return layers(
        (0, 1, whip(chance)), (0.12, 0.5, taut), (0.15, 0.5, whoosh(chance, 0.25, 1800, 400))
    )


def harvest(chance: Chance) -> Wave:
    """The cut, and a heartbeat gained."""
    beats = [(at, gain, thump(chance, 62, 0.04)) for at, gain in ((0.3, 0.9), (0.46, 0.65))]
    return layers((0, 1, sickle(chance)), (0.08, 0.6, f.squelch(chance, 0.3, 500, 2400)), *beats)


def fester(chance: Chance) -> Wave:
    return layers((0, 1, fang(chance)), (0.08, 0.8, f.bubbles(chance, 0.55, 22, 300, 1300)))


def flame_wave(chance: Chance) -> Wave:
    surges = [(0.12 * n, 1 - 0.2 * n, f.flame(chance, 0.5, 0.15)) for n in range(3)]
    return layers((0, 0.6, swish(chance)), (0.03, 0.6, thump(chance, 70, 0.07)), *surges)


def lunge(chance: Chance) -> Wave:
    stamp = burst(chance, 0.016, 100, 900)
    return layers(
        (0, 0.9, stamp), (0, 0.6, whoosh(chance, 0.14, 400, 1400)), (0.04, 1, rapier(chance))
    )


def reap(chance: Chance) -> Wave:
    sigh = f.cry(chance, 0.6, (300, 220, 140), s.OO, 0.1, 0.6, 0.2)
    return layers((0, 1, scythe(chance)), (0.08, 0.5, _bell(chance, 147, 0.9)), (0.14, 0.45, sigh))


def comet(chance: Chance) -> Wave:
    falling = np.sin(s.phase_of(s.curve(0.14, 3600, 700))) * s.swell(0.14, 0.7)
    return layers(
        (0, 0.4, falling),
        (0.1, 1, thump(chance, 68, 0.1)),
        (0.1, 0.6, burst(chance, 0.07, 400, 4000)),
        (0.13, 0.6, _stars(chance, 0.5, 10)),
    )


def _bell(chance: Chance, hertz: float, seconds: float) -> Wave:
    dying = s.curve(seconds, 1, 0) ** 2
    return i.bell(chance, hertz, 0)[: len(dying)] * dying


def _stars(chance: Chance, seconds: float, count: int) -> Wave:
    """Notes of the pentatonic scale on D."""

    def one() -> Wave:
        hertz = chance.choice([1175, 1397, 1568, 1760, 2093, 2349, 2794])
        return s.ringing(0.45, ((hertz, 1, 0.09), (2 * hertz, 0.2, 0.04)))

    return f.scatter(chance, seconds, count, one)


WEAPONS = (thrust, twang, pick, maul, whip, sickle, fang, brand, rapier, scythe, starlight, shaft)
SKILLS = (wallop, wide_sweep, skewer, pinning_shot, crack_open, great_toll, lash_in, harvest)
RECIPES = {
    make.__name__: Recipe(make, 2)
    for make in (*WEAPONS, *SKILLS, fester, flame_wave, lunge, reap, comet)
}

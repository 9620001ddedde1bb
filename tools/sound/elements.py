"""Heavy blows announced and landing, and what fire, water, ice and poison do."""

from tools.sound import foley as f
from tools.sound import instruments as i
from tools.sound import signals as s
from tools.sound.arms import heave
from tools.sound.foley import Recipe, burst, debris, metal, thump, whoosh
from tools.sound.signals import Chance, Wave, layers
from tools.sound.skills import shaft, twang


def omen(chance: Chance) -> Wave:
    """The one warning of every heavy attack: two sharp notes, a tritone up, like nothing else."""
    notes = [(at, 1.0, i.anvil(chance, hertz, 0)) for at, hertz in ((0, 587), (0.09, 831))]
    return layers(*notes, (0.02, 0.45, whoosh(chance, 0.4, 400, 900, 2400, peak=0.85)))


def heavy_blunt(chance: Chance) -> Wave:
    return layers(
        (0, 0.55, thump(chance, 55, 0.14)),
        (0, 1, burst(chance, 0.06, 200, 1500)),
        (0.04, 0.55, debris(chance, 0.6, 30, 250, 2000)),
    )


def heavy_blade(chance: Chance) -> Wave:
    return layers(
        (0, 0.8, whoosh(chance, 0.25, 2400, 900, 300, peak=0.12)),
        (0.02, 1, metal(chance, chance.uniform(480, 600), 0.16)),
        (0.02, 0.8, thump(chance, 75, 0.06)),
    )


def heavy_arrow(chance: Chance) -> Wave:
    return layers(
        (0, 0.7, twang(chance)),
        (0, 0.6, whoosh(chance, 0.15, 4500, 1800)),
        (0.08, 1, shaft(chance)),
    )


def heavy_fire(chance: Chance) -> Wave:
    return layers((0, 1, f.flame(chance, 0.85, 0.12)), (0, 0.6, thump(chance, 65, 0.08)))


def heavy_water(chance: Chance) -> Wave:
    return layers((0, 1, f.splash(chance, 0.7)), (0, 0.6, thump(chance, 80, 0.06)))


def heavy_ice(chance: Chance) -> Wave:
    return layers(
        (0, 1, f.shards(chance, 0.5, 24)),
        (0, 0.7, thump(chance, 85, 0.05)),
        (0, 0.4, f.ice_song(chance, 0.4)),
    )


def heavy_mire(chance: Chance) -> Wave:
    splat = f.squelch(chance, 0.4, 1100, 400, 220)
    return layers(
        (0, 1, splat),
        (0, 0.8, thump(chance, 70, 0.06)),
        (0.15, 0.4, f.bubbles(chance, 0.5, 9, 150, 500)),
    )


def blast(chance: Chance) -> Wave:
    return layers(
        (0, 1, burst(chance, 0.11, 60, 1500)),
        (0, 0.6, thump(chance, 48, 0.15)),
        (0.05, 0.5, f.flame(chance, 0.9, 0.1)),
    )


def glance(chance: Chance) -> Wave:
    """A blow skids off a shield."""
    skid = whoosh(chance, 0.2, 2200, 5200, peak=0.15)
    return layers(
        (0, 1, metal(chance, chance.uniform(680, 820), 0.1)),
        (0, 0.7, f.knock(chance, 200, 0.03)),
        (0.02, 0.45, skid),
    )


def shove(chance: Chance) -> Wave:
    return layers(
        (0, 0.6, thump(chance, 100, 0.035)), (0.02, 1, f.grind(chance, 0.25, 900, 400, peak=0.2))
    )


def plunge(chance: Chance) -> Wave:
    """A long way down."""
    landing = s.band(heavy_blunt(chance), 40, 500)
    return layers(
        (0, 1, whoosh(chance, 0.8, 1800, 700, 250, peak=0.15)),
        (0, 0.5, debris(chance, 0.3, 10, 500, 2500)),
        (0.8, 0.5, landing),
    )


def poison(chance: Chance) -> Wave:
    queasy = s.total(
        f.cry(chance, 0.45, (hertz, hertz * 0.8), s.OO, breath=0.02) for hertz in (233, 247)
    )
    return layers((0, 1, f.bubbles(chance, 0.4, 12, 250, 900)), (0, 0.5, queasy))


def burn(chance: Chance) -> Wave:
    return layers((0, 1, f.flame(chance, 0.4)), (0, 0.6, burst(chance, 0.09, 3500, 7500)))


def chill(chance: Chance) -> Wave:
    """Focus draining away."""
    return layers(
        (0, 1, whoosh(chance, 0.5, 4500, 1800, 700, peak=0.15)), (0, 0.5, f.ice_song(chance, 0.5))
    )


def mend(chance: Chance) -> Wave:
    notes = [
        (0.07 * n, 1.0, i.glass(chance, hertz, 0.1)[: s.RATE // 2] * s.curve(0.5, 1, 0))
        for n, hertz in enumerate((587, 784, 880))
    ]
    return layers(*notes, (0, 0.5, whoosh(chance, 0.45, 700, 2800, peak=0.6)))


def blink(chance: Chance) -> Wave:
    return layers(
        (0, 0.7, whoosh(chance, 0.16, 700, 5000, peak=0.9)), (0.15, 1, f.bubble(1400, 0.08))
    )


def throw(chance: Chance) -> Wave:
    return layers((0, 1, heave(chance)), (0.08, 0.6, whoosh(chance, 0.2, 1600, 900)))


def pot(chance: Chance) -> Wave:
    """Clay breaks, and the oil in it catches."""
    sherds = f.scatter(chance, 0.22, 9, lambda: f.knock(chance, chance.uniform(900, 2400), 0.01))
    return layers((0, 1, sherds), (0.05, 0.9, heavy_fire(chance)))


HEAVY = (heavy_blunt, heavy_blade, heavy_arrow, heavy_fire, heavy_water, heavy_ice, heavy_mire)
RECIPES = {
    **{
        make.__name__: Recipe(make, 2)
        for make in (*HEAVY, blast, shove, poison, burn, chill, throw, pot)
    },
    **{make.__name__: Recipe(make) for make in (omen, plunge, mend, blink)},
    "glance": Recipe(glance, 3),
}

"""Weapons: swung, landing and turned aside."""

from tools.sound.foley import Recipe, burst, cry, debris, knock, metal, thump, whoosh
from tools.sound.signals import OH, Chance, Wave, curve, layers, swell


def swish(chance: Chance) -> Wave:
    return whoosh(chance, 0.2, 700, 2600, 1500, 700, peak=0.33)


def heave(chance: Chance) -> Wave:
    return whoosh(chance, 0.32, 250, 900, 500, 220, peak=0.3)


def dodge(chance: Chance) -> Wave:
    return layers(
        (0, 1, whoosh(chance, 0.17, 1100, 500, 350)), (0.1, 0.3, burst(chance, 0.02, 300, 1500))
    )


def spin(chance: Chance) -> Wave:
    return layers((0, 0.8, swish(chance)), (0.1, 1, swish(chance)), (0.12, 0.7, heave(chance)))


def unsheathe(chance: Chance) -> Wave:
    draw = whoosh(chance, 0.12, 2500, 5500, peak=0.7)
    return layers((0, 0.6, draw), (0.06, 0.55, metal(chance, 1900, 0.2)), (0.04, 1, swish(chance)))


def slam(chance: Chance) -> Wave:
    earth = debris(chance, 0.45, 24, 300, 2200)
    return layers((0, 0.3, heave(chance)), (0.07, 1, thump(chance, 58, 0.12)), (0.08, 0.5, earth))


def cut(chance: Chance) -> Wave:
    return layers(
        (0, 0.9, burst(chance, 0.03, 1200, 5000)),
        (0, 0.8, thump(chance, 125, 0.035)),
        (0, 0.3, metal(chance, chance.uniform(1400, 1900), 0.06)),
        (0.015, 0.4, debris(chance, 0.07, 6, 500, 1800)),
    )


def thud(chance: Chance) -> Wave:
    slap = burst(chance, 0.018, 350, 2000)
    return layers((0, 1, thump(chance, 90, 0.055)), (0, 0.7, slap), (0, 0.5, knock(chance, 260)))


def crunch(chance: Chance) -> Wave:
    splinters = debris(chance, 0.13, 16, 600, 4000)
    return layers(
        (0, 1, splinters), (0, 0.6, thump(chance, 140, 0.03)), (0, 0.6, knock(chance, 700))
    )


def guard(chance: Chance) -> Wave:
    leather = whoosh(chance, 0.13, 400, 1200)
    return layers(
        (0, 0.6, leather), (0.07, 0.6, knock(chance, 300)), (0.07, 0.4, metal(chance, 900, 0.04))
    )


def block(chance: Chance) -> Wave:
    rim = metal(chance, chance.uniform(430, 560), 0.11)
    return layers(
        (0, 1, rim), (0, 0.7, knock(chance, 230, 0.035)), (0, 0.5, thump(chance, 110, 0.04))
    )


def parry(chance: Chance) -> Wave:
    return layers(
        (0, 1, metal(chance, 1175, 0.3)),
        (0, 0.5, metal(chance, 780, 0.12)),
        (0.01, 0.3, whoosh(chance, 0.2, 3000, 6000, peak=0.1)),
    )


def guard_break(chance: Chance) -> Wave:
    return layers(
        (0, 1, metal(chance, 290, 0.2)),
        (0, 0.8, crunch(chance)),
        (0.13, 0.45, metal(chance, 230, 0.12)),
        (0, 0.7, thump(chance, 70, 0.08)),
    )


def windup(chance: Chance) -> Wave:
    """A clink that is heard at once, and then a blade drawn back, rising to the blow."""
    scrape = whoosh(chance, 0.5, 900, 1500, 3800, peak=0.85)
    ring = metal(chance, 1300, 0.4)[: len(scrape)] * swell(0.5, 0.85)
    return layers((0, 1, metal(chance, 950, 0.05)), (0.02, 0.8, scrape), (0.02, 0.5, ring))


def windup_heavy(chance: Chance) -> Wave:
    effort = cry(chance, 0.8, (60, 75, 120), OH, rough=0.8, peak=0.8)
    air = whoosh(chance, 0.8, 200, 500, 1800, peak=0.85) * curve(0.8, 0.5, 1)
    return layers((0, 0.9, metal(chance, 330, 0.12)), (0.02, 1, effort), (0.02, 0.6, air))


RECIPES = {
    **{make.__name__: Recipe(make, 3) for make in (swish, cut, thud, crunch, block)},
    **{make.__name__: Recipe(make, 2) for make in (heave, dodge, spin, slam, guard, windup)},
    **{make.__name__: Recipe(make) for make in (unsheathe, parry, guard_break, windup_heavy)},
}

"""Footsteps, things handled, traps and falling stone."""

from tools.sound import foley as f
from tools.sound.foley import Recipe, burst, debris, knock, metal, thump, whoosh
from tools.sound.signals import Chance, Wave, layers, noise, struck, swell


def step_grass(chance: Chance) -> Wave:
    blades = whoosh(chance, 0.13, 1500, 2800, 1800, peak=0.25)
    return layers((0, 1, burst(chance, 0.018, 90, 450)), (0.005, 0.4, blades))


def step_stone(chance: Chance) -> Wave:
    return layers(
        (0, 1, burst(chance, 0.012, 120, 900)),
        (0, 0.45, knock(chance, chance.uniform(280, 380), 0.009)),
        (chance.uniform(0.04, 0.06), 0.3, burst(chance, 0.012, 800, 3500)),
    )


def step_gravel(chance: Chance) -> Wave:
    return layers(
        (0, 0.9, burst(chance, 0.018, 90, 500)), (0, 0.8, debris(chance, 0.13, 16, 900, 4000))
    )


def step_water(chance: Chance) -> Wave:
    drops = f.scatter(chance, 0.2, 9, lambda: f.bubble(chance.uniform(450, 1500), 0.05))
    return layers((0, 1, whoosh(chance, 0.2, 700, 2400, 1400, peak=0.15)), (0.03, 0.7, drops))


def drink(chance: Chance) -> Wave:
    gulps = [
        (0.1 + 0.13 * n, 1.0, f.bubble(chance.uniform(190, 230) + 35 * n, 0.12)) for n in range(3)
    ]
    return layers((0, 0.6, f.bubble(620, 0.04)), (0, 0.25, metal(chance, 2350, 0.06)), *gulps)


def take(chance: Chance) -> Wave:
    return layers(
        (0, 0.7, whoosh(chance, 0.16, 900, 3500, peak=0.7)), (0.11, 1, metal(chance, 1250, 0.08))
    )


def drop(chance: Chance) -> Wave:
    bounces = [
        (at, gain, metal(chance, 720, 0.06)) for at, gain in ((0, 1), (0.11, 0.5), (0.18, 0.25))
    ]
    return layers((0, 0.6, thump(chance, 130, 0.025)), *bounces)


def coins(chance: Chance) -> Wave:
    return f.scatter(chance, 0.35, 10, lambda: metal(chance, chance.uniform(2200, 3400), 0.06))


def chest(chance: Chance) -> Wave:
    return layers(
        (0, 0.7, metal(chance, 640, 0.03)),
        (0.04, 0.8, f.creak(chance, 0.4, 50, 130, 420)),
        (0.42, 1, knock(chance, 160, 0.04)),
    )


def panel(chance: Chance) -> Wave:
    return layers(
        (0, 1, knock(chance, 1250, 0.008)),
        (0.01, 0.35, whoosh(chance, 0.1, 500, 300)),
        (0.09, 1, knock(chance, 420, 0.025)),
        (0.09, 0.5, metal(chance, 1500, 0.04)),
    )


def dart(chance: Chance) -> Wave:
    return layers(
        (0, 1, knock(chance, 520)), (0, 0.8, whoosh(chance, 0.2, 4500, 2600, 1700, peak=0.1))
    )


def spikes(chance: Chance) -> Wave:
    return layers(
        (0, 0.7, whoosh(chance, 0.08, 1800, 5000, peak=0.7)),
        (0.05, 1, metal(chance, 1050, 0.09)),
        (0.05, 0.6, thump(chance, 140, 0.025)),
    )


def pendulum(chance: Chance) -> Wave:
    return layers(
        (0, 1, whoosh(chance, 0.55, 160, 560, 330, 150)),
        (0, 0.2, f.creak(chance, 0.3, 70, 40, 600)),
    )


def roll(chance: Chance) -> Wave:
    """Each swells into the next."""
    grit = debris(chance, 0.7, 20, 300, 1200)
    return layers((0, 1, noise(chance, 0.95, 60, 260) * swell(0.95)), (0.15, 0.25, grit))


def stone(chance: Chance) -> Wave:
    return layers(
        (0, 1, thump(chance, 65, 0.08)),
        (0, 0.8, burst(chance, 0.03, 300, 2800)),
        (0.03, 0.5, debris(chance, 0.55, 26, 400, 3200)),
    )


def crack(chance: Chance) -> Wave:
    return layers(
        (0, 1, debris(chance, 0.12, 9, 700, 3800)),
        (0.02, 0.55, f.creak(chance, 0.7, 55, 18, 170)),
        (0.3, 0.6, debris(chance, 0.08, 5, 500, 2500)),
        (0.35, 0.25, debris(chance, 0.7, 36, 1800, 5000)),
    )


def collapse(chance: Chance) -> Wave:
    rumble = noise(chance, 1.9, 45, 240) * struck(1.9, 0.45, 0.03)
    blocks = f.scatter(chance, 0.8, 7, lambda: stone(chance))
    return layers((0, 0.8, rumble), (0, 1, blocks), (0.2, 0.25, debris(chance, 1.4, 50, 600, 3500)))


RECIPES = {
    **{make.__name__: Recipe(make, 4, 0.2) for make in (step_grass, step_gravel, step_water)},
    "step_stone": Recipe(step_stone, 4),
    **{make.__name__: Recipe(make) for make in (drink, take, drop, chest, panel)},
    **{
        make.__name__: Recipe(make, 2)
        for make in (coins, dart, spikes, pendulum, roll, stone, crack, collapse)
    },
}

"""The Journey's grounds, doors and supplies, and the marks of its progress."""

from tools.sound import foley as f
from tools.sound import instruments as i
from tools.sound import signals as s
from tools.sound.foley import Recipe, burst, debris, knock, metal, thump, whoosh
from tools.sound.notation import Score
from tools.sound.signals import Chance, Wave, layers
from tools.sound.surroundings import stone


def step_planks(chance: Chance) -> Wave:
    board = knock(chance, chance.uniform(150, 200), 0.028)
    return layers(
        (0, 1, board), (0.03, 0.15, f.creak(chance, 0.14, 70, 110, chance.uniform(450, 700)))
    )


def step_reeds(chance: Chance) -> Wave:
    stalks = whoosh(chance, 0.26, 2200, 4200, 2600, peak=0.3)
    return layers(
        (0, 0.6, burst(chance, 0.018, 90, 450)),
        (0, 1, stalks),
        (0.03, 0.4, debris(chance, 0.18, 6, 2000, 5000)),
    )


def step_mire(chance: Chance) -> Wave:
    return layers(
        (0, 0.7, burst(chance, 0.02, 80, 350)), (0.01, 1, f.squelch(chance, 0.24, 350, 500, 1100))
    )


def step_ash(chance: Chance) -> Wave:
    return layers(
        (0, 1, burst(chance, 0.028, 120, 800)), (0.01, 0.35, debris(chance, 0.14, 9, 2200, 5500))
    )


def step_snow(chance: Chance) -> Wave:
    squeak = f.pulses(chance, s.curve(0.16, 170, 90), [(chance.uniform(900, 1300), 350, 1)])
    packing = f.grind(chance, 0.16, 1500, 700)
    return layers(
        (0, 0.7, burst(chance, 0.022, 80, 350)), (0, 1, packing), (0, 0.6, squeak * s.swell(0.16))
    )


def gate(chance: Chance) -> Wave:
    """A bar drawn, a chain run out, and iron swinging to its stop."""
    return layers(
        (0, 0.8, metal(chance, 380, 0.06)),
        (0.1, 0.5, f.links(chance, 0.6, 24)),
        (0.2, 0.7, f.creak(chance, 0.7, 160, 330, 760)),
        (0.9, 1, metal(chance, 190, 0.16)),
    )


def wall_break(chance: Chance) -> Wave:
    blocks = f.scatter(chance, 0.45, 4, lambda: stone(chance))
    return layers(
        (0, 0.8, debris(chance, 0.1, 9, 700, 3800)),
        (0.04, 1, blocks),
        (0.3, 0.25, whoosh(chance, 0.9, 3000, 1200, peak=0.2)),
    )


def fog(chance: Chance) -> Wave:
    voices = s.total(i.hum(chance, hertz, 0.6) for hertz in (147, 156, 220))
    return layers((0, 1, whoosh(chance, 1.5, 250, 1400, 2400, 500, peak=0.35)), (0, 0.6, voices))


def door(chance: Chance) -> Wave:
    slab = f.grind(chance, 1.2, 240, 420, 330, peak=0.5)
    return layers((0, 0.6, knock(chance, 240, 0.03)), (0.05, 0.9, slab), (1.1, 0.6, stone(chance)))


def locked(chance: Chance) -> Wave:
    tries = [
        (at, 1.0, s.total([metal(chance, 310, 0.035), knock(chance, 170, 0.025)]))
        for at in (0, 0.15)
    ]
    return layers(*tries, (0.02, 0.4, f.links(chance, 0.25, 7)))


def page(chance: Chance) -> Wave:
    return layers(
        (0, 1, whoosh(chance, 0.2, 1500, 3600, peak=0.6)),
        (0.1, 0.5, debris(chance, 0.12, 6, 1800, 5000)),
    )


def chew(chance: Chance) -> Wave:
    return layers(*((0.15 * n, 1 - 0.2 * n, f.squelch(chance, 0.11, 1500, 700)) for n in range(3)))


def dew(chance: Chance) -> Wave:
    drops = [
        (0.06 + 0.08 * n, 0.7, i.music_box(chance, hertz, 0))
        for n, hertz in enumerate((1175, 1760, 2349))
    ]
    return layers((0, 1, f.bubble(700, 0.08)), *drops)[: s.RATE] * s.curve(1, 1, 0)


def whet(chance: Chance) -> Wave:
    strokes = [(0.2 * n, 0.8, whoosh(chance, 0.18, 2200, 4800, peak=0.7)) for n in range(2)]
    return layers(*strokes, (0.36, 1, metal(chance, 2100, 0.14)))


def forge(chance: Chance) -> Wave:
    """Three blows of the hammer, and the quench."""
    blows = [
        (0.2 * n, 0.7 + 0.15 * n, i.anvil(chance, hertz, 0))
        for n, hertz in enumerate((880, 880, 1175))
    ]
    return layers(*blows, (0.65, 0.4, whoosh(chance, 0.7, 5000, 3200, peak=0.1)))


def travel(chance: Chance) -> Wave:
    score = Score(chance, 120, 4, 1)
    score.play(i.harp, "D3:0.125 A3 D4 E4 A4 D5 E5 A5 D6", 0.4)
    score.play(i.glass, "-:0.5 D5+A5:0.6", 0.2)
    return layers(
        (0, 1, score.in_hall(1.6, 0.5)), (0, 0.4, whoosh(chance, 1.1, 300, 3500, 1500, peak=0.5))
    )


def level_up(chance: Chance) -> Wave:
    score = Score(chance, 150, 4, 1)
    score.play(i.horn, "A3:0.33 D4 E4 A4:1.4", 0.45)
    score.play(i.celesta, "A4:0.33 D5 E5 A5+D6", 0.4)
    score.play(i.drum, "-:1 D2", 0.35)
    return score.in_hall(1.5, 0.4)


def trait(chance: Chance) -> Wave:
    score = Score(chance, 150, 4, 1)
    score.play(i.pizzicato, "D3:0.4 A3", 0.6)
    score.play(i.music_box, "D5:0.4 A5+E6", 0.4)
    return score.in_hall(0.9, 0.3)


def keepsake(chance: Chance) -> Wave:
    score = Score(chance, 130, 4, 1)
    score.play(i.music_box, "A5:0.33 B5 D6 F#6", 0.5)
    score.play(i.harp, "D4+A4:1 F#5", 0.3)
    return score.in_hall(1.4, 0.4)


def secret(chance: Chance) -> Wave:
    score = Score(chance, 150, 4, 1)
    score.play(i.celesta, "Bb4:0.33 D5 E5 A5", 0.5)
    return score.in_hall(1.4, 0.5)


def seal(chance: Chance) -> Wave:
    """A bell for each of the three, under a chord that opens upwards."""
    score = Score(chance, 100, 4, 1)
    score.play(i.bell, "D4:0.66 A4 D5", 0.4)
    score.play(i.choir, "Bb3+D4+F4:1.3 A3+D4+F#4+A4:2", 0.18)
    score.play(i.organ, "Bb2:1.3 D3:2", 0.12)
    dying = s.curve(4.5, 1, 1, 0.5, 0)
    return score.in_hall(2.4, 0.5)[: len(dying)] * dying


def boss_felled(chance: Chance) -> Wave:
    """The ground shakes, and after a breath the brass climbs into the major."""
    score = Score(chance, 96, 4, 2)
    score.play(i.drum, "D2:1.5 Bb1:1 C2 D2", 0.7)
    score.play(i.trombone, "-:1.5 Bb2+F3+D4:1 C3+G3+E4 D3+A3+F#4:2.2", 0.22)
    score.play(i.choir, "-:3.5 D4+A4+D5:2.2", 0.2)
    score.play(i.cymbal, "A6:3.5 A6", 0.1)
    return layers((0, 0.9, thump(chance, 44, 0.25)), (0, 1, score.in_hall(2.4, 0.5)))


STEPS = (step_planks, step_reeds, step_mire, step_ash, step_snow)
RECIPES = {
    **{make.__name__: Recipe(make, 4, 0.2) for make in STEPS},
    **{make.__name__: Recipe(make, room=1.0) for make in (gate, wall_break, fog, door)},
    **{make.__name__: Recipe(make) for make in (locked, chew, dew, whet, forge)},
    **{
        make.__name__: Recipe(make, room=0)
        for make in (travel, level_up, trait, keepsake, secret, seal, boss_felled)
    },
    "page": Recipe(page, 2, 0.2),
}

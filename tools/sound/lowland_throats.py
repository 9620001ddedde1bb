"""The throats of the creatures that only an Expedition meets in Limgrave and Sallowmere."""

import numpy as np

from tools.sound import foley as f
from tools.sound import signals as s
from tools.sound.signals import AH, EH, OH, OO, Chance, Wave, layers
from tools.sound.throats import Saying, beating, cry


def goose(chance: Chance, say: Saying) -> Wave:
    """A honk through the nose, which cracks upwards half way."""
    nasal = [(900, 110, 1), (1750, 140, 0.9), (2700, 220, 0.5)]
    cracked = say._replace(tune=[step * leap for step in say.tune for leap in (0.8, 1.2)])
    return cry(chance, cracked, 330, nasal, rough=0.35, breath=0.1)


def poacher(chance: Chance, say: Saying) -> Wave:
    """He whistles like a bird, over a grunt behind his scarf."""
    whistle = np.sin(s.phase_of(say.contour(chance.uniform(1650, 1800)))) * beating(say, 9)
    grunt = s.band(cry(chance, say, 125, EH, rough=0.4, breath=0.1), 80, 900)
    return layers((0, 0.45, say.shaped(whistle)), (0, 1, grunt))


def quillback(chance: Chance, say: Saying) -> Wave:
    """It huffs, and its quills rattle."""
    huffs = say.shaped(s.swept(chance, say.contour(1400), 0.5) * beating(say, 8) ** 3)
    return layers((0, 1, huffs), (0, 0.7, f.rattle(chance, say.seconds, 16)))


def scarecrow(chance: Chance, say: Saying) -> Wave:
    """Wind in a hollow gourd, dry straw and a creaking pole."""
    hoot = say.shaped(s.swept(chance, say.contour(380), 0.06))
    straw = f.debris(chance, say.seconds, 30, 2500, 7000)
    return layers(
        (0, 1, hoot), (0, 0.4, straw), (0, 0.4, f.creak(chance, say.seconds, 25, 60, 700))
    )


def eel(chance: Chance, say: Saying) -> Wave:
    """A hum that spits like a spark."""
    hum = s.harmonics(say.contour(chance.uniform(115, 125)), lambda hertz: hertz**-0.3, chance)
    spitting = np.abs(s.drift(chance, say.seconds, 45))
    return say.shaped(s.band(hum, 900, 6000) * spitting)


def nixie(chance: Chance, say: Saying) -> Wave:
    """A high laugh, among drops of water."""
    laugh = cry(chance, say, 740, EH, rough=0, breath=0.1) * (0.1 + beating(say, 10))
    return layers((0, 1, laugh), (0, 0.6, f.bubbles(chance, say.seconds, 8, 900, 2200)))


def bladder(chance: Chance, say: Saying) -> Wave:
    """Gas that escapes through a slack neck."""
    flutter = 1 + 0.15 * np.tanh(s.drift(chance, say.seconds, 14))
    lips = f.pulses(chance, say.contour(135) * flutter, [(560, 260, 1), (1500, 500, 0.4)])
    return layers((0, 1, say.shaped(lips)), (0, 0.3, f.whoosh(chance, say.seconds, 2600, 1400)))


def cutter(chance: Chance, say: Saying) -> Wave:
    """A groan that a noose has narrowed, and a boot pulled out of peat."""
    groan = cry(chance, say, 72, OO, rough=0.9, breath=0.1)
    return layers((0, 1, groan), (0, 0.55, f.squelch(chance, say.seconds, *say.pitches(330))))


def bees(chance: Chance, say: Saying) -> Wave:
    """Many wings, no two of them in tune."""
    wings = (
        s.harmonics(say.contour(chance.uniform(205, 265)), lambda hertz: 1 / hertz, chance)
        for _ in range(5)
    )
    return say.shaped(s.band(s.total(wings), 200, 3500))


def orchard_bear(chance: Chance, say: Saying) -> Wave:
    """A bellow, which stirs the bees in his crown."""
    bellow = cry(chance, say, 92, AH, rough=1, breath=0.1) * (0.6 + beating(say, 26))
    return layers((0, 1, bellow), (0.05, 0.25, bees(chance, say)))


def old_gullet(chance: Chance, say: Saying) -> Wave:
    """A drain that empties, under the creak of the ferry's planks."""
    drain = cry(chance, say, 55, OH, rough=0.4, breath=0.1) * (0.2 + beating(say, 8))
    gulps = f.bubbles(chance, say.seconds, 7, 90, 240)
    return layers(
        (0, 1, drain), (0, 0.9, gulps), (0, 0.3, f.creak(chance, say.seconds, 18, 40, 420))
    )

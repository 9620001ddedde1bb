"""The throats of the creatures that only an Expedition meets in Cinderfell and the Pale Reach."""

import numpy as np

from tools.sound import foley as f
from tools.sound import signals as s
from tools.sound.signals import AH, EH, OH, OO, Chance, Wave, layers
from tools.sound.throats import Saying, beating, cry


def hog(chance: Chance, say: Saying) -> Wave:
    """A snort, with a rush of air through the nozzle."""
    snort = say.shaped(f.pulses(chance, say.contour(58), [(480, 60, 1), (1500, 200, 0.6)]))
    return layers((0, 1, snort), (0, 0.7, say.shaped(s.swept(chance, say.contour(1100), 0.6))))


def brander(chance: Chance, say: Saying) -> Wave:
    """A growl inside a hood, while the iron sizzles."""
    growl = s.band(cry(chance, say, 104, AH, rough=0.7), 70, 800)
    sizzle = say.shaped(s.noise(chance, say.seconds, 4200, 7500))
    return layers((0, 1, growl), (0, 0.3, sizzle))


def hodman(chance: Chance, say: Saying) -> Wave:
    """A hoot from a clay jar, and the clink of his load."""
    jar = cry(chance, say, 215, [(430, 45, 1), (1290, 90, 0.3)], rough=0.15, breath=0.5)
    clinks = [(say.seconds * share, 0.7, f.knock(chance, 950, 0.02)) for share in (0.1, 0.45, 0.6)]
    return layers((0, 1, jar), *clinks)


def seal(chance: Chance, say: Saying) -> Wave:
    barks = max(1, round(say.seconds / 0.2))
    bark = cry(chance, say, 265, [(640, 90, 1), (1050, 120, 0.9), (2300, 250, 0.2)], rough=0.65)
    return bark * beating(say, barks / say.seconds) ** 0.6


def sawyer(chance: Chance, say: Saying) -> Wave:
    """His saw rasps to and fro, and its blade sings."""
    rasp = f.pulses(chance, say.contour(120), [(2100, 350, 1), (3900, 500, 0.6)]) * beating(say, 6)
    blade = np.sin(s.phase_of(say.contour(690)))
    return layers((0, 1, say.shaped(rasp)), (0, 0.35, say.shaped(blade)))


def owl(chance: Chance, say: Saying) -> Wave:
    level = say._replace(tune=[step**0.4 for step in say.tune])
    return cry(chance, level, 375, OO, rough=0, breath=0.12) * beating(say, 2 / say.seconds)


def fox(chance: Chance, say: Saying) -> Wave:
    """A thin yelp, with a shimmer an octave and a fifth above it."""
    shimmer = np.sin(s.phase_of(say.contour(2460))) * beating(say, 19)
    return layers((0, 1, cry(chance, say, 820, EH, rough=0.3)), (0.04, 0.25, say.shaped(shimmer)))


def alphorn(chance: Chance, say: Saying) -> Wave:
    """The horn has only its own overtones, so each pitch falls on the nearest of them."""
    notes = np.round(say.contour(232) / 58) * 58
    horn = say.shaped(s.harmonics(notes, lambda hertz: 1 / (1 + (hertz / 600) ** 2), chance))
    return layers((0, 1, horn), (0.22, 0.25, horn))


def snowman(chance: Chance, say: Saying) -> Wave:
    """Packed snow that squeaks, over a muffled groan."""
    squeak = say.shaped(f.pulses(chance, say.contour(36), [(1250, 160, 1), (2600, 400, 0.5)]))
    return layers((0, 0.8, squeak), (0, 1, cry(chance, say, 70, OO, rough=0.2, breath=0.5)))


def lodeback(chance: Chance, say: Saying) -> Wave:
    """A hiss over a hum, at which all the iron on its back rattles."""
    hum = say.shaped(s.harmonics(say.contour(52), lambda hertz: hertz**-0.7, chance))
    hiss = say.shaped(s.swept(chance, say.contour(1700), 0.5))
    iron = f.links(chance, say.seconds, 9)
    return layers((0, 1, s.band(hum, 50, 1200)), (0, 0.4, hiss), (0, 0.6, iron))


def glass_queen(chance: Chance, say: Saying) -> Wave:
    """A polite laugh, which sets a wine glass ringing."""
    laugh = cry(chance, say, 520, OH, rough=0.05, breath=0.1) * (0.25 + beating(say, 6.5))
    glass = s.ringing(say.seconds + 0.3, ((1865, 1, 0.25), (1872, 0.7, 0.3), (4310, 0.3, 0.1)))
    return layers((0, 1, laugh), (0.05, 0.35, glass))

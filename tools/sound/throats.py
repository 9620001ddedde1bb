"""How each of the Journey's creatures makes a noise, whatever it has to say."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.sound import foley as f
from tools.sound import instruments as i
from tools.sound import signals as s
from tools.sound.signals import AH, EH, OH, OO, Chance, Formant, Wave, layers


class Saying(NamedTuple):
    seconds: float
    tune: Sequence[float]  # of the throat's own pitch
    peak: float  # the share of its length at which it is loudest
    takes: int

    def pitches(self, hertz: float) -> list[float]:
        return [hertz * step for step in self.tune]

    def contour(self, hertz: float) -> Wave:
        return s.curve(self.seconds, *self.pitches(hertz))

    def shaped(self, wave: Wave) -> Wave:
        return wave * s.swell(self.seconds, self.peak)


def soldier(chance: Chance, say: Saying) -> Wave:
    return cry(chance, say, 150, EH, rough=0.3, breath=0.2)


def pale(chance: Chance, say: Saying) -> Wave:
    """Little but breath, in a closed helm."""
    return _in_helm(cry(chance, say, 115, OH, rough=0.2, breath=0.7), 310)


def slime(chance: Chance, say: Saying) -> Wave:
    wobble = 1 + 0.25 * np.sin(2 * np.pi * chance.uniform(11, 15) * s.times(say.seconds))
    jelly = say.shaped(np.sin(s.phase_of(say.contour(190) * wobble)))
    return layers((0, 0.7, jelly), (0, 1, f.squelch(chance, say.seconds, *say.pitches(520))))


def toad(chance: Chance, say: Saying) -> Wave:
    return say.shaped(f.pulses(chance, say.contour(42), [(310, 28, 1), (780, 70, 0.5)]))


def mantis(chance: Chance, say: Saying) -> Wave:
    """A leg sawn against a wing."""
    file = f.pulses(chance, say.contour(170), [(3300, 260, 1), (5200, 400, 0.5)])
    return say.shaped(np.tanh(0.6 * s.unit(file)) * beating(say, 16))


def witch(chance: Chance, say: Saying) -> Wave:
    pinched = [(750, 130, 1), (2100, 220, 0.8), (3100, 300, 0.4)]
    return cry(chance, say, 360, pinched, rough=0.45) * (0.15 + beating(say, 7.5))


def leech(chance: Chance, say: Saying) -> Wave:
    return f.squelch(chance, say.seconds, *say.pitches(1700))


def fungus(chance: Chance, say: Saying) -> Wave:
    """A cork drawn, and a wheeze of spores."""
    wheeze = say.shaped(s.swept(chance, say.contour(750), 0.3) * (0.2 + beating(say, 5)))
    return layers((0, 1, f.bubble(say.pitches(240)[0], 0.07)), (0.02, 0.7, wheeze))


def wisp(chance: Chance, say: Saying) -> Wave:
    quaver = 1 + 0.04 * np.sin(2 * np.pi * chance.uniform(8, 11) * s.times(say.seconds))
    phase = s.phase_of(say.contour(chance.uniform(1050, 1150)) * quaver)
    return say.shaped(np.sin(phase) + 0.5 * np.sin(1.5 * phase))


def coal(chance: Chance, say: Saying) -> Wave:
    """Sap whistling out of a burning log."""
    whistle = cry(chance, say, 1250, [(1900, 700, 1)], rough=0.5, breath=0.1)
    return layers((0, 0.7, whistle), (0, 1, f.debris(chance, say.seconds, 14, 1500, 5500)))


def beetle(chance: Chance, say: Saying) -> Wave:
    wings = s.harmonics(say.contour(chance.uniform(88, 98)), lambda hertz: hertz**-0.5, chance)
    return say.shaped(s.band(wings, 200, 1900) * (0.5 + beating(say, 23)))


def priest(chance: Chance, say: Saying) -> Wave:
    """He chants in fifths with himself."""
    drawn_out = say._replace(tune=[step**0.35 for step in say.tune], seconds=1.3 * say.seconds)
    chant = [
        (0, gain, cry(chance, drawn_out, at, OH, 0, 0.03)) for at, gain in ((110, 1), (165, 0.6))
    ]
    return layers(*chant)


def golem(chance: Chance, say: Saying) -> Wave:
    stones = f.grind(chance, say.seconds, *say.pitches(210), peak=say.peak)
    return layers((0, 1, stones), (0, 0.5, cry(chance, say, 48, OO, rough=0.8)))


def crow(chance: Chance, say: Saying) -> Wave:
    caw = cry(chance, say, 470, [(1350, 220, 1), (2000, 300, 0.6)], rough=1, breath=0.2)
    return caw * beating(say, max(1, round(say.seconds / 0.28)) / say.seconds) ** 0.3


def coffer(chance: Chance, say: Saying) -> Wave:
    """A hinge for a throat, and a lid for jaws."""
    hinge = say.shaped(
        f.pulses(chance, say.contour(95), [(430, 25, 1), (990, 45, 0.7), (1700, 80, 0.4)])
    )
    snaps = [(say.seconds * share, 1.0, f.knock(chance, 190, 0.025)) for share in (0.55, 0.9)]
    return layers((0, 0.8, hinge), *snaps)


def pilferer(chance: Chance, say: Saying) -> Wave:
    """A snigger behind the hand."""
    through_teeth = [(320, 90, 0.6), (2400, 260, 1), (3300, 300, 0.6)]
    return cry(chance, say, 290, through_teeth, rough=0.2, breath=0.5) * beating(say, 11)


def salamander(chance: Chance, say: Saying) -> Wave:
    hiss = say.shaped(s.swept(chance, say.contour(3200), 0.4))
    return layers(
        (0, 1, hiss), (0, 0.55, say.shaped(f.pulses(chance, say.contour(30), [(520, 90, 1)])))
    )


def troll(chance: Chance, say: Saying) -> Wave:
    slow = say._replace(seconds=1.35 * say.seconds)
    return cry(chance, slow, 82, [(420, 90, 1), (760, 120, 0.7), (1900, 250, 0.12)], rough=0.55)


def rime(chance: Chance, say: Saying) -> Wave:
    """Wind that has almost become a word."""
    slow = say._replace(seconds=1.3 * say.seconds)
    whisper = s.total(s.swept(chance, slow.contour(hertz), 0.12) for hertz in (880, 2500))
    return layers((0, 1, slow.shaped(whisper)), (0, 0.3, cry(chance, slow, 620, OO, 0, 0.1)))


def crystal(chance: Chance, say: Saying) -> Wave:
    """It can only ring, so its tune is struck note by note."""
    apart, size = say.seconds / len(say.tune) / 1.5, chance.uniform(1300, 1400)
    modes = ((1, 1, 0.16), (1.007, 0.6, 0.2), (2.32, 0.5, 0.08), (4.25, 0.2, 0.04))
    return s.total(
        s.after(
            n * apart,
            s.ringing(0.7, ((hertz * ratio, gain, decay) for ratio, gain, decay in modes)),
        )
        for n, hertz in enumerate(say.pitches(size))
    )


def widow(chance: Chance, say: Saying) -> Wave:
    """Sobbing, each sob caught on an indrawn breath."""
    slow = say._replace(seconds=1.4 * say.seconds)
    return cry(chance, slow, 410, OH, rough=0.1, breath=0.3) * (0.1 + beating(slow, 4.2) ** 2)


def siren(chance: Chance, say: Saying) -> Wave:
    """A sung note, and its echo off the water."""
    sung = cry(chance, say, 620, AH, rough=0, breath=0.02)
    return layers((0, 1, sung), (0.14, 0.45, sung), (0.28, 0.2, sung))


def drowned(chance: Chance, say: Saying) -> Wave:
    """Plainsong through a throat full of water."""
    gargled = cry(chance, say, 98, OH, rough=0.2) * (0.25 + beating(say, 17))
    return layers((0, 1, gargled), (0, 0.6, f.bubbles(chance, say.seconds, 12, 250, 800)))


def toll_knight(chance: Chance, say: Saying) -> Wave:
    """A deep voice in rusted iron. His bell stirs whenever he does."""
    voice = _in_helm(cry(chance, say, 78, AH, rough=0.6, breath=0.25), 190)
    bell = i.bell(chance, 294, 0)[: len(s.times(say.seconds + 0.4))]
    return layers((0, 1, voice), (0.03, 0.4, bell * s.curve(say.seconds + 0.4, 1, 0.5, 0)))


def mire_mother(chance: Chance, say: Saying) -> Wave:
    """An old woman's laugh, from the bottom of a toad."""
    belly = say.shaped(f.pulses(chance, say.contour(27), [(170, 20, 1), (460, 50, 0.7)]))
    laugh = cry(chance, say, 205, AH, rough=0.6) * (0.2 + beating(say, 5.5))
    return layers(
        (0, 1, belly), (0, 0.7, laugh), (0, 0.3, f.bubbles(chance, say.seconds, 6, 150, 400))
    )


def kiln_colossus(chance: Chance, say: Saying) -> Wave:
    """A flue that sounds like an organ pipe when the fire draws."""
    flue = cry(chance, say, 58, [(240, 60, 1), (620, 120, 0.6)], rough=0.15, breath=0.4)
    fire = f.flame(chance, say.seconds, say.peak)
    return layers((0, 1, flue), (0, 0.7, fire), (0, 0.5, f.metal(chance, 210, 0.07)))


def winter_hart(chance: Chance, say: Saying) -> Wave:
    """A stag's bugle: a whistle above a groan."""
    whistle = cry(chance, say, 760, [(950, 400, 1), (2100, 400, 0.3)], rough=0.05, breath=0.04)
    return layers((0, 1, whistle), (0, 0.7, cry(chance, say, 125, OH, rough=0.5)))


def cry(
    chance: Chance,
    say: Saying,
    hertz: float,
    vowel: Sequence[Formant],
    rough: float,
    breath: float = 0.15,
) -> Wave:
    return f.cry(chance, say.seconds, say.pitches(hertz), vowel, rough, breath, say.peak)


def beating(say: Saying, hertz: float) -> Wave:
    """From nought to one and back, so many times a second."""
    return np.sin(np.pi * hertz * s.times(say.seconds)) ** 2


def _in_helm(wave: Wave, hertz: float) -> Wave:
    return s.total(s.after(n / hertz, wave * (-0.7) ** n) for n in range(9))

"""The players. Each takes a pitch in hertz and how long the note is held."""

from collections.abc import Callable, Sequence

import numpy as np

from tools.sound import signals as s
from tools.sound.signals import Chance, Wave

Instrument = Callable[[Chance, float, float], Wave]

# The resonances of a wooden body, which give bowed strings their colour.
BODY = [(220, 120, 0.9), (470, 170, 1.0), (1050, 300, 0.55), (2300, 600, 0.4)]
BELL = [(0.5, 0.45, 1.0), (1, 1, 0.8), (1.002, 0.5, 0.7), (1.189, 0.4, 0.5), (1.5, 0.2, 0.4)]
BELL += [(2, 0.6, 0.4), (2.51, 0.14, 0.2), (3.01, 0.25, 0.17), (4.07, 0.12, 0.1)]
SKIN = [(1, 1, 1.0), (1.5, 0.55, 0.6), (1.98, 0.4, 0.45), (2.44, 0.25, 0.3), (2.9, 0.15, 0.2)]
STOPS = [(0.5, 0.45), (1, 1), (2, 0.7), (3, 0.4), (4, 0.4), (6, 0.2), (8, 0.16)]


def harp(chance: Chance, hertz: float, seconds: float) -> Wave:
    """A string plucked off its middle. High partials die first, and nothing damps it."""
    lasts, place = 0.95 * (220 / hertz) ** 0.45, chance.uniform(0.2, 0.27)
    string = s.ringing(
        min(5 * lasts, 4.5),
        (
            (hertz * n * (1 + 4e-5 * n * n), np.sin(np.pi * n * place) / n**1.45, lasts / n**0.8)
            for n in range(1, 15)
        ),
    )
    finger = s.noise(chance, 0.06, 150, 1400) * s.struck(0.06, 0.008)
    softened = string * np.minimum(1, np.arange(len(string)) / (0.004 * s.RATE))
    return s.total([softened * 1.6, finger * 0.06])


def celesta(chance: Chance, hertz: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.7), (1.0015, 0.3, 0.9), (2, 0.16, 0.3), (4.01, 0.12, 0.11), (6.9, 0.04, 0.04)]
    return s.ringing(3.5, ((hertz * ratio, gain, decay) for ratio, gain, decay in modes))


def bell(chance: Chance, hertz: float, seconds: float) -> Wave:
    """A church bell, with its hum below and its minor third."""
    return 0.7 * s.ringing(7, ((hertz * ratio, gain, 1.7 * decay) for ratio, gain, decay in BELL))


def drum(chance: Chance, hertz: float, seconds: float) -> Wave:
    """A kettle drum. Its skin is sharp at first."""
    phase = s.phase_of(hertz * (1 + 0.25 * np.exp(-s.times(1.4) / 0.025)))
    skin = s.total(
        np.sin(phase * n) * gain * s.struck(1.4, 0.26 * decay) for n, gain, decay in SKIN
    )
    return s.total([skin, 0.3 * s.noise(chance, 0.2, 150, 1500) * s.struck(0.2, 0.025)])


def tabor(chance: Chance, hertz: float, seconds: float) -> Wave:
    skin = s.ringing(0.3, ((hertz * n, gain, 0.05 * decay) for n, gain, decay in SKIN))
    return skin + 0.35 * s.noise(chance, 0.3, 900, 4500) * s.struck(0.3, 0.03)


def strings(chance: Chance, hertz: float, seconds: float) -> Wave:
    """A muted section, swelling."""
    envelope = s.held(seconds, min(0.9, seconds / 2), 1.1)
    return _section(chance, hertz, envelope, lambda f: _bowed(f) / (1 + (f / 2200) ** 2), 4)


def spiccato(chance: Chance, hertz: float, seconds: float) -> Wave:
    return 1.6 * _section(chance, hertz, s.struck(0.5, 0.09, 0.012), _bowed, 3)


def choir(chance: Chance, hertz: float, seconds: float) -> Wave:
    envelope = s.held(seconds, min(0.7, seconds / 2), 0.9)
    return _section(chance, hertz, envelope, lambda f: s.resonances(f, s.AH) / f, 5)


def hum(chance: Chance, hertz: float, seconds: float) -> Wave:
    envelope = s.held(seconds, min(1.2, seconds / 2), 1.2)
    return _section(chance, hertz, envelope, lambda f: s.resonances(f, s.OO) / f**0.7, 5)


def bass(chance: Chance, hertz: float, seconds: float) -> Wave:
    """One player, because a section would beat at this depth."""
    envelope = s.held(seconds, min(0.3, seconds / 3), 0.6)
    pitch = _wavering(chance, hertz, len(envelope), 0.001)
    return s.harmonics(pitch, lambda f: 1 / f / (1 + (f / 600) ** 2), chance) * envelope


def cello(chance: Chance, hertz: float, seconds: float) -> Wave:
    envelope = _phrased(seconds, 0.13, 0.3)
    pitch = _wavering(chance, hertz, len(envelope), 0.007)
    tone = _brightening(chance, pitch, envelope, _bowed, 1300)
    return tone + 0.008 * s.noise(chance, len(envelope) / s.RATE, 1500, 4500) * envelope


def horn(chance: Chance, hertz: float, seconds: float) -> Wave:
    envelope = _phrased(seconds, 0.07, 0.22)
    pitch = _wavering(chance, hertz, len(envelope), 0.0015)
    pitch *= 1 - 0.015 * np.exp(-np.arange(len(pitch)) / (0.035 * s.RATE))  # the lip finds the note
    return _brightening(chance, pitch, envelope, lambda f: 1 / (1 + (f / 750) ** 2.6), 650)


def flute(chance: Chance, hertz: float, seconds: float) -> Wave:
    envelope = _phrased(seconds, 0.08, 0.2)
    length = len(envelope) / s.RATE
    pitch = _wavering(chance, hertz, len(envelope), 0.004)
    tone = s.harmonics(pitch, lambda f: (hertz / f) ** 2.4, chance)
    breath = s.noise(chance, length, hertz, 4 * hertz) * (0.025 + 0.15 * s.struck(length, 0.06))
    return (tone * (1 + 8 * (pitch / hertz - 1)) + breath) * envelope


def clarinet(chance: Chance, hertz: float, seconds: float) -> Wave:
    """A stopped pipe, which has hardly any even harmonics."""

    def hollow(f: Wave) -> Wave:
        odd = np.arange(1, len(f) + 1) % 2
        return (0.07 + odd) / f / (1 + (f / 2400) ** 3)

    envelope = _phrased(seconds, 0.05, 0.14)
    pitch = _wavering(chance, hertz, len(envelope), 0.002)
    return _brightening(chance, pitch, envelope, hollow, 2.2 * hertz)


def bassoon(chance: Chance, hertz: float, seconds: float) -> Wave:
    return _reed(chance, hertz, seconds, [(480, 170, 1), (1150, 220, 0.3)], 0.003)


def shawm(chance: Chance, hertz: float, seconds: float) -> Wave:
    nasal = [(400, 250, 0.7), (1150, 260, 1), (2700, 450, 0.4)]
    return _reed(chance, hertz, seconds, nasal, 0.006)


def trombone(chance: Chance, hertz: float, seconds: float) -> Wave:
    envelope = _phrased(seconds, 0.05, 0.16)
    pitch = _wavering(chance, hertz, len(envelope), 0.001)
    pitch *= 1 - 0.03 * np.exp(-np.arange(len(pitch)) / (0.03 * s.RATE))
    return _brightening(chance, pitch, envelope, lambda f: 1 / (1 + (f / 900) ** 1.9), 600)


def hurdy_gurdy(chance: Chance, hertz: float, seconds: float) -> Wave:
    """A drone that pulses as the wheel turns."""
    envelope = s.held(seconds, 0.4, 0.6)
    wheel = 1 + 0.2 * np.sin(2 * np.pi * 1.43 * s.times(seconds + 0.6))
    pitch = _wavering(chance, hertz, len(envelope), 0)
    return s.harmonics(pitch, lambda f: f**0.3 * _bowed(f), chance) * envelope * wheel


def organ(chance: Chance, hertz: float, seconds: float) -> Wave:
    envelope = s.held(seconds, 0.03, 0.12)
    phase = 2 * np.pi * hertz * s.times(seconds + 0.12)
    pipes = (
        gain * np.sin(phase * rank * chance.normal(1, 0.0006) + chance.uniform(0, 2 * np.pi))
        for rank, gain in STOPS
        if rank * hertz < 6000
    )
    return s.unit(s.total(pipes)) * envelope


def soprano(chance: Chance, hertz: float, seconds: float) -> Wave:
    """One voice without words. A singer tunes her vowel to the note."""
    envelope = _phrased(seconds, 0.2, 0.35)
    pitch = _wavering(chance, hertz, len(envelope), 0.011)
    vowel = [(hertz, 150, 1), (1150, 200, 0.3), (2900, 300, 0.1)]
    tone = s.harmonics(pitch, lambda f: s.resonances(f, vowel) / f**0.5, chance)
    return (tone + 0.015 * s.noise(chance, seconds + 0.35, 2000, 4000)) * envelope


def glass(chance: Chance, hertz: float, seconds: float) -> Wave:
    """A wet finger on a rim: almost pure, and slowly beating."""
    phase = 2 * np.pi * s.times(seconds + 1.2)
    partials = (
        (hertz, 1),
        (hertz + chance.uniform(2, 3), 0.3),
        (2 * hertz, 0.14),
        (3 * hertz, 0.05),
    )
    tone = s.total(gain * np.sin(phase * at) for at, gain in partials)
    return 1.3 * tone * s.held(seconds, min(0.25, seconds / 2), 1.2)


def music_box(chance: Chance, hertz: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.45), (2, 0.1, 0.2), (6.27, 0.3, 0.05)]
    return s.ringing(2.2, ((hertz * ratio, gain, decay) for ratio, gain, decay in modes))


def marimba(chance: Chance, hertz: float, seconds: float) -> Wave:
    lasts = 0.3 * (220 / hertz) ** 0.5
    modes = [(1, 1.6, 1), (4, 0.6, 0.25), (9.9, 0.15, 0.08)]
    return s.ringing(5 * lasts, ((hertz * n, gain, lasts * decay) for n, gain, decay in modes))


def pizzicato(chance: Chance, hertz: float, seconds: float) -> Wave:
    return 1.3 * s.ringing(1.6, ((hertz * n, 1 / n**1.2, 0.36 / n**0.7) for n in range(1, 12)))


def oud(chance: Chance, hertz: float, seconds: float) -> Wave:
    """Two strings to a note, plucked near the bridge. Mixed phases keep its attack from spiking."""
    place, signs = chance.uniform(0.1, 0.14), chance.choice([-1, 1], 15)
    modes = (
        (hertz * n * tuning, signs[n] * np.sin(np.pi * n * place) / n**1.1, 0.38 / n**0.6)
        for tuning in (0.9988, 1.0012)
        for n in range(1, 15)
    )
    return 0.9 * s.ringing(1.5, modes)


def anvil(chance: Chance, hertz: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.22), (2, 0.4, 0.1), (2.76, 0.6, 0.09), (4.1, 0.35, 0.05), (5.4, 0.3, 0.03)]
    iron = s.ringing(1.1, ((hertz * ratio, gain, decay) for ratio, gain, decay in modes))
    return s.total([iron, 0.4 * s.noise(chance, 0.05, 1200, 6000) * s.struck(0.05, 0.005)])


def cymbal(chance: Chance, hertz: float, seconds: float) -> Wave:
    """It has no pitch: `hertz` is where its wash begins."""
    return s.noise(chance, 2.4, hertz, 6500) * s.struck(2.4, 0.5, 0.004)


def _reed(
    chance: Chance, hertz: float, seconds: float, body: Sequence[s.Formant], vibrato: float
) -> Wave:
    envelope = _phrased(seconds, 0.035, 0.1)
    pitch = _wavering(chance, hertz, len(envelope), vibrato)
    return s.harmonics(pitch, lambda f: s.resonances(f, body) / f**0.4, chance) * envelope


def _bowed(hertz: Wave) -> Wave:
    return (0.12 + s.resonances(hertz, BODY)) / hertz / (1 + (hertz / 4200) ** 4)


def _phrased(seconds: float, attack: float, release: float) -> Wave:
    """A long note blooms and then thins, as a bow or a breath runs out."""
    envelope = s.held(seconds, min(attack, seconds / 2), release)
    return envelope * s.curve(seconds + release, 0.8, 1, 0.92, 0.7)


def _wavering(chance: Chance, hertz: float, frames: int, depth: float) -> Wave:
    """Vibrato that sets in after the note has begun, and is never quite regular."""
    seconds = frames / s.RATE
    speed = chance.uniform(4.7, 5.7) + s.curve(seconds, *chance.normal(0, 0.25, 4))
    vibrato = depth * np.sin(s.phase_of(speed) + chance.uniform(0, 2 * np.pi))
    wander = s.curve(seconds, *chance.normal(0, 0.0009, 2 + int(3 * seconds)))
    return hertz * (1 + vibrato * np.clip(s.times(seconds) / 0.5 - 0.3, 0, 1) + wander)


def _section(
    chance: Chance, hertz: float, envelope: Wave, colour: Callable[[Wave], Wave], players: int
) -> Wave:
    voices = (
        s.harmonics(_wavering(chance, hertz * tuning, len(envelope), 0.004), colour, chance)
        for tuning in 1 + np.linspace(-0.003, 0.003, players)
    )
    return s.unit(s.total(voices)) * envelope


def _brightening(
    chance: Chance, pitch: Wave, envelope: Wave, colour: Callable[[Wave], Wave], edge: float
) -> Wave:
    """The harmonics above `edge` come in only as the note grows loud."""
    tone = s.harmonics(pitch, colour, chance)
    dark = s.band(tone, 20, edge)
    return (dark + (tone - dark) * envelope**2) * envelope

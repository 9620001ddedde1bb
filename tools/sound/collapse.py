"""The collapse: its warning, its fall from far and near, and the music of its coming."""

from collections.abc import Callable

from tools.sound import foley as f
from tools.sound import instruments as i
from tools.sound import signals as s
from tools.sound.foley import Recipe, burst, debris, thump
from tools.sound.music import BASS, UPPER, chords
from tools.sound.notation import Score, broken, sustained
from tools.sound.signals import Chance, Wave, layers


def _rumble(chance: Chance, seconds: float, highest: float, peak: float) -> Wave:
    """Low noise that heaves unevenly."""
    heaving = 1 + 0.35 * s.drift(chance, seconds, 9)
    return s.noise(chance, seconds, 50, highest) * heaving * s.swell(seconds, peak)


def _boulders(chance: Chance, seconds: float, count: int) -> Wave:
    return f.scatter(chance, seconds, count, lambda: thump(chance, chance.uniform(55, 120), 0.08))


def land_cracks(chance: Chance) -> Wave:
    """Rock splits three times, each lower than the last, and then groans."""
    splits = ((0, 1, 900), (0.13, 0.8, 650), (0.31, 0.9, 420))
    return layers(
        *((at, peak, burst(chance, 0.025, hertz, 5 * hertz)) for at, peak, hertz in splits),
        (0.3, 0.6, thump(chance, 58, 0.12)),
        (0.3, 0.5, f.creak(chance, 0.9, 46, 17, 380)),
        (0.1, 0.4, _rumble(chance, 1.4, 260, 0.3)),
        (0.4, 0.25, debris(chance, 0.9, 22, 1200, 4500)),
    )


def land_falls_far(chance: Chance) -> Wave:
    """Distance leaves only the thunder of it, and some grit that shakes loose nearby."""
    return layers(
        (0, 1, _rumble(chance, 2.6, 520, 0.18)),
        (0.05, 0.7, _boulders(chance, 1.6, 7)),
        (0.1, 0.55, f.grind(chance, 1.8, 620, 420, 300, peak=0.2)),
        (0.5, 0.12, debris(chance, 1.2, 12, 1000, 3000)),
    )


def land_falls_near(chance: Chance) -> Wave:
    """It snaps, hangs for as long as the slabs are seen to, and then roars away downwards."""
    return layers(
        (0, 1, burst(chance, 0.04, 400, 5000)),
        (0, 0.8, thump(chance, 52, 0.16)),
        (0.05, 0.5, f.grind(chance, 0.6, 500, 900, peak=0.7)),
        (0.3, 0.9, _rumble(chance, 3.0, 420, 0.15)),
        (0.35, 0.7, f.whoosh(chance, 2.2, 1800, 700, 320, 180, peak=0.15)),
        (0.4, 0.8, _boulders(chance, 1.9, 14)),
        (0.35, 0.5, debris(chance, 2.3, 90, 500, 4500)),
    )


def collapse(chance: Chance) -> Wave:
    """A bar that is one beat short, over a bass that only goes down. A bell counts the bars."""
    score = Score(chance, tempo=168, beats_a_bar=7, bars=16)
    harmony = chords("Dm C Bb Am Gm F Gm Asus " * 2)
    score.play(i.spiccato, broken(harmony, "12132132132121", 0.5), 0.42)
    score.play(i.bass, sustained(harmony, BASS, 7), 0.2)
    score.play(i.drum, "D2:2 D2 A1:1.5 A1 | D2:2 D2 A1:1 A1 A1 | " * 8, 0.55)
    score.play(i.tabor, "-:1 A3:2 A3 A3:1 A3:0.5 A3 | " * 16, 0.3)
    score.play(i.bell, "D4:14 | Bb3 | G3 | A3 | " * 2, 0.36)
    sinking = """D4:2 A4:5 | G4:4 E4:3 | F4:4 D4:3 | E4:4 C4:3 |
                 D4:4 Bb3:3 | C4:4 A3:3 | Bb3:2 A3 G3:3 | A3:7 |"""
    score.play(i.trombone, sinking, 0.4)
    score.play(i.choir, sinking, 0.4, bar=8, octave=1)
    score.play(i.horn, sinking, 0.26, bar=8)
    score.play(i.strings, sustained(chords("Dm C Bb Am Gm F Gm Asus"), UPPER, 7), 0.1, bar=8)
    return score.as_loop(2.4, 0.42)


PIECES: dict[str, Callable[[Chance], Wave]] = {"collapse": collapse}
RECIPES = {
    make.__name__: Recipe(make, room=0.9) for make in (land_cracks, land_falls_far, land_falls_near)
}

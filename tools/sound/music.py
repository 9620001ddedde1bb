"""Five pieces in D minor, all grown from one theme, so that any two can cross-fade.

The theme leaps a fifth and sinks back by steps. Its brightest moment is the B natural over
G major in the sixth bar. A chord is written from the bass up, in five voices.
"""

from collections.abc import Callable

from tools.sound import instruments as i
from tools.sound.notation import Score, broken, sustained
from tools.sound.signals import Chance, Wave

CHORDS = {
    "Dm": "D2+D3+A3+D4+F4",
    "Dm9": "D2+D3+A3+E4+F4",
    "D5": "D2+D3+A3+D4+A4",
    "Eb/D": "D2+Eb3+Bb3+Eb4+G4",
    "Eb": "Eb2+Eb3+Bb3+Eb4+G4",
    "F": "F2+F3+A3+C4+F4",
    "G": "G2+D3+B3+D4+G4",
    "Gm": "G2+D3+Bb3+D4+G4",
    "Am": "A2+E3+A3+C4+E4",
    "Asus": "A2+E3+A3+D4+E4",
    "A": "A2+E3+A3+C#4+E4",
    "Bb": "Bb2+F3+Bb3+D4+F4",
    "Bb7": "Bb2+F3+A3+D4+F4",
    "C": "C2+E3+G3+C4+E4",
    "C/E": "E2+E3+G3+C4+G4",
    "C/G": "G2+E3+G3+C4+E4",
    "C/Bb": "Bb2+E3+G3+C4+E4",
    "Cm": "C2+Eb3+G3+C4+Eb4",
    "D": "D2+D3+A3+D4+F#4",
    "Em": "E2+E3+B3+E4+G4",
    "F#m": "F#2+F#3+A3+C#4+F#4",
    "Bm": "B2+F#3+B3+D4+F#4",
}
BASS, MIDDLE, UPPER = slice(0, 1), slice(1, 4), slice(2, 5)


def chords(names: str) -> str:
    return " ".join(CHORDS[name] for name in names.split())


THEME = """D4:1 A4:2 | G4:1.5 F4:0.5 D4:1 | F4:1 G4 A4 | E4:3 |
           D4:1 A4:2 | B4:1.5 A4:0.5 G4:1 | F4:1.5 G4:0.5 F4:1 | E4:3 |"""
THEME_CHORDS = chords("Dm Bb F C Dm G Bb7 Asus")
ANSWER = """F4:1 D5:2 | C5:1.5 Bb4:0.5 A4:1 | Bb4:1 A4 G4 | A4:2 F4:1 |
            G4:1 Bb4:1.5 A4:0.5 | F4:2 D4:1 | E4:1.5 F4:0.5 E4:1 | D4:3 |"""
ANSWER_CHORDS = chords("Bb F Gm Dm Gm Bb7 Am Dm")
# In the relative major: the light on the far hills.
MEADOW = """A4:1.5 G4:0.5 A4:1 | C5:2 G4:1 | F4:1 A4 D5 | D5:1.5 C5:0.5 Bb4:1 |
            A4:2 C5:1 | Bb4:1.5 A4:0.5 G4:1 | F4:1 G4 A4 | E4:2 -:1 |"""
MEADOW_CHORDS = chords("F C/E Dm Bb F Gm Bb7 Am")


def title(chance: Chance) -> Wave:
    """The theme on a cello, then its answer sung."""
    score = Score(chance, tempo=60, beats_a_bar=3, bars=18)
    opening = chords("Dm9 Dm9")
    harmony = f"{opening} {THEME_CHORDS} {ANSWER_CHORDS}"
    score.play(i.harp, broken(harmony, "123432", 0.5), 0.42)
    score.play(i.bass, sustained(harmony, BASS, 3), 0.2)
    score.play(i.bell, "D4:3", 0.35)
    score.play(i.hum, sustained(f"{opening} {THEME_CHORDS}", UPPER, 3), 0.07)
    score.play(i.cello, THEME, 0.55, bar=2)
    score.play(i.strings, sustained(ANSWER_CHORDS, MIDDLE, 3), 0.13, bar=10)
    score.play(i.choir, ANSWER, 0.42, bar=10)
    score.play(i.horn, ANSWER, 0.26, bar=10, octave=-1)
    score.play(i.celesta, "-:1 A5 G5 | -:9 | -:1 D6 A5 |", 0.3, bar=5)
    score.play(i.drum, "Bb1:3 | -:18 | D2:3 |", 0.25, bar=10)
    return score.as_loop(3.6, 0.6)


def overworld(chance: Chance) -> Wave:
    """A harp on the road alone, a flute with the theme, the meadow, and a far horn's answer."""
    score = Score(chance, tempo=60, beats_a_bar=3, bars=32)
    road = chords("Dm9 Bb7 F C Dm9 G Bb7 Am")
    score.play(i.harp, broken(road, "1234--", 0.5), 0.5)
    score.play(i.celesta, "-:2 A5:1 | -:3 | -:2 C6:1 | G5:3 | -:2 A5:1 | B5:3 | A5 | E5 |", 0.34)
    score.play(i.hum, sustained(road, slice(1, 3), 3), 0.07)
    score.play(i.harp, broken(THEME_CHORDS, "123-43", 0.5), 0.42, bar=8)
    score.play(i.flute, THEME, 0.3, bar=8, octave=1)
    score.play(i.strings, sustained(THEME_CHORDS, slice(1, 3), 3), 0.09, bar=8)
    score.play(i.harp, broken(MEADOW_CHORDS, "123432", 0.5), 0.4, bar=16)
    score.play(i.cello, MEADOW, 0.44, bar=16)
    score.play(i.strings, sustained(MEADOW_CHORDS, MIDDLE, 3), 0.1, bar=16)
    score.play(i.flute, "F5:3 | G5:2 Bb5:1 | D6:3 | C6:2 A5:1 |", 0.13, bar=20)
    score.play(i.harp, broken(ANSWER_CHORDS, "13-4-2", 0.5), 0.42, bar=24)
    score.play(i.horn, ANSWER, 0.36, bar=24, octave=-1)
    score.play(i.hum, sustained(ANSWER_CHORDS, slice(3, 5), 3), 0.08, bar=24)
    later = f"{THEME_CHORDS} {MEADOW_CHORDS} {ANSWER_CHORDS}"
    score.play(i.harp, sustained(road, BASS, 3), 0.3)
    score.play(i.bass, sustained(later, BASS, 3), 0.15, bar=8)
    return score.as_loop(3.0, 0.55)


def catacomb(chance: Chance) -> Wave:
    """The theme half remembered over a drone, with its second step flattened."""
    score = Score(chance, tempo=48, beats_a_bar=4, bars=12)
    harmony = chords("D5 Eb/D Dm Gm Dm Bb7 Gm Eb Dm9 Eb/D Gm Asus")
    score.play(i.bass, sustained(harmony, BASS, 4), 0.2)
    score.play(i.hum, sustained(harmony, MIDDLE, 4), 0.11)
    score.play(i.bell, "D3:16 | D3 | D3:12 | A2:4 |", 0.5)
    score.play(i.celesta, "-:1 D5 A5:2 | G5:1.5 F5:0.5 Eb5:2 | D5:4 | -:2 Bb4:1 G4 |", 0.65)
    lament = "D3:1 A3:3 | G3:1.5 F3:0.5 D3:2 | G3:1 A3 Bb3:2 | G3:1.5 F3:0.5 Eb3:2 | D3:3"
    score.play(i.cello, lament, 0.42, bar=4)
    score.play(i.harp, broken(chords("Dm9 Eb/D Gm Asus"), "-23-4-3-", 0.5), 0.36, bar=8)
    score.play(i.choir, "-:2 A4 | Bb4:3 G4:1 | G4:2 F4 | E4:4 |", 0.2, bar=8)
    return score.as_loop(5.0, 0.85)


def tower(chance: Chance) -> Wave:
    """A clock that will not stop, over a bass that climbs a stair."""
    score = Score(chance, tempo=90, beats_a_bar=4, bars=20)
    stair = chords("Dm C/E F Gm Am Bb C Asus")
    harmony = f"{chords('D5 D5 Eb/D D5')} {stair} {THEME_CHORDS}"
    score.play(i.harp, broken(harmony, "13231324", 0.5), 0.36)
    score.play(i.bass, sustained(harmony, BASS, 4), 0.17)
    score.play(i.tabor, "A4:1 D4 " * 40, 0.22)
    score.play(i.drum, "D2:0.5 D2:7.5 " * 2, 0.4)
    score.play(i.bell, "D4:16 | -:32 | D4:16 |", 0.35)
    climb = """D4:3 A3:1 | E4:3 C4:1 | F4:3 C4:1 | G4:2 F4:1 G4 |
               A4:3 E4:1 | Bb4:3 F4:1 | C5:2 G4 | A4:4 |"""
    score.play(i.cello, climb, 0.36, bar=4)
    score.play(i.strings, sustained(stair, slice(1, 3), 4), 0.1, bar=4)
    broadened = """D4:1 A4:3 | G4:2 F4:1 D4 | F4:2 G4:1 A4 | E4:4 |
                   D4:1 A4:3 | B4:2 A4:1 G4 | F4:2 G4:1 F4 | E4:4 |"""
    score.play(i.choir, broadened, 0.34, bar=12)
    score.play(i.celesta, broadened, 0.24, bar=12, octave=1)
    score.play(i.spiccato, broken(THEME_CHORDS, "1-11-1-2", 0.5), 0.34, bar=12)
    return score.as_loop(3.2, 0.55)


def fight(chance: Chance) -> Wave:
    """Drums and bouncing bows in threes and twos, under the theme as a horn call."""
    score = Score(chance, tempo=120, beats_a_bar=4, bars=24)
    circling = chords("Dm Dm Bb C Dm Dm Eb A")
    call, answer = chords("Dm Bb F C Dm G Bb A"), chords("Bb F Gm Dm Gm Bb A Dm")
    harmony = f"{circling} {call} {answer}"
    score.play(i.spiccato, broken(harmony, "11211232", 0.5), 0.5)
    score.play(i.bass, broken(harmony, "00", 2), 0.17)
    score.play(i.drum, ("D2:1.5 D2 A1:1 | " * 3 + "D2:1.5 D2 A1:0.5 A1 | ") * 6, 0.65)
    score.play(i.tabor, "-:1 A3 -:0.5 A3 A3 A3:0.25 A3 | -:1 A3 -:1 A3:0.5 A3 | " * 12, 0.45)
    score.play(i.cello, "D4:1.5 A4:2.5 | -:4 | D4:1.5 Bb4:2.5 | G4:4 |", 0.3)
    score.play(i.cello, "D4:1.5 A4:2.5 | -:2 F4:1 A4 | Bb4:1.5 G4:2.5 | A4:4 |", 0.34, bar=4)
    horn_call = """D4:1.5 A4:2.5 | G4:1.5 F4 D4:1 | F4:1.5 G4 A4:1 | E4:4 |
                   D4:1.5 A4:2.5 | B4:1.5 A4 G4:1 | F4:1.5 G4 F4:1 | E4:4 |"""
    score.play(i.horn, horn_call, 0.45, bar=8)
    score.play(i.horn, horn_call, 0.22, bar=8, octave=-1)
    sung = """F4:1.5 D5:2.5 | C5:1.5 Bb4 A4:1 | Bb4:1.5 A4 G4:1 | A4:3 F4:1 |
              G4:1.5 Bb4 A4:1 | F4:3 D4:1 | E4:1.5 F4 E4:1 | D4:4 |"""
    score.play(i.choir, sung, 0.42, bar=16)
    score.play(i.cello, sung, 0.26, bar=16, octave=-1)
    score.play(i.strings, sustained(f"{call} {answer}", UPPER, 4), 0.09, bar=8)
    score.play(i.bell, "D4:32 | D4:32 |", 0.3)
    return score.as_loop(2.2, 0.4)


PIECES: dict[str, Callable[[Chance], Wave]] = {
    piece.__name__: piece for piece in (title, overworld, catacomb, tower, fight)
}

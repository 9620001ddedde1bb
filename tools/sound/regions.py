"""The Journey's further regions, each with its own mode, metre and players, and its ending.

The modes are near enough to D minor for the fight music to cross-fade with them.
"""

from collections.abc import Callable

from tools.sound import instruments as i
from tools.sound.music import ANSWER, BASS, MIDDLE, THEME, UPPER, chords
from tools.sound.notation import Score, broken, sustained
from tools.sound.signals import Chance, Wave


def sallowmere(chance: Chance) -> Wave:
    """G Dorian, limping in five: a clarinet wades, and a marimba drips."""
    score = Score(chance, tempo=88, beats_a_bar=5, bars=24)
    wading = """D4:1.5 Bb3:0.5 G3:1 D4:2 | E4:1.5 D4:0.5 C4:1 E4:2 | D4:1 F4 G4 F4:1.5 D4:0.5 |
                E4:3 -:2 | F4:1.5 D4:0.5 Bb3:1 F4:2 | A4:1.5 G4:0.5 F4:1 C4:2 |
                D4:1 E4 F4 E4:1.5 A3:0.5 | G3:3 -:2 |"""
    fireflies = """D5:2 C5:1 Bb4 F4 | G4:2 E4:1 G4 C5 | A4:1.5 G4:0.5 F4:1 D4:2 | E4:3 -:1 A4 |
                   D5:2 C5:1 Bb4 D5 | E5:2 D5:1 C5 G4 | A4:1.5 G4:0.5 E4:1 C4:2 | D4:4 -:1 |"""
    still, low = chords("Gm C/G Gm C/G"), chords("Gm C/G Gm C/G Bb F Dm Gm")
    high = chords("Bb C Dm Am Bb C Am Dm")
    harmony = f"{still} {low} {high} {still}"
    score.play(i.marimba, broken(f"{still} {low}", "2-34-32-4-", 0.5), 0.3)
    score.play(i.marimba, broken(f"{high} {still}", "2342342-43", 0.5), 0.26, bar=12)
    score.play(i.pizzicato, broken(harmony, "0--1-", 1), 0.42)
    score.play(i.hum, sustained(harmony, slice(1, 4), 5), 0.06)
    score.play(i.marimba, "-:3.5 D6:0.5 G5:1 | -:3 E5:0.5 G5 E6:1 | -:5 | -:4 C6:1 |", 0.2)
    score.play(i.clarinet, wading, 0.46, bar=4)
    score.play(i.clarinet, fireflies, 0.36, bar=12)
    under = (
        "Bb2:3 D3:2 | E3:3 C3:2 | D3:3 F3:2 | A3:2 G3:1 E3:2 | F3:3 D3:2 | C3:3 E3:2 | A2:5 | D3 |"
    )
    score.play(i.bassoon, under, 0.2, bar=12)
    score.play(
        i.bassoon,
        "D3:1.5 Bb2:0.5 G2:1 D3:2 | E3:4 -:1 | D3:1 F3 G3 F3:1.5 D3:0.5 | E3:3",
        0.34,
        bar=20,
    )
    score.play(i.tabor, "-:2 G3:1 -:1.5 D4:0.5 | " * 16, 0.12, bar=4)
    return score.as_loop(2.8, 0.6)


def cinderfell(chance: Chance) -> Wave:
    """D Phrygian with a sharp third, in seven: a forge song on oud and shawm, over anvils."""
    score = Score(chance, tempo=200, beats_a_bar=7, bars=40)
    forge = """D4:2 Eb4:1 F#4 G4:2 F#4:1 | F#4:1 G4 A4:2 A4:3 | Bb4:2 A4:1 G4 F#4:2 G4:1 | A4:7 |
               C5:2 Bb4:1 A4 G4:3 | Bb4:1 A4 G4:2 Eb4:3 | G4:1 F#4 Eb4:2 C4:2 Eb4:1 | D4:7 |"""
    furnace = """G3:4 Bb3:3 | D4:4 C4:2 Bb3:1 | C4:4 Eb4:3 | D4:7 |
                 Eb4:4 D4:2 C4:1 | Bb3:4 G3:3 | C4:2 Bb3 G3:2 Eb3:1 | F#3:4 D3:3 |"""
    ash, song = chords("D D Eb/D D"), chords("D D Gm D Cm Eb Cm D")
    deep = chords("Gm Gm Cm Gm Cm Eb Cm D")
    harmony = f"{ash} {song} {song} {deep} {song} {ash}"
    score.play(i.hurdy_gurdy, "D3:14 " * 20, 0.07)
    score.play(i.bass, sustained(harmony, BASS, 7), 0.15)
    score.play(i.drum, "D2:4 A1:3 | D2:7 | " * 20, 0.3)
    score.play(i.tabor, "-:2 A3:1 D4 -:1 A3 D4 | -:2 A3:2 A3:1 D4 D4 | " * 12, 0.2, bar=12)
    score.play(i.anvil, "-:4 D6:3 | -:4 A5:2 A5:1 | " * 2, 0.17)
    score.play(i.anvil, "-:4 D6:3 | -:4 G5:2 G5:1 | " * 4, 0.17, bar=20)
    score.play(i.anvil, "-:4 D6:3 | -:7 | " * 2, 0.15, bar=36)
    score.play(i.oud, broken(ash, "1-2-321", 1), 0.4)
    score.play(i.oud, forge, 0.5, bar=4)
    score.play(i.oud, broken(song, "1-1-2--", 1), 0.2, bar=4)
    score.play(i.oud, broken(f"{song} {deep} {song} {ash}", "1-23432", 1), 0.32, bar=12)
    score.play(i.shawm, forge, 0.25, bar=12)
    score.play(i.trombone, furnace, 0.34, bar=20)
    score.play(i.shawm, forge, 0.25, bar=28)
    score.play(i.trombone, forge, 0.2, bar=28, octave=-1)
    return score.as_loop(2.4, 0.45)


def pale_reach(chance: Chance) -> Wave:
    """B flat Lydian, hardly moving: glasses, a music box for the snow, and one far voice."""
    score = Score(chance, tempo=58, beats_a_bar=4, bars=20)
    frost = """F5:2 E5:1 D5 | E5:3 C5:1 | D5:1 F5 A5:2 | G5:3 -:1 |
               A5:2 G5:1 F5 | E5:2 C5 | D5:1.5 E5:0.5 G5:1 E5 | D5:3 -:1 |"""
    pilgrim = """A4:2 D5 | E5:1.5 D5:0.5 C5:2 | C5:1 A4 F5:2 | E5:3 -:1 |
                 D5:2 F5:1 G5 | A5:2 E5 | G5:1.5 E5:0.5 C5:1 E5 | F5:3 -:1 |"""
    snow = chords("Bb7 C/Bb")
    first, second = (
        chords("Bb7 C/Bb Bb7 C/Bb Dm9 Am C/Bb Bb7"),
        chords("Dm9 Am F C/Bb Bb7 Am C/Bb Bb7"),
    )
    harmony = f"{snow} {first} {second} {snow}"
    score.play(i.music_box, broken(snow, "4-3-24-3", 0.5), 0.34, octave=2)
    score.play(i.music_box, broken(first, "-4-3--2-", 0.5), 0.2, bar=2, octave=2)
    score.play(i.music_box, broken(second, "14324-3-", 0.5), 0.22, bar=10, octave=1)
    score.play(i.music_box, broken(snow, "4-3-2-3-", 0.5), 0.32, bar=18, octave=2)
    score.play(i.strings, sustained(harmony, UPPER, 4), 0.075)
    score.play(i.bass, sustained(harmony, BASS, 4), 0.11)
    score.play(i.glass, frost, 0.25, bar=2)
    score.play(i.soprano, pilgrim, 0.3, bar=10)
    score.play(i.glass, sustained(f"{second} {snow}", slice(3, 4), 4), 0.07, bar=10, octave=1)
    return score.as_loop(5.5, 0.9)


def ending(chance: Chance) -> Wave:
    """The theme in the major at last. Each region's player has two bars, and then all sing."""
    score = Score(chance, tempo=66, beats_a_bar=3, bars=28)
    theme, answer = (
        line.replace("F4", "F#4").replace("Bb4", "B4").replace("C5", "C#5")
        for line in (THEME, ANSWER)
    )
    dawn, lit = chords("D G"), chords("D G D A Bm G D Asus")
    home = chords("Bm F#m G D Em Bm A D")
    harmony = f"{dawn} {lit} {lit} {home} {chords('G D')}"
    score.play(i.harp, broken(harmony, "123432", 0.5), 0.38)
    score.play(i.bass, sustained(harmony, BASS, 3), 0.17)
    score.play(i.hum, sustained(f"{dawn} {lit}", UPPER, 3), 0.06)
    score.play(i.celesta, "D5:1 A5:2 | B5:1 D6:2 |", 0.3)
    bars = theme.split("|")
    players = ((i.flute, 0.3, 1), (i.clarinet, 0.4, 0), (i.shawm, 0.26, 0), (i.glass, 0.26, 1))
    for turn, (player, gain, octave) in enumerate(players):
        score.play(player, "|".join(bars[2 * turn : 2 * turn + 2]), gain, 2 + 2 * turn, octave)
    score.play(i.strings, sustained(f"{lit} {home} {chords('G D')}", MIDDLE, 3), 0.12, bar=10)
    score.play(i.cello, theme, 0.42, bar=10)
    score.play(i.horn, f"{theme} {answer}", 0.26, bar=10, octave=-1)
    score.play(i.choir, answer, 0.42, bar=18)
    score.play(
        i.soprano, "D5:3 | F#5 | G5 | F#5 | E5:2 G5:1 | F#5:3 | E5:2 C#5:1 | D5:3 |", 0.16, bar=18
    )
    score.play(i.drum, "D2:23 A1:0.5 A1 | B1:18 | A1:3 | D2 |", 0.3, bar=10)
    score.play(i.cymbal, "A7:3", 0.05, bar=18)
    score.play(i.music_box, "B5:1 A5 G5 | A5 D6:2 |", 0.3, bar=26)
    return score.as_loop(3.6, 0.6)


PIECES: dict[str, Callable[[Chance], Wave]] = {
    piece.__name__: piece for piece in (sallowmere, cinderfell, pale_reach, ending)
}

"""Buttons and milestones, played by the music's instruments and in its key."""

from tools.sound import instruments as i
from tools.sound import signals as s
from tools.sound.foley import Recipe, knock, metal, whoosh
from tools.sound.notation import Score, hertz_of
from tools.sound.signals import Chance, Wave, layers


def tick(chance: Chance) -> Wave:
    return knock(chance, 1175, 0.007)


def click(chance: Chance) -> Wave:
    return layers((0, 0.5, knock(chance, 587)), (0, 1, run(chance, i.harp, "D5 A5", 0.045, 0.4)))


def back(chance: Chance) -> Wave:
    return layers((0, 0.5, knock(chance, 440)), (0, 1, run(chance, i.harp, "A4 D4", 0.055, 0.4)))


def warning(chance: Chance) -> Wave:
    return run(chance, i.celesta, "Bb4 E4 Bb4", 0.15, 1.0)


def refusal(chance: Chance) -> Wave:
    return layers((0, 1, knock(chance, 196, 0.025)), (0.08, 0.8, knock(chance, 165, 0.03)))


def runes(chance: Chance) -> Wave:
    return run(chance, i.celesta, "A5 D6 E6 A6", 0.05, 0.9)


def recover(chance: Chance) -> Wave:
    harp = run(chance, i.harp, "D4 A4 D5 E5 G5 A5", 0.06, 1.7)
    return layers((0, 1, harp), (0.3, 0.6, runes(chance)))


def quicken(chance: Chance) -> Wave:
    air = whoosh(chance, 0.4, 600, 4000, peak=0.7)
    return layers((0, 1, run(chance, i.harp, "D4 G4 A4 D5 G5 A5 D6", 0.04, 1.0)), (0, 0.25, air))


def wane(chance: Chance) -> Wave:
    return run(chance, i.celesta, "A5 F5 D5 A4", 0.1, 1.1)


def revert(chance: Chance) -> Wave:
    backwards = run(chance, i.bell, "D4 A4", 0.05, 0.8)[::-1] * s.held(0.75, 0.05, 0.05)
    return layers((0, 1, backwards), (0.75, 0.7, runes(chance)))


def toll(chance: Chance) -> Wave:
    return run(chance, i.bell, "D4", 0, 2.4)


def duel(chance: Chance) -> Wave:
    score = Score(chance, 120, 4, 1)
    score.play(i.drum, "D2:0.5 D2", 1)
    score.play(i.horn, "D3+A3:1.2", 0.3)
    return layers((0, 1, score.in_hall(1.4, 0.3)), (0, 0.25, metal(chance, 1175, 0.2)))


def grace(chance: Chance) -> Wave:
    """The theme's leap, and for once a major chord."""
    score = Score(chance, 120, 4, 1)
    score.play(i.celesta, "D5:0.5 A5 D6+F#5", 0.5)
    score.play(i.choir, "D4+A4+F#4:2", 0.2)
    score.play(i.harp, "D3:0.25 A3 D4 F#4", 0.4)
    return score.in_hall(2.2, 0.5)


def rest(chance: Chance) -> Wave:
    score = Score(chance, 120, 4, 1)
    score.play(i.hum, "D3+A3+E4:1.6", 0.25)
    score.play(i.harp, "A5:0.25 E5 D5 A4 D4", 0.5)
    return score.in_hall(2.0, 0.5)


def death(chance: Chance) -> Wave:
    score = Score(chance, 80, 4, 1)
    score.play(i.drum, "D2", 1)
    score.play(i.bell, "D3", 0.7)
    score.play(i.choir, "Bb3+D4+G4:1.5 A3+D4+F4:2", 0.2)
    score.play(i.bass, "G2:1.5 D2:2", 0.3)
    return _damped(score.in_hall(3, 0.6), 5)


def victory(chance: Chance) -> Wave:
    score = Score(chance, 110, 4, 2)
    score.play(i.horn, "D4:0.5 A4:1.5 B4:0.5 C#5 D5:3", 0.5)
    score.play(i.choir, "D3+A3+F4:2 G3+B3+E4:1 D3+A3+F#4:3", 0.17)
    score.play(i.drum, "D2:2 A1:0.5 A1 D2", 0.6)
    score.play(i.harp, "-:3 D4:0.25 F#4 A4 D5 F#5 A5 D6", 0.4)
    return score.in_hall(2.6, 0.5)


def run(chance: Chance, player: i.Instrument, notes: str, apart: float, seconds: float) -> Wave:
    """Play some notes one after another, and damp them within `seconds`."""
    played = (player(chance, hertz_of(note), apart) for note in notes.split())
    return _damped(s.total(s.after(apart * n, note) for n, note in enumerate(played)), seconds)


def _damped(wave: Wave, seconds: float) -> Wave:
    envelope = s.curve(seconds, 1, 0.8, 0.4, 0) ** 2
    return wave[: len(envelope)] * envelope[: len(wave)]


RECIPES = {
    "tick": Recipe(tick, 2, 0.15),
    **{
        make.__name__: Recipe(make)
        for make in (click, back, warning, refusal, runes, recover, quicken, wane, revert, toll)
    },
    **{make.__name__: Recipe(make, room=0) for make in (duel, grace, rest, death, victory)},
}

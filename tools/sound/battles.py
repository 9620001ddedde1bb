"""Each boss has a tune of its own, answered by its region's, and the region's players.

One arrangement serves for every first phase, and another, half as fast again, for every second.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tools.sound import instruments as i
from tools.sound.instruments import Instrument
from tools.sound.music import BASS, MIDDLE, UPPER, chords
from tools.sound.notation import Score, broken, sustained
from tools.sound.signals import Chance, Wave


class Battle(NamedTuple):
    lead: Instrument
    riff: Instrument
    accent: Instrument
    struck: str  # the accent's note
    tune: str  # eight bars of four, and the answer eight more
    answer: str
    harmony: str  # a chord for each of the sixteen


BATTLES = {
    "toll_knight": Battle(
        i.trombone, i.spiccato, i.bell, "D4",
        """D4:1.5 D4:0.5 A3:2 | D4:1 E4 F4:2 | F4:1.5 F4:0.5 D4:1 Bb3 | C#4:2 A3 |
           D4:1.5 D4:0.5 A4:2 | Bb4:1.5 A4:0.5 G4:1 D4 | E4:1 F4 G4 E4 | A4:3 -:1 |""",
        """A4:1.5 G4:0.5 A4:2 | C5:3 G4:1 | F4:1 A4 D5:2 | D5:1.5 C5:0.5 Bb4:2 |
           A4:3 C5:1 | Bb4:1.5 A4:0.5 G4:2 | F4:2 G4:1 F4 | E4:4 |""",
        "Dm Dm Bb A Dm Gm A A F C/E Dm Bb F Gm Bb A",
    ),
    "mire_mother": Battle(
        i.clarinet, i.marimba, i.pizzicato, "G2",
        """G3:0.5 Bb3 D4:1 C#4:0.5 D4:1.5 | F4:1 D4:0.5 Bb3 G3:2 | G3:0.5 C4 E4:1 D#4:0.5 E4:1.5 |
           D4:3 -:1 | Bb3:0.5 D4 F4:1 E4:0.5 F4:1.5 | A4:1 E4:0.5 C4 A3:2 | F4:1 E4 D4 C4 |
           D4:3 -:1 |""",
        """D5:1.5 Bb4:0.5 G4:1 D5 | E5:1.5 D5:0.5 C5:1 E5 | D5:1 Bb4 G4 Bb4 | C5:3 -:1 |
           F4:1.5 D4:0.5 F4:1 Bb4 | A4:1.5 G4:0.5 F4:1 C4 | D4:1 E4 F4 A4 | G4:4 |""",
        "Gm Gm C/G Gm Bb Am Dm Dm Gm C/G Gm C/G Bb F Dm Gm",
    ),
    "kiln_colossus": Battle(
        i.shawm, i.oud, i.anvil, "D5",
        """D4:0.5 D4 - D4 Eb4:1 D4 | F#4:1 G4:0.5 F#4 D4:2 | Eb4:0.5 Eb4 - Eb4 G4:1 Bb4 |
           A4:3 -:1 | Bb4:0.5 Bb4 - Bb4 A4:1 G4 | C5:1 Bb4:0.5 G4 Eb4:2 | G4:1 Bb4 G4 Eb4 |
           D4:3 -:1 |""",
        """D4:1 Eb4:0.5 F#4 G4:1 F#4 | F#4:0.5 G4 A4:3 | Bb4:1 A4:0.5 G4 F#4:1 G4 | A4:4 |
           C5:1 Bb4:0.5 A4 G4:2 | Bb4:1 G4 Eb4:2 | G4:1 Eb4 C4 Eb4 | D4:4 |""",
        "D D Eb D Gm Cm Eb D D D Gm D Cm Eb Cm D",
    ),
    "winter_hart": Battle(
        i.horn, i.harp, i.music_box, "A6",
        """F4:0.5 Bb4:1 F4:0.5 D5:2 | E5:0.5 C5:1 G4:0.5 E4:2 | F4:0.5 Bb4:1 F4:0.5 D5:1 F5 |
           E5:3 -:1 | A4:0.5 D5:1 A4:0.5 F4:2 | A4:0.5 C5:1 A4:0.5 E4:2 | G4:1 E4 G4 C5 |
           Bb4:3 -:1 |""",
        """F4:2 E4:1 D4 | E4:3 C4:1 | D4:1 F4 A4:2 | G4:4 |
           A4:2 G4:1 F4 | E4:2 C4 | D4:1.5 E4:0.5 G4:1 E4 | D4:4 |""",
        "Bb C/Bb Bb C/Bb Dm Am C/Bb Bb Bb7 C/Bb Bb7 C/Bb Dm Am C/Bb Bb7",
    ),
    # The theme with its light put out, against the tower's stair.
    "hollow_warden": Battle(
        i.organ, i.organ, i.bell, "D3",
        """D4:1 A4:3 | G4:1.5 F4:0.5 Eb4:2 | F4:1 G4 A4:2 | E4:2 C#4 |
           D4:1 A4:3 | Bb4:1.5 A4:0.5 G4:2 | G4:1.5 F4:0.5 Eb4:2 | E4:3 -:1 |""",
        """D4:3 A3:1 | E4:3 C4:1 | F4:3 C4:1 | G4:2 F4:1 G4 |
           A4:3 E4:1 | Bb4:3 F4:1 | C5:2 G4 | C#5:4 |""",
        "Dm Eb/D Dm A Dm Gm Eb A Dm C/E F Gm Am Bb C A",
    ),
}  # fmt: skip
# An organ does not die away, so the same figure is far louder on it.
RIFF_GAINS: dict[Instrument, float] = {i.organ: 0.13, i.spiccato: 0.46}
RIFF_GAIN = 0.32


def first_phase(battle: Battle, chance: Chance) -> Wave:
    """A heavy march. The choir has the answer."""
    score, harmony = _begun(battle, chance, tempo=104, opening=2)
    riff = RIFF_GAINS.get(battle.riff, RIFF_GAIN)
    score.play(battle.riff, broken(harmony, "1-121-32", 0.5), riff)
    score.play(i.bass, broken(harmony, "00", 2), 0.18)
    score.play(i.drum, "D2:1.5 D2:0.5 A1:2 | D2:1.5 D2:0.5 A1:1 A1:0.5 A1 | " * 9, 0.6)
    score.play(i.tabor, "-:1 A3:2 A3:0.5 A3:0.25 A3 | " * 18, 0.36)
    score.play(battle.accent, f"{battle.struck}:8 " * 9, 0.32)
    score.play(battle.lead, battle.tune, 0.46, bar=2)
    score.play(i.cello, battle.tune, 0.18, bar=2, octave=-1)
    score.play(i.choir, battle.answer, 0.42, bar=10)
    score.play(battle.lead, battle.answer, 0.22, bar=10, octave=-1)
    score.play(i.strings, sustained(chords(battle.harmony), UPPER, 4), 0.08, bar=2)
    return score.as_loop(2.4, 0.45)


def second_phase(battle: Battle, chance: Chance) -> Wave:
    """Drums without a rest, brass that stabs off the beat, and the tunes in octaves."""
    score, harmony = _begun(battle, chance, tempo=156, opening=4)
    riff = RIFF_GAINS.get(battle.riff, RIFF_GAIN)
    score.play(battle.riff, broken(harmony, "13243142", 0.5), 0.7 * riff, octave=1)
    score.play(i.spiccato, broken(harmony, "11111121", 0.5), 0.42)
    score.play(i.bass, sustained(harmony, BASS, 4), 0.18)
    stabs = (f"{chord}:0.5 -:1 {chord}:0.5 -:1 {chord}:0.5 -" for chord in _voiced(harmony))
    score.play(i.trombone, " ".join(stabs), 0.17)
    fill = "D2:0.5 D2 A1 D2 A1:0.25 A1 A1 A1 D2 D2 D2 D2 | "
    score.play(i.drum, ("D2:1 A1:0.5 D2:1 A1:0.5 D2 A1 | " * 3 + fill) * 5, 0.55)
    score.play(i.tabor, "A3:0.5 A3:0.25 A3 D4:0.5 A3 " * 40, 0.46)
    score.play(i.cymbal, "A6:16 " * 5, 0.2)
    score.play(battle.accent, f"{battle.struck}:4 " * 20, 0.26)
    both = f"{battle.tune} {battle.answer}"
    score.play(battle.lead, both, 0.44, bar=4)
    score.play(i.trombone, both, 0.26, bar=4, octave=-1)
    score.play(i.choir, battle.tune, 0.26, bar=4, octave=1)
    score.play(i.choir, battle.answer, 0.4, bar=12)
    return score.as_loop(1.9, 0.36)


def _begun(battle: Battle, chance: Chance, tempo: int, opening: int) -> tuple[Score, str]:
    """The score and all its chords. For `opening` bars the first chord is beaten out alone."""
    names = battle.harmony.split()
    harmony = chords(" ".join(names[:1] * opening + names))
    return Score(chance, tempo, beats_a_bar=4, bars=opening + len(names)), harmony


def _voiced(harmony: str) -> list[str]:
    return ["+".join(chord.split("+")[MIDDLE]) for chord in harmony.split()]


PIECES: dict[str, Callable[[Chance], Wave]] = {
    f"{boss}{suffix}": partial(phase, battle)
    for boss, battle in BATTLES.items()
    for suffix, phase in (("", first_phase), ("_enraged", second_phase))
}

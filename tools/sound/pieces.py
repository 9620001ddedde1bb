"""A sound for each talisman, art, spell and class move.

A school is known by its instrument, and by the chord with which all its sounds open. Each piece
goes on with notes of its own, in the key of the music, over one or two noises that show what the
piece does. A class's passive uses the school of the class's move. The sounds are short, because a
talisman may fire in every turn.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tools.sound import arms, bodies, skills
from tools.sound import foley as f
from tools.sound import instruments as i
from tools.sound import signals as s
from tools.sound.foley import Recipe
from tools.sound.notation import hertz_of
from tools.sound.signals import Chance, Wave

Noise = Callable[[Chance], Wave]
Phrase = tuple[str, Noise] | tuple[str, Noise, Noise]  # In the notes, "-" rests and "+" joins.

SECONDS, ROOM = 0.6, 0.25
OPENING = 0.09  # The school's chord is heard alone for this many seconds.
SECOND_NOISE_AT = 0.14
OPENING_LEVEL, NOISE_LEVEL = 0.7, 0.65  # These are their energies beside the piece's own notes.


class School(NamedTuple):
    instrument: i.Instrument
    opening: str
    beat: float  # This is the seconds from one note to the next.
    phrases: dict[str, Phrase]


def air(seconds: float, *hertz: float, peak: float = 0.3) -> Noise:
    return lambda chance: f.whoosh(chance, seconds, *hertz, peak=peak)


def iron(hertz: float, decay: float) -> Noise:
    return lambda chance: f.metal(chance, hertz, decay)


def wood(hertz: float, decay: float = 0.02) -> Noise:
    return lambda chance: f.knock(chance, hertz, decay)


def grit(seconds: float, low: float, high: float) -> Noise:
    return lambda chance: f.debris(chance, seconds, round(70 * seconds), low, high)


def drag(seconds: float, *hertz: float) -> Noise:
    return lambda chance: f.grind(chance, seconds, *hertz, peak=0.25)


def chain(seconds: float) -> Noise:
    return lambda chance: f.links(chance, seconds, round(45 * seconds))


def fire(seconds: float, peak: float = 0.2) -> Noise:
    return lambda chance: f.flame(chance, seconds, peak)


def creak(first: float, last: float, hertz: float) -> Noise:
    return lambda chance: f.creak(chance, 0.3, first, last, hertz)


def coins(chance: Chance) -> Wave:
    return f.scatter(chance, 0.25, 8, lambda: f.metal(chance, chance.uniform(2200, 3400), 0.04))


def castanets(chance: Chance) -> Wave:
    return s.layers(*((0.045 * n, 1, f.knock(chance, 1900, 0.006)) for n in range(4)))


def hooves(chance: Chance) -> Wave:
    return f.scatter(chance, 0.35, 10, lambda: f.knock(chance, chance.uniform(300, 600)))


def bones(chance: Chance) -> Wave:
    return f.rattle(chance, 0.25, 10)


def ice(chance: Chance) -> Wave:
    return f.ice_song(chance, 0.35)


DANCER: dict[str, Phrase] = {
    "tumble": ("A5 F5 D5 A5", air(0.2, 1400, 500), bodies.flesh),
    "opportunist": ("E6 - F6", iron(3100, 0.03)),
    "reed_anklet": ("A5 D6", air(0.13, 3000, 6500)),
    "herons_spur": ("D5 - A6", air(0.12, 1200, 4200, peak=0.8), iron(2400, 0.04)),
    "parting_thorn": ("F6 C6 G5", grit(0.2, 2500, 6500)),
    "widows_step": ("Bb4 - - Bb5+D6", air(0.35, 900, 400)),
    "swallow_tail": ("G6 D6 - G6", air(0.15, 5500, 2000), air(0.12, 2000, 5500)),
    "whirling_sash": ("C5 E5 G5 C6 G5 E5", air(0.4, 900, 2800, 900, 2800)),
    "vault": ("D4 - - - G5+C6", bodies.flesh, air(0.2, 2000, 6000)),
    "falling_leaf": ("A6 E6 - C6 - G5", air(0.35, 4200, 2600, 1100, peak=0.5)),
}
BULWARK: dict[str, Phrase] = {
    "deflect": ("A4", iron(1750, 0.16)),
    "resolve": ("D4 F4 A4", air(0.3, 500, 1500, peak=0.7)),
    "oathstone": ("D3+A3 D3+A3", bodies.rock),
    "buttress": ("- - Bb4", drag(0.2, 400, 200)),
    "set_pike": ("G3 C4", wood(330, 0.03), iron(2100, 0.06)),
    "martyrs_nail": ("F4 E4 Bb3", iron(2700, 0.025), iron(2700, 0.025)),
    "anchor_chain": ("G3 E3 C3", chain(0.36)),
    "red_feather": ("- E4+A4", bodies.feathers),
    "shield_wall": ("F3+C4 - F3+C4", arms.block, arms.block),
    "iron_bell": ("G2+G3", iron(560, 0.22)),
}
MATADOR: dict[str, Phrase] = {
    "red_rag": ("A3 Bb3 A3", bodies.feathers, air(0.2, 700, 1900)),
    "turncoats_coin": ("E4 - F4", iron(3300, 0.12)),
    "carrion_bell": ("G3+D4 - - G3+D4", iron(930, 0.12)),
    "picadors_barb": ("Bb4 A4", castanets, skills.shaft),
    "changeling": ("D4 A4 - A4 D4", air(0.16, 600, 4000, peak=0.85), air(0.2, 4000, 600)),
    "cape_pass": ("C4 E4 G4 C5", air(0.34, 400, 1500, 500, peak=0.5), castanets),
    "effigy": ("F3 - - F3+C4", grit(0.25, 2500, 6000), wood(240)),
    "turnabout": ("D5 C5 G4 E4 D3", castanets),
}
DROVER: dict[str, Phrase] = {
    "throw": ("G3 - - D3", arms.heave, bodies.flesh),
    "brawler": ("C4 C4", bodies.flesh, chain(0.1)),
    "rams_horn": ("D3 A3", lambda chance: i.horn(chance, hertz_of("D4"), 0.18)),
    "masons_wedge": ("F3 - F3", iron(1700, 0.02), bodies.rock),
    "recoil_ring": ("- - A4", skills.twang, air(0.22, 4500, 1500)),
    "drovers_goad": ("- G4 G4 G4", lambda chance: f.burst(chance, 0.01, 2000, 7000)),
    "oxhide_glove": ("Bb2+Bb3", lambda chance: f.burst(chance, 0.025, 500, 2400)),
    "shepherds_crook": ("A3 - C4 F4", wood(620), air(0.28, 400, 1300, 400)),
    "stampede": ("D3 G3 D3 G3 D3 G3", hooves),
    "lodestone": ("E3 - - E3 E4", air(0.36, 300, 600, 2600, peak=0.9)),
}
TILLER: dict[str, Phrase] = {
    "spark": ("D5", iron(3600, 0.012), fire(0.25)),
    "ashborn": ("F4 - C5", air(0.35, 1500, 700)),
    "cinder_heel": ("A4 G4", fire(0.3, 0.12)),
    "fen_knot": ("D4 C4 - D4", bodies.wet, lambda chance: f.bubbles(chance, 0.25, 7, 200, 600)),
    "rime_skate": ("E5 - A5", air(0.32, 3000, 6500), ice),
    "branding_iron": ("Bb4+F5", iron(700, 0.03), air(0.32, 6500, 4500, peak=0.1)),
    "clod_of_harvest": ("G3 - G4", grit(0.3, 400, 2200)),
    "furrow": ("C4 Bb3 A3 F3", drag(0.42, 900, 350)),
    "hoarfrost_line": ("C5 E5 G5 C6", bodies.ice, bodies.ice),
    "wildfire": ("A3 E4 A4 E5", fire(0.5, 0.45)),
}
BELLRINGER: dict[str, Phrase] = {
    "hush": ("G5", air(0.4, 5200, 3400, peak=0.4)),
    "afterchime": ("- A6", wood(1500, 0.006)),
    "echo_bell": ("D6 - - D6", wood(900, 0.008)),
    "cracked_hourglass": ("F6 E6", bodies.ice, grit(0.3, 4000, 7500)),
    "twin_clapper": ("A5+Bb5", wood(520), wood(520)),
    "vesper_bead": ("F5 - C6", lambda chance: f.rattle(chance, 0.12, 4)),
    "wind_chime": ("G6 C7 A6 D7 E6", air(0.35, 900, 1800)),
    "slow_cleave": ("C5", air(0.45, 300, 700, 2000, peak=0.8)),
    "hasten": ("E5 A5 C6 E6", air(0.25, 800, 5000, peak=0.9)),
    "knell": ("D4+D5", bodies.flesh),
}
STALKER: dict[str, Phrase] = {
    "hook": ("D6 A5", air(0.12, 1500, 4000), chain(0.18)),
    "snares": ("G5 - G5", creak(40, 90, 520)),
    "seed_pouch": ("F5 A5 C6", grit(0.3, 3000, 7000)),
    "moth_cloak": ("E5 D5", bodies.feathers, bodies.feathers),
    "plumb_line": ("E6 - - E5", skills.twang, wood(260)),
    "stray_tooth": ("Bb5", arms.crunch),
    "tripwire": ("C6 F6", creak(60, 220, 900), iron(1900, 0.05)),
    "thrown_blade": ("G6 D6", air(0.25, 5000, 2500, 4500, 2000), skills.shaft),
    "shade": ("A4 - A5", air(0.4, 2200, 350, peak=0.15)),
    "smoke": ("C5 Bb4 G4", wood(190), air(0.36, 3500, 6000, peak=0.15)),
}
GRAVEDIGGER: dict[str, Phrase] = {
    "misers_purse": ("F4 E4", coins),
    "sextons_spade": ("G3 - G3", drag(0.16, 2400, 1100), bones),
    "last_light": ("- A4+E5", fire(0.25)),
    "grave_dust": ("Bb3+E4", bodies.flesh, air(0.34, 2400, 900, peak=0.1)),
    "undermine": ("A3 F3 D3", bodies.rock, grit(0.3, 250, 1200)),
    "blood_price": ("D4 - D3+A3", arms.cut, bodies.wet),
    "gilded_lure": ("G4 Bb4 D5", air(0.14, 900, 2000), coins),
    "raise_headstone": ("C3 G3 C4", drag(0.36, 250, 800)),
}
SCHOOLS = {
    "dancer": School(i.harp, "D6+A6", 0.045, DANCER),
    "bulwark": School(i.trombone, "D3+A3", 0.1, BULWARK),
    "matador": School(i.oud, "E4+A4", 0.055, MATADOR),
    "drover": School(i.tabor, "G3", 0.065, DROVER),
    "tiller": School(i.marimba, "G4", 0.075, TILLER),
    "bellringer": School(i.bell, "F5", 0.065, BELLRINGER),
    "stalker": School(i.flute, "C6", 0.08, STALKER),
    "gravedigger": School(i.organ, "G3+Bb3", 0.1, GRAVEDIGGER),
}


def play(school: School, phrase: Phrase, chance: Chance) -> Wave:
    opening, notes = _notes(school, school.opening, chance), _notes(school, phrase[0], chance)
    noises = s.layers(*((SECOND_NOISE_AT * n, 1, one(chance)) for n, one in enumerate(phrase[1:])))
    return s.total(
        [
            _at_level(opening, OPENING_LEVEL),
            _at_level(s.after(OPENING, notes), 1),
            _at_level(s.after(OPENING, noises), NOISE_LEVEL),
        ]
    )


def _notes(school: School, line: str, chance: Chance) -> Wave:
    return s.total(
        s.after(school.beat * place, school.instrument(chance, hertz_of(note), school.beat))
        for place, chord in enumerate(line.split())
        for note in chord.split("+")
        if note != "-"
    )


def _at_level(wave: Wave, level: float) -> Wave:
    """Fade a wave out in time, and set its energy. A sharp click is held down by its peak."""
    envelope = s.curve(SECONDS, 1, 1, 0.8, 0.4, 0)
    short = s.total([wave, 0 * envelope])[: len(envelope)] * envelope
    even = s.unit(short) * level
    return s.peaked(even, min(float(abs(even).max()), 9))


def shove(chance: Chance) -> Wave:
    """Every hero has the shove, so it has no school: a breath, and then a shoulder."""
    effort = f.cry(chance, 0.16, (150, 120), s.AH, rough=0.3, breath=0.6)
    shoulder = s.layers((0, 1, bodies.mail(chance)), (0, 0.8, f.burst(chance, 0.03, 300, 1600)))
    return s.layers((0, 0.6, effort), (0, 0.4, arms.dodge(chance)), (0.07, 1, shoulder))


RECIPES = {
    "piece_shove": Recipe(shove, 2, ROOM),
    **{
        f"piece_{name}": Recipe(partial(play, school, phrase), room=ROOM)
        for school in SCHOOLS.values()
        for name, phrase in school.phrases.items()
    },
}

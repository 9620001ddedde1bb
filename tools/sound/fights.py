"""Collisions, poise, the ground's reactions, traps, wards, champions and rewards."""

from tools.sound import bodies
from tools.sound import foley as f
from tools.sound import instruments as i
from tools.sound import signals as s
from tools.sound.chimes import run
from tools.sound.foley import Recipe, burst, debris, knock, metal, thump, whoosh
from tools.sound.signals import Chance, Wave, layers

ROOM = 0.3


def collide_body(chance: Chance) -> Wave:
    """Two bodies meet, and each is heard."""
    slap = burst(chance, 0.03, 300, 1300)
    return layers(
        (0, 1, thump(chance, 105, 0.04)), (0, 0.9, slap), (0.06, 0.8, bodies.mail(chance))
    )


def collide_wall(chance: Chance) -> Wave:
    dust = debris(chance, 0.3, 16, 1200, 4500)
    return layers(
        (0, 0.8, thump(chance, 62, 0.07)), (0, 1, burst(chance, 0.02, 500, 3000)), (0.06, 0.4, dust)
    )


def collide_object(chance: Chance) -> Wave:
    """A hollow thing is struck, and rocks on its base."""
    rocking = ((0, 1, 210), (0.11, 0.55, 250), (0.19, 0.35, 280), (0.24, 0.2, 300))
    return layers(*((at, peak, knock(chance, hertz, 0.035)) for at, peak, hertz in rocking))


def poise_crack(chance: Chance) -> Wave:
    return layers(
        (0, 1, metal(chance, 620, 0.04)), (0.02, 0.8, f.creak(chance, 0.22, 130, 50, 760))
    )


def poise_break(chance: Chance) -> Wave:
    """Something shatters, and a chord tells the player that this is the moment."""
    return layers(
        (0, 0.9, f.shards(chance, 0.35, 18)),
        (0, 0.7, thump(chance, 60, 0.1)),
        (0, 0.8, metal(chance, 294, 0.16)),
        (0.08, 0.8, run(chance, i.horn, "D4 A4 D5", 0.07, 0.7)),
    )


def grass_burns(chance: Chance) -> Wave:
    return layers((0, 0.6, f.flame(chance, 0.5, 0.3)), (0, 1, debris(chance, 0.5, 50, 2000, 7000)))


def mire_bursts(chance: Chance) -> Wave:
    return layers(
        (0, 0.7, f.bubble(170, 0.09)),
        (0.05, 1, burst(chance, 0.07, 90, 1100)),
        (0.1, 0.6, f.squelch(chance, 0.35, 1300, 400)),
    )


def water_boils(chance: Chance) -> Wave:
    hiss = whoosh(chance, 0.55, 3000, 5500, 6500, peak=0.6)
    return layers((0, 1, f.bubbles(chance, 0.4, 24, 400, 1300)), (0.05, 0.6, hiss))


def snow_melts(chance: Chance) -> Wave:
    slush = f.squelch(chance, 0.4, 2600, 1300)
    return layers((0, 1, slush), (0.28, 0.6, f.bubble(900, 0.07)))


def ice_melts(chance: Chance) -> Wave:
    drips = ((0, 1500), (0.13, 1150), (0.22, 1750), (0.33, 1000))
    return layers(*((at, 1, f.bubble(hertz, 0.06)) for at, hertz in drips), (0, 0.2, _hiss(chance)))


def thin_ice_melts(chance: Chance) -> Wave:
    gulp = f.bubbles(chance, 0.3, 8, 180, 480)
    return layers((0, 0.5, f.shards(chance, 0.08, 3)), (0, 0.25, _hiss(chance)), (0.12, 1, gulp))


def puddle_freezes(chance: Chance) -> Wave:
    crystals = f.scatter(chance, 0.3, 22, lambda: knock(chance, chance.uniform(3000, 5500), 0.005))
    return layers((0, 1, crystals), (0.1, 0.4, run(chance, i.music_box, "A6", 0, 0.35)))


def water_freezes(chance: Chance) -> Wave:
    rising = f.ice_song(chance, 0.3)[::-1] * s.swell(0.3, 0.8)
    return layers((0, 0.8, f.creak(chance, 0.35, 40, 160, 1100)), (0.1, 1, rising))


def fire_goes_out(chance: Chance) -> Wave:
    puff = whoosh(chance, 0.45, 6000, 2500, 700, peak=0.08)
    return layers((0, 1, puff), (0, 0.5, burst(chance, 0.03, 150, 600)))


def bridge_cracks(chance: Chance) -> Wave:
    return layers((0, 1, bodies.shell(chance)), (0.03, 0.9, f.creak(chance, 0.42, 75, 28, 310)))


def bridge_breaks(chance: Chance) -> Wave:
    planks = f.scatter(chance, 0.45, 12, lambda: knock(chance, chance.uniform(170, 520), 0.025))
    snap = burst(chance, 0.02, 900, 5000)
    return layers((0, 1, snap), (0.03, 1, planks), (0.15, 0.3, whoosh(chance, 0.45, 1100, 300)))


def ice_cracks(chance: Chance) -> Wave:
    songs = ((at, peak, f.ice_song(chance, 0.28)) for at, peak in ((0, 0.8), (0.12, 0.5)))
    return layers((0, 1, burst(chance, 0.006, 1500, 7000)), *songs)


def ice_breaks(chance: Chance) -> Wave:
    return layers((0, 1, f.shards(chance, 0.2, 14)), (0.14, 0.9, f.splash(chance, 0.45)))


def ground_gives_way(chance: Chance) -> Wave:
    sliding = f.grind(chance, 0.65, 800, 350, 140, peak=0.2)
    return layers((0, 1, sliding), (0, 0.6, debris(chance, 0.5, 20, 250, 1100)))


def wall_falls(chance: Chance) -> Wave:
    blocks = ((at, peak, bodies.rock(chance)) for at, peak in ((0, 0.6), (0.13, 1), (0.29, 0.7)))
    return layers(*blocks, (0.13, 0.6, thump(chance, 50, 0.08)))


def keg(chance: Chance) -> Wave:
    """The powder cracks, the air booms, and the staves come down."""
    staves = f.scatter(chance, 0.4, 8, lambda: knock(chance, chance.uniform(300, 900)))
    return layers(
        (0, 0.9, burst(chance, 0.025, 800, 7000)),
        (0, 1, burst(chance, 0.13, 70, 900)),
        (0, 0.6, thump(chance, 45, 0.13)),
        (0.3, 0.35, staves),
    )


def snare_thorns(chance: Chance) -> Wave:
    tear = f.grind(chance, 0.2, 1800, 4200, peak=0.2)
    return layers((0, 1, debris(chance, 0.08, 8, 1200, 4000)), (0.02, 0.7, tear))


def snare_wire(chance: Chance) -> Wave:
    """The wire is pulled tight, and whoever pulled it falls."""
    pitch = s.curve(0.25, 330, 620, 560, 540)
    wire = s.harmonics(pitch, lambda hertz: 1 / hertz, chance) * s.struck(0.25, 0.07)
    return layers((0, 1, wire), (0.16, 0.8, bodies.mail(chance)))


def ward_hurt(chance: Chance) -> Wave:
    """Two notes a semitone apart, so that it cannot be taken for good news."""
    return layers(
        (0, 0.6, knock(chance, 480)), (0, 1, run(chance, i.celesta, "F6 E6 F6 E6", 0.06, 0.5))
    )


def ward_lost(chance: Chance) -> Wave:
    return layers(
        (0, 0.7, f.shards(chance, 0.2, 9)),
        (0.04, 1, run(chance, i.celesta, "F6 E6 Bb5 E5", 0.13, 1.1)),
        (0.3, 0.5, run(chance, i.cello, "D3", 0.5, 0.9)),
    )


def focus(chance: Chance) -> Wave:
    rise = whoosh(chance, 0.12, 2000, 6000, peak=0.8)
    return layers((0, 0.25, rise), (0, 1, run(chance, i.music_box, "G6 D7", 0.05, 0.35)))


def own_warning(chance: Chance) -> Wave:
    """The hero announces a blow. It rises by a fifth, where a foe's warning rises by a tritone."""
    lift = whoosh(chance, 0.32, 300, 1300, peak=0.8)
    return layers((0, 1, run(chance, i.pizzicato, "D4 A4", 0.1, 0.45)), (0, 0.4, lift))


def champion(chance: Chance) -> Wave:
    brass = run(chance, i.trombone, "D3 D3 Ab3", 0.17, 0.95)
    return layers((0, 0.8, run(chance, i.drum, "D2 D2", 0.17, 0.8)), (0, 1, brass))


def camp_cleared(chance: Chance) -> Wave:
    call = run(chance, i.horn, "A3 D4 F#4 A4", 0.12, 1.0)
    return layers((0, 1, call), (0.36, 0.5, run(chance, i.harp, "D5 F#5 A5", 0.04, 0.7)))


def cards_dealt(chance: Chance) -> Wave:
    cards = ((0.11 * n, 0.7, _card(chance)) for n in range(3))
    return layers(*cards, (0.04, 1, run(chance, i.harp, "D5 F5 A5", 0.11, 0.8)))


def card_taken(chance: Chance) -> Wave:
    return layers((0, 0.8, _card(chance)), (0.04, 1, run(chance, i.celesta, "A4 D5", 0.02, 0.4)))


def _card(chance: Chance) -> Wave:
    return layers((0, 1, whoosh(chance, 0.07, 2500, 5000)), (0.05, 0.6, knock(chance, 1100, 0.004)))


def _hiss(chance: Chance) -> Wave:
    return whoosh(chance, 0.4, 5000, 6000)


REACTIONS = (
    grass_burns, mire_bursts, water_boils, snow_melts, ice_melts, thin_ice_melts, puddle_freezes,
    water_freezes, fire_goes_out, bridge_cracks, bridge_breaks, ice_cracks, ice_breaks,
    ground_gives_way, wall_falls,
)  # fmt: skip
OTHERS = (
    collide_body, collide_wall, collide_object, poise_crack, poise_break, keg, snare_thorns,
    snare_wire, ward_hurt, ward_lost, focus, own_warning, champion, camp_cleared, cards_dealt,
    card_taken,
)  # fmt: skip
RECIPES = {make.__name__: Recipe(make, room=ROOM) for make in (*REACTIONS, *OTHERS)}

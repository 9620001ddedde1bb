"""The voices and bodies of creatures, and of the hero."""

from tools.sound import foley as f
from tools.sound.foley import Recipe, cry
from tools.sound.signals import AH, EH, OH, OO, Chance, Wave, layers

SMALL_THROAT = [(1100, 250, 1), (2300, 400, 0.6), (3800, 500, 0.25)]


def grunt(chance: Chance) -> Wave:
    return cry(chance, 0.2, (165, 150, 105), [(580, 140, 1), (1100, 170, 0.5)], 0.35, 0.25, 0.12)


def breath(chance: Chance) -> Wave:
    drawn, let_go = (
        f.whoosh(chance, 0.3, 900, 1500, peak=0.7),
        f.whoosh(chance, 0.5, 900, 450, peak=0.2),
    )
    return layers((0, 0.5, drawn), (0.3, 1, let_go))


def slump(chance: Chance) -> Wave:
    return layers(
        (0, 0.5, cry(chance, 0.35, (190, 130, 70), OH, 0.6)),
        (0.14, 1, f.thump(chance, 75, 0.06)),
        (0.26, 0.45, f.thump(chance, 95, 0.04)),
        (0.14, 0.3, f.debris(chance, 0.25, 12, 600, 2500)),
    )


def growl(chance: Chance) -> Wave:
    return cry(
        chance, 0.7, (78, 100, 92, 70), [(380, 130, 1), (950, 220, 0.55), (2200, 400, 0.15)], 1
    )


def snarl(chance: Chance) -> Wave:
    return cry(chance, 0.22, (170, 290, 150), AH, 0.9, 0.3, 0.2)


def yelp(chance: Chance) -> Wave:
    return cry(chance, 0.2, (620, 940, 720, 480), SMALL_THROAT, 0.1, 0.04, 0.2)


def howl(chance: Chance) -> Wave:
    return cry(chance, 1.7, (300, 430, 445, 440, 425, 395, 320), OH, 0, 0.01, 0.35)


def squeak(chance: Chance) -> Wave:
    def one(seconds: float) -> Wave:
        return cry(chance, seconds, (1900, 2800, 2200), [(2600, 900, 1)], 0.25, 0.05)

    return layers((0, 1, one(0.08)), (0.1, 0.8, one(0.12)))


def imp(chance: Chance) -> Wave:
    """A cackle."""
    return layers(
        *(
            (0.1 * n, 1 - 0.1 * n, cry(chance, 0.1, (hertz, hertz * 0.8), EH, 0.6, 0.15))
            for n, hertz in enumerate((430, 500, 470, 560))
        )
    )


def chitter(chance: Chance) -> Wave:
    pitch = chance.uniform(1500, 1900)
    clicks = [
        (0.027 * n, chance.uniform(0.4, 1), f.knock(chance, pitch - 50 * n, 0.006))
        for n in range(11)
    ]
    return layers(*clicks, (0, 0.2, f.whoosh(chance, 0.35, 2500, 4000, 2000)))


def shell_fall(chance: Chance) -> Wave:
    shell = f.debris(chance, 0.4, 28, 500, 3500)
    return layers(
        (0, 0.8, shell), (0.08, 1, f.thump(chance, 70, 0.07)), (0.2, 0.3, chitter(chance))
    )


def bones_call(chance: Chance) -> Wave:
    rasp = cry(chance, 0.5, (60, 75, 55), AH, 1, 0.9)
    return layers(
        (0, 0.6, rasp), *((0.06 * n, 1 - 0.1 * n, f.knock(chance, 820)) for n in range(6))
    )


def bones_hurt(chance: Chance) -> Wave:
    return f.rattle(chance, 0.16, 7)


def bones_fall(chance: Chance) -> Wave:
    skull = f.knock(chance, 380, 0.03)
    return layers(
        (0, 1, f.rattle(chance, 0.6, 28)),
        (0.12, 0.5, f.thump(chance, 110, 0.04)),
        (0.4, 0.4, skull),
    )


def bones_rise(chance: Chance) -> Wave:
    air = f.whoosh(chance, 0.45, 250, 900, peak=0.8)
    return layers((0, 1, f.rattle(chance, 0.35, 18, gathers=True)), (0, 0.35, air))


def mist(chance: Chance) -> Wave:
    return f.whoosh(chance, 0.55, 400, 1300, 800)


def wail(chance: Chance) -> Wave:
    voices = [
        (0.04 * n, 1.0, cry(chance, 0.8, (330, 480, 440, 300), OO, 0.05, 0.2)) for n in range(3)
    ]
    return layers(*voices, (0, 0.5, f.whoosh(chance, 0.8, 900, 2200, 700)))


def wraith_fall(chance: Chance) -> Wave:
    voices = [
        (0.05 * n, 1.0, cry(chance, 1, (620, 400, 240, 130), OH, 0.1, 0.3, 0.1)) for n in range(2)
    ]
    return layers(*voices, (0, 0.6, f.whoosh(chance, 1.1, 2500, 900, 250, peak=0.2)))


def roar(chance: Chance) -> Wave:
    return layers(
        (0, 1, cry(chance, 1.25, (80, 125, 118, 105, 62), AH, 1, 0.3)),
        (0, 0.8, cry(chance, 1.25, (48, 62, 58, 40), OO, 0.7)),
    )


RECIPES = {
    **{make.__name__: Recipe(make, 3) for make in (grunt, bones_hurt)},
    **{
        make.__name__: Recipe(make, 2)
        for make in (slump, growl, snarl, yelp, squeak, imp, chitter, bones_call, bones_fall, mist)
    },
    **{make.__name__: Recipe(make) for make in (breath, shell_fall, bones_rise)},
    **{make.__name__: Recipe(make, room=1.5) for make in (howl, wail, wraith_fall, roar)},
}

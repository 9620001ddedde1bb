"""What a creature is made of, as it sounds when struck and when it hits the ground."""

from tools.sound import foley as f
from tools.sound.signals import Chance, Wave, layers


def flesh(chance: Chance) -> Wave:
    return f.thump(chance, 85, 0.05)


def mail(chance: Chance) -> Wave:
    return layers((0, 1, flesh(chance)), (0, 0.7, f.links(chance, 0.2, 9)))


def plate(chance: Chance) -> Wave:
    return layers((0, 1, f.metal(chance, 340, 0.07)), (0, 0.7, mail(chance)))


def wet(chance: Chance) -> Wave:
    return f.squelch(chance, 0.22, 900, 350)


def shell(chance: Chance) -> Wave:
    return f.debris(chance, 0.18, 12, 600, 3500)


def rock(chance: Chance) -> Wave:
    return layers(
        (0, 0.55, f.thump(chance, 60, 0.07)), (0, 1, f.debris(chance, 0.35, 18, 300, 2400))
    )


def wood(chance: Chance) -> Wave:
    return layers((0, 1, f.knock(chance, 150, 0.04)), (0, 0.5, shell(chance)))


def purse(chance: Chance) -> Wave:
    coins = f.scatter(chance, 0.2, 5, lambda: f.metal(chance, chance.uniform(2200, 3400), 0.04))
    return layers((0, 1, flesh(chance)), (0, 0.7, coins))


def feathers(chance: Chance) -> Wave:
    return layers(*((0.07 * n, 1 - 0.2 * n, f.burst(chance, 0.014, 300, 2000)) for n in range(4)))


def air(chance: Chance) -> Wave:
    return f.whoosh(chance, 0.3, 3000, 900, peak=0.15)


def ice(chance: Chance) -> Wave:
    return f.shards(chance, 0.25, 10)

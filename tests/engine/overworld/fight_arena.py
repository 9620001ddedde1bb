"""Arenas under the rules of today's Journey, where nothing misses and the hero has a build."""

from tests.arena import arena
from tests.shipped import CONTENT

RULES = CONTENT.campaign.overworld
SIDE = 28


def duel(picture, *pieces, focus=6, champions=None, **options):
    """Every creature is at home where it stands, and is already after the hero."""
    game = arena(picture, **{"rules": RULES, "dice": None} | options)
    hero, world = game.hero, game.world
    hero.focus, hero.max_focus = focus, 10
    hero.pieces = tuple(name for name in pieces if RULES.pieces[name].slot != "art")
    arts = [name for name in pieces if RULES.pieces[name].slot == "art"]
    hero.arts = tuple(zip(hero.weapons, arts, strict=False))
    for creature in world.creatures.values():
        creature.home, creature.following = creature.cell, world.is_threat(creature)
        creature.champion = (champions or {}).get(world.species(creature).glyph)
        creature.hp = world.max_hp(creature)
    return game


def field(cast, *pieces):
    """Make a fight on open ground, with a hero who cannot die."""
    rows = ("".join(cast.get((x, y), ".") for x in range(SIDE)) for y in range(SIDE))
    game = duel(" ".join(rows), *pieces)
    game.hero.hp = game.hero.max_hp = 10**6
    return game


def begin_with(game, glyph, attack):
    creature = game.the(glyph)
    creature.pattern_index = game.world.species(creature).pattern.index(attack)
    game.do("wait")
    return creature

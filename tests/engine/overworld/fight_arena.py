"""Arenas under the rules of today's Journey, where nothing misses and the hero has a build."""

from tests.arena import arena
from tests.shipped import CONTENT

RULES = CONTENT.campaign.overworld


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

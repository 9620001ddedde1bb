"""Puts the hero and the monsters in their places, for a new attempt at a floor."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.records import Cell
from game.engine.tower.floor import Layout, MonsterSpawn
from game.engine.tower.geometry import angle_of, middle_of, towards
from game.engine.tower.rules import ITEMS, Rules, Traits
from game.engine.tower.state import HERO_ID, Attempt, Hero, Monster


class StartingPoint(NamedTuple):
    """The cell in which an attempt begins, and the cell that the hero faces."""

    cell: Cell
    ahead: Cell


def new_hero(traits: Traits) -> Hero:
    items = dict.fromkeys(ITEMS, 0)
    return Hero(id=HERO_ID, at=(0, 0), traits=traits, hp=traits.health, meter=0, items=items)


def hero_for_next_floor(hero: Hero) -> Hero:
    """Traits, levels and items go up the stairs, but wounds and effects do not (rule P4)."""
    rested = new_hero(hero.traits)
    rested.level, rested.exp, rested.unspent = hero.level, hero.exp, hero.unspent
    rested.items = dict(hero.items)
    return rested


def starting_point(layout: Layout, at_hall: bool) -> StartingPoint:
    """Begin at the floor's start, or if asked, in the nearest cell that leads into its hall."""
    if at_hall:
        for cell in layout.steps:
            for other in layout.neighbours[cell]:
                if layout.grounds[other] == "hall":
                    return StartingPoint(cell, other)
    start = layout.floor.start
    return StartingPoint(start, next(iter(layout.neighbours[start]), start))


def new_attempt(rules: Rules, layout: Layout, hero_on_entry: Hero, at_hall: bool) -> Attempt:
    floor, (start, ahead) = layout.floor, starting_point(layout, at_hall)
    hero = replace(hero_on_entry, items=dict(hero_on_entry.items), effects={})
    hero.at, hero.facing = middle_of(start), angle_of(towards(start, ahead))
    monsters = [_new_monster(rules, spawn, id_) for id_, spawn in enumerate(floor.spawns, 1)]
    for fighter in (hero, *monsters):
        fighter.meter = rules.tuning.guard.full_meter(fighter.level, fighter.traits.defence)
    return Attempt(hero, monsters, list(floor.pickups), at_hall=at_hall)


def _new_monster(rules: Rules, spawn: MonsterSpawn, id_: int) -> Monster:
    base, at = rules.monsters[spawn.kind].traits, middle_of(spawn.cell)
    health = rules.tuning.at_rank(base.health, spawn.rank)
    traits = replace(base, health=health, strength=rules.tuning.at_rank(base.strength, spawn.rank))
    level = spawn.rank + 1
    return Monster(id=id_, kind=spawn.kind, at=at, traits=traits, hp=health, meter=0, level=level)

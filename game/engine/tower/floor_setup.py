"""How a floor is set out for an attempt at it."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.records import Cell
from game.engine.tower.combat import ranked
from game.engine.tower.floor import Lair
from game.engine.tower.geometry import angle_of, middle_of, towards
from game.engine.tower.layout import Layout
from game.engine.tower.rules import ITEMS, Rules
from game.engine.tower.state import HERO_ID, Attempt, Hero, Monster
from game.engine.tower.world import TowerWorld


def new_hero(rules: Rules) -> Hero:
    traits = rules.tuning.hero.traits
    items = dict.fromkeys(ITEMS, 0)
    return Hero(id=HERO_ID, at=(0, 0), traits=traits, hp=traits.health, meter=0, items=items)


def rested(hero: Hero) -> Hero:
    """What a hero takes up the stairs: traits, levels and items, but no wounds or effects."""
    return Hero(
        id=HERO_ID,
        at=(0, 0),
        traits=hero.traits,
        hp=hero.traits.health,
        meter=0,
        level=hero.level,
        exp=hero.exp,
        unspent=hero.unspent,
        items=dict(hero.items),
    )


class Outset(NamedTuple):
    """Where an attempt begins."""

    cell: Cell
    way_on: Cell  # the cell that the hero faces


def outset(layout: Layout, at_hall: bool = False) -> Outset:
    """The floor's start, or else the last cell before its hall, if it has one."""
    if at_hall:
        for cell in layout.steps:  # nearest first
            for way in layout.ways[cell]:
                if layout.grounds[way] == "hall":
                    return Outset(cell, way)
    start = layout.floor.start
    return Outset(start, next(iter(layout.ways[start]), start))


def new_attempt(rules: Rules, layout: Layout, entrant: Hero, at_hall: bool = False) -> Attempt:
    floor, (start, way_on) = layout.floor, outset(layout, at_hall)
    hero = replace(
        entrant,
        at=middle_of(start),
        facing=angle_of(towards(start, way_on)),
        items=dict(entrant.items),
        effects={},
    )
    attempt = Attempt(hero, [], list(floor.pickups), at_hall=at_hall)
    world = TowerWorld(rules, layout, attempt)
    attempt.monsters += [_monster(world, lair, id_) for id_, lair in enumerate(floor.lairs, 1)]
    for fighter in (hero, *attempt.monsters):
        fighter.meter = world.full_meter(fighter)
    return attempt


def _monster(world: TowerWorld, lair: Lair, id_: int) -> Monster:
    born = world.rules.monsters[lair.kind].traits
    traits = replace(
        born,
        health=ranked(world, born.health, lair.rank),
        strength=ranked(world, born.strength, lair.rank),
    )
    return Monster(
        id=id_,
        kind=lair.kind,
        at=middle_of(lair.cell),
        traits=traits,
        hp=traits.health,
        meter=0,
        level=lair.rank + 1,
    )

"""What the ground, poison and tonics do to the hero."""

from msgspec.structs import replace

from game.engine.overworld import events
from game.engine.overworld.attacks import Blow
from game.engine.overworld.combat import wound_hero
from game.engine.overworld.damage import harm_to
from game.engine.overworld.rules import Tonic
from game.engine.overworld.state import HERO_ID, Hero
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

POISON = "poison"


def with_tonic(hero: Hero, tonic: Tonic) -> Hero:
    return replace(
        hero,
        focus=min(hero.focus + tonic.focus, hero.max_focus),
        poison=0 if tonic.wards else hero.poison,
        ward=max(hero.ward, tonic.wards),
        keen=max(hero.keen, tonic.keen),
    )


def burn_at(world: World, hero: Hero, cell: Cell) -> int:
    ground = world.hazard_at(cell)
    return harm_to(hero, ground.burns) if ground else 0


def poison_at(world: World, hero: Hero, cell: Cell) -> int:
    """The turns of poison that a hero who stands there has."""
    ground = world.hazard_at(cell)
    return max(hero.poison, ground.poisons if ground and not hero.ward else 0)


def hp_left_at(world: World, hero: Hero, cell: Cell) -> int:
    """After the ground and poison, which come between the hero's action and the creatures'."""
    hp = max(hero.hp - burn_at(world, hero, cell), 0)
    if hp and poison_at(world, hero, cell):
        return max(hp - harm_to(hero, world.wilds.poison), 1)
    return hp


def endure(turn: Turn) -> None:
    world, hero = turn.world, turn.world.hero
    ground, left = world.hazard_at(hero.cell), hp_left_at(world, hero, hero.cell)
    poison = poison_at(world, hero, hero.cell)
    if ground and (burn := burn_at(world, hero, hero.cell)):
        turn.events.append(events.Suffered(HERO_ID, ground.id, burn))
        wound_hero(turn, ground.id, Blow(ground.id, burn, 100), burn)
    if poison and not hero.poison:
        turn.events.append(events.Afflicted(HERO_ID, "poisoned"))
    if left < hero.hp:
        turn.events.append(events.Suffered(HERO_ID, POISON, hero.hp - left))
        hero.hp = left
    if ground and ground.saps and hero.focus:
        hero.focus = max(hero.focus - ground.saps, 0)
        turn.events.append(events.Afflicted(HERO_ID, "sapped"))
    hero.poison, hero.ward, hero.keen = (max(n - 1, 0) for n in (poison, hero.ward, hero.keen))

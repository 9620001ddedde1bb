"""Those that a heavy attack calls up or a fall splits off, and where they are put."""

from game.engine.grid import between, squared_distance, steps_between
from game.engine.overworld import events
from game.engine.overworld.attacks import TelegraphedAttack
from game.engine.overworld.delayed_attacks import loose
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import Birth, Turn
from game.engine.records import Cell

BIRTH_ROOM = 2  # how far from its origin a newcomer may be put
TRAIL_NEAR = 2  # steps from the hero, within which the line to a new obstacle passes


def summon(turn: Turn, summoner: Creature, attack: TelegraphedAttack, target: Cell) -> None:
    """They come at the end of the turn. New obstacles take the place of any that still stand."""
    world = turn.world
    if any(world.rules.creatures[kind].obstacle for kind in attack.summons):
        for old in [one for one in world.creatures.values() if world.species(one).obstacle]:
            world.remove(old)
            turn.events.append(events.Vanished(old.id))
            loose(turn, summoner, attack.topples, old.cell)
    room = world.wilds.most_summoned - sum(one.is_summoned for one in world.creatures.values())
    origin = summoner.cell if attack.scatters else target
    turn.births += [Birth(kind, origin, attack.scatters) for kind in attack.summons[: max(room, 0)]]


def bear(turn: Turn, birth: Birth) -> None:
    """Offspring and the summoned have no home, and need a turn to find their feet."""
    if cell := _birthplace(turn, birth):
        born = turn.world.add(birth.kind, cell)
        born.following, born.rest = True, 1
        turn.events.append(events.Spawned(born.id, birth.kind, *cell))


def _birthplace(turn: Turn, birth: Birth) -> Cell | None:
    """What is scattered stands clear of everyone else, so that it walls nobody in."""
    world, hero = turn.world, turn.world.hero.cell
    species = world.rules.creatures[birth.kind]
    if birth.apart is None:
        free = world.room_for(species, birth.near, BIRTH_ROOM)
        return min(free, key=lambda cell: squared_distance(cell, birth.near), default=None)
    least, most = birth.apart
    free = [
        cell
        for cell in world.room_for(species, hero, most)
        if steps_between(cell, hero) >= least and not world.creatures_around(cell)
    ]
    if species.obstacle:
        free = [cell for cell in free if _can_be_lured_to(turn, birth.near, cell)] or free
    return free[turn.dice.below(len(free))] if free else None


def _can_be_lured_to(turn: Turn, charger: Cell, obstacle: Cell) -> bool:
    world, trail = turn.world, between(charger, obstacle)
    clear = all(world.is_clear(cell) and not world.creature_at(cell) for cell in trail)
    return clear and any(steps_between(cell, world.hero.cell) <= TRAIL_NEAR for cell in trail)

"""Classic mode: the order of a turn, and the reset that can end it."""

from game.engine.dice import Dice
from game.engine.grid import around
from game.engine.overworld import behaviours, hero
from game.engine.overworld.commands import Command, Rest
from game.engine.overworld.events import Event, Spawned, WorldReset
from game.engine.overworld.offers import objection, offers
from game.engine.overworld.state import ClassicSetup, Death, WorldState
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Continue, Refusal


class Classic:
    def __init__(self, setup: ClassicSetup, state: WorldState | None = None) -> None:
        self.world = World(setup, state)
        self.state = self.world.state

    @property
    def scene(self) -> str:
        return "death" if self.state.death else "overworld"

    def commands(self) -> list[Command | Continue]:
        return [Continue()] if self.state.death else [*offers(self.world)]

    def apply(self, command: object, dice: Dice) -> list[Event] | Refusal:
        if self.state.death:
            if not isinstance(command, Continue):
                return Refusal("dead")
            self.state.death = None
            return []
        if not isinstance(command, Command):
            return Refusal("not_now")
        if reason := objection(self.world, command):
            return Refusal(reason)
        dice.shake()
        self.state.turn += 1
        turn = Turn(self.world, dice, self.state.turn, self.world.hero.cell)
        _play(turn, command)
        return turn.events


def _play(turn: Turn, command: Command) -> None:
    """T1: the hero, each creature in order of arrival, then the spawns."""
    world = turn.world
    if isinstance(command, Rest):
        _reset(turn)
        return
    hero.perform(turn, command)
    turn.beside_hero = frozenset(around(world.hero.cell))
    for creature in list(world.creatures.values()):
        if creature.id in world.creatures:  # it may have been slain earlier in this turn
            behaviours.act(turn, creature)
            if world.state.death:
                _die(turn, world.state.death)
                return
    _spawn(turn)


def _spawn(turn: Turn) -> None:
    world, occupied, chance = turn.world, turn.world.occupied(), turn.dice.chance
    for cell, spawn in world.spawn_points:
        if cell not in occupied and chance(spawn.chance):  # G2
            turn.events.append(Spawned(world.add(spawn.kind, cell).id, spawn.kind, *cell))


def _die(turn: Turn, death: Death) -> None:
    state = turn.world.state
    state.lost_runes = death.left  # R4, R6
    state.hero.runes = 0
    state.hero.cell = state.hero.home  # R3
    state.deaths += 1
    turn.events.append(death)
    _reset(turn)


def _reset(turn: Turn) -> None:
    """R2."""
    world = turn.world
    for creature in list(world.creatures.values()):
        # A hero back from death may have landed on one that would otherwise stay (G1).
        if world.species(creature).leaves_on_reset or creature.cell == world.hero.cell:
            world.remove(creature)
    world.hero.hp = world.hero.max_hp
    world.hero.flasks = world.rules.figures.flask_uses
    turn.events.append(WorldReset())

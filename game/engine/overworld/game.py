"""The overworld's game, Classic's and the Journey's: the order of a turn, and the reset."""

from game.engine.dice import Dice
from game.engine.grid import around
from game.engine.overworld import ailments, behaviours, end_of_turn, hero_actions, spawning
from game.engine.overworld.commands import Command, Move, Rest
from game.engine.overworld.events import Event, Spawned, SteppedFree, WorldReset
from game.engine.overworld.legal_commands import legal_commands, why_illegal
from game.engine.overworld.state import FULL_STRIDE, Death, OverworldSetup, WorldState
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Continue, Refusal


class Overworld:
    def __init__(self, setup: OverworldSetup, state: WorldState | None = None) -> None:
        self.world = World(setup, state)
        self.state = self.world.state

    @property
    def scene(self) -> str:
        return "death" if self.state.death else "overworld"

    def commands(self) -> list[Command | Continue]:
        return [Continue()] if self.state.death else [*legal_commands(self.world)]

    def apply(self, command: object, dice: Dice) -> list[Event] | Refusal:
        if self.state.death:
            if not isinstance(command, Continue):
                return Refusal("dead")
            self.state.death = None
            return []
        if not isinstance(command, Command):
            return Refusal("not_now")
        if reason := why_illegal(self.world, command):
            return Refusal(reason)
        dice.advance()
        free = isinstance(command, Move) and self.world.hero.has_free_step
        self.state.turn += not free
        turn = Turn(self.world, dice, self.state.turn, self.world.hero.cell)
        (_step_free if free else _play)(turn, command)
        return turn.events


def _step_free(turn: Turn, command: Command) -> None:
    turn.world.hero.stride -= FULL_STRIDE
    hero_actions.perform(turn, command)
    turn.events.append(SteppedFree())


def _play(turn: Turn, command: Command) -> None:
    """T1: the hero, each creature in order of arrival, then the spawns."""
    world = turn.world
    if isinstance(command, Rest):
        reset(turn)
        return
    play_hero(turn, command)
    turn.beside_hero = frozenset(around(world.hero.cell))
    behaviours.let_all_act(turn)
    if world.state.death:
        die(turn, world.state.death)
        return
    if world.rules.tuning.wilds:
        end_of_turn.close(turn)
        spawning.replenish(turn)
    _spawn(turn)


def play_hero(turn: Turn, command: Command) -> None:
    """Play the part of a turn that comes before the creatures act."""
    hero_actions.perform(turn, command)
    if turn.world.rules.tuning.wilds:
        end_of_turn.disperse(turn)
        ailments.endure(turn)


def _spawn(turn: Turn) -> None:
    world, occupied, chance = turn.world, turn.world.occupied(), turn.dice.chance
    for cell, spawn in world.spawn_points:
        if cell not in occupied and chance(spawn.chance):  # G2
            turn.events.append(Spawned(world.add(spawn.kind, cell).id, spawn.kind, *cell))


def die(turn: Turn, death: Death) -> None:
    state = turn.world.state
    state.lost_runes = death.left  # R4, R6
    state.hero.runes = 0
    state.hero.cell = state.hero.home  # R3
    state.deaths += 1
    turn.events.append(death)
    reset(turn)


def reset(turn: Turn) -> None:
    """R2."""
    world = turn.world
    for creature in list(world.creatures.values()):
        # A hero back from death may have landed on one that would otherwise stay (G1).
        if world.species(creature).leaves_on_reset or creature.cell == world.hero.cell:
            world.remove(creature)
    world.hero.hp = world.hero.max_hp
    world.hero.flasks = world.rules.tuning.flask_uses
    world.hero.focus, world.hero.poison = world.hero.max_focus, 0
    world.state.spills = []
    turn.events.append(WorldReset())

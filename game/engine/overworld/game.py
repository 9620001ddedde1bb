"""The order of a turn in the overworld, and the reset after a rest or a death."""

from copy import copy

from game.engine.dice import Dice
from game.engine.overworld import (
    behaviours,
    chains,
    collapse,
    ground,
    hero_actions,
    hero_effects,
    movement,
    spawning,
    upkeep,
)
from game.engine.overworld.commands import Buy, Command, Move, Rest, Sell
from game.engine.overworld.events import Event, SteppedFree, WorldReset
from game.engine.overworld.health import gain_focus
from game.engine.overworld.legal_commands import legal_commands, why_illegal
from game.engine.overworld.state import FULL_STRIDE, Death, OverworldSetup, WorldState
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Continue, Refusal


class Overworld:
    """An overworld game. It takes one command at a time, and returns what happened."""

    def __init__(self, setup: OverworldSetup, state: WorldState | None = None) -> None:
        self.world = World(setup, state)

    @property
    def state(self) -> WorldState:
        return self.world.state

    @property
    def scene(self) -> str:
        return "death" if self.state.death else "overworld"

    def fork(self, _dice: Dice) -> "Overworld":
        game = copy(self)
        game.world = self.world.fork()
        return game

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
        return play_turn(self.world, command, dice).events


def play_turn(world: World, command: Command, dice: Dice) -> Turn:
    """The hero acts, then each creature in order of arrival, and then new ones spawn (rule T1)."""
    others_act = gives_others_a_turn(world, command)
    turn = play_to_the_dice(world, command, dice)
    if world.state.death:
        die(turn, world.state.death)
    elif others_act:
        roll_the_rest(turn)
    return turn


def play_to_the_dice(world: World, command: Command, dice: Dice) -> Turn:
    """Play all of a turn that a preview shows (rule A2)."""
    others_act = gives_others_a_turn(world, command)
    turn = play_hero(world, command, dice)
    if others_act:
        behaviours.let_all_act(turn)
        if not (world.has_plain_rules or world.state.death):
            upkeep.end_turn(turn)
    return turn


def roll_the_rest(turn: Turn) -> None:
    for birth in turn.births:
        spawning.bring_in(turn, birth)
    for creature in turn.idlers:
        if turn.world.holds(creature) and not creature.following:
            movement.pace_about(turn, creature)
    spawning.spawn(turn)


def gives_others_a_turn(world: World, command: Command) -> bool:
    is_instant = _is_free_step(world, command) or _is_instant_trade(world, command)
    return not (is_instant or isinstance(command, Rest))


def play_hero(world: World, command: Command, dice: Dice) -> Turn:
    """Begin a turn, and play the part of it that comes before the creatures act."""
    hero, is_free = world.hero, _is_free_step(world, command)
    is_instant = is_free or _is_instant_trade(world, command)
    if not is_instant:
        world.state.turn += 1
        hero_effects.count_down_own(world)
    turn = Turn(world, dice)
    turn.is_free_step = is_free
    is_threatened = world.rules.tuning.focus_per_stand and _is_about_to_be_struck(world)
    hero_actions.perform(turn, command)
    chains.resolve(turn)
    if is_free:
        hero.stride -= FULL_STRIDE
        turn.events.append(SteppedFree())
    elif isinstance(command, Rest):
        taken = collapse.rest_turns(world)
        reset(turn)
        collapse.pass_turns(turn, taken)
    elif not (is_instant or world.has_plain_rules):
        if hero.cell == turn.began_at:
            hero.trail = ()
            gain_focus(turn, world.rules.tuning.focus_per_stand if is_threatened else 0, "stand")
        if hero.windups:
            hero_effects.let_own_fall(turn)
            chains.resolve(turn)
        upkeep.after_hero(turn)
    return turn


def _is_about_to_be_struck(world: World) -> bool:
    return any(one.left == 1 and world.hero.cell in one.cells for _, one in world.warnings())


def _is_instant_trade(world: World, command: Command) -> bool:
    return world.rules.tuning.trades_at_once and isinstance(command, Buy | Sell)


def _is_free_step(world: World, command: Command) -> bool:
    return isinstance(command, Move) and world.hero.has_free_step


def die(turn: Turn, death: Death) -> None:
    """Leave the hero's runes behind, and bring the hero back to the last grace (rules R3 to R6)."""
    state = turn.world.state
    state.lost_runes = death.left
    state.hero.runes = 0
    state.hero.cell = state.hero.home
    state.deaths += 1
    turn.events.append(death)
    reset(turn)


def reset(turn: Turn) -> None:
    """Remove the creatures and refill the hero, after a rest or a death (rule R2)."""
    world, hero = turn.world, turn.world.hero
    for creature in list(world.creatures.values()):
        # A hero who is back from death may stand on one that would otherwise stay (rule G1).
        if world.species(creature).leaves_on_reset or creature.cell == hero.cell:
            world.remove(creature)
    refill(world)
    ground.restore(world)
    turn.events.append(WorldReset())


def refill(world: World) -> None:
    """Give the hero full health, focus and flask, and end every harmful status."""
    hero, statuses = world.hero, world.rules.statuses
    hero.hp, hero.focus, hero.flasks = hero.max_hp, hero.max_focus, world.rules.tuning.flask_uses
    hero.statuses = {name: turns for name, turns in hero.statuses.items() if statuses[name].helpful}
    hero.windups, hero.trail = (), ()

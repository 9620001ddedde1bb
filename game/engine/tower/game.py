"""Tower mode: the order of a tick, and the way from floor to floor."""

from game.engine.dice import Dice
from game.engine.records import Cell, Continue, Refusal
from game.engine.tower import floor_setup, hero, monsters, traps
from game.engine.tower.combat import Blow, kill
from game.engine.tower.commands import LONGEST_HOLD, Command, Drink, Hold, Raise, Use
from game.engine.tower.events import (
    CeilingCracked,
    CeilingFell,
    Event,
    FloorBegan,
    FloorCleared,
    Slain,
)
from game.engine.tower.geometry import CIRCLE, cell_of
from game.engine.tower.layout import Layout
from game.engine.tower.movement import slide
from game.engine.tower.rules import ITEMS, TRAITS
from game.engine.tower.state import TowerSetup, TowerState
from game.engine.tower.world import TowerWorld


class Tower:
    """`stage` is replaced at each new floor and each new attempt; `state` never is."""

    def __init__(self, setup: TowerSetup, state: TowerState | None = None) -> None:
        self.setup = setup
        layout = Layout(setup.floors[state.floor - 1 if state else 0])
        if state is None:
            entrant = floor_setup.new_hero(setup.rules)
            attempt = floor_setup.new_attempt(setup.rules, layout, entrant)
            state = TowerState(attempt, entrant, bytearray(len(layout.ways)))
        self.state = state
        self.world = TowerWorld(setup.rules, layout, state.attempt, state.floor)
        self._look_around()

    @property
    def scene(self) -> str:
        if self.state.won:
            return "victory"
        return "death" if self.state.attempt.death else "tower"

    def has_seen(self, cell: Cell) -> bool:
        return bool(self.state.seen[cell[1] * self.world.floor.width + cell[0]])

    def commands(self) -> list[Command | Continue]:
        """`Hold()` stands for every hold."""
        if self.scene != "tower":
            return [] if self.state.won else [Continue()]
        climber = self.world.hero
        return [
            Hold(),
            *(Use(item) for item in ITEMS if climber.items.get(item)),
            *[Drink()] * (hero.against_drinking(self.world) is None),
            *(Raise(trait) for trait in TRAITS if climber.unspent),
        ]

    def apply(self, command: object, dice: Dice) -> list[Event] | Refusal:
        if reason := self._objection(command):
            return Refusal(reason)
        events = self.world.events = []
        if isinstance(command, Hold):
            self._hold(command, dice)
        elif isinstance(command, Use):
            hero.use(self.world, command.item)
        elif isinstance(command, Drink):
            hero.drink(self.world)
        elif isinstance(command, Raise):
            hero.raise_trait(self.world, command.trait)
        else:
            self.begin_attempt()  # P5
        self.state.kills += sum(isinstance(event, Slain) and event.exp > 0 for event in events)
        return events

    def begin_attempt(self, layout: Layout | None = None) -> None:
        """At a new floor, or else at this one again."""
        state, layout = self.state, layout or self.world.layout
        self.world.events.append(FloorBegan(state.floor))
        state.attempt = floor_setup.new_attempt(
            self.setup.rules, layout, state.entrant, state.met_boss
        )
        self.world = TowerWorld(self.setup.rules, layout, state.attempt, state.floor)
        self._look_around()

    def _objection(self, command: object) -> str | None:
        if self.state.won:
            return "tower_climbed"
        if self.state.attempt.death:
            return None if isinstance(command, Continue) else "tower_dead"
        if isinstance(command, Hold):
            return None if 1 <= command.ticks <= LONGEST_HOLD else "hold_length"
        if isinstance(command, Use):
            return None if self.world.hero.items.get(command.item) else "no_such_item"
        if isinstance(command, Drink):
            return hero.against_drinking(self.world)
        if isinstance(command, Raise):
            return None if self.world.hero.unspent else "no_level_to_spend"
        return "not_now"

    def _hold(self, hold: Hold, dice: Dice) -> None:
        world = self.world
        if hold.face is not None:
            world.hero.facing = hold.face % CIRCLE
        for _ in range(hold.ticks):
            self.state.turn += 1
            _tick(world, hold, dice)
            cell = cell_of(world.hero.at)
            if cell != self._looked_from:
                self._look_around()
            if world.attempt.death:
                self.state.deaths += 1
                return
            if cell == world.floor.exit and world.tuning.hunt.boss_keeps_exit:
                monsters.wake_boss(world, dice)
            if cell == world.floor.exit and not world.boss:
                self._climb()
                return

    def _climb(self) -> None:
        """P4."""
        state = self.state
        self.world.events.append(FloorCleared(state.floor))
        if state.floor == len(self.setup.floors):
            state.won = True
            return
        layout = Layout(self.setup.floors[state.floor])
        state.floor += 1
        state.met_boss = False
        state.entrant = floor_setup.rested(self.world.hero)
        state.seen = bytearray(len(layout.ways))
        self.begin_attempt(layout)

    def _look_around(self) -> None:
        world = self.world
        self._looked_from = cell_of(world.hero.at)
        for x, y in world.layout.view_from(self._looked_from, world.tuning.view):
            self.state.seen[y * world.floor.width + x] = 1


def _tick(world: TowerWorld, hold: Hold, dice: Dice) -> None:
    """P1: the hero, the monsters, the traps, the ceiling, and last the items' timers."""
    attempt = world.attempt
    if attempt.pause:
        attempt.pause -= 1
        return
    attempt.clock += 1
    hero.act(world, hold)
    monsters.act(world, dice)
    traps.act(world)
    effects = world.hero.effects
    held = "stop" in effects or "revert" in effects  # I3, I4
    attempt.collapse += not (held or world.boss or attempt.at_hall or attempt.at_peace)
    hero.wear_effects(world)
    _collapse(world)


def _collapse(world: TowerWorld) -> None:
    ceiling = world.ceiling
    cracked, fallen = ceiling.cracked_rings, ceiling.fallen_rings
    ceiling.refresh()
    if ceiling.cracked_rings > cracked:
        world.events.append(CeilingCracked(ceiling.cracked_rings - 1))
    if ceiling.fallen_rings > fallen:
        world.events.append(CeilingFell(ceiling.fallen_rings - 1))
        for fighter in (*world.attempt.monsters, world.hero):
            if fighter.hp and ceiling.has_fallen(cell_of(fighter.at)):
                kill(world, fighter, Blow("ceiling", fighter.hp))
            elif fighter.hp:
                slide(world, fighter, (0, 0))  # out from under the edge of the new wall

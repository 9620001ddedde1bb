"""A climb in play: its commands, the order of a tick, and the way from floor to floor."""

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
from game.engine.tower.floor import Layout
from game.engine.tower.geometry import CIRCLE, cell_of
from game.engine.tower.movement import slide
from game.engine.tower.rules import ITEMS, TRAITS
from game.engine.tower.state import TowerSetup, TowerState
from game.engine.tower.world import TowerWorld


class Tower:
    """Joins a climb's state to its rules. All play goes through `commands` and `apply`.

    Each new floor and each new attempt replaces `world`, but `state` is never replaced.
    """

    def __init__(self, setup: TowerSetup, state: TowerState | None = None) -> None:
        self.setup = setup
        layout = Layout(setup.floors[state.floor - 1 if state else 0])
        if state is None:
            newcomer = floor_setup.new_hero(setup.rules.tuning.hero.traits)
            attempt = floor_setup.new_attempt(setup.rules, layout, newcomer, at_hall=False)
            state = TowerState(attempt, newcomer, seen=bytearray(len(layout.grounds)))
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
        """List the legal commands. A plain `Hold()` stands for every hold."""
        candidates: list[Command | Continue]
        candidates = [Hold(), *map(Use, ITEMS), Drink(), *map(Raise, TRAITS), Continue()]
        return [command for command in candidates if self._why_illegal(command) is None]

    def apply(self, command: object, dice: Dice) -> list[Event] | Refusal:
        if reason := self._why_illegal(command):
            return Refusal(reason)
        events = self.world.events = []
        match command:
            case Hold():
                self._hold(command, dice)
            case Use(item):
                hero.use_item(self.world, item)
            case Drink():
                hero.drink(self.world)
            case Raise(trait):
                hero.raise_trait(self.world, trait)
            case Continue():
                self.begin_attempt(self.world.layout)
        self.state.kills += sum(1 for event in events if isinstance(event, Slain) and event.exp)
        return events

    def begin_attempt(self, layout: Layout) -> None:
        """Start the floor again, with the hero as they entered it (rule P5)."""
        state, rules = self.state, self.setup.rules
        self.world.events.append(FloorBegan(state.floor))
        state.attempt = floor_setup.new_attempt(rules, layout, state.hero_on_entry, state.met_boss)
        self.world = TowerWorld(rules, layout, state.attempt, state.floor)
        self._look_around()

    def _why_illegal(self, command: object) -> str | None:
        if self.state.won:
            return "tower_climbed"
        if self.state.attempt.death:
            return None if isinstance(command, Continue) else "tower_dead"
        match command:
            case Hold(ticks):
                return None if 1 <= ticks <= LONGEST_HOLD else "hold_length"
            case Use(item):
                return None if self.world.hero.items.get(item) else "no_such_item"
            case Drink():
                return hero.why_cannot_drink(self.world)
            case Raise():
                return None if self.world.hero.unspent else "no_level_to_spend"
        return "not_now"

    def _hold(self, hold: Hold, dice: Dice) -> None:
        """Run the ticks of a hold, but stop early at a death or at the exit."""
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
            if cell == world.floor.exit and world.tuning.monsters.boss_guards_exit:
                monsters.wake_boss(world, dice)
            if cell == world.floor.exit and not world.boss:
                self._clear_floor()
                return

    def _clear_floor(self) -> None:
        """Go up to the next floor, or win if this was the last (rule P4)."""
        state = self.state
        self.world.events.append(FloorCleared(state.floor))
        if state.floor == len(self.setup.floors):
            state.won = True
            return
        layout = Layout(self.setup.floors[state.floor])
        state.floor += 1
        state.met_boss = False
        state.hero_on_entry = floor_setup.hero_for_next_floor(self.world.hero)
        state.seen = bytearray(len(layout.grounds))
        self.begin_attempt(layout)

    def _look_around(self) -> None:
        world = self.world
        self._looked_from = cell_of(world.hero.at)
        for x, y in world.layout.view_from(self._looked_from, world.tuning.minimap_depth):
            self.state.seen[y * world.floor.width + x] = 1


def _tick(world: TowerWorld, hold: Hold, dice: Dice) -> None:
    """Let the hero act, then the monsters, then the traps, and last the ceiling (rule P1)."""
    attempt = world.attempt
    if attempt.pause:
        attempt.pause -= 1
        return
    attempt.clock += 1
    hero.act(world, hold)
    monsters.act(world, dice)
    traps.act(world)
    if not world.collapse_waits():
        attempt.collapse += 1
    hero.count_down_effects(world)
    _drop_ceiling(world)


def _drop_ceiling(world: TowerWorld) -> None:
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
                slide(world, fighter, (0, 0))  # This pushes a body out of the new wall.

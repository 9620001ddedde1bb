"""Tower mode: the order of a tick, and the way from floor to floor."""

from game.engine.dice import Dice
from game.engine.records import Cell, Continue, Refusal
from game.engine.tower import arrival, hero, monsters, traps
from game.engine.tower.commands import LONGEST_HOLD, Command, Drink, Hold, Raise, Use
from game.engine.tower.events import (
    CeilingCracked,
    CeilingFell,
    Event,
    FloorBegan,
    FloorCleared,
    Slain,
)
from game.engine.tower.fighting import Blow, kill
from game.engine.tower.geometry import CIRCLE, cell_of
from game.engine.tower.layout import Layout
from game.engine.tower.movement import slide
from game.engine.tower.rules import ITEMS, TRAITS
from game.engine.tower.stage import Stage
from game.engine.tower.state import TowerSetup, TowerState


class Tower:
    """`stage` is replaced at each new floor and each new attempt; `state` never is."""

    def __init__(self, setup: TowerSetup, state: TowerState | None = None) -> None:
        self.setup = setup
        layout = Layout(setup.floors[state.floor - 1 if state else 0])
        if state is None:
            entrant = arrival.new_hero(setup.rules)
            attempt = arrival.new_attempt(setup.rules, layout, entrant)
            state = TowerState(attempt, entrant, bytearray(len(layout.ways)))
        self.state = state
        self.stage = Stage(setup.rules, layout, state.attempt, state.floor)
        self._look_around()

    @property
    def scene(self) -> str:
        if self.state.won:
            return "victory"
        return "death" if self.state.attempt.death else "tower"

    def has_seen(self, cell: Cell) -> bool:
        return bool(self.state.seen[cell[1] * self.stage.floor.width + cell[0]])

    def commands(self) -> list[Command | Continue]:
        """`Hold()` stands for every hold."""
        if self.scene != "tower":
            return [] if self.state.won else [Continue()]
        climber = self.stage.hero
        return [
            Hold(),
            *(Use(item) for item in ITEMS if climber.items.get(item)),
            *[Drink()] * (hero.against_drinking(self.stage) is None),
            *(Raise(trait) for trait in TRAITS if climber.unspent),
        ]

    def apply(self, command: object, dice: Dice) -> list[Event] | Refusal:
        if reason := self._objection(command):
            return Refusal(reason)
        events = self.stage.events = []
        if isinstance(command, Hold):
            self._hold(command, dice)
        elif isinstance(command, Use):
            hero.use(self.stage, command.item)
        elif isinstance(command, Drink):
            hero.drink(self.stage)
        elif isinstance(command, Raise):
            hero.raise_trait(self.stage, command.trait)
        else:
            self.begin_attempt()  # P5
        self.state.kills += sum(isinstance(event, Slain) and event.exp > 0 for event in events)
        return events

    def begin_attempt(self, layout: Layout | None = None) -> None:
        """At a new floor, or else at this one again."""
        state, layout = self.state, layout or self.stage.layout
        self.stage.events.append(FloorBegan(state.floor))
        state.attempt = arrival.new_attempt(self.setup.rules, layout, state.entrant, state.met_boss)
        self.stage = Stage(self.setup.rules, layout, state.attempt, state.floor)
        self._look_around()

    def _objection(self, command: object) -> str | None:
        if self.state.won:
            return "tower_climbed"
        if self.state.attempt.death:
            return None if isinstance(command, Continue) else "tower_dead"
        if isinstance(command, Hold):
            return None if 1 <= command.ticks <= LONGEST_HOLD else "hold_length"
        if isinstance(command, Use):
            return None if self.stage.hero.items.get(command.item) else "no_such_item"
        if isinstance(command, Drink):
            return hero.against_drinking(self.stage)
        if isinstance(command, Raise):
            return None if self.stage.hero.unspent else "no_level_to_spend"
        return "not_now"

    def _hold(self, hold: Hold, dice: Dice) -> None:
        stage = self.stage
        if hold.face is not None:
            stage.hero.facing = hold.face % CIRCLE
        for _ in range(hold.ticks):
            self.state.turn += 1
            _tick(stage, hold, dice)
            cell = cell_of(stage.hero.at)
            if cell != self._looked_from:
                self._look_around()
            if stage.attempt.death:
                self.state.deaths += 1
                return
            if cell == stage.floor.exit and stage.figures.hunt.boss_keeps_exit:
                monsters.wake_boss(stage, dice)
            if cell == stage.floor.exit and not stage.boss:
                self._climb()
                return

    def _climb(self) -> None:
        """P4."""
        state = self.state
        self.stage.events.append(FloorCleared(state.floor))
        if state.floor == len(self.setup.floors):
            state.won = True
            return
        layout = Layout(self.setup.floors[state.floor])
        state.floor += 1
        state.met_boss = False
        state.entrant = arrival.rested(self.stage.hero)
        state.seen = bytearray(len(layout.ways))
        self.begin_attempt(layout)

    def _look_around(self) -> None:
        stage = self.stage
        self._looked_from = cell_of(stage.hero.at)
        for x, y in stage.layout.view_from(self._looked_from, stage.figures.view):
            self.state.seen[y * stage.floor.width + x] = 1


def _tick(stage: Stage, hold: Hold, dice: Dice) -> None:
    """P1: the hero, the monsters, the traps, the ceiling, and last the items' timers."""
    attempt = stage.attempt
    if attempt.pause:
        attempt.pause -= 1
        return
    attempt.clock += 1
    hero.act(stage, hold)
    monsters.act(stage, dice)
    traps.act(stage)
    effects = stage.hero.effects
    held = "stop" in effects or "revert" in effects  # I3, I4
    attempt.collapse += not (held or stage.boss or attempt.at_hall or attempt.at_peace)
    hero.wear_effects(stage)
    _collapse(stage)


def _collapse(stage: Stage) -> None:
    ceiling = stage.ceiling
    cracked, fallen = ceiling.cracked_rings, ceiling.fallen_rings
    ceiling.refresh()
    if ceiling.cracked_rings > cracked:
        stage.events.append(CeilingCracked(ceiling.cracked_rings - 1))
    if ceiling.fallen_rings > fallen:
        stage.events.append(CeilingFell(ceiling.fallen_rings - 1))
        for fighter in (*stage.attempt.monsters, stage.hero):
            if fighter.hp and ceiling.has_fallen(cell_of(fighter.at)):
                kill(stage, fighter, Blow("ceiling", fighter.hp))
            elif fighter.hp:
                slide(stage, fighter, (0, 0))  # out from under the edge of the new wall

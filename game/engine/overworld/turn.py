"""A turn in progress: what every part of it needs, and what has happened so far."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.effects.stats import Stat
from game.engine.effects.triggers import Effect, Moment
from game.engine.overworld.events import Event, Moved, Triggered
from game.engine.overworld.rules import Ground
from game.engine.overworld.state import HERO_ID, Actor, Creature
from game.engine.overworld.world import World
from game.engine.records import Cell


class Occasion(NamedTuple):
    """A moment that has come, and who and what is part of it."""

    moment: Moment
    owner: Actor
    other: Actor
    cells: Sequence[Cell] = ()  # The blow fell on these, or the shove ran into this.
    damage: int = 0  # The blow took this much health.
    origin: Cell | None = None
    aim: Cell | None = None  # The hero pointed at this cell.
    weapon: str | None = None  # An art strikes with this, and not with the weapon in hand.
    trap: Ground | None = None


class PutOff(NamedTuple):
    """An effect of a blow that has to wait until its maker's action is over."""

    effect: Effect
    occasion: Occasion
    source: str


class Birth(NamedTuple):
    """A creature that is about to appear."""

    kind: str
    near: Cell  # It is put here. If it is scattered, this is where its summoner stands.
    apart: tuple[int, int] | None = None  # It is scattered this many steps from the hero.


class Turn:
    """Every rule that changes the world is given the turn, and adds to its events."""

    def __init__(self, world: World, dice: Dice) -> None:
        self.world = world
        self.dice = dice
        self.number = world.state.turn
        self.began_at = world.hero.cell  # The hero leaves runes here if it is fatal (rule R4).
        self.is_free_step = False
        self.events: list[Event] = []
        self.beside_hero: frozenset[Cell] = frozenset()  # This is set once the hero has acted.
        # These are dealt with after each actor's action, in chains.py.
        self.waiting: list[Occasion | PutOff] = []
        self.dying: list[Creature] = []
        self.fired: set[tuple[int, str, int]] = set()  # Each is an owner, a source and a trigger.
        self.acted_early: set[int] = set()
        # These wait for the end of the turn, so that every announced blow falls as shown.
        self.shove: tuple[Cell, int] | None = None  # The hero is shoved from here, by this many.
        self.recoils: dict[int, dict[str, int]] = {}  # The keys are the maker and the attack.
        self.impacts: list[tuple[Cell, str]] = []  # Each is a cell and what has reached it.
        self.births: list[Birth] = []
        self.boss_killed = False
        self.idlers: list[Creature] = []

    def note(self, occasion: Occasion) -> None:
        """Note a moment, so that its triggers fire when the current action is over."""
        owner = occasion.owner
        if occasion.trap or owner.statuses or self.world.powers_of(owner):
            self.waiting.append(occasion)

    def credit(self, number: Stat) -> None:
        """Report the pieces that have changed a number, and have no trigger to report them."""
        for part in number.parts:
            piece, key = self.world.rules.pieces.get(part.source), (HERO_ID, part.source, 0)
            if piece and not piece.triggers and key not in self.fired:
                self.fired.add(key)
                self.events.append(Triggered(HERO_ID, piece.id))

    def step(self, creature: Creature, cell: Cell) -> None:
        self.world.move(creature, cell)
        self.events.append(Moved(creature.id, cell[0], cell[1]))

    def spring_trap(self, creature: Creature) -> bool:
        """Set off any trap under a creature, and return whether there was one."""
        state, trap = self.world.state, trap_for(self.world, creature, creature.cell)
        if trap:
            state.spills = tuple(one for one in state.spills if one.cell != creature.cell)
            self.note(Occasion("enter", creature, creature, trap=trap))
        return trap is not None


def trap_for(world: World, creature: Creature, cell: Cell) -> Ground | None:
    spill = world.spill_at(cell)
    return spill if spill and spill.trap and world.species(creature).gait == "walks" else None

"""The overworld as it stands: who is where, and where they may go."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from game.engine.grid import around, nearest
from game.engine.overworld.region import Placed, Region
from game.engine.overworld.rules import Ground, Spawn, Species
from game.engine.overworld.state import ClassicSetup, Creature, Hero, WorldState
from game.engine.records import Cell


class World:
    """The state, joined to its rules and map, with an index of who stands where."""

    def __init__(self, setup: ClassicSetup, state: WorldState | None = None) -> None:
        self.rules = setup.rules
        self.region = setup.region
        self.hero_class = setup.hero_class
        self._grounds = {ground.glyph: ground for ground in self.rules.grounds.values()}
        self._hero_glyphs = self._glyphs_open_to("anyone", "hero")
        self._open_around = _open_neighbours(self.region, self._glyphs_open_to("anyone"))
        self.state = state or WorldState(self._new_hero(setup.runes))
        self.hero = self.state.hero
        self.creatures = self.state.creatures
        self._standing = {creature.cell: creature for creature in self.creatures.values()}
        if state is None:
            for thing in self.region.things:
                self._place(thing)

    def _glyphs_open_to(self, *who: str) -> frozenset[str]:
        return frozenset(glyph for glyph, ground in self._grounds.items() if ground.open_to in who)

    def _new_hero(self, runes: int) -> Hero:
        chosen, start = self.rules.classes[self.hero_class], self.region.start
        flasks = self.rules.figures.flask_uses
        home = self.first_step or start
        return Hero(start, chosen.hp, chosen.hp, runes, flasks, [chosen.weapon], home)

    def _place(self, thing: Placed) -> None:
        if thing.kind in self.rules.weapons:
            self.state.loose_weapons.append(thing)
            return
        creature = self.add(thing.kind, thing.cell)
        if remains := self.species(creature).remains:
            creature.was, creature.fell_on = remains.placed_as, 0

    # The land

    @cached_property
    def graces(self) -> list[Cell]:
        glyphs = [glyph for glyph, ground in self._grounds.items() if ground.grace]
        return [cell for glyph in glyphs for cell in self.region.cells_of(glyph)]

    @cached_property
    def first_step(self) -> Cell | None:
        """R1: the grace nearest the start, not counting one that somebody never leaves."""
        stayers = {kind.id for kind in self.rules.creatures.values() if not kind.leaves_on_reset}
        taken = {thing.cell for thing in self.region.things if thing.kind in stayers}
        return nearest(self.region.start, (cell for cell in self.graces if cell not in taken))

    @cached_property
    def spawn_points(self) -> list[tuple[Cell, Spawn]]:
        return [
            (cell, spawn)
            for glyph, ground in self._grounds.items()
            if ground.west or ground.east
            for cell in self.region.cells_of(glyph)
            if (spawn := self.spawn_at(cell))
        ]

    def ground_at(self, cell: Cell) -> Ground | None:
        return self._grounds.get(self.region.glyph_at(cell))

    def spawn_at(self, cell: Cell) -> Spawn | None:
        ground = self.ground_at(cell)
        if ground is None:
            return None
        return ground.west if self.region.in_west(cell) else ground.east

    def is_grace(self, cell: Cell) -> bool:
        ground = self.ground_at(cell)
        return ground is not None and ground.grace

    def hero_may_enter(self, cell: Cell) -> bool:
        """Whether the ground allows it, whoever stands there."""
        return self.region.glyph_at(cell) in self._hero_glyphs

    def weapons_at(self, cell: Cell) -> list[str]:
        return [weapon.kind for weapon in self.state.loose_weapons if weapon.cell == cell]

    def runes_at(self, cell: Cell) -> int | None:
        lost = self.state.lost_runes
        return lost.value if lost and lost.cell == cell else None

    # Who is where

    def species(self, creature: Creature) -> Species:
        return self.rules.creatures[creature.kind]

    def creature_at(self, cell: Cell) -> Creature | None:
        return self._standing.get(cell)

    def is_empty(self, cell: Cell) -> bool:
        return cell not in self._standing and cell != self.hero.cell

    def creatures_around(self, cell: Cell) -> list[Creature]:
        standing = self._standing
        return [standing[other] for other in around(cell) if other in standing]

    def can_be_hit(self, creature: Creature, turn: int) -> bool:
        """M1: never a merchant. C5: no pile in the turn it fell."""
        return creature.fell_on != turn and not self.species(creature).merchant

    def are_rivals(self, one: Creature, other: Creature) -> bool:
        kinds = self.rules.creatures
        return kinds[one.kind].family != kinds[other.kind].family

    def is_threat(self, creature: Creature) -> bool:
        return "attack_hero" in self.species(creature).behaviours

    def hero_targets(self) -> list[Creature]:
        """Whom the hero can strike in the coming turn."""
        coming = self.state.turn + 1
        return [c for c in self.creatures_around(self.hero.cell) if self.can_be_hit(c, coming)]

    def merchant_nearby(self) -> Creature | None:
        neighbours = self.creatures_around(self.hero.cell)
        return next((other for other in neighbours if self.species(other).merchant), None)

    def steps_for(self, creature: Creature) -> list[Cell]:
        """The free cells next to a creature, clockwise from north."""
        standing, hero = self._standing, self.hero.cell
        return [c for c in self._open_around(creature.cell) if c not in standing and c != hero]

    def occupied(self) -> set[Cell]:
        return {self.hero.cell, *self._standing}

    # The only changes to who is where, so that the index stays true

    def add(self, kind: str, cell: Cell) -> Creature:
        self.state.last_id += 1
        creature = Creature(self.state.last_id, kind, cell, self.rules.creatures[kind].hp)
        self.creatures[creature.id] = self._standing[cell] = creature
        return creature

    def move(self, creature: Creature, cell: Cell) -> None:
        del self._standing[creature.cell]
        creature.cell = cell
        self._standing[cell] = creature

    def remove(self, creature: Creature) -> None:
        del self.creatures[creature.id], self._standing[creature.cell]


def _open_neighbours(region: Region, glyphs: frozenset[str]) -> Callable[[Cell], tuple[Cell, ...]]:
    """Finds a cell's neighbours on those grounds, and remembers them, as grounds never change."""

    @lru_cache(maxsize=1 << 14)
    def find(cell: Cell) -> tuple[Cell, ...]:
        return tuple([other for other in around(cell) if region.glyph_at(other) in glyphs])

    return find

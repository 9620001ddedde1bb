"""The overworld as it stands: who is where, and where they may go."""

from collections.abc import Iterable
from copy import copy
from operator import itemgetter

from msgspec.structs import replace

from game.engine.grid import around, between, square, steps_between
from game.engine.overworld.map import Placed
from game.engine.overworld.rules import Ground, Species
from game.engine.overworld.state import Creature, Hero, OverworldSetup, Windup, WorldState
from game.engine.overworld.terrain import Terrain
from game.engine.records import Cell


class World(Terrain):
    """The state, joined to its rules and map, with an index of who stands where."""

    def __init__(self, setup: OverworldSetup, state: WorldState | None = None) -> None:
        super().__init__(setup.rules, setup.map)
        self.hero_class = setup.hero_class
        self.state = state or WorldState(self._new_hero(setup.runes))
        self.hero = self.state.hero
        self.creatures = self.state.creatures
        self._standing = {creature.cell: creature for creature in self.creatures.values()}
        if state is None:
            for thing in self.map.things:
                self._place(thing)

    def copy_with(self, creatures: Iterable[Creature]) -> "World":
        """A copy to try things on, with only these creatures. It shares the map and the rules."""
        world = copy(self)
        world.hero = replace(
            self.hero, weapons=list(self.hero.weapons), supplies=dict(self.hero.supplies)
        )
        world.creatures = {one.id: replace(one) for one in creatures}
        world._standing = {one.cell: one for one in world.creatures.values()}
        world.state = replace(
            self.state,
            hero=world.hero,
            creatures=world.creatures,
            loose_weapons=list(self.state.loose_weapons),
        )
        return world

    def _new_hero(self, runes: int) -> Hero:
        chosen, start = self.rules.classes[self.hero_class], self.map.start
        flasks = self.rules.tuning.flask_uses
        home = self.first_step or start
        return Hero(start, chosen.hp, chosen.hp, runes, flasks, [chosen.weapon], home)

    def _place(self, thing: Placed) -> None:
        if thing.kind in self.rules.weapons:
            self.state.loose_weapons.append(thing)
            return
        creature = self.add(thing.kind, thing.cell)
        if remains := self.species(creature).remains:
            creature.was, creature.fell_on = remains.placed_as, 0

    # What lies on the land, and what can be seen across it

    def hazard_at(self, cell: Cell) -> Ground | None:
        """The ground there, or what is spilled on it, if that does any harm."""
        for spill in self.state.spills:
            if spill.cell == cell:
                return self.rules.grounds[spill.ground]
        ground = self.ground_at(cell)
        return ground if ground and (ground.burns or ground.poisons or ground.saps) else None

    def hazard_to(self, species: Species, cell: Cell) -> Ground | None:
        ground = self.hazard_at(cell) if species.gait == "walks" else None
        hurts = ground and (ground.burns or ground.poisons) and ground.id not in species.unharmed_by
        return ground if hurts else None

    def suits(self, species: Species, cell: Cell) -> bool:
        """Whether it would step there of its own will."""
        return self.bears(species, cell) and self.hazard_to(species, cell) is None

    def is_clear(self, cell: Cell) -> bool:
        """Whether sight and blows cross it: not a wall, nor anything that stands fixed."""
        if self.map.glyph_at(cell) not in self._clear_glyphs:
            return False
        return cell not in self._standing or not self.species(self._standing[cell]).harmless

    def in_sight(self, one: Cell, other: Cell) -> bool:
        """The same from either end."""
        return all(map(self.is_clear, between(one, other)))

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

    def creatures_in(self, columns: range, rows: range) -> list[Creature]:
        """In reading order."""
        cells = [cell for cell in self._standing if cell[1] in rows and cell[0] in columns]
        return [self._standing[cell] for cell in sorted(cells, key=itemgetter(1, 0))]

    def can_be_hit(self, creature: Creature, turn: int) -> bool:
        """M1: never a merchant. C5: no pile in the turn it fell."""
        return creature.fell_on != turn and not self.species(creature).harmless

    def are_rivals(self, one: Creature, other: Creature) -> bool:
        kinds = self.rules.creatures
        return kinds[one.kind].family != kinds[other.kind].family

    def rival_beside(self, creature: Creature, turn: int) -> Creature | None:
        """The first that it can strike, clockwise from north."""
        standing, kind = self._standing, creature.kind
        for cell in self._around[creature.cell]:
            if cell in standing and standing[cell].kind != kind:  # most are of its own kind
                other = standing[cell]
                if self.are_rivals(creature, other) and self.can_be_hit(other, turn):
                    return other
        return None

    def is_threat(self, creature: Creature) -> bool:
        behaviours = self.species(creature).behaviours
        return "attack_hero" in behaviours or "fight" in behaviours

    def is_astray(self, creature: Creature) -> bool:
        home = creature.home
        return home is not None and steps_between(creature.cell, home) > max(self.wilds.roam, 1)

    def sees(self, follower: Creature, cell: Cell) -> bool:
        """Whether one that is after the hero would see a hero on that cell."""
        far = steps_between(follower.cell, cell) > self.wilds.grass_sight
        lost = far and self.hides(cell) and not follower.stung
        return not lost and self.in_sight(follower.cell, cell)

    def allies_near(self, creature: Creature) -> list[Creature]:
        """The other fighters that a banner or a healer on its cell would reach."""
        near = map(self._standing.get, square(creature.cell, self.wilds.aid))
        return [one for one in near if one and one.id != creature.id and self.is_threat(one)]

    def winding_up(self) -> list[Creature]:
        """Those with an attack on its way."""
        if self.rules.tuning.wilds is None:
            return []
        return [one for one in self.creatures.values() if one.windup or one.delayed]

    def warnings(self) -> list[tuple[Creature, Windup]]:
        """J3: every attack that has been announced, and whose it is."""
        return [
            (maker, windup)
            for maker in self.winding_up()
            for windup in (maker.windup, *maker.delayed)
            if windup and windup.left <= self.rules.attacks[windup.attack].warning
        ]

    def announced(self) -> set[Cell]:
        """J3: every cell that a heavy attack is about to strike."""
        return {cell for _, windup in self.warnings() for cell in windup.cells}

    def hero_targets(self, reach: tuple[int, int] = (1, 1)) -> list[Creature]:
        """Whom the hero can strike in the coming turn, from the least to the most steps away."""
        (least, most), hero, coming = reach, self.hero.cell, self.state.turn + 1
        if most == 1:
            return [c for c in self.creatures_around(hero) if self.can_be_hit(c, coming)]
        return [
            other
            for other in filter(None, map(self._standing.get, square(hero, most)))
            if steps_between(hero, other.cell) >= least
            and self.can_be_hit(other, coming)
            and self.in_sight(hero, other.cell)
        ]

    def room_for(self, species: Species, cell: Cell, within: int) -> list[Cell]:
        """The free cells near one, on its own side of any wall."""
        return [
            other
            for other in square(cell, within)
            if self.is_empty(other) and self.bears(species, other) and self.in_sight(cell, other)
        ]

    def merchant_nearby(self) -> Creature | None:
        neighbours = self.creatures_around(self.hero.cell)
        return next((other for other in neighbours if self.species(other).merchant), None)

    def steps_for(self, creature: Creature) -> list[Cell]:
        """The free cells next to a creature, clockwise from north."""
        standing, hero, steps = self._standing, self.hero.cell, []
        for cell in self._open_around[creature.cell]:  # quicker than a comprehension before 3.12
            if cell not in standing:
                steps.append(cell)
        if -1 <= hero[0] - creature.cell[0] <= 1 and hero in steps:
            steps.remove(hero)
        return steps

    def occupied(self) -> set[Cell]:
        return {self.hero.cell, *self._standing}

    # The only changes to who is where, so that the index stays true

    def add(self, kind: str, cell: Cell) -> Creature:
        self.state.last_id += 1
        creature = Creature(self.state.last_id, kind, cell, self.rules.creatures[kind].hp)
        self.creatures[creature.id] = self._standing[cell] = creature
        return creature

    def settle(self, kind: str, cell: Cell) -> Creature:
        """Add one that has its home there."""
        creature = self.add(kind, cell)
        creature.home, creature.lurking = cell, self.species(creature).lurks
        return creature

    def move(self, creature: Creature, cell: Cell) -> None:
        del self._standing[creature.cell]
        creature.cell = cell
        self._standing[cell] = creature

    def remove(self, creature: Creature) -> None:
        del self.creatures[creature.id], self._standing[creature.cell]

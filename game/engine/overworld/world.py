"""The overworld as it stands: who is where, and where they may go."""

from collections.abc import Iterable
from copy import copy
from operator import itemgetter

from msgspec.structs import replace

from game.engine.effects.statuses import Status
from game.engine.grid import around, between, square, steps_between
from game.engine.overworld.map import Placed
from game.engine.overworld.rules import Ground, Species
from game.engine.overworld.state import Actor, Creature, Hero, OverworldSetup, Windup, WorldState
from game.engine.overworld.terrain import Terrain
from game.engine.records import Cell


class World(Terrain):
    """The state, joined to its rules and map, with an index of who stands where.

    It answers questions, and keeps that index true. The rules that change things take a `Turn`.
    """

    def __init__(self, setup: OverworldSetup, state: WorldState | None = None) -> None:
        super().__init__(setup.rules, setup.map)
        self.hero_class = setup.hero_class
        self.has_plain_rules = setup.rules.are_plain()
        self._hold(state or WorldState(self._new_hero(setup.runes)))
        if state is None:
            for thing in self.map.things:
                self._place(thing)

    def _hold(self, state: WorldState) -> None:
        self.state, self.hero, self.creatures = state, state.hero, state.creatures
        self._standing = {creature.cell: creature for creature in state.creatures.values()}

    def fork(self, creatures: Iterable[Creature] | None = None) -> "World":
        """Make a copy to try things on, with all creatures or only some. It shares the terrain."""
        hero, kept = self.hero, self.creatures.values() if creatures is None else creatures
        hero = replace(
            hero,
            weapons=hero.weapons.copy(),
            supplies=hero.supplies.copy(),
            statuses=hero.statuses.copy(),
        )
        state = replace(
            self.state,
            hero=hero,
            creatures={one.id: replace(one, statuses=one.statuses.copy()) for one in kept},
            loose_weapons=self.state.loose_weapons.copy(),
            spills=self.state.spills.copy(),
        )
        world = copy(self)
        world.patches, world.spawn_points = self.patches, self.spawn_points  # They are found once.
        world._hold(state)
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
            creature.remains_of, creature.fell_on = remains.placed_as, 0

    # These tell what lies on the ground, and what can be seen across it.

    def hazard_at(self, cell: Cell) -> Ground | None:
        """Give what is spilled on a cell, or else its ground if that does anything."""
        for spill in self.state.spills:
            if spill.cell == cell:
                return self.rules.grounds[spill.ground]
        ground = self.ground_at(cell)
        return ground if ground and ground.triggers else None

    def hazard_to(self, species: Species, cell: Cell) -> Ground | None:
        ground = self.hazard_at(cell) if species.gait == "walks" else None
        return ground if ground and ground.id not in species.unharmed_by else None

    def is_safe_for(self, species: Species, cell: Cell) -> bool:
        """Whether such a creature would step there of its own will."""
        hazard = self.hazard_to(species, cell)
        return self.can_stand(species, cell) and not (hazard and hazard.id in self._wounding)

    def is_clear(self, cell: Cell) -> bool:
        """Whether sight and blows cross it. Walls and fixtures stop them."""
        if self.map.glyph_at(cell) not in self._clear_glyphs:
            return False
        return cell not in self._standing or not self.species(self._standing[cell]).harmless

    def in_sight(self, one: Cell, other: Cell) -> bool:
        """The answer is the same from either end."""
        return all(map(self.is_clear, between(one, other)))

    def weapons_at(self, cell: Cell) -> list[str]:
        return [weapon.kind for weapon in self.state.loose_weapons if weapon.cell == cell]

    def runes_at(self, cell: Cell) -> int | None:
        lost = self.state.lost_runes
        return lost.value if lost and lost.cell == cell else None

    # These tell who is where.

    def species(self, creature: Creature) -> Species:
        return self.rules.creatures[creature.kind]

    def max_hp(self, actor: Actor) -> int:
        return actor.max_hp if isinstance(actor, Hero) else self.species(actor).hp

    def powers_of(self, actor: Actor) -> list[Species | Status]:
        """List what gives an actor modifiers and triggers, in the order in which they apply."""
        sources: list[Species | Status] = []
        if isinstance(actor, Creature):
            species = self.species(actor)
            if species.modifiers or species.triggers:
                sources.append(species)
        if actor.statuses:
            sources += [one for one in self.rules.statuses.values() if one.id in actor.statuses]
        return sources

    def creature_at(self, cell: Cell) -> Creature | None:
        return self._standing.get(cell)

    def is_empty(self, cell: Cell) -> bool:
        return cell not in self._standing and cell != self.hero.cell

    def creatures_around(self, cell: Cell) -> list[Creature]:
        standing = self._standing
        return [standing[other] for other in around(cell) if other in standing]

    def creatures_in(self, columns: range, rows: range) -> list[Creature]:
        """List those in a rectangle, in reading order."""
        cells = [cell for cell in self._standing if cell[1] in rows and cell[0] in columns]
        return [self._standing[cell] for cell in sorted(cells, key=itemgetter(1, 0))]

    def can_be_hit(self, creature: Creature, turn: int) -> bool:
        """A merchant never can (rule M1), nor a pile in the turn that made it (rule C5)."""
        return creature.fell_on != turn and not self.species(creature).harmless

    def are_rivals(self, one: Creature, other: Creature) -> bool:
        kinds = self.rules.creatures
        return kinds[one.kind].family != kinds[other.kind].family

    def rival_beside(self, creature: Creature, turn: int) -> Creature | None:
        """Find the first rival that it can strike, clockwise from north."""
        standing, kind = self._standing, creature.kind
        for cell in self._around[creature.cell]:
            if cell in standing and standing[cell].kind != kind:  # Most are of its own kind.
                other = standing[cell]
                if self.are_rivals(creature, other) and self.can_be_hit(other, turn):
                    return other
        return None

    def is_threat(self, creature: Creature) -> bool:
        behaviours = self.species(creature).behaviours
        return "attack_hero" in behaviours or "fight" in behaviours

    def is_far_from_home(self, creature: Creature) -> bool:
        home, roam = creature.home, self.rules.tuning.roam
        return home is not None and steps_between(creature.cell, home) > max(roam, 1)

    def sees(self, follower: Creature, cell: Cell) -> bool:
        """Whether a creature that is after the hero would see a hero on that cell."""
        is_far = steps_between(follower.cell, cell) > self.rules.tuning.grass_sight
        is_hidden = is_far and self.hides(cell) and not follower.alerted
        return not is_hidden and self.in_sight(follower.cell, cell)

    def allies_near(self, creature: Creature) -> list[Creature]:
        """List the other fighters that a banner or a healer on its cell would reach."""
        near = map(self._standing.get, square(creature.cell, self.rules.tuning.aid_range))
        return [one for one in near if one and one.id != creature.id and self.is_threat(one)]

    def winding_up(self) -> list[Creature]:
        """List those with an attack on its way."""
        if not self.rules.attacks:
            return []
        return [one for one in self.creatures.values() if one.windup or one.delayed]

    def warnings(self) -> list[tuple[Creature, Windup]]:
        """List every attack that has been announced, with its maker (rule J3)."""
        return [
            (maker, windup)
            for maker in self.winding_up()
            for windup in (maker.windup, *maker.delayed)
            if windup and windup.left <= self.rules.attacks[windup.attack].warning
        ]

    def announced(self) -> set[Cell]:
        """Give every cell that an announced attack is about to strike."""
        return {cell for _, windup in self.warnings() for cell in windup.cells}

    def hero_targets(self, reach: tuple[int, int] = (1, 1)) -> list[Creature]:
        """List those that the hero can strike in the coming turn, with a blow of that reach."""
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
        """List the free cells near a cell, on its own side of any wall."""
        return [
            other
            for other in square(cell, within)
            if self.is_empty(other)
            and self.can_stand(species, other)
            and self.in_sight(cell, other)
        ]

    def merchant_nearby(self) -> Creature | None:
        neighbours = self.creatures_around(self.hero.cell)
        return next((other for other in neighbours if self.species(other).merchant), None)

    def steps_for(self, creature: Creature) -> list[Cell]:
        """List the free cells next to a creature, clockwise from north."""
        standing, hero, steps = self._standing, self.hero.cell, []
        for cell in self._open_around[creature.cell]:  # A loop beats a comprehension before 3.12.
            if cell not in standing:
                steps.append(cell)
        if -1 <= hero[0] - creature.cell[0] <= 1 and hero in steps:
            steps.remove(hero)
        return steps

    def occupied(self) -> set[Cell]:
        return {self.hero.cell, *self._standing}

    # Only these change who is where, so that the index stays true.

    def add(self, kind: str, cell: Cell) -> Creature:
        self.state.last_id += 1
        creature = Creature(self.state.last_id, kind, cell, self.rules.creatures[kind].hp)
        self.creatures[creature.id] = self._standing[cell] = creature
        return creature

    def add_at_home(self, kind: str, cell: Cell) -> Creature:
        creature = self.add(kind, cell)
        creature.home, creature.lurking = cell, self.species(creature).lurks
        return creature

    def move(self, creature: Creature, cell: Cell) -> None:
        del self._standing[creature.cell]
        creature.cell = cell
        self._standing[cell] = creature

    def remove(self, creature: Creature) -> None:
        del self.creatures[creature.id], self._standing[creature.cell]

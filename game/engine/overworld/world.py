"""The overworld as it stands: who is where, and what they can see and reach."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import itemgetter

from msgspec.structs import replace

from game.engine.effects.pieces import Piece
from game.engine.effects.statuses import Status
from game.engine.grid import around, footprint, square, steps_between
from game.engine.overworld.map import Placed
from game.engine.overworld.neighbourhoods import Neighbourhoods, marked_ground
from game.engine.overworld.rules import Champion, Ground, Rules, Species
from game.engine.overworld.state import (
    Actor,
    ChangedGround,
    Creature,
    Hero,
    OverworldSetup,
    Windup,
    WorldState,
)
from game.engine.overworld.surfaces import Surfaces
from game.engine.overworld.terrain import Memo
from game.engine.records import Cell

Source = Species | Champion | Status | Piece  # Each of these gives modifiers and triggers.


class World(Surfaces):
    """The state, joined to its rules and map, with an index of who stands where.

    It answers questions, and keeps that index true. The rules that change things take a `Turn`.
    """

    def __init__(self, setup: OverworldSetup, state: WorldState | None = None) -> None:
        rules = setup.rules
        super().__init__(rules, setup.map)
        self.hero_class = setup.hero_class
        self.has_plain_rules = rules.are_plain()
        self.has_misses = rules.have_misses()
        self.born_with = [rules.pieces[name] for name in rules.classes[setup.hero_class].pieces]
        self._threats = {kind.id for kind in rules.creatures.values() if kind.fights}
        self._kinds_with_powers = {one.id for one in rules.creatures.values() if one.has_powers}
        self._powers_of_statuses = Memo(partial(_statuses_with_powers, rules))
        self._indexed_pieces: tuple[str, ...] | None = None
        self.falling: Sequence[Cell] = ()  # An announced attack is striking these cells just now.
        self._hold(state or WorldState(self._new_hero(setup.runes)))
        fixed = (one.cell for one in self.creatures.values() if self.species(one).harmless)
        self._fixtures = frozenset(fixed)
        self.set_changed_grounds(self.state.changed_grounds)
        if state is None:
            things = self.map.things
            self.state.loose_weapons = tuple(one for one in things if one.kind in rules.weapons)
            for thing in (one for one in things if one.kind not in rules.weapons):
                self._place(thing)

    def _hold(self, state: WorldState) -> None:
        self.state, self.hero, self.creatures = state, state.hero, state.creatures
        self._standing = {cell: one for one in state.creatures.values() for cell in one.cells}
        self._near: Neighbourhoods | None = None  # It is made when it is first asked for.

    def _use_grounds(self, changes: tuple[ChangedGround, ...], fallen_bands: int = 0) -> None:
        super()._use_grounds(changes, fallen_bands)
        self._near = None

    @property
    def neighbourhoods(self) -> Neighbourhoods:
        return self._near or self._index_neighbours()

    def _index_neighbours(self) -> Neighbourhoods:
        def mark_ground() -> bytes:
            collapse, bands = self.map.collapse, range(self.state.fallen_bands)
            fallen = (cell for band in bands if collapse for cell in collapse.cells_of(band))
            return marked_ground(self, [*(one.cell for one in self._changes), *fallen])

        ground = self.recall("marked ground", mark_ground, spills=False)
        self._near = Neighbourhoods(ground, self.map.width)
        for creature in self.creatures.values():
            self._near.put(creature.cells, self.species(creature).family)
        return self._near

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
        )
        world = World.__new__(World)  # This takes a fifth of the time of `copy`.
        world.__dict__ = self.__dict__.copy()
        world.patches, world.spawn_points = self.patches, self.spawn_points  # They are found once.
        world.spawn_chances = self.spawn_chances
        world._hold(state)
        return world

    def _new_hero(self, runes: int) -> Hero:
        chosen, start = self.rules.classes[self.hero_class], self.map.start
        flasks = self.rules.tuning.flask_uses
        home = self.first_step or start
        return Hero(start, chosen.hp, chosen.hp, runes, flasks, [chosen.weapon], home)

    def _place(self, thing: Placed) -> None:
        creature = self.add(thing.kind, thing.cell)
        if remains := self.species(creature).remains:
            creature.remains_of, creature.fell_on = remains.placed_as, 0

    def hazard_to_hero(self, cell: Cell) -> Ground | None:
        ground = self.hazard_at(cell)
        if ground and any(ground.id in piece.unharmed_by for piece in self.worn()):
            return None
        return ground

    # These tell what an actor is.

    def species(self, creature: Creature) -> Species:
        return self.rules.creatures[creature.kind]

    def max_hp(self, actor: Actor) -> int:
        if isinstance(actor, Hero):
            return actor.max_hp
        hp = self.rules.creatures[actor.kind].hp
        return hp * self.rules.champions[actor.champion].hp_percent // 100 if actor.champion else hp

    def enrages_at(self, creature: Creature) -> int:
        """Return the health at which its second pattern begins, or 0 if none is still to come."""
        is_to_come = self.species(creature).second_pattern and not creature.enraged
        return self.max_hp(creature) // 2 if is_to_come else 0

    def max_poise(self, creature: Creature) -> int:
        own = self.species(creature).poise
        return own + self.rules.champions[creature.champion].poise if creature.champion else own

    def is_unmovable(self, creature: Creature) -> bool:
        return self.species(creature).boss or creature.size > 1 or self.max_poise(creature) > 0

    def is_threat(self, creature: Creature) -> bool:
        return creature.kind in self._threats

    def worn(self) -> list[Piece]:
        """List the hero's pieces in slot order, from those of the class on. Arts are left out."""
        if self._indexed_pieces is not self.hero.pieces:
            self._indexed_pieces = self.hero.pieces
            self._worn = [*self.born_with, *map(self.rules.pieces.__getitem__, self.hero.pieces)]
            self._passive: list[Source] = [piece for piece in self._worn if piece.aim is None]
        return self._worn

    def powers_of(self, actor: Actor) -> list[Source]:
        """List what gives an actor modifiers and triggers, in the order in which they apply."""
        sources: list[Source]
        if isinstance(actor, Hero):
            self.worn()
            sources = self._passive
        else:
            sources = (
                [self.rules.creatures[actor.kind]] if actor.kind in self._kinds_with_powers else []
            )
            if actor.champion:
                sources.append(self.rules.champions[actor.champion])
        if actor.statuses and (held := self._powers_of_statuses[tuple(actor.statuses)]):
            return [*sources, *held]
        return sources

    def can_be_hit(self, creature: Creature, turn: int) -> bool:
        """A merchant never can (rule M1), nor a pile in the turn that made it (rule C5)."""
        return creature.fell_on != turn and not self.species(creature).harmless

    def hero_can_hit(self, creature: Creature, turn: int) -> bool:
        is_friend = self.species(creature).role in ("ward", "decoy")
        return self.can_be_hit(creature, turn) and not is_friend

    def are_rivals(self, one: Creature, other: Creature) -> bool:
        kinds = self.rules.creatures
        return kinds[one.kind].family != kinds[other.kind].family

    def is_far_from_home(self, creature: Creature) -> bool:
        home, roam = creature.home, self.rules.tuning.roam
        return home is not None and steps_between(creature.cell, home) > max(roam, 1)

    def sees(self, follower: Creature, cell: Cell) -> bool:
        """Whether a creature that is after the hero would see a hero on that cell."""
        is_far = follower.steps_to(cell) > self.rules.tuning.grass_sight
        is_hidden = is_far and self.hides(cell) and not follower.alerted
        return not is_hidden and self.in_sight(follower.face(cell), cell)

    # These tell who is where.

    def holds(self, actor: Actor) -> bool:
        """Whether an actor is still alive and on the map."""
        return actor.hp > 0 and (actor is self.hero or actor.id in self.creatures)

    def creature_at(self, cell: Cell) -> Creature | None:
        return self._standing.get(cell)

    def is_empty(self, cell: Cell) -> bool:
        return cell not in self._standing and cell != self.hero.cell

    def has_room(self, creature: Creature, cell: Cell) -> bool:
        """Whether nobody else stands on the cells that it would cover from there."""
        if creature.size == 1:
            return self._standing.get(cell, creature) is creature and cell != self.hero.cell
        body = footprint(cell, creature.size)
        return all(self.is_empty(one) or self.creature_at(one) is creature for one in body)

    def creatures_on(self, cells: Iterable[Cell]) -> list[Creature]:
        """List those that stand on any of the cells, each once, in the order of the cells."""
        standing, found = self._standing, {}
        for cell in filter(standing.__contains__, cells):
            found[standing[cell].id] = standing[cell]
        return list(found.values())

    def actors_on(self, cells: Sequence[Cell]) -> list[Actor]:
        actors: list[Actor] = [*self.creatures_on(cells)]
        return [*actors, self.hero] if self.hero.cell in cells else actors

    def creatures_around(self, cell: Cell) -> list[Creature]:
        return self.creatures_on(around(cell))

    def creatures_in(self, columns: range, rows: range) -> list[Creature]:
        """List those in a rectangle, in reading order."""
        cells = [cell for cell in self._standing if cell[1] in rows and cell[0] in columns]
        return self.creatures_on(sorted(cells, key=itemgetter(1, 0)))

    def foes_near(self, cell: Cell, steps: int) -> list[Creature]:
        """List the fighters that are after the hero and near a cell, the nearest first."""
        near = [
            (apart, one.id, one)
            for one in self.creatures.values()
            if one.following
            and one.kind in self._threats
            and (apart := one.steps_to(cell)) <= steps
        ]
        return [one for _, _, one in sorted(near)]

    def rival_beside(self, creature: Creature, turn: int) -> Creature | None:
        """Find the first rival that it can strike, clockwise from north."""
        if self.neighbourhoods.of(creature.cell).has_strangers:
            for other in filter(None, map(self._standing.get, around(creature.cell))):
                if self.are_rivals(creature, other) and self.can_be_hit(other, turn):
                    return other
        return None

    def allies_near(self, creature: Creature) -> list[Creature]:
        """List the other fighters that a banner or a healer on its cell would reach."""
        near = self.creatures_on(square(creature.cell, self.rules.tuning.aid_range))
        return [one for one in near if one.id != creature.id and self.is_threat(one)]

    def winding_up(self) -> list[Creature]:
        """List those with an attack on its way."""
        if not self.rules.attacks:
            return []
        return [one for one in self.creatures.values() if one.windup or one.delayed]

    def is_passable(self, cell: Cell) -> bool:
        """Whether the hero could get through, by fighting if need be."""
        thing = self.creature_at(cell)
        return self.hero_may_enter(cell) and not (thing and self.species(thing).harmless)

    def warnings(self) -> list[tuple[Creature, Windup]]:
        """List every attack that has been announced, with its maker (rule J3)."""
        attacks = self.rules.attacks
        return [
            (maker, windup)
            for maker in self.winding_up()
            for windup in (maker.windup, *maker.delayed)
            if windup and (windup.altered or windup.left <= attacks[windup.attack].warning)
        ]

    def announced(self) -> set[Cell]:
        """Return every cell that an announced attack is about to strike."""
        return {cell for _, windup in self.warnings() for cell in windup.cells}

    def hero_targets(self, reach: tuple[int, int] = (1, 1)) -> list[Creature]:
        """List those that the hero can strike in the coming turn, with a blow of that reach."""
        near = self.creatures_on(
            around(self.hero.cell) if reach[1] == 1 else self._within(reach[1])
        )
        return [one for one in near if self.hero_reaches(one, reach)]

    def _within(self, steps: int) -> list[Cell]:
        near = (cell for cell in self._standing if steps_between(cell, self.hero.cell) <= steps)
        return sorted(near, key=itemgetter(1, 0))

    def hero_reaches(self, target: Creature, reach: tuple[int, int]) -> bool:
        hero = self.hero.cell
        return (
            reach[0] <= target.steps_to(hero) <= reach[1]
            and self.hero_can_hit(target, self.state.turn + 1)
            and self.in_sight(hero, target.face(hero))
        )

    def room_for(self, species: Species, cell: Cell, within: int) -> list[Cell]:
        """List the free cells near a cell, on its own side of any wall."""

        def on_the_ground() -> list[tuple[Cell, ...]]:
            seen = (other for other in square(cell, within) if self.in_sight(cell, other))
            bodies = (footprint(corner, species.size) for corner in seen)
            return [body for body in bodies if all(self.can_stand(species, one) for one in body)]

        bodies = self.recall(("room", species.id, cell, within), on_the_ground, spills=False)
        taken = self.occupied()
        return [body[0] for body in bodies if taken.isdisjoint(body)]

    def merchant_nearby(self) -> Creature | None:
        neighbours = self.creatures_around(self.hero.cell)
        return next((other for other in neighbours if self.species(other).merchant), None)

    def ways_for(self, creature: Creature) -> Sequence[Cell]:
        """List the offsets of the free cells next to a creature, clockwise from north."""
        ways = self.neighbourhoods.of(creature.cell).free_ways
        x, y = creature.cell
        hero_x, hero_y = self.hero.cell
        if -1 <= hero_x - x <= 1 and -1 <= hero_y - y <= 1:
            return [way for way in ways if way != (hero_x - x, hero_y - y)]
        return ways

    def steps_for(self, creature: Creature) -> list[Cell]:
        x, y = creature.cell
        return [(x + dx, y + dy) for dx, dy in self.ways_for(creature)]

    def occupied(self) -> set[Cell]:
        return {self.hero.cell, *self._standing}

    # Only these change who and what is where, so that the indexes stay true.

    def add(self, kind: str, cell: Cell) -> Creature:
        self.state.last_id += 1
        species = self.rules.creatures[kind]
        creature = Creature(self.state.last_id, kind, cell, species.hp, size=species.size)
        self.creatures[creature.id] = creature
        self._stand(creature)
        if species.harmless:
            self._fixtures |= {cell}
            self._forget_sights()
        return creature

    def add_at_home(self, kind: str, cell: Cell) -> Creature:
        creature = self.add(kind, cell)
        creature.home, creature.lurking = cell, self.species(creature).lurks
        return creature

    def move(self, creature: Creature, cell: Cell) -> None:
        if creature.size == 1:  # This is the quick way, which nearly every step takes.
            if self._near:
                self._near.move(creature.cell, cell)
            del self._standing[creature.cell]
            creature.cell = cell
            self._standing[cell] = creature
        else:
            self._lift(creature)
            creature.cell = cell
            self._stand(creature)

    def change_kind(self, creature: Creature, kind: str) -> None:
        creature.kind = kind
        self._stand(creature)

    def _stand(self, creature: Creature) -> None:
        cells = creature.cells
        for cell in cells:
            self._standing[cell] = creature
        if self._near:
            self._near.put(cells, self.species(creature).family)

    def _lift(self, creature: Creature) -> None:
        for covered in creature.cells:
            del self._standing[covered]
        if self._near:
            self._near.clear(creature.cells)

    def remove(self, creature: Creature) -> None:
        del self.creatures[creature.id]
        self._lift(creature)
        if creature.cell in self._fixtures:
            self._fixtures -= {creature.cell}
            self._forget_sights()


def _statuses_with_powers(rules: Rules, held: tuple[str, ...]) -> list[Status]:
    return [one for one in rules.statuses.values() if one.has_powers and one.id in held]

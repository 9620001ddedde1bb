"""What the rules make of a map's grounds, whoever stands on them."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from game.engine.grid import around, flood, nearest
from game.engine.overworld.map import Map
from game.engine.overworld.rules import Ground, Rules, Spawn, Species
from game.engine.records import Cell

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
MOST_REMEMBERED = 1 << 15


class Memo(dict[K, V], Generic[K, V]):
    """Works out each value when it is first asked for.

    Every creature asks several times a turn, and a dict answers in half the time of `lru_cache`.
    """

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


class Terrain:
    """Answers questions about the ground. Forks share the answers until their ground changes."""

    def __init__(self, rules: Rules, map_: Map) -> None:
        self.rules = rules
        self.map = map_
        self._grounds = {ground.glyph: ground for ground in rules.grounds.values()}
        self._wounding = {ground.id for ground in rules.grounds.values() if ground.wounds}
        self.reactions_by_cause = {(one.ground, one.by): one for one in rules.reactions.values()}
        self._use_grounds({})

    def _use_grounds(self, changed: Mapping[Cell, Ground]) -> None:
        by_glyph, glyph_at = self._grounds, self.map.glyph_at

        def is_open(cell: Cell) -> bool:
            ground = grounds[cell]
            return ground is not None and ground.open_to == "anyone"

        grounds: Memo[Cell, Ground | None]
        grounds = Memo(lambda cell: changed.get(cell) or by_glyph.get(glyph_at(cell)))
        self._ground_by_cell = grounds
        self._open_around: Memo[Cell, tuple[Cell, ...]]
        self._open_around = Memo(lambda cell: tuple(filter(is_open, around(cell))))

    @cached_property
    def graces(self) -> list[Cell]:
        glyphs = [glyph for glyph, ground in self._grounds.items() if ground.grace]
        return [cell for glyph in glyphs for cell in self.map.cells_of(glyph)]

    @cached_property
    def first_step(self) -> Cell | None:
        """The grace nearest to the start, unless somebody stands on it for good (rule R1)."""
        stayers = {kind.id for kind in self.rules.creatures.values() if not kind.leaves_on_reset}
        taken = {thing.cell for thing in self.map.things if thing.kind in stayers}
        return nearest(self.map.start, (cell for cell in self.graces if cell not in taken))

    @cached_property
    def spawn_points(self) -> list[tuple[Cell, Spawn]]:
        """The cells that each roll for a spawn of their own."""
        return [
            (cell, spawn)
            for glyph, ground in self._grounds.items()
            if ground.west or ground.east
            for cell in self.map.cells_of(glyph)
            if (spawn := self.spawn_at(cell)) and spawn.most is None
        ]

    @cached_property
    def patches(self) -> list[tuple[Spawn, list[Cell]]]:
        """Each connected stretch of a ground that spawns up to a cap (rule J5)."""
        found: list[tuple[Spawn, list[Cell]]] = []
        taken: set[Cell] = set()
        for glyph, ground in self._grounds.items():
            cells = set(self.map.cells_of(glyph)) if ground.west or ground.east else set()
            for cell in sorted(cells):
                if cell not in taken and (spawn := self.spawn_at(cell)) and spawn.most:
                    found.append((spawn, list(flood(cell, cells.__contains__))))
                    taken.update(found[-1][1])
        return found

    def ground_at(self, cell: Cell) -> Ground | None:
        return self._ground_by_cell[cell]

    def open_around(self, cell: Cell) -> tuple[Cell, ...]:
        """List the neighbouring cells whose ground any creature may enter."""
        return self._open_around[cell]

    def spawn_at(self, cell: Cell) -> Spawn | None:
        ground = self._grounds.get(self.map.glyph_at(cell))
        if ground is None:
            return None
        return ground.west if self.map.in_west(cell) else ground.east

    def is_grace(self, cell: Cell) -> bool:
        ground = self.ground_at(cell)
        return ground is not None and ground.grace

    def hero_may_enter(self, cell: Cell) -> bool:
        """Whether the ground allows it, whoever stands there."""
        ground = self._ground_by_cell[cell]
        return ground is not None and ground.open_to != "nobody"

    def is_drop(self, cell: Cell) -> bool:
        ground = self.ground_at(cell)
        return ground is not None and ground.drop

    def is_wall(self, cell: Cell) -> bool:
        """Whether the ground stops sight, as the edge of the map does too."""
        ground = self._ground_by_cell[cell]
        return ground is None or (ground.open_to == "nobody" and not ground.drop)

    def can_stand(self, species: Species, cell: Cell) -> bool:
        """Whether such a creature can be on that ground."""
        ground = self._ground_by_cell[cell]
        if ground is None or ground.open_to != "nobody":
            return ground is not None and ground.open_to == "anyone"
        return species.gait == "drifts" or (species.gait == "flies" and ground.drop)

"""What the rules make of a map's grounds, whoever stands on them."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property, lru_cache, partial
from typing import Generic, NamedTuple, TypeVar

from game.engine.grid import flood, nearest
from game.engine.overworld.map import Map
from game.engine.overworld.rules import Ground, Rules, Spawn, Species
from game.engine.overworld.state import ChangedGround
from game.engine.records import Cell

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
MOST_REMEMBERED = 1 << 15
MOST_TABLES = 64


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


class Tables(NamedTuple):
    """What is known of a map with certain changes to its ground."""

    grounds: Memo[Cell, Ground | None]
    changes: frozenset[ChangedGround]
    changed_walls: frozenset[Cell]  # Each has become a wall, or has ceased to be one.


def _tables_for(
    by_id: Mapping[str, Ground],
    by_glyph: Mapping[str, Ground],
    map_: Map,
    changes: tuple[ChangedGround, ...],
    fallen_bands: int,
) -> Tables:
    changed, collapse = {one.cell: by_id[one.ground] for one in changes}, map_.collapse

    def as_mapped(cell: Cell) -> Ground | None:
        if collapse and (band := collapse.band_at(cell)) is not None and band < fallen_bands:
            return by_id[collapse.ground]
        return by_glyph.get(map_.glyph_at(cell))

    grounds = Memo[Cell, Ground | None](lambda cell: changed.get(cell) or as_mapped(cell))
    walls = (cell for cell, new in changed.items() if _is_wall(new) != _is_wall(as_mapped(cell)))
    return Tables(grounds, frozenset(changes), frozenset(walls))


def _is_wall(ground: Ground | None) -> bool:
    return ground is None or (ground.open_to == "nobody" and not ground.drop)


class Terrain:
    """Answers questions about the ground. Forks with the same ground share the answers."""

    def __init__(self, rules: Rules, map_: Map) -> None:
        self.rules = rules
        self.map = map_
        self._grounds = {ground.glyph: ground for ground in rules.grounds.values()}
        self._wounding = {ground.id for ground in rules.grounds.values() if ground.wounds}
        self.reactions_by_cause = {(one.ground, one.by): one for one in rules.reactions.values()}
        # The forks of a search make the same few changes again and again.
        tables = partial(_tables_for, rules.grounds, self._grounds, map_)
        self._tables_for = lru_cache(MOST_TABLES)(tables)
        self._use_grounds(())

    def _use_grounds(self, changes: tuple[ChangedGround, ...], fallen_bands: int = 0) -> None:
        tables = self._tables_for(changes, fallen_bands)
        self._ground_by_cell, self._changes, self._changed_walls = tables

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
    def spawn_points(self) -> dict[Cell, Spawn]:
        """The cells that each roll for a spawn of their own."""
        return {
            cell: spawn
            for glyph, ground in self._grounds.items()
            if ground.west or ground.east
            for cell in self.map.cells_of(glyph)
            if (spawn := self.spawn_at(cell)) and spawn.most is None
        }

    @cached_property
    def spawn_chances(self) -> dict[Cell, int]:
        return {cell: spawn.chance for cell, spawn in self.spawn_points.items()}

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

    def is_open(self, cell: Cell) -> bool:
        """Whether any creature may enter its ground."""
        ground = self._ground_by_cell[cell]
        return ground is not None and ground.open_to == "anyone"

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
        return _is_wall(self._ground_by_cell[cell])

    def can_stand(self, species: Species, cell: Cell) -> bool:
        """Whether such a creature can be on that ground."""
        ground = self._ground_by_cell[cell]
        if ground is None or ground.open_to != "nobody":
            return ground is not None and ground.open_to == "anyone"
        return species.gait == "drifts" or (species.gait == "flies" and ground.drop)

"""What the rules make of a map's grounds, which never change."""

from collections.abc import Container
from functools import cached_property

from game.engine.grid import around, flood, nearest
from game.engine.overworld.map import Map
from game.engine.overworld.rules import Ground, Rules, Spawn, Species
from game.engine.records import Cell

MOST_CELLS_REMEMBERED = 1 << 15


class Neighbours(dict[Cell, tuple[Cell, ...]]):
    """Each cell's neighbours on some grounds, clockwise from north, found when first asked for.

    Every creature asks twice a turn, and a dict answers in half the time of an `lru_cache`.
    """

    def __init__(self, map_: Map, glyphs: Container[str]) -> None:
        self._map, self._glyphs = map_, glyphs

    def __missing__(self, cell: Cell) -> tuple[Cell, ...]:
        if len(self) >= MOST_CELLS_REMEMBERED:
            self.clear()
        glyph_at, glyphs = self._map.glyph_at, self._glyphs
        found = self[cell] = tuple([other for other in around(cell) if glyph_at(other) in glyphs])
        return found


class Terrain:
    """Answers questions about the ground, whoever stands on it."""

    def __init__(self, rules: Rules, map_: Map) -> None:
        self.rules = rules
        self.map = map_
        self._grounds = {ground.glyph: ground for ground in self.rules.grounds.values()}
        self._hero_glyphs = self._glyphs_open_to("anyone", "hero")
        self._clear_glyphs = self._hero_glyphs | {g for g, on in self._grounds.items() if on.drop}
        self._wounding = {ground.id for ground in self._grounds.values() if ground.wounds}
        self._around = Neighbours(map_, self._grounds)
        self._open_around = Neighbours(map_, self._glyphs_open_to("anyone"))

    def _glyphs_open_to(self, *who: str) -> frozenset[str]:
        return frozenset(glyph for glyph, ground in self._grounds.items() if ground.open_to in who)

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
        return self._grounds.get(self.map.glyph_at(cell))

    def open_around(self, cell: Cell) -> tuple[Cell, ...]:
        """List the neighbouring cells whose ground any creature may enter."""
        return self._open_around[cell]

    def spawn_at(self, cell: Cell) -> Spawn | None:
        ground = self.ground_at(cell)
        if ground is None:
            return None
        return ground.west if self.map.in_west(cell) else ground.east

    def is_grace(self, cell: Cell) -> bool:
        ground = self.ground_at(cell)
        return ground is not None and ground.grace

    def hero_may_enter(self, cell: Cell) -> bool:
        """Whether the ground allows it, whoever stands there."""
        return self.map.glyph_at(cell) in self._hero_glyphs

    def is_drop(self, cell: Cell) -> bool:
        ground = self.ground_at(cell)
        return ground is not None and ground.drop

    def hides(self, cell: Cell) -> bool:
        ground = self.ground_at(cell)
        return ground is not None and ground.hides

    def can_stand(self, species: Species, cell: Cell) -> bool:
        """Whether such a creature can be on that ground."""
        ground = self.ground_at(cell)
        if ground is None or ground.open_to != "nobody":
            return ground is not None and ground.open_to == "anyone"
        return species.gait == "drifts" or (species.gait == "flies" and ground.drop)

"""The ground as it is now, with what has been spilled on it, and what can be seen across it."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import partial
from typing import Any, TypeVar

from game.engine.grid import SLANTS, around, between, footprint
from game.engine.overworld.map import Map, Placed
from game.engine.overworld.rules import Ground, Rules, Species
from game.engine.overworld.state import ChangedGround, Spill, WorldState
from game.engine.overworld.terrain import MOST_REMEMBERED, Memo, Terrain
from game.engine.records import Cell, keeps_last_answer

T = TypeVar("T")
MOST_ANSWERS = 4000


class Surfaces(Terrain):
    """The part of `World` that knows of cells, and not of who stands on them."""

    state: WorldState

    def __init__(self, rules: Rules, map_: Map) -> None:
        super().__init__(rules, map_)
        self._fixtures: frozenset[Cell] = frozenset()
        self._indexed_spills: tuple[Spill, ...] = ()
        self._spilled: dict[Cell, Ground] = {}
        self._spill_key: Hashable = frozenset()
        self._forget_sights()

    def spill_at(self, cell: Cell) -> Ground | None:
        if self._indexed_spills is not self.state.spills:
            self._indexed_spills, grounds = self.state.spills, self.rules.grounds
            self._spilled = {spill.cell: grounds[spill.ground] for spill in self.state.spills}
            self._spill_key = frozenset((cell, one.id) for cell, one in self._spilled.items())
        return self._spilled.get(cell)

    def recall(self, key: Hashable, work_out: Callable[[], T], spills: bool = True) -> T:
        """Remember an answer that depends only on the key, the ground, fixtures and any `spills`.

        A search tries thousands of forks, and most of them ask what another has already asked.
        """
        if self._indexed_spills is not self.state.spills:
            self.spill_at(self.map.start)
        key = key, self._changes, self._spill_key if spills else None
        answer: T | None = self._answers.get(key)
        if answer is None:
            if len(self._answers) > MOST_ANSWERS:
                self._answers.clear()
            answer = self._answers[key] = work_out()
        return answer

    def surface_at(self, cell: Cell) -> Ground | None:
        """Return what is spilled on a cell, or else its ground."""
        return self.spill_at(cell) or self._ground_by_cell[cell]

    def hazard_at(self, cell: Cell) -> Ground | None:
        """Return the surface of a cell, if that does anything to whoever stands on it."""
        ground = self.spill_at(cell) or self._ground_by_cell[cell]
        return ground if ground and ground.triggers and not ground.trap else None

    def hazard_to(self, species: Species, cell: Cell) -> Ground | None:
        ground = self.hazard_at(cell) if species.gait == "walks" else None
        return ground if ground and ground.id not in species.unharmed_by else None

    def is_safe_for(self, species: Species, cell: Cell) -> bool:
        """Whether such a creature would stand there of its own will. A large one shuns nothing."""
        if species.size > 1:
            return all(self.can_stand(species, one) for one in footprint(cell, species.size))
        hazard = self.hazard_to(species, cell)
        return self.can_stand(species, cell) and not (hazard and hazard.id in self._wounding)

    def safe_steps(self, species: Species) -> Memo[Cell, list[tuple[Cell, int]]]:
        """Return each cell's safe neighbours, with a 1 for a diagonal one. Forks share this."""
        return self.recall(("safe steps", species.id), partial(self._new_safe_steps, species))

    def _new_safe_steps(self, species: Species) -> Memo[Cell, list[tuple[Cell, int]]]:
        ground = copy(self)  # The table must not see later changes to this world.
        ground.state = copy(self.state)
        is_safe = Memo(partial(ground.is_safe_for, species))
        return Memo(
            lambda cell: [
                step for step in zip(around(cell), SLANTS, strict=True) if is_safe[step[0]]
            ]
        )

    def hides(self, cell: Cell) -> bool:
        ground, spill = self._ground_by_cell[cell], self.spill_at(cell)
        return bool((ground and ground.hides) or (spill and spill.hides))

    def is_clear(self, cell: Cell) -> bool:
        """Whether sight and blows cross it. Walls and fixtures stop them."""
        return not (self.is_wall(cell) or cell in self._fixtures)

    def in_sight(self, one: Cell, other: Cell) -> bool:
        """The answer is the same from either end."""
        answer = self._sights.get((one, other))
        if answer is None:
            if len(self._sights) > MOST_REMEMBERED:
                self._forget_sights()
            answer = self._sights[one, other] = all(map(self.is_clear, between(one, other)))
        return answer

    def weapons_at(self, cell: Cell) -> list[str]:
        return _weapons_by_cell(self.state.loose_weapons).get(cell, [])

    def runes_at(self, cell: Cell) -> int | None:
        lost = self.state.lost_runes
        return lost.value if lost and lost.cell == cell else None

    def set_changed_grounds(self, changes: tuple[ChangedGround, ...]) -> None:
        self.state.changed_grounds, walls = changes, self._changed_walls
        self._use_grounds(changes, self.state.fallen_bands)
        if self._changed_walls != walls:
            self._forget_sights()

    def set_fallen_bands(self, count: int) -> None:
        """Let the first bands of the map's collapse be gone, with all that has changed on them."""
        state, collapse = self.state, self.map.collapse

        def stands(cell: Cell) -> bool:
            band = collapse.band_at(cell) if collapse else None
            return band is None or band >= count

        state.fallen_bands = count
        state.spills = tuple(one for one in state.spills if stands(one.cell))
        state.reactions = tuple(one for one in state.reactions if stands(one.cell))
        state.loose_weapons = tuple(one for one in state.loose_weapons if stands(one.cell))
        if state.lost_runes and not stands(state.lost_runes.cell):
            state.lost_runes = None
        self.set_changed_grounds(tuple(one for one in state.changed_grounds if stands(one.cell)))
        self._forget_sights()

    def _forget_sights(self) -> None:
        """New tables are made, because forks share the old ones."""
        self._sights: dict[tuple[Cell, Cell], bool] = {}
        self._answers: dict[Hashable, Any] = {}
        self.known_areas: dict[Hashable, tuple[Cell, ...]] = {}


@keeps_last_answer
def _weapons_by_cell(weapons: tuple[Placed, ...]) -> dict[Cell, list[str]]:
    kinds: dict[Cell, list[str]] = {}
    for weapon in weapons:
        kinds.setdefault(weapon.cell, []).append(weapon.kind)
    return kinds

"""How a tower bot finds its way: by the minimap, by the floor's hint and by where it has died."""

from collections.abc import Callable

from game.bots.tower.perception import looks_cracked
from game.engine.grid import steps_between
from game.engine.records import Cell
from game.engine.tower.game import Tower
from game.engine.tower.geometry import cell_of
from game.maps.maze.walker import cheapest_route

LONGEST_DETOUR = 4  # The bot walks this many steps for an item that it does not need.
RUBBLE_COST, DANGER_COST = 3, 40  # A plain cell costs 1.
PULL_OF_MARK = 4  # The bot walks this much further to explore one cell nearer to a mark.


class Navigator:
    """Chooses routes on one floor. Like the minimap, it forgets nothing when the hero dies."""

    def __init__(self, game: Tower) -> None:
        self.game = game
        self.floor = game.world.floor
        self.found_panels: set[Cell] = set()
        self._deaths_in_rubble = 0

    def knows_panel(self, cell: Cell) -> bool:
        return self.floor.ground(cell) == "panel" or cell in self.found_panels

    def note_death(self) -> None:
        death, cell = self.game.world.attempt.death, cell_of(self.game.world.hero.at)
        if death and death.killer == "ceiling" and self.floor.ground(cell) == "rubble":
            self._deaths_in_rubble += 1

    def route(self) -> list[Cell] | None:
        """Go for lost runes, a useful item, a boss or the exit, in that order. Or else explore."""
        world, game = self.game.world, self.game
        if (runes := world.attempt.lost_runes_at) and (route := self._route_to({runes})):
            return route
        items = {one.cell: one.item for one in world.attempt.pickups if game.has_seen(one.cell)}
        items.pop(cell_of(world.hero.at), None)
        if items and (route := self._route_to(set(items))):
            item = items[route[-1]]
            is_needed = item == "revert" and item in self.floor.needs and not world.hero.items[item]
            if is_needed or len(route) <= LONGEST_DETOUR + 1:
                return route
        bosses = [one for one in world.attempt.monsters if world.species(one).boss and one.hp]
        for goal in (*(cell_of(boss.at) for boss in bosses), self.floor.exit):
            if game.has_seen(goal) and (route := self._route_to({goal})):
                return route
        return self._explore(world.marked_revert())

    def _explore(self, mark: Cell | None) -> list[Cell] | None:
        """Go to the nearest unexplored cell, but prefer those near a mark on the map."""

        def cost(cell: Cell) -> int | None:
            base = self._cost(cell)
            if base and mark and self._is_unexplored(cell):
                return base + PULL_OF_MARK * steps_between(cell, mark)
            return base

        return self._search(cost, self._is_unexplored)

    def _route_to(self, goals: set[Cell]) -> list[Cell] | None:
        return self._search(self._cost, goals.__contains__)

    def _search(
        self, cost: Callable[[Cell], int | None], is_goal: Callable[[Cell], bool]
    ) -> list[Cell] | None:
        here, neighbours = cell_of(self.game.world.hero.at), self.game.world.layout.neighbours
        return cheapest_route(here, neighbours.__getitem__, cost, is_goal)

    def _is_unexplored(self, cell: Cell) -> bool:
        return not all(map(self.game.has_seen, self.game.world.layout.neighbours[cell]))

    def _cost(self, cell: Cell) -> int | None:
        """Return None for a cell that the bot will not enter."""
        world = self.game.world
        if not self.game.has_seen(cell):
            return None
        if looks_cracked(world, cell):
            return DANGER_COST if world.hero.items["revert"] else None
        if world.layout.grounds[cell] != "rubble":
            return 1
        # After dying in rubble, the bot keeps out of it on every other attempt.
        if self._deaths_in_rubble and "dexterity" not in self.floor.needs:
            return None if self._deaths_in_rubble % 2 else DANGER_COST
        return RUBBLE_COST

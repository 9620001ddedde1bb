"""How a tower bot finds its way: by the minimap, the floor's hint, and where it has died."""

from game.bots.tower.perception import looks_cracked, sought_revert
from game.engine.grid import steps_between
from game.engine.records import Cell
from game.engine.tower.game import Tower
from game.engine.tower.geometry import cell_of
from game.maps.maze.walker import cheapest_route

WORTH_A_DETOUR = 4  # cells, for an item that is not needed
RUBBLE_COST, GRAVE_COST = 3, 40
LEANING = 4  # steps of walking that it is worth to explore a cell nearer to a mark


class Scout:
    """One for each floor. Like the minimap, it outlasts death."""

    def __init__(self, game: Tower) -> None:
        self.game = game
        self.floor = game.world.floor
        self.trodden_panels: set[Cell] = set()
        self.buried_in_rubble = 0

    def knows_panel(self, cell: Cell) -> bool:
        return self.floor.ground(cell) == "panel" or cell in self.trodden_panels

    def note_death(self) -> None:
        world = self.game.world
        death, cell = world.attempt.death, cell_of(world.hero.at)
        crushed = death is not None and death.killer == "ceiling"
        self.buried_in_rubble += crushed and self.floor.ground(cell) == "rubble"

    def route(self) -> list[Cell] | None:
        """To lost runes or an item worth it, else a boss, the exit, or the edge of the known."""
        world, game = self.game.world, self.game
        here = cell_of(world.hero.at)
        if world.attempt.heap and (route := self._route_to({world.attempt.heap})):
            return route
        lying = {each.cell: each.item for each in world.attempt.pickups if game.has_seen(each.cell)}
        lying.pop(here, None)
        if lying and (route := self._route_to(set(lying))):
            item = lying[route[-1]]
            is_lifeline = (
                item == "revert" and item in self.floor.needs and not world.hero.items[item]
            )
            if is_lifeline or len(route) <= WORTH_A_DETOUR + 1:
                return route
        bosses = [each for each in world.attempt.monsters if world.species(each).boss and each.hp]
        for goal in (*(cell_of(boss.at) for boss in bosses), self.floor.exit):
            if game.has_seen(goal) and (route := self._route_to({goal})):
                return route
        return self._exploration(here, sought_revert(world))

    def _exploration(self, here: Cell, mark: Cell | None) -> list[Cell] | None:
        """To the edge of the known: the nearest, but leaning towards a mark on the map."""

        def cost(cell: Cell) -> int | None:
            price = self._cost(cell)
            if price and mark and self._is_unexplored(cell):
                return price + LEANING * steps_between(cell, mark)
            return price

        ways = self.game.world.layout.ways.__getitem__
        return cheapest_route(here, ways, cost, self._is_unexplored)

    def _route_to(self, goals: set[Cell]) -> list[Cell] | None:
        world = self.game.world
        ways = world.layout.ways.__getitem__
        return cheapest_route(cell_of(world.hero.at), ways, self._cost, goals.__contains__)

    def _is_unexplored(self, cell: Cell) -> bool:
        return not all(map(self.game.has_seen, self.game.world.layout.ways[cell]))

    def _cost(self, cell: Cell) -> int | None:
        world = self.game.world
        if not self.game.has_seen(cell):
            return None
        if looks_cracked(world, cell):
            return GRAVE_COST if world.hero.items["revert"] else None
        if world.layout.grounds[cell] != "rubble":
            return 1
        if self.buried_in_rubble and "dexterity" not in self.floor.needs:
            return None if self.buried_in_rubble % 2 else GRAVE_COST
        return RUBBLE_COST

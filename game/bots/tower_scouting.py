"""How a tower bot finds its way: by the minimap, the floor's hint, and where it has died."""

from game.bots.tower_senses import looks_cracked, sought_revert
from game.engine.grid import steps_between
from game.engine.records import Cell
from game.engine.tower.game import Tower
from game.engine.tower.geometry import cell_of
from game.maps.maze_walker import cheapest_route

WORTH_A_DETOUR = 4  # cells, for an item that is not needed
RUBBLE_COST, GRAVE_COST = 3, 40
LEANING = 4  # steps of walking that it is worth to explore a cell nearer to a mark


class Scout:
    """One for each floor. Like the minimap, it outlasts death."""

    def __init__(self, game: Tower) -> None:
        self.game = game
        self.floor = game.stage.floor
        self.trodden_panels: set[Cell] = set()
        self.buried_in_rubble = 0

    def knows_panel(self, cell: Cell) -> bool:
        return self.floor.ground(cell) == "panel" or cell in self.trodden_panels

    def note_death(self) -> None:
        stage = self.game.stage
        death, cell = stage.attempt.death, cell_of(stage.hero.at)
        crushed = death is not None and death.killer == "ceiling"
        self.buried_in_rubble += crushed and self.floor.ground(cell) == "rubble"

    def route(self) -> list[Cell] | None:
        """To lost runes or an item worth it, else a boss, the exit, or the edge of the known."""
        stage, game = self.game.stage, self.game
        here = cell_of(stage.hero.at)
        if stage.attempt.heap and (route := self._route_to({stage.attempt.heap})):
            return route
        lying = {each.cell: each.item for each in stage.attempt.pickups if game.has_seen(each.cell)}
        lying.pop(here, None)
        if lying and (route := self._route_to(set(lying))):
            item = lying[route[-1]]
            is_lifeline = (
                item == "revert" and item in self.floor.needs and not stage.hero.items[item]
            )
            if is_lifeline or len(route) <= WORTH_A_DETOUR + 1:
                return route
        bosses = [each for each in stage.attempt.monsters if stage.species(each).boss and each.hp]
        for goal in (*(cell_of(boss.at) for boss in bosses), self.floor.exit):
            if game.has_seen(goal) and (route := self._route_to({goal})):
                return route
        return self._exploration(here, sought_revert(stage))

    def _exploration(self, here: Cell, mark: Cell | None) -> list[Cell] | None:
        """To the edge of the known: the nearest, but leaning towards a mark on the map."""

        def cost(cell: Cell) -> int | None:
            price = self._cost(cell)
            if price and mark and self._is_unexplored(cell):
                return price + LEANING * steps_between(cell, mark)
            return price

        ways = self.game.stage.layout.ways.__getitem__
        return cheapest_route(here, ways, cost, self._is_unexplored)

    def _route_to(self, goals: set[Cell]) -> list[Cell] | None:
        stage = self.game.stage
        ways = stage.layout.ways.__getitem__
        return cheapest_route(cell_of(stage.hero.at), ways, self._cost, goals.__contains__)

    def _is_unexplored(self, cell: Cell) -> bool:
        return not all(map(self.game.has_seen, self.game.stage.layout.ways[cell]))

    def _cost(self, cell: Cell) -> int | None:
        stage = self.game.stage
        if not self.game.has_seen(cell):
            return None
        if looks_cracked(stage, cell):
            return GRAVE_COST if stage.hero.items["revert"] else None
        if stage.layout.grounds[cell] != "rubble":
            return 1
        if self.buried_in_rubble and "dexterity" not in self.floor.needs:
            return None if self.buried_in_rubble % 2 else GRAVE_COST
        return RUBBLE_COST

"""Paints the country round a land's sites: wilderness, a river, roads, meadows and ruins."""

from collections.abc import Callable, Iterable, Mapping
from itertools import product

from game.engine.dice import Dice
from game.engine.effects.conditions import GroundId
from game.engine.grid import around, beside, cheapest_path, flood, square, squared_distance
from game.engine.overworld.rules import Ground
from game.engine.records import Cell, Few, OneOrMore, Percent, Record, Small
from game.maps.generate.land_layout import BORDER, HEADROOM, HEIGHT, PLOT, WIDTH
from game.maps.generate.noise import Field, noise

CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
RIM = 2  # Nothing opens this near to the map's edge.
MOST_MEADOW = 5  # Open ground reaches at most this far from a road or a site.
ROAD_COST, STEP_COST, CROSSING_COST = 7, 10, 90
FADES = 2  # A road ends this many cells short of the middle of a site.
RUIN = (4, 3)


class Share(Record, frozen=True):
    """A ground, and how much of an area it covers."""

    ground: GroundId
    percent: Percent


class Country(Record, frozen=True):
    """The grounds that a land is made of."""

    # These close it in. The first, which must stop sight, lines its edge.
    wilderness: OneOrMore[Share]
    river: GroundId  # This drop runs from one side to the other, and roads cross it by bridges.
    patches: Few[Share]  # These cover parts of the open ground.
    obstacles: OneOrMore[GroundId]  # These stand alone in the open.
    obstacle_percent: Percent
    ruins: Small
    shores: dict[GroundId, GroundId]  # The second often lies next to the first.


class Paving(Record, frozen=True):
    """The grounds that serve the same end in every land."""

    open: GroundId
    road: GroundId
    bridge: GroundId
    grace: GroundId
    floor: GroundId
    wall: GroundId
    natural: Few[GroundId]  # Where a site's edge has one of these, it goes on beyond the edge.


class LandPainter:
    """Paints one land. Call its methods in this order.

    First `place` each site, then `cut_river`, then `join` the ends of each road, and then `finish`.
    """

    def __init__(
        self, grounds: Mapping[str, Ground], country: Country, paving: Paving, dice: Dice
    ) -> None:
        self._grounds, self._country, self._paving, self._dice = grounds, country, paving, dice
        self._fine = self._noise(4)
        self._placed: dict[Cell, str] = {}  # These are drawn by hand, and stay as they are.
        self._kept: dict[Cell, str] = {}  # No meadow replaces these, but a road may cross them.
        self._roads: dict[Cell, str] = {}
        self._barred: set[Cell] = set()

    def place(self, cells: Mapping[Cell, str], occupied: Iterable[Cell] = ()) -> None:
        """Copy a site's grounds, and let those on its edge run on for a few cells."""
        self._placed |= cells
        self._barred.update(occupied)
        for cell, ground in cells.items():
            if ground in self._paving.natural:
                for side in (one for one in beside(cell) if one not in cells):
                    self._run_on(cell, side, ground)

    def _run_on(self, edge: Cell, side: Cell, ground: str) -> None:
        dx, dy = side[0] - edge[0], side[1] - edge[1]
        for step in range(1 + self._fine.get(side, 0) // 34):
            self._kept.setdefault((side[0] + dx * step, side[1] + dy * step), ground)

    def screen(self, arena: Mapping[Cell, str], gate: Cell) -> None:
        """Line an arena with trees or rocks wherever one could see into it across a drop."""
        for cell, ground in arena.items():
            if cell != gate and (self._is_open(ground) or self._grounds[ground].drop):
                outside = (one for one in around(cell) if one not in arena)
                self._placed |= dict.fromkeys(outside, self._country.wilderness[0].ground)

    def way_into(self, site: Mapping[Cell, str], heart: Cell) -> Cell:
        """Find the cell nearest to a site's heart that a road can reach from outside."""
        edge = [cell for cell in site if any(one not in site for one in beside(cell))]
        reached = [cell for cell in edge if self._is_safe(site[cell])]
        seen = {heart, *reached}
        for cell in reached:
            found = [one for one in beside(cell) if one in site and one not in seen]
            seen.update(found)
            reached += [one for one in found if self._is_safe(site[one])]
        return min(reached, key=lambda cell: squared_distance(cell, heart), default=heart)

    def cut_river(self) -> None:
        """Lead a river across the land, between two rows or two columns of plots."""
        line, bends = self._dice.between(1, 2), self._noise(7)
        if self._dice.chance(60):
            y = BORDER + HEADROOM + line * PLOT[1]
            source, mouth = (0, y), (WIDTH - 1, y + self._dice.between(-4, 4))
        else:
            x = BORDER + line * PLOT[0]
            source, mouth = (x, 0), (x + self._dice.between(-4, 4), HEIGHT - 1)

        def exits(cell: Cell) -> list[tuple[Cell, int]]:
            free = (one for one in beside(cell) if one in bends and one not in self._placed)
            return [(one, STEP_COST + bends[one]) for one in free]

        for cell in _path(source, mouth, exits):
            width = square(cell, 1) if self._fine[cell] > 70 else beside(cell)[1:3]
            self._kept |= dict.fromkeys((cell, *width), self._country.river)

    def join(self, start: Cell, end: Cell) -> None:
        """Lay a road. Inside a site it covers only plain ground, and fades before the middle."""
        for cell in _path(start, end, self._road_exits):
            is_far = min(squared_distance(cell, start), squared_distance(cell, end)) > FADES**2
            if self._placed.get(cell) == self._paving.open and is_far:
                self._placed[cell] = self._paving.road
            elif cell not in self._placed:
                is_drop = cell in self._kept and self._grounds[self._kept[cell]].drop
                self._roads[cell] = self._paving.bridge if is_drop else self._paving.road

    def _road_exits(self, cell: Cell) -> list[tuple[Cell, int]]:
        return [(other, cost) for other in beside(cell) if (cost := self._road_cost(other))]

    def _road_cost(self, cell: Cell) -> int | None:
        """Return the cost of leading a road over a cell, or None if no road may go there."""
        if ground := self._placed.get(cell):
            if cell in self._barred or not self._is_safe(ground):
                return None
            if self._grounds[ground].road:
                return ROAD_COST
        elif cell in self._roads:
            return ROAD_COST
        elif not _is_inside(cell):
            return None
        elif cell in self._kept and not self._is_safe(self._kept[cell]):
            return CROSSING_COST
        return STEP_COST + self._fine[cell] // 6

    def finish(self, start: Cell) -> dict[Cell, str]:
        """Return every cell's ground."""
        wild = self._wilderness()
        meadow = self._meadow()
        land = wild | {cell: one for cell, one in self._kept.items() if cell in wild}
        land |= {cell: wild[cell] for cell in CELLS if self._is_open_rim(cell, land)}
        land |= dict.fromkeys(meadow, self._paving.open) | self._roads | self._placed
        self._add_ruins(land, meadow)
        self._add_patches(land, meadow)
        reached = flood(start, lambda cell: cell in land and self._is_open(land[cell]))
        pockets = [c for c in CELLS if c not in reached and c not in self._placed]
        return land | {cell: wild[cell] for cell in pockets if self._is_open(land[cell])}

    def _wilderness(self) -> dict[Cell, str]:
        field, shares = self._noise(11), self._country.wilderness
        by_number = [share.ground for share in shares for _ in range(share.percent)]
        by_number += [shares[0].ground] * (100 - len(by_number))
        return {
            cell: by_number[field[cell]] if _is_inside(cell) else shares[0].ground for cell in CELLS
        }

    def _meadow(self) -> list[Cell]:
        """List the open cells beside the roads and the sites. Their reach swells and narrows."""
        reach = self._noise(8)
        front = [*self._roads, *(c for c, one in self._placed.items() if self._is_open(one))]
        seen, meadow = {*self._roads, *self._placed, *self._kept}, list[Cell]()
        for step in range(MOST_MEADOW):
            neighbours = beside if step % 2 else around  # Taking turns rounds the corners.
            found = dict.fromkeys(one for cell in front for one in neighbours(cell))
            front = [
                cell
                for cell in found
                if cell not in seen and _is_inside(cell)
                if (2 * reach[cell] + self._fine[cell]) * MOST_MEADOW >= 300 * step
            ]
            seen.update(front)
            meadow += front
        return meadow

    def _add_ruins(self, land: dict[Cell, str], meadow: list[Cell]) -> None:
        """Build the corners of fallen houses, where there is room to walk round them."""
        free, built = set(meadow), 0
        for x, y in self._dice.shuffled(meadow):
            if built == self._country.ruins:
                return
            plot = list(product(range(x - 1, x + RUIN[0] + 1), range(y - 1, y + RUIN[1] + 1)))
            if not all(cell in free or cell in self._roads for cell in plot):
                continue
            free.difference_update(plot)
            built, side = built + 1, self._dice.pick((0, RUIN[0] - 1))
            for dx, dy in product(*map(range, RUIN)):
                is_wall = (dy == 0 or dx == side) and self._dice.chance(80)
                if (x + dx, y + dy) not in self._roads:
                    land[x + dx, y + dy] = self._paving.wall if is_wall else self._paving.floor

    def _add_patches(self, land: dict[Cell, str], meadow: list[Cell]) -> None:
        country, plain = self._country, self._paving.open
        fields = [(share, self._noise(5)) for share in country.patches]
        for cell in (one for one in meadow if land[one] == plain):
            near = [land[one] for one in around(cell)]
            shore = next((country.shores[one] for one in near if one in country.shores), None)
            patch = next((one.ground for one, field in fields if field[cell] < one.percent), None)
            is_by_way = any(one in self._roads or one in self._placed for one in beside(cell))
            if shore and self._fine[cell] < 55:
                land[cell] = shore
            elif patch and not (is_by_way and self._grounds[patch].triggers):
                land[cell] = patch
            elif all(map(self._is_safe, near)) and self._dice.chance(country.obstacle_percent):
                land[cell] = self._dice.pick(country.obstacles)

    def _noise(self, scale: int) -> Field:
        return noise(self._dice, WIDTH, HEIGHT, scale)

    def _is_open_rim(self, cell: Cell, land: Mapping[Cell, str]) -> bool:
        return not _is_inside(cell) and self._is_open(land[cell])

    def _is_open(self, ground: str) -> bool:
        return self._grounds[ground].open_to != "nobody"

    def _is_safe(self, ground: str) -> bool:
        return self._is_open(ground) and not self._grounds[ground].triggers


def _is_inside(cell: Cell) -> bool:
    return RIM <= cell[0] < WIDTH - RIM and RIM <= cell[1] < HEIGHT - RIM


def _path(start: Cell, end: Cell, exits: Callable[[Cell], list[tuple[Cell, int]]]) -> list[Cell]:
    def estimate(cell: Cell) -> int:
        return STEP_COST * (abs(cell[0] - end[0]) + abs(cell[1] - end[1]))

    return [start, *(cheapest_path(start, exits, estimate, len(CELLS)) or ())]

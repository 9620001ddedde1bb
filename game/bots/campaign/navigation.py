"""What a player knows of a region: its map, what the window shows, and what it has shown."""

from collections.abc import Callable
from heapq import heappop, heappush

from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Find, Grace, Site
from game.engine.grid import around, flood, steps_between
from game.engine.overworld.rules import Ground
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Cell

VIEW = (10, 6)  # The window shows this many cells to each side of the hero.
HAZARD = 8  # It is worth this many steps to keep out of one harmful cell.
FAR = 10_000
CHASE, LONG_WALK = 9, 40  # These are steps.


class Navigator:
    """Remembers the sites that have been on screen, and measures the way to them."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._fields: dict[tuple[str, Cell, int], dict[Cell, int]] = {}

    def look(self, game: CampaignGame) -> list[Creature]:
        """List the creatures in view. One that lurks passes for scenery."""
        world, (x, y) = game.world, game.hero.cell

        def in_view(cell: Cell) -> bool:
            return abs(cell[0] - x) <= VIEW[0] and abs(cell[1] - y) <= VIEW[1]

        self._seen.update(site.id for site in game.region.sites.values() if in_view(site.cell))
        shown = [other for other in world.creatures.values() if in_view(other.cell)]
        return [other for other in shown if not (other.lurking or world.species(other).harmless)]

    def seen(self, game: CampaignGame) -> list[Site]:
        """List the sites here that it has seen and not used."""
        sites = game.region.sites.values()
        return [site for site in sites if site.id in self._seen and not game.has(site.id)]

    def unvisited(self, game: CampaignGame) -> list[Site]:
        """List the treasure, words and graces that it has seen, except guarded coffers."""
        return [s for s in self.seen(game) if isinstance(s, Find | Grace) and not s.guarded]

    def short_cut(self, game: CampaignGame, goal: Cell) -> str | None:
        """Find a grace here that is so much nearer than the hero that anyone would travel."""
        sites, steps = game.region.sites, self.steps_to(game, goal)
        graces = {name: steps(sites[name].cell) for name in game.graces if name in sites}
        best = min(graces, key=graces.__getitem__, default=None)
        return best if best and graces[best] + LONG_WALK < steps(game.hero.cell) else None

    def steps_to(self, game: CampaignGame, goal: Cell) -> Callable[[Cell], int]:
        """Count steps from any cell, round fixtures and harmful ground. No way counts as FAR."""
        world = game.world
        fixtures = {c.cell for c in world.creatures.values() if world.species(c).harmless}
        key = game.state.region, goal, len(fixtures)
        if key not in self._fields:
            self._fields[key] = _field(world, goal, fixtures)
        field = self._fields[key]
        return lambda cell: field.get(cell, FAR)


def steps_to_strike(world: World, foe: Creature, reach: tuple[int, int]) -> Callable[[Cell], int]:
    """Count steps from any cell to one from which a foe can be hit. A long chase counts as FAR."""

    def passable(cell: Cell) -> bool:
        near = steps_between(cell, foe.cell) <= CHASE
        free = world.hero_may_enter(cell) and not world.creature_at(cell)
        return near and free and (cell == world.hero.cell or not _harms(world.hazard_at(cell)))

    field = flood(foe.cell, passable)

    def steps(cell: Cell) -> int:
        apart = steps_between(cell, foe.cell)
        if apart <= reach[1] and world.in_sight(cell, foe.cell):
            return max(reach[0] - apart, 0)
        if cell in field:
            return max(field[cell] - reach[1], 1)
        return CHASE + apart if world.species(foe).boss else FAR  # A boss must be fought.

    return steps


def _harms(ground: Ground | None) -> bool:
    return ground is not None and ground.wounds


def _field(world: World, goal: Cell, fixtures: set[Cell]) -> dict[Cell, int]:
    steps, frontier = {goal: 0}, [(0, goal)]
    while frontier:
        spent, cell = heappop(frontier)
        spent += HAZARD if _harms(world.ground_at(cell)) else 1
        for other in around(cell):
            if spent < steps.get(other, FAR) and world.hero_may_enter(other):
                steps[other] = spent
                if other not in fixtures:
                    heappush(frontier, (spent, other))
    return steps

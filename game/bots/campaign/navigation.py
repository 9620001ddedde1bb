"""What a player knows of a region: its map, what the window shows, and what it has shown."""

from collections.abc import Callable, Hashable
from functools import partial
from heapq import heappop, heappush

from game.engine.campaign.commands import Use
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Camp, Find, Grace, Site
from game.engine.grid import around, flood, steps_between
from game.engine.overworld.hero_effects import weapon_in_hand
from game.engine.overworld.rules import Ground
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.engine.session import Command

VIEW = (10, 6)  # The window shows this many cells to each side of the hero.
HAZARD = 8  # It is worth this many steps to keep out of one harmful or blocked cell.
FAR = 10_000
IN_THE_WAY = 3  # No action moves the hero farther than this many steps.
CHASE = 9  # It chases a foe that is within this many steps.
LONG_WALK = 40  # It travels to a grace if that saves more than this many steps.

StepCount = Callable[[Cell], int]  # It counts the steps from any cell to one goal.
Task = Command | StepCount  # This is something to do here, or else a place to walk to.


class Navigator:
    """Remembers the sites that have been on screen, and measures the way to them."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._tried: set[str] = set()
        self._counted: dict[Hashable, dict[Cell, int]] = {}

    def look(self, game: CampaignGame) -> list[Creature]:
        """List the creatures in view. Lurkers and fixtures matter only when they are in the way."""
        world, (x, y) = game.world, game.hero.cell

        def in_view(cell: Cell) -> bool:
            return abs(cell[0] - x) <= VIEW[0] and abs(cell[1] - y) <= VIEW[1]

        self._seen.update(site.id for site in game.region.sites.values() if in_view(site.cell))
        shown = [other for other in world.creatures.values() if in_view(other.cell)]
        scenery = (one for one in shown if one.lurking or world.species(one).harmless)
        ignored = {one.id for one in scenery if one.steps_to((x, y)) > IN_THE_WAY}
        return [one for one in shown if one.id not in ignored]

    def seen(self, game: CampaignGame) -> list[Site]:
        """List the sites here that it has seen and not used."""
        sites = game.region.sites.values()
        return [site for site in sites if site.id in self._seen and not game.has(site.id)]

    def unvisited(self, game: CampaignGame) -> list[Site]:
        """List the treasure, words, camps and graces that it has seen, except guarded coffers."""
        return [
            site
            for site in self.seen(game)
            if isinstance(site, Find | Grace | Camp)
            and not (site.guarded or site.id in self._tried)
        ]

    def note_tried(self, game: CampaignGame, camp: Camp) -> None:
        """A camp is not gone back to once the hero has stood in it with nobody left to fight."""
        if steps_between(camp.cell, game.hero.cell) <= 2:
            self._tried.add(camp.id)

    def short_cut(self, game: CampaignGame, goal: Cell) -> str | None:
        """Find a grace here that is so much nearer than the hero that anyone would travel."""
        sites, steps = game.region.sites, self.steps_to(game, goal)
        graces = {name: steps(sites[name].cell) for name in game.graces if name in sites}
        best = min(graces, key=graces.__getitem__, default=None)
        return best if best and graces[best] + LONG_WALK < steps(game.hero.cell) else None

    def use(self, game: CampaignGame, site: Site) -> Task:
        """Use the fixture on a site's cell, or else go nearer to it."""
        fixture = game.world.creature_at(site.cell)
        is_beside = fixture and fixture.steps_to(game.hero.cell) == 1
        if fixture and is_beside and Use(fixture.id) in game.commands():
            return Use(fixture.id)
        return self.steps_to(game, site.cell)

    def steps_to(self, game: CampaignGame, goal: Cell) -> StepCount:
        """Count steps from any cell, round fixtures, things and harmful ground. No way is FAR."""
        world = game.world
        fixtures = {c.cell for c in world.creatures.values() if world.species(c).harmless}
        closed = (one for one in world.state.changed_grounds if not world.hero_may_enter(one.cell))
        things = frozenset(c.cell for c in world.creatures.values() if world.species(c).role)
        key = (  # The count is made again only when one of these has changed.
            game.state.region,
            goal,
            len(fixtures),
            tuple(closed),
            things,
            world.state.fallen_bands,
        )
        if key not in self._counted:
            self._counted[key] = _steps_by_cell(world, goal, fixtures, things)
        steps = self._counted[key]
        return lambda cell: steps.get(cell, FAR)


def steps_to_foes(world: World, foes: list[Creature]) -> Callable[[World], float]:
    """Count the steps from the hero to striking range of any of some foes, in a later position."""
    least, most = world.rules.weapons[weapon_in_hand(world)].effects.reach
    ids = [foe.id for foe in foes]
    detours: dict[int, dict[Cell, int]] = {}

    def steps_to(later: World, foe: Creature) -> float:
        hero, apart = later.hero.cell, foe.steps_to(later.hero.cell)
        if apart <= most and later.in_sight(hero, foe.face(hero)):
            return max(least - apart, 0)
        if foe.id not in detours:  # The way round is found once, to where the foe stands now.
            start = world.creatures[foe.id].cell
            way = flood(start, partial(_is_near_way, world))
            detours[foe.id] = {cell: way[cell] - steps_between(cell, start) for cell in way}
        return max(apart - most, 1) + detours[foe.id].get(hero, CHASE)

    def steps(later: World) -> float:
        alive = (later.creatures[id_] for id_ in ids if id_ in later.creatures)
        return min((steps_to(later, foe) for foe in alive), default=0)

    return steps


def is_cut_off(world: World, foe: Creature) -> bool:
    """Whether a foe is out of reach, and no short walk leads to it, as across a chasm."""
    if foe.steps_to(world.hero.cell) <= world.rules.weapons[weapon_in_hand(world)].effects.reach[1]:
        return False
    return world.hero.cell not in flood(foe.cell, partial(_is_near_way, world))


def _is_near_way(world: World, cell: Cell) -> bool:
    is_near = steps_between(cell, world.hero.cell) <= CHASE
    return is_near and world.hero_may_enter(cell) and world.is_clear(cell)


def _harms(ground: Ground | None) -> bool:
    return ground is not None and ground.wounds


def _steps_by_cell(
    world: World, goal: Cell, fixtures: set[Cell], things: frozenset[Cell]
) -> dict[Cell, int]:
    steps, frontier = {goal: 0}, [(0, goal)]
    while frontier:
        spent, cell = heappop(frontier)
        spent += HAZARD if _harms(world.ground_at(cell)) or (spent and cell in things) else 1
        for other in around(cell):
            if spent < steps.get(other, FAR) and world.hero_may_enter(other):
                steps[other] = spent
                if other not in fixtures:
                    heappush(frontier, (spent, other))
    return steps

"""Builds one land of a run: its sites, its arena, the country between them and its collapse."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.content.expedition.data import Land, SitePlan, Stage
from game.content.expedition.library import Library
from game.content.expedition.placing import CLEAR_OF_FOES, in_reading_order
from game.content.expedition.sites import FIGHTS, SiteFiller
from game.content.expedition.strengths import strengths_in
from game.content.expedition.templates import Template
from game.engine.campaign.sites import Choking, Find, Fog, Grace, Region, Road
from game.engine.dice import Dice
from game.engine.grid import beside, square, squared_distance, steps_between
from game.engine.overworld.map import Collapse, Map, Placed
from game.engine.records import Cell
from game.maps.generate.land_bands import bands_of
from game.maps.generate.land_layout import FORECOURT, HEIGHT, WIDTH, lay_out
from game.maps.generate.land_terrain import LandPainter

DOORS = ("catacomb", "tower")  # A door's picture faces south, so these are never turned over.
FOG, ROAD = "fog", "road"  # An arena's map has an object of each name.


class LandPlan(NamedTuple):
    """What the seed has dealt for one land. The sites nearest to the arrival come first."""

    land: Land
    stage: Stage
    boss: str
    sites: Sequence[SitePlan]
    next_land: str | None
    is_first: bool


def arrival_in(land: str) -> str:
    return f"{land}_arrival"


def fog_of(land: str) -> str:
    return f"{land}_fog"


def road_from(land: str) -> str:
    return f"{land}_road"


class LandBuilder:
    """Builds the region of one land from its plan. Each builder is used once.

    The country has dice of its own, so what fills the sites does not depend on it (rule N7).
    """

    def __init__(self, library: Library, plan: LandPlan, terrain: Dice, contents: Dice) -> None:
        self._library, self._plan, self._dice = library, plan, terrain
        self._rules, self._paving = library.rules, library.tuning.paving
        self._layout = lay_out(terrain)
        self._painter = LandPainter(self._rules.grounds, plan.land.country, self._paving, terrain)
        self._filler = SiteFiller(library, plan.land, plan.stage, contents)
        self._placed = self._filler.placed

    def build(self) -> Region:
        layout, placed, painter = self._layout, self._placed, self._painter
        arena = self._add_arena()
        last_grace = arena.named[FOG][0], arena.named[FOG][1] + FORECOURT
        start = self._add_arrival()
        self._add_grace(f"{self._plan.land.id}_gate", last_grace, FORECOURT - 1)
        ends = {layout.arrival: layout.arrival, layout.gate: last_grace} | self._add_sites()
        painter.cut_river()
        for one, other in layout.roads:
            painter.join(ends[one], ends[other])
        land = painter.finish(start)
        self._add_wayside_grace(land, start, last_grace)
        glyphs = {name: ground.glyph for name, ground in self._rules.grounds.items()}
        rows = tuple("".join(glyphs[land[x, y]] for x in range(WIDTH)) for y in range(HEIGHT))
        things = in_reading_order(placed.things)
        return Region(
            id=self._plan.land.id,
            map=Map(rows, start, things, self._collapse(land, last_grace, arena)),
            sites={site.id: site for site in placed.sites},
            veterans=strengths_in(
                self._library, self._plan.land, self._plan.stage.foes, self._plan.stage.boss
            ),
            landmarks={one.id: one for one in placed.landmarks},
        )

    def _add_arena(self) -> Template:
        plan, (x, y) = self._plan, self._layout.gate
        arena = self._library.arena(plan.boss)
        corner = x - arena.size[0] // 2, y - arena.size[1] + 1
        arena = arena.placed(corner, (self._dice.chance(50), False), self._rules)
        self._painter.place(arena.grounds, arena.grounds)
        self._painter.screen(arena.grounds, arena.named[FOG])
        road = arena.named[ROAD]
        self._placed.things += [one for one in arena.things if plan.next_land or one.cell != road]
        self._placed.sites.append(
            Fog(
                id=fog_of(plan.land.id),
                cell=arena.named[FOG],
                boss=plan.boss,
                allies=self._filler.allies(),
                choking=self._choking(),
            )
        )
        if plan.next_land:
            way, to = road_from(plan.land.id), arrival_in(plan.next_land)
            self._placed.sites.append(Road(id=way, cell=road, to=to, needs=(plan.boss,)))
        return arena

    def _choking(self) -> Choking:
        usual = self._plan.stage.choking
        percent = self._library.tuning.fog_percent.get(self._plan.boss, 100)
        return replace(usual, after=max(usual.after * percent // 100, 1))

    def _add_arrival(self) -> Cell:
        """Return the hero's start. In the first land, a greeter and a first reward are near it."""
        (x, y), tuning = self._layout.arrival, self._library.tuning
        self._add_grace(arrival_in(self._plan.land.id), (x, y), 2)
        if self._plan.is_first:
            words, coffer = (x - 2, y - 1), (x + 2, y - 1)
            self._painter.place({}, (words, coffer))
            self._placed.things += [
                Placed(tuning.greeter, words),
                Placed(tuning.first_coffer, coffer),
            ]
            self._placed.sites.append(Find(id="first_greeting", cell=words))
            self._placed.sites.append(Find(id="first_coffer", cell=coffer, reward=True))
        return x, y + 1

    def _add_grace(self, name: str, cell: Cell, radius: int) -> None:
        """It lies on a round floor, in a clearing."""
        paving = self._paving
        grounds = {
            other: paving.floor if squared_distance(other, cell) <= radius**2 else paving.open
            for other in square(cell, radius)
        }
        self._painter.place(grounds | {cell: paving.grace})
        self._placed.sites.append(Grace(id=name, cell=cell))

    def _add_sites(self) -> dict[Cell, Cell]:
        """Return the cell where roads meet in each site, by the centre of its plot."""
        plans, ends = self._plan.sites, {}
        fights = [plan for plan in plans if plan.purpose in FIGHTS]
        with_seed = max(fights, key=lambda plan: plan.purpose in ("rescue", "stand"))
        for plan, (x, y) in zip(plans, self._layout.sites, strict=True):
            site = self._library.site(plan.id)
            mirrors = self._dice.chance(50), self._dice.chance(50) and plan.purpose not in DOORS
            site = site.placed((x - site.size[0] // 2, y - site.size[1] // 2), mirrors, self._rules)
            self._painter.place(site.grounds, [site.heart])
            self._filler.fill(plan, site, plan is with_seed)
            ends[x, y] = self._painter.way_into(site.grounds, site.heart)
        return ends

    def _add_wayside_grace(self, land: dict[Cell, str], start: Cell, end: Cell) -> None:
        """Put a grace by the road, about half way and out of every foe's sight."""
        foes = [one.cell for one in self._placed.things if self._rules.creatures[one.kind].fights]
        roads = (cell for cell, ground in land.items() if ground == self._paving.road)
        sides = sorted(
            {one for road in roads for one in beside(road) if land[one] == self._paving.open}
        )
        sides.sort(key=lambda cell: max(squared_distance(cell, start), squared_distance(cell, end)))
        taken = {one.cell for one in self._placed.things} | {one.cell for one in self._placed.sites}
        for cell in (one for one in sides if one not in taken):
            if all(steps_between(cell, foe) >= CLEAR_OF_FOES for foe in foes):
                land[cell] = self._paving.grace
                self._placed.sites.append(Grace(id=f"{self._plan.land.id}_wayside", cell=cell))
                return

    def _collapse(self, land: dict[Cell, str], last_grace: Cell, arena: Template) -> Collapse:
        schedule, kinds = self._library.tuning.collapse, self._rules.creatures
        grounds = {cell: self._rules.grounds[name] for cell, name in land.items()}
        fixtures = [one.cell for one in self._placed.things if kinds[one.kind].harmless]
        return Collapse(
            bands=bands_of(
                grounds, last_grace, arena.grounds, fixtures, schedule.bands, self._dice
            ),
            falls_on=tuple(
                schedule.first + band * schedule.period for band in range(schedule.bands)
            ),
            warning=schedule.warning,
            ground=schedule.ground,
            rest_turns=schedule.rest_turns,
        )

"""Checks that the hero can get to every goal of an adventure, and warns of other sites."""

from collections.abc import Callable, Iterator

from game.engine.campaign.sites import (
    Barrier,
    CatacombDoor,
    Fog,
    Hunt,
    Region,
    Road,
    Site,
    Talk,
    TowerDoor,
)
from game.engine.campaign.state import Campaign
from game.engine.grid import OFFSETS, flood, square
from game.engine.records import Cell
from game.files import BadFileError
from game.maps.warnings import describe_cell

SHOT = 4  # A foe this near to where the hero can stand can be killed, with a bow or a throw.


def check_reach(campaign: Campaign, locate: Callable[[str, str], str]) -> list[str]:
    """Return the warnings, or raise BadFileError. `locate` is given a site's id and a cause."""
    walk, warnings = _Walk(campaign), []
    wanted = {goal.site: goal.done_by for goal in campaign.goals.values()}
    for region, site in walk.sites.values():
        if site.id in wanted and wanted[site.id] not in walk.marks:
            cell = site.cell
            if isinstance(site, Hunt | Fog):
                cell = next(walk.foes_left(region, site.boss), cell)
            name = region.id if isinstance(site, Hunt) else site.id  # A hunt is no object.
            cause = f"the goal at {describe_cell(cell)} cannot be reached."
            raise BadFileError(locate(name, cause))
        if site.id not in walk.marks:
            warnings.append(locate(site.id, "it cannot be reached from the start."))
    return warnings


class _Walk:
    """Goes everywhere that it can, and takes every fight as won."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, rules = campaign, campaign.overworld
        regions = campaign.regions.values()
        self.sites = {site.id: (one, site) for one in regions for site in one.sites.values()}
        breakable = {one.ground for one in rules.reactions.values() if one.by == "impact"}
        grounds = rules.grounds.values()
        self._open = {
            one.glyph for one in grounds if one.open_to != "nobody" or one.id in breakable
        }
        self._fixtures = {
            one.id: {thing.cell for thing in one.map.things if rules.creatures[thing.kind].harmless}
            for one in regions
        }
        self._reached: dict[str, set[Cell]] = {one.id: set() for one in regions}
        self.marks: set[str] = set()
        first = campaign.regions[campaign.tuning.first_region]
        self._spread(first, first.map.start)
        while usable := [pair for pair in self.sites.values() if self._can_use(*pair)]:
            for region, site in usable:
                self._use(region, site)

    def foes_left(self, region: Region, boss: str | None) -> Iterator[Cell]:
        """Yield where the boss stands if it is out of reach. With no boss, do so for each foe."""
        kinds, reached = self._campaign.overworld.creatures, self._reached[region.id]
        for thing in region.map.things:
            is_quarry = thing.kind == boss if boss else kinds[thing.kind].fights
            if is_quarry and reached.isdisjoint(square(thing.cell, 1 if boss else SHOT)):
                yield thing.cell

    def _spread(self, region: Region, start: Cell) -> None:
        reached, fixtures = self._reached[region.id], self._fixtures[region.id]

        def is_new_ground(cell: Cell) -> bool:
            is_open = region.map.glyph_at(cell) in self._open and cell not in fixtures
            return is_open and cell not in reached

        reached.update(flood(start, is_new_ground))
        kinds = self._campaign.overworld.creatures
        bosses = {thing.kind for thing in region.map.things if kinds[thing.kind].boss}
        self.marks |= {boss for boss in bosses if not any(self.foes_left(region, boss))}

    def _can_use(self, region: Region, site: Site) -> bool:
        if site.id in self.marks or not self.marks.issuperset(site.needs):
            return False
        if isinstance(site, Hunt):
            return not any(self.foes_left(region, site.boss))
        beside = self._reached[region.id].intersection(square(site.cell, 1))
        if isinstance(site, Barrier) and site.opens_from:
            (dx, dy), (left, top) = OFFSETS[site.opens_from], site.cell
            return any((x - left) * dx + (y - top) * dy > 0 for x, y in beside)
        return bool(beside)

    def _use(self, region: Region, site: Site) -> None:
        self.marks.add(site.id)
        if isinstance(site, Barrier | Fog):
            self._spread(region, site.cell)
        elif isinstance(site, Road):
            farther, end = self.sites[site.to]
            self._spread(farther, end.cell)
        elif isinstance(site, Talk):
            self.marks.update(self._campaign.conversations[site.conversation].reply_marks)
        elif isinstance(site, CatacombDoor):
            self.marks.add(self._campaign.tuning.seals[site.id])
        elif isinstance(site, TowerDoor):
            self.marks.add(site.top)

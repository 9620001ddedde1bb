"""Makes the goals of one map of an adventure, from its `goal` or from what stands on it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.content.adventures.drawn_map import DrawnMap
from game.content.adventures.properties import names_in
from game.content.adventures.sites import SiteMaker
from game.engine.campaign.sites import (
    CatacombDoor,
    Fog,
    Grace,
    Hunt,
    Road,
    Shop,
    Site,
    TowerDoor,
)
from game.engine.campaign.state import Campaign
from game.engine.grid import squared_distance
from game.engine.records import Cell
from game.files import BadFileError

ALL_FOES = "foes"


class Task(NamedTuple):
    """One thing to do on a map. It becomes a goal once its place in the campaign is known."""

    site: Site  # The screen points at this. A Hunt is not yet among the map's sites.
    done_by: str  # The task is done when this mark is made.


def tasks_on(
    drawn: DrawnMap, sites: Mapping[str, Site], maker: SiteMaker, base: Campaign, region: str
) -> list[Task]:
    """List what a map's `goal` names. The default is its bosses, or else all its foes (rule U5)."""

    def fail(cause: str) -> BadFileError:
        return BadFileError(drawn.located(f"in the goal: {cause} Put free words in goal_text."))

    bosses = dict(_boss_tasks(drawn, sites, maker))
    foes = [one for one in drawn.things if base.overworld.creatures[one.kind].fights]
    hunt = Hunt(id=f"{region[:59]}_foes", cell=foes[0].cell) if foes else None
    all_foes = {ALL_FOES: Task(hunt, hunt.id)} if hunt else {}
    places = {
        spot.name: Task(site, _mark_of(site, base))
        for spot in (*drawn.graces, *drawn.things)
        if (site := sites.get(maker.id_of(spot))) and not isinstance(site, Shop)
    }
    known = places | {spot.name: bosses[spot.kind] for spot in maker.bosses_on(drawn)}
    known |= bosses | all_foes
    wanted = names_in(drawn.properties.goal)
    what = "objects and bosses on the map"
    tasks = [known[maker.look_up(name, known, what, fail)] for name in wanted]
    return tasks or list((bosses or all_foes).values()) or _way_out(places)


def _boss_tasks(
    drawn: DrawnMap, sites: Mapping[str, Site], maker: SiteMaker
) -> Iterator[tuple[str, Task]]:
    def distance(cell: Cell) -> int:
        return squared_distance(cell, drawn.map.start)

    fogs = sorted(
        (one for one in sites.values() if isinstance(one, Fog)), key=lambda fog: distance(fog.cell)
    )
    for boss in sorted(maker.bosses_on(drawn), key=lambda spot: distance(spot.cell)):
        hunt = Hunt(id=f"{maker.id_of(boss)[:59]}_hunt", cell=boss.cell, boss=boss.kind)
        yield boss.kind, Task(next((fog for fog in fogs if fog.boss == boss.kind), hunt), boss.kind)


def _mark_of(site: Site, base: Campaign) -> str:
    match site:
        case CatacombDoor():
            return base.tuning.seals[site.id]
        case TowerDoor():
            return site.top
    return site.id


def _way_out(places: Mapping[str, Task]) -> list[Task]:
    """A map with no foes is won indoors, or by its road, or else by using all that is on it."""
    tasks = [task for task in places.values() if not isinstance(task.site, Grace)]
    indoors = [task for task in tasks if isinstance(task.site, CatacombDoor | TowerDoor)]
    return indoors or [task for task in tasks if isinstance(task.site, Road)][:1] or tasks

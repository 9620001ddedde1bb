"""The Journey's data and maps, read and checked against one another."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from game.content.catacomb import load_tombs
from game.content.overworld import load_rules
from game.content.paths import MAPS, RESOURCES
from game.content.tables import convert, read_record, read_table, read_toml
from game.content.tower import designed_floors, load_tower_rules
from game.engine.journey.ascent_rules import Arm, AscentFigures
from game.engine.journey.rules import Figures, Goal, Keepsake
from game.engine.journey.sites import CatacombDoor, Find, Fog, Province, Road, Shop, Site
from game.engine.journey.state import Campaign
from game.engine.overworld.rules import Rules
from game.maps.loader import load_map
from game.maps.problems import BadFileError, located

DATA = RESOURCES / "data" / "journey"


@cache
def load_campaign(folder: Path = DATA, maps: Path = MAPS / "journey") -> Campaign:
    overworld = load_rules(folder / "overworld")
    regions = {
        name: _region(name, entry, folder, maps, overworld)
        for name, entry in read_toml(folder / "regions.toml").items()
    }
    campaign = Campaign(
        figures=read_record(folder / "figures.toml", Figures),
        overworld=overworld,
        regions=regions,
        keepsakes=read_table(folder / "keepsakes.toml", Keepsake),
        goals=read_table(folder / "goals.toml", Goal),
        catacomb=load_tombs(folder),
        tower=load_tower_rules(),
        floors=designed_floors(),
        ascent=read_record(folder / "tower.toml", AscentFigures),
        tower_arms=read_table(folder / "tower_weapons.toml", Arm),
    )
    if faults := list(_unknown_names(campaign, folder)):
        raise BadFileError(*faults)
    return campaign


def _region(
    name: str, entry: dict[str, object], folder: Path, maps: Path, rules: Rules
) -> Province:
    path = folder / "regions" / f"{name}.toml"
    loaded, described = load_map(maps / f"{name}.tmx", rules), read_toml(path)
    if unplaced := [site for site in described if site not in loaded.named]:
        cause = f"{name}.tmx has no object named {', '.join(unplaced)}."
        raise BadFileError(located(path, cause))
    sites = {
        site: {**fields, "id": site, "cell": loaded.named[site]}
        for site, fields in described.items()
    }
    fields = {**entry, "id": name, "map": loaded.region, "sites": sites}
    return convert(fields, Province, path, "")


def _unknown_names(campaign: Campaign, folder: Path) -> Iterator[str]:
    sites = {site for region in campaign.regions.values() for site in region.sites}
    for region in campaign.regions.values():
        for site in region.sites.values():
            for name in _unknown_to(campaign, site, sites):
                cause = f"in [{site.id}]: {name!r} means nothing there."
                yield located(folder / "regions" / f"{region.id}.toml", cause)
    for goal in campaign.goals.values():
        if goal.site not in sites:
            yield located(folder / "goals.toml", f"in [{goal.id}]: no site is named {goal.site!r}.")


def _unknown_to(campaign: Campaign, site: Site, sites: set[str]) -> set[str]:
    rules = campaign.overworld
    bosses = {kind.id for kind in rules.creatures.values() if kind.boss}
    unknown = set(site.needs) - bosses - set(campaign.figures.seals.values())
    match site:
        case Shop():
            return unknown | set(site.stock) - set(rules.prices())
        case Find():
            return unknown | set(site.goods) - {*rules.prices(), *campaign.keepsakes}
        case Fog():
            return unknown | {site.boss} - bosses
        case Road():
            return unknown | {site.to} - sites
        case CatacombDoor():
            return unknown | {site.id} - (
                set(campaign.figures.seals) & set(campaign.catacomb.places)
            )
    return unknown

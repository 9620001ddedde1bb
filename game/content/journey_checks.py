"""Checks the Journey's data files against one another and against its maps."""

from collections.abc import Collection, Iterable, Iterator

from game.engine.journey.ascent_floors import can_begin_at
from game.engine.journey.rules import DIFFICULTIES, TRAITS
from game.engine.journey.sites import CatacombDoor, Find, Fog, Grace, Province, Road, Shop, Site
from game.engine.journey.state import Campaign

Fault = tuple[str, str]  # the file within the data folder, and the cause


def faults_of(campaign: Campaign) -> Iterator[Fault]:
    yield from _in_figures(campaign)
    yield from _in_goals(campaign)
    for region in campaign.regions.values():
        yield from _in_region(campaign, region)


def _unknown(
    file: str, at: str, names: Iterable[str | None], known: Collection[str]
) -> list[Fault]:
    strays = [name for name in names if name is not None and name not in known]
    return [(file, f"in [{at}]: {name!r} means nothing there.") for name in strays]


def _lacking(file: str, at: str, given: Collection[str], needed: Iterable[str]) -> list[Fault]:
    return [(file, f"{at} lacks {name!r}.") for name in needed if name not in given]


def _in_figures(campaign: Campaign) -> Iterator[Fault]:
    figures, rules, file = campaign.figures, campaign.overworld, "figures.toml"
    opened, smithing = figures.opened_as, figures.smithing
    yield from _unknown(file, "first_region", [figures.first_region], campaign.regions)
    yield from _unknown(file, "opened_as", [*opened, *opened.values()], rules.creatures)
    yield from _unknown(file, "spoils", figures.spoils, _deeds(campaign))
    spoils = (good for goods in figures.spoils.values() for good in goods)
    yield from _unknown(file, "spoils", spoils, {*rules.prices(), *campaign.keepsakes})
    yield from _lacking(file, "gains", figures.levels.gains, TRAITS)
    yield from _lacking(file, "harm_percent", figures.harm_percent, DIFFICULTIES)
    yield from _lacking(file, "[origins]", figures.origins, rules.classes)
    yield from _lacking("overworld/classes.toml", "it", rules.classes, figures.origins)
    yield from _lacking("tower.toml", "[mercy]", campaign.ascent.mercy, DIFFICULTIES)
    yield from _lacking("tower.toml", "[foes]", campaign.ascent.foes, campaign.tower.monsters)
    floors, refits = {floor.name: floor for floor in campaign.floors}, campaign.ascent.refits
    yield from _unknown("tower.toml", "refits", refits, floors)
    for name, refit in refits.items():
        if name in floors and refit.start and not can_begin_at(floors[name], refit.start):
            yield "tower.toml", f"the start of {name} must be in its first corridor."
    wielded = (arm.id for arm in rules.weapons.values() if arm.glyph)
    yield from _lacking("tower_weapons.toml", "it", campaign.tower_arms, wielded)
    if rules.figures.wilds is None:
        yield "overworld/figures.toml", "it lacks [wilds]."
    for name in ("most_by_seals", "most_in_later_cycles"):
        if len(limits := getattr(smithing, name)) <= len(figures.seals):
            yield file, f"{name} needs a figure for no seals, and one more for each."
        elif len(smithing.prices) < max(limits):
            yield file, f"prices needs one for each upgrade that {name} allows."


def _in_goals(campaign: Campaign) -> Iterator[Fault]:
    sites = _sites(campaign)
    wardens = (kind.id for kind in campaign.tower.monsters.values() if kind.boss)
    marks = {*sites, *_deeds(campaign), *wardens}
    if not campaign.goals:
        yield "goals.toml", "it has no goal."
    for goal in campaign.goals.values():
        yield from _unknown("goals.toml", goal.id, [goal.site, goal.by_way_of], sites)
        yield from _unknown("goals.toml", goal.id, [goal.done_by, *goal.after, *goal.unless], marks)


def _in_region(campaign: Campaign, region: Province) -> Iterator[Fault]:
    rules, file = campaign.overworld, f"regions/{region.id}.toml"
    yield from _unknown("regions.toml", region.id, [region.harder_after], _deeds(campaign))
    yield from _unknown("regions.toml", region.id, region.veterans, rules.creatures)
    for site in region.sites.values():
        yield from _unknown(file, site.id, site.needs, _deeds(campaign))
        yield from _unknown(file, site.id, *_names_in(campaign, region, site))
        if isinstance(site, Shop):
            yield from _unknown(file, site.id, site.keepsakes, campaign.keepsakes)
    graces = (c for on in rules.grounds.values() if on.grace for c in region.map.cells_of(on.glyph))
    fixtures = (thing.cell for thing in region.map.things if rules.creatures[thing.kind].harmless)
    for cell in (*graces, *fixtures):
        if region.site_at(cell) is None:
            yield file, f"it does not describe what stands at {cell} on the map."
    if not any(isinstance(site, Grace) for site in region.sites.values()):
        yield file, "it has no grace."


def _names_in(campaign: Campaign, region: Province, site: Site) -> tuple[Iterable[str], set[str]]:
    """Those that a site gives, and those that it may."""
    rules = campaign.overworld
    match site:
        case Shop():
            return site.stock, set(rules.prices())
        case Find():
            return site.goods, {*rules.prices(), *campaign.keepsakes}
        case Fog():
            return [site.boss], {thing.kind for thing in region.map.things} & _deeds(campaign)
        case Road():
            ends = _sites(campaign).values()
            return [site.to], {end.id for end in ends if isinstance(end, Road)}
        case CatacombDoor():
            return [site.id], campaign.figures.seals.keys() & campaign.catacomb.places.keys()
    return [], set()


def _sites(campaign: Campaign) -> dict[str, Site]:
    regions = campaign.regions.values()
    return {name: site for region in regions for name, site in region.sites.items()}


def _deeds(campaign: Campaign) -> set[str]:
    """The overworld's bosses, and the seals."""
    bosses = (kind.id for kind in campaign.overworld.creatures.values() if kind.boss)
    return {*bosses, *campaign.figures.seals.values()}

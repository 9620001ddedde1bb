"""Checks a campaign's data files against one another and against its maps."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from msgspec.structs import replace

from game.content.checks import overworld
from game.content.checks.catacomb import faults_in_catacomb_tuning
from game.content.checks.references import (
    CELLS,
    Fault,
    Tables,
    are_distinct,
    bad_references,
    bad_references_in,
    in_section,
    unmet,
)
from game.content.checks.tower import faults_in_floors, faults_in_tower_rules
from game.engine.campaign.conversations import Conversation
from game.engine.campaign.discovery import defeat_by
from game.engine.campaign.rules import DIFFICULTIES, TRAITS
from game.engine.campaign.sites import (
    Camp,
    CatacombDoor,
    Fog,
    Grace,
    Hunt,
    Region,
    Road,
    Shop,
    Site,
    TowerDoor,
)
from game.engine.campaign.state import Campaign
from game.engine.campaign.tower_rules import can_begin_at, changed_floor
from game.engine.grid import around, beside, steps_between
from game.engine.overworld.rules import Species
from game.engine.overworld.terrain import Terrain
from game.engine.records import Cell


def faults_of(campaign: Campaign) -> list[Fault]:
    """List the faults of the first step that finds any, because each relies on those before."""
    for step in (_in_parts, _in_names, _in_tuning, _in_regions, _in_tower):
        if faults := list(step(campaign)):
            return faults
    return []


def tables_of(campaign: Campaign) -> Tables:
    """Give the names that a field may hold, for each table that a field can refer to."""
    rules, sites = campaign.overworld, sites_of(campaign)
    tables = overworld.tables_of(rules)
    carried = {
        name for name in campaign.tower_weapons if name in tables["weapons that can be carried"]
    }
    wares = {name for name in rules.prices() if name in carried or rules.is_supply(name)}
    bosses = {kind.id for kind in rules.creatures.values() if kind.boss}
    deeds = {*bosses, *campaign.tuning.seals.values()}
    wardens = {kind.id for kind in campaign.tower.monsters.values() if kind.boss}
    receipts = {f"{region}.{kept}" for region in campaign.regions for kept in campaign.keepsakes}
    replies = {mark for talk in campaign.conversations.values() for mark in talk.reply_marks}
    tops = {site.top for site in sites.values() if isinstance(site, TowerDoor)}
    defeats = set(map(defeat_by, bosses | wardens))

    def sites_of_kind(kind: type[Site]) -> set[str]:
        return {name for name, site in sites.items() if isinstance(site, kind)}

    return {
        **tables,
        "weapons that can be carried": carried,
        "wares": wares,
        "weapons and pieces": {*carried, *rules.pieces},
        "keepsakes": campaign.keepsakes,
        "goods": {*wares, *campaign.keepsakes},
        "fixtures": {kind.id for kind in rules.creatures.values() if kind.fixture},
        "bosses and seals": deeds,
        "marks": {
            *sites,
            *deeds,
            *wardens,
            *receipts,
            *replies,
            *tops,
            *defeats,
            *campaign.conversations,
        },
        "conversations": campaign.conversations,
        "regions": campaign.regions,
        "sites": sites,
        "graces": sites_of_kind(Grace),
        "roads and graces": sites_of_kind(Road) | sites_of_kind(Grace),
        "catacombs": sites_of_kind(CatacombDoor),
        "tower doors": sites_of_kind(TowerDoor),
        "floors": {floor.name for floor in campaign.floors},
        "pieces of gear": campaign.catacomb.gear,
    }


def sites_of(campaign: Campaign) -> dict[str, Site]:
    regions = campaign.regions.values()
    return {name: site for region in regions for name, site in region.sites.items()}


def _in_parts(campaign: Campaign) -> Iterator[Fault]:
    """Check the data of each engine and each map, as the other modes check theirs."""
    rules = campaign.overworld
    yield from _within("overworld", overworld.faults_in_rules(rules))
    yield from _within("../tower", faults_in_tower_rules(campaign.tower))
    yield from faults_in_catacomb_tuning(campaign.catacomb)
    for cause in faults_in_floors(campaign.floors, campaign.tower):
        yield "../tower/floors.toml", cause
    for name, region in campaign.regions.items():
        yield from in_section("regions.toml", name, overworld.faults_in_map(region.map, rules))


def _within(folder: str, faults: Iterable[Fault]) -> Iterator[Fault]:
    return ((f"{folder}/{file}", cause) for file, cause in faults)


def _in_names(campaign: Campaign) -> Iterator[Fault]:
    tuning, rules, tables = campaign.tuning, campaign.overworld, tables_of(campaign)
    wielded = (arm.id for arm in rules.weapons.values() if arm.glyph)
    yield from _lacking("tower_weapons.toml", "it", campaign.tower_weapons, wielded)
    yield from _lacking("tuning.toml", "gains", tuning.levels.gains, TRAITS)
    yield from _lacking("tuning.toml", "harm_percent", tuning.harm_percent, DIFFICULTIES)
    yield from _lacking("tuning.toml", "[origins]", tuning.origins, rules.classes)
    yield from _lacking("overworld/classes.toml", "it", rules.classes, tuning.origins)
    yield from _lacking("tower.toml", "[timings]", campaign.tower_tuning.timings, DIFFICULTIES)
    yield from _lacking(
        "tower.toml", "[monsters]", campaign.tower_tuning.monsters, campaign.tower.monsters
    )
    yield from (("tuning.toml", cause) for cause in bad_references(tuning, tables))
    yield from (("tower.toml", cause) for cause in bad_references(campaign.tower_tuning, tables))
    yield from bad_references_in("goals.toml", campaign.goals, tables)
    yield from bad_references_in("quests.toml", campaign.quests, tables)
    yield from bad_references_in("conversations.toml", campaign.conversations, tables)
    for name, talk in campaign.conversations.items():
        yield from in_section("conversations.toml", name, faults_in_conversation(talk))
    yield from bad_references_in("keepsakes.toml", campaign.keepsakes, tables)
    yield from bad_references_in("tower_weapons.toml", campaign.tower_weapons, tables)
    # A campaign allows fewer names than the overworld does.
    yield from _within("overworld", overworld.bad_names(rules, tables))
    for name, region in campaign.regions.items():
        on_map = {**tables, CELLS: overworld.area_of(region.map)}
        yield from bad_references_in(f"regions/{name}.toml", region.sites, on_map)
    no_weapons = {**tables, "things that can be placed": rules.creatures}
    bare = {name: replace(region, sites={}) for name, region in campaign.regions.items()}
    yield from bad_references_in("regions.toml", bare, no_weapons)


def faults_in_conversation(talk: Conversation) -> Iterator[str]:
    topics = talk.topics.values()
    following = {reply.then for topic in topics for reply in topic.replies if reply.then}
    can_end = _topics_that_can_end(talk).issuperset(talk.topics)
    return unmet(
        {
            "it needs a topic": topics,
            "a reply can lead only to one of its own topics": following <= talk.topics.keys(),
            "every topic needs a way to the end that asks for nothing": can_end,
        }
    )


def _topics_that_can_end(talk: Conversation) -> set[str | None]:
    """Work back from the end, which is None, along the replies that are always open."""
    ways_on = {
        name: {reply.then for reply in topic.replies if reply.is_always_open}
        for name, topic in talk.topics.items()
    }
    found: set[str | None] = {None}
    for _ in ways_on:
        found |= {name for name, ways in ways_on.items() if ways & found}
    return found


def _lacking(file: str, at: str, given: Collection[str], needed: Iterable[str]) -> list[Fault]:
    return [(file, f"{at} lacks {name!r}.") for name in needed if name not in given]


def _in_tuning(campaign: Campaign) -> Iterator[Fault]:
    tuning, smithing = campaign.tuning, campaign.tuning.smithing
    if not campaign.goals:
        yield "goals.toml", "it has no goal."
    for name in ("most_by_seals", "most_in_later_cycles"):
        if len(limits := getattr(smithing, name)) <= len(tuning.seals):
            yield "tuning.toml", f"{name} needs a figure for no seals, and one more for each."
        elif len(smithing.prices) < max(limits):
            yield "tuning.toml", f"prices needs one for each upgrade that {name} allows."
    doors = {name for name, site in sites_of(campaign).items() if isinstance(site, CatacombDoor)}
    if not doors == tuning.seals.keys() == campaign.catacomb.places.keys():
        yield "tuning.toml", "each catacomb needs a seal, a door and a place in catacombs.toml."


def _in_regions(campaign: Campaign) -> Iterator[Fault]:
    regions = campaign.regions.values()
    if not are_distinct([name for region in regions for name in region.sites]):
        yield "regions.toml", "two sites have the same name."
    first = campaign.regions[campaign.tuning.first_region]
    reached = _reached_from(first, campaign)
    if not campaign.story and reached != campaign.regions.keys():  # An adventure checks its own.
        yield "regions.toml", "the roads must lead to every region."
    for region in regions:
        file, terrain = f"regions/{region.id}.toml", Terrain(campaign.overworld, region.map)
        yield from ((file, cause) for cause in _in_region(campaign, region, terrain))
        for site in region.sites.values():
            yield from in_section(file, site.id, _in_site(site, terrain))


def _in_region(campaign: Campaign, region: Region, terrain: Terrain) -> Iterator[str]:
    kinds = terrain.rules.creatures
    described = [site.cell for site in region.sites.values() if not isinstance(site, Hunt)]
    fixtures = (thing.cell for thing in region.map.things if kinds[thing.kind].harmless)
    if cell := next((one for one in (*terrain.graces, *fixtures) if one not in described), None):
        yield f"it does not describe what stands at {cell} on the map."
    yield from unmet(
        {
            "it has no grace": any(isinstance(site, Grace) for site in region.sites.values()),
            "every site must have its own cell": are_distinct(described),
            "a landmark must name one of its own sites": all(
                one.site in region.sites for one in region.landmarks.values()
            ),
            "a region that collapses cannot be travelled to": not (
                region.map.collapse and campaign.tuning.travel
            ),
        }
    )


def _reached_from(start: Region, campaign: Campaign) -> set[str]:
    """A road counts only if it leads to a grace, or to a road that leads back."""
    sites = sites_of(campaign)
    owners = {name: region for region in campaign.regions.values() for name in region.sites}
    reached = {start.id: start}
    waiting = [start]
    while waiting:
        for road in waiting.pop().sites.values():
            end = sites[road.to] if isinstance(road, Road) else None
            is_joined = isinstance(end, Grace) or (isinstance(end, Road) and end.to == road.id)
            if end and is_joined and owners[end.id].id not in reached:
                reached[owners[end.id].id] = owners[end.id]
                waiting.append(owners[end.id])
    return set(reached)


def _in_site(site: Site, terrain: Terrain) -> Iterator[str]:
    kinds = terrain.rules.creatures
    things = {thing.cell: kinds[thing.kind] for thing in terrain.map.things}
    kind = things.get(site.cell)
    if isinstance(site, Camp):
        return _in_camp(site, things, kinds)
    if isinstance(site, Hunt):
        return iter(())
    if isinstance(site, Grace):
        is_free = terrain.is_grace(site.cell) and terrain.hero_may_enter(site.cell) and not kind
        return unmet({"a grace must be on a free cell of grace": is_free})
    ways = beside(site.cell) if isinstance(site, Fog) else around(site.cell)
    requirements = {
        "a fixture or a merchant must stand on its cell": kind and kind.harmless,
        "a merchant must keep a shop": not kind or kind.merchant == isinstance(site, Shop),
        "it needs a free cell beside it": any(
            terrain.hero_may_enter(cell) and cell not in things for cell in ways
        ),
    }
    if isinstance(site, Fog):
        requirements[f"{site.boss!r} is not on the map"] = kinds.get(site.boss) in things.values()
    return unmet(requirements)


def _in_camp(
    camp: Camp, things: Mapping[Cell, Species], kinds: Mapping[str, Species]
) -> Iterator[str]:
    near = (one for cell, one in things.items() if steps_between(cell, camp.cell) <= camp.radius)
    foes = {one.id for one in near if one.fights}
    has_all = foes and foes.issuperset(camp.champions)
    later = [kinds.get(foe.kind) for wave in camp.waves for foe in wave]
    thief = things.get(camp.thief.home) if camp.thief else None
    return unmet(
        {
            "a camp needs foes, among them each kind of its champions": has_all,
            "a wave can hold only foes": all(one and one.fights for one in later),
            "a foe must stand at its thief's home": not camp.thief or (thief and thief.fights),
        }
    )


def _in_tower(campaign: Campaign) -> Iterator[Fault]:
    own = campaign.tower_tuning
    for floor in campaign.floors:
        change = own.floor_changes.get(floor.name)
        if change and change.start and not can_begin_at(floor, change.start):
            yield "tower.toml", f"the start of {floor.name} must be in its first corridor."
            return
    floors = [changed_floor(floor, own) for floor in campaign.floors]
    yield from (("tower.toml", cause) for cause in faults_in_floors(floors, campaign.tower))

"""Adds the rules of ranks to a campaign, and the last run's champion (rules N4 and N9)."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from game.content.expedition.data import Rank
from game.content.expedition.placing import CLEAR_OF_FOES, in_reading_order, is_plain
from game.engine.campaign.camps import camp_at
from game.engine.campaign.rules import Gift
from game.engine.campaign.sites import Camp, Fog, Grace, Region, Site
from game.engine.campaign.state import Campaign, Haunt
from game.engine.dice import Dice
from game.engine.grid import around, square, steps_between
from game.engine.overworld.map import Placed
from game.engine.overworld.rules import Rules, Species
from game.engine.overworld.terrain import Terrain
from game.engine.records import Cell

T = TypeVar("T")
CAMP_RANGE = 3  # A foe that joins a camp stands within this many steps of its middle.


def with_ranks(campaign: Campaign, ranks: Sequence[Rank]) -> Campaign:
    """Change a campaign's rules. `ranked_region` makes the changes to its maps."""
    for rank in ranks:
        tuning = campaign.tuning
        builds = tuning.builds and replace(
            tuning.builds,
            offered=_either(rank.offered, tuning.builds.offered),
            talismans=_either(rank.talismans, tuning.builds.talismans),
        )
        embers = None if tuning.embers is None else _either(rank.embers, tuning.embers)
        campaign = replace(
            campaign,
            tuning=replace(tuning, builds=builds, embers=embers),
            overworld=_changed_rules(campaign.overworld, rank),
        )
    return campaign


def ranked_region(region: Region, rules: Rules, ranks: Sequence[Rank], seed: str) -> Region:
    """Each rank has dice of its own, so a higher one changes nothing that a lower one has dealt."""
    for rank in ranks:
        region = _changed_region(region, rules, rank, Dice(f"{rank.id}/{region.id}/{seed}"))
    return region


def haunted_camp(campaign: Campaign) -> Camp | None:
    """The last run's champion, if there is one, leads the last camp of the first land."""
    region = campaign.regions[campaign.tuning.first_region]
    landmarks = [one for one in region.landmarks.values() if one.purpose == "camp"]
    camp = region.sites[landmarks[-1].site] if landmarks else None
    return camp if isinstance(camp, Camp) else None


def with_haunt(campaign: Campaign, haunt: Haunt) -> Campaign:
    """Winning its camp gives back the talisman that it took."""
    region, rules = campaign.regions[campaign.tuning.first_region], campaign.overworld
    camp = haunted_camp(campaign)
    if not (camp and haunt.kind in rules.creatures):
        return campaign
    leader = _members(region, rules, camp)[-1]
    things = [replace(one, kind=haunt.kind) if one is leader else one for one in region.map.things]
    pieces = (haunt.piece,) if haunt.piece in rules.pieces and haunt.piece else ()
    champions = {haunt.kind: haunt.champion} if haunt.champion in rules.champions else {}
    camp = replace(camp, champions=champions, gift=replace(camp.gift or Gift(), pieces=pieces))
    region = _with_things(replace(region, sites=region.sites | {camp.id: camp}), rules, things)
    return replace(campaign, regions=campaign.regions | {region.id: region})


def _either(wanted: T | None, usual: T) -> T:
    return usual if wanted is None else wanted


def _changed_rules(rules: Rules, rank: Rank) -> Rules:
    stagger_turns = _either(rank.stagger_turns, rules.tuning.stagger_turns)
    statuses = {
        name: replace(status, modifiers=status.modifiers + rank.status_modifiers.get(name, ()))
        for name, status in rules.statuses.items()
    }
    return replace(
        rules,
        creatures={name: _changed_kind(kind, rank) for name, kind in rules.creatures.items()},
        statuses=statuses,
        tuning=replace(rules.tuning, stagger_turns=stagger_turns),
    )


def _changed_kind(kind: Species, rank: Rank) -> Species:
    if kind.boss:
        is_enraged = rank.enraged_bosses and kind.second_pattern
        return replace(kind, pattern=kind.second_pattern) if is_enraged else kind
    is_ordinary = kind.fights and not kind.conjured
    return replace(kind, triggers=kind.triggers + rank.foe_triggers) if is_ordinary else kind


def _changed_region(region: Region, rules: Rules, rank: Rank, dice: Dice) -> Region:
    sites = {
        name: _with_champion(region, rules, site, rank, dice) for name, site in region.sites.items()
    }
    region = replace(region, sites=sites)
    if not (rank.reinforcements or rank.patrols):
        return region
    things, terrain = list(region.map.things), Terrain(rules, region.map)
    camps = [site for site in sites.values() if isinstance(site, Camp)]
    kinds = (one.kind for camp in camps for one in _members(region, rules, camp))
    hunters = [kind for kind in kinds if "hunt" in rules.creatures[kind].behaviours]

    def add_foes(count: int, cells: Iterable[Cell]) -> None:
        free = (cell for cell in dice.shuffled(cells) if _is_free(region, terrain, things, cell))
        for cell in islice(free, count if hunters else 0):
            things.append(Placed(dice.pick(hunters), cell))

    for camp in (one for one in camps if one.reward):
        near = square(camp.cell, min(camp.radius, CAMP_RANGE))
        add_foes(rank.reinforcements, near)
    roads = (
        c for one in rules.grounds.values() if one.road for c in region.map.cells_of(one.glyph)
    )
    add_foes(rank.patrols, (cell for cell in roads if camp_at(region, cell) is None))
    return _with_things(region, rules, things)


def _with_champion(region: Region, rules: Rules, site: Site, rank: Rank, dice: Dice) -> Site:
    if isinstance(site, Fog) and rank.boss_champions:
        return replace(site, champion=dice.pick(rank.boss_champions))
    if isinstance(site, Camp) and rank.champions and site.reward and not site.champions:
        members = _members(region, rules, site)
        others = [one for one in members if not (site.thief and one.cell == site.thief.home)]
        return replace(site, champions={dice.pick(others).kind: dice.pick(list(rules.champions))})
    return site


def _members(region: Region, rules: Rules, camp: Camp) -> list[Placed]:
    foes = (one for one in region.map.things if rules.creatures[one.kind].fights)
    return [one for one in foes if (own := camp_at(region, one.cell)) and own.id == camp.id]


def _is_free(region: Region, terrain: Terrain, things: Sequence[Placed], cell: Cell) -> bool:
    """A newcomer stands on open ground, with room all round it, and away from the graces."""
    kinds = terrain.rules.creatures
    return (
        all(is_plain(terrain, one) for one in (cell, *around(cell)))
        and all(steps_between(one.cell, cell) > kinds[one.kind].size - 1 for one in things)
        and all(
            steps_between(site.cell, cell) >= (CLEAR_OF_FOES if isinstance(site, Grace) else 1)
            for site in region.sites.values()
        )
    )


def _with_things(region: Region, rules: Rules, things: Sequence[Placed]) -> Region:
    """Put other things on a region's map, and bring its landmarks' lists of foes up to date."""
    region = replace(region, map=replace(region.map, things=in_reading_order(things)))
    landmarks = dict(region.landmarks)
    for name, landmark in landmarks.items():
        if isinstance(camp := region.sites[landmark.site], Camp):
            foes = (*_members(region, rules, camp), *(foe for wave in camp.waves for foe in wave))
            landmarks[name] = replace(landmark, foes=tuple(foe.kind for foe in foes))
    return replace(region, landmarks=landmarks)

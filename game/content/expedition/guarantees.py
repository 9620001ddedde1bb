"""What every generated land must hold (rule N6). A land that does not is built again."""

from collections.abc import Iterator

from game.content.checks.references import unmet
from game.content.expedition.library import Library
from game.content.expedition.placing import CLEAR_OF_FOES
from game.engine.campaign.sites import Camp, Find, Fog, Grace, Region, Shop
from game.engine.grid import around, flood, square
from game.engine.overworld.attack_patterns import cells_of, first_in_reach, pattern_of
from game.engine.overworld.collapse import stands_for
from game.engine.overworld.rules import STRIKE
from game.engine.overworld.state import Creature, OverworldSetup
from game.engine.overworld.world import World
from game.engine.records import Cell

REWARDS = 3
FIGHT_TURNS = 30  # A site must stand for this long after the hero could first be there.
ROOMY = 7  # With this many open neighbours, a cell is open ground, where rule A6 holds.


def broken_guarantees(library: Library, region: Region) -> Iterator[str]:
    """The caller may stop at the first, because the slowest checks come last."""
    sites = region.sites.values()
    world = World(OverworldSetup(library.rules, region.map, next(iter(library.rules.classes))))
    foes = [one for one in world.creatures.values() if world.is_threat(one)]
    collapse = region.map.collapse
    foes = [one for one in foes if not (collapse and collapse.stops_clock(one.cell))]
    shops = [site for site in sites if isinstance(site, Shop)]
    gifts = [good for s in sites if isinstance(s, Camp) and s.gift for good in s.gift.goods]
    marked = (region.sites[one.site] for one in region.landmarks.values())
    rewards = [site for site in marked if isinstance(site, Camp | Find) and site.reward]
    graces = [site.cell for site in sites if isinstance(site, Grace)]
    yield from unmet(
        {
            f"it needs {REWARDS} rewards": len(rewards) >= REWARDS,
            "it needs a smith": any(shop.smith for shop in shops),
            "it needs a merchant": any(shop.stock for shop in shops),
            "it needs a flask seed": library.tuning.flask_seed in gifts,
            "no foe may live near a grace": all(
                foe.steps_to(grace) >= CLEAR_OF_FOES for foe in foes for grace in graces
            ),
        }
    )
    yield from _out_of_reach(world, region)
    for foe in foes:
        if cell := next(_cells_with_no_escape(world, foe), None):
            yield f"the first blow of the {foe.kind} cannot be escaped at {cell}."


def _out_of_reach(world: World, region: Region) -> Iterator[str]:
    """The hero must come to each site in time by safe ground, and get away from every band."""

    def is_way(cell: Cell) -> bool:
        hazard = world.hazard_at(cell)
        return (
            world.hero_may_enter(cell) and world.is_clear(cell) and not (hazard and hazard.wounds)
        )

    steps = flood(region.map.start, is_way)
    fogs_and_graces = [site for site in region.sites.values() if isinstance(site, Fog | Grace)]
    for site in (*fogs_and_graces, *(region.sites[one.site] for one in region.landmarks.values())):
        ways = [steps[cell] for cell in square(site.cell, 1) if cell in steps]
        if not (ways and stands_for(world, site.cell, min(ways) + FIGHT_TURNS)):
            yield f"{site.id} cannot be reached in time."


def _cells_with_no_escape(world: World, foe: Creature) -> Iterator[Cell]:
    """Yield each cell where the hero could first be noticed, and then not step out of the blow."""
    species = world.species(foe)
    sight = world.rules.tuning.ambush_range if species.lurks else species.sight

    def is_free(cell: Cell) -> bool:
        return world.hero_may_enter(cell) and world.creature_at(cell) is None

    def is_seen(cell: Cell) -> bool:
        return foe.steps_to(cell) <= sight and world.in_sight(foe.cell, cell)

    for cell in filter(is_free, square(foe.cell, sight)):
        ways = list(filter(is_free, around(cell)))
        if len(ways) >= ROOMY or not is_seen(cell) or all(map(is_seen, ways)):
            continue
        index = first_in_reach(world, foe, cell)
        if index is None or pattern_of(world, foe)[index] == STRIKE:
            continue
        attack = world.rules.attacks[pattern_of(world, foe)[index]]
        within = {cell}
        for _ in range(attack.warning):
            within |= {way for one in within for way in around(one) if is_free(way)}
        if within.issubset(cells_of(world, foe, attack, cell)):
            yield cell

"""Coming into a region, what a reset brings back there, and where death returns the hero."""

from msgspec.structs import replace

from game.engine.campaign import camps, discovery, embers
from game.engine.campaign.events import Arrived, Event, GraceFound
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Barrier, Fog, Grace, Region, Road, Site
from game.engine.campaign.state import FarRunes
from game.engine.dice import Dice
from game.engine.grid import around, squared_distance, steps_between
from game.engine.overworld import game as overworld
from game.engine.overworld import ground, spawning
from game.engine.overworld.collapse import stands_for
from game.engine.overworld.events import Event as OverworldEvent
from game.engine.overworld.map import Placed
from game.engine.overworld.state import Death, LostRunes
from game.engine.overworld.turn import Turn
from game.engine.records import Cell


def populate(game: Playthrough, dice: Dice) -> None:
    """Fill the region from its map, without what the hero has removed for good (rule J2)."""
    world = game.world
    game.update_stats()
    for creature in list(world.creatures.values()):
        world.remove(creature)
    for thing in game.region.map.things:
        kind = _as_it_is_now(game, thing)
        if kind and world.is_empty(thing.cell) and stands_for(world, thing.cell, 0):
            world.add_at_home(kind, thing.cell)
    camps.empty_won_camps(game)
    camps.crown_champions(game)
    embers.place_nemeses(game)
    game.state.waves_sent.clear()
    spawning.fill_patches(world, dice)


def _as_it_is_now(game: Playthrough, thing: Placed) -> str | None:
    species = game.world.rules.creatures[thing.kind]
    site = game.region.site_at(thing.cell) if species.harmless else None
    if site is None:
        return None if species.boss and game.has(thing.kind) else thing.kind
    if not is_present(game, site):
        return None
    if isinstance(site, Fog):
        return None if game.has(site.boss) else thing.kind
    if not game.has(site.id):
        return thing.kind
    return None if isinstance(site, Barrier) else game.tuning.opened_as.get(thing.kind, thing.kind)


def is_present(game: Playthrough, site: Site) -> bool:
    """People move on as the story does, whenever a region is filled again (rule J14)."""
    has_come = not site.comes_after or any(map(game.has, site.comes_after))
    return has_come and not any(map(game.has, site.leaves_after))


def go_to(game: Playthrough, site_id: str, dice: Dice) -> list[Event]:
    """Put the hero on a grace, or next to any other site, and fill the region again."""
    state, hero = game.state, game.hero
    region, site = game.sites[site_id]
    ground.restore(game.world)
    hero.windups, hero.trail = (), ()
    if region.id != state.region:
        _cross_to(game, region.id)
    hero.cell = site.cell if isinstance(site, Grace) else _doorstep(game, site)
    home_region, home = game.sites[state.grace]
    hero.home = home.cell if home_region.id == region.id else hero.cell
    populate(game, dice)
    discovery.look_around(game)
    return [Arrived(region.id), *find_graces(game)]


def take_road(game: Playthrough, road: Road, dice: Dice) -> list[Event]:
    """A road with no way back ends at a grace, which refills the hero."""
    game.mark(road.id)
    if isinstance(game.sites[road.to][1], Grace):
        overworld.refill(game.world)
    else:
        game.mark(road.to)
    return go_to(game, road.to, dice)


def regions_in_order(game: Playthrough) -> list[Region]:
    """List the regions as the roads lead to them from the first one."""
    reached = [game.campaign.regions[game.tuning.first_region]]
    for region in reached:
        roads = (site for site in region.sites.values() if isinstance(site, Road))
        ends = (game.sites[road.to][0] for road in roads)
        reached += [end for end in ends if all(end is not known for known in reached)]
    return reached


def _cross_to(game: Playthrough, region: str) -> None:
    state, far = game.state, game.state.far_runes
    if here := state.world.lost_runes:
        state.far_runes, state.world.lost_runes = FarRunes(state.region, here), None
    elif far and far.region == region:
        state.far_runes, state.world.lost_runes = None, far.heap
    if state.world.seen:
        state.seen_elsewhere[state.region] = state.world.seen
    state.region, state.world.seen = region, state.seen_elsewhere.pop(region, b"")
    state.world.creatures.clear()
    state.world.clock = state.world.fallen_bands = 0
    game.open_region()


def _doorstep(game: Playthrough, site: Site) -> Cell:
    """Find the open cell beside a site that is nearest to the middle of the map."""
    map_ = game.region.map
    taken, middle = {thing.cell for thing in map_.things}, (map_.width // 2, map_.height // 2)
    cells = [c for c in around(site.cell) if game.world.hero_may_enter(c) and c not in taken]
    return min(cells, key=lambda cell: squared_distance(cell, middle))


def find_graces(game: Playthrough) -> list[Event]:
    """Passing next to a grace is enough to find it, and to return there after death."""
    events: list[Event] = []
    for site in game.region.graces:
        if steps_between(site.cell, game.hero.cell) <= 1:
            game.state.grace, game.hero.home = site.id, site.cell
            if game.mark(site.id):
                events.append(GraceFound(site.id))
    return events


def refresh(game: Playthrough, dice: Dice) -> list[OverworldEvent]:
    """Refill the hero as a rest does. The caller fills the region again."""
    turn = Turn(game.world, dice)
    overworld.reset(turn)
    return turn.events


def forfeit_far_runes(game: Playthrough, death: Death) -> Death:
    """A death loses the earlier heap of runes, even if that lies in another region (rule R6)."""
    far, game.state.far_runes = game.state.far_runes, None
    game.state.world.death = replace(death, forfeited=far.heap.value) if far else death
    return game.state.world.death


def die_at_the_door(
    game: Playthrough, dice: Dice, killer: str, weapon: str, damage: int, hp_before: int
) -> list[OverworldEvent]:
    """Handle a death in a catacomb, which leaves the runes where the hero went in."""
    hero, lost = game.hero, game.state.world.lost_runes
    left, forfeited = LostRunes(hero.cell, hero.runes), lost.value if lost else 0
    death = Death(killer, weapon, None, damage, hp_before, hero.cell, left, forfeited)
    turn = Turn(game.world, dice)
    overworld.die(turn, forfeit_far_runes(game, death))
    return turn.events

"""J2: coming into a region, what a reset brings back there, and where death returns the hero."""

from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.grid import around, squared_distance, steps_between
from game.engine.journey.events import Arrived, Event, GraceFound
from game.engine.journey.sites import Barrier, Fog, Grace, Site
from game.engine.journey.state import FarRunes
from game.engine.journey.tale import Tale
from game.engine.overworld import game as overworld
from game.engine.overworld import patches
from game.engine.overworld.events import Event as OverworldEvent
from game.engine.overworld.region import Placed
from game.engine.overworld.state import Death, LostRunes
from game.engine.overworld.turn import Turn
from game.engine.records import Cell


def populate(tale: Tale, dice: Dice) -> None:
    """Set the region out as its map has it, but for what the hero has done for good."""
    world = tale.world
    tale.refit()
    for creature in list(world.creatures.values()):
        world.remove(creature)
    for thing in tale.region.map.things:
        kind = _as_it_is_now(tale, thing)
        if kind and world.is_empty(thing.cell):
            world.settle(kind, thing.cell)
    patches.fill(world, dice)


def _as_it_is_now(tale: Tale, thing: Placed) -> str | None:
    species = tale.world.rules.creatures[thing.kind]
    site = tale.region.site_at(thing.cell) if species.harmless else None
    if site is None:
        return None if species.boss and tale.has(thing.kind) else thing.kind
    if isinstance(site, Fog):
        return None if tale.has(site.boss) else thing.kind
    if not tale.has(site.id):
        return thing.kind
    return None if isinstance(site, Barrier) else tale.figures.opened_as.get(thing.kind, thing.kind)


def go_to(tale: Tale, site_id: str, dice: Dice) -> list[Event]:
    """Put the hero on a grace, or next to any other site, in a region set out anew."""
    state, hero = tale.state, tale.hero
    region, site = tale.sites[site_id]
    if region.id != state.region:
        _cross_to(tale, region.id)
    hero.cell = site.cell if isinstance(site, Grace) else _doorstep(tale, site)
    home_region, home = tale.sites[state.grace]
    hero.home = home.cell if home_region.id == region.id else hero.cell
    state.world.spills = []
    populate(tale, dice)
    return [Arrived(region.id), *find_graces(tale)]


def _cross_to(tale: Tale, region: str) -> None:
    state, far = tale.state, tale.state.far_runes
    if here := state.world.lost_runes:
        state.far_runes, state.world.lost_runes = FarRunes(state.region, here), None
    elif far and far.region == region:
        state.far_runes, state.world.lost_runes = None, far.heap
    state.region = region
    state.world.creatures.clear()
    tale.open_region()


def _doorstep(tale: Tale, site: Site) -> Cell:
    """The open cell beside a site that is nearest to the middle of the map."""
    land = tale.region.map
    taken, middle = {thing.cell for thing in land.things}, (land.width // 2, land.height // 2)
    cells = [c for c in around(site.cell) if tale.world.hero_may_enter(c) and c not in taken]
    return min(cells, key=lambda cell: squared_distance(cell, middle))


def find_graces(tale: Tale) -> list[Event]:
    """Passing next to a grace is enough to find it, and to return there after death."""
    events: list[Event] = []
    for site in tale.region.sites.values():
        if isinstance(site, Grace) and steps_between(site.cell, tale.hero.cell) <= 1:
            tale.state.grace, tale.hero.home = site.id, site.cell
            events += [GraceFound(site.id)] * tale.mark(site.id)
    return events


def refresh(tale: Tale, dice: Dice) -> list[OverworldEvent]:
    """Refill the hero as a rest does. The caller sets the region out."""
    turn = _turn(tale, dice)
    overworld.reset(turn)
    return turn.events


def forfeit_far_runes(tale: Tale, death: Death) -> Death:
    """R6 holds wherever the earlier heap lay."""
    far, tale.state.far_runes = tale.state.far_runes, None
    tale.state.world.death = replace(death, forfeited=far.heap.value) if far else death
    return tale.state.world.death


def die_at_the_door(
    tale: Tale, dice: Dice, killer: str, weapon: str, damage: int, hp_before: int
) -> list[OverworldEvent]:
    """A death indoors, which leaves the runes where the hero went in."""
    hero, lost = tale.hero, tale.state.world.lost_runes
    left, forfeited = LostRunes(hero.cell, hero.runes), lost.value if lost else 0
    death = Death(killer, weapon, None, damage, hp_before, hero.cell, left, forfeited)
    turn = _turn(tale, dice)
    overworld.die(turn, forfeit_far_runes(tale, death))
    return turn.events


def _turn(tale: Tale, dice: Dice) -> Turn:
    return Turn(tale.world, dice, tale.state.world.turn, tale.hero.cell)

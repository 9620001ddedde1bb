"""Camps: composed fights, with champions and something to protect (rules A6 and A7)."""

from game.engine.campaign import builds
from game.engine.campaign.events import CampCleared
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Camp, Region
from game.engine.grid import steps_between
from game.engine.overworld.state import Creature
from game.engine.records import Cell


def camp_at(region: Region, home: Cell | None) -> Camp | None:
    """Find the camp that a creature with this home belongs to."""
    camps = (site for site in region.sites.values() if isinstance(site, Camp))
    near = [camp for camp in camps if home and steps_between(camp.cell, home) <= camp.radius]
    return min(near, key=lambda camp: steps_between(camp.cell, home or camp.cell), default=None)


def crown_champions(game: Playthrough) -> None:
    """Make a champion of the first creature of each kind that a camp names."""
    for camp in game.region.sites.values():
        for kind, champion in camp.champions.items() if isinstance(camp, Camp) else ():
            members = (one for one in game.world.creatures.values() if one.kind == kind)
            if first := next(
                (one for one in members if camp_at(game.region, one.home) is camp), None
            ):
                first.champion = champion
                first.hp = game.world.max_hp(first)


def empty_won_camps(game: Playthrough) -> None:
    """A camp that has been won stays won, so that no death asks for the same fight twice."""
    for camp in game.region.sites.values():
        if isinstance(camp, Camp) and game.has(camp.id):
            for foe in foes_of(game, camp):
                game.world.remove(foe)


def foes_of(game: Playthrough, camp: Camp) -> list[Creature]:
    """List those of a camp who still stand, or lie in a pile that will rise."""
    world = game.world
    return [
        one
        for one in world.creatures.values()
        if (world.is_threat(one) or world.species(one).remains) and one.patch is None
        if one.home and steps_between(camp.cell, one.home) <= camp.radius  # Few are this near.
        if camp_at(game.region, one.home) is camp
    ]


def ward_of(game: Playthrough, camp: Camp) -> Creature | None:
    wards = (one for one in game.world.creatures.values() if game.world.species(one).role == "ward")
    return next((ward for ward in wards if ward.home == camp.cell), None)


def has_ward(game: Playthrough, camp: Camp) -> bool:
    """Whether the map puts a ward there, whatever has become of it."""
    kinds, things = game.world.rules.creatures, game.region.map.things
    return any(one.cell == camp.cell and kinds[one.kind].role == "ward" for one in things)


def contested(game: Playthrough) -> list[Camp]:
    """List the camps here whose reward has not been won, and that still have foes."""
    camps = (site for site in game.region.sites.values() if isinstance(site, Camp))
    return [camp for camp in camps if not game.has(camp.id) and foes_of(game, camp)]


def settle(game: Playthrough, camps: list[Camp]) -> list[CampCleared]:
    """Reward each of some camps that is now clear. If its ward fell, it can be tried again."""
    cleared = []
    for camp in camps:
        if not foes_of(game, camp):
            is_saved = ward_of(game, camp) is not None or not has_ward(game, camp)
            cleared.append(CampCleared(camp.id, is_saved))
            if is_saved:
                game.mark(camp.id)
            if is_saved and camp.reward:
                builds.earn_reward(game)
    return cleared

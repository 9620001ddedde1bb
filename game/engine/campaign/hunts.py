"""Goals that are creatures and not places: a boss with no fog, or all the foes of a region."""

from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Hunt
from game.engine.overworld.state import Creature


def quarry_of(game: Playthrough, hunt: Hunt) -> list[Creature]:
    """A pile that will rise still counts. What a ground breeds does not, since it has no end."""
    world = game.world
    if hunt.boss:
        return [one for one in world.creatures.values() if one.kind == hunt.boss]
    placed = (one for one in world.creatures.values() if one.home and one.patch is None)
    return [one for one in placed if world.is_threat(one) or world.species(one).remains]


def settle(game: Playthrough) -> None:
    for site in game.region.sites.values():
        if isinstance(site, Hunt) and not quarry_of(game, site):
            game.mark(site.id)

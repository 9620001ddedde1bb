"""Goals that are creatures and not places: a boss with no fog, or all the foes of a region."""

from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Hunt
from game.engine.overworld.state import Creature


def quarry_of(game: Playthrough, hunt: Hunt) -> list[Creature]:
    """List those who must fall to end a hunt."""
    if hunt.boss:
        return [one for one in game.world.creatures.values() if one.kind == hunt.boss]
    return game.placed_foes


def settle(game: Playthrough) -> None:
    for site in game.region.sites.values():
        if isinstance(site, Hunt) and not quarry_of(game, site):
            game.mark(site.id)

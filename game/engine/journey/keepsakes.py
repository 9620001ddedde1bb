"""Keepsakes: gaining one, and the few that merchants sell, each only once."""

from game.engine.journey.sites import Shop
from game.engine.journey.tale import Tale
from game.engine.overworld.events import Bought


def has_room_for(tale: Tale, keepsake: str) -> bool:
    return tale.pilgrim.keepsakes.count(keepsake) < tale.campaign.keepsakes[keepsake].most


def gain(tale: Tale, keepsake: str) -> None:
    tale.pilgrim.keepsakes.append(keepsake)
    tale.hero.flasks += tale.campaign.keepsakes[keepsake].flask_uses
    tale.refit()


def prices(tale: Tale) -> dict[str, int]:
    """Of those that this region's merchant has, or had."""
    shops = (site for site in tale.region.sites.values() if isinstance(site, Shop))
    return {keepsake: price for shop in shops for keepsake, price in shop.keepsakes.items()}


def is_sold(tale: Tale, keepsake: str) -> bool:
    return tale.has(_receipt(tale, keepsake))


def objection(tale: Tale, keepsake: str) -> str | None:
    """To buying it, wherever in the region the hero stands."""
    if is_sold(tale, keepsake):
        return "journey.sold_out"
    return None if has_room_for(tale, keepsake) else "journey.no_room"


def buy(tale: Tale, keepsake: str) -> Bought:
    price = prices(tale)[keepsake]
    tale.hero.runes -= price
    tale.mark(_receipt(tale, keepsake))
    gain(tale, keepsake)
    return Bought(keepsake, price)


def _receipt(tale: Tale, keepsake: str) -> str:
    return f"{tale.state.region}.{keepsake}"

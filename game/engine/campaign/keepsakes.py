"""Keepsakes: gaining one, and the few that merchants sell, each only once."""

from game.engine.campaign.playthrough import Playthrough
from game.engine.overworld.events import Bought


def has_room_for(game: Playthrough, keepsake: str) -> bool:
    return game.progress.keepsakes.count(keepsake) < game.campaign.keepsakes[keepsake].most


def gain(game: Playthrough, keepsake: str) -> None:
    game.progress.keepsakes.append(keepsake)
    game.hero.flasks += game.campaign.keepsakes[keepsake].flask_uses
    game.update_stats()


def prices(game: Playthrough) -> dict[str, int]:
    """Return the prices of the keepsakes that this region's merchant has, or had."""
    shops = game.region.shops
    return {keepsake: price for shop in shops for keepsake, price in shop.keepsakes.items()}


def is_sold(game: Playthrough, keepsake: str) -> bool:
    return game.has(_receipt(game, keepsake))


def why_illegal(game: Playthrough, keepsake: str) -> str | None:
    """Return any reason against buying it, wherever in the region the hero stands."""
    if is_sold(game, keepsake):
        return "journey.sold_out"
    return None if has_room_for(game, keepsake) else "journey.no_room"


def buy(game: Playthrough, keepsake: str) -> Bought:
    price = prices(game)[keepsake]
    game.hero.runes -= price
    game.mark(_receipt(game, keepsake))
    gain(game, keepsake)
    return Bought(keepsake, price)


def _receipt(game: Playthrough, keepsake: str) -> str:
    return f"{game.state.region}.{keepsake}"

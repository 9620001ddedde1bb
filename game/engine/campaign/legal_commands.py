"""Which of a campaign's own commands the hero may give now, and why not the others."""

from game.engine.campaign import builds, keepsakes, site_actions
from game.engine.campaign.commands import (
    Choose,
    Command,
    Decline,
    Leave,
    Raise,
    Say,
    SetDifficulty,
    Travel,
    Upgrade,
    Use,
    Wield,
)
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import DIFFICULTIES, TRAITS
from game.engine.grid import steps_between
from game.engine.overworld.commands import Buy, Drop, Rest, Sell

NO_REST_WITHIN = 3  # The hero cannot rest with a hunter this few steps away.


def legal_commands(game: Playthrough) -> list[Command | Buy]:
    weapons = game.hero.weapons
    candidates: list[Command | Buy] = [
        *(Use(other.id) for other in game.world.creatures_around(game.hero.cell)),
        *map(Raise, TRAITS),
        *map(Wield, weapons),
        *map(Upgrade, weapons),
        *map(Buy, keepsakes.prices(game)),
        *map(Travel, game.graces),
        *map(SetDifficulty, DIFFICULTIES),
    ]
    legal = [command for command in candidates if why_illegal(game, command) is None]
    return [*legal, *builds.legal_changes(game)]


def why_illegal(game: Playthrough, command: object) -> str | None:
    hero = game.hero
    if isinstance(command, builds.BuildCommand):
        return builds.why_illegal(game, command)
    match command:
        case Use(target):
            return site_actions.why_illegal(game, target)
        case Raise() if not game.progress.unspent:
            return "no_level_to_spend"
        case Wield(weapon) | Upgrade(weapon) if weapon not in hero.weapons:
            return "not_carried"
        case Upgrade(weapon):
            return _against_upgrade(game, weapon)
        case Buy(ware):
            return _against_buying(game, ware)
        case Travel(grace):
            return _against_travel(game, grace)
        case SetDifficulty() if game.tuning.fixed_difficulty:
            return "not_now"
        case SetDifficulty() if not game.world.is_grace(hero.cell):
            return "journey.only_at_grace"
        case Wield(game.progress.wielded) | SetDifficulty(game.state.difficulty):
            return "journey.no_change"
        case Leave() | Choose() | Decline() | Say():
            return "not_now"
    return _against_overworld_command(game, command)


def _against_overworld_command(game: Playthrough, command: object) -> str | None:
    """Refuse what only Classic allows, so that the last weapon cannot be lost (rule J9)."""
    hero = game.hero
    match command:
        case Rest() if game.world.is_grace(hero.cell) and _has_hunter_near(game):
            return "journey.beset"
        case Sell(weapon) if hero.weapons == [weapon]:
            return "journey.last_weapon"
        case Drop():
            return "not_now"
    return None


def _against_buying(game: Playthrough, ware: str) -> str | None:
    if game.owns(ware):
        return "journey.owned"
    if game.shop and ware not in (*game.shop.stock, *game.shop.keepsakes):
        return "not_for_sale"
    if ware in keepsakes.prices(game):
        return keepsakes.why_illegal(game, ware) or _against_paying(game, prices(game)[ware])
    return None


def _against_travel(game: Playthrough, grace: str) -> str | None:
    if not game.tuning.travel:
        return "journey.no_travel"
    if grace not in game.graces:
        return "journey.unknown_grace"
    return "journey.hunted" if game.is_hunted else None


def _has_hunter_near(game: Playthrough) -> bool:
    world, hero = game.world, game.hero.cell
    return any(
        steps_between(one.cell, hero) <= NO_REST_WITHIN and world.in_sight(one.cell, hero)
        for one in game.hunters
    )


def prices(game: Playthrough) -> dict[str, int]:
    """Return the price of everything that this region's merchant shows."""
    return keepsakes.prices(game) | game.world.rules.prices()


def most_upgrades(game: Playthrough, seals: int) -> int:
    smithing = game.tuning.smithing
    limits = smithing.most_by_seals if game.setup.cycle == 1 else smithing.most_in_later_cycles
    return limits[seals]


def upgrade_price(game: Playthrough, weapon: str) -> int | None:
    """Return the price of a weapon's next upgrade, or None if the seals held allow no more."""
    smithing, level = game.tuning.smithing, game.progress.upgrades.get(weapon, 0)
    if level >= most_upgrades(game, len(game.seals)):
        return None
    lagging = level < game.progress.best_upgrade
    return smithing.prices[level] * (smithing.lagging_percent if lagging else 100) // 100


def _against_upgrade(game: Playthrough, weapon: str) -> str | None:
    if game.shop and not game.shop.smith:
        return "journey.no_smith"
    price = upgrade_price(game, weapon)
    if price is None and game.world.merchant_nearby():
        return "journey.fully_upgraded"
    return _against_paying(game, price or 0)


def _against_paying(game: Playthrough, price: int) -> str | None:
    if not game.world.merchant_nearby():
        return "no_merchant"
    return "journey.too_dear" if price > game.hero.runes else None

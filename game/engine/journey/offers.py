"""Which of the Journey's own commands the hero may give now, and why not the others."""

from game.engine.grid import steps_between
from game.engine.journey import keepsakes, uses
from game.engine.journey.commands import (
    Command,
    Leave,
    Raise,
    SetDifficulty,
    Travel,
    Upgrade,
    Use,
    Wield,
)
from game.engine.journey.rules import DIFFICULTIES, TRAITS
from game.engine.journey.tale import Tale
from game.engine.overworld.commands import Buy, Drop, Rest, Sell

BESET_WITHIN = 3  # steps


def outdoor_offers(tale: Tale) -> list[Command | Buy]:
    weapons = tale.hero.weapons
    candidates: list[Command | Buy] = [
        *(Use(other.id) for other in tale.world.creatures_around(tale.hero.cell)),
        *map(Raise, TRAITS),
        *map(Wield, weapons),
        *map(Upgrade, weapons),
        *map(Buy, keepsakes.prices(tale)),
        *map(Travel, tale.graces),
        *map(SetDifficulty, DIFFICULTIES),
    ]
    return [command for command in candidates if outdoor_objection(tale, command) is None]


def outdoor_objection(tale: Tale, command: object) -> str | None:
    hero = tale.hero
    match command:
        case Use(target):
            return uses.objection(tale, target)
        case Raise() if not tale.pilgrim.unspent:
            return "no_level_to_spend"
        case Wield(weapon) | Upgrade(weapon) if weapon not in hero.weapons:
            return "not_carried"
        case Upgrade(weapon):
            return _against_upgrade(tale, weapon)
        case Buy(ware) if ware in keepsakes.prices(tale):
            return keepsakes.objection(tale, ware) or _against_paying(tale, prices(tale)[ware])
        case Travel(grace) if grace not in tale.graces:
            return "journey.unknown_grace"
        case Travel() if tale.is_hunted:
            return "journey.hunted"
        case SetDifficulty() if not tale.world.is_grace(hero.cell):
            return "journey.only_at_grace"
        case Wield(tale.pilgrim.wielded) | SetDifficulty(tale.state.difficulty):
            return "journey.no_change"
        case Leave():
            return "not_now"
    return _against_classic(tale, command)


def _against_classic(tale: Tale, command: object) -> str | None:
    """What Classic allows and the Journey does not. J9: the last weapon cannot be lost."""
    hero = tale.hero
    match command:
        case Rest() if tale.world.is_grace(hero.cell) and _is_beset(tale):
            return "journey.beset"
        case Buy(weapon) if weapon in hero.weapons:
            return "journey.owned"
        case Sell(weapon) if hero.weapons == [weapon]:
            return "journey.last_weapon"
        case Drop():
            return "not_now"
    return None


def _is_beset(tale: Tale) -> bool:
    world, hero = tale.world, tale.hero.cell
    return any(
        steps_between(one.cell, hero) <= BESET_WITHIN and world.in_sight(one.cell, hero)
        for one in tale.hunters
    )


def prices(tale: Tale) -> dict[str, int]:
    """Of all that this region's merchant shows."""
    return keepsakes.prices(tale) | tale.world.rules.prices()


def most_upgrades(tale: Tale, seals: int) -> int:
    smithing = tale.figures.smithing
    limits = smithing.most_by_seals if tale.setup.cycle == 1 else smithing.most_in_later_cycles
    return limits[seals]


def upgrade_price(tale: Tale, weapon: str) -> int | None:
    """Of its next upgrade. None if the seals held allow no more."""
    smithing, level = tale.figures.smithing, tale.pilgrim.upgrades.get(weapon, 0)
    if level >= most_upgrades(tale, len(tale.seals)):
        return None
    lagging = level < max(tale.pilgrim.upgrades.values(), default=0)
    return smithing.prices[level] * (smithing.lagging_percent if lagging else 100) // 100


def _against_upgrade(tale: Tale, weapon: str) -> str | None:
    price = upgrade_price(tale, weapon)
    if price is None and tale.world.merchant_nearby():
        return "journey.fully_upgraded"
    return _against_paying(tale, price or 0)


def _against_paying(tale: Tale, price: int) -> str | None:
    if not tale.world.merchant_nearby():
        return "no_merchant"
    return "journey.too_dear" if price > tale.hero.runes else None

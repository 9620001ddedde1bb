"""Which of the Journey's own commands the hero may give now, and why not the others."""

from game.engine.journey import uses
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
from game.engine.overworld.commands import Buy, Drop, Sell


def outdoor_offers(tale: Tale) -> list[Command]:
    weapons = tale.hero.weapons
    candidates: list[Command] = [
        *(Use(other.id) for other in tale.world.creatures_around(tale.hero.cell)),
        *map(Raise, TRAITS),
        *map(Wield, weapons),
        *map(Upgrade, weapons),
        *map(Travel, tale.graces),
        *map(SetDifficulty, DIFFICULTIES),
    ]
    return [command for command in candidates if outdoor_objection(tale, command) is None]


def outdoor_objection(tale: Tale, command: object) -> str | None:
    """It also bars the overworld's commands that could lose the hero's last weapon (J9)."""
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
        case Travel(grace) if grace not in tale.graces:
            return "journey.unknown_grace"
        case Travel() if tale.is_hunted:
            return "journey.hunted"
        case SetDifficulty() if not tale.world.is_grace(hero.cell):
            return "journey.only_at_grace"
        case Wield(tale.pilgrim.wielded) | SetDifficulty(tale.state.difficulty):
            return "journey.no_change"
        case Buy(weapon) if weapon in hero.weapons:
            return "journey.owned"
        case Sell(weapon) if hero.weapons == [weapon]:
            return "journey.last_weapon"
        case Drop() | Leave():
            return "not_now"
    return None


def upgrade_price(tale: Tale, weapon: str) -> int | None:
    """Of its next upgrade. None if the seals held allow no more."""
    smithing, level = tale.figures.smithing, tale.pilgrim.upgrades.get(weapon, 0)
    most = smithing.most_by_seals[len(tale.seals)]
    return smithing.prices[level] if level < most else None


def _against_upgrade(tale: Tale, weapon: str) -> str | None:
    price = upgrade_price(tale, weapon)
    if not tale.world.merchant_nearby():
        return "no_merchant"
    if price is None:
        return "journey.fully_upgraded"
    return "journey.too_dear" if price > tale.hero.runes else None

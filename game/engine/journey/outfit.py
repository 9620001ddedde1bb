"""The overworld's rules as they stand for this hero, here and now.

Traits, upgrades and cycles become plain figures, so the overworld needs to know of none of them.
"""

from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine.journey.rules import Difficulty
from game.engine.journey.sites import Province, Shop
from game.engine.journey.state import Campaign, JourneySetup, Pilgrim
from game.engine.overworld.arms import Heavy, Weapon
from game.engine.overworld.rules import Rules, Species

Arm = TypeVar("Arm", Weapon, Heavy)


class Build(NamedTuple):
    """What traits and gear make of the hero in the overworld."""

    max_hp: int
    max_focus: int
    damage_percent: int
    takes: int
    speed: int


def build_of(setup: JourneySetup, pilgrim: Pilgrim, difficulty: Difficulty) -> Build:
    campaign = setup.campaign
    figures, levels = campaign.figures, campaign.figures.levels
    gain = {trait: points * levels.gains[trait] for trait, points in pilgrim.traits.items()}
    gear = [campaign.catacomb.gear[worn] for worn in pilgrim.gear]
    hp = campaign.overworld.classes[setup.hero_class].hp + gain["health"]
    focus = figures.origins[setup.hero_class].focus
    return Build(
        max_hp=max(hp + levels.hp_a_gear_health * sum(piece.health for piece in gear), 1),
        max_focus=max(focus + sum(piece.stamina for piece in gear) // levels.stamina_a_focus, 1),
        damage_percent=100 + gain["strength"],
        takes=figures.harm_percent[difficulty] * 100 // (100 + gain["defence"]),
        speed=min(gain["speed"], levels.most_speed),
    )


def upgraded(campaign: Campaign, pilgrim: Pilgrim, weapon: str) -> Weapon:
    """A weapon with its upgrades, before the hero's strength."""
    percent = 100 + campaign.figures.smithing.percent * pilgrim.upgrades.get(weapon, 0)
    return _harder(campaign.overworld.weapons[weapon], percent)


def cycle_percent(setup: JourneySetup) -> int:
    """Of every foe's health, damage and reward."""
    return 100 + setup.campaign.figures.cycle_percent * (setup.cycle - 1)


def foe_percent(setup: JourneySetup, region: Province, marks: list[str]) -> int:
    harder = region.harder_percent if region.harder_after in marks else 100
    later = region.later_percent if setup.cycle > 1 else 100
    return cycle_percent(setup) * harder * later // 100**2


def rules_for(
    campaign: Campaign, pilgrim: Pilgrim, build: Build, region: Province, foes: int
) -> Rules:
    base = campaign.overworld
    shops = [site for site in region.sites.values() if isinstance(site, Shop)]
    stock = {ware for shop in shops for ware in shop.stock}
    keepsakes = [campaign.keepsakes[kept] for kept in pilgrim.keepsakes]
    weapons = {
        name: _harder(upgraded(campaign, pilgrim, name), build.damage_percent)
        for name in base.weapons
    }
    percents = {name: foes * region.veterans.get(name, 100) // 100 for name in base.creatures}
    percents |= {
        move: percents[name] for name in region.veterans for move in base.creatures[name].pattern
    }
    return replace(
        base,
        figures=replace(
            base.figures,
            flask_uses=base.figures.flask_uses + sum(kept.flask_uses for kept in keepsakes),
            flask_heals=base.figures.flask_heals + sum(kept.flask_heals for kept in keepsakes),
        ),
        weapons={
            name: arm if name in stock else replace(arm, price=None)
            for name, arm in weapons.items()
        },
        tonics={
            name: tonic if name in stock else replace(tonic, price=None)
            for name, tonic in base.tonics.items()
        },
        creatures={name: _stronger(kind, percents[name]) for name, kind in base.creatures.items()},
        heavies={
            name: _harder(heavy, percents.get(name, foes)) for name, heavy in base.heavies.items()
        },
    )


def _harder(arm: Arm, percent: int) -> Arm:
    return replace(arm, damage=arm.damage * percent // 100)


def _stronger(kind: Species, percent: int) -> Species:
    if percent == 100 or kind.harmless or kind.remains:
        return kind
    return replace(
        kind,
        hp=kind.hp * percent // 100,
        body=kind.body and _harder(kind.body, percent),
        runes=(kind.runes[0] * percent // 100, kind.runes[1] * percent // 100),
        exp=kind.exp * percent // 100,
    )

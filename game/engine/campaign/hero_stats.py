"""The overworld's rules as they stand for this hero, here and now.

Traits, upgrades and cycles become plain figures, so the overworld needs to know of none of them.
"""

from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine.campaign.rules import Difficulty
from game.engine.campaign.sites import Region, Shop
from game.engine.campaign.state import Campaign, CampaignSetup, Progress
from game.engine.overworld.attacks import TelegraphedAttack, Weapon
from game.engine.overworld.rules import Rules, Species

Arm = TypeVar("Arm", Weapon, TelegraphedAttack)


class HeroStats(NamedTuple):
    """What traits and gear make of the hero in the overworld."""

    max_hp: int
    max_focus: int
    damage_percent: int
    takes: int
    speed: int


def stats_of(setup: CampaignSetup, progress: Progress, difficulty: Difficulty) -> HeroStats:
    campaign = setup.campaign
    tuning, levels = campaign.tuning, campaign.tuning.levels
    gain = {trait: points * levels.gains[trait] for trait, points in progress.traits.items()}
    gear = [campaign.catacomb.gear[worn] for worn in progress.gear]
    hp = campaign.overworld.classes[setup.hero_class].hp + gain["health"]
    focus = tuning.origins[setup.hero_class].focus
    return HeroStats(
        max_hp=max(hp + levels.hp_a_gear_health * sum(piece.health for piece in gear), 1),
        max_focus=max(focus + sum(piece.stamina for piece in gear) // levels.stamina_a_focus, 1),
        damage_percent=100 + gain["strength"],
        takes=tuning.harm_percent[difficulty] * 100 // (100 + gain["defence"]),
        speed=min(gain["speed"], levels.most_speed),
    )


def upgraded(campaign: Campaign, progress: Progress, weapon: str) -> Weapon:
    """A weapon with its upgrades, before the hero's strength."""
    percent = 100 + campaign.tuning.smithing.percent * progress.upgrades.get(weapon, 0)
    return _harder(campaign.overworld.weapons[weapon], percent)


def cycle_percent(setup: CampaignSetup) -> int:
    """Of every foe's health, damage and reward."""
    return 100 + setup.campaign.tuning.cycle_percent * (setup.cycle - 1)


def foe_percent(setup: CampaignSetup, region: Region, marks: list[str]) -> int:
    harder = region.harder_percent if region.harder_after in marks else 100
    later = region.later_percent if setup.cycle > 1 else 100
    return cycle_percent(setup) * harder * later // 100**2


def rules_for(
    campaign: Campaign, progress: Progress, build: HeroStats, region: Region, foes: int
) -> Rules:
    base = campaign.overworld
    shops = [site for site in region.sites.values() if isinstance(site, Shop)]
    stock = {ware for shop in shops for ware in shop.stock}
    keepsakes = [campaign.keepsakes[kept] for kept in progress.keepsakes]
    weapons = {
        name: _harder(upgraded(campaign, progress, name), build.damage_percent)
        for name in base.weapons
    }
    percents = {name: foes * region.veterans.get(name, 100) // 100 for name in base.creatures}
    percents |= {
        move: percents[name] for name in region.veterans for move in base.creatures[name].pattern
    }
    return replace(
        base,
        tuning=replace(
            base.tuning,
            flask_uses=base.tuning.flask_uses + sum(kept.flask_uses for kept in keepsakes),
            flask_heals=base.tuning.flask_heals + sum(kept.flask_heals for kept in keepsakes),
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
        attacks={
            name: _harder(attack, percents.get(name, foes)) for name, attack in base.attacks.items()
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

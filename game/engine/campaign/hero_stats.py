"""Makes the overworld's rules for this hero, in this region and this cycle.

Traits, upgrades and cycles become plain numbers, so the overworld needs to know of none of them.
"""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.campaign.rules import Difficulty, Strength
from game.engine.campaign.sites import Region
from game.engine.campaign.state import Campaign, CampaignSetup, Progress
from game.engine.campaign.strength import harder, strength_in, stronger
from game.engine.effects.stats import Stat
from game.engine.overworld.attacks import Weapon
from game.engine.overworld.rules import Rules


class HeroStats(NamedTuple):
    """What traits and gear make of the hero in the overworld."""

    max_hp: int
    max_focus: int
    damage_percent: int
    damage_taken: int
    speed: int


def stats_of(setup: CampaignSetup, progress: Progress, difficulty: Difficulty) -> HeroStats:
    campaign = setup.campaign
    tuning, levels = campaign.tuning, campaign.tuning.levels
    gain = {trait: points * levels.gains[trait] for trait, points in progress.traits.items()}
    gear = [campaign.catacomb.gear[worn] for worn in progress.gear]
    hp = campaign.overworld.classes[setup.hero_class].hp + gain["health"]
    keepsakes = [campaign.keepsakes[kept] for kept in progress.keepsakes]
    focus = tuning.origins[setup.hero_class].focus + sum(kept.max_focus for kept in keepsakes)
    hp += sum(kept.max_hp for kept in keepsakes)
    hp += levels.hp_a_gear_health * sum(piece.health for piece in gear)
    return HeroStats(
        max_hp=max(hp * (100 - progress.health_given) // 100, 1),
        max_focus=max(focus + sum(piece.stamina for piece in gear) // levels.stamina_a_focus, 1),
        damage_percent=100 + gain["strength"],
        damage_taken=tuning.harm_percent[difficulty] * 100 // (100 + gain["defence"]),
        speed=min(gain["speed"], levels.most_speed),
    )


def upgraded(campaign: Campaign, progress: Progress, weapon: str) -> Weapon:
    """Return a weapon with its upgrades, before the hero's strength."""
    percent = smithing_percent(campaign, progress, weapon)
    return harder(campaign.overworld.weapons[weapon], Strength(damage=percent))


def weapon_damage(campaign: Campaign, progress: Progress, stats: HeroStats, weapon: str) -> Stat:
    """Return a weapon's damage in the hero's hand, with the reasons for it."""
    damage = Stat(campaign.overworld.weapons[weapon].damage)
    damage = damage.changed("smithing", percent=smithing_percent(campaign, progress, weapon))
    return damage.changed("strength", percent=stats.damage_percent)


def smithing_percent(campaign: Campaign, progress: Progress, weapon: str) -> int:
    return 100 + campaign.tuning.smithing.percent * progress.upgrades.get(weapon, 0)


def cycle_percent(setup: CampaignSetup) -> int:
    """Return the percentage of every foe's health, damage and reward in this cycle."""
    return 100 + setup.campaign.tuning.cycle_percent * (setup.cycle - 1)


def foe_percent(setup: CampaignSetup, region: Region, marks: list[str]) -> int:
    """Return the percentage of their own health, damage and reward that a region's foes have."""
    hardened = region.harder_percent if region.harder_after in marks else 100
    later = region.later_percent if setup.cycle > 1 else 100
    return cycle_percent(setup) * hardened * later // 100**2


def rules_for(
    campaign: Campaign, progress: Progress, stats: HeroStats, region: Region, foes: int
) -> Rules:
    """`foes` is what `foe_percent` gives. Only what the region's shops sell keeps its price."""
    base = campaign.overworld
    stock = {ware for shop in region.shops for ware in shop.stock}
    keepsakes = [campaign.keepsakes[kept] for kept in progress.keepsakes]
    weapons = {
        name: replace(weapon, damage=weapon_damage(campaign, progress, stats, name).value)
        for name, weapon in base.weapons.items()
    }
    strengths = {name: strength_in(region, name, foes) for name in base.creatures}
    by_attack = {
        attack.id: strengths[kind.id]
        for kind in map(base.creatures.__getitem__, region.veterans)
        for attack in base.chain_of(*kind.pattern, *kind.second_pattern)
    }
    return replace(
        base,
        tuning=replace(
            base.tuning,
            collision_damage=base.tuning.collision_damage
            * stats.damage_percent
            * smithing_percent(campaign, progress, progress.wielded)
            // 100**2,
            flask_uses=base.tuning.flask_uses + sum(kept.flask_uses for kept in keepsakes),
            flask_heals=base.tuning.flask_heals + sum(kept.flask_heals for kept in keepsakes),
        ),
        weapons={
            name: weapon if name in stock else replace(weapon, price=None)
            for name, weapon in weapons.items()
        },
        tonics={
            name: tonic if name in stock else replace(tonic, price=None)
            for name, tonic in base.tonics.items()
        },
        creatures={name: stronger(kind, strengths[name]) for name, kind in base.creatures.items()},
        attacks={
            name: harder(attack, by_attack.get(name) or Strength(damage=foes))
            for name, attack in base.attacks.items()
        },
    )

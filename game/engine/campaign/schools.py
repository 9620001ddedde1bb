"""The perks that a school gives in catacombs and in the tower (rule A15)."""

from msgspec.structs import replace

from game.engine.catacomb import rules as catacomb
from game.engine.records import Change, Factor, Id, PositiveFactor, Record, Small
from game.engine.tower import rules as tower

PIECES_FOR_A_PERK = 2


class CatacombPerk(Record, frozen=True):
    """Each number is added to the hero's own."""

    stamina: Small = 0
    agility: Small = 0
    potions: Small = 0
    potion_heals: Small = 0
    weapon_bonus: Small = 0
    defend_takes: Change = 0
    defend_regains: Small = 0
    stamina_after_win: Small = 0


class TowerPerk(Record, frozen=True):
    """Changes the hero's defence, swing and weapon effects in the tower."""

    defence: Small = 0
    windup_percent: PositiveFactor = 100
    reach_percent: PositiveFactor = 100
    opening_percent: PositiveFactor = 100
    heals_percent: Factor = 0
    sweeps: bool = False
    pierces: bool = False
    staggers: bool = False


class School(Record, frozen=True):
    """A group of pieces with one idea. A hero who wears enough of them has its two perks."""

    id: Id
    catacomb: CatacombPerk
    tower: TowerPerk


def in_catacomb(hero: catacomb.HeroTuning, perk: CatacombPerk) -> catacomb.HeroTuning:
    stamina, defend = hero.stamina[0] + perk.stamina, hero.defend
    return replace(
        hero,
        stamina=(stamina, stamina),
        agility=hero.agility + perk.agility,
        potions=hero.potions + perk.potions,
        potion_heals=min(hero.potion_heals + perk.potion_heals, 100),
        weapon_bonus=hero.weapon_bonus + perk.weapon_bonus,
        stamina_after_win=min(hero.stamina_after_win + perk.stamina_after_win, 100),
        defend=defend
        and catacomb.DefendTuning(
            defend.regains + perk.defend_regains, max(defend.takes + perk.defend_takes, 0)
        ),
    )


def in_tower(hero: tower.HeroTuning, perk: TowerPerk) -> tower.HeroTuning:
    swing, effects = hero.swing, hero.weapon_effects or tower.WeaponEffects()
    return replace(
        hero,
        traits=replace(hero.traits, defence=hero.traits.defence + perk.defence),
        swing=replace(
            swing,
            windup=max(swing.windup * perk.windup_percent // 100, 1),
            reach=swing.reach * perk.reach_percent // 100,
        ),
        weapon_effects=replace(
            effects,
            opening_percent=effects.opening_percent * perk.opening_percent // 100,
            heals_percent=effects.heals_percent + perk.heals_percent,
            sweeps=effects.sweeps or perk.sweeps,
            pierces=effects.pierces or perk.pierces,
            staggers=effects.staggers or perk.staggers,
        ),
    )

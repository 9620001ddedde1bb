"""Works out the tower's rules for a campaign's hero.

The tower engine knows nothing of campaigns. `setup_for` gives it ordinary rules and floors, in
which the hero's traits and weapon, the difficulty and the cycle are already counted.
"""

from functools import reduce
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine.campaign import hero_stats, schools
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import Difficulty
from game.engine.campaign.state import Campaign, Progress
from game.engine.campaign.tower_rules import TowerArt, changed_floor
from game.engine.tower import rules as tower
from game.engine.tower.geometry import CELL, SECOND
from game.engine.tower.state import TowerSetup

Trap = TypeVar("Trap", tower.Spikes, tower.Darts, tower.HeavyTrap)


class ShownStats(NamedTuple):
    """The hero's numbers in the tower as the player reads them, in cells and seconds."""

    max_hp: int
    damage: int
    reach: float
    swing_seconds: float
    block_percent: int
    block_seconds: float
    speed: float


def shown_stats(
    game: Playthrough, traits: dict[tower.Trait, int] | None = None, weapon: str | None = None
) -> ShownStats:
    """Return the hero's numbers, or what they would be with other traits or another weapon."""
    now = game.progress
    progress = replace(now, traits=traits or now.traits, wielded=weapon or now.wielded)
    hero, guard = _hero(game, progress), _guard(game.campaign)
    return ShownStats(
        max_hp=hero.traits.health,
        damage=hero.swing.damage_at(hero.traits.strength),
        reach=hero.swing.reach / CELL,
        swing_seconds=(hero.swing.windup + hero.swing.strike + hero.swing.recover) / SECOND,
        block_percent=guard.stopped_percent(hero.traits.defence),
        block_seconds=guard.full_meter(progress.level, hero.traits.defence) / SECOND,
        speed=hero.traits.speed * SECOND / CELL,
    )


def setup_for(game: Playthrough) -> TowerSetup:
    data = game.campaign.tower_tuning
    percent = data.timings[game.state.difficulty].ceiling_percent
    changed = (changed_floor(floor, data) for floor in game.campaign.floors)
    floors = tuple(replace(floor, pace=_slowed(floor.pace, percent)) for floor in changed)
    return TowerSetup(rules_for(game, game.progress), floors, game.hero_class)


def rules_for(game: Playthrough, progress: Progress) -> tower.Rules:
    campaign, difficulty = game.campaign, game.state.difficulty
    base, data = campaign.tower.tuning, campaign.tower_tuning
    cycle = hero_stats.cycle_percent(game.setup)
    harm = cycle * game.tuning.harm_percent[difficulty] // 100
    tuning = replace(
        base,
        hero=_hero(game, progress),
        guard=_guard(campaign),
        monsters=replace(
            base.monsters,
            rank_percent=data.rank_percent,
            boss_guards_exit=True,
            boss_death_ends_collapse=data.boss_death_ends_collapse,
        ),
        traps=_traps(campaign, data.trap_percent * harm // 100),
        parry_and_dodge=data.parry_and_dodge,
    )
    return replace(with_monsters(campaign, difficulty, cycle, harm), tuning=tuning)


def with_monsters(campaign: Campaign, difficulty: Difficulty, cycle: int, harm: int) -> tower.Rules:
    """Put the campaign's monsters into Tower mode's rules. `cycle` and `harm` are percentages."""
    base, data = campaign.tower, campaign.tower_tuning
    slower = data.timings[difficulty].windup_percent
    moves, monsters = {}, {}
    for name, move in base.moves.items():
        moves[name] = replace(move, windup=move.windup * slower // 100)
    for kind, species in base.monsters.items():
        stats = data.monsters[kind]
        health, exp = stats.health * cycle // 100, stats.exp * cycle // 100
        traits = replace(species.traits, health=health, strength=stats.strength * harm // 100)
        monsters[kind] = replace(species, traits=traits, exp=exp, shuffles=stats.shuffles)
    return tower.Rules(base.tuning, moves, monsters)


def traits_of(game: Playthrough, progress: Progress) -> tower.Traits:
    """The hero is never slower than in Tower mode, so every floor's race can be won (rule J9)."""
    campaign, growth = game.campaign, game.campaign.tower_tuning.growth
    stats = hero_stats.stats_of(game.setup, progress, game.state.difficulty)
    agility = sum(campaign.catacomb.gear[piece].agility for piece in progress.gear)
    extra = growth.speed_per_point * progress.traits["speed"] + growth.speed_per_agility * agility
    return tower.Traits(
        health=stats.max_hp,
        speed=min(campaign.tower.tuning.hero.traits.speed + max(extra, 0), growth.most_speed),
        strength=stats.damage_percent,
        defence=growth.defence + growth.defence_per_point * progress.traits["defence"],
    )


def _hero(game: Playthrough, progress: Progress) -> tower.HeroTuning:
    campaign, levels = game.campaign, game.tuning.levels
    weapon = campaign.tower_weapons[progress.wielded]
    upgrade = hero_stats.smithing_percent(campaign, progress, weapon.id)
    swing = tower.AttackMove(
        *(weapon.id, weapon.windup, weapon.strike, weapon.recover, weapon.reach, weapon.arc),
        damage_percent=weapon.damage * upgrade // 100,
        knock=weapon.knock,
        drain=weapon.drain,
    )
    hero = replace(
        campaign.tower.tuning.hero,
        traits=traits_of(game, progress),
        swing=swing,
        weapon_effects=weapon.effects,
        flask=tower.Flask(game.world.rules.tuning.flask_heals, campaign.tower_tuning.drinking),
        first_level_exp=levels.first_exp,
        more_exp_per_level=levels.more_exp,
    )
    hero = reduce(schools.in_tower, (school.tower for school in game.perks), hero)
    art = art_of(game, weapon.id)
    return replace(hero, art=art and _art(art, hero))


def art_of(game: Playthrough, weapon: str) -> TowerArt | None:
    """Find the art that is fitted to a weapon, or else the weapon's own skill."""
    name = dict(game.hero.arts).get(weapon) or game.campaign.overworld.weapons[weapon].skill
    return game.campaign.tower_arts.get(name or "")


def _art(art: TowerArt, hero: tower.HeroTuning) -> tower.Art:
    swing = hero.swing
    move = replace(
        swing,
        damage_percent=swing.damage_percent * art.damage_percent // 100,
        reach=swing.reach * art.reach_percent // 100,
        windup=max(swing.windup * art.windup_percent // 100, 1),
        arc=art.arc or swing.arc,
        knock=swing.knock if art.knock is None else art.knock,
        lunge=art.lunge,
    )
    effects = art.effects or hero.weapon_effects or tower.WeaponEffects()
    return tower.Art(art.id, move, effects, art.seconds * SECOND, art.springs_back, art.shields)


def _guard(campaign: Campaign) -> tower.GuardTuning:
    """One tap keeps the guard up for as long as it could parry."""
    guard, data = campaign.tower.tuning.guard, campaign.tower_tuning
    return replace(
        guard,
        meter_per_level=data.growth.meter_per_level,
        parry_within=max(guard.parry_within, data.parry_within),
        shortest=max(guard.shortest, data.parry_within + 1),
    )


def _traps(campaign: Campaign, percent: int) -> tower.TrapTuning:
    traps, data = campaign.tower.tuning.traps, campaign.tower_tuning

    def stronger(trap: Trap) -> Trap:
        return replace(trap, damage=trap.damage * percent // 100)

    return replace(
        traps,
        rubble_percent=data.rubble_percent or traps.rubble_percent,
        spikes=stronger(traps.spikes),
        darts=stronger(traps.darts),
        swing=stronger(data.swing or traps.swing),
        roll=stronger(traps.roll),
        stone=stronger(data.stone or traps.stone),
    )


def _slowed(pace: tower.Pace, percent: int) -> tower.Pace:
    changes = tuple((steps, ticks * percent // 100) for steps, ticks in pace.changes)
    return tower.Pace(pace.head_start * percent // 100, pace.step * percent // 100, changes)

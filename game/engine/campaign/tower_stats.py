"""The tower's rules as they stand for this hero, so that the tower knows nothing of the Journey."""

from typing import TypeVar

from msgspec.structs import replace

from game.engine.campaign import hero_stats
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import Difficulty
from game.engine.campaign.state import Campaign, Progress
from game.engine.campaign.tower_floors import refitted
from game.engine.tower.rules import (
    AttackMove,
    Bruiser,
    Champion,
    Darts,
    Flask,
    Guard,
    Pace,
    Rules,
    Species,
    Spikes,
    Traits,
    Traps,
)
from game.engine.tower.state import TowerSetup

Trap = TypeVar("Trap", Spikes, Darts, Bruiser)


def traits_of(game: Playthrough, progress: Progress) -> Traits:
    """J9: no gear makes the hero slower than the floors' races allow."""
    campaign, growth = game.campaign, game.campaign.tower_tuning.growth
    build = hero_stats.stats_of(game.setup, progress, game.state.difficulty)
    agility = sum(campaign.catacomb.gear[worn].agility for worn in progress.gear)
    haste = growth.speed_a_point * progress.traits["speed"] + growth.speed_an_agility * agility
    return Traits(
        health=build.max_hp,
        speed=min(campaign.tower.tuning.hero.traits.speed + max(haste, 0), growth.most_speed),
        strength=build.damage_percent,
        defence=growth.defence + growth.defence_a_point * progress.traits["defence"],
    )


def rules_for(game: Playthrough, progress: Progress) -> Rules:
    base, own = game.campaign.tower, game.campaign.tower_tuning
    cycle = hero_stats.cycle_percent(game.setup)
    harm = cycle * game.tuning.harm_percent[game.state.difficulty] // 100
    traps = base.tuning.traps
    traps = replace(
        traps,
        stone=own.stone or traps.stone,
        swing=own.swing or traps.swing,
        rubble_percent=own.rubble_percent or traps.rubble_percent,
    )
    hunt = replace(base.tuning.hunt, rank_percent=own.rank_percent)
    tuning = replace(
        base.tuning,
        hero=_champion(game, progress),
        guard=_guard(game.campaign),
        hunt=replace(hunt, boss_keeps_exit=True, boss_ends_peril=own.boss_ends_peril),
        traps=_traps(traps, own.trap_percent * harm // 100),
        stakes=own.stakes,
    )
    return replace(with_foes(game.campaign, game.state.difficulty, cycle, harm), tuning=tuning)


def with_foes(campaign: Campaign, difficulty: Difficulty, cycle: int, harm: int) -> Rules:
    """The tower's rules with the Journey's monsters. `cycle` and `harm` are percentages."""
    base, slower = campaign.tower, campaign.tower_tuning.mercy[difficulty].windup_percent
    return Rules(
        base.tuning,
        {name: replace(one, windup=one.windup * slower // 100) for name, one in base.moves.items()},
        {name: _species(campaign, kind, cycle, harm) for name, kind in base.monsters.items()},
    )


def setup_for(game: Playthrough) -> TowerSetup:
    own = game.campaign.tower_tuning
    slower = own.mercy[game.state.difficulty].ceiling_percent
    refits = (refitted(floor, own) for floor in game.campaign.floors)
    floors = tuple(replace(floor, pace=_slowed(floor.pace, slower)) for floor in refits)
    return TowerSetup(rules_for(game, game.progress), floors, game.hero_class)


def _champion(game: Playthrough, progress: Progress) -> Champion:
    campaign, levels = game.campaign, game.tuning.levels
    arm = campaign.tower_arms[progress.wielded]
    upgrade = 100 + game.tuning.smithing.percent * progress.upgrades.get(arm.id, 0)
    swing = AttackMove(
        *(arm.id, arm.windup, arm.strike, arm.recover, arm.reach, arm.arc),
        damage_percent=arm.damage * upgrade // 100,
        knock=arm.knock,
        drain=arm.drain,
    )
    return replace(
        campaign.tower.tuning.hero,
        traits=traits_of(game, progress),
        swing=swing,
        effects=arm.effects,
        flask=Flask(game.world.rules.tuning.flask_heals, campaign.tower_tuning.drinking),
        first_level_exp=levels.first_exp,
        more_exp_a_level=levels.more_exp,
    )


def _guard(campaign: Campaign) -> Guard:
    """A tap keeps the guard up for as long as it could parry."""
    guard, own = campaign.tower.tuning.guard, campaign.tower_tuning
    return replace(
        guard,
        meter_a_level=own.growth.meter_a_level,
        parry_within=max(guard.parry_within, own.parry_within),
        shortest=max(guard.shortest, own.parry_within + 1),
    )


def _species(campaign: Campaign, kind: Species, cycle: int, harm: int) -> Species:
    foe = campaign.tower_tuning.foes[kind.id]
    health, strength = foe.health * cycle // 100, foe.strength * harm // 100
    traits = replace(kind.traits, health=health, strength=strength)
    return replace(kind, traits=traits, exp=foe.exp * cycle // 100, shuffles=foe.shuffles)


def _traps(traps: Traps, percent: int) -> Traps:
    def harder(trap: Trap) -> Trap:
        return replace(trap, damage=trap.damage * percent // 100)

    return replace(
        traps,
        spikes=harder(traps.spikes),
        darts=harder(traps.darts),
        swing=harder(traps.swing),
        roll=harder(traps.roll),
        stone=harder(traps.stone),
    )


def _slowed(pace: Pace, percent: int) -> Pace:
    changes = tuple((steps, ticks * percent // 100) for steps, ticks in pace.changes)
    return Pace(pace.head_start * percent // 100, pace.step * percent // 100, changes)

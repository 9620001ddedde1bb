"""The tower's rules as they stand for this hero, so that the tower knows nothing of the Journey."""

from typing import TypeVar

from msgspec.structs import replace

from game.engine.journey import outfit
from game.engine.journey.ascent_floors import refitted
from game.engine.journey.rules import Difficulty
from game.engine.journey.state import Campaign, Pilgrim
from game.engine.journey.tale import Tale
from game.engine.tower.rules import (
    Bruiser,
    Champion,
    Darts,
    Flask,
    Guard,
    Move,
    Pace,
    Rules,
    Species,
    Spikes,
    Traits,
    Traps,
)
from game.engine.tower.state import TowerSetup

Trap = TypeVar("Trap", Spikes, Darts, Bruiser)


def traits_of(tale: Tale, pilgrim: Pilgrim) -> Traits:
    """J9: no gear makes the hero slower than the floors' races allow."""
    campaign, growth = tale.campaign, tale.campaign.ascent.growth
    build = outfit.build_of(tale.setup, pilgrim, tale.state.difficulty)
    agility = sum(campaign.catacomb.gear[worn].agility for worn in pilgrim.gear)
    haste = growth.speed_a_point * pilgrim.traits["speed"] + growth.speed_an_agility * agility
    return Traits(
        health=build.max_hp,
        speed=min(campaign.tower.figures.hero.traits.speed + max(haste, 0), growth.most_speed),
        strength=build.damage_percent,
        defence=growth.defence + growth.defence_a_point * pilgrim.traits["defence"],
    )


def rules_for(tale: Tale, pilgrim: Pilgrim) -> Rules:
    base, own = tale.campaign.tower, tale.campaign.ascent
    cycle = outfit.cycle_percent(tale.setup)
    harm = cycle * tale.figures.harm_percent[tale.state.difficulty] // 100
    traps = base.figures.traps
    traps = replace(
        traps,
        stone=own.stone or traps.stone,
        swing=own.swing or traps.swing,
        rubble_percent=own.rubble_percent or traps.rubble_percent,
    )
    hunt = replace(base.figures.hunt, rank_percent=own.rank_percent)
    figures = replace(
        base.figures,
        hero=_champion(tale, pilgrim),
        guard=_guard(tale.campaign),
        hunt=replace(hunt, boss_keeps_exit=True, boss_ends_peril=own.boss_ends_peril),
        traps=_traps(traps, own.trap_percent * harm // 100),
        stakes=own.stakes,
    )
    return replace(with_foes(tale.campaign, tale.state.difficulty, cycle, harm), figures=figures)


def with_foes(campaign: Campaign, difficulty: Difficulty, cycle: int, harm: int) -> Rules:
    """The tower's rules with the Journey's monsters. `cycle` and `harm` are percentages."""
    base, slower = campaign.tower, campaign.ascent.mercy[difficulty].windup_percent
    return Rules(
        base.figures,
        {name: replace(one, windup=one.windup * slower // 100) for name, one in base.moves.items()},
        {name: _species(campaign, kind, cycle, harm) for name, kind in base.monsters.items()},
    )


def setup_for(tale: Tale) -> TowerSetup:
    own = tale.campaign.ascent
    slower = own.mercy[tale.state.difficulty].ceiling_percent
    refits = (refitted(floor, own) for floor in tale.campaign.floors)
    floors = tuple(replace(floor, pace=_slowed(floor.pace, slower)) for floor in refits)
    return TowerSetup(rules_for(tale, tale.pilgrim), floors, tale.hero_class)


def _champion(tale: Tale, pilgrim: Pilgrim) -> Champion:
    campaign, levels = tale.campaign, tale.figures.levels
    arm = campaign.tower_arms[pilgrim.wielded]
    upgrade = 100 + tale.figures.smithing.percent * pilgrim.upgrades.get(arm.id, 0)
    swing = Move(
        *(arm.id, arm.windup, arm.strike, arm.recover, arm.reach, arm.arc),
        damage_percent=arm.damage * upgrade // 100,
        knock=arm.knock,
        drain=arm.drain,
    )
    return replace(
        campaign.tower.figures.hero,
        traits=traits_of(tale, pilgrim),
        swing=swing,
        edge=arm.edge,
        flask=Flask(tale.world.rules.figures.flask_heals, campaign.ascent.drinking),
        first_level_exp=levels.first_exp,
        more_exp_a_level=levels.more_exp,
    )


def _guard(campaign: Campaign) -> Guard:
    """A tap keeps the guard up for as long as it could parry."""
    guard, own = campaign.tower.figures.guard, campaign.ascent
    return replace(
        guard,
        meter_a_level=own.growth.meter_a_level,
        parry_within=max(guard.parry_within, own.parry_within),
        shortest=max(guard.shortest, own.parry_within + 1),
    )


def _species(campaign: Campaign, kind: Species, cycle: int, harm: int) -> Species:
    foe = campaign.ascent.foes[kind.id]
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

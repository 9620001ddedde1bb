"""The one hero in the tower: going in, what its ticks earn and cost, and coming out."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.campaign import hero_stats, regions, tower_stats
from game.engine.campaign.commands import Leave, Raise
from game.engine.campaign.events import Arrived, BossBeaten, Event
from game.engine.campaign.parts import PartCommand, PartEvent
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import TRAITS, Trait
from game.engine.campaign.state import FarRunes, TowerVisit
from game.engine.campaign.tower_floors import most_carried
from game.engine.dice import Dice
from game.engine.overworld.events import RunesRecovered, RunesWon
from game.engine.overworld.state import LostRunes
from game.engine.records import Cell, Refusal
from game.engine.tower import commands as tower_commands
from game.engine.tower import events as tower_events
from game.engine.tower.combat import ranked
from game.engine.tower.floor_setup import outset
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND, cell_of
from game.engine.tower.state import HERO_ID, Death
from game.engine.tower.world import TowerWorld


class TowerFigures(NamedTuple):
    """What a hero comes to in the tower, in the units that a player is shown."""

    max_hp: int
    damage: int
    reach: float  # cells
    swing_seconds: float
    block_percent: int  # of a blow that a block takes off
    block_seconds: float
    speed: float  # cells a second


def tower_figures(
    game: Playthrough, traits: dict[Trait, int] | None = None, weapon: str | None = None
) -> TowerFigures:
    """The hero's, or what they would be with other traits or another weapon."""
    now = game.progress
    progress = replace(now, traits=traits or now.traits, wielded=weapon or now.wielded)
    tuning = tower_stats.rules_for(game, progress).tuning
    own, swing, guard = tuning.hero.traits, tuning.hero.swing, tuning.guard
    return TowerFigures(
        max_hp=own.health,
        damage=swing.damage_at(own.strength),
        reach=swing.reach / CELL,
        swing_seconds=(swing.windup + swing.strike + swing.recover) / SECOND,
        block_percent=guard.stopped_percent(own.defence),
        block_seconds=guard.full_meter(progress.level, own.defence) / SECOND,
        speed=own.speed * SECOND / CELL,
    )


def begin(game: Playthrough, door: str, dice: Dice) -> list[Event]:
    """J9: at the start of the floor reached, with the wounds and flask that the hero has."""
    state, earlier = game.state, game.state.left_off
    game.indoors = tower = Tower(tower_stats.setup_for(game), earlier.state if earlier else None)
    state.tower_visit, state.left_off = earlier or TowerVisit(tower.state, door), None
    tower.begin_attempt()
    _set_out(game, tower)
    return [Arrived(door)]


def resume(game: Playthrough, visit: TowerVisit) -> None:
    game.indoors = Tower(tower_stats.setup_for(game), visit.state)


def commands(game: Playthrough, tower: Tower) -> Sequence[PartCommand]:
    own = (one for one in tower.commands() if not isinstance(one, tower_commands.Raise))
    raises = map(Raise, TRAITS if game.progress.unspent and tower.scene == "tower" else ())
    return [*own, *raises, *[Leave()] * may_leave(tower)]


def may_leave(tower: Tower) -> bool:
    world = tower.world
    starts = world.floor.start, outset(world.layout, world.attempt.at_hall).cell
    return tower.scene == "death" or cell_of(world.hero.at) in starts


def lost_runes(game: Playthrough) -> int:
    """Those that lie in the tower."""
    far, visit = game.state.far_runes, game.state.tower_visit or game.state.left_off
    return far.heap.value if far and visit and far.region == visit.door else 0


def apply(
    game: Playthrough, tower: Tower, command: object, dice: Dice
) -> list[PartEvent] | Refusal:
    match command:
        case Leave():
            return _leave(game, tower, dice) if may_leave(tower) else Refusal("ascent.not_at_start")
        case Raise(trait):
            return _raise(game, tower, trait)
        case tower_commands.Raise():
            return Refusal("not_now")
    world = tower.world  # the exit replaces it
    outcome = tower.apply(command, dice)
    if isinstance(outcome, Refusal):
        return outcome
    told: list[PartEvent] = []
    for event in outcome:
        told += [event, *_settle(game, tower, world, event, told[-1] if told else None)]
    game.hero.hp, game.hero.flasks = max(tower.world.hero.hp, 1), tower.world.hero.flasks
    game.state.won = tower.state.won
    return told


def _ascent(game: Playthrough) -> TowerVisit:
    assert game.state.tower_visit
    return game.state.tower_visit


def _settle(
    game: Playthrough, tower: Tower, world: TowerWorld, event: object, before: object
) -> list[PartEvent]:
    """What one of the tower's events means for the Journey."""
    match event:
        case tower_events.Slain() if isinstance(before, tower_events.Hit):
            return _reward(game, world, event) if before.actor == HERO_ID else []
        case tower_events.HeapTaken():
            runes, game.state.far_runes = lost_runes(game), None
            game.hero.runes += runes
            return [RunesRecovered(runes)]
        case tower_events.Noticed(actor) if world.species(world.attempt.monsters[actor - 1]).boss:
            tower.state.met_boss = True
        case Death():
            _drop_runes(game, tower)
        case tower_events.FloorCleared() if tower.state.won:
            bosses = (kind.id for kind in tower.setup.rules.monsters.values() if kind.boss)
            return [BossBeaten(boss) for boss in bosses if game.mark(boss)]  # the ceiling's work
        case tower_events.FloorCleared():
            _ascent(game).slain = []
        case tower_events.FloorBegan():
            _refill(game)
            _set_out(game, tower)
    return []


def _reward(game: Playthrough, world: TowerWorld, slain: tower_events.Slain) -> list[PartEvent]:
    """J1. A monster pays once, however often its floor is tried. The tower tells of the levels."""
    game.state.world.kills += 1
    if not slain.exp:
        return []
    _ascent(game).slain.append(slain.actor)
    game.gain_exp(slain.exp)
    worth = (
        game.campaign.tower_tuning.foes[slain.kind].runes
        * hero_stats.cycle_percent(game.setup)
        // 100
    )
    runes = ranked(world, worth, world.floor.lairs[slain.actor - 1].rank)
    game.hero.runes += runes
    is_boss = world.rules.monsters[slain.kind].boss
    return [RunesWon(runes), *[BossBeaten(slain.kind)] * (is_boss and game.mark(slain.kind))]


def _drop_runes(game: Playthrough, tower: Tower) -> None:
    """R6: an earlier heap is forfeit, wherever it lay."""
    state, visit, hero = game.state, _ascent(game), game.hero
    earlier = state.far_runes.heap if state.far_runes else state.world.lost_runes
    visit.forfeited = earlier.value if earlier else 0
    heap = FarRunes(visit.door, LostRunes(_place_for_runes(tower), hero.runes))
    state.far_runes, state.world.lost_runes = heap if hero.runes else None, None
    hero.runes = 0
    state.world.deaths += 1


def _place_for_runes(tower: Tower) -> Cell:
    return outset(tower.world.layout, tower.state.met_boss).way_on


def _refill(game: Playthrough) -> None:
    hero = game.hero
    hero.hp, hero.focus, hero.poison = hero.max_hp, hero.max_focus, 0
    hero.flasks = game.world.rules.tuning.flask_uses


def _set_out(game: Playthrough, tower: Tower) -> None:
    """Put the one hero into a new attempt, which the tower began from its own, older record."""
    world, progress = tower.world, game.progress
    hero = world.hero
    hero.traits = tower_stats.traits_of(game, progress)
    hero.level, hero.exp, hero.unspent = progress.level, progress.exp, progress.unspent
    hero.hp, hero.flasks, hero.meter = game.hero.hp, game.hero.flasks, world.full_meter(hero)
    if (most := most_carried(world.floor, game.campaign.tower_tuning)) is not None:
        hero.items = {item: min(count, most) for item, count in hero.items.items()}
    world.attempt.heap = _place_for_runes(tower) if lost_runes(game) else None
    for monster in world.attempt.monsters:
        monster.spent = monster.id in _ascent(game).slain
        if monster.spent and world.species(monster).boss:  # J2
            monster.hp = 0
            monster.begin("dead")


def _raise(game: Playthrough, tower: Tower, trait: Trait) -> list[PartEvent] | Refusal:
    progress, hero = game.progress, tower.world.hero
    if tower.scene != "tower" or not progress.unspent:
        return Refusal("no_level_to_spend" if tower.scene == "tower" else "tower_dead")
    raised = game.raise_trait(trait)
    hero.traits, hero.hp = tower_stats.traits_of(game, progress), game.hero.hp
    hero.unspent = progress.unspent
    return [raised]


def _leave(game: Playthrough, tower: Tower, dice: Dice) -> list[PartEvent]:
    """To the door. After a death the hero is whole again, as at a grace."""
    state, visit = game.state, _ascent(game)
    state.left_off, state.tower_visit, game.indoors = visit, None, None
    if tower.scene != "death":
        return [Arrived(state.region)]
    dice.advance()
    return [*regions.refresh(game, dice), *regions.go_to(game, visit.door, dice)]

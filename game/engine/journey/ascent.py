"""The one hero in the tower: going in, what its ticks earn and cost, and coming out."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.journey import ascent_outfit, lands, outfit
from game.engine.journey.ascent_floors import most_carried
from game.engine.journey.commands import Leave, Raise
from game.engine.journey.events import Arrived, BossBeaten, Event
from game.engine.journey.parts import PartCommand, PartEvent
from game.engine.journey.rules import TRAITS, Trait
from game.engine.journey.state import Ascent, FarRunes
from game.engine.journey.tale import Tale
from game.engine.overworld.events import RunesRecovered, RunesWon
from game.engine.overworld.state import LostRunes
from game.engine.records import Cell, Refusal
from game.engine.tower import commands as tower_commands
from game.engine.tower import events as tower_events
from game.engine.tower.arrival import outset
from game.engine.tower.fighting import ranked
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND, cell_of
from game.engine.tower.stage import Stage
from game.engine.tower.state import HERO_ID, Death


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
    tale: Tale, traits: dict[Trait, int] | None = None, weapon: str | None = None
) -> TowerFigures:
    """The hero's, or what they would be with other traits or another weapon."""
    now = tale.pilgrim
    pilgrim = replace(now, traits=traits or now.traits, wielded=weapon or now.wielded)
    figures = ascent_outfit.rules_for(tale, pilgrim).figures
    own, swing, guard = figures.hero.traits, figures.hero.swing, figures.guard
    return TowerFigures(
        max_hp=own.health,
        damage=swing.damage_at(own.strength),
        reach=swing.reach / CELL,
        swing_seconds=(swing.windup + swing.strike + swing.recover) / SECOND,
        block_percent=guard.stopped_percent(own.defence),
        block_seconds=guard.full_meter(pilgrim.level, own.defence) / SECOND,
        speed=own.speed * SECOND / CELL,
    )


def begin(tale: Tale, door: str, dice: Dice) -> list[Event]:
    """J9: at the start of the floor reached, with the wounds and flask that the hero has."""
    state, earlier = tale.state, tale.state.left_off
    tale.indoors = game = Tower(ascent_outfit.setup_for(tale), earlier.state if earlier else None)
    state.ascent, state.left_off = earlier or Ascent(game.state, door), None
    game.begin_attempt()
    _set_out(tale, game)
    return [Arrived(door)]


def resume(tale: Tale, ascent: Ascent) -> None:
    tale.indoors = Tower(ascent_outfit.setup_for(tale), ascent.state)


def commands(tale: Tale, game: Tower) -> Sequence[PartCommand]:
    own = (one for one in game.commands() if not isinstance(one, tower_commands.Raise))
    raises = map(Raise, TRAITS if tale.pilgrim.unspent and game.scene == "tower" else ())
    return [*own, *raises, *[Leave()] * may_leave(game)]


def may_leave(game: Tower) -> bool:
    stage = game.stage
    starts = stage.floor.start, outset(stage.layout, stage.attempt.at_hall).cell
    return game.scene == "death" or cell_of(stage.hero.at) in starts


def lost_runes(tale: Tale) -> int:
    """Those that lie in the tower."""
    far, ascent = tale.state.far_runes, tale.state.ascent or tale.state.left_off
    return far.heap.value if far and ascent and far.region == ascent.door else 0


def apply(tale: Tale, game: Tower, command: object, dice: Dice) -> list[PartEvent] | Refusal:
    match command:
        case Leave():
            return _leave(tale, game, dice) if may_leave(game) else Refusal("ascent.not_at_start")
        case Raise(trait):
            return _raise(tale, game, trait)
        case tower_commands.Raise():
            return Refusal("not_now")
    stage = game.stage  # the exit replaces it
    outcome = game.apply(command, dice)
    if isinstance(outcome, Refusal):
        return outcome
    told: list[PartEvent] = []
    for event in outcome:
        told += [event, *_settle(tale, game, stage, event, told[-1] if told else None)]
    tale.hero.hp, tale.hero.flasks = max(game.stage.hero.hp, 1), game.stage.hero.flasks
    tale.state.won = game.state.won
    return told


def _ascent(tale: Tale) -> Ascent:
    assert tale.state.ascent
    return tale.state.ascent


def _settle(
    tale: Tale, game: Tower, stage: Stage, event: object, before: object
) -> list[PartEvent]:
    """What one of the tower's events means for the Journey."""
    match event:
        case tower_events.Slain() if isinstance(before, tower_events.Hit):
            return _reward(tale, stage, event) if before.actor == HERO_ID else []
        case tower_events.HeapTaken():
            runes, tale.state.far_runes = lost_runes(tale), None
            tale.hero.runes += runes
            return [RunesRecovered(runes)]
        case tower_events.Noticed(actor) if stage.species(stage.attempt.monsters[actor - 1]).boss:
            game.state.met_boss = True
        case Death():
            _drop_runes(tale, game)
        case tower_events.FloorCleared() if game.state.won:
            bosses = (kind.id for kind in game.setup.rules.monsters.values() if kind.boss)
            return [BossBeaten(boss) for boss in bosses if tale.mark(boss)]  # the ceiling's work
        case tower_events.FloorCleared():
            _ascent(tale).slain = []
        case tower_events.FloorBegan():
            _refill(tale)
            _set_out(tale, game)
    return []


def _reward(tale: Tale, stage: Stage, slain: tower_events.Slain) -> list[PartEvent]:
    """J1. A monster pays once, however often its floor is tried. The tower tells of the levels."""
    tale.state.world.kills += 1
    if not slain.exp:
        return []
    _ascent(tale).slain.append(slain.actor)
    tale.gain_exp(slain.exp)
    worth = tale.campaign.ascent.foes[slain.kind].runes * outfit.cycle_percent(tale.setup) // 100
    runes = ranked(stage, worth, stage.floor.lairs[slain.actor - 1].rank)
    tale.hero.runes += runes
    is_boss = stage.rules.monsters[slain.kind].boss
    return [RunesWon(runes), *[BossBeaten(slain.kind)] * (is_boss and tale.mark(slain.kind))]


def _drop_runes(tale: Tale, game: Tower) -> None:
    """R6: an earlier heap is forfeit, wherever it lay."""
    state, ascent, hero = tale.state, _ascent(tale), tale.hero
    earlier = state.far_runes.heap if state.far_runes else state.world.lost_runes
    ascent.forfeited = earlier.value if earlier else 0
    heap = FarRunes(ascent.door, LostRunes(_place_for_runes(game), hero.runes))
    state.far_runes, state.world.lost_runes = heap if hero.runes else None, None
    hero.runes = 0
    state.world.deaths += 1


def _place_for_runes(game: Tower) -> Cell:
    return outset(game.stage.layout, game.state.met_boss).way_on


def _refill(tale: Tale) -> None:
    hero = tale.hero
    hero.hp, hero.focus, hero.poison = hero.max_hp, hero.max_focus, 0
    hero.flasks = tale.world.rules.figures.flask_uses


def _set_out(tale: Tale, game: Tower) -> None:
    """Put the one hero into a new attempt, which the tower began from its own, older record."""
    stage, pilgrim = game.stage, tale.pilgrim
    hero = stage.hero
    hero.traits = ascent_outfit.traits_of(tale, pilgrim)
    hero.level, hero.exp, hero.unspent = pilgrim.level, pilgrim.exp, pilgrim.unspent
    hero.hp, hero.flasks, hero.meter = tale.hero.hp, tale.hero.flasks, stage.full_meter(hero)
    if (most := most_carried(stage.floor, tale.campaign.ascent)) is not None:
        hero.items = {item: min(count, most) for item, count in hero.items.items()}
    stage.attempt.heap = _place_for_runes(game) if lost_runes(tale) else None
    for monster in stage.attempt.monsters:
        monster.spent = monster.id in _ascent(tale).slain
        if monster.spent and stage.species(monster).boss:  # J2
            monster.hp = 0
            monster.begin("dead")


def _raise(tale: Tale, game: Tower, trait: Trait) -> list[PartEvent] | Refusal:
    pilgrim, hero = tale.pilgrim, game.stage.hero
    if game.scene != "tower" or not pilgrim.unspent:
        return Refusal("no_level_to_spend" if game.scene == "tower" else "tower_dead")
    raised = tale.raise_trait(trait)
    hero.traits, hero.hp = ascent_outfit.traits_of(tale, pilgrim), tale.hero.hp
    hero.unspent = pilgrim.unspent
    return [raised]


def _leave(tale: Tale, game: Tower, dice: Dice) -> list[PartEvent]:
    """To the door. After a death the hero is whole again, as at a grace."""
    state, ascent = tale.state, _ascent(tale)
    state.left_off, state.ascent, tale.indoors = ascent, None, None
    if game.scene != "death":
        return [Arrived(state.region)]
    dice.shake()
    return [*lands.refresh(tale, dice), *lands.go_to(tale, ascent.door, dice)]

"""A campaign's hero in the tower: going in, what is won and lost there, and coming out.

The tower has its own record of the hero. The campaign reads the tower's events to keep its record
up to date, and copies that record into the tower at the start of every attempt.
"""

from collections.abc import Sequence

from game.engine.campaign import builds, discovery, hero_stats, regions, talking, tower_stats
from game.engine.campaign.commands import Leave, Raise
from game.engine.campaign.events import Arrived, BossBeaten, Event
from game.engine.campaign.parts import PartCommand, PartEvent
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import TRAITS, Trait
from game.engine.campaign.sites import TowerDoor
from game.engine.campaign.state import FarRunes, TowerVisit
from game.engine.dice import Dice
from game.engine.overworld.events import RunesRecovered, RunesWon
from game.engine.overworld.game import refill
from game.engine.overworld.state import LostRunes
from game.engine.records import Cell, Refusal
from game.engine.tower import commands as tower_commands
from game.engine.tower import events as tower_events
from game.engine.tower.floor_setup import starting_point
from game.engine.tower.game import Tower
from game.engine.tower.geometry import cell_of
from game.engine.tower.state import HERO_ID, Death
from game.engine.tower.world import TowerWorld


def begin(game: Playthrough, door: str, dice: Dice) -> list[Event]:
    """Begin the highest floor reached, with the hero's present wounds and flask (rule J9)."""
    state, earlier = game.state, game.state.left_off
    game.indoors = tower = Tower(tower_stats.setup_for(game), earlier.state if earlier else None)
    state.tower_visit, state.left_off = earlier or TowerVisit(tower.state, door), None
    state.tower_visit.has_talked = False
    tower.begin_attempt(tower.world.layout)
    _copy_hero_in(game, tower)
    return [Arrived(door)]


def resume(game: Playthrough, visit: TowerVisit) -> None:
    game.indoors = Tower(tower_stats.setup_for(game), visit.state)


def commands(game: Playthrough, tower: Tower) -> Sequence[PartCommand]:
    """The campaign's own `Raise` takes the place of the tower's."""
    legal: list[PartCommand]
    legal = [one for one in tower.commands() if not isinstance(one, tower_commands.Raise)]
    if game.progress.unspent and tower.scene == "tower":
        legal += map(Raise, TRAITS)
    if may_leave(tower):
        legal.append(Leave())
    return legal


def may_leave(tower: Tower) -> bool:
    world = tower.world
    starts = world.floor.start, starting_point(world.layout, world.attempt.at_hall).cell
    return tower.scene == "death" or cell_of(world.hero.at) in starts


def lost_runes(game: Playthrough) -> int:
    """Count the lost runes that lie inside the tower."""
    far, visit = game.state.far_runes, game.state.tower_visit or game.state.left_off
    return far.heap.value if far and visit and far.region == visit.door else 0


def apply(
    game: Playthrough, tower: Tower, command: object, dice: Dice
) -> list[PartEvent] | Refusal:
    match command:
        case Leave():
            return _leave(game, tower, dice) if may_leave(tower) else Refusal("ascent.not_at_start")
        case Raise(trait):
            return _raise_trait(game, tower, trait)
        case tower_commands.Raise():
            return Refusal("not_now")
    world = tower.world  # The events belong to this floor, even if the hero reaches the next.
    outcome = tower.apply(command, dice)
    if isinstance(outcome, Refusal):
        return outcome
    events: list[PartEvent] = []
    for event in outcome:
        previous = events[-1] if events else None
        events += [event, *_handle_event(game, tower, world, event, previous)]
    game.hero.hp, game.hero.flasks = max(tower.world.hero.hp, 1), tower.world.hero.flasks
    if tower.state.won:
        return [*events, *_reach_the_top(game)]
    return [*events, *_let_boss_speak(game, tower)]


def _let_boss_speak(game: Playthrough, tower: Tower) -> list[PartEvent]:
    """It speaks once in each visit, so a hero who learns what it wants can come back (rule J15)."""
    visit, boss = _visit(game), tower.world.boss
    door = game.sites[visit.door][1]
    if not (isinstance(door, TowerDoor) and door.conversation) or visit.has_talked:
        return []
    if not (boss and tower.scene == "tower"):
        return []
    visit.has_talked = True
    return [talking.begin(game, door)]


def _reach_the_top(game: Playthrough) -> list[PartEvent]:
    """Win the game, or else come out at the door with a reward and any runes that lay inside."""
    state, door = game.state, game.sites[_visit(game).door][1]
    if not (isinstance(door, TowerDoor) and door.reward):
        state.won = True
        # A boss that the ceiling or a trap has killed still counts as beaten.
        return [BossBeaten(boss) for boss in game.campaign.tower_bosses if game.mark(boss)]
    game.mark(door.top)
    builds.earn_reward(game)
    if runes := lost_runes(game):
        game.hero.runes, state.far_runes = game.hero.runes + runes, None
    state.tower_visit = game.indoors = None
    return [Arrived(state.region)]


def _visit(game: Playthrough) -> TowerVisit:
    assert game.state.tower_visit, "the hero is in the tower"
    return game.state.tower_visit


def _handle_event(
    game: Playthrough, tower: Tower, world: TowerWorld, event: object, previous: object
) -> list[PartEvent]:
    """Apply one of the tower's events to the campaign, and return the events that this causes."""
    match event:
        case tower_events.Slain() if isinstance(previous, tower_events.Hit):
            return _reward_kill(game, world, event) if previous.actor == HERO_ID else []
        case tower_events.RunesPickedUp():
            runes, game.state.far_runes = lost_runes(game), None
            game.hero.runes += runes
            return [RunesRecovered(runes)]
        case tower_events.Noticed(actor) if world.species(world.attempt.monsters[actor - 1]).boss:
            tower.state.met_boss = True
        case Death():
            if world.boss and tower.state.met_boss:
                discovery.note_defeat(game, world.boss.kind)
            _drop_runes(game, tower)
        case tower_events.FloorCleared() if not tower.state.won:
            _visit(game).slain = []
        case tower_events.FloorBegan():
            refill(game.world)
            _copy_hero_in(game, tower)
    return []


def _reward_kill(
    game: Playthrough, world: TowerWorld, slain: tower_events.Slain
) -> list[PartEvent]:
    """A monster gives its reward only once, however often its floor is tried (rule J1)."""
    game.state.world.kills += 1
    if not slain.exp:
        return []
    _visit(game).slain.append(slain.actor)
    game.gain_exp(slain.exp)  # The tower has already made the events for any new levels.
    base = game.campaign.tower_tuning.monsters[slain.kind].runes
    rank = world.floor.spawns[slain.actor - 1].rank
    runes = world.tuning.at_rank(base * hero_stats.cycle_percent(game.setup) // 100, rank)
    game.hero.runes += runes
    if world.rules.monsters[slain.kind].boss and game.mark(slain.kind):
        return [RunesWon(runes), BossBeaten(slain.kind)]
    return [RunesWon(runes)]


def _drop_runes(game: Playthrough, tower: Tower) -> None:
    """Any runes that were lost earlier are gone for good, wherever they lay (rule R6)."""
    state, visit, hero = game.state, _visit(game), game.hero
    earlier = state.far_runes.heap if state.far_runes else state.world.lost_runes
    visit.forfeited = earlier.value if earlier else 0
    state.far_runes = state.world.lost_runes = None
    if hero.runes:
        state.far_runes = FarRunes(visit.door, LostRunes(_cell_for_runes(tower), hero.runes))
    hero.runes = 0
    state.world.deaths += 1


def _cell_for_runes(tower: Tower) -> Cell:
    return starting_point(tower.world.layout, tower.state.met_boss).ahead


def _copy_hero_in(game: Playthrough, tower: Tower) -> None:
    """Bring a new attempt up to date, because the tower began it from its own, older record."""
    world, hero, progress = tower.world, tower.world.hero, game.progress
    hero.traits = tower_stats.traits_of(game, progress)
    hero.level, hero.exp, hero.unspent = progress.level, progress.exp, progress.unspent
    hero.hp, hero.flasks, hero.meter = game.hero.hp, game.hero.flasks, world.full_meter(hero)
    if (most := game.campaign.tower_tuning.most_items_on(world.floor)) is not None:
        hero.items = {item: min(count, most) for item, count in hero.items.items()}
    world.attempt.lost_runes_at = _cell_for_runes(tower) if lost_runes(game) else None
    for monster in world.attempt.monsters:
        monster.gave_exp = monster.id in _visit(game).slain
        if monster.gave_exp and world.species(monster).boss:  # A boss stays dead (rule J2).
            monster.hp = 0
            monster.begin("dead")


def _raise_trait(game: Playthrough, tower: Tower, trait: Trait) -> list[PartEvent] | Refusal:
    progress, hero = game.progress, tower.world.hero
    if tower.scene != "tower" or not progress.unspent:
        return Refusal("no_level_to_spend" if tower.scene == "tower" else "tower_dead")
    raised = game.raise_trait(trait)
    hero.traits, hero.hp = tower_stats.traits_of(game, progress), game.hero.hp
    hero.unspent = progress.unspent
    return [raised]


def _leave(game: Playthrough, tower: Tower, dice: Dice) -> list[PartEvent]:
    """Go back to the door. After a death the hero is refilled, as at a grace."""
    door, arrival = _visit(game).door, game.leave_tower()
    if tower.scene != "death":
        return [arrival]
    dice.advance()
    return [*regions.refresh(game, dice), *regions.go_to(game, door, dice)]

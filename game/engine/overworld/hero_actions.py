"""The hero's part of a turn. Commands arrive here only once `offers` has allowed them."""

from game.engine.grid import shifted
from game.engine.overworld import events
from game.engine.overworld.ailments import with_tonic
from game.engine.overworld.attacks import Blow, blow_with
from game.engine.overworld.combat import spill, strike_for_hero
from game.engine.overworld.commands import (
    Attack,
    Buy,
    Command,
    Consume,
    Drink,
    Drop,
    Move,
    Recover,
    Sell,
    Spin,
    Strike,
    Take,
    UseSkill,
)
from game.engine.overworld.damage import cell_after, victims
from game.engine.overworld.map import Placed
from game.engine.overworld.rules import Rules
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import HERO_ID, Hero
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell


def blow_of(rules: Rules, command: Strike) -> Blow:
    weapon = rules.weapons[command.weapon]
    return blow_with(weapon, None if isinstance(command, Attack) else rules.skill_of(weapon))


def flask_gain(world: World) -> int:
    return min(world.rules.tuning.flask_heals, world.hero.max_hp - world.hero.hp)  # H2


def perform(turn: Turn, command: Command) -> None:
    world, hero = turn.world, turn.world.hero
    match command:
        case Move(direction):
            hero.stride += hero.speed
            _step(turn, shifted(hero.cell, direction))
        case Attack() | UseSkill():
            _attack(turn, command)
        case Spin():
            targets = [
                c for c in world.creatures_around(hero.cell) if world.can_be_hit(c, turn.number)
            ]
            strike_for_hero(turn, targets, _paid_blow(world, command))
        case Consume(tonic):
            _use_up(hero, tonic)
            after = with_tonic(hero, world.rules.tonics[tonic])
            hero.focus, hero.poison = after.focus, after.poison
            hero.ward, hero.keen = after.ward, after.keen
            turn.events.append(events.Consumed(tonic))
        case Drink():
            gain = flask_gain(world)
            hero.hp += gain
            hero.flasks -= 1
            turn.events.append(events.Healed(gain))
        case Recover():
            _recover(turn)
        case Take(weapon):
            world.state.loose_weapons.remove(Placed(weapon, hero.cell))
            hero.weapons.append(weapon)
            turn.events.append(events.WeaponTaken(weapon))
        case Drop(weapon):
            hero.weapons.remove(weapon)
            world.state.loose_weapons.append(Placed(weapon, hero.cell))
            turn.events.append(events.WeaponDropped(HERO_ID, weapon))
        case Buy(weapon):
            _buy(turn, weapon)
        case Sell(weapon):
            price = world.rules.weapons[weapon].resale
            hero.weapons.remove(weapon)
            hero.runes += price
            turn.events.append(events.Sold(weapon, price))


def _step(turn: Turn, cell: Cell) -> None:
    hero = turn.world.hero
    hero.cell = cell
    turn.events.append(events.Moved(HERO_ID, *cell))
    if turn.world.is_grace(cell) and cell != hero.home:  # R3
        hero.home = cell
        turn.events.append(events.GraceTouched(*cell))
    if turn.world.rules.tuning.wilds and turn.world.runes_at(cell) is not None:
        _recover(turn)


def _recover(turn: Turn) -> None:
    world = turn.world
    amount = world.runes_at(world.hero.cell) or 0
    world.hero.runes += amount
    world.state.lost_runes = None
    turn.events.append(events.RunesRecovered(amount))


def _attack(turn: Turn, command: Attack | UseSkill) -> None:
    world = turn.world
    target, blow = world.creatures[command.target], _paid_blow(world, command)
    landings = {felled: cell_after(world, target, blow, felled) for felled in (False, True)}
    cells = covered(world, blow.effects, world.hero.cell, target.cell)
    cell = landings[strike_for_hero(turn, victims(world, target, blow, turn.number), blow)]
    spill(turn, blow.effects.leaves, cells)
    if cell != world.hero.cell:
        _step(turn, cell)


def _paid_blow(world: World, command: Strike) -> Blow:
    blow = blow_of(world.rules, command)
    world.hero.focus -= blow.skill.focus if blow.skill else 0  # J4
    if world.rules.weapons[blow.weapon].thrown:
        _use_up(world.hero, blow.weapon)
    return blow


def _use_up(hero: Hero, supply: str) -> None:
    hero.supplies[supply] -= 1
    if not hero.supplies[supply]:
        del hero.supplies[supply]


def _buy(turn: Turn, ware: str) -> None:
    hero, price = turn.world.hero, turn.world.rules.prices()[ware]
    if price > hero.runes:  # M3: the turn is spent all the same
        turn.events.append(events.CouldNotAfford(ware, price))
        return
    hero.runes -= price
    receive(turn.world, ware)
    turn.events.append(events.Bought(ware, price))


def receive(world: World, ware: str) -> None:
    hero = world.hero
    if world.rules.is_supply(ware):
        hero.supplies[ware] = hero.supplies.get(ware, 0) + 1
    else:
        hero.weapons.append(ware)
